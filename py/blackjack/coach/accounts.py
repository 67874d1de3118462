"""A history's accounts, for all time and for the last days played. They are only a cache."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.coach.account import Account
from blackjack.coach.grading import grade
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.reading.fields import Fields, compact_json
from blackjack.refusal import Refusal
from blackjack.table.record import Record

# More than one, since a change of time zone can bring an earlier day back.
_DAYS_KEPT = 3


@dataclass
class Accounts:
    last_id: int = 0
    skipped: int = 0  # rounds that are damaged, or that the rules could not have played
    of_all: Account = field(default_factory=Account)
    of_days: dict[str, Account] = field(default_factory=dict)  # by ISO date, last played last

    def enter(self, charts: ChartCache, lines: Iterable[str]) -> Work[None]:
        for line in lines:
            try:
                fields = Fields.parse(line)
                self.last_id = fields.integer("id")
                graded = yield from grade(charts, Record.read(fields))
            except Refusal:
                self.skipped += 1
                continue
            self.of_all.add(graded)
            if time := graded.record.time:
                self._of_day(time.date().isoformat()).add(graded)
            yield

    def _of_day(self, day: str) -> Account:
        account = self.of_days.pop(day, None) or Account()
        self.of_days = dict([*self.of_days.items(), (day, account)][-_DAYS_KEPT:])
        return account

    def account(self, period: str, today: str) -> Account:
        return self.of_all if period == "all" else self.of_days.get(today, Account())

    def write(self) -> str:
        days = {day: account.to_json() for day, account in self.of_days.items()}
        return compact_json(vars(self) | {"of_all": self.of_all.to_json(), "of_days": days})

    @classmethod
    def read(cls, text: str | None) -> "Accounts":
        if not text:
            return cls()
        data = json.loads(text)
        days = {day: Account.from_json(account) for day, account in data["of_days"].items()}
        return cls(data["last_id"], data["skipped"], Account.from_json(data["of_all"]), days)
