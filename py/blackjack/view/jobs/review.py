"""The Review screen's account of a history."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from math import sqrt

from blackjack.coach.account import Account, Point, grade
from blackjack.coach.topics import topic_name
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.reading.fields import Fields, compact_json
from blackjack.refusal import Refusal
from blackjack.table.record import Record
from blackjack.text import Words
from blackjack.view.jobs import Shown
from blackjack.view.jobs.strategy import chart_view
from blackjack.view.table.scene import tone_of

# With fewer rounds than this, luck is too lumpy for a bell curve to say how unusual it was.
ENOUGH_ROUNDS = 30
_ENOUGH_DECISIONS = 20  # for each point of the trend
_ORDINARY = 0.16  # the chance of luck beyond one standard deviation, in one direction
_HABITS_SHOWN = 5
# Raise this when grading changes, so that cached sums are worked out again.
_EDITION = 1


@dataclass
class Books:
    """A history's sums. They are a cache: the history can always rebuild them."""

    last_id: int = 0
    skipped: int = 0
    day: str = ""  # of the last round
    of_day: Account = field(default_factory=Account)
    of_all: Account = field(default_factory=Account)

    def enter(self, charts: ChartCache, lines: Iterable[str]) -> Work[None]:
        for line in lines:
            fields = Fields.parse(line)
            self.last_id = fields.integer("id")
            try:
                graded = yield from grade(charts, Record.read(fields))
            except Refusal:
                self.skipped += 1
                continue
            day = graded.record.time.date().isoformat() if graded.record.time else ""
            if day != self.day:
                self.day, self.of_day = day, Account()
            self.of_day.add(graded)
            self.of_all.add(graded)
            yield

    def account(self, period: str, today: date) -> Account:
        if period == "all":
            return self.of_all
        return self.of_day if self.day == today.isoformat() else Account()

    def write(self) -> str:
        accounts = {"of_day": self.of_day.to_json(), "of_all": self.of_all.to_json()}
        return compact_json(vars(self) | accounts | {"edition": _EDITION})

    @classmethod
    def read(cls, text: str | None) -> "Books":
        data = json.loads(text or "{}")
        if data.get("edition") != _EDITION:
            return cls()
        accounts = (Account.from_json(data[name]) for name in ("of_day", "of_all"))
        return cls(data["last_id"], data["skipped"], data["day"], *accounts)


def catch_up(charts: ChartCache, words: Words, books: str | None, lines: list[str]) -> Work[Shown]:
    """Adds the rounds that follow the last one in the books."""
    sums = Books.read(books)
    yield from sums.enter(charts, lines)
    return {
        "books": sums.write(),
        "last_id": sums.last_id,
        "plot": _plot(sums.account("today", date.today()), words),
    }


def show(_: ChartCache, words: Words, books: str, period: str) -> Work[Shown]:
    yield
    sums = Books.read(books)
    account = sums.account(period, date.today())
    skipped = left_out(sums.skipped, words)
    if sums.of_all.total.rounds and not account.total.rounds:
        return {"rounds": 0, "headline": words("review.none_today")}
    return summary(account, words) | {"heat": _heat_map(account, words), "skipped": skipped}


def left_out(count: int, words: Words) -> str:
    return words("review.skipped", count=count) if count else ""


def summary(account: Account, words: Words) -> Shown:
    """What the page, the window and the command line all tell."""
    total = account.total
    if not total.rounds:
        return {"rounds": 0, "headline": words("review.empty")}
    amounts = zip(("table", "mistakes", "luck"), total.amounts(), strict=True)
    worst = sorted(account.habits.items(), key=lambda item: (-item[1].cost, -item[1].errors))
    return {
        "rounds": total.rounds,
        "headline": words("review.headline", count=total.rounds, net=total.net),
        "amounts": [
            {
                "label": words(f"review.{name}"),
                "text": words.gain(amount),
                "tone": tone_of(amount),
                "about": words(f"review.about_{name}"),
            }
            for name, amount in amounts
        ],
        "luck": _luck_sentence(total, words),
        "plot": _plot(account, words),
        "accuracy": _accuracy(total, words),
        "trend": _trend(account, words),
        "outcomes": [
            {"label": words(f"review.{name}"), "value": words.number(count)}
            for name, count in account.outcomes.items()
        ],
        "habits": [
            {
                "topic": topic,
                "step": habit.step,
                "round": habit.round_id,
                "name": topic_name(topic, words),
                "cost": words.gain(-habit.cost),
                "text": words(
                    "review.habit",
                    count=habit.errors,
                    met=habit.met,
                    chosen=words(f"coach.to_{habit.chosen}"),
                    advised=words(f"coach.to_{habit.advised}"),
                ),
            }
            for topic, habit in worst[:_HABITS_SHOWN]
            if habit.errors
        ],
    }


def _luck_sentence(total: Point, words: Words) -> str:
    if total.rounds < ENOUGH_ROUNDS:
        return words("review.too_short", enough=ENOUGH_ROUNDS)
    side, chance = "good" if total.luck > 0 else "bad", total.chance_of_such_luck
    if chance > _ORDINARY:
        return words(f"review.ordinary_{side}", chance=chance)
    if chance < 0.001:
        return words(f"review.extreme_{side}", runs=1000)
    return words(f"review.unusual_{side}", runs=round(1 / chance))


def _accuracy(total: Point, words: Words) -> str:
    if not total.decisions:
        return words("review.no_decisions")
    right = total.decisions - total.errors
    # Rounded down, so that one mistake is never 100%.
    share = words.percent(1000 * right // total.decisions / 1000, 1)
    return words("review.accuracy", share=share, right=right, count=total.decisions)


def _trend(account: Account, words: Words) -> list[Shown]:
    """Accuracy over up to eight stretches of play, each with enough decisions to mean something."""
    least = max(_ENOUGH_DECISIONS, account.total.decisions // 8)
    ends = [Point()]
    for point in account.points:
        since, left = (
            point.decisions - ends[-1].decisions,
            account.total.decisions - point.decisions,
        )
        if point == account.total or min(since, left) >= least:
            ends.append(point)
    bars = []
    for start, end in zip(ends, ends[1:], strict=False) if len(ends) > 2 else ():  # noqa: RUF007
        share = 1 - (end.errors - start.errors) / (end.decisions - start.decisions)
        bar = {"label": words.number(end.rounds), "text": words.percent(int(share * 100) / 100)}
        bars.append(bar | {"name": str(end.rounds), "share": share, "is_marked": end == ends[-1]})
    return bars


def _plot(account: Account, words: Words) -> Shown | None:
    if account.total.rounds < 2:
        return None
    points = account.points
    # Two standard deviations hold nineteen runs in twenty.
    low = [round(point.earned - 2 * sqrt(point.variance)) for point in points]
    high = [round(point.earned + 2 * sqrt(point.variance)) for point in points]
    net = [point.net for point in points]
    least, most = min(*low, *net), max(*high, *net)
    return {
        "x": [point.rounds for point in points],
        "range": [least, most],
        "labels": [words.gain(round(amount, -2)) for amount in (least, most)],
        "end": words("review.rounds", count=account.total.rounds),
        "bands": [[low, high]],
        "dashed": [round(point.earned) for point in points],
        "solid": net,
        "description": words("review.plot", net=account.total.net, earned=account.total.earned),
    }


def _heat_map(account: Account, words: Words) -> list[Shown]:
    def paint(topic: str, _: str) -> Shown:
        habit = account.habits.get(topic)
        if habit is None:
            return {"text": "", "kind": "blank", "means": words("review.never_met")}
        means = words("review.missed", errors=habit.errors, met=habit.met)
        if not habit.errors:
            return {"text": "·", "kind": "mastered", "means": means}
        kind = "missed" if 2 * habit.errors >= habit.met else "learning"
        return {
            "text": str(habit.errors) if habit.errors < 100 else "99+",
            "kind": kind,
            "means": means,
        }

    return chart_view({}, paint, words)
