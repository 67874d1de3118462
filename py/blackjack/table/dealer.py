"""The dealer's procedure, in the order of docs/rules.md."""

from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from blackjack.table.cards import ACE, TEN, Card
from blackjack.table.decision import Action
from blackjack.table.frozen import changed
from blackjack.table.legal import is_even_money, may_insure, takes_one_card, why_not
from blackjack.table.round import Phase, PlayerHand, Result, Round, Seat, Table
from blackjack.table.settle import insurance_net, net_of, settled


class Kind(StrEnum):
    SHUFFLE = "shuffle"
    REFILL = "refill"
    SPARE_DECKS = "spare_decks"
    BET = "bet"
    PLAYER_CARD = "player_card"
    DEALER_CARD = "dealer_card"
    HOLE_CARD = "hole_card"
    OFFER = "offer"
    INSURE = "insure"
    PEEK = "peek"
    INSURANCE_RESULT = "insurance_result"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    NEXT_HAND = "next_hand"
    SEAT_DONE = "seat_done"
    REVEAL = "reveal"
    HAND_RESULT = "hand_result"
    ROUND_OVER = "round_over"


class Moment(NamedTuple):
    """One thing that happened, and the whole table just after it, hidden cards included."""

    kind: Kind
    table: Table


class Dealer:
    """Does all that follows by itself, up to a seat's next decision or the round's end.

    It works on the round's parts, and puts a table together only when one is asked for.
    """

    def __init__(self, table: Table, round_: Round, rng: Random, tells: bool) -> None:
        self._table, self._round, self._rng, self._tells = table, round_, rng, tells
        self._rules, self._shoe, self._drawn = table.rules, table.shoe, 0
        self._seats, self._own, self._dealt = list(round_.seats), round_.dealer, round_.dealt
        self._phase, self._turn, self._active = round_.phase, round_.turn, round_.active
        self.moments: list[Moment] = []

    @property
    def table(self) -> Table:
        round_ = changed(
            self._round,
            seats=tuple(self._seats),
            dealer=self._own,
            dealt=self._dealt,
            phase=self._phase,
            turn=self._turn,
            active=self._active,
        )
        return changed(self._table, shoe=self._shoe.after(self._drawn), round=round_)

    @property
    def _seat(self) -> Seat:
        return self._seats[self._turn]

    @property
    def _hand(self) -> PlayerHand:
        return self._seats[self._turn].hands[self._active]

    def deal(self) -> None:
        self._tell(Kind.BET)
        self._give_each_seat()
        self._give_dealer(Kind.DEALER_CARD)
        self._give_each_seat()
        if self._rules.has_hole_card:
            self._give_dealer(Kind.HOLE_CARD)
        self._offer_insurance(first=0)

    def carry_out(self, action: Action) -> None:
        match action:
            case Action.STAND:
                self._tell(Kind.STAND)
                self._end_hand()
            case Action.HIT:
                self._give_player()
                self._play_hand()
            case Action.DOUBLE:
                doubled = changed(self._hand, stake=2 * self._seat.bet, is_doubled=True)
                self._put(Kind.DOUBLE, doubled)
                self._give_player()
                self._end_hand()
            case Action.SPLIT:
                self._split()
                self._play_hand()
            case Action.SURRENDER:
                self._surrender()
                self._end_hand()
            case Action.INSURE:
                stake = 0 if is_even_money(self._rules, self._hand) else self._seat.insurance_price
                self._change_seat(Kind.INSURE, is_insured=True, insurance_stake=stake)
                self._offer_insurance(first=self._turn + 1)
            case Action.DECLINE:
                self._offer_insurance(first=self._turn + 1)

    def _offer_insurance(self, first: int) -> None:
        if self._own.values[0] == ACE:
            for turn in range(first, len(self._seats)):
                if may_insure(self.table, self._seats[turn]):
                    self._phase, self._turn = Phase.INSURANCE, turn
                    self._tell(Kind.OFFER)
                    return
        self._phase = Phase.DEALING
        if self._rules.has_hole_card:
            self._peek()
        else:
            self._play_seat(0)

    def _peek(self) -> None:
        if self._own.is_natural or all(seat.has_natural for seat in self._seats):
            self._finish()
            return
        if self._may_have_natural:
            self._tell(Kind.PEEK)
        for turn, seat in enumerate(self._seats):
            if seat.insurance_stake:  # even money has none, and is paid with its hand
                self._settle_insurance(turn)
        self._play_seat(0)

    def _play_seat(self, turn: int) -> None:
        self._phase, self._turn, self._active = Phase.PLAYING, turn, 0
        if len(self._seats) > 1:
            self._tell(Kind.NEXT_HAND)
        self._play_hand()

    def _play_hand(self) -> None:
        if len(self._hand.cards) == 1:
            self._give_player()
        hand = self._hand
        if hand.total >= 21 or (
            takes_one_card(self._rules, hand) and why_not(self.table, Action.SPLIT)
        ):
            self._end_hand()

    def _split(self) -> None:
        pair = self._hand
        halves = [
            PlayerHand((card,), (place,), pair.stake, is_split=True)
            for card, place in zip(pair.cards, pair.places, strict=True)
        ]
        self._put(Kind.SPLIT, *halves)

    def _surrender(self) -> None:
        hand = changed(self._hand, is_surrendered=True)
        if self._rules.has_hole_card or self._rules.surrender.is_early:
            self._settle_at_once(hand, Result.SURRENDER)
        else:  # it waits for the dealer's second card
            self._put(Kind.SURRENDER, hand)

    def _end_hand(self) -> None:
        if self._hand.is_bust:
            self._settle_at_once(self._hand, Result.BUST)
        if self._active + 1 < len(self._seat.hands):
            self._active += 1
            self._tell(Kind.NEXT_HAND)
            self._play_hand()
            return
        self._tell(Kind.SEAT_DONE)
        if self._turn + 1 < len(self._seats):
            self._play_seat(self._turn + 1)
        else:
            self._finish()

    def _finish(self) -> None:
        self._phase = Phase.DEALERS_TURN
        has_hand_to_beat = any(one.is_left_to_beat for seat in self._seats for one in seat.hands)
        if self._rules.has_hole_card:
            self._tell(Kind.REVEAL)
        elif has_hand_to_beat or self._may_have_natural:
            self._give_dealer(Kind.DEALER_CARD)
        if has_hand_to_beat:
            while self._rules.dealer_draws(self._own.total, self._own.is_soft):
                self._give_dealer(Kind.DEALER_CARD)
        for turn in range(len(self._seats)):
            self._settle_seat(turn)
        self._phase = Phase.SETTLED
        self._tell(Kind.ROUND_OVER)

    @property
    def _may_have_natural(self) -> bool:
        return self._own.values[0] in (ACE, TEN)

    def _settle_at_once(self, hand: PlayerHand, result: Result) -> None:
        net = net_of(result, hand.stake, self._rules)
        self._put(Kind.HAND_RESULT, changed(hand, result=result, net=net))

    def _settle_seat(self, turn: int) -> None:
        """A hand that bust is settled again where a dealer's natural gives a stake back."""
        seat = self._seats[turn]
        for index, hand in enumerate(seat.hands):
            paid = settled(seat, index, self._own, self._rules)
            if (paid.result, paid.net) != (hand.result, hand.net):
                self._turn, self._active = turn, index
                self._put(Kind.HAND_RESULT, paid)
        if seat.is_insured and seat.insurance_net is None:
            self._settle_insurance(turn)

    def _settle_insurance(self, turn: int) -> None:
        self._turn, self._active = turn, 0
        net = insurance_net(self._seat.insurance_price, self._own)
        self._change_seat(Kind.INSURANCE_RESULT, insurance_net=net)

    def _give_each_seat(self) -> None:
        for turn in range(len(self._seats)):
            self._turn = turn
            self._give_player()

    def _give_player(self) -> None:
        place = len(self._dealt)
        self._put(Kind.PLAYER_CARD, self._hand.with_card(self._draw(), place))

    def _give_dealer(self, kind: Kind) -> None:
        self._own = self._own.plus(self._draw())
        self._tell(kind)

    def _draw(self) -> Card:
        if self._drawn == len(self._shoe.cards):
            kind = Kind.REFILL if self._shoe.discards else Kind.SPARE_DECKS
            self._shoe, self._drawn = self._shoe.refilled(self._rules, self._rng), 0
            self._tell(kind)
        card = self._shoe.cards[self._drawn]
        self._drawn += 1
        self._dealt += (card,)
        return card

    def _put(self, kind: Kind, *hands: PlayerHand) -> None:
        """Puts these hands in the place of the active one."""
        seat, at = self._seats[self._turn], self._active
        hands = seat.hands[:at] + hands + seat.hands[at + 1 :]
        self._seats[self._turn] = changed(seat, hands=hands)
        self._tell(kind)

    def _change_seat(self, kind: Kind, **changes: Any) -> None:
        self._seats[self._turn] = changed(self._seat, **changes)
        self._tell(kind)

    def _tell(self, kind: Kind) -> None:
        if self._tells:
            self.moments.append(Moment(kind, self.table))
