"""What a set of cards adds up to."""

from dataclasses import dataclass, field
from typing import Self

from blackjack.table.cards import ACE, Card
from blackjack.table.frozen import changed


def best_total(hard_total: int, has_ace: bool) -> int:
    """One ace counts 11 while that does not bust the hand."""
    return hard_total + 10 if has_ace and hard_total <= 11 else hard_total


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...] = ()
    values: tuple[int, ...] = field(init=False, repr=False, compare=False)
    total: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        values = tuple([card.value for card in self.cards])
        vars(self).update(values=values, total=best_total(sum(values), ACE in values))

    def plus(self, card: Card) -> Self:
        values = (*self.values, card.value)
        total = best_total(sum(values), ACE in values)
        return changed(self, cards=(*self.cards, card), values=values, total=total)

    @property
    def is_soft(self) -> bool:
        return self.total != sum(self.values)

    @property
    def is_bust(self) -> bool:
        return self.total > 21

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and self.values[0] == self.values[1]

    @property
    def is_natural(self) -> bool:
        return len(self.cards) == 2 and self.total == 21
