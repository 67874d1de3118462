"""`blackjack review`: accounts for a history of round records."""

import json
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.table import Table

from blackjack.cli.options import add_json
from blackjack.cli.records import add_file, numbered_lines
from blackjack.coach.account import Account, grade
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import finish
from blackjack.reading.fields import dollars_json
from blackjack.refusal import Refusal
from blackjack.table.record import Record
from blackjack.text import ENGLISH
from blackjack.view.jobs import Shown
from blackjack.view.jobs.review import summary


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    charts, account = ChartCache(), Account()
    with Console(stderr=True).status("Grading"):
        for number, line in numbered_lines(arguments.file):
            try:
                account.add(finish(grade(charts, Record.from_line(line))))
            except Refusal as cause:
                # An account with a round left out would be wrong, so none is printed.
                raise Refusal("line_refused", number=number, cause=cause) from None
    if arguments.json:
        print(json.dumps(_as_json(account)))
    else:
        _print(summary(account, ENGLISH))
    return 0


def _as_json(account: Account) -> Shown:
    total = account.total
    amounts = zip(("net", "table", "mistakes", "luck"), (total.net, *total.amounts()), strict=True)
    return {
        **{name: dollars_json(cents) for name, cents in amounts},
        "rounds": total.rounds,
        "decisions": total.decisions,
        "errors": total.errors,
        **account.outcomes,
    }


def _print(shown: Shown) -> None:
    console = Console(highlight=False, markup=False)
    console.print(shown["headline"], style="bold")
    if not shown["rounds"]:
        return
    console.print(
        _rows([(each["label"], each["text"], each["about"]) for each in shown["amounts"]])
    )
    console.print(shown["luck"], shown["accuracy"], sep="\n")
    if shown["trend"]:
        console.print("Trend:", " ".join(bar["text"] for bar in shown["trend"]))
    console.print(", ".join(f"{each['label']} {each['value']}" for each in shown["outcomes"]))
    if shown["habits"]:
        console.print(f"\n{ENGLISH('review.habits')}", style="bold")
        console.print(
            _rows([(each["name"], each["cost"], each["text"]) for each in shown["habits"]])
        )


def _rows(rows: list[tuple[str, str, str]]) -> Table:
    table = Table(show_header=False, box=None)
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    table.add_column(style="dim")
    for row in rows:
        table.add_row(*row)
    return table
