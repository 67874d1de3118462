"""What each command does to the state. Every function here is pure, and refuses by raising."""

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


class Context(NamedTuple):
    rng: Random
    now: datetime
    chart: Chart | None = None  # one that a face has handed in

    def chart_for(self, rules: Rules) -> Chart | None:
        return self.chart if self.chart and self.chart.rules == rules.for_odds() else None


class Change(NamedTuple):
    state: State
    moments: tuple[Moment, ...] = ()
    duels: tuple[Duel, ...] = ()


def carry_out(state: State, command: Fields, context: Context) -> Change:
    name = command.text("type")
    if name not in _COMMANDS:
        raise Refusal("unknown_command", given=quoted(name))
    if command.integer("revision") != state.revision:
        raise Refusal("stale_command")
    change = _COMMANDS[name](state, command, context)
    return change._replace(state=replace(change.state, revision=state.revision + 1))


def why_not_chip(state: State, chip: int) -> Refusal | None:
    return why_too_much(state.table, state.bet + chip, state.seating.total - state.bet)


def why_not_amount(state: State, bet: int) -> Refusal | None:
    return why_not_bet(state.table, bet, state.seating.total - state.bet)


def why_not_clear(state: State) -> Refusal | None:
    return why_not_between_rounds(state) or (None if state.bet else Refusal("no_bet_to_clear"))


def why_not_buy_in(state: State) -> Refusal | None:
    return why_not_between_rounds(state) or (None if state.table.is_broke else Refusal("not_broke"))


def why_not_hint(state: State) -> Refusal | None:
    if not state.table.round_in_play:
        return Refusal("no_hand_in_play")
    return Refusal("table.hint_given") if state.notes.is_hinted else None


def why_not_ramp_bet(state: State) -> Refusal | None:
    """The ramp's bet would give away a count that is not shown."""
    if not state.shown_system:
        return Refusal("count.not_shown")
    return why_not_between_rounds(state) or why_not_bet(state.table, state.ramp_bet)


def why_not_between_rounds(state: State) -> Refusal | None:
    return Refusal("round_in_play") if state.table.round_in_play else None


def _require(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal


def _chip(state: State, command: Fields, _: Context) -> Change:
    chip = command.dollars("amount")
    if chip not in CHIPS:
        raise Refusal("unknown_chip", amount=chip)
    _require(why_not_chip(state, chip))
    return _place(state, state.bet + chip)


def _clear(state: State, *_: object) -> Change:
    _require(why_not_clear(state))
    return _place(state, 0)


def _bet(state: State, command: Fields, _: Context) -> Change:
    bet = command.dollars("amount")
    _require(why_not_amount(state, bet))
    return _place(state, bet)


def _twice_bet(state: State, *_: object) -> Change:
    _require(why_not_twice(state.seating, state.table))
    return _rebet(state, doubled(state.seating))


def _half_bet(state: State, *_: object) -> Change:
    _require(why_not_half(state.seating, state.table))
    return _rebet(state, halved(state.seating, state.table.rules))


def _undo_bet(state: State, *_: object) -> Change:
    memory = state.bet_memory
    _require(why_not_between_rounds(state) or why_not_undo(memory))
    return _seated(replace(state, bet_memory=memory.after_undo()), memory.earlier[-1])


def _spot(state: State, command: Fields, _: Context) -> Change:
    _require(why_not_between_rounds(state))
    seat = command.integer("seat") - 1
    if seat not in state.seating.spots:
        raise Refusal("seats.not_your_seat", seat=seat + 1)
    return _seated(state, replace(state.seating, chosen=seat))


def _sit(state: State, command: Fields, _: Context) -> Change:
    _require(why_not_between_rounds(state))
    numbers = command.integers("spots", len(command.items("spots")))
    seating = state.seating.moved_to(command.integer("seats"), [number - 1 for number in numbers])
    return Change(_seated(_without_undo(state), seating).state.with_playable_bet())


def _place(state: State, bet: int) -> Change:
    return _rebet(state, state.seating.with_bet(bet))


def _rebet(state: State, seating: Seating) -> Change:
    """A change of bets, which can be undone."""
    if seating != state.seating:
        state = replace(state, bet_memory=state.bet_memory.before_change(state.seating))
    return _seated(state, seating)


def _without_undo(state: State) -> State:
    """For other seats or limits, which the earlier bets may not fit."""
    return replace(state, bet_memory=state.bet_memory.without_undo())


def _seated(state: State, seating: Seating) -> Change:
    """Any change of seats or bets takes the last round's cards off the felt."""
    table = state.table.cleared().cut_for(len(seating.bets))
    return Change(replace(state, table=table, seating=seating))


def _deal(state: State, command: Fields, context: Context) -> Change:
    seating = state.seating
    if command.has("amounts"):
        seating = seating.with_bets([read_money(each) for each in command.items("amounts")])
    elif command.has("amount"):
        seating = seating.with_bets([command.dollars("amount")] * len(seating.spots))
    step = deal(state.table, seating.dealt_to, context.rng)
    state = replace(state, seating=seating, bet_memory=state.bet_memory.after_deal(seating))
    notes = RoundNotes(state.ramp_bet if state.is_held_to_ramp else None, method=state.method)
    return _after(replace(state, notes=notes), step, context)


def _hint(state: State, *_: object) -> Change:
    _require(why_not_hint(state))
    return Change(state.noting(is_hinted=True))


def _act(state: State, command: Fields, context: Context) -> Change:
    move = Action(command.text("type"))
    step = act(state.table, move, context.rng)
    run = state.run + 1 if _follows_chart(state, move, context) else 0
    return _after(replace(state, run=run), step, context)


def _follows_chart(state: State, move: Action, context: Context) -> bool:
    """Only at the Basic level is the chart's move sure to be right."""
    rules, decision = state.table.rules, decision_at(state.table)
    if state.settings.level != Level.BASIC:
        return False
    chart = context.chart_for(rules) or shipped_chart(rules)
    return chart is not None and move is chart.play(decision.hand, decision.up, decision.legal)


def _after(state: State, step: Step, context: Context) -> Change:
    if step.table.waits_for_other:
        step = let_others_play(step, _chart_at(step.table.rules, context).play, context.rng)
    state = replace(state, table=step.table).noting(is_hinted=False)
    if step.table.round and not step.table.round_in_play:
        ledger = state.ledger.after_round(step.table.round.net, context.now.date())
        level = state.level_of_round
        record = replace(Record.of(step.table), id=ledger.rounds, time=context.now, coach=level)
        record = replace(record, quiz=state.last_quiz)
        if level is not Level.BASIC:
            record = replace(record, method=state.notes.method, ramp_bet=state.notes.ramp_bet)
        unfiled = (*state.unfiled, record)[-MOST_UNFILED:]
        state = replace(state, ledger=ledger, unfiled=unfiled, last_quiz=None).noting(level=level)
        state = state.with_playable_bet()
    return Change(state, step.moments)


def _chart_at(rules: Rules, context: Context) -> Chart:
    """Working a chart out takes seconds, so until the table's own is at hand a near one serves."""
    return context.chart_for(rules) or nearest_shipped_chart(rules)


def _buy_in(state: State, *_: object) -> Change:
    _require(why_not_buy_in(state))
    amount = state.buy_in_amount
    table = replace(state.table.cleared(), bankroll=state.table.balance + amount)
    ledger = state.ledger.after_exchange(amount)
    return Change(replace(state, table=table, ledger=ledger).with_playable_bet())


def _rules(state: State, command: Fields, context: Context) -> Change:
    _require(why_not_between_rounds(state))
    if command.has("rule"):
        rules = with_rule(state.table.rules, command.text("rule"), str(command.any("value")))
    else:
        rules = parse_rules(command.text("words"))
        currency = PRESET_CURRENCIES.get(rules, state.settings.currency)
        if command.has("currency"):
            currency = command.choice("currency", CURRENCIES)
        state = replace(state, settings=replace(state.settings, currency=currency))
    if rules == state.table.rules:
        return Change(state)
    table = Table(rules, Shoe.fresh(rules, context.rng), state.table.balance)
    table = table.cut_for(len(state.seating.bets))
    state = replace(_without_undo(state), table=table)
    return Change(state.with_playable_bet(), (Moment(Kind.SHUFFLE, table),))


def _keep_table(state: State, command: Fields, _: Context) -> Change:
    table = OwnTable(read_name(command.text("name")), state.table.rules, state.settings.currency)
    return Change(replace(state, own_tables=with_table(state.own_tables, table)))


def _forget_table(state: State, command: Fields, _: Context) -> Change:
    name = read_name(command.text("name"))
    return Change(replace(state, own_tables=without_table(state.own_tables, name)))


def _set(state: State, command: Fields, _: Context) -> Change:
    name = command.text("name")
    if name in ("system", "indices"):
        return _set_method(state, name, command.any("value"))
    if name not in SETTING_CHOICES:
        raise Refusal("unknown_setting", given=quoted(name))
    settings = replace(state.settings, **{name: command.choice("value", SETTING_CHOICES[name])})
    return Change(replace(state, settings=settings))


def _set_method(state: State, name: str, typed: object) -> Change:
    """One method judges a whole round."""
    _require(why_not_between_rounds(state))
    if name == "system":
        return Change(replace(state, method=state.method._replace(system=read_system(str(typed)))))
    return Change(replace(state, method=state.method._replace(indices=read_indices(typed))))


def _ramp(state: State, command: Fields, _: Context) -> Change:
    count = read_step_count(command.any("true_count"))
    return Change(replace(state, ramp=state.ramp.with_bet(count, read_bet(command.any("amount")))))


def _ramp_remove(state: State, command: Fields, _: Context) -> Change:
    count = read_step_count(command.any("true_count"))
    return Change(replace(state, ramp=state.ramp.without(count)))


def _ramp_bet(state: State, *_: object) -> Change:
    _require(why_not_ramp_bet(state))
    return Change(_with_ramp_bets(state))


def _with_ramp_bets(state: State) -> State:
    """On each spot that has a bet, or else on the chosen one."""
    seating = state.seating if state.seating.total else state.seating.with_bet(state.ramp_bet)
    bets = [state.ramp_bet if seating.bets[spot] else 0 for spot in seating.spots]
    return _rebet(state, seating.with_bets(bets)).state.with_playable_bet()


def _practise(state: State, command: Fields, context: Context) -> Change:
    """Sits down to a bet plan. The history goes on, and the ledger notes the change of balance."""
    _require(why_not_between_rounds(state))
    rules, bankroll = parse_rules(command.text("rules")), command.dollars("bankroll")
    if not rules.min_bet <= bankroll <= HIGHEST_FIRST_BALANCE:
        raise Refusal("seats.balance_out_of_range", least=rules.min_bet, most=HIGHEST_FIRST_BALANCE)
    others = command.integer("others", most=MOST_SEATS) if command.has("others") else 0
    spots = command.integer("spots", 1, MOST_SEATS) if command.has("spots") else 1
    seating = Seating((rules.min_bet,)).moved_to(others + spots, range(others, others + spots))
    table = Table(rules, Shoe.fresh(rules, context.rng), bankroll).cut_for(others + spots)
    count = "shown" if state.settings.count == "off" else state.settings.count
    state = replace(
        state,
        table=table,
        seating=seating,
        ledger=state.ledger.after_exchange(bankroll - state.table.balance),
        settings=replace(state.settings, level=Level.COUNTING.value, count=count),
        method=read_method(command.data),
        ramp=Ramp.from_json(command.part("ramp"), rules),
    )
    return Change(_without_undo(_with_ramp_bets(state)), (Moment(Kind.SHUFFLE, table),))


def _count(state: State, command: Fields, _: Context) -> Change:
    if not state.count_asked or not state.is_count_awaited:
        raise Refusal("no_count_asked")
    quiz = QuizAnswer(*state.count_asked, command.halves("answer"))
    return Change(replace(state, last_quiz=quiz).noting(count_answer=quiz.given))


def _drill(state: State, command: Fields, _: Context) -> Change:
    topic = command.text("topic")
    if len(topic) > LONGEST_TOPIC:
        raise command.wrong("topic")
    progress = state.progress.after(topic, command.integer("cost"), command.integer("slips"))
    return Change(replace(state, progress=progress))


def _result(state: State, command: Fields, context: Context) -> Change:
    result = Result.read(command, context.now.date().isoformat())
    return Change(replace(state, results=state.results.after(command.text("kind"), result)))


def _lesson(state: State, command: Fields, _: Context) -> Change:
    return Change(replace(state, course=state.course.moved(command)))


def _daily(state: State, command: Fields, context: Context) -> Change:
    return Change(replace(state, daily=state.daily.after(command, context.now)))


def _exam_begin(state: State, _: Fields, context: Context) -> Change:
    return Change(exams.begun(state, context.rng))


def _exam_answer(state: State, command: Fields, _: Context) -> Change:
    return Change(exams.answered(state, command))


def _exam_result(state: State, command: Fields, context: Context) -> Change:
    return Change(exams.recorded(state, Result.read(command, context.now.date().isoformat())))


def _duel(state: State, command: Fields, context: Context) -> Change:
    duels = play_duel(state.duel, DuelMove(command.text("type")), context.rng)
    tally = tuple(
        count + (outcome is duels[-1].outcome)
        for outcome, count in zip(Outcome, state.tally, strict=True)
    )
    return Change(replace(state, duel=duels[-1], tally=tally), duels=tuple(duels))


_COMMANDS: dict[str, Callable[[State, Fields, Context], Change]] = {
    "chip": _chip,
    "clear": _clear,
    "bet": _bet,
    "twice_bet": _twice_bet,
    "half_bet": _half_bet,
    "undo_bet": _undo_bet,
    "spot": _spot,
    "sit": _sit,
    "deal": _deal,
    "hint": _hint,
    "buy_in": _buy_in,
    "rules": _rules,
    "keep_table": _keep_table,
    "forget_table": _forget_table,
    "set": _set,
    "ramp": _ramp,
    "ramp_remove": _ramp_remove,
    "ramp_bet": _ramp_bet,
    "practise": _practise,
    "count": _count,
    "lesson": _lesson,
    "daily": _daily,
    "exam_begin": _exam_begin,
    "exam_answer": _exam_answer,
    "exam_result": _exam_result,
    "drill": _drill,
    "result": _result,
    **dict.fromkeys(Action, _act),
    **dict.fromkeys(DuelMove, _duel),
}
