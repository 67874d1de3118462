"""Plays a plan in blocks. Each has its own seed and gives whole numbers, so any order will do."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import merge
from itertools import pairwise
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from blackjack.odds.work import Work
from blackjack.sim import loop
from blackjack.sim.loop import BET, FORK, PUSH
from blackjack.sim.machine import Machine
from blackjack.sim.plan import Plan
from blackjack.table.cards import DECK
from blackjack.table.count import HI_LO
from blackjack.table.ramp import FARTHEST_COUNT
from blackjack.table.rules import DOLLAR

NOISE_BITS = 30  # CPython is quickest with integers up to this size
_SLICE = 8192  # cards between two pauses
_MASK = int.from_bytes((2**NOISE_BITS - 1).to_bytes(4, "little") * _SLICE, "little")

Noise = Callable[[int], Sequence[int]]


def _noise_from(rng: Random) -> Noise:
    def noise(size: int) -> Sequence[int]:
        bits = rng.getrandbits(32 * size) & _MASK
        return memoryview(bits.to_bytes(4 * size, "little")).cast("I")

    return noise


class Runtime(NamedTuple):
    """How the loop is run. Another runtime changes the speed, and never the answer."""

    play: Callable[..., tuple[int, loop.Carried]] = loop.play
    array: Callable[[Any], Any] = list
    noise_from: Callable[[Random], Noise] = _noise_from


class Block(NamedTuple):
    share: float  # of its kind, before it
    is_evenings: bool
    size: int  # in rounds, or in players


def blocks(plan: Plan, rounds_each: int) -> Iterator[Block]:
    """The two kinds take turns, so that a run which is stopped has some of each."""

    def of_kind(is_evenings: bool, total: int, each: int) -> Iterator[Block]:
        for done in range(0, total, each):
            yield Block(done / total, is_evenings, min(each, total - done))

    players_each = max(1, rounds_each // plan.evening)
    return merge(
        of_kind(False, plan.rounds, rounds_each), of_kind(True, plan.players, players_each)
    )


@dataclass
class Totals:
    # Rounds by true count and result, in tenths of the bet, with money no object.
    results: Counter[tuple[int, int]] = field(default_factory=Counter)
    # Players by the rounds played and their balance then.
    balances: dict[int, Counter[int]] = field(default_factory=dict)
    ends: Counter[str] = field(default_factory=Counter)  # players, ahead, broke

    def add(self, other: "Totals") -> None:
        self.results.update(other.results)
        self.ends.update(other.ends)
        for stop, balances in other.balances.items():
            self.balances.setdefault(stop, Counter()).update(balances)

    def share_of(self, plan: Plan) -> float:
        done = self.results.total() + self.ends["players"] * plan.evening
        return done / (plan.rounds + plan.players * plan.evening)


class Simulator:
    def __init__(self, plan: Plan, machine: Machine, runtime: Runtime) -> None:
        self.plan, self.runtime = plan, runtime
        array, told = runtime.array, plan.counts
        # Negative true counts index these from the end.
        counts = (*range(FARTHEST_COUNT + 1), *range(-FARTHEST_COUNT, 0))
        rows = [(min(max(count, told[0]), told[-1]) - told[0] + 1) * -FORK for count in counts]
        self._tables = tuple(map(array, (machine.steps, machine.forks, HI_LO.tags, rows)))
        self._tenths = [plan.ramp.bet_at(count) // BET for count in counts]
        self._grain = max(1, plan.ramp.most * isqrt(plan.evening) // (500 * DOLLAR)) * DOLLAR

    def _rounded(self, balance: int) -> int:
        """To a small part of the balances' spread, which bounds how many there are to keep."""
        bankroll, grain = self.plan.bankroll, self._grain
        if balance < grain:
            return balance // DOLLAR * DOLLAR
        return bankroll + round((balance - bankroll) / grain) * grain

    def arguments(self, has_bankroll: bool) -> tuple[Any, ...]:
        """For the loop, ending in a shoe, room for split hands, and a tally."""
        plan, array = self.plan, self.runtime.array
        # A zero bet means an unlimited bankroll. The tally is in bets either way.
        scale = int(has_bankroll)
        return (
            (plan.rules.cards_behind_cut, scale * plan.ramp.least, scale * plan.ramp.most),
            *self._tables,
            array([scale * tenth for tenth in self._tenths]),
            array([card.value - 1 for card in DECK] * plan.rules.decks),
            array([0] * 2 * plan.rules.max_hands),
            array([0] * len(plan.counts) * -FORK),
        )

    def play(self, block: Block) -> Work[Totals]:
        plan, play, totals = self.plan, self.runtime.play, Totals()
        noise = self.runtime.noise_from(Random(f"{plan.seed} {block.is_evenings} {block.share}"))
        arguments = self.arguments(block.is_evenings)
        cards = len(DECK) * plan.rules.decks

        def go_on(carried: loop.Carried, rounds: int) -> Work[loop.Carried]:
            while rounds:
                rounds, carried = play(noise(min(_SLICE, 7 * rounds)), rounds, carried, *arguments)
                yield
            return carried

        if not block.is_evenings:
            yield from go_on(loop.sit_down(cards, 0), block.size)
            for at, rounds in enumerate(arguments[-1]):
                if rounds:
                    row, result = divmod(at, -FORK)
                    totals.results[plan.counts[row], result + PUSH] = int(rounds)
            return totals
        stretches, least = list(pairwise(plan.stops)), plan.ramp.least
        totals.balances = {stop: Counter() for _, stop in stretches}
        for _ in range(block.size):
            carried = loop.sit_down(cards, plan.bankroll)
            for start, stop in stretches:
                if carried[0] >= least:
                    carried = yield from go_on(carried, stop - start)
                totals.balances[stop][self._rounded(carried[0])] += 1
            totals.ends.update(
                players=1, ahead=int(carried[0] > plan.bankroll), broke=int(carried[0] < least)
            )
        return totals
