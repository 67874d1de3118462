"""Hands on which to practise a rule of thumb."""

from collections.abc import Sequence
from itertools import product, zip_longest
from random import Random
from typing import NamedTuple

from blackjack.coach.topics import cell_topic
from blackjack.odds.chart import PAIRS, ROWS, UP_CARDS, Chart
from blackjack.odds.split import first_moves
from blackjack.odds.thumb import Rule, ruling
from blackjack.table.decision import Action


class Example(NamedTuple):
    topic: str  # with `hand`, what `drills.pose` takes
    hand: tuple[int, ...]
    up: int
    move: Action


def examples(chart: Chart, learnt: Sequence[Rule], count: int, rng: Random) -> list[Example]:
    """Up to `count` hands for the last of the rules `learnt`, each from another cell.

    Hands that make the rule's move alternate with hands that stop short of it. On every one, the
    rules learnt so far play as the chart does, so nothing has to be unlearnt later.
    """
    rule = learnt[-1]
    inside: list[Example] = []
    outside: list[Example] = []
    for row, up in product(ROWS, UP_CARDS):
        hand = rng.choice(row.hands)
        legal = first_moves(chart.rules, hand, up)
        is_pair = Action.SPLIT in legal
        if is_pair != (row.table == PAIRS) or is_pair != (rule.table == PAIRS):
            continue
        covering, move = ruling(learnt, hand, up, legal)
        if move is not chart.play(hand, up, legal):
            continue
        example = Example(cell_topic(row, up), hand, up, move)
        if covering == rule:
            (inside if move is rule.move else outside).append(example)
        elif rule.clause_for(hand) and not rule.move_for(hand, up):
            outside.append(example)
    rng.shuffle(inside)
    rng.shuffle(outside)
    return [each for pair in zip_longest(inside, outside) for each in pair if each][:count]
