"""Counting at the table: the quiz now and then, and the bet against the player's ramp."""

from random import Random

from blackjack.state import State
from blackjack.table.count import RAMP_COUNTS, ramp_step, true_count
from blackjack.table.rules import DOLLAR
from blackjack.text import Words
from blackjack.view.forms import button
from blackjack.view.shapes import Field, Quiz, Remark

_CHOICES = 4


def quiz_view(state: State, words: Words) -> Quiz | None:
    asked = state.count_asked
    if asked is None:
        return None
    kind, count = asked
    if state.count_answer is not None:
        key = "right" if state.count_answer == count else "wrong"
        return {"text": words(f"count.{key}_{kind}", answer=count), "answers": []}
    # Seeded, so that asking for the view again does not narrow the answer down.
    least = count - Random(state.ledger.rounds).randrange(_CHOICES)
    return {
        "text": words(f"count.ask_{kind}"),
        "answers": [
            button(words.signed(answer), {"type": "count", "answer": answer}, None, words)
            for answer in range(least, least + _CHOICES)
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
            "value": str(bet // DOLLAR),
            "options": [],
        }
        for count, bet in zip(RAMP_COUNTS, state.ramp, strict=True)
    ]


def bet_advice(state: State, words: Words) -> str:
    """For the next deal."""
    table = state.table
    would_give_the_quiz_away = state.count_asked and state.count_answer is None
    if table.round_in_play or table.is_broke or would_give_the_quiz_away:
        return ""
    count = true_count(table.unseen)
    bet = table.nearest_bet(state.ramp[ramp_step(count)], table.balance)
    return words("count.bet_advice", true_count=count, bet=bet)


def bet_remark(state: State, words: Words) -> Remark | None:
    """On the round that is on the felt, if its bet left the ramp."""
    table, round_ = state.table, state.table.round
    if round_ is None:
        return None
    count = true_count(round_.unseen_at_deal)
    bet = table.nearest_bet(state.ramp[ramp_step(count)], table.bankroll)
    if bet == round_.bet:
        return None
    text = words("count.bet_missed", true_count=count, bet=bet, placed=round_.bet)
    return {"title": words("count.off_ramp"), "text": text, "is_mistake": True}
