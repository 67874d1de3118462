"""Analysis for the faces: what the coach, the chart, the review and the drills have to show.

A job is a generator function `job(charts, words, **details)` in one of these modules. It yields
between slices of work, a dict where it has something to show so far, and returns a dict.
"""

import json
from importlib import import_module
from time import monotonic
from typing import Any

from blackjack.odds.cache import ChartCache as ChartCache
from blackjack.odds.work import Work
from blackjack.reading.fields import compact_json
from blackjack.refusal import Refusal
from blackjack.text import Words

Shown = dict[str, Any]

_SLICE_SECONDS = 0.015


class Job:
    """A job such as `coach.consult`, for a worker that passes JSON text."""

    def __init__(self, charts: ChartCache, name: str, details: str) -> None:
        module, function = name.split(".")
        given = json.loads(details)
        self._words = Words(given.pop("language"))
        job = getattr(import_module(f"blackjack.view.jobs.{module}"), function)
        self._work: Work[Shown] = job(charts, self._words, **given)
        self.is_done = False

    def step(self) -> str:
        """Works for a moment. Gives the result or a part of it, or nothing."""
        end = monotonic() + _SLICE_SECONDS
        try:
            while not isinstance(shown := next(self._work), dict):
                if monotonic() > end:
                    return ""
        except StopIteration as finished:
            self.is_done, shown = True, finished.value
        except Refusal as refusal:
            self.is_done, shown = True, {"refusal": refusal.sentence(self._words)}
        return compact_json(shown)
