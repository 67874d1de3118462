"""What the totals say. Money is in cents."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from blackjack.sim.loop import BET
from blackjack.sim.plan import Plan
from blackjack.sim.run import Totals

PERCENTILES = (5, 25, 50, 75, 95)
_ENOUGH_ROUNDS = 100  # for a standard error to be trusted


class Average(NamedTuple):
    rounds: int
    bet: float
    net: float  # a round's
    deviation: float  # a round's
    ev: float  # per first bet
    standard_error: float  # of `ev`

    @property
    def net_error(self) -> float:
        return self.deviation / sqrt(self.rounds)

    @property
    def sign_is_known(self) -> bool:
        return self.rounds >= _ENOUGH_ROUNDS and abs(self.ev) > 2 * self.standard_error


def average(plan: Plan, totals: Totals) -> Average:
    bets = {count: plan.ramp.bet_at(count) for count in plan.counts}
    return _average((bets[count], *rest) for count, *rest in _rounds(totals))


def by_count(plan: Plan, totals: Totals) -> dict[int, Average]:
    groups: dict[int, list[tuple[int, ...]]] = {}
    bets = {count: plan.ramp.bet_at(count) for count in plan.counts}
    for count, *rest in _rounds(totals):
        groups.setdefault(count, []).append((bets[count], *rest))
    return {count: _average(group) for count, group in groups.items()}


def spread(balances: Counter[int]) -> list[int]:
    """The balance at each of the `PERCENTILES`."""
    amounts = sorted(balances)
    players = list(accumulate(map(balances.__getitem__, amounts)))
    return [amounts[bisect_left(players, players[-1] * part / 100)] for part in PERCENTILES]


def _rounds(totals: Totals) -> list[tuple[int, int, int]]:
    return [(count, result, rounds) for (count, result), rounds in sorted(totals.results.items())]


def _average(groups: Iterable[tuple[int, ...]]) -> Average:
    """Of groups of rounds: their bet, their result in tenths of it, and how many they are."""
    nets = [(bet, bet // BET * result, many) for bet, result, many in groups]
    rounds = sum(many for _, _, many in nets)
    staked = sum(bet * many for bet, _, many in nets)
    won = sum(net * many for _, net, many in nets)
    mean, ev, freedom = won / rounds, won / staked, max(1, rounds - 1)
    variance = sum((net - mean) ** 2 * many for _, net, many in nets) / freedom
    off_ev = sum((net - ev * bet) ** 2 * many for bet, net, many in nets) / freedom
    return Average(
        rounds, staked / rounds, mean, sqrt(variance), ev, sqrt(off_ev * rounds) / staked
    )
