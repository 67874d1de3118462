"""Reads JSON from outside (commands, records, saves), refusing by name what does not fit."""

import json
from collections.abc import Collection
from decimal import Decimal, InvalidOperation
from itertools import accumulate
from typing import Any, Self, TypeVar

from blackjack.refusal import Refusal, quoted

T = TypeVar("T")

# Amounts up to this many cents survive a trip through JSON's floating-point dollars.
MOST = 10**14
_CENT = Decimal("0.01")
_DEEPEST = 200
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def dollars_json(cents: int) -> float:
    return cents / 100 if cents % 100 else cents // 100


def parse_dollars(given: object) -> int:
    """Cents, from a number or from text such as `25`, `$1,000` or `7.50`."""
    text = str(given).strip().removeprefix("$").removesuffix("$").strip()
    first, *groups = text.partition(".")[0].split(",")
    # `2,50` is not two hundred and fifty.
    if groups and first.strip("0") and all(len(group) == 3 for group in groups):
        text = text.replace(",", "")
    try:
        amount = Decimal(text)
        if not amount.is_finite():
            raise InvalidOperation
    except InvalidOperation:
        raise Refusal("not_an_amount", given=quoted(given)) from None
    if amount.copy_abs() > MOST // 100:
        raise Refusal("amount_too_large", given=quoted(given), most=MOST)
    if amount != amount.quantize(_CENT):
        raise Refusal("fraction_of_a_cent", given=quoted(given))
    return int(amount * 100)


def _depth(text: str | bytes) -> int:
    """Pyodide does not survive parsing JSON that is nested thousands deep."""
    content = text if isinstance(text, bytes) else text.encode(errors="replace")
    brackets = content.translate(None, _NOT_BRACKETS)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


class Fields:
    """A JSON object whose fields are checked as they are read."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise Refusal("not_an_object")
        self.data: dict[str, Any] = data

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        try:
            if _depth(text) > _DEEPEST:
                raise ValueError
            return cls(json.loads(text))
        except ValueError:
            raise Refusal("not_json") from None

    def has(self, name: str) -> bool:
        return self.data.get(name) is not None

    def any(self, name: str) -> Any:
        if not self.has(name):
            raise Refusal("field_missing", field=name)
        return self.data[name]

    def wrong(self, name: str) -> Refusal:
        return Refusal("field_wrong", field=quoted(name), given=quoted(self.data.get(name)))

    def _typed(self, name: str, kind: type[T]) -> T:
        value = self.any(name)
        if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
            raise self.wrong(name)
        return value

    def text(self, name: str) -> str:
        return self._typed(name, str)

    def flag(self, name: str) -> bool:
        return self._typed(name, bool)

    def items(self, name: str) -> list[Any]:
        return self._typed(name, list)

    def part(self, name: str) -> "Fields":
        return Fields(self._typed(name, dict))

    def integer(self, name: str, least: int = 0, most: int = MOST) -> int:
        value = self._typed(name, int)
        if not least <= value <= most:
            raise self.wrong(name)
        return value

    def integers(self, name: str, length: int, least: int = 0, most: int = MOST) -> tuple[int, ...]:
        values = self.items(name)
        if len(values) != length or not all(type(n) is int and least <= n <= most for n in values):
            raise self.wrong(name)
        return tuple(values)

    def dollars(self, name: str) -> int:
        return parse_dollars(self.any(name))

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.text(name)
        if value not in choices:
            raise self.wrong(name)
        return value
