"""Commands that keep what the player has learnt. None touches the table."""

from dataclasses import replace

from blackjack.coach.exam import Exam
from blackjack.coach.progress import LONGEST_TOPIC
from blackjack.coach.results import DrillResult
from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.state import State
from blackjack.state.commands.change import Change, Context


def note_drill(state: State, command: Fields, _: Context) -> Change:
    topic = command.text("topic")
    if len(topic) > LONGEST_TOPIC:
        raise command.wrong("topic")
    progress = state.progress.after(topic, command.integer("cost"), command.integer("slips"))
    return Change(replace(state, progress=progress))


def note_result(state: State, command: Fields, context: Context) -> Change:
    result = DrillResult.read(command, context.now.date().isoformat())
    return Change(replace(state, results=state.results.after(command.text("kind"), result)))


def note_lesson(state: State, command: Fields, _: Context) -> Change:
    return Change(replace(state, course=state.course.moved(command)))


def note_daily(state: State, command: Fields, context: Context) -> Change:
    return Change(replace(state, daily=state.daily.after(command, context.now)))


def begin_exam(state: State, _: Fields, context: Context) -> Change:
    exam = Exam.begin(state.table.rules, state.method, state.ramp, context.rng)
    return Change(replace(state, exam=exam))


def answer_exam(state: State, command: Fields, _: Context) -> Change:
    return Change(replace(state, exam=_exam_under_way(state).after(command)))


def note_exam_result(state: State, command: Fields, context: Context) -> Change:
    result = DrillResult.read(command, context.now.date().isoformat())
    exam = replace(_exam_under_way(state), is_recorded=True)
    return Change(replace(state, exam=exam, results=state.results.after("exam", result)))


def _exam_under_way(state: State) -> Exam:
    if state.exam is None or state.exam.is_recorded:
        raise Refusal("exam.none_under_way")
    return state.exam
