"""Sets a drill's next question: which hand is due, and the cards that show it."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from blackjack.coach.account import Slip
from blackjack.coach.advice import Advice, advise
from blackjack.coach.count_drills import refuse_if_shuffled
from blackjack.coach.drills import chart_topics, choose_topic, deal_hand, mastery, memory_of, pose
from blackjack.coach.progress import Memory, Progress
from blackjack.coach.topics import INSURANCE, index_cell, index_topic, topic_cell
from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import HARD, TABLES, Row
from blackjack.odds.work import Work
from blackjack.refusal import Refusal
from blackjack.table.decision import Action, Decision
from blackjack.table.record import Level
from blackjack.table.rules import Rules

_THREE_CARD_SHARE = 0.2
_CHART_TOPICS = {INSURANCE, *(topic for table in TABLES for topic in chart_topics(table))}


@dataclass(frozen=True)
class Learner:
    """What the drills and the table together know about the player."""

    progress: Progress
    slips: Mapping[str, Slip]

    def mastery(self, topic: str) -> str:
        return mastery(memory_of(topic, self.progress, self.slips))

    @property
    def missed(self) -> list[str]:
        in_drills = {topic for topic, memory in self.progress.topics.items() if memory.cost}
        return sorted(self.slips.keys() | in_drills & _CHART_TOPICS)

    @property
    def to_practise(self) -> list[str]:
        return [topic for topic in self.missed if self.mastery(topic) != "mastered"]

    def last_missed_hand(self, topic: str) -> tuple[int, ...]:
        """The very cards, if they were missed at the table since the topic was last asked."""
        slip, asked = self.slips.get(topic), self.progress.topics.get(topic, Memory())
        return tuple(slip.hand) if slip and slip.times > asked.slips else ()


def chart_question(
    charts: ChartCache,
    rules: Rules,
    bet: int,
    learner: Learner,
    deck: str,
    topic: str | None,
    rng: Random,
) -> Work[Advice]:
    """On `topic`, or else on the one that is due in `deck`: a part of the chart, or `mistakes`."""
    if not topic or topic not in _CHART_TOPICS:
        # Once all are mastered, a run of mistakes goes on with those that were.
        topics = chart_topics(deck) or learner.to_practise or learner.missed
        if not topics:
            raise Refusal("train.no_mistakes")
        topic = choose_topic(topics, learner.progress, learner.slips, rng)
    decision = _pose(rules, bet, topic, learner.last_missed_hand(topic), rng)
    return (yield from advise(charts, decision, Level.BASIC))


def index_question(
    charts: ChartCache, rules: Rules, bet: int, learner: Learner, rng: Random
) -> Work[Advice]:
    """A hand at a true count near its index."""
    refuse_if_shuffled(rules)
    indices = {index_topic(each): each for each in (yield from charts.counting(rules)).indices}
    index = indices[choose_topic(list(indices), learner.progress, {}, rng)]
    hand: tuple[int, ...] = ()
    if index.row:
        # With a third card, surrender does not get in the way of a choice between stand and hit.
        is_plain = {index.at_or_above, index.below} == {Action.STAND, Action.HIT}
        may_surrender = rules.allows_surrender_against(index.up) and index.up > 6
        hand = deal_hand(index.row, rng, three_cards=is_plain and may_surrender)
    decision = _pose(rules, bet, index_cell(index), hand, rng)
    count = index.true_count + rng.choice((-2, -1, 0, 1))
    return (yield from advise(charts, decision, Level.COUNTING, count))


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
