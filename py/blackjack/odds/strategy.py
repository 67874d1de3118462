"""Works out the basic strategy chart and what it earns, one up card at a time."""

from collections.abc import Generator, Mapping, Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.odds.chart import (
    CODES,
    PAIRS,
    ROWS,
    UP_CARDS,
    Chart,
    Column,
    Row,
    column_play,
)
from blackjack.odds.deep import DeepShoe
from blackjack.odds.player import BestPlayer, Follower
from blackjack.odds.shoe import STEP, VALUES, SolverShoe, gone_with, makes_natural
from blackjack.odds.split import best_split_net, most_hands, moves_after_split, split_net
from blackjack.odds.work import finish, part, reporting
from blackjack.table.cards import ACE, full_counts
from blackjack.table.decision import Action
from blackjack.table.legal import moves_for
from blackjack.table.rules import Rules
from blackjack.table.settle import natural_win

_HIT_OR_STAND = (Action.STAND, Action.HIT)
_PLAYING_ON = (*_HIT_OR_STAND, Action.DOUBLE, Action.SPLIT)
_MOVES = (*_PLAYING_ON, Action.SURRENDER)  # the first wins a tie
_CODE_FOR = {moves: code for code, moves in CODES.items()}
# High hands come first. Lower ones draw into them, so each slice of work adds only a little.
_DEALS = sorted(combinations_with_replacement(VALUES, 2), key=sum, reverse=True)
_ROWS_IN_ORDER = sorted(ROWS, key=lambda row: (row.table == PAIRS, -sum(row.hands[0])))


class ChartProgress(NamedTuple):
    share: float
    columns: Mapping[int, Column]  # those that are finished, by up card


def chart_work(rules: Rules) -> Generator[ChartProgress, None, Chart]:
    rules = rules.for_odds()
    counts = full_counts(rules.decks)
    columns: dict[int, Column] = {}
    player_ev = 0.0
    for number, up in enumerate(UP_CARDS):
        work = part(number, len(UP_CARDS), _column_and_net(rules, shoe_under(rules, up, counts)))
        column, net = yield from reporting(partial(ChartProgress, columns=columns), work)
        columns = columns | {up: column}
        player_ev += counts[up - 1] / sum(counts) * net
    return Chart(rules, tuple(columns.values()), player_ev)


def cell_values(rules: Rules, row: Row, up: int) -> dict[Action, float]:
    """Each move's average result over the row's hands, from a full shoe."""
    shoe = shoe_under(rules, up, full_counts(rules.decks))
    return finish(_cell_values(rules, BestPlayer(shoe), row))


def first_moves(rules: Rules, hand: tuple[int, ...], up: int) -> tuple[Action, ...]:
    """What the rules allow to a hand that has not been split, with money no object."""
    legal = moves_for(rules, hand)
    moves = _MOVES if rules.allows_surrender_against(up) else _PLAYING_ON
    return tuple(move for move in moves if move in legal)


def shoe_under(rules: Rules, up: int, counts: Sequence[float]) -> SolverShoe:
    return DeepShoe(rules, up, [counts[value - 1] - (value == up) for value in VALUES])


def chance_of_deal(shoe: SolverShoe, hand: tuple[int, int]) -> float:
    first, second = hand
    ways = shoe.left(0, first) * shoe.left(STEP[first], second) * (1 if first == second else 2)
    return ways / (shoe.size * (shoe.size - 1))


def column_net(rules: Rules, shoe: SolverShoe, column: Column) -> Generator[float, None, float]:
    """The average result of a round under this up card, played by the chart."""
    # A hand of one card that is worth its whole total stands for all with that total.
    hits = {
        (hard, has_ace): column_play(column, (ACE, hard - 1) if has_ace else (hard,), _HIT_OR_STAND)
        is Action.HIT
        for hard in range(2, 22)
        for has_ace in (False, True)
    }
    player = Follower(shoe, lambda _, hard, has_ace: hits[hard, has_ace])
    average = 0.0
    for number, (first, second) in enumerate(_DEALS):
        hand = first, second
        gone = gone_with(hand)
        move = column_play(column, hand, first_moves(rules, hand, shoe.up))
        if makes_natural(*hand):
            net = shoe.no_natural(gone) * natural_win(rules)
        elif move is Action.SPLIT:
            moves = {
                card: column_play(column, (first, card), moves_after_split(rules, first, card))
                for card in VALUES
            }
            work = split_net(lambda _: player, gone, first, moves, most_hands(rules, first))
            net = shoe.round_net((yield from part(number, len(_DEALS), work)), gone)
        else:
            net = shoe.round_net(player.net(move, gone, sum(hand), ACE in hand), gone)
        average += chance_of_deal(shoe, hand) * net
        yield (number + 1) / len(_DEALS)
    return average


def _column_and_net(rules: Rules, shoe: SolverShoe) -> Generator[float, None, tuple[Column, float]]:
    best = BestPlayer(shoe)
    codes = {}
    parts = len(ROWS) + 1
    for number, row in enumerate(_ROWS_IN_ORDER):
        codes[row] = _code((yield from part(number, parts, _cell_values(rules, best, row))))
    column = tuple(codes[row] for row in ROWS)
    return column, (yield from part(len(ROWS), parts, column_net(rules, shoe, column)))


def _cell_values(
    rules: Rules, best: BestPlayer, row: Row
) -> Generator[float, None, dict[Action, float]]:
    shoe = best.shoe
    moves = first_moves(rules, row.hands[0], shoe.up)
    nets = {move: 0.0 for move in moves if move is not Action.SPLIT or row.table == PAIRS}
    weight = 0.0
    for hand in row.hands:
        gone = gone_with(hand)
        chance = chance_of_deal(shoe, hand) * shoe.still_playing(gone)
        weight += chance
        for move in nets:
            yield 0.0
            if move is Action.SPLIT:
                hands = most_hands(rules, hand[0])
                net = yield from best_split_net(rules, best, gone, hand[0], hands, shoe)
            else:
                net = best.net(move, gone, sum(hand), ACE in hand)
            nets[move] += chance * shoe.value(net, gone)
    return {move: net / weight for move, net in nets.items()}


def _code(values: dict[Action, float]) -> str:
    first, *others = sorted(values, key=values.__getitem__, reverse=True)
    wishes = [(first,), *((first, fallback) for fallback in others)]
    return next(_CODE_FOR[moves] for moves in wishes if moves in _CODE_FOR)
