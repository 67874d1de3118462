"""What to simulate, read as people type it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.reading.fields import parse_dollars
from blackjack.refusal import Refusal, quoted
from blackjack.table.cards import DECK
from blackjack.table.legal import why_not_bet
from blackjack.table.round import Table
from blackjack.table.rules import DOLLAR, Rules, whole_number
from blackjack.table.shoe import Shoe

FARTHEST_COUNT = len(DECK)  # when every unseen card has the same tag
LONGEST_EVENING = 100_000
USUAL_BET, USUAL_EVENING = 10 * DOLLAR, 300
_ALWAYS_SHOWN = (-4, 6)
_POINTS = 20  # on the way through an evening


@dataclass(frozen=True)
class Plan:
    rules: Rules
    ramp: Mapping[int, int]  # each bet holds from its true count up, and the first below it too
    rounds: int
    seed: int
    bankroll: int = 0
    evening: int = USUAL_EVENING  # in rounds
    players: int = 0

    def __post_init__(self) -> None:
        if self.players and self.bankroll < self.least_bet:
            raise Refusal("simulator.small_bankroll", bankroll=self.bankroll, bet=self.least_bet)

    @property
    def least_bet(self) -> int:
        return min(self.ramp.values())

    @property
    def most_bet(self) -> int:
        return max(self.ramp.values())

    def bet_at(self, count: int) -> int:
        return self.ramp[max((at for at in self.ramp if at <= count), default=min(self.ramp))]

    @property
    def counts(self) -> range:
        """The true counts that are told apart. The first and last stand for all beyond them."""
        told = (*_ALWAYS_SHOWN, *self.ramp)
        return range(min(told), max(told) + 1)

    @property
    def stops(self) -> list[int]:
        """The rounds after which each player's balance is noted."""
        return sorted({self.evening * point // _POINTS for point in range(_POINTS + 1)})


def read_number(typed: str, most: int) -> int:
    """From 1 up: `5000`, `5,000`, `5_000`, `5k`, `5e3`, `2M`."""
    powers = {"k": "e3", "m": "e6"}
    text = typed.strip().lower().replace("_", "")
    text = text[:-1].strip() + powers[text[-1]] if text[-1:] in powers else text
    try:
        is_short = re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,3})?e[0-9]{1,2}", text)
        number = round(float(text), 3) if is_short else whole_number(text)
    except Refusal:
        number = 0
    if number % 1 or not 1 <= number <= most:
        raise Refusal("simulator.bad_number", given=quoted(typed), most=most)
    return int(number)


def read_money(typed: str) -> int:
    if thousands := re.fullmatch(r"\$?([0-9]{1,9}(\.[0-9]{1,3})?) ?k", typed.strip().lower()):
        return parse_dollars(f"{thousands[1]}e3")
    try:
        # `1.000` is a thousand, as Spanish writes it, but `0.500` is not five hundred.
        return (
            parse_dollars(typed) if re.search(r"%|^\W*0", typed) else whole_number(typed) * DOLLAR
        )
    except Refusal:
        return parse_dollars(typed)


def read_bet(typed: str, rules: Rules) -> int:
    bet = read_money(typed)
    if refusal := why_not_bet(Table(rules, Shoe(()), bet), bet):
        raise refusal
    return bet


def read_ramp(typed: str, rules: Rules) -> dict[int, int]:
    """`1:10 2:20 4:50`, or bets alone for the true counts from 1 up."""
    ramp: dict[int, int] = {}
    count = 0
    text = re.sub(r"\s*[:=]\s*", ":", typed.replace("−", "-"))
    # A comma groups thousands where a bet names its count, or something else parts the steps.
    start = r"(?<![^\s;:])" if re.search(r"[\s;]", text.strip()) else "(?<=:)"
    grouped = start + r"\$?[0-9]{1,3}(,[0-9]{3})+\b(?!:)"
    text = re.sub(grouped, lambda bet: bet[0].replace(",", ""), text)
    for step in re.findall(r"[^\s,;]+", text) or [""]:
        found = re.fullmatch(r"(?:([-+]?[0-9]{1,3}):)?([^:]+)", step)
        count = int(found[1]) if found and found[1] else count + 1
        if not found or abs(count) > FARTHEST_COUNT:
            raise Refusal("simulator.bad_step", given=quoted(step), most=FARTHEST_COUNT)
        if count in ramp:
            raise Refusal("simulator.step_twice", true_count=count)
        ramp[count] = read_bet(found[2], rules)
    return ramp
