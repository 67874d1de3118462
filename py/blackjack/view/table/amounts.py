"""The bet controls other than chips: undo, half, twice, ready amounts and a typed one."""

from blackjack.state import FIRST_BET, State
from blackjack.state.bets import why_not_half, why_not_twice, why_not_undo
from blackjack.state.commands.betting import why_not_amount
from blackjack.table.rules import DOLLAR
from blackjack.text import Words
from blackjack.view.forms import field
from blackjack.view.shapes import Amounts, Button
from blackjack.view.table.buttons import KEYS, button

_READY_KEYS = "FGJK"


def amounts_view(state: State, words: Words) -> Amounts | None:
    seating, table = state.seating, state.table
    if table.round_in_play or table.is_broke:
        return None
    refusals = {
        "undo_bet": why_not_undo(state.bet_memory),
        "half_bet": why_not_half(seating, table),
        "twice_bet": why_not_twice(seating, table),
    }
    ready = state.bet_memory.ready_bets(table.rules, FIRST_BET)
    return {
        "changes": [
            {
                **button(name, words(f"table.{name}"), refusal, state, words),
                "accessible_name": words(f"table.{name}_name", count=len(seating.spots)),
            }
            for name, refusal in refusals.items()
        ],
        "ready": [
            _ready_button(bet, key, state, words)
            for bet, key in zip(ready, _READY_KEYS, strict=False)
        ],
        "typed": field("amount", words("table.bet_amount"), state.bet // DOLLAR),
        "key": KEYS["amounts"],
    }


def _ready_button(bet: int, key: str, state: State, words: Words) -> Button:
    dollars, label, refusal = bet // DOLLAR, words.money(bet), why_not_amount(state, bet)
    return {
        **button(
            f"bet_{dollars}", label, refusal, state, words, key=key, type="bet", amount=dollars
        ),
        "accessible_name": words("table.ready_bet", bet=bet),
        "is_chosen": bet == state.bet,
    }
