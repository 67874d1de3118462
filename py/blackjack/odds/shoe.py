"""The unseen cards and the dealer's up card, as the solver draws from them.

Three ideas keep the arithmetic short.

*Gone* is the set of cards drawn so far, packed in one integer: six bits for how many there are,
then six for each value. Drawing a card adds `STEP[value]`.

A *return* is what comes back for a stake of one: 2 for a win, 1 for a push, 0 for a loss. It is 0
as well where the dealer has a natural.

A *net* is a return less `at_risk`, the chance that the stake counts. Where a natural takes every
stake, that is 1. Elsewhere a natural takes the first bet whatever was played, so a net leaves
those rounds out. `round_net` puts them back, and `value` allows for the peek.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from blackjack.table.cards import ACE, TEN
from blackjack.table.hand import best_total
from blackjack.table.round import Result
from blackjack.table.rules import Rules
from blackjack.table.settle import PAYOFFS, natural_takes_every_stake, showdown, surrender_result

VALUES = range(ACE, TEN + 1)
DEALER_TOTALS = range(17, 22)

BITS = 6
FIELD = (1 << BITS) - 1
STEP = (0, *(1 + (1 << BITS * value) for value in VALUES))

WIN = 1 + PAYOFFS[Result.WIN]
# For each total that the player stands on: the dealer's totals that it does not beat, by their
# place in `DEALER_TOTALS`, and what each takes off a win.
THREATS = tuple(
    tuple(
        (place, loss)
        for place, dealer_total in enumerate(DEALER_TOTALS)
        if (loss := PAYOFFS[Result.WIN] - PAYOFFS[showdown(total, dealer_total)])
    )
    for total in range(22)
)

# A card's value, its chance of coming next, and what is gone once it has.
Draw = tuple[int, float, int]


def gone_with(values: Iterable[int]) -> int:
    return sum(STEP[value] for value in values)


def makes_natural(first: int, second: int) -> bool:
    return best_total(first + second, ACE in (first, second)) == 21


class SolverShoe(ABC):
    """Counts may be fractions, to stand for an average shoe."""

    ran_out = False

    def __init__(self, rules: Rules, up: int, unseen: Sequence[float]) -> None:
        self.rules, self.up = rules, up
        self.unseen = (0, *unseen)  # so that a value is its own index
        self.size = round(sum(unseen))
        self._natural = next((hole for hole in VALUES if makes_natural(up, hole)), 0)
        self._risks_every_stake = natural_takes_every_stake(rules)

    def left(self, gone: int, value: int) -> float:
        return self.unseen[value] - (gone >> BITS * value & FIELD)

    def no_natural(self, gone: int) -> float:
        if not self._natural:
            return 1.0
        return 1 - self.left(gone, self._natural) / (self.size - (gone & FIELD))

    def at_risk(self, gone: int) -> float:
        return 1.0 if self._risks_every_stake else self.no_natural(gone)

    def at_risk_after_a_card(self, gone: int) -> float:
        """On average a card changes nothing, while the shoe lasts."""
        return self.at_risk(gone)

    def round_net(self, net: float, gone: int) -> float:
        """The average result over all that can happen."""
        return net + (1 - self.at_risk(gone)) * PAYOFFS[Result.LOSE]

    def value(self, net: float, gone: int) -> float:
        """The average result by what the player knows: after a peek, that there is no natural."""
        if self.rules.has_hole_card:
            return net / self.no_natural(gone)
        return self.round_net(net, gone)

    def still_playing(self, gone: int) -> float:
        """The chance that a hand which was dealt gets to move."""
        return self.no_natural(gone) if self.rules.has_hole_card else 1.0

    def surrender(self, gone: int) -> float:
        """Its net."""
        no_natural = self.no_natural(gone)
        against_natural = PAYOFFS[surrender_result(self.rules, dealer_has_natural=True)]
        beyond_the_net = (1 - no_natural) * against_natural - self.round_net(0.0, gone)
        return no_natural * PAYOFFS[Result.SURRENDER] + beyond_the_net

    def draws(self, gone: int, highest: int = TEN) -> list[Draw]:
        """The player's next card, from `highest` down."""
        size, unseen = self.size - (gone & FIELD), self.unseen
        return [
            (value, left / size, gone + STEP[value])
            for value in range(min(highest, TEN), 0, -1)
            if (left := unseen[value] - (gone >> BITS * value & FIELD))
        ]

    @abstractmethod
    def dealer_ends(self, gone: int) -> Sequence[float]:
        """The chance of each of `DEALER_TOTALS`. A natural is none of them."""

    def stand(self, gone: int, total: int) -> float:
        ends = self.dealer_ends(gone)
        return WIN * self.no_natural(gone) - sum(ends[at] * loss for at, loss in THREATS[total])


def chance_of_deal(shoe: SolverShoe, hand: tuple[int, int]) -> float:
    first, second = hand
    ways = shoe.left(0, first) * shoe.left(STEP[first], second) * (1 if first == second else 2)
    return ways / (shoe.size * (shoe.size - 1))
