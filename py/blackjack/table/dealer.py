"""The dealer's procedure, in the order of docs/rules.md."""

from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from blackjack.table.cards import ACE, TEN, Card
from blackjack.table.decision import Action
from blackjack.table.frozen import changed
from blackjack.table.hand import Hand
from blackjack.table.legal import is_even_money, offers_insurance, takes_one_card, why_not
from blackjack.table.round import Phase, PlayerHand, Result, Round, Table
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
    """Does all that follows by itself, up to a seat's next decision or the round's end."""

    def __init__(self, table: Table, round_: Round, rng: Random, tells: bool) -> None:
        self.rules, self.shoe, self.bankroll = table.rules, table.shoe, table.bankroll
        self.round = round_
        self.rng, self.tells = rng, tells
        self.moments: list[Moment] = []

    @property
    def table(self) -> Table:
        return Table(self.rules, self.shoe, self.bankroll, self.round)

    def deal(self) -> None:
        self._tell(Kind.BET)
        self._give_each_seat()
        self._give_dealer(Kind.DEALER_CARD)
        self._give_each_seat()
        if self.rules.has_hole_card:
            self._give_dealer(Kind.HOLE_CARD)
        self._offer_insurance(first=0)

    def carry_out(self, action: Action) -> None:
        seat, hand = self.round.seat, self.round.hand
        match action:
            case Action.INSURE:
                stake = 0 if is_even_money(self.rules, hand) else seat.insurance_price
                self._tell_of_seat(Kind.INSURE, is_insured=True, insurance_stake=stake)
                self._offer_insurance(first=self.round.turn + 1)
            case Action.DECLINE:
                self._offer_insurance(first=self.round.turn + 1)
            case Action.HIT:
                self._give_player()
                self._play_hand()
            case Action.STAND:
                self._tell(Kind.STAND)
                self._end_hand()
            case Action.DOUBLE:
                self._put(Kind.DOUBLE, changed(hand, stake=2 * seat.bet, is_doubled=True))
                self._give_player()
                self._end_hand()
            case Action.SPLIT:
                self._split()
                self._play_hand()
            case Action.SURRENDER:
                self._surrender()
                self._end_hand()

    def _offer_insurance(self, first: int) -> None:
        for turn in range(first, len(self.round.seats)):
            if offers_insurance(self.table, self.round.up_card, self.round.seats[turn]):
                self._tell(Kind.OFFER, phase=Phase.INSURANCE, turn=turn)
                return
        self._change(phase=Phase.DEALING)
        if self.rules.has_hole_card:
            self._peek()
        else:
            self._play_seat(0)

    def _peek(self) -> None:
        if self.round.dealer.is_natural or all(seat.has_natural for seat in self.round.seats):
            self._finish()
            return
        if self._may_have_natural:
            self._tell(Kind.PEEK)
        for turn, seat in enumerate(self.round.seats):
            if seat.insurance_stake:  # even money has none, and is paid with its hand
                self._settle_insurance(turn)
        self._play_seat(0)

    def _play_seat(self, turn: int) -> None:
        self._change(phase=Phase.PLAYING, turn=turn, active=0)
        if len(self.round.seats) > 1:
            self._tell(Kind.NEXT_HAND)
        self._play_hand()

    def _play_hand(self) -> None:
        if len(self.round.hand.cards) == 1:
            self._give_player()
        hand = self.round.hand
        if hand.total >= 21 or (
            takes_one_card(self.rules, hand) and why_not(self.table, Action.SPLIT)
        ):
            self._end_hand()

    def _split(self) -> None:
        pair = self.round.hand
        halves = [
            PlayerHand((card,), (place,), pair.stake, is_split=True)
            for card, place in zip(pair.cards, pair.places, strict=True)
        ]
        self._put(Kind.SPLIT, *halves)

    def _surrender(self) -> None:
        hand = changed(self.round.hand, is_surrendered=True)
        if self.rules.has_hole_card or self.rules.surrender.is_early:
            self._settle_at_once(hand, Result.SURRENDER)
        else:  # it waits for the dealer's second card
            self._put(Kind.SURRENDER, hand)

    def _end_hand(self) -> None:
        if self.round.hand.is_bust:
            self._settle_at_once(self.round.hand, Result.BUST)
        if self.round.active + 1 < len(self.round.seat.hands):
            self._tell(Kind.NEXT_HAND, active=self.round.active + 1)
            self._play_hand()
            return
        self._tell(Kind.SEAT_DONE)
        if self.round.turn + 1 < len(self.round.seats):
            self._play_seat(self.round.turn + 1)
        else:
            self._finish()

    def _finish(self) -> None:
        self._change(phase=Phase.DEALERS_TURN)
        has_hand_to_beat = any(hand.is_left_to_beat for hand in self.round.all_hands)
        if self.rules.has_hole_card:
            self._tell(Kind.REVEAL)
        elif has_hand_to_beat or self._may_have_natural:
            self._give_dealer(Kind.DEALER_CARD)
        if has_hand_to_beat:
            while self.rules.dealer_draws(self.round.dealer.total, self.round.dealer.is_soft):
                self._give_dealer(Kind.DEALER_CARD)
        for turn in range(len(self.round.seats)):
            self._settle_seat(turn)
        self._tell(Kind.ROUND_OVER, phase=Phase.SETTLED)

    @property
    def _may_have_natural(self) -> bool:
        return self.round.up_card.value in (ACE, TEN)

    def _settle_at_once(self, hand: PlayerHand, result: Result) -> None:
        net = net_of(result, hand.stake, self.rules)
        self._put(Kind.HAND_RESULT, changed(hand, result=result, net=net))

    def _settle_seat(self, turn: int) -> None:
        """A hand that bust is settled again where a dealer's natural gives a stake back."""
        seat = self.round.seats[turn]
        for index, hand in enumerate(seat.hands):
            if (paid := settled(seat, index, self.round.dealer, self.rules)) != hand:
                self._change(turn=turn, active=index)
                self._put(Kind.HAND_RESULT, paid)
        if seat.is_insured and seat.insurance_net is None:
            self._settle_insurance(turn)

    def _settle_insurance(self, turn: int) -> None:
        self._change(turn=turn, active=0)
        net = insurance_net(self.round.seat.insurance_price, self.round.dealer)
        self._tell_of_seat(Kind.INSURANCE_RESULT, insurance_net=net)

    def _give_each_seat(self) -> None:
        for turn in range(len(self.round.seats)):
            if turn != self.round.turn:
                self._change(turn=turn)
            self._give_player()

    def _give_player(self) -> None:
        hand, place = self.round.hand, len(self.round.dealt)
        self._put(Kind.PLAYER_CARD, hand.with_card(self._draw(), place))

    def _give_dealer(self, kind: Kind) -> None:
        self._tell(kind, dealer=Hand((*self.round.dealer.cards, self._draw())))

    def _draw(self) -> Card:
        if not self.shoe.cards:
            kind = Kind.REFILL if self.shoe.discards else Kind.SPARE_DECKS
            self.shoe = self.shoe.refilled(self.rules, self.rng)
            self._tell(kind)
        card, self.shoe = self.shoe.draw()
        self._change(dealt=(*self.round.dealt, card))
        return card

    def _put(self, kind: Kind, *hands: PlayerHand) -> None:
        """Puts these hands in the place of the active one."""
        old, at = self.round.seat.hands, self.round.active
        self._tell_of_seat(kind, hands=(*old[:at], *hands, *old[at + 1 :]))

    def _tell_of_seat(self, kind: Kind, **changes: Any) -> None:
        old, at = self.round.seats, self.round.turn
        self._tell(kind, seats=(*old[:at], changed(old[at], **changes), *old[at + 1 :]))

    def _tell(self, kind: Kind, **changes: Any) -> None:
        if changes:
            self.round = changed(self.round, **changes)
        if self.tells:
            self.moments.append(Moment(kind, self.table))

    def _change(self, **changes: Any) -> None:
        self.round = changed(self.round, **changes)
