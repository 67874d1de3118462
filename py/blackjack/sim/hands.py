"""Builds the tables of `seats_loop.py`, by asking the engine's rules and the strategies.

A hand is a place in `hands`. Its first ten numbers are the hands that each card makes of it.
"""

from collections import deque
from functools import cache
from typing import NamedTuple

from blackjack.odds.shoe import VALUES
from blackjack.odds.work import Work
from blackjack.sim import seats_loop
from blackjack.sim.loop import BET
from blackjack.sim.machine import with_card, without_moves
from blackjack.sim.seats_loop import BUST, Payoffs
from blackjack.sim.strategies import Legal, Strategy, Values
from blackjack.table.cards import ACE, TEN
from blackjack.table.decision import Action
from blackjack.table.legal import is_even_money, moves_for
from blackjack.table.round import PlayerHand, Result, Seat
from blackjack.table.rules import Rules
from blackjack.table.settle import (
    insurance_net,
    natural_takes_every_stake,
    net_of,
    showdown,
    surrender_result,
)

_ANY_COUNT = -(10**6)
_MOVES = {
    Action.STAND: seats_loop.STAND,
    Action.DECLINE: seats_loop.STAND,
    Action.HIT: seats_loop.HIT,
    Action.DOUBLE: seats_loop.DOUBLE,
    Action.SPLIT: seats_loop.SPLIT,
    Action.SURRENDER: seats_loop.SURRENDER,
    Action.INSURE: seats_loop.INSURE,
}


class Hands(NamedTuple):
    hands: list[int]
    choices: list[int]  # runs of a count and the move from there up, the highest count first
    showdowns: list[int]  # for a stake of one, by the dealer's total and then the hand's
    payoffs: Payoffs


def build_hands(rules: Rules, own: Strategy, others: Strategy) -> Work[Hands]:
    hands: list[int] = []
    choices: list[int] = []
    unfinished = deque[tuple[Values, bool]]()
    price = Seat.betting(BET).insurance_price

    @cache
    def place(values: Values, is_split: bool) -> int:
        unfinished.append((values, is_split))
        hands.extend([0] * seats_loop.HAND_SIZE)
        return len(hands) - seats_loop.HAND_SIZE

    def after(values: Values, is_split: bool, card: int) -> int:
        """A split hand keeps its first card first. Once it has three, only its total matters."""
        drawn = with_card(values, card)
        return place(drawn, True) if is_split and not drawn[2:] else place((*sorted(drawn),), False)

    @cache
    def choice(is_own: bool, values: Values, up: int, legal: Legal) -> int:
        (_, lowest), *higher = (own if is_own else others).moves(values, up, legal)
        at = len(choices)
        for count, move in (*reversed(higher), (_ANY_COUNT, lowest)):
            choices.extend((count, _MOVES[move]))
        return at

    def choices_for(values: Values, is_split: bool) -> list[int]:
        found = []
        for up in VALUES:
            legal = moves_for(rules, values, is_split, up)
            crowded = without_moves(legal, Action.SPLIT)
            short = without_moves(crowded, Action.DOUBLE)
            found += [choice(True, values, up, each) for each in (legal, crowded, short)]
            found += [choice(False, values, up, each) for each in (legal, crowded)]
        return found

    place((), False)
    while unfinished:
        values, is_split = unfinished.popleft()
        at, hand = place(values, is_split), PlayerHand.worth(values, is_split)
        hands[at + seats_loop.TOTAL] = min(hand.total, BUST)
        hands[at + seats_loop.IS_NATURAL] = hand.is_natural
        hands[at + seats_loop.DEALER_DRAWS] = rules.dealer_draws(hand.total, hand.is_soft)
        if hand.total < 21:
            hands[at : at + TEN] = [after(values, is_split, card) for card in VALUES]
        if len(values) == 2:
            hands[at + seats_loop.HALF] = place(values[:1], True)
            hands[at + seats_loop.PRICE] = 0 if is_even_money(rules, hand) else price
            hands[at + seats_loop.OFFER] = choice(
                True, values, ACE, (Action.INSURE, Action.DECLINE)
            )
        if values[1:] and hand.total < 21:
            hands[at + seats_loop.CHOICES : at + seats_loop.HAND_SIZE] = choices_for(
                values, is_split
            )
        yield
    totals = range(BUST + 1)
    results = (
        Result.BUST if total == BUST else showdown(total, dealer)
        for dealer in totals
        for total in totals
    )
    return Hands(hands, choices, [net_of(result, 1, rules) for result in results], _payoffs(rules))


def _payoffs(rules: Rules) -> Payoffs:
    price, surrender = Seat.betting(BET).insurance_price, net_of(Result.SURRENDER, BET, rules)
    is_settled_at_once = rules.has_hole_card or rules.surrender.is_early
    return Payoffs(
        natural=net_of(Result.BLACKJACK, BET, rules),
        loss=net_of(Result.LOSE, 1, rules),
        surrender=surrender,
        surrender_to_natural=net_of(surrender_result(rules, dealer_has_natural=True), BET, rules),
        surrender_returns=BET + surrender if is_settled_at_once else 0,
        insurance_won=insurance_net(price, PlayerHand.worth((ACE, TEN))),
        insurance_lost=insurance_net(price, PlayerHand.worth((ACE, ACE))),
        natural_takes_every_stake=int(natural_takes_every_stake(rules)),
        has_hole_card=int(rules.has_hole_card),
        max_hands=rules.max_hands,
    )
