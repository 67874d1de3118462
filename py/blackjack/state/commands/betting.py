"""Commands that set the next bet."""

from dataclasses import replace

from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.state import State
from blackjack.state.bets import (
    doubled,
    halved,
    why_not_half,
    why_not_twice,
    why_not_undo,
    why_too_much,
)
from blackjack.state.chips import CHIPS
from blackjack.state.commands.change import Change, Context, require, why_not_between_rounds
from blackjack.state.seating import Seating
from blackjack.table.legal import why_not_bet


def why_not_chip(state: State, chip: int) -> Refusal | None:
    return why_too_much(state.table, state.bet + chip, state.seating.total - state.bet)


def why_not_amount(state: State, bet: int) -> Refusal | None:
    return why_not_bet(state.table, bet, state.seating.total - state.bet)


def why_not_clear(state: State) -> Refusal | None:
    return why_not_between_rounds(state) or (None if state.bet else Refusal("no_bet_to_clear"))


def why_not_buy_in(state: State) -> Refusal | None:
    return why_not_between_rounds(state) or (None if state.table.is_broke else Refusal("not_broke"))


def add_chip(state: State, command: Fields, _: Context) -> Change:
    chip = command.dollars("amount")
    if chip not in CHIPS:
        raise Refusal("unknown_chip", amount=chip)
    require(why_not_chip(state, chip))
    return _place(state, state.bet + chip)


def clear(state: State, *_: object) -> Change:
    require(why_not_clear(state))
    return _place(state, 0)


def set_bet(state: State, command: Fields, _: Context) -> Change:
    bet = command.dollars("amount")
    require(why_not_amount(state, bet))
    return _place(state, bet)


def twice_bet(state: State, *_: object) -> Change:
    require(why_not_twice(state.seating, state.table))
    return rebet(state, doubled(state.seating))


def half_bet(state: State, *_: object) -> Change:
    require(why_not_half(state.seating, state.table))
    return rebet(state, halved(state.seating, state.table.rules))


def undo_bet(state: State, *_: object) -> Change:
    memory = state.bet_memory
    require(why_not_between_rounds(state) or why_not_undo(memory))
    return seated(replace(state, bet_memory=memory.after_undo()), memory.earlier[-1])


def choose_spot(state: State, command: Fields, _: Context) -> Change:
    require(why_not_between_rounds(state))
    seat = command.integer("seat") - 1
    if seat not in state.seating.spots:
        raise Refusal("seats.not_your_seat", seat=seat + 1)
    return seated(state, replace(state.seating, chosen=seat))


def _place(state: State, bet: int) -> Change:
    return rebet(state, state.seating.with_bet(bet))


def rebet(state: State, seating: Seating) -> Change:
    """A change of bets, which can be undone."""
    if seating != state.seating:
        state = replace(state, bet_memory=state.bet_memory.before_change(state.seating))
    return seated(state, seating)


def without_undo(state: State) -> State:
    """For other seats or limits, which the earlier bets may not fit."""
    return replace(state, bet_memory=state.bet_memory.without_undo())


def seated(state: State, seating: Seating) -> Change:
    """Any change of seats or bets takes the last round's cards off the felt."""
    table = state.table.cleared().cut_for(len(seating.bets))
    return Change(replace(state, table=table, seating=seating))


def buy_in(state: State, *_: object) -> Change:
    require(why_not_buy_in(state))
    amount = state.buy_in_amount
    table = replace(state.table.cleared(), bankroll=state.table.balance + amount)
    ledger = state.ledger.after_exchange(amount)
    return Change(replace(state, table=table, ledger=ledger).with_playable_bet())
