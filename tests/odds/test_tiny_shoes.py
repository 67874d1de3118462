"""Every order of a few cards, played through the real engine, averages to the solver's values."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from blackjack.odds.decision import action_values, insurance_value
from blackjack.refusal import Refusal
from blackjack.table.cards import count_values, parse_cards, without
from blackjack.table.decision import Action
from blackjack.table.legal import legal_actions
from blackjack.table.play import act, deal
from blackjack.table.round import Table
from blackjack.table.rules import DOLLAR, parse_rules
from blackjack.table.shoe import Shoe

BET = 2 * DOLLAR
RNG = Random(0)


def outcomes(table, step, pile):
    """Each way that a step can go, with its chance: the shoe gets a card whenever it needs one."""
    try:
        yield Fraction(1), step(table).table, pile
    except Refusal as refusal:
        if refusal.code != "out_of_cards":
            raise
        assert pile.total() > 1, "this shoe can run out: its last card stands for the burn card"
        for card, copies in pile.items():
            longer = replace(table, shoe=Shoe((*table.shoe.cards, card)))
            for chance, after, rest in outcomes(longer, step, pile - Counter([card])):
                yield chance * copies / pile.total(), after, rest


def average_net(table, pile, choose):
    if not table.round_in_play:
        return Fraction(table.round.net, BET)
    action = choose(table)
    steps = outcomes(table, lambda before: act(before, action, RNG), pile)
    return sum(chance * average_net(after, rest, choose) for chance, after, rest in steps)


class Position:
    def __init__(self, rules, hand, up, unseen):
        self.rules, self.cards = parse_rules(rules), parse_cards(unseen)
        self.hand, (self.up,) = parse_cards(hand), parse_cards(up)
        self.unseen = count_values(self.cards)

    def deals(self):
        """One for each hole card, if there is one."""
        table = Table(self.rules, Shoe((self.hand[0], self.up, self.hand[1])), 100 * BET)
        at_deal = count_values((*self.cards, *self.hand, self.up))
        return outcomes(table, lambda before: deal(before, BET, RNG, at_deal), Counter(self.cards))

    def in_play(self):
        for chance, table, pile in self.deals():
            if Action.DECLINE in legal_actions(table):
                table = act(table, Action.DECLINE, RNG).table
            if table.round_in_play:
                yield chance, table, pile

    def solved(self, actions, **options):
        hand = tuple(card.value for card in self.hand)
        return action_values(self.rules, hand, self.up.value, self.unseen, actions, **options)

    def played(self, first, resplit=False):
        def choose(table):
            moves = [move for move in table.round.actions if move is not Action.DECLINE]
            if not moves:
                return first
            legal, hand = legal_actions(table), table.round.hand.values
            if resplit and Action.SPLIT in legal:
                return Action.SPLIT
            # A split hand is played on its own cards alone.
            unseen = without(self.unseen, hand[1 if first is Action.SPLIT else 2 :])
            others = [move for move in legal if move is not Action.SPLIT]
            values = action_values(self.rules, hand, self.up.value, unseen, others)
            return max(values, key=values.get)

        deals = list(self.in_play())
        total = sum(chance * average_net(table, pile, choose) for chance, table, pile in deals)
        return float(total / sum(chance for chance, _, _ in deals))


@pytest.mark.parametrize(
    "position",
    [
        ("LS", "10 6", "10", "A A 4 5 7 9 10 10 10"),
        ("H17 LS", "A 6", "A", "A 3 6 6 8 9 10 10 10"),
        ("H17", "2 3", "6", "A A 2 5 8 9 10 10 10 10"),
        ("S17", "9 2", "2", "A 4 4 7 8 10 10 10 10"),
        ("S17", "10 4", "9", "3 7 8 10 10"),
        ("S17", "10 4", "9", "7 7 8 8"),
        ("ENHC LS", "10 6", "10", "A A 4 5 7 9 10 10 10"),
        ("OBO LS", "10 6", "10", "A A 4 5 7 9 10 10 10"),
        ("ENHC ES10", "6 5", "10", "A A A 5 7 9 10 10 10"),
        ("ENHC ES H17", "A 6", "A", "A 3 6 6 8 9 10 10 10"),
        ("OBO ES H17", "9 2", "A", "A 3 6 6 8 9 10 10 10"),
        ("OBO ES10", "10 4", "A", "7 7 8 10"),
        ("ENHC", "10 4", "9", "3 7 8 10 10"),
    ],
)
def test_stand_hit_double_and_surrender(position):
    position = Position(*position)
    legal = legal_actions(next(position.in_play())[1])
    played = {action: position.played(action) for action in legal}
    assert position.solved(legal) == pytest.approx(played, abs=1e-12)


@pytest.mark.parametrize("hands", [2, 3, 4])
@pytest.mark.parametrize(
    ("rules", "hand", "up", "unseen"),
    [
        ("DAS", "8 8", "7", "3 3 8 8 8 8 10 10 10 10 10 10 10 10"),
        ("NDAS", "7 7", "7", "4 4 7 7 7 7 10 10 10 10 10 10 10 10"),
        ("RSA", "A A", "10", "A A A A 7 7 9 10 10 10 10"),
        ("RSA H17", "A A", "6", "A A A A 9 9 10 10 10 10 10"),
        ("RSA ENHC", "A A", "10", "A A A 7 7 9 9 10 10 10 10 10 10 10"),
        ("RSA OBO", "A A", "10", "A A A A 7 7 9 10 10 10 10"),
        ("RSA HSA", "A A", "7", "A A A 5 9 9 10 10 10 10 10 10 10"),
    ],
)
def test_splits_and_resplits(rules, hand, up, unseen, hands):
    position = Position(f"{rules} SP{hands}", hand, up, unseen)
    once = position.played(Action.SPLIT)
    assert position.solved([Action.SPLIT], hands_left=1)["split"] == pytest.approx(once, abs=1e-12)
    if hands > 2:
        always = position.played(Action.SPLIT, resplit=True)
        assert always > once + 0.001, "otherwise the resplit formula would go untested"
        assert position.solved([Action.SPLIT])["split"] == pytest.approx(always, abs=1e-12)


@pytest.mark.parametrize("hole_card", ["ENHC", "OBO"])
@pytest.mark.parametrize(
    ("rules", "hand", "up", "unseen"),
    [
        ("DAS", "8 8", "10", "A A 3 3 7 9 10 10 10 10 10 10"),
        ("DAS", "9 9", "A", "2 2 6 7 8 8 9 10 10 10 10"),
        ("HSA", "A A", "10", "A 4 5 5 7 9 10 10 10 10 10 10"),
    ],
)
def test_splits_into_a_natural(rules, hand, up, unseen, hole_card):
    position = Position(f"{rules} {hole_card} SP2", hand, up, unseen)
    played = position.played(Action.SPLIT)
    assert position.solved([Action.SPLIT])["split"] == pytest.approx(played, abs=1e-12)


def test_insurance():
    position = Position("S17", "10 9", "A", "7 8 9 10 10")
    played = sum(
        chance * Fraction(act(table, Action.INSURE, RNG).table.round.insurance_net, BET)
        for chance, table, _ in position.deals()
    )
    assert insurance_value(position.unseen) == pytest.approx(float(played))
