"""A counter's bet at each count, and the ways in which players write that down."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from blackjack.reading.fields import Fields
from blackjack.reading.money import CURRENCY, read_money
from blackjack.refusal import Refusal, quoted
from blackjack.table.cards import DECK
from blackjack.table.legal import why_not_bet
from blackjack.table.round import Table
from blackjack.table.rules import DOLLAR, HIGHEST_LIMIT, Rules
from blackjack.table.shoe import Shoe

FARTHEST_COUNT = len(DECK)  # when every unseen card has the same tag
LONGEST_RAMP = 2000  # characters

_ANY_TABLE = Rules(max_bet=HIGHEST_LIMIT)
_TOP_OF_SPREAD = 5  # the count at which a spread reaches its greatest bet
_AMOUNT = r"[1-9]\d*(?:[.,]\d{3})*(?:[.,]\d{1,2})?k?"
_SPREAD = re.compile(rf"(?:from |de )?({_AMOUNT})(?::| ?(?:-|to|x) ?| a )({_AMOUNT})")
_COUNT = re.compile(r"(?P<side>[<>]?)(?P<equal>=?)(?P<count>[-+]?\d{1,3})(?:\+|-\+?\d{1,3})?")
_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+(?![\d:])"
# Each pattern, in order, and the plainer text that stands for it.
_SPELLINGS = {
    r"->|=>|→": ":",
    r"[−–—]": "-",
    "≤": "<=",
    "≥": ">=",
    rf"{CURRENCY}|spread|units|unidades|[\"{{}}\[\]()]": " ",
    r" +": " ",
    r"(?:tc|true count) ?": "",
    r"(?<![<>])=": ":",
    r" ?: ?": ":",
    r"([<>]=?) ": r"\1",
}


@dataclass(frozen=True)
class Ramp:
    """Each bet holds from its count up. The first holds below its count too."""

    steps: tuple[tuple[int, int], ...]  # a count and its bet in cents, lowest count first

    @classmethod
    def of(cls, bets: Mapping[int, int]) -> "Ramp":
        if len(bets) == 1:
            return cls.flat(*bets.values())
        return cls(tuple(sorted(bets.items())))

    @classmethod
    def flat(cls, bet: int) -> "Ramp":
        return cls(((1, bet),))

    @classmethod
    def spread(cls, least: int, most: int) -> "Ramp":
        """The player's edge starts near +1 and grows evenly with the count, so the bet does too."""
        rises = _TOP_OF_SPREAD - 1
        dollars = (most // DOLLAR * rise // rises for rise in range(rises + 1))
        return cls(tuple(enumerate((max(least, bet * DOLLAR) for bet in dollars), start=1)))

    @classmethod
    def from_json(cls, fields: Fields, rules: Rules = _ANY_TABLE) -> "Ramp":
        steps = [(_read_count(count), bet) for count, bet in fields.data.items()]
        return _ramp_of(steps, rules)

    def to_json(self) -> dict[str, int]:
        """Dollars by count."""
        return {str(count): bet // DOLLAR for count, bet in self.steps}

    @property
    def least(self) -> int:
        return min(bet for _, bet in self.steps)

    @property
    def most(self) -> int:
        return max(bet for _, bet in self.steps)

    @property
    def is_flat(self) -> bool:
        return self.least == self.most

    def bet_at(self, count: int) -> int:
        return next((bet for at, bet in reversed(self.steps) if at <= count), self.steps[0][1])

    def with_bet(self, count: int, bet: int) -> "Ramp":
        return Ramp.of(dict(self.steps) | {count: bet})

    def without(self, count: int) -> "Ramp":
        bets = dict(self.steps)
        if bets.pop(count, None) is None:
            raise Refusal("count.no_such_step", at=count)
        if not bets:
            raise Refusal("count.last_step")
        return Ramp.of(bets)

    def __str__(self) -> str:
        if len(self.steps) == 1:
            return str(self.least // DOLLAR)
        return " ".join(f"{count}:{bet}" for count, bet in self.to_json().items())


def read_bet(typed: object, rules: Rules = _ANY_TABLE) -> int:
    """Cents, if the table takes such a bet."""
    bet = read_money(typed)
    if refusal := why_not_bet(Table(rules, Shoe(()), bet), bet):
        raise refusal
    return bet


def read_step_count(typed: object) -> int:
    """One count by itself, such as `+2` or `−1`."""
    text = re.sub(r"[−–—]", "-", "".join(str(typed).split()))
    count = _read_count(text)
    if abs(count) > FARTHEST_COUNT:
        raise Refusal("not_a_ramp_count", given=count, most=FARTHEST_COUNT)
    return count


def read_ramp(typed: str, rules: Rules = _ANY_TABLE) -> Ramp:
    """Steps such as `1:10 2:25 4:100`, bets alone from +1 up, or a spread such as `10-120`."""
    text = " ".join(typed.lower().split())
    if len(text) > LONGEST_RAMP:
        raise Refusal("text_too_long", given=quoted(text), most=LONGEST_RAMP)
    names_counts = bool(re.search(r"tc|true count|[={]", text))
    names_money = bool(re.search(CURRENCY, text))
    for pattern, plain in _SPELLINGS.items():
        text = re.sub(pattern, plain, text)
    text = text.strip()
    if not names_counts and (spread := _SPREAD.fullmatch(text)):
        least, most = map(read_money, spread.groups())
        if least == DOLLAR and not names_money:  # `1-12` counts in the table's least bet
            least, most = rules.min_bet, most * rules.min_bet // DOLLAR
        if least > most:
            raise Refusal("ramp_unclear", given=quoted(typed))
        return Ramp.spread(read_bet(least / DOLLAR, rules), read_bet(most / DOLLAR, rules))
    if ":" not in text:
        return _read_bets(re.sub(r"(?<=[\dk])(?:-| - )", " ", text), typed, rules)
    words = _split(_ungroup(rf"(?<![^\s;/|:]){_THOUSANDS}", text))
    # One step is a flat bet, which a person would not write that way.
    if len(words) == 1 and "{" not in typed:
        raise Refusal("ramp_unclear", given=quoted(typed))
    steps: list[tuple[int, str]] = []
    for word in words:
        count, colon, bet = word.rpartition(":")
        following = steps[-1][0] + 1 if steps else 1
        steps.append((_read_count(count, is_first=not steps) if colon else following, bet))
    return _ramp_of(steps, rules)


def _read_bets(text: str, typed: str, rules: Rules) -> Ramp:
    """A comma may part two bets or group thousands. The reading that makes sense is taken."""
    grouped = _split(_ungroup(rf"(?<![\d,.]){_THOUSANDS}", text))
    parted = _split(_ungroup(r",0\d\d\b", text))  # no bet starts with a zero
    readings = [grouped]
    if parted != grouped:
        readings = [bets for bets in (grouped, parted) if _rises(bets)]
    elif not _rises(grouped) and not _rises(grouped[::-1]):
        readings = []  # `1 10 2 25` is probably counts and bets, without their colons
    if len(readings) == 1:
        return _ramp_of(enumerate(readings[0], start=1), rules)
    allowed = []
    for bets in readings:
        with suppress(Refusal):
            allowed.append(_ramp_of(enumerate(bets, start=1), rules))
    if len(allowed) != 1:
        raise Refusal("ramp_unclear", given=quoted(typed))
    return allowed[0]


def _rises(bets: list[str]) -> bool:
    return bets == sorted(bets, key=read_money)


def _ungroup(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda amount: amount[0].replace(",", ""), text)


def _split(text: str) -> list[str]:
    return re.findall(r"[^\s,;/|]+", text)


def _read_count(typed: str, is_first: bool = False) -> int:
    """Where a step starts: `2`, `+2`, `2+`, `2-3`, `>=2`, `>1`, or in the first step `<=2`."""
    found = _COUNT.fullmatch(typed)
    if not found or (found["side"] == "<" and not is_first):
        raise Refusal("not_a_ramp_count", given=quoted(typed), most=FARTHEST_COUNT)
    beyond = 0 if found["equal"] else {"<": -1, "": 0, ">": 1}[found["side"]]
    return int(found["count"]) + beyond


def _ramp_of(steps: Iterable[tuple[int, object]], rules: Rules) -> Ramp:
    bets: dict[int, int] = {}
    for count, bet in steps:
        if abs(count) > FARTHEST_COUNT:
            raise Refusal("not_a_ramp_count", given=count, most=FARTHEST_COUNT)
        if count in bets:
            raise Refusal("ramp_count_twice", true_count=count)
        bets[count] = read_bet(bet, rules)
    if not bets:
        raise Refusal("ramp_empty")
    return Ramp.of(bets)
