from collections import Counter
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from blackjack.cli.compiled import COMPILED
from blackjack.cli.workers import cores, played
from blackjack.odds.cache import ChartCache
from blackjack.odds.spread import round_spread
from blackjack.odds.work import finish
from blackjack.sim import figures
from blackjack.sim.machine import build
from blackjack.sim.plan import Plan
from blackjack.sim.run import Block, Runtime, Simulator, Totals
from blackjack.sim.strategies import strategy_for
from blackjack.table.ramp import Ramp
from blackjack.table.round import Table
from blackjack.table.rules import DOLLAR, PRESETS, VEGAS_STRIP, parse_rules
from blackjack.table.shoe import Shoe
from blackjack.text import ENGLISH
from blackjack.view.jobs.simulate import chance
from tests.sim.engine_player import next_round

CHARTS = ChartCache()
FLAT = Ramp.of({0: 10 * DOLLAR})
RAMP = Ramp.of({1: 10 * DOLLAR, 2: 25 * DOLLAR, 4: 80 * DOLLAR})


def machine_for(rules, name="chart"):
    return finish(build(rules, finish(strategy_for(CHARTS, rules, name))))


def simulate(plan, name="chart", jobs=1):
    totals = Totals()
    for result in played(plan, machine_for(plan.rules, name), jobs):
        totals.add(result)
    return totals


@pytest.mark.parametrize("block", [Block(0, False, 30_000), Block(0.5, True, 200)])
@pytest.mark.parametrize("words", ["6D S17 DAS LS", "2D H17 DAS CUT0", "1D H17 6:5 CUT90"])
def test_compiled_and_plain_give_one_answer(words, block):
    plan = Plan(parse_rules(words), RAMP, 1, 7, 90 * DOLLAR, 100, 1)
    machine = machine_for(plan.rules, "chart" if "6:5" in words else "counting")
    plain, compiled = (
        finish(Simulator(plan, machine, r).play(block)) for r in (Runtime(), COMPILED)
    )
    assert plain == compiled
    assert block.size in (plain.results.total(), plain.ends["players"])


def test_figures_of_a_worked_tally():
    # At $10: a win, a loss and a natural. At $25: a lost double.
    totals = Totals(Counter({(0, 10): 1, (0, -10): 1, (1, 15): 1, (2, -20): 1}))
    plan = Plan(VEGAS_STRIP, RAMP, 4, 0)
    average = figures.average(plan, totals)
    assert (average.rounds, average.bet, average.net) == (4, 1375, -875)
    assert average.ev == pytest.approx(-35 / 55)
    assert average.deviation == pytest.approx(stdev([1000, -1000, 1500, -5000]))
    assert not average.sign_is_known
    assert {count: at.ev for count, at in figures.by_count(plan, totals).items()} == {
        0: 0,
        1: 1.5,
        2: -2,
    }
    assert figures.spread(Counter(range(1, 101))) == [5, 25, 50, 75, 95]


@pytest.mark.parametrize(
    ("met", "players", "told"),
    [
        (0, 200, "< 1.5%"),
        (1, 200, "0.5%"),
        (200, 200, "> 98.5%"),
        (4, 10_000, "< 0.1%"),
        (9_999, 10_000, "> 99.9%"),
    ],
)
def test_no_chance_is_told_as_surer_than_the_players_show(met, players, told):
    assert chance(met, players, ENGLISH) == told


def test_the_edge_rises_by_about_half_a_percent_with_each_true_count():
    plan = Plan(VEGAS_STRIP, FLAT, 10_000_000, 1)
    at = figures.by_count(plan, simulate(plan))
    assert at[-1].ev < at[0].ev < 0 < at[1].ev
    assert (at[3].ev - at[-3].ev) / 6 == pytest.approx(0.005, abs=0.001)


def test_the_standard_error_is_the_spread_between_runs():
    plan = Plan(VEGAS_STRIP, RAMP, 1, 3)
    simulator = Simulator(plan, machine_for(VEGAS_STRIP, "counting"), COMPILED)
    runs = [
        figures.average(plan, finish(simulator.play(Block(n, False, 10_000)))) for n in range(600)
    ]
    told = mean(run.standard_error for run in runs)
    assert stdev(run.ev for run in runs) == pytest.approx(told, rel=0.1)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_computed_spread_fits(preset):
    plan = Plan(PRESETS[preset], FLAT, 1_000_000, 1)
    average = figures.average(plan, simulate(plan))
    computed = sqrt(round_spread(plan.rules).variance)
    within = 0.025 if plan.rules.decks <= 2 else 0.006
    assert average.deviation / average.bet == pytest.approx(computed, rel=within)


def direct_count(plan, name, players):
    rng, ends = Random(5), Counter()
    for _ in range(players):
        table = Table(plan.rules, Shoe((), behind_cut=0), plan.bankroll)
        for _ in range(plan.evening):
            if table.balance >= plan.ramp.least:
                table, _ = next_round(table, plan, CHARTS, name, rng)
        ends.update(broke=table.balance < plan.ramp.least, ahead=table.balance > plan.bankroll)
    return ends


@pytest.mark.parametrize("players", [300, pytest.param(6000, marks=pytest.mark.slow)])
def test_going_broke_agrees_with_players_at_the_engine_s_table(players):
    plan = Plan(PRESETS["downtown"], RAMP, 1, 2, 30 * DOLLAR, 12, 50_000)
    simulated, direct = simulate(plan, "counting").ends, direct_count(plan, "counting", players)
    for end in "broke", "ahead":
        share = simulated[end] / plan.players
        assert abs(direct[end] / players - share) < 3 * sqrt(share * (1 - share) / players)


@pytest.mark.parametrize(
    ("words", "house_edge"), [("6D H17 DAS", 0.00639), ("6D H17 DAS CUT0", None)]
)
@pytest.mark.parametrize("rounds", [5_000_000, pytest.param(500_000_000, marks=pytest.mark.slow)])
def test_the_edge_is_the_known_one(words, house_edge, rounds):
    plan = Plan(parse_rules(words), FLAT, rounds, 1)
    average = figures.average(plan, simulate(plan, jobs=cores()))
    known = -house_edge if house_edge else finish(CHARTS.chart(plan.rules)).player_ev
    print(words, average, known)
    assert average.rounds == rounds
    assert abs(average.ev - known) < 3 * average.standard_error
