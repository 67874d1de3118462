"""The Hi-Lo count. It is read off the unseen cards, so it takes in only what was shown."""

from blackjack.table.cards import DECK, Counts

# Each value's tag, in the order of `Counts`.
HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(unseen: Counts) -> int:
    """A whole shoe's tags add up to zero, so what has been seen is the opposite of what has not."""
    return -sum(tag * count for tag, count in zip(HI_LO, unseen, strict=True))


def per_deck(running: int, cards_unseen: int) -> int:
    """Rounded down: −0.5 is −1."""
    return running * len(DECK) // cards_unseen


def true_count(unseen: Counts) -> int:
    return per_deck(running_count(unseen), sum(unseen))


# A ramp has a bet for each of these true counts. The first and last stand for all beyond them.
RAMP_COUNTS = (1, 2, 3, 4, 5)
