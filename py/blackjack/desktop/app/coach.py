"""What the coach says at the table. The analysis judges; this follows the setting for when."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.desktop.analysis.analyst import POLL_MS, Analyst, Priority, Request
from blackjack.desktop.widgets.timer import Timer
from blackjack.text import Words
from blackjack.view.jobs.coach import Bar, Consultation, Odds, consult, prepare
from blackjack.view.shapes import Remark, View

_NOTHING_TOLD: Consultation = {"advice": None, "verdict": None, "praise": None}


class Coaching(NamedTuple):
    advice: Odds | None = None  # on the pending decision, if it is to be shown
    odds: Odds | None = None  # for the side panel: that advice, or else the move under review
    remark: Remark | None = None  # for the line above the buttons
    dealer: Sequence[Bar] = ()
    status: str = ""  # why advice that is wanted is not there
    is_hinted: bool = False


class Coach:
    """Calls `on_answer` when it has something new to say."""

    def __init__(self, widget: tk.Misc, analyst: Analyst, on_answer: Callable[[], object]) -> None:
        self._analyst = analyst
        self._on_answer = on_answer
        self._table: object = None
        self._question: object = None
        self._preparing: Request | None = None
        self._consulting: Request | None = None
        self._is_hinted = False
        self._timer = Timer(widget)

    @property
    def is_thinking(self) -> bool:
        return self._timer.is_running

    def follow(self, view: View) -> None:
        """Asks about the engine's newest view, and drops what was asked about any other."""
        if view["settings"]["coach"]["value"] == "never":
            return self.stop()
        analyst, seen, words = self._analyst, view["seen"], Words(view["language"])
        table = {"rules": view["rules"]["words"], "level": seen["level"]}
        if table != self._table:
            analyst.drop(self._preparing)
            self._table = table
            self._preparing = analyst.begin(Priority.AHEAD, prepare, words, **table)
        if _question(view) != self._question:
            self._forget()
            self._question = _question(view)
            if seen["pending"] or seen["made"]:
                self._consulting = analyst.begin(Priority.ADVICE, consult, words, **seen)
                self._timer.start(POLL_MS, self._listen)
        return None

    def hint(self) -> None:
        self._is_hinted = True

    def stop(self) -> None:
        self._forget()
        self._analyst.drop(self._preparing)
        self._table = None

    def coaching(self, view: View) -> Coaching:
        if _question(view) != self._question:
            return Coaching()
        job, seen = self._consulting, view["seen"]
        told: Consultation = (job and job.result) or _NOTHING_TOLD
        is_always = view["settings"]["coach"]["value"] == "always"
        wants_advice = is_always or self._is_hinted
        advice = told["advice"] if wants_advice else None
        is_mistake = told["verdict"] and told["verdict"]["remark"]["is_mistake"]
        verdict = told["verdict"] if is_mistake or is_always else None
        praise = told["praise"]["title"] if told["praise"] else ""
        next_bet: Remark = {"title": praise, "text": view["bet_advice"], "is_mistake": False}
        remarks = (
            advice["remark"] if advice and self._is_hinted else None,
            verdict["remark"] if verdict and is_mistake else None,
            advice["remark"] if advice else None,
            None if seen["made"] and seen["pending"] else view["bet_remark"],
            next_bet if is_always and view["bet_advice"] else None,
            verdict["remark"] if verdict else None,
            told["praise"] if is_always else None,
        )
        is_awaited = job and not job.is_done and wants_advice and seen["pending"]
        status = Words(view["language"])("page.thinking") if is_awaited else ""
        ends = advice or verdict or told["advice"]
        return Coaching(
            advice,
            advice or verdict,
            next(filter(None, remarks), None),
            ends["dealer"] if ends else (),
            (job and job.problem) or status,
            self._is_hinted,
        )

    def _listen(self) -> None:
        self._analyst.collect()
        if self._consulting and self._consulting.is_done:
            self._on_answer()
        else:
            self._timer.start(POLL_MS, self._listen)

    def _forget(self) -> None:
        self._timer.stop()
        self._analyst.drop(self._consulting)
        self._question, self._consulting, self._is_hinted = None, None, False


def _question(view: View) -> object:
    return view["language"], view["seen"]
