"""What the seat in turn may do, and why not. Buttons, refusals and the coach all ask here."""

from collections.abc import Callable
from functools import lru_cache

from blackjack.refusal import Refusal
from blackjack.table.cards import TEN
from blackjack.table.decision import Action, Decision
from blackjack.table.round import (
    MOST_SEATS,
    MOST_SPOTS,
    OTHER,
    Bets,
    Phase,
    PlayerHand,
    Round,
    Seat,
    Table,
)
from blackjack.table.rules import DOLLAR, Rules, Surrender
from blackjack.table.shoe import Shoe

_OFFER = Action.INSURE, Action.DECLINE


def legal_actions(table: Table) -> tuple[Action, ...]:
    round_ = table.round
    if round_ and round_.phase is Phase.PLAYING:
        return tuple([move for move, why in _WHY_NOT.items() if not why(table, round_)])
    return tuple([answer for answer in _OFFER if not why_not(table, answer)])


@lru_cache(maxsize=4096)
def moves_for(
    rules: Rules,
    values: tuple[int, ...],
    is_split: bool = False,
    up: int = TEN,
    hands: int = 1,
    spare_bets: int = 1,
) -> tuple[Action, ...]:
    """For a hand of these card values: by default, with room and money for another hand.

    The dealer's `up` card bears on surrender alone.
    """
    hand = PlayerHand.worth(values, is_split)
    if hand.total == 21:
        return (Action.STAND,)
    round_ = Round(
        (Seat(DOLLAR, (hand,) * hands),), (), PlayerHand.worth((up,)), phase=Phase.PLAYING
    )
    return legal_actions(Table(rules, Shoe(()), spare_bets * DOLLAR, round_))


def decision_at(table: Table, chosen: Action | None = None) -> Decision:
    round_ = table.round_in_play
    assert round_
    seat = round_.seat
    return Decision(
        table.rules,
        seat.bet,
        round_.hand.values,
        round_.up_card.value,
        table.unseen,
        legal_actions(table),
        len(seat.hands),
        table.balance // seat.bet,
        chosen,
    )


def why_not(table: Table, action: Action) -> Refusal | None:
    round_ = table.round
    if round_ and round_.phase is Phase.PLAYING:
        why = _WHY_NOT.get(action)
        return why(table, round_) if why else Refusal("no_insurance_offered")
    if round_ and round_.phase is Phase.INSURANCE:
        return None if action in _OFFER else Refusal("insurance_first")
    return Refusal("no_hand_in_play")


def why_not_seat(seats: int, spots: int) -> Refusal | None:
    if not 1 <= seats <= MOST_SEATS:
        return Refusal("seats.seats_out_of_range", most=MOST_SEATS)
    if not 1 <= spots <= MOST_SPOTS:
        return Refusal("seats.spots_out_of_range", most=MOST_SPOTS)
    return None


def why_not_deal(table: Table, bets: Bets) -> Refusal | None:
    own = [bet for bet in bets if bet is not OTHER]
    if refusal := why_not_seat(len(bets), len(own)):
        return refusal
    for at, bet in enumerate(own):
        if refusal := why_not_bet(table, bet, elsewhere=sum(own[:at])):
            return refusal
    return None


def why_not_bet(table: Table, bet: int, elsewhere: int = 0) -> Refusal | None:
    """`elsewhere` is what the player bets on other spots."""
    if table.round_in_play:
        return Refusal("round_in_play")
    if bet < 0:
        return Refusal("bet_negative")
    if bet % DOLLAR:
        return Refusal("bet_not_whole", bet=bet)
    if bet > table.rules.max_bet:
        return Refusal("bet_over_limit", bet=bet, most=table.rules.max_bet)
    if bet + elsewhere > table.balance:
        return Refusal("bet_over_balance", bet=bet + elsewhere, balance=table.balance)
    if bet < table.rules.min_bet:
        return Refusal("bet_under_limit", bet=bet, least=table.rules.min_bet)
    return None


def takes_one_card(rules: Rules, hand: PlayerHand) -> bool:
    return hand.is_split_ace and not rules.hit_split_aces


def is_even_money(rules: Rules, hand: PlayerHand) -> bool:
    return hand.is_natural and rules.natural_pays == (3, 2)


def took_even_money(rules: Rules, seat: Seat) -> bool:
    return seat.is_insured and is_even_money(rules, seat.hands[0])


def may_insure(table: Table, seat: Seat) -> bool:
    """Once the dealer shows an ace."""
    if seat.is_other:
        return False
    return is_even_money(table.rules, seat.hands[0]) or table.balance >= seat.insurance_price


def _why_not_hit(table: Table, round_: Round) -> Refusal | None:
    return Refusal("split_ace") if takes_one_card(table.rules, round_.hand) else None


def _why_not_double(table: Table, round_: Round) -> Refusal | None:
    rules, hand = table.rules, round_.hand
    if takes_one_card(rules, hand):
        return Refusal("split_ace")
    if len(hand.cards) != 2:
        return Refusal("double_needs_two_cards")
    if hand.is_split_ace:
        return Refusal("no_double_on_split_ace")
    if hand.is_split and not rules.double_after_split:
        return Refusal("no_double_after_split")
    if not rules.allows_double_on(hand.total, hand.is_soft):
        return Refusal(f"double_only_{rules.doubling}")
    return _why_not_pay(table, round_.seat.bet)


def _why_not_split(table: Table, round_: Round) -> Refusal | None:
    rules = table.rules
    if not round_.hand.is_pair:
        return Refusal("not_a_pair")
    if len(round_.seat.hands) == rules.max_hands:
        return Refusal("too_many_hands", most=rules.max_hands)
    if round_.hand.is_split_ace and not rules.resplit_aces:
        return Refusal("no_resplit_aces")
    return _why_not_pay(table, round_.seat.bet)


def _why_not_surrender(table: Table, round_: Round) -> Refusal | None:
    rules = table.rules
    if rules.surrender is Surrender.NS:
        return Refusal("no_surrender")
    if not rules.allows_surrender_against(round_.up_card.value):
        return Refusal("no_surrender_against_ace")
    if round_.hand.is_split or len(round_.hand.cards) != 2:
        return Refusal("too_late_to_surrender")
    return None


def _why_not_pay(table: Table, price: int) -> Refusal | None:
    """Another player's price is 0, so they can pay for anything."""
    if price > table.balance:
        return Refusal("cannot_pay", price=price, balance=table.balance)
    return None


_WHY_NOT: dict[Action, Callable[[Table, Round], Refusal | None]] = {
    Action.HIT: _why_not_hit,
    Action.STAND: lambda table, round_: None,
    Action.DOUBLE: _why_not_double,
    Action.SPLIT: _why_not_split,
    Action.SURRENDER: _why_not_surrender,
}
