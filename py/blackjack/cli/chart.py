"""`blackjack chart`: basic strategy for a table's rules."""

import json
from argparse import ArgumentParser, Namespace

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from blackjack.cli.options import add_json, add_rules
from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import CODES, PAIRS, UP_CARDS
from blackjack.odds.work import finish
from blackjack.table.cards import RANKS
from blackjack.table.decision import Action
from blackjack.text import ENGLISH
from blackjack.view.rules import plain_rules

_COLOURS = {
    Action.HIT: "default",
    Action.STAND: "yellow",
    Action.DOUBLE: "green",
    Action.SPLIT: "cyan",
    Action.SURRENDER: "red",
}


def configure(parser: ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    chart = finish(ChartCache().chart(arguments.rules))
    if arguments.json:
        answer = {"rules": str(arguments.rules), "player_ev": chart.player_ev, **chart.tables}
        print(json.dumps(answer))
        return 0
    console = Console(highlight=False)
    console.print(f"Rules: {arguments.rules}\n{plain_rules(arguments.rules, ENGLISH)}\n")
    for name, rows in chart.tables.items():
        console.print(_table(name, rows), "")
    for code, moves in CODES.items():
        if any(code in column for column in chart.columns):
            console.print(_coloured(code) + " " * (4 - len(code)) + ", or else ".join(moves))
    console.print(f"\nHouse edge: {ENGLISH.percent(-chart.player_ev, 3)}")
    return 0


def _coloured(code: str) -> Text:
    return Text.assemble((code, _COLOURS[CODES[code][0]]))


def _table(name: str, rows: dict[str, list[str]]) -> Table:
    ups = (Column(RANKS[up - 1], min_width=2) for up in UP_CARDS)
    table = Table(Column(name.capitalize(), min_width=5), *ups, box=box.SIMPLE, show_edge=False)
    for label, codes in rows.items():
        table.add_row(f"{label},{label}" if name == PAIRS else label, *map(_coloured, codes))
    return table
