"""Commands that keep what the player has learnt. None touches the table."""

from dataclasses import replace

from blackjack.coach.progress import LONGEST_TOPIC
from blackjack.coach.results import DrillResult
from blackjack.reading.fields import Fields
from blackjack.state import State, exams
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
    return Change(exams.begun(state, context.rng))


def answer_exam(state: State, command: Fields, _: Context) -> Change:
    return Change(exams.answered(state, command))


def note_exam_result(state: State, command: Fields, context: Context) -> Change:
    return Change(exams.recorded(state, DrillResult.read(command, context.now.date().isoformat())))
