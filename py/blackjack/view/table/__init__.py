"""The view: all there is to draw, in the player's language, with what may be pressed."""

from datetime import date
from functools import lru_cache
from typing import Literal

from blackjack.state import CHIPS, Settings, State
from blackjack.state.commands import (
    why_not_between_rounds,
    why_not_buy_in,
    why_not_chip,
    why_not_clear,
)
from blackjack.table.decision import Action
from blackjack.table.legal import decision_at, is_even_money, why_not, why_not_bet
from blackjack.table.record import Level
from blackjack.table.round import Phase, Table
from blackjack.table.rules import DOLLAR, Rules
from blackjack.text import Words
from blackjack.view.forms import button, rules_view, settings_view
from blackjack.view.shapes import Button, Field, RulesView, View
from blackjack.view.table.count import bet_advice, bet_remark, quiz_view, ramp_fields
from blackjack.view.table.duel import duel_view
from blackjack.view.table.scene import table_scene


def draw_view(state: State, words: Words, day: date) -> View:
    table, ledger = state.table, state.ledger
    round_, phase = table.round_in_play, _phase(table)
    locked = why_not_between_rounds(state)
    rules, settings = _forms(table.rules, state.settings, words.language)
    hand = f"{round_.active}/{len(round_.hands)}" if round_ else ""
    is_counting = state.settings.level == Level.COUNTING
    return {
        "revision": state.revision,
        "language": words.language,
        "phase": phase,
        "turn": f"{ledger.rounds} {phase} {hand}",
        "table": table_scene(
            table,
            words,
            round_id=ledger.rounds + bool(round_),
            today=ledger.net_on(day),
            next_bet=None if table.round else 0 if table.is_broke else state.bet,
            shows_count=state.settings.count == "shown",
        ),
        "felt": felt_print(table.rules, words),
        "prompt": _prompt(state, words),
        "buttons": _betting_buttons(state, words) | action_buttons(table, words),
        "chips": [
            button(
                words("table.add_chip", chip=chip),
                {"type": "chip", "amount": chip // DOLLAR},
                why_not_chip(state, chip),
                words,
            )
            for chip in CHIPS
        ],
        "rules": rules,
        "rules_locked": words("settings.rules_locked") if locked else "",
        "settings": settings,
        "bet": state.bet,
        "seen": {
            "level": state.settings.level,
            "made": [each.to_json() for each in table.round.decisions] if table.round else [],
            "pending": decision_at(table).to_json() if round_ else None,
        },
        "quiz": quiz_view(state, words),
        "ramp": ramp_fields(state, words) if is_counting else [],
        "bet_advice": bet_advice(state, words) if is_counting else "",
        "bet_remark": bet_remark(state, words) if is_counting else None,
        "rounds": ledger.rounds,
        "lifetime": words(
            "settings.lifetime",
            count=ledger.rounds,
            net=state.lifetime_net,
            bought_in=ledger.bought_in,
        ),
        "duel": duel_view(state, words),
    }


@lru_cache(maxsize=1)
def _forms(rules: Rules, settings: Settings, language: str) -> tuple[RulesView, dict[str, Field]]:
    """Half of a view's sentences, and they seldom change."""
    return rules_view(rules, Words(language)), settings_view(settings, Words(language))


def _phase(table: Table) -> Literal["betting", "broke", "insurance", "playing"]:
    if round_ := table.round_in_play:
        return "insurance" if round_.phase is Phase.INSURANCE else "playing"
    return "broke" if table.is_broke else "betting"


def felt_print(rules: Rules, words: Words) -> list[str]:
    paid, staked = rules.natural_pays
    return [
        words("table.felt_pays", paid=paid, staked=staked),
        words(f"table.felt_{rules.word_for('hit_soft_17')}"),
        words("table.felt_limits", least=rules.min_bet, most=rules.max_bet),
    ]


def action_buttons(table: Table, words: Words) -> dict[str, Button]:
    def offer(action: Action) -> Button:
        key, price, round_ = f"table.{action}", None, table.round_in_play
        if action is Action.INSURE and round_:
            is_even = is_even_money(table.rules, round_)
            key, price = ("table.even_money", None) if is_even else (key, round_.insurance_price)
        return button(words(key), {"type": action.value}, why_not(table, action), words, price)

    return {action.value: offer(action) for action in Action}


def _betting_buttons(state: State, words: Words) -> dict[str, Button]:
    offers = {
        "deal": (why_not_bet(state.table, state.bet), state.bet),
        "clear": (why_not_clear(state), None),
        "buy_in": (why_not_buy_in(state), state.buy_in_amount),
    }
    return {
        name: button(words(f"table.{name}"), {"type": name}, refusal, words, price)
        for name, (refusal, price) in offers.items()
    }


def _prompt(state: State, words: Words) -> str:
    table = state.table
    round_ = table.round_in_play
    if table.is_broke:
        return words("table.prompt_broke")
    if round_ is None:
        if state.bet < table.rules.min_bet:
            return words("table.prompt_least", least=table.rules.min_bet)
        return words("table.prompt_bet")
    if round_.phase is Phase.INSURANCE:
        key = "prompt_even_money" if is_even_money(table.rules, round_) else "prompt_insurance"
        return words(f"table.{key}", price=round_.insurance_price, bet=round_.bet)
    return words("table.prompt_play", number=round_.active + 1, count=len(round_.hands))
