"""Charts and indices by rule set: shipped, remembered, or worked out a slice at a time."""

import json
from collections.abc import Callable, Generator, Mapping
from typing import Any, TypeVar

from blackjack.odds.chart import Chart
from blackjack.odds.counting import Counting, counting_work
from blackjack.odds.shipped import shipped_chart, shipped_json
from blackjack.odds.strategy import ChartProgress, chart_work
from blackjack.odds.thumb_prices import Step, ThumbPrices, prices_work, shipped_prices
from blackjack.odds.work import Work
from blackjack.reading.fields import compact_json
from blackjack.table.rules import Rules

T = TypeVar("T", Chart, Counting, ThumbPrices)


class ChartCache:
    """`remember(key, text)` is told each new result, to hand back next time in `remembered`."""

    def __init__(
        self,
        remembered: Mapping[str, str] | None = None,
        remember: Callable[[str, str], object] = lambda key, text: None,
    ) -> None:
        self._remembered = remembered or {}
        self._remember = remember
        self._known: dict[tuple[type, Rules], Any] = {}
        # Kept, so that work which one asker leaves is not begun again by the next.
        self._under_way: dict[tuple[type, Rules], Work[Any]] = {}

    def chart(self, rules: Rules) -> Generator[ChartProgress, None, Chart]:
        return self._get(Chart, rules, shipped_chart, chart_work)

    def counting(self, rules: Rules) -> Work[Counting]:
        def work(rules: Rules) -> Work[Counting]:
            return (yield from counting_work((yield from self.chart(rules))))

        return self._get(Counting, rules, shipped_counting, work)

    def thumb_steps(self, rules: Rules) -> Work[tuple[Step, ...]]:
        """The rules of thumb, priced and in order."""
        chart = yield from self.chart(rules)
        prices = yield from self._get(
            ThumbPrices, rules, shipped_prices, lambda _: prices_work(chart)
        )
        return prices.steps(chart)

    def _get(
        self,
        kind: type[T],
        rules: Rules,
        shipped: Callable[[Rules], T | None],
        begin: Callable[[Rules], Work[T]],
    ) -> Work[T]:
        rules = rules.for_odds()
        key = kind, rules
        if key not in self._known and (found := shipped(rules) or self._recall(kind, rules)):
            self._known[key] = found
        while key not in self._known:
            if key not in self._under_way:
                self._under_way[key] = begin(rules)
            try:
                progress = next(self._under_way[key])
            except StopIteration as end:
                del self._under_way[key]
                self._known[key] = end.value
                self._remember(_name(kind, rules), compact_json(end.value.to_json()))
            else:
                yield progress
        result: T = self._known[key]
        return result

    def _recall(self, kind: type[T], rules: Rules) -> T | None:
        text = self._remembered.get(_name(kind, rules))
        return kind.from_json(json.loads(text)) if text else None


def shipped_counting(rules: Rules) -> Counting | None:
    """A preset's, under either soft-17 rule."""
    saved = shipped_json().get(rules.for_odds())
    return Counting.from_json(saved) if saved else None


def _name(kind: type, rules: Rules) -> str:
    return f"{kind.__name__} {rules}"
