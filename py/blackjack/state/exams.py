"""The exam's commands. They leave the player's own table, money and history alone."""

from dataclasses import replace
from random import Random

from blackjack.coach.exam import Exam
from blackjack.coach.results import DrillResult
from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.state import State


def begun(state: State, rng: Random) -> State:
    return replace(state, exam=Exam.begin(state.table.rules, state.method, state.ramp, rng))


def answered(state: State, command: Fields) -> State:
    return replace(state, exam=_under_way(state).after(command))


def recorded(state: State, result: DrillResult) -> State:
    exam = replace(_under_way(state), is_recorded=True)
    return replace(state, exam=exam, results=state.results.after("exam", result))


def _under_way(state: State) -> Exam:
    if state.exam is None or state.exam.is_recorded:
        raise Refusal("exam.none_under_way")
    return state.exam
