"""What a command is given, and what it leads to."""

from datetime import datetime
from random import Random
from typing import NamedTuple

from blackjack.odds.chart import Chart
from blackjack.refusal import Refusal
from blackjack.state import State
from blackjack.table.dealer import Moment
from blackjack.table.duel import Duel
from blackjack.table.rules import Rules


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


def why_not_between_rounds(state: State) -> Refusal | None:
    return Refusal("round_in_play") if state.table.round_in_play else None


def require(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal
