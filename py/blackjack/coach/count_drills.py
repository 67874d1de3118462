"""The counting drills: cards flashed one by one, and a true count from the look of the tray."""

from random import Random
from typing import NamedTuple

from blackjack.refusal import Refusal
from blackjack.table.cards import DECK, Card, count_values
from blackjack.table.count import per_deck, running_count
from blackjack.table.rules import Rules

_FLASHED_CARDS = 20


class Flash(NamedTuple):
    cards: list[Card]
    running_count: int


class Tray(NamedTuple):
    size: int  # of the whole shoe
    left: int
    running_count: int

    @property
    def true_count(self) -> int:
        return per_deck(self.running_count, self.left)


def refuse_if_shuffled(rules: Rules) -> None:
    """A table that shuffles after every round has no discard tray, and no count to play by."""
    if rules.shuffles_every_round:
        raise Refusal("train.shuffler")


def flash_cards(rng: Random) -> Flash:
    deck = rng.sample(DECK, len(DECK))
    return Flash(deck[:_FLASHED_CARDS], running_count(count_values(deck[_FLASHED_CARDS:])))


def fill_tray(decks: int, rng: Random) -> Tray:
    """To half a deck, or to a quarter in a small shoe."""
    size, step = decks * len(DECK), len(DECK) // (2 if decks > 2 else 4)
    left = rng.randrange(max(step, size // 5 // step * step), size, step)
    return Tray(size, left, rng.choice([n for n in range(-4 - decks, 5 + 2 * decks) if n]))
