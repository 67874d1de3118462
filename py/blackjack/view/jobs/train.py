"""The Train screen: strategy drills, index plays, and the progress made."""

from collections import Counter
from random import Random

from blackjack.coach.account import Slip, grade
from blackjack.coach.advice import Advice, advise
from blackjack.coach.drills import (
    chart_topics,
    choose_topic,
    deal_hand,
    in_cost_units,
    mastery,
    memory_of,
    pose,
)
from blackjack.coach.progress import Memory, Progress
from blackjack.coach.topics import INSURANCE, cell_topic, topic_cell, topic_name, topic_of
from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import HARD, TABLES, Row
from blackjack.odds.counting import Index
from blackjack.odds.work import Work
from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.table.cards import ACE, RANKS, SUITS, TEN, Card
from blackjack.table.count import true_count
from blackjack.table.decision import Action, Decision
from blackjack.table.hand import Hand
from blackjack.table.record import Level, Record
from blackjack.table.rules import Rules, parse_rules
from blackjack.text import Words
from blackjack.view.jobs import Shown
from blackjack.view.jobs.coach import remark_on, value_bars
from blackjack.view.jobs.review import Books
from blackjack.view.jobs.strategy import chart_view, code_cell
from blackjack.view.shapes import Scene
from blackjack.view.table import felt_print
from blackjack.view.table.scene import card_view, plain_hand, total_text

RUN_LENGTH = 20
_THREE_CARD_SHARE = 0.2
_INDEX_MISS_COST = 0.05  # near an index the two moves are close, so no miss is dearer than another


def overview(
    charts: ChartCache, words: Words, rules: str, progress: Shown, books: str
) -> Work[Shown]:
    known, slips = Progress.read(Fields(progress)), Books.read(books).of_all.slips
    chart = yield from charts.chart(parse_rules(rules))

    def paint(topic: str, code: str) -> Shown:
        kind, cell = mastery(memory_of(topic, known, slips)), code_cell(code, words)
        return cell | {"kind": kind, "means": f"{cell['means']}. {words(f'train.{kind}')}"}

    def state_of(topics: list[str]) -> str:
        kinds = Counter(mastery(memory_of(topic, known, slips)) for topic in topics)
        met = len(topics) - kinds["new"]
        return words("train.state", met=met, total=len(topics), mastered=kinds["mastered"])

    return {
        "decks": {table: state_of(chart_topics(table)) for table in TABLES}
        | {"mistakes": words("train.mistakes_state", count=len(_to_mend(known, slips)))},
        "chart": chart_view(chart.by_up_card, paint, words),
    }


def index_list(charts: ChartCache, words: Words, rules: str, progress: Shown) -> Work[Shown]:
    known = Progress.read(Fields(progress))
    counting = yield from charts.counting(parse_rules(rules))
    return {
        "indices": [
            {
                "kind": (kind := mastery(known.topics.get(_index_topic(index)))),
                "text": words.signed(index.true_count),
                "means": words(
                    "train.index",
                    name=topic_name(_cell_of(index), words),
                    above=words(f"coach.to_{index.at_or_above}"),
                    below=words(f"coach.to_{index.below}"),
                ),
                "state": words(f"train.{kind}"),
            }
            for index in counting.indices
        ]
    }


def question(
    charts: ChartCache,
    words: Words,
    deck: str,
    rules: str,
    bet: int,
    progress: Shown,
    books: str,
    seed: int,
    topic: str | None = None,
) -> Work[Shown]:
    """The question that is due, or one on `topic`."""
    table, known, rng = parse_rules(rules), Progress.read(Fields(progress)), Random(seed)
    bet, slips = max(bet, table.min_bet), Books.read(books).of_all.slips
    if deck == "indices":
        return _view((yield from _index_play(charts, table, bet, known, rng)), slips, rng, words)
    if not topic or topic not in _chart_topics():
        # Once all are mended, a run of mistakes goes on with those that were.
        topics = chart_topics(deck) or _to_mend(known, slips) or _missed(known, slips)
        if not topics:
            raise Refusal("train.no_mistakes")
        topic = choose_topic(topics, known, slips, rng)
    is_fresh = topic in slips and slips[topic].times > known.topics.get(topic, Memory()).slips
    decision = _pose(table, bet, topic, tuple(slips[topic].hand) if is_fresh else (), rng)
    return _view((yield from advise(charts, decision, Level.BASIC)), slips, rng, words)


def from_round(charts: ChartCache, words: Words, line: str, step: int, books: str) -> Work[Shown]:
    """A past decision, judged just as Review judged it."""
    advice = (yield from grade(charts, Record.from_line(line))).advice
    if not 0 <= step < len(advice):
        raise Refusal("train.no_such_step")
    return _view(advice[step], Books.read(books).of_all.slips, Random(line), words)


def _chart_topics() -> set[str]:
    return {INSURANCE, *(topic for table in TABLES for topic in chart_topics(table))}


def _missed(progress: Progress, slips: dict[str, Slip]) -> list[str]:
    in_drills = {topic for topic, memory in progress.topics.items() if memory.cost}
    return sorted(slips.keys() | in_drills & _chart_topics())


def _to_mend(progress: Progress, slips: dict[str, Slip]) -> list[str]:
    missed = _missed(progress, slips)
    return [each for each in missed if mastery(memory_of(each, progress, slips)) != "mastered"]


def _pose(rules: Rules, bet: int, topic: str, hand: tuple[int, ...], rng: Random) -> Decision:
    """With that hand, unless there is none or this table's shoe cannot deal it."""
    if hand:
        try:
            return pose(rules, bet, topic, hand)
        except Refusal:
            pass
    if topic == INSURANCE:
        return pose(rules, bet, topic, deal_hand(Row(HARD, rng.randint(12, 20)), rng))
    three_cards = rng.random() < _THREE_CARD_SHARE
    return pose(rules, bet, topic, deal_hand(topic_cell(topic)[0], rng, three_cards=three_cards))


def _cell_of(index: Index) -> str:
    return cell_topic(index.row, index.up) if index.row else INSURANCE


def _index_topic(index: Index) -> str:
    return f"index {_cell_of(index)} {index.at_or_above}"


def _index_play(
    charts: ChartCache, rules: Rules, bet: int, progress: Progress, rng: Random
) -> Work[Advice]:
    indices = {_index_topic(each): each for each in (yield from charts.counting(rules)).indices}
    index = indices[choose_topic(list(indices), progress, {}, rng)]
    hand: tuple[int, ...] = ()
    if index.row:
        # With a third card, surrender does not get in the way of a choice between stand and hit.
        is_plain = {index.at_or_above, index.below} == {Action.STAND, Action.HIT}
        hand = deal_hand(index.row, rng, three_cards=is_plain and rules.surrender and index.up > 6)
    decision = _pose(rules, bet, _cell_of(index), hand, rng)
    count = index.true_count + rng.choice((-2, -1, 0, 1))
    return (yield from advise(charts, decision, Level.COUNTING, count))


def _view(advice: Advice, slips: dict[str, Slip], rng: Random, words: Words) -> Shown:
    decision = advice.decision
    cell, index = topic_of(decision), advice.by_count and advice.by_count.by_index
    # What only these very cards call for is no lesson about the chart.
    topic = _index_topic(index) if index else cell if advice.is_right(advice.by_chart) else "shoe"
    bars = [] if advice.by_count else value_bars(advice.values, decision.bet, words)
    texts = {bar["name"]: bar["text"] for bar in bars}

    def answer(move: Action) -> Shown:
        miss = _INDEX_MISS_COST if index else advice.cost(move)
        return {
            "name": move,
            "label": words(f"table.{move}"),
            "detail": texts.get(move, ""),
            "remark": remark_on(advice, words, move),
            "command": {
                "type": "drill",
                "topic": topic,
                "cost": 0 if advice.is_right(move) else in_cost_units(miss),
                "slips": slips[topic].times if topic in slips else 0,
            },
        }

    count = advice.true_count if advice.by_count else true_count(decision.unseen)
    return {
        "name": topic_name(cell, words),
        "length": RUN_LENGTH,
        "given": ""
        if advice.level is Level.BASIC
        else words("train.true_count_is", true_count=count),
        "scene": _scene(decision, rng, words),
        "felt": felt_print(decision.rules, words)[:2],
        "answers": [answer(move) for move in decision.legal],
    }


def _scene(decision: Decision, rng: Random, words: Words) -> Scene:
    def card(value: int) -> Card:
        return Card(
            rng.choice(RANKS[TEN - ACE :]) if value == TEN else RANKS[value - 1], rng.choice(SUITS)
        )

    key, up, hand = rng.getrandbits(32), card(decision.up), Hand(tuple(map(card, decision.hand)))
    dealer = [card_view(f"{key}u", up, words), card_view(f"{key}h", None, words)]
    cards = [card_view(f"{key}p{place}", each, words) for place, each in enumerate(hand.cards)]
    yours = plain_hand(words("table.your_hand", count=1), cards, total_text(hand, words))
    yours["active"] = True
    return {
        "dealer": plain_hand(words("table.dealer"), dealer, total_text(Hand((up,)), words)),
        "hands": [yours],
        "banner": None,
        "note": "",
    }
