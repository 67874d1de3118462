"""The Train screen: strategy drills, index plays, and the progress made."""

from collections import Counter
from random import Random
from typing import TypedDict

from blackjack.coach.accounts import Accounts
from blackjack.coach.drills import chart_topics
from blackjack.coach.grading import grade
from blackjack.coach.progress import Progress
from blackjack.coach.questions import Learner, chart_question, index_question
from blackjack.coach.topics import index_name, index_rule, index_topic
from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import TABLES
from blackjack.odds.work import Work
from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.table.record import Record
from blackjack.table.rules import Rules, parse_rules
from blackjack.table.typed_system import MethodNames, read_method
from blackjack.text import Words
from blackjack.view.jobs.chart import ChartTable, Mark, chart_view, code_mark
from blackjack.view.jobs.question import Question, hand_question


class TrainOverview(TypedDict):
    decks: dict[str, str]  # how far the player has come in each
    chart: list[ChartTable]
    counting_note: str  # why counting is of no use at this table, if it is not


class IndexMark(Mark):
    state: str


class IndexList(TypedDict):
    indices: list[IndexMark]
    note: str  # why there are none


def overview(
    charts: ChartCache,
    words: Words,
    rules: str,
    progress: object,
    accounts: str,
    method: MethodNames | None = None,
) -> Work[TrainOverview]:
    table = parse_rules(rules)
    chart = yield from charts.chart(table)
    learner = yield from _learner(progress, accounts, method).with_missed_indices(charts, table)

    def mark(topic: str, code: str) -> Mark:
        kind, cell = learner.mastery(topic), code_mark(code, words)
        return {**cell, "kind": kind, "means": f"{cell['means']}. {words(f'train.{kind}')}"}

    def state_of(topics: list[str]) -> str:
        kinds = Counter(map(learner.mastery, topics))
        met = len(topics) - kinds["new"]
        return words("train.state", met=met, total=len(topics), mastered=kinds["mastered"])

    decks = {part: state_of(chart_topics(part)) for part in TABLES}
    decks["mistakes"] = words("train.mistakes_state", count=len(learner.to_practise))
    return {
        "decks": decks,
        "chart": chart_view(chart.by_up_card, mark, words),
        "counting_note": _counting_note(table, words),
    }


def index_list(
    charts: ChartCache,
    words: Words,
    rules: str,
    progress: object,
    method: MethodNames | None = None,
    accounts: str = "",
) -> Work[IndexList]:
    table = parse_rules(rules)
    if note := _counting_note(table, words):
        return {"indices": [], "note": note}
    learner = _learner(progress, accounts, method)
    counting = yield from charts.counting(table, learner.method)
    return {
        "note": "" if counting.indices else words("count.no_indices"),
        "indices": [
            {
                "kind": (kind := learner.mastery(index_topic(index, counting.system))),
                "text": words.signed(index.true_count),
                "means": f"{index_name(index, words)}: {index_rule(index, words)}",
                "state": words(f"train.{kind}"),
            }
            for index in counting.indices
        ],
    }


def question(
    charts: ChartCache,
    words: Words,
    deck: str,
    rules: str,
    bet: int,
    progress: object,
    accounts: str,
    seed: int,
    topic: str | None = None,
    method: MethodNames | None = None,
) -> Work[Question]:
    """The question that is due, or one on `topic`."""
    table, learner, rng = parse_rules(rules), _learner(progress, accounts, method), Random(seed)
    bet = table.within_limits(bet)
    if deck == "indices":
        advice = yield from index_question(charts, table, bet, learner, rng)
    else:
        advice = yield from chart_question(charts, table, bet, learner, deck, topic, rng)
    return hand_question(advice, learner, rng, words)


def from_round(
    charts: ChartCache, words: Words, line: str, step: int, accounts: str
) -> Work[Question]:
    """A past decision, judged just as Review judged it."""
    advice = (yield from grade(charts, Record.from_line(line))).advice
    if not 0 <= step < len(advice):
        raise Refusal("train.no_such_step")
    learner = Learner(Progress(), Accounts.read(accounts).of_all.slips)
    return hand_question(advice[step], learner, Random(line), words)


def _counting_note(rules: Rules, words: Words) -> str:
    return words("train.shuffler") if rules.shuffles_every_round else ""


def _learner(progress: object, accounts: str, method: MethodNames | None) -> Learner:
    slips = Accounts.read(accounts).of_all.slips
    return Learner(Progress.read(Fields(progress)), slips, read_method(method))
