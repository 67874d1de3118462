"""Grades a finished round: each decision, and what the round was worth as it was played."""

from dataclasses import replace
from typing import NamedTuple

from blackjack.coach.advice import Advice, advise
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.table.count import Method
from blackjack.table.record import Level, Record
from blackjack.table.round import Round


class Graded(NamedTuple):
    record: Record
    round: Round
    player_ev: float  # per bet, at the deal, for a player of the chart
    advice: tuple[Advice, ...]  # one for each decision

    @property
    def earned(self) -> float:
        """In cents: the deal, and what each move gained or lost against the chart's.

        Moves are valued by the cards that were really unseen, so luck does not hang on the level.
        """
        gains = 0.0
        for advice in self.advice:
            if advice.chosen is not advice.by_chart:
                exact = replace(advice, level=Level.PERFECT) if self.record.unseen else advice
                gain = exact.values[advice.chosen] - exact.values[advice.by_chart]
                gains += advice.decision.bet * gain
        return self.round.bet * self.player_ev + gains


def grade(charts: ChartCache, record: Record) -> Work[Graded]:
    round_ = record.replay().round
    assert round_
    # Without the unseen cards, there is nothing to go by but the chart.
    level = record.coach if record.unseen else Level.BASIC
    advice = []
    for decision in round_.decisions:
        advice.append((yield from advise(charts, decision, level, method=record.method)))
    player_ev = (yield from charts.chart(record.rules)).player_ev
    if level is not Level.BASIC:
        unseen, system = round_.unseen_at_deal, record.method.system
        tilt = system.tilt_of(system.running_count(unseen), sum(unseen))
        player_ev += tilt * (yield from charts.counting(record.rules, Method(system))).ev_per_count
    return Graded(record, round_, player_ev, tuple(advice))
