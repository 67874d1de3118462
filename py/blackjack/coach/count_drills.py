"""The counting drills: cards flashed one by one, and a true count from the look of the tray."""

from random import Random
from typing import NamedTuple

from blackjack.refusal import Refusal
from blackjack.table.cards import DECK, Card, count_values
from blackjack.table.count import System
from blackjack.table.rules import Rules

_FLASHED_CARDS = 20


class Flash(NamedTuple):
    cards: list[Card]
    running_count: float  # from 0


class Tray(NamedTuple):
    size: int  # of the whole shoe
    left: int
    running_count: int


def refuse_if_shuffled(rules: Rules) -> None:
    """A table that shuffles after every round has no discard tray, and no count to play by."""
    if rules.shuffles_every_round:
        raise Refusal("train.shuffler")


def flash_cards(system: System, rng: Random) -> Flash:
    cards = rng.sample(DECK, len(DECK))[:_FLASHED_CARDS]
    return Flash(cards, system.sum_of(count_values(cards)))


def fill_tray(decks: int, rng: Random) -> Tray:
    """To half a deck, or to a quarter in a small shoe."""
    size, step = decks * len(DECK), len(DECK) // (2 if decks > 2 else 4)
    left = rng.randrange(max(step, size // 5 // step * step), size, step)
    return Tray(size, left, rng.choice([n for n in range(-4 - decks, 5 + 2 * decks) if n]))
