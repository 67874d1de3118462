"""The simulator's form, its run on the page, and its figures in words."""

from collections.abc import Callable, Mapping
from math import ceil, sqrt
from time import monotonic
from typing import TypedDict, TypeVar

from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.reading.money import read_money
from blackjack.refusal import Refusal
from blackjack.sim import figures
from blackjack.sim.machine import build
from blackjack.sim.plan import LONGEST_EVENING, USUAL_BET, USUAL_EVENING, Plan, read_size
from blackjack.sim.run import Runtime, Simulator, Totals, blocks
from blackjack.sim.strategies import STRATEGIES, strategy_for
from blackjack.state import FIRST_RAMP
from blackjack.table.count import RAMP_COUNTS
from blackjack.table.ramp import Ramp, read_bet
from blackjack.table.rules import DOLLAR, parse_rules
from blackjack.text import MINUS, Words
from blackjack.view.shapes import Field, Option, Plot
from blackjack.view.table.count import ramp_label

T = TypeVar("T")

_ROUNDS = 3_000_000  # for the edge, and about as many again for the players
_FEWEST_PLAYERS, _MOST_PLAYERS = 200, 20_000
_BLOCK_ROUNDS = 15_000
_SECONDS_BETWEEN_PARTS = 0.3
_BANKROLL_IN_BETS = 40


class SimulatorForm(TypedDict):
    choices: list[Field]
    flat: list[Field]  # the choice of betting says which of these two is shown
    ramp: list[Field]
    trip: list[Field]


class Evening(TypedDict):
    title: str
    chances: list[Option]
    spread: str
    basis: str
    plot: Plot


class Simulation(TypedDict):
    """What the page and the command line both tell."""

    share: float  # of the run that is done
    verdict: str
    long_run: list[Option]
    basis: str
    columns: list[str]
    counts: list[list[str]]  # a row of those columns for each true count
    evening: Evening | None


def form(_: ChartCache, words: Words, rules: str, bet: int, ramp: list[str]) -> Work[SimulatorForm]:
    """The fields, filled in from the player's own bet, and their own ramp if they count."""
    yield
    table = parse_rules(rules)

    def allowed(amount: int) -> int:
        return table.within_limits(amount) // DOLLAR

    def field(name: str, value: object, *choices: str, label: str = "") -> Field:
        options = [Option(value=each, label=words(f"simulator.{each}")) for each in choices]
        label = label or words(f"simulator.{name}")
        return {"name": name, "label": label, "value": str(value), "options": options}

    flat = allowed(bet or USUAL_BET)
    spread = Ramp.spread(flat * DOLLAR, flat * DOLLAR * FIRST_RAMP.most // FIRST_RAMP.least)
    steps = [allowed(step) for step in [*map(read_money, ramp)] or map(spread.bet_at, RAMP_COUNTS)]
    bankroll = _BANKROLL_IN_BETS * (min(steps) if ramp else flat)
    return {
        "choices": [
            field("strategy", "counting" if ramp else "chart", *STRATEGIES),
            field("betting", "ramp" if ramp else "flat", "flat", "ramp"),
        ],
        "flat": [field("bet", flat)],
        "ramp": [
            field(f"bet_{count}", step, label=ramp_label(count, words))
            for count, step in zip(RAMP_COUNTS, steps, strict=True)
        ],
        "trip": [field("bankroll", bankroll), field("evening", USUAL_EVENING)],
    }


def named(name: str, read: Callable[[], T]) -> T:
    """Reads a field, and names it in any refusal."""
    try:
        return read()
    except Refusal as cause:
        raise Refusal("simulator.field_refused", name=name, cause=cause) from None


def run(
    charts: ChartCache, words: Words, rules: str, typed: Mapping[str, str], seed: int
) -> Work[Simulation]:
    table = parse_rules(rules)

    def read(name: str, reader: Callable[[str], int], label: str = "") -> int:
        return named(label or words(f"simulator.{name}"), lambda: reader(typed[name]))

    def bet(name: str, label: str = "") -> int:
        return read(name, lambda text: read_bet(text, table), label)

    if typed["betting"] == "flat":
        ramp = Ramp.flat(bet("bet"))
    else:
        ramp = Ramp.of(
            {count: bet(f"bet_{count}", ramp_label(count, words)) for count in RAMP_COUNTS}
        )
    bankroll = read("bankroll", read_money)
    evening = read("evening", lambda text: read_size(text, LONGEST_EVENING))
    players = min(max(_ROUNDS // evening, _FEWEST_PLAYERS), _MOST_PLAYERS)
    plan = Plan(table, ramp, _ROUNDS, seed, bankroll, evening, players)
    strategy = yield from strategy_for(charts, table, typed["strategy"])
    simulator = Simulator(plan, (yield from build(table, strategy)), Runtime())
    totals, shown_at = Totals(), monotonic()
    for block in blocks(plan, _BLOCK_ROUNDS):
        totals.add((yield from simulator.play(block)))
        if block.is_evenings and monotonic() > shown_at + _SECONDS_BETWEEN_PARTS:
            yield
            yield summary(plan, totals, words)
            shown_at = monotonic()
    return summary(plan, totals, words)


def summary(plan: Plan, totals: Totals, words: Words) -> Simulation:
    average = figures.average(plan, totals)
    side = "player" if average.ev > 0 else "house"
    verdict = words(
        f"simulator.edge_{side if average.sign_is_known else 'unknown'}",
        edge=words.percent(abs(average.ev), 2),
        result=words.percent(average.ev, 2, signed=True),
        error=_percent_error(average, words),
    )
    if plan.rules.shuffles_every_round and not plan.ramp.is_flat:
        verdict += " " + words("simulator.shuffler")

    def per(rounds: int, places: int) -> str:
        def money(cents: float) -> str:
            return words("language.money", amount=words.number(abs(cents) / DOLLAR, places))

        net = rounds * average.net
        sign = MINUS if net < 0 else "+"
        return f"{sign}{money(net)} ± {money(rounds * average.net_error)}"

    return {
        "share": totals.share_of(plan),
        "verdict": verdict,
        "long_run": _labelled(
            words,
            per_round=per(1, 3),
            per_hundred=per(100, 2),
            deviation=words.money(average.deviation, with_cents=True),
            average_bet=words.money(average.bet),
        ),
        "basis": words("simulator.basis", count=average.rounds),
        "columns": [words(f"simulator.{name}") for name in ("count", "often", "stake", "edge")],
        "counts": [
            [
                {plan.counts[0]: "≤ ", plan.counts[-1]: "≥ "}.get(count, "") + words.signed(count),
                words.percent(at.rounds / average.rounds, 1),
                words.money(at.bet),
                f"{words.percent(at.ev, 2, signed=True)} ±\xa0{_percent_error(at, words)}",
            ]
            for count, at in figures.by_count(plan, totals).items()
        ],
        "evening": _evening(plan, totals, words) if totals.ends else None,
    }


def _percent_error(average: figures.Average, words: Words) -> str:
    error = average.standard_error
    return words.percent(error, 3 if error < 0.0001 else 2) if error else "?"


def _labelled(words: Words, **values: str) -> list[Option]:
    return [{"label": words(f"simulator.{name}"), "value": text} for name, text in values.items()]


def chance(met: int, players: int, words: Words) -> str:
    """What no player met is not impossible: it gets the bound that holds 19 times in 20."""
    bound = ceil(1000 * (1 - 0.05 ** (1 / players))) / 1000
    if 1000 * met < players:
        return f"< {words.percent(bound, 1)}"
    if 1000 * (players - met) < players:
        return f"> {words.percent(1 - bound, 1)}"
    return words.percent(met / players, 1)


def _evening(plan: Plan, totals: Totals, words: Words) -> Evening:
    players = totals.ends["players"]
    path = [figures.spread(totals.balances[stop]) for stop in plan.stops[1:]]
    lowest, low, middle, high, highest = ([plan.bankroll, *at] for at in zip(*path, strict=True))
    ends = dict(zip(("lowest", "low", "middle", "high", "highest"), path[-1], strict=True))
    least, most = min(lowest), max(highest)

    return {
        "title": words("simulator.after", count=plan.evening, bankroll=plan.bankroll),
        "chances": _labelled(
            words,
            ahead=chance(totals.ends["ahead"], players, words),
            broke=chance(totals.ends["broke"], players, words),
            middle=words.money(middle[-1]),
        ),
        "spread": words("simulator.spread", **ends),
        "basis": words(
            "simulator.players",
            count=players,
            bet=plan.ramp.least,
            margin=words.number(max(0.1, 100 / sqrt(players)), 1),
        ),
        "plot": {
            "x": plan.stops,
            "range": [least, most],
            "labels": [words.money(least), words.money(most)],
            "end": words("review.rounds", count=plan.evening),
            "bands": [[lowest, highest], [low, high]],
            "solid": middle,
            "description": words("simulator.plot", bankroll=plan.bankroll, **ends),
        },
    }
