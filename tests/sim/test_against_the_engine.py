"""The engine plays seeded shoes, and the loop is made to draw the same cards from its own shoe."""

from collections import Counter
from random import Random

import pytest

from blackjack.cli.compiled import COMPILED
from blackjack.odds.work import finish
from blackjack.sim import loop
from blackjack.sim.machine import build
from blackjack.sim.plan import Plan
from blackjack.sim.run import Runtime, Simulator
from blackjack.sim.strategies import STRATEGIES, strategy_for
from blackjack.table.count import true_count
from blackjack.table.dealer import Kind
from blackjack.table.decision import Action
from blackjack.table.ramp import Ramp
from blackjack.table.round import Table
from blackjack.table.rules import CHOICES, DOLLAR, parse_rules
from blackjack.table.shoe import Shoe
from tests.sim.engine_player import Borrowed, Reckless, next_round

RULES = [
    "1D H17 D10 NDAS SP2 NRSA NS 6:5 CUT90",
    "1D S17 DOA DAS SP4 RSA LS 3:2 CUT90",
    "2D H17 D9 DAS SP3 RSA LS 6:5 CUT50",
    "3D S17 D9 NDAS SP4 NRSA NS 3:2 CUT0",
    "4D H17 DOA DAS SP2 RSA NS 3:2 CUT1",
    "5D S17 D10 DAS SP3 NRSA LS 3:2 CUT85",
    "6D H17 DOA DAS SP4 NRSA LS 3:2 CUT75",
    "7D S17 DOA NDAS SP3 RSA NS 6:5 CUT90",
    "8D S17 DOA DAS SP4 NRSA LS 3:2 CUT75",
    "2D S17 DAS RSA HSA PEEK LS 7:5",
    "1D H17 DAS RSA NHSA ENHC LS CUT90",
    "1D S17 DAS RSA HSA OBO LS CUT90",
    "1D H17 DAS SP3 OBO ES 1:1 CUT90",
    "2D H17 NDAS HSA ENHC ES10 7:5 CUT90",
    "4D S17 DAS ENHC ES",
    "6D S17 D9 DAS ENHC NS",
    "6D S17 DAS OBO ES10 CUT0",
    "2D S17 DAS OBO ES10",
]
RAMP = Ramp.of({-3: 5 * DOLLAR, 0: 10 * DOLLAR, 1: 15 * DOLLAR, 3: 41 * DOLLAR, 9: 60 * DOLLAR})


class Clumping(Random):
    """Leaves like cards together in some shoes, so that resplits and far counts are common."""

    def shuffle(self, cards):
        super().shuffle(cards)
        if self.random() < 0.5:
            order = self.sample(range(11), 11)
            cards.sort(key=lambda card: order[card.value] + self.gauss(0, 1.2))


class Follower:
    def __init__(self, simulator):
        self.runtime, self.arguments = simulator.runtime, simulator.arguments(True)
        self.shoe, self.tally = self.arguments[-3], self.arguments[-1]
        self.carried = loop.sit_down(len(self.shoe), 0)

    @property
    def bet(self):
        return self.carried[7] * loop.BET

    def bring(self, balance, bet):
        """Changes the money between rounds, so that many are played with too little."""
        self.carried = (balance, *self.carried[1:7], bet // loop.BET, *self.carried[8:])

    def play(self, cards, discards):
        """Gives the balance. The round must take exactly these cards."""
        rounds = 1
        for card in cards:
            assert rounds
            left, start = self.carried[2:4]
            pile = list(self.shoe[:left] if left else self.shoe[start:-1])
            assert left or sorted(pile) == sorted(each.value - 1 for each in discards)
            luck = self.runtime.array([pile.index(card.value - 1)])
            rounds, self.carried = self.runtime.play(luck, 1, self.carried, *self.arguments)
        assert not rounds
        return self.carried[0]


def compare(words, name, rounds, charts=Borrowed):
    rules, rng, met = parse_rules(words), Clumping(words + name), Counter()
    plan, library = Plan(rules, RAMP, rounds, 0), charts()
    machine = finish(build(rules, finish(strategy_for(library, rules, name))))
    followers = [Follower(Simulator(plan, machine, runtime)) for runtime in (Runtime(), COMPILED)]
    table = Table(rules, Shoe((), behind_cut=0), 0)
    for _ in range(rounds):
        balance = rng.choice([10_000 * DOLLAR, rng.randrange(500, 9000, 250)])
        bet = plan.ramp.bet_at(true_count(table.unseen))
        for follower in followers:
            if not table.shoe.cut_card_is_out and table.balance >= plan.ramp.least:
                assert follower.bet == table.nearest_bet(bet, table.balance)
            follower.bring(balance, table.nearest_bet(bet, balance))
        count = min(max(true_count(table.unseen), plan.counts[0]), plan.counts[-1])
        table = table.cleared()
        before = Table(rules, table.shoe, balance)
        table, kinds = next_round(before, plan, library, name, rng)
        round_ = table.round
        cards = (*table.shoe.burnt, *round_.dealt) if Kind.SHUFFLE in kinds else round_.dealt
        place = plan.counts.index(count) * -loop.FORK + 10 * round_.net // round_.bet - loop.PUSH
        for follower in followers:
            tallied = follower.tally[place]
            assert follower.play(cards, before.shoe.discards) == table.balance, round_
            assert follower.tally[place] == tallied + 1
            assert (follower.carried[1] == loop.SHUFFLED) == table.shoe.cut_card_is_out
        met.update([*kinds, *round_.actions, len(round_.hands)])
        if round_.dealer.is_natural:
            is_insured = Action.INSURE in round_.actions
            met.update((move, "into a natural", is_insured) for move in set(round_.actions))
    return met


def test_every_rule_option_is_compared():
    assert set(" ".join(RULES).split()) >= {word for words in CHOICES.values() for word in words}


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("words", RULES)
def test_they_agree_round_for_round(words, name):
    met = compare(words, name, 100 if name == "dealer" else 300)
    assert met[Kind.SHUFFLE] > 1
    assert bool(met[Action.SPLIT]) == (name != "dealer")


def test_they_agree_on_the_rare_things():
    met = compare(RULES[1], "counting", 2500)
    assert all(met[rare] > 3 for rare in (Kind.REFILL, Action.INSURE, Action.SURRENDER, 3, 4))


@pytest.mark.parametrize("hole_card", ["ENHC", "OBO"])
def test_they_agree_on_what_a_natural_takes(hole_card):
    met = compare(f"1D H17 DAS RSA HSA LS {hole_card} CUT90", "counting", 2500, Reckless)
    moves = Action.DOUBLE, Action.SPLIT, Action.SURRENDER
    assert all(met[move, "into a natural", insured] for move in moves for insured in (False, True))
    assert met[Kind.REFILL]


@pytest.mark.slow
@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("words", RULES)
def test_they_agree_at_length(words, name):
    compare(words, name, 3000)
