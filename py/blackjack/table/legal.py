"""What the seat in turn may do, and why not. Buttons, refusals and the coach all ask here."""

from functools import lru_cache

from blackjack.refusal import Refusal
from blackjack.table.cards import ACE, TEN, Card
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
_MOVES = tuple(action for action in Action if action not in _OFFER)


def legal_actions(table: Table) -> tuple[Action, ...]:
    is_offer = table.round and table.round.phase is Phase.INSURANCE
    return tuple([move for move in (_OFFER if is_offer else _MOVES) if not why_not(table, move)])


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
    return Decision(
        table.rules,
        round_.seat.bet,
        round_.hand.values,
        round_.up_card.value,
        table.unseen,
        legal_actions(table),
        len(round_.seat.hands),
        table.balance // round_.seat.bet,
        chosen,
    )


def why_not(table: Table, action: Action) -> Refusal | None:
    round_ = table.round_in_play
    if round_ is None or round_.phase in (Phase.DEALING, Phase.DEALERS_TURN):
        return Refusal("no_hand_in_play")
    if action in _OFFER:
        return None if round_.phase is Phase.INSURANCE else Refusal("no_insurance_offered")
    if round_.phase is Phase.INSURANCE:
        return Refusal("insurance_first")
    match action:
        case Action.HIT | Action.DOUBLE if takes_one_card(table.rules, round_.hand):
            return Refusal("split_ace")
        case Action.DOUBLE:
            return _why_not_double(table.rules, round_) or _why_not_pay(table, round_.seat.bet)
        case Action.SPLIT:
            return _why_not_split(table.rules, round_) or _why_not_pay(table, round_.seat.bet)
        case Action.SURRENDER:
            return _why_not_surrender(table.rules, round_)
    return None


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
    refusals = (why_not_bet(table, bet, elsewhere=sum(own[:at])) for at, bet in enumerate(own))
    return next(filter(None, refusals), None)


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


def offers_insurance(table: Table, up_card: Card, seat: Seat) -> bool:
    if up_card.value != ACE or seat.is_other:
        return False
    return is_even_money(table.rules, seat.hands[0]) or table.balance >= seat.insurance_price


def _why_not_double(rules: Rules, round_: Round) -> Refusal | None:
    hand = round_.hand
    if len(hand.cards) != 2:
        return Refusal("double_needs_two_cards")
    if hand.is_split_ace:
        return Refusal("no_double_on_split_ace")
    if hand.is_split and not rules.double_after_split:
        return Refusal("no_double_after_split")
    if not rules.allows_double_on(hand.total, hand.is_soft):
        return Refusal(f"double_only_{rules.doubling}")
    return None


def _why_not_split(rules: Rules, round_: Round) -> Refusal | None:
    if not round_.hand.is_pair:
        return Refusal("not_a_pair")
    if len(round_.seat.hands) == rules.max_hands:
        return Refusal("too_many_hands", most=rules.max_hands)
    if round_.hand.is_split_ace and not rules.resplit_aces:
        return Refusal("no_resplit_aces")
    return None


def _why_not_surrender(rules: Rules, round_: Round) -> Refusal | None:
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
