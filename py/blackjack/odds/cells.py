"""Works out one cell of a chart, and solves only what its move hangs on.

A cell needs the best move, not every move's value. An endless shoe rules out the moves that are far
behind (`contenders`), and the exact solver chooses among any that are left. Most of the solver's
time would otherwise go on splits that nobody would make, such as twos against a ten.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache

from blackjack.odds.chart import CODE_FOR, Cells, Row
from blackjack.odds.contenders import rough_values, within_reach
from blackjack.odds.full_shoe import FullShoe, notes_on
from blackjack.odds.player import BestPlayer
from blackjack.odds.shoe import chance_of_deal, gone_with
from blackjack.odds.split import best_split_net, first_moves, most_hands
from blackjack.odds.work import finish
from blackjack.table.cards import ACE, full_counts, without
from blackjack.table.decision import Action
from blackjack.table.rules import Rules

# In first bets, times the number of unseen cards. A full shoe is never lopsided, so these are
# narrower than those of `contenders`. Each is twice the largest error (tests/odds/test_cells.py).
MARGINS = {
    Action.SURRENDER: 0,
    Action.STAND: 1.5,
    Action.HIT: 1.5,
    Action.DOUBLE: 5,
    Action.SPLIT: 4,
}
RESPLIT_MARGIN = 0.5

_HIT_OR_STAND = (Action.HIT, Action.STAND)


class UnsolvedChart(Cells):
    """Stands in for a chart that is not ready. Each cell is worked out when it is first read."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules.for_odds()

    def code(self, row: Row, up: int) -> str:
        return _lone_code(self.rules, row, up)


@lru_cache(maxsize=64)
def _lone_code(rules: Rules, row: Row, up: int) -> str:
    return finish(cell_code(FullShoe(rules, up, notes_on(rules)[up]).best_player(), row))


def cell_values(rules: Rules, row: Row, up: int) -> dict[Action, float]:
    """Each move's average result over the row's hands, from a full shoe."""
    best = FullShoe(rules, up, notes_on(rules)[up]).best_player()
    return {move: finish(_value(best, row, move)) for move in _moves(rules, row, up)}


def cell_code(best: BestPlayer, row: Row) -> Generator[float, None, str]:
    """`best` plays from a full shoe."""
    moves = _moves(best.shoe.rules, row, best.shoe.up)
    rough = _rough_values(best, row, moves)
    yield 0.0

    def best_of(choices: Sequence[Action]) -> Generator[float, None, Action]:
        close = within_reach({move: rough[move] for move in choices}, MARGINS, best.shoe.size - 2)
        return close[0] if len(close) == 1 else (yield from _exactly_best(best, row, close))

    first = yield from best_of(moves)
    if (first,) in CODE_FOR:
        return CODE_FOR[first,]
    fallback = yield from best_of([move for move in moves if (first, move) in CODE_FOR])
    return CODE_FOR[first, fallback]


def _exactly_best(
    best: BestPlayer, row: Row, moves: Sequence[Action]
) -> Generator[float, None, Action]:
    """Resplits are most of a split's work, so they are valued only if they could decide."""
    values = {}
    for move in moves:
        values[move] = yield from _value(best, row, move, resplits=False)
    if Action.SPLIT in moves and max(moves, key=values.__getitem__) is not Action.SPLIT:
        # A pair that is clearly better played than split is no better split a second time.
        out_of_reach = values[Action.SPLIT] + RESPLIT_MARGIN / best.shoe.size
        if all(values.get(move, out_of_reach) <= out_of_reach for move in _HIT_OR_STAND):
            values[Action.SPLIT] = yield from _value(best, row, Action.SPLIT)
    return max(moves, key=values.__getitem__)


def _moves(rules: Rules, row: Row, up: int) -> tuple[Action, ...]:
    return row.offers(first_moves(rules, row.hands[0], up))


def _shares(best: BestPlayer, row: Row) -> dict[tuple[int, int], float]:
    """Each of the row's hands, by its share of those that get to move."""
    shoe = best.shoe
    chances = {
        hand: chance_of_deal(shoe, hand) * shoe.still_playing(gone_with(hand)) for hand in row.hands
    }
    return {hand: chance / sum(chances.values()) for hand, chance in chances.items()}


def _rough_values(best: BestPlayer, row: Row, moves: Sequence[Action]) -> dict[Action, float]:
    rules, up = best.shoe.rules, best.shoe.up
    values = dict.fromkeys(moves, 0.0)
    for hand, share in _shares(best, row).items():
        unseen = without(full_counts(rules.decks), (*hand, up))
        rough = rough_values(rules, hand, up, unseen, moves, most_hands(rules, hand[0]))
        for move in moves:
            values[move] += share * rough[move]
    return values


def _value(
    best: BestPlayer, row: Row, move: Action, resplits: bool = True
) -> Generator[float, None, float]:
    shoe, value = best.shoe, 0.0
    for hand, share in _shares(best, row).items():
        gone = gone_with(hand)
        if move is Action.SPLIT:
            hands = most_hands(shoe.rules, hand[0]) if resplits else 2
            net = yield from best_split_net(shoe.rules, best, gone, hand[0], hands, shoe)
        else:
            net = best.net(move, gone, sum(hand), ACE in hand)
        value += share * shoe.value(net, gone)
        yield 0.0
    return value
