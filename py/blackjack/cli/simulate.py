"""`blackjack simulate`: plays many rounds, and tells what happens to a bankroll."""

import json
import secrets
import signal
from argparse import ArgumentParser, Namespace
from concurrent.futures import BrokenExecutor
from contextlib import closing
from threading import Event

from rich import box
from rich.console import Console
from rich.progress import Progress, TaskID
from rich.table import Column, Table

from blackjack.cli.options import add_json, add_rules, allow_leading_minus
from blackjack.cli.workers import cores, played
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import finish
from blackjack.reading.money import dollars_json, read_money
from blackjack.refusal import Refusal
from blackjack.sim import figures
from blackjack.sim.machine import Machine, build
from blackjack.sim.plan import LONGEST_EVENING, USUAL_BET, USUAL_EVENING, Plan, read_size
from blackjack.sim.run import Totals
from blackjack.sim.strategies import STRATEGIES, strategy_for
from blackjack.table.ramp import Ramp, read_bet, read_ramp
from blackjack.table.rules import DOLLAR
from blackjack.text import ENGLISH
from blackjack.view.jobs.simulate import Simulation, named, summary
from blackjack.view.shapes import Option

_ROUNDS, _MOST_ROUNDS = 10_000_000, 10**12
_PLAYERS, _MOST_PLAYERS = 10_000, 10**8
_MOST_JOBS = 256
_INTERRUPTED = 130


def configure(parser: ArgumentParser) -> None:
    add_rules(parser)
    add = parser.add_argument
    add("--rounds", metavar="N", help="how many, such as 500M (default: 10M)")
    add(
        "--strategy",
        type=str.lower,
        choices=STRATEGIES,
        default="chart",
        help="the chart (default), the chart with Hi-Lo indices and insurance, or as the dealer",
    )
    bets = parser.add_mutually_exclusive_group().add_argument
    bets("--bet", metavar="DOLLARS", help="a flat bet (default: 10, within the table's limits)")
    bets(
        "--ramp",
        metavar="STEPS",
        help='a spread, like 10-120, or bets from each true count up: "1:10 2:25 4:100"',
    )
    add("--bankroll", metavar="DOLLARS", help="also follow players who bring this much")
    add("--evening", metavar="N", help=f"the rounds that each plays (default: {USUAL_EVENING})")
    add("--players", metavar="N", help=f"how many to follow (default: {_PLAYERS:,})")
    add("--seed", type=int, metavar="S", help="the same seed gives the same answer")
    add("--jobs", metavar="J", help="processes to use (default: one for each core)")
    add_json(parser)
    allow_leading_minus(parser)


def run(arguments: Namespace) -> int:
    plan, jobs = _plan(arguments), _number(arguments, "jobs", cores(), _MOST_JOBS)
    errors = Console(stderr=True)
    # Drawn from this thread alone, since a process with threads is not safely forked.
    hidden = not errors.is_terminal
    with Progress(console=errors, transient=True, auto_refresh=False, disable=hidden) as progress:
        bar = progress.add_task(ENGLISH("simulator.running"), total=1)
        strategy = finish(strategy_for(ChartCache(), plan.rules, arguments.strategy))
        totals = _play(plan, finish(build(plan.rules, strategy)), jobs, progress, bar)
    is_whole = totals.share_of(plan) == 1
    if arguments.json:
        print(json.dumps(_as_json(plan, arguments.strategy, totals) | {"stopped": not is_whole}))
    else:
        _print(plan, arguments.strategy, summary(plan, totals, ENGLISH))
    return 0 if is_whole else _INTERRUPTED


def _number(arguments: Namespace, name: str, usual: int, most: int) -> int:
    typed = getattr(arguments, name)
    return usual if typed is None else named(f"--{name}", lambda: read_size(typed, most))


def _plan(arguments: Namespace) -> Plan:
    rules = arguments.rules
    if arguments.ramp is not None:
        ramp = named("--ramp", lambda: read_ramp(arguments.ramp, rules))
    elif arguments.bet is not None:
        ramp = Ramp.flat(named("--bet", lambda: read_bet(arguments.bet, rules)))
    else:
        ramp = Ramp.flat(rules.within_limits(USUAL_BET))
    rounds = _number(arguments, "rounds", _ROUNDS, _MOST_ROUNDS)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    if arguments.bankroll is None:
        for name in "evening", "players":
            if getattr(arguments, name) is not None:
                raise Refusal("simulator.needs_bankroll", name=f"--{name}")
        return Plan(rules, ramp, rounds, seed)
    bankroll = named("--bankroll", lambda: read_money(arguments.bankroll))
    evening = _number(arguments, "evening", USUAL_EVENING, LONGEST_EVENING)
    players = _number(arguments, "players", _PLAYERS, _MOST_PLAYERS)
    return Plan(rules, ramp, rounds, seed, bankroll, evening, players)


def _play(plan: Plan, machine: Machine, jobs: int, progress: Progress, bar: TaskID) -> Totals:
    """Ctrl-C ends it between two blocks, so that the totals are never half added."""
    totals, stop = Totals(), Event()
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    drawn_at = 0.0
    try:
        with closing(played(plan, machine, jobs)) as results:
            for result in results:
                totals.add(result)
                if stop.is_set():
                    break
                if (now := progress.get_time()) > drawn_at + 0.1:
                    progress.update(bar, completed=totals.share_of(plan), refresh=True)
                    drawn_at = now
    except BrokenExecutor:
        raise Refusal("simulator.process_lost") from None
    finally:
        signal.signal(signal.SIGINT, usual)
    return totals


def _as_json(plan: Plan, strategy: str, totals: Totals) -> dict[str, object]:
    average = figures.average(plan, totals)
    shown: dict[str, object] = {
        "rules": str(plan.rules),
        "strategy": strategy,
        "ramp": plan.ramp.to_json(),
        "seed": plan.seed,
        "rounds": average.rounds,
        "ev": average.ev,
        "standard_error": average.standard_error,
        "standard_deviation": average.deviation / average.bet,
        "sign_is_known": average.sign_is_known,
        "average_bet": average.bet / DOLLAR,
        "per_round": average.net / DOLLAR,
        "per_round_error": average.net_error / DOLLAR,
        "true_counts": [
            {
                "true_count": count,
                "share": at.rounds / average.rounds,
                "bet": dollars_json(plan.ramp.bet_at(count)),
                "ev": at.ev,
                "standard_error": at.standard_error or None,
            }
            for count, at in figures.by_count(plan, totals).items()
        ],
    }
    if players := totals.ends["players"]:
        spread = map(dollars_json, figures.spread(totals.balances[plan.evening]))
        shown["evening"] = {
            "bankroll": dollars_json(plan.bankroll),
            "rounds": plan.evening,
            "players": players,
            "ahead": totals.ends["ahead"] / players,
            "broke": totals.ends["broke"] / players,
            "percentiles": dict(zip(figures.PERCENTILES, spread, strict=True)),
        }
    return shown


def _print(plan: Plan, strategy: str, shown: Simulation) -> None:
    console = Console(highlight=False, markup=False)
    console.print(f"Rules: {plan.rules}")
    if plan.ramp.is_flat:
        console.print(f"Bet: {ENGLISH.money(plan.ramp.least)}")
    else:
        console.print(f"Ramp: {plan.ramp} (true count:dollars)")
    console.print(f"Play: {ENGLISH(f'simulator.{strategy}')}. Seed: {plan.seed}")
    if shown["share"] < 1:
        console.print(ENGLISH("simulator.stopped"), style="yellow")
    console.print(f"\n{shown['verdict']}", style="bold")
    console.print(_figures(shown["long_run"]))
    console.print(shown["basis"], style="dim")
    console.print(f"\n{ENGLISH('simulator.by_count')}", style="bold")
    counts = Table(*(Column(name, justify="right") for name in shown["columns"]), box=box.SIMPLE)
    for row in shown["counts"]:
        counts.add_row(*row)
    console.print(counts)
    if evening := shown["evening"]:
        console.print(evening["title"], style="bold")
        console.print(_figures(evening["chances"]), evening["spread"])
        console.print(evening["basis"], style="dim")
    elif not plan.players:
        console.print("To see how an evening may end, add what you bring: --bankroll 500")


def _figures(items: list[Option]) -> Table:
    table = Table("", Column(justify="right"), show_header=False, box=None)
    for item in items:
        table.add_row(item["label"], item["value"])
    return table
