"""The table at one moment: the shoe, the round on the felt, and the player's money."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack.table.cards import ACE, RANKS, Card, Counts, count_values, full_counts, without
from blackjack.table.decision import Action, Decision
from blackjack.table.frozen import changed
from blackjack.table.hand import Hand
from blackjack.table.rules import DOLLAR, Rules
from blackjack.table.shoe import Shoe, decks_opened

INSURANCE_SHARE = 0.5  # of the first bet
MOST_SEATS = 7
MOST_SPOTS = 3  # seats that the player may hold

# Each seat's first bet, in dealing order. Another player's is `OTHER`.
Bets = tuple[int | None, ...]
OTHER = None


class Phase(StrEnum):
    DEALING = "dealing"  # the first cards and the peek; a step never ends here
    INSURANCE = "insurance"
    PLAYING = "playing"
    DEALERS_TURN = "dealers_turn"  # nor here
    SETTLED = "settled"


_AFTER_THE_PLAYERS = Phase.DEALERS_TURN, Phase.SETTLED


class Result(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


@dataclass(frozen=True)
class PlayerHand(Hand):
    places: tuple[int, ...] = ()  # each card's place in the deal, which a split does not change
    stake: int = 0
    is_split: bool = False
    is_doubled: bool = False
    is_surrendered: bool = False
    result: Result | None = None
    net: int = 0

    @classmethod
    def worth(cls, values: tuple[int, ...], is_split: bool = False) -> "PlayerHand":
        """A hand of which only the cards' values are known."""
        return cls(tuple(Card(RANKS[value - 1], "") for value in values), is_split=is_split)

    def with_card(self, card: Card, place: int) -> "PlayerHand":
        return changed(self.plus(card), places=(*self.places, place))

    @property
    def is_natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.is_split

    @property
    def is_split_ace(self) -> bool:
        return self.is_split and self.values[0] == ACE

    @property
    def is_left_to_beat(self) -> bool:
        return not (self.is_bust or self.is_surrendered or self.is_natural)


@dataclass(frozen=True)
class Seat:
    bet: int  # the first one; 0 for another player, whose money is not counted
    hands: tuple[PlayerHand, ...]
    is_insured: bool = False
    insurance_stake: int = 0  # stays 0 for even money, which needs no stake
    insurance_net: int | None = None  # once settled

    @classmethod
    def betting(cls, bet: int | None) -> "Seat":
        return cls(bet or 0, (PlayerHand(stake=bet or 0),))

    @property
    def is_other(self) -> bool:
        return self.bet == 0

    @property
    def has_natural(self) -> bool:
        return self.hands[0].is_natural

    @property
    def insurance_price(self) -> int:
        return int(self.bet * INSURANCE_SHARE)

    @property
    def net(self) -> int:
        """What has been won or lost so far."""
        return sum([hand.net for hand in self.hands]) + (self.insurance_net or 0)

    @property
    def change_of_balance(self) -> int:
        """That, less what is still at stake."""
        change = -self.insurance_stake if self.insurance_net is None else self.insurance_net
        for hand in self.hands:
            change += hand.net if hand.result else -hand.stake
        return change


@dataclass(frozen=True)
class Round:
    seats: tuple[Seat, ...]  # in dealing order
    unseen_at_deal: Counts
    dealer: Hand = Hand()  # noqa: RUF009 - a hand is frozen
    dealt: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()  # everyone's
    decisions: tuple[Decision, ...] = ()  # the player's own
    phase: Phase = Phase.DEALING
    turn: int = 0  # which seat
    active: int = 0  # which of that seat's hands

    @property
    def seat(self) -> Seat:
        return self.seats[self.turn]

    @property
    def hand(self) -> PlayerHand:
        return self.seats[self.turn].hands[self.active]

    @property
    def spots(self) -> tuple[Seat, ...]:
        """The player's own seats."""
        return tuple([seat for seat in self.seats if not seat.is_other])

    @property
    def hands(self) -> tuple[PlayerHand, ...]:
        """The player's own."""
        return tuple(hand for spot in self.spots for hand in spot.hands)

    @property
    def bets(self) -> Bets:
        return tuple(OTHER if seat.is_other else seat.bet for seat in self.seats)

    @property
    def bet(self) -> int:
        """The player's first bets together."""
        return sum([seat.bet for seat in self.seats])

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def dealer_shows(self) -> Hand:
        return Hand(self.dealer.cards[: self._dealer_cards_shown])

    @property
    def _dealer_cards_shown(self) -> int:
        return len(self.dealer.cards) if self.phase in _AFTER_THE_PLAYERS else 1

    @property
    def seen(self) -> tuple[int, ...]:
        """The values of the cards that lie face up."""
        values = self.dealer.values[: self._dealer_cards_shown]
        for seat in self.seats:
            for hand in seat.hands:
                values += hand.values
        return values

    @property
    def insurance_net(self) -> int | None:
        """None until some insurance is settled."""
        nets = [spot.insurance_net for spot in self.spots if spot.insurance_net is not None]
        return sum(nets) if nets else None

    @property
    def net(self) -> int:
        return sum([seat.net for seat in self.seats])


@dataclass(frozen=True)
class Table:
    rules: Rules
    shoe: Shoe
    bankroll: int  # the balance before the round that is on the felt
    round: Round | None = None

    @property
    def balance(self) -> int:
        balance = self.bankroll
        for seat in self.round.seats if self.round else ():  # other players stake nothing
            balance += seat.change_of_balance
        return balance

    @property
    def round_in_play(self) -> Round | None:
        return self.round if self.round and self.round.phase is not Phase.SETTLED else None

    @property
    def waits_for_other(self) -> bool:
        round_ = self.round_in_play
        return round_ is not None and round_.seat.is_other

    @property
    def is_broke(self) -> bool:
        return not self.round_in_play and self.balance < self.rules.min_bet

    @property
    def unseen(self) -> Counts:
        """What the next card may be, for all the player knows: hole and burn card count too."""
        round_ = self.round_in_play
        if round_ is None:
            shoe = self.shoe
            if shoe.cut_card_is_out:
                return full_counts(self.rules.decks)
            return count_values(shoe.cards + shoe.burnt)
        # One unseen card is the burn card, so dealing them all takes a shuffle of the discards.
        was_refilled = len(round_.dealt) >= sum(round_.unseen_at_deal)
        full = full_counts(decks_opened(self.rules, len(round_.dealt)))
        return without(full if was_refilled else round_.unseen_at_deal, round_.seen)

    def nearest_bet(self, bet: int, balance: int) -> int:
        """The nearest one that the limits and that balance allow."""
        return self.rules.within_limits(min(bet, balance // DOLLAR * DOLLAR))

    def cut_for(self, seats: int) -> "Table":
        return changed(self, shoe=self.shoe.cut_for(seats))

    def cleared(self) -> "Table":
        """The felt after a finished round's cards have gone to the discards."""
        shoe = self.shoe.discard(self.round.dealt) if self.round else self.shoe
        if self.round and decks_opened(self.rules, len(self.round.dealt)) > self.rules.decks:
            shoe = shoe.without_spares(self.rules)
        return replace(self, shoe=shoe, bankroll=self.balance, round=None)
