"""Counting at the table: the quiz now and then, and the bet against the player's ramp."""

from random import Random

from blackjack.state import State
from blackjack.table.count import RAMP_COUNTS, true_count
from blackjack.table.rules import DOLLAR
from blackjack.text import Words
from blackjack.view.shapes import Field, Quiz, Remark
from blackjack.view.table.buttons import NUMBER_KEYS, button

_CHOICES = 4


def quiz_view(state: State, words: Words) -> Quiz | None:
    asked, given = state.count_asked, state.notes.count_answer
    if asked is None:
        return None
    kind, count = asked
    if given is not None:
        key = "right" if given == count else "wrong"
        return {"text": words(f"count.{key}_{kind}", answer=count), "answers": []}
    # Seeded, so that asking for the view again does not narrow the answer down.
    least = count - Random(state.ledger.rounds).randrange(_CHOICES)
    return {
        "text": words(f"count.ask_{kind}"),
        "answers": [
            button(
                f"count_{n}", words.signed(n), None, state, words, key=key, type="count", answer=n
            )
            for n, key in enumerate(NUMBER_KEYS[:_CHOICES], start=least)
        ],
    }


def ramp_label(count: int, words: Words) -> str:
    ends = {RAMP_COUNTS[0]: "count.ramp_low", RAMP_COUNTS[-1]: "count.ramp_high"}
    return words(ends.get(count, "count.ramp_at"), true_count=count)


def ramp_fields(state: State, words: Words) -> list[Field]:
    return [
        {
            "name": str(count),
            "label": ramp_label(count, words),
            "value": str(state.ramp.bet_at(count) // DOLLAR),
            "options": [],
        }
        for count in RAMP_COUNTS
    ]


def bet_advice(state: State, words: Words) -> str:
    """For the next deal."""
    table = state.table
    if table.round_in_play or table.is_broke or state.ramp_bet is None:
        return ""
    return words("count.bet_advice", true_count=true_count(table.unseen), bet=state.ramp_bet)


def off_ramp(state: State, words: Words) -> Remark | None:
    """On the round that is on the felt, if a bet left the ramp."""
    round_, bet = state.table.round, state.notes.ramp_bet
    if round_ is None or bet is None:
        return None
    placed = next((spot.bet for spot in round_.spots if spot.bet != bet), None)
    if placed is None:
        return None
    count = true_count(round_.unseen_at_deal)
    text = words("count.bet_missed", true_count=count, bet=bet, placed=placed)
    return {"title": words("count.off_ramp"), "text": text, "is_mistake": True}
