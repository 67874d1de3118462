"""The table at one moment: the shoe, the round on the felt, and the player's money."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack.table.cards import ACE, RANKS, Card, Counts, count_values, full_counts, without
from blackjack.table.decision import Action, Decision
from blackjack.table.hand import Hand
from blackjack.table.rules import DOLLAR, Rules
from blackjack.table.shoe import Shoe

INSURANCE_SHARE = 0.5  # of the first bet


class Phase(StrEnum):
    DEALING = "dealing"  # only between decisions; a step never ends here
    INSURANCE = "insurance"
    PLAYING = "playing"
    SETTLED = "settled"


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
    result: Result | None = None
    net: int = 0

    @classmethod
    def worth(cls, values: tuple[int, ...], is_split: bool = False) -> "PlayerHand":
        """A hand of which only the cards' values are known."""
        return cls(tuple(Card(RANKS[value - 1], "") for value in values), is_split=is_split)

    @property
    def is_natural(self) -> bool:
        return super().is_natural and not self.is_split

    @property
    def is_split_ace(self) -> bool:
        return self.is_split and self.values[0] == ACE


@dataclass(frozen=True)
class Round:
    bet: int
    unseen_at_deal: Counts
    hands: tuple[PlayerHand, ...]
    dealer: Hand = Hand()  # noqa: RUF009 - a hand is frozen
    dealt: tuple[Card, ...] = ()
    decisions: tuple[Decision, ...] = ()
    phase: Phase = Phase.DEALING
    active: int = 0
    hole_is_shown: bool = False
    insurance_stake: int = 0  # stays 0 for even money, which needs no stake
    insurance_net: int | None = None  # once settled

    @property
    def hand(self) -> PlayerHand:
        return self.hands[self.active]

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(decision.chosen for decision in self.decisions if decision.chosen)

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[0]

    @property
    def dealer_shows(self) -> Hand:
        return self.dealer if self.hole_is_shown else Hand(self.dealer.cards[:1])

    @property
    def seen(self) -> tuple[Card, ...]:
        return (*self.dealer_shows.cards, *(card for hand in self.hands for card in hand.cards))

    @property
    def insurance_price(self) -> int:
        return int(self.bet * INSURANCE_SHARE)

    @property
    def net(self) -> int:
        """What has been won or lost so far."""
        return sum(hand.net for hand in self.hands) + (self.insurance_net or 0)

    @property
    def at_stake(self) -> int:
        insurance = self.insurance_stake if self.insurance_net is None else 0
        return insurance + sum(hand.stake for hand in self.hands if hand.result is None)


@dataclass(frozen=True)
class Table:
    rules: Rules
    shoe: Shoe
    bankroll: int  # the balance before the round that is on the felt
    round: Round | None = None

    @property
    def balance(self) -> int:
        return self.bankroll + (self.round.net - self.round.at_stake if self.round else 0)

    @property
    def round_in_play(self) -> Round | None:
        return self.round if self.round and self.round.phase is not Phase.SETTLED else None

    @property
    def is_broke(self) -> bool:
        return not self.round_in_play and self.balance < self.rules.min_bet

    @property
    def unseen(self) -> Counts:
        """What the next card may be, for all the player knows: hole and burn card count too."""
        full = full_counts(self.rules.decks)
        round_ = self.round_in_play
        if round_ is None:
            shoe = self.shoe
            return full if shoe.cut_card_is_out else count_values(shoe.cards + shoe.burnt)
        # One unseen card is the burn card, so dealing them all takes a shuffle of the discards.
        was_refilled = len(round_.dealt) >= sum(round_.unseen_at_deal)
        return without(
            full if was_refilled else round_.unseen_at_deal, (card.value for card in round_.seen)
        )

    def nearest_bet(self, bet: int, balance: int) -> int:
        """The nearest one that the limits and that balance allow."""
        return self.rules.within_limits(min(bet, balance // DOLLAR * DOLLAR))

    def cleared(self) -> "Table":
        """The felt after a finished round's cards have gone to the discards."""
        shoe = self.shoe.discard(self.round.dealt) if self.round else self.shoe
        return replace(self, shoe=shoe, bankroll=self.balance, round=None)
