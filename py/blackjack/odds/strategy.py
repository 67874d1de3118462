"""Works out the basic strategy chart and what it earns, one up card at a time."""

from collections.abc import Generator, Mapping, Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.odds.cells import cell_code
from blackjack.odds.cells import cell_values as cell_values
from blackjack.odds.chart import PAIRS, ROWS, UP_CARDS, Chart, Column, column_play
from blackjack.odds.deep import DeepShoe
from blackjack.odds.full_shoe import FullShoe, notes_on
from blackjack.odds.player import ByTotal, Follower
from blackjack.odds.shoe import VALUES, SolverShoe, chance_of_deal, gone_with, makes_natural
from blackjack.odds.split import first_moves, most_hands, moves_after_split, split_net
from blackjack.odds.work import part, reporting
from blackjack.table.cards import ACE, full_counts
from blackjack.table.decision import Action
from blackjack.table.rules import Rules
from blackjack.table.settle import natural_win

# High hands come first. Lower ones draw into them, so each slice of work adds only a little.
_DEALS = sorted(combinations_with_replacement(VALUES, 2), key=sum, reverse=True)
_ROWS_IN_ORDER = sorted(ROWS, key=lambda row: (row.table == PAIRS, -sum(row.hands[0])))


class ChartProgress(NamedTuple):
    share: float
    columns: Mapping[int, Column]  # those that are finished, by up card


def chart_work(rules: Rules) -> Generator[ChartProgress, None, Chart]:
    rules = rules.for_odds()
    counts = full_counts(rules.decks)
    notes = notes_on(rules)
    columns: dict[int, Column] = {}
    player_ev = 0.0
    for number, up in enumerate(UP_CARDS):
        work = part(number, len(UP_CARDS), _column_and_net(FullShoe(rules, up, notes[up])))
        column, net = yield from reporting(partial(ChartProgress, columns=columns), work)
        columns = columns | {up: column}
        player_ev += counts[up - 1] / sum(counts) * net
    return Chart(rules, tuple(columns.values()), player_ev)


def shoe_under(rules: Rules, up: int, counts: Sequence[float]) -> SolverShoe:
    return DeepShoe(rules, up, [counts[value - 1] - (value == up) for value in VALUES])


def column_net(rules: Rules, shoe: SolverShoe, column: Column) -> Generator[float, None, float]:
    """The average result of a round under this up card, played by the chart."""
    hits = ByTotal.of(partial(column_play, column))
    player = shoe.follower(hits) if isinstance(shoe, FullShoe) else Follower(shoe, hits)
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


def _column_and_net(shoe: FullShoe) -> Generator[float, None, tuple[Column, float]]:
    best = shoe.best_player()
    codes = {}
    parts = 2 * len(ROWS)
    for number, row in enumerate(_ROWS_IN_ORDER):
        codes[row] = yield from part(number, parts, cell_code(best, row))
    column = tuple(codes[row] for row in ROWS)
    return column, (yield from part(1, 2, column_net(shoe.rules, shoe, column)))
