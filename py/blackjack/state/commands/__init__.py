"""What each command does to the state. Every one is pure, and refuses by raising."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import NamedTuple

from blackjack.coach.progress import LONGEST_TOPIC
from blackjack.coach.results import Result
from blackjack.odds.chart import Chart
from blackjack.odds.shipped import nearest_shipped_chart, shipped_chart
from blackjack.reading.fields import Fields
from blackjack.reading.money import read_money
from blackjack.refusal import Refusal, quoted
from blackjack.state import HIGHEST_FIRST_BALANCE, MOST_UNFILED, RoundNotes, State, exams
from blackjack.state.bets import (
    doubled,
    halved,
    why_not_half,
    why_not_twice,
    why_not_undo,
    why_too_much,
)
from blackjack.state.chips import CHIPS
from blackjack.state.commands import betting, choosing, counting, learning, playing
from blackjack.state.commands.change import Change, Context
from blackjack.state.seating import Seating
from blackjack.state.settings import SETTING_CHOICES
from blackjack.state.tables import PRESET_CURRENCIES, OwnTable, read_name, with_table, without_table
from blackjack.table.count import QuizAnswer
from blackjack.table.dealer import Kind, Moment
from blackjack.table.decision import Action
from blackjack.table.duel import Duel, DuelMove, Outcome, play_duel
from blackjack.table.legal import decision_at, why_not_bet
from blackjack.table.play import Step, act, deal, let_others_play
from blackjack.table.ramp import Ramp, read_bet, read_step_count
from blackjack.table.record import Level, Record
from blackjack.table.round import MOST_SEATS, Table
from blackjack.table.rules import Rules, parse_rules, with_rule
from blackjack.table.shoe import Shoe
from blackjack.table.typed_system import read_indices, read_method, read_system
from blackjack.text import CURRENCIES


def carry_out(state: State, command: Fields, context: Context) -> Change:
    name = command.text("type")
    if name not in _COMMANDS:
        raise Refusal("unknown_command", given=quoted(name))
    if command.integer("revision") != state.revision:
        raise Refusal("stale_command")
    change = _COMMANDS[name](state, command, context)
    return change._replace(state=replace(change.state, revision=state.revision + 1))


_COMMANDS: dict[str, Callable[[State, Fields, Context], Change]] = {
    "chip": betting.add_chip,
    "clear": betting.clear,
    "bet": betting.set_bet,
    "twice_bet": betting.twice_bet,
    "half_bet": betting.half_bet,
    "undo_bet": betting.undo_bet,
    "spot": betting.choose_spot,
    "sit": choosing.sit,
    "deal": playing.deal_round,
    "hint": playing.hint,
    "buy_in": betting.buy_in,
    "rules": choosing.change_rules,
    "keep_table": choosing.keep_table,
    "forget_table": choosing.forget_table,
    "set": choosing.change_setting,
    "ramp": counting.set_ramp_step,
    "ramp_remove": counting.remove_ramp_step,
    "ramp_bet": counting.bet_by_ramp,
    "practise": counting.practise,
    "count": counting.answer_quiz,
    "lesson": learning.note_lesson,
    "daily": learning.note_daily,
    "exam_begin": learning.begin_exam,
    "exam_answer": learning.answer_exam,
    "exam_result": learning.note_exam_result,
    "drill": learning.note_drill,
    "result": learning.note_result,
    **dict.fromkeys(Action, playing.make_move),
    **dict.fromkeys(DuelMove, playing.duel_move),
}
