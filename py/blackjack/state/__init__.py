"""The whole game, as one immutable value."""

from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from blackjack.coach.progress import Progress
from blackjack.table.count import running_count, true_count
from blackjack.table.duel import Duel, Outcome
from blackjack.table.record import Level, Record
from blackjack.table.round import Table
from blackjack.table.rules import DOLLAR, VEGAS_STRIP, Rules
from blackjack.table.shoe import Shoe
from blackjack.text import LANGUAGES

FIRST_BALANCE = 1000 * DOLLAR
FIRST_BET = 25 * DOLLAR
FIRST_RAMP = tuple(units * FIRST_BET for units in (1, 2, 4, 6, 8))
QUIZ_EVERY = 5  # rounds
CHIPS = tuple(dollars * DOLLAR for dollars in (1, 5, 25, 100, 500))

# Records wait in the save until the history has them. This bounds the save if that never happens.
MOST_UNFILED = 500

SETTING_CHOICES = {
    "speed": ("relaxed", "quick", "instant"),
    "sound": ("on", "off"),
    "language": ("auto", *LANGUAGES),
    "coach": ("mistakes", "always", "never"),
    "level": tuple(level.value for level in Level),
    "count": ("off", "shown", "quiz"),
}


@dataclass(frozen=True)
class Settings:
    speed: str = "quick"
    sound: str = "on"
    language: str = "auto"
    coach: str = "mistakes"
    level: str = Level.BASIC.value
    count: str = "off"


@dataclass(frozen=True)
class Ledger:
    rounds: int = 0
    bought_in: int = FIRST_BALANCE
    day: date = date.min  # of the last round
    day_net: int = 0

    def net_on(self, day: date) -> int:
        return self.day_net if day == self.day else 0

    def after_round(self, net: int, day: date) -> "Ledger":
        return replace(self, rounds=self.rounds + 1, day=day, day_net=self.net_on(day) + net)


@dataclass(frozen=True)
class State:
    table: Table
    bet: int = FIRST_BET  # for the next deal
    ledger: Ledger = Ledger()
    settings: Settings = Settings()
    ramp: tuple[int, ...] = FIRST_RAMP
    count_answer: int | None = None  # to the quiz after the round that is on the felt
    progress: Progress = field(default_factory=Progress)
    duel: Duel | None = None
    tally: tuple[int, ...] = (0,) * len(Outcome)  # of duels, in the order of `Outcome`
    unfiled: tuple[Record, ...] = ()
    revision: int = 0

    @classmethod
    def new(cls, rng: Random, rules: Rules = VEGAS_STRIP, balance: int = FIRST_BALANCE) -> "State":
        table = Table(rules, Shoe.fresh(rules, rng), balance)
        return cls(table, ledger=Ledger(bought_in=balance)).with_playable_bet()

    @property
    def lifetime_net(self) -> int:
        table = self.table
        return (table.bankroll if table.round_in_play else table.balance) - self.ledger.bought_in

    @property
    def unfiled_lines(self) -> dict[int, str]:
        return {record.id: record.to_line() for record in self.unfiled if record.id}

    @property
    def buy_in_amount(self) -> int:
        return max(FIRST_BALANCE, 20 * self.table.rules.min_bet)

    @property
    def count_asked(self) -> tuple[str, int] | None:
        """Which count the quiz asks for now, and what it is."""
        table = self.table
        number, since = divmod(self.ledger.rounds, QUIZ_EVERY)
        has_just_ended = table.round and not table.round_in_play
        if (
            self.settings.count != "quiz"
            or since
            or not has_just_ended
            or table.shoe.cut_card_is_out
        ):
            return None
        if number % 2:
            return "running", running_count(table.unseen)
        return "true", true_count(table.unseen)

    def with_playable_bet(self) -> "State":
        """Keeps the last bet as far as the limits and the balance allow."""
        if self.table.is_broke:
            return self
        return replace(self, bet=self.table.nearest_bet(self.bet, self.table.balance))
