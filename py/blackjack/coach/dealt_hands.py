"""A few hands that stand for all that a table deals, each kind as often as it comes up."""

from random import Random
from typing import NamedTuple

from blackjack.coach.drills import pose
from blackjack.coach.topics import topic_of
from blackjack.odds.chart import Chart
from blackjack.odds.thumb import fit, ruling
from blackjack.odds.work import Work
from blackjack.table.decision import Decision
from blackjack.table.legal import legal_actions
from blackjack.table.play import act, deal
from blackjack.table.round import Table
from blackjack.table.rules import Rules
from blackjack.table.shoe import Shoe

_ROUNDS = 500  # with fewer, a common kind of hand is too often left out by chance


class DealtHands(NamedTuple):
    decisions: list[Decision]
    rounds: float  # in which a player meets that many decisions


def dealt_hands(rules: Rules, chart: Chart, bet: int, count: int, rng: Random) -> Work[DealtHands]:
    """Sorts many rounds' decisions by kind, and takes them at even gaps.

    That keeps each kind's share far better than so few hands taken at random would.
    """
    met: list[Decision] = []
    table = Table(rules, Shoe.fresh(rules, rng), bankroll=20 * _ROUNDS * bet)
    for _ in range(_ROUNDS):
        table = deal(table, bet, rng).table
        while round_ := table.round_in_play:
            move = chart.play(round_.hand.values, round_.up_card.value, legal_actions(table))
            table = act(table, move, rng).table
        met += table.round.decisions if table.round else ()
        yield

    def kind(decision: Decision) -> tuple[str, str, int, int]:
        rule, move = ruling(fit(chart), decision.hand, decision.up, decision.legal)
        return rule.name, move, decision.total, decision.up

    # A hand from a split cannot be shown alone, since it may have fewer moves.
    alone = sorted((each for each in met if each.hands == 1), key=kind)
    gap, offset = len(alone) / count, rng.random()
    picked = [alone[int((offset + place) * gap)] for place in range(count)]
    rng.shuffle(picked)
    decisions = [pose(rules, bet, topic_of(each), each.hand) for each in picked]
    return DealtHands(decisions, count * _ROUNDS / len(met))
