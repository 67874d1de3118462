"""A history's result, split into the table's edge, mistakes and luck.

An account is a running sum of bounded size, so a longer history costs nothing more to open.
"""

from dataclasses import dataclass, field
from math import erfc, sqrt
from typing import Any, NamedTuple

from blackjack.coach.advice import Advice
from blackjack.coach.grading import Graded
from blackjack.coach.topics import index_topic, move_name, topic_of
from blackjack.odds.spread import round_spread

_MOST_POINTS = 120
_STRETCHES, _DECISIONS_IN_A_STRETCH = 8, 20


class Point(NamedTuple):
    """The sums after so many rounds. Money is in cents."""

    rounds: int = 0
    net: int = 0
    table: float = 0
    mistakes: float = 0  # never above 0
    variance: float = 0
    decisions: int = 0
    errors: int = 0

    @property
    def earned(self) -> float:
        return self.table + self.mistakes

    @property
    def luck(self) -> float:
        return self.net - self.earned

    @property
    def chance_of_such_luck(self) -> float:
        """Of luck at least this far from nothing, in the same direction."""
        return erfc(abs(self.luck) / sqrt(2 * self.variance)) / 2

    def accuracy_since(self, start: "Point") -> float:
        return 1 - (self.errors - start.errors) / (self.decisions - start.decisions)

    def amounts(self) -> tuple[int, int, int]:
        """Table, mistakes and luck in whole cents, which add up to the result."""
        table, mistakes = round(self.table), round(self.mistakes)
        return table, mistakes, self.net - table - mistakes


class Habit(NamedTuple):
    met: int = 0
    errors: int = 0
    cost: float = 0  # in cents
    # The last error: where it was made, and what it was.
    round_id: int | None = None
    step: int = 0
    chosen: str = ""
    advised: str = ""


class Slip(NamedTuple):
    """Errors that the chart or an index would have avoided, which is what the drills teach."""

    times: int
    # The last one:
    hand: tuple[int, ...]
    cost: float  # per bet


class Discipline(NamedTuple):
    """How well the count was kept, and bet by."""

    quizzes: int = 0
    right_answers: int = 0
    ramp_rounds: int = 0  # those that were held to a ramp
    off_ramp: int = 0
    cost: float = 0  # in cents, on average, of leaving the ramp. Betting more may make it negative

    def after(self, graded: Graded) -> "Discipline":
        quiz, by_ramp = graded.record.quiz, graded.record.ramp_bet
        shortfalls = [by_ramp - spot.bet for spot in graded.round.spots] if by_ramp else []
        return Discipline(
            self.quizzes + bool(quiz),
            self.right_answers + bool(quiz and quiz.given == quiz.right),
            self.ramp_rounds + bool(by_ramp),
            self.off_ramp + any(shortfalls),
            self.cost + sum(shortfalls) * graded.player_ev,
        )


@dataclass
class Account:
    total: Point = Point()  # noqa: RUF009 - a tuple cannot change
    curve: list[Point] = field(default_factory=list)  # every `stride` rounds
    stride: int = 1
    habits: dict[str, Habit] = field(default_factory=dict)
    slips: dict[str, Slip] = field(default_factory=dict)
    outcomes: dict[str, int] = field(
        default_factory=lambda: dict.fromkeys(("wins", "pushes", "losses", "naturals"), 0)
    )
    discipline: Discipline = Discipline()  # noqa: RUF009 - a tuple cannot change

    def add(self, graded: Graded) -> None:
        round_, self.discipline = graded.round, self.discipline.after(graded)
        costs = [
            self._note(each, graded.record.id, step) for step, each in enumerate(graded.advice)
        ]
        errors = [cost for cost in costs if cost is not None]
        this = Point(
            1,
            round_.net,
            graded.earned + sum(errors),  # what the advised moves would have earned
            -sum(errors),
            round_spread(graded.record.rules).of_bets([spot.bet for spot in round_.spots]),
            len(costs),
            len(errors),
        )
        self.total = Point._make(
            so_far + more for so_far, more in zip(self.total, this, strict=True)
        )
        self.outcomes["wins" if round_.net > 0 else "losses" if round_.net else "pushes"] += 1
        self.outcomes["naturals"] += sum(spot.has_natural for spot in round_.spots)
        if self.total.rounds % self.stride == 0:
            self.curve.append(self.total)
        if len(self.curve) == _MOST_POINTS:
            self.curve, self.stride = self.curve[1::2], self.stride * 2

    def _note(self, advice: Advice, round_id: int | None, step: int) -> float | None:
        """Counts a decision under its topic. Returns its cost in cents if it was a mistake."""
        decision = advice.decision
        topic, chosen = topic_of(decision), advice.chosen
        old = self.habits.get(topic, Habit())
        if advice.is_right(chosen):
            self.habits[topic] = old._replace(met=old.met + 1)
            return None
        per_bet = advice.cost(chosen)
        cost = per_bet * decision.bet
        if lesson := _lesson_of(advice):
            times = self.slips[lesson].times if lesson in self.slips else 0
            self.slips[lesson] = Slip(times + 1, decision.hand, per_bet)
        last = round_id, step, move_name(chosen, decision), move_name(advice.move, decision)
        self.habits[topic] = Habit(old.met + 1, old.errors + 1, old.cost + cost, *last)
        return cost

    @property
    def points(self) -> list[Point]:
        """From the start to now."""
        return [Point(), *self.curve, *([self.total] if self.total.rounds % self.stride else [])]

    @property
    def stretch_ends(self) -> list[Point]:
        """The start, and the end of each stretch with enough decisions to tell an accuracy."""
        total = self.total
        least = max(_DECISIONS_IN_A_STRETCH, total.decisions // _STRETCHES)
        ends = [Point()]
        for point in self.points:
            since, left = point.decisions - ends[-1].decisions, total.decisions - point.decisions
            if point == total or min(since, left) >= least:
                ends.append(point)
        return ends

    @property
    def costliest_habits(self) -> list[tuple[str, Habit]]:
        missed = [(topic, habit) for topic, habit in self.habits.items() if habit.errors]
        return sorted(missed, key=lambda item: (-item[1].cost, -item[1].errors))

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Account":
        return cls(
            Point(*data["total"]),
            [Point(*point) for point in data["curve"]],
            data["stride"],
            {topic: Habit(*habit) for topic, habit in data["habits"].items()},
            {topic: Slip(*slip) for topic, slip in data["slips"].items()},
            data["outcomes"],
            Discipline(*data["discipline"]),
        )


def _lesson_of(advice: Advice) -> str | None:
    """The drill's topic that teaches the right move, if one does."""
    if advice.is_right(advice.by_chart):
        return topic_of(advice.decision)
    index = advice.by_count and advice.by_count.by_index
    return index_topic(index, advice.system) if index else None
