"""A counter's edge at any tilt of the shoe, from an endless shoe played by the chart and indices.

A real shoe differs from an endless one in two ways. Cards that are dealt are gone, which is worth
the exact edge less the endless one: that is known off the top and a point higher, and taken as a
line. And the chart's edge, averaged over all counts, is the same at every depth, though it bends
with the count. So where counts spread widely, each count is worth a little more. Counters know
this as the floating advantage.
"""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from blackjack.betting.frequencies import Starts
from blackjack.odds.counting import Counting
from blackjack.odds.spread import Spread, round_spread
from blackjack.odds.tilt import hi_lo_point, tilted_shares
from blackjack.odds.work import Work
from blackjack.table.decision import Action

# The shoe is solved near these tilts, in points of Hi-Lo.
_SOLVED_AT = (-12, -8, -5, -3, -1.5, -0.5, 0.4, 1.5, 2.5, 3.5, 4.5, 5.5, 7, 9, 11.5, 15)
_FOR_THE_BEND = 4


@dataclass(frozen=True)
class Edges:
    tilts: tuple[float, ...]
    spreads: tuple[Spread, ...]  # in the endless shoe, at each of those
    real_shoe: float  # what it adds off the top
    real_slope: float  # and for each point of tilt
    bend: float  # what the square of the tilt adds to the chart's edge

    def at(self, starts: Starts) -> Spread:
        tilt = starts.tilt
        above = min(max(bisect(self.tilts, tilt), 1), len(self.tilts) - 1)
        way = (tilt - self.tilts[above - 1]) / (self.tilts[above] - self.tilts[above - 1])
        mean, variance, covariance = (
            low + way * (high - low)
            for low, high in zip(self.spreads[above - 1], self.spreads[above], strict=True)
        )
        floating = self.bend * (starts.squares / starts.rounds - tilt**2)
        real = self.real_shoe + self.real_slope * tilt
        return Spread(mean + real + floating, variance, covariance)


def edges_of(counting: Counting, starts: Mapping[int, Starts]) -> Work[Edges]:
    """`starts` tells which count a player has, and so which plays, at each tilt."""
    chart, system = counting.chart, counting.system
    unit = hi_lo_point(system)
    step, by_chart = _FOR_THE_BEND * unit, []
    for tilt in -step, 0, step:
        by_chart.append(round_spread(chart.rules, tilted_shares(tilt, system), chart.play).mean)
        yield
    low, middle, high = by_chart

    def move(count: int, hand: tuple[int, ...], up: int, legal: tuple[Action, ...]) -> Action:
        return counting.play(hand, up, legal, count).action

    solved = {}
    for wanted in _SOLVED_AT:
        count = min(starts, key=lambda count: abs(starts[count].tilt - wanted * unit))
        # With few rounds to a shoe, no count may come near.
        tilt = (
            starts[count].tilt if abs(starts[count].tilt - wanted * unit) < unit else wanted * unit
        )
        if tilt not in solved:
            solved[tilt] = round_spread(
                chart.rules, tilted_shares(tilt, system), partial(move, count)
            )
            yield
    tilts = tuple(sorted(solved))
    bend = (low - 2 * middle + high) / (2 * step**2)
    endless_slope = (high - low) / (2 * step) + bend * unit
    return Edges(
        tilts,
        tuple(map(solved.__getitem__, tilts)),
        real_shoe=chart.player_ev - middle,
        real_slope=counting.ev_per_count - endless_slope,
        bend=bend,
    )
