"""`blackjack edge`: what the house earns from a player of the chart."""

import json
from argparse import ArgumentParser, Namespace

from rich import box
from rich.console import Console
from rich.table import Column, Table

from blackjack.cli.options import add_json, add_rules
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import finish
from blackjack.table.rules import CHOICES, DOLLAR
from blackjack.text import ENGLISH
from blackjack.view.rules import plain_rules

_BET, _ROUNDS = 10 * DOLLAR, 100


def configure(parser: ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    chart = finish(ChartCache().chart(arguments.rules))
    if arguments.json:
        print(json.dumps({"rules": str(arguments.rules), "player_ev": chart.player_ev}))
        return 0
    bet = arguments.rules.within_limits(_BET)
    headings = "House edge", f"Your result in {_ROUNDS} rounds of {ENGLISH.money(bet)}"
    table = Table("", *(Column(heading, justify="right") for heading in headings), box=box.SIMPLE)
    player_evs = {"These rules": chart.player_ev} | {
        f"If blackjack paid {word}": chart.paying(pays).player_ev
        for word, pays in CHOICES["natural_pays"].items()
        if pays != chart.rules.natural_pays
    }
    for name, player_ev in player_evs.items():
        table.add_row(name, ENGLISH.percent(-player_ev, 3), ENGLISH.gain(player_ev * bet * _ROUNDS))
    console = Console(highlight=False)
    console.print(f"Rules: {arguments.rules}\n{plain_rules(arguments.rules, ENGLISH)}")
    console.print(table)
    cut = "" if arguments.rules.shuffles_every_round else " A cut card costs a little more."
    console.print(f"For basic strategy, off the top of a full shoe.{cut}")
    return 0
