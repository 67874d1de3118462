"""What a split is worth, with resplits, from the value of a single split hand.

Let x[a] be the chance that the next `a` cards all match the pair, times the value of one split
hand from the shoe without them; and y[a] the same, less the hands whose second card matches too.
While every hand follows one strategy, the order of the deal does not matter, and the whole split
is a fixed sum of these terms (a result of Eric Farmer's).
"""

from collections.abc import Callable, Generator, Mapping

from blackjack.odds.player import BestPlayer, Follower, Player
from blackjack.odds.shoe import VALUES, SolverShoe
from blackjack.odds.work import reporting
from blackjack.table.cards import ACE
from blackjack.table.decision import Action
from blackjack.table.legal import moves_for
from blackjack.table.rules import Rules

_PLAYING_ON = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT)
_MOVES = (*_PLAYING_ON, Action.SURRENDER)  # the first wins a tie

# By the most hands allowed: how many times x[a] and y[a] count, for a = 0, 1, ...
_TERMS = {
    2: ((2, 0),),
    3: ((0, 2), (5, -1), (-2, 0)),
    4: ((0, 2), (0, 4), (14, -6), (-14, 2), (4, 0)),
}


def most_hands(rules: Rules, pair: int) -> int:
    return rules.max_hands if pair != ACE or rules.resplit_aces else 2


def first_moves(rules: Rules, hand: tuple[int, ...], up: int) -> tuple[Action, ...]:
    """What the rules allow to a hand that has not been split, with money no object."""
    legal = moves_for(rules, hand)
    moves = _MOVES if rules.allows_surrender_against(up) else _PLAYING_ON
    return tuple(move for move in moves if move in legal)


def moves_after_split(rules: Rules, pair: int, second: int) -> tuple[Action, ...]:
    """What a split hand may do, short of splitting again."""
    legal = moves_for(rules, (pair, second), True)
    return tuple(move for move in (Action.STAND, Action.HIT, Action.DOUBLE) if move in legal)


def split_net(
    player_at: Callable[[int], Player],
    gone: int,
    pair: int,
    moves: Mapping[int, Action],
    hands: int,
) -> Generator[float, None, float]:
    """Resplits up to `hands`. `moves` has the first move for each second card.

    `player_at` gives who plays the hand on, when it starts with those cards gone.
    """
    net, chance_of_run = 0.0, 1.0
    for run, (every_hand, unpaired) in enumerate(_TERMS[hands]):
        player, longer_run = player_at(gone), None
        for second, chance, after in player.shoe.draws(gone):
            if second == pair:
                longer_run = chance_of_run * chance, after
            if times := every_hand + (0 if second == pair else unpaired):
                value = player.net(moves[second], after, pair + second, ACE in (pair, second))
                net += times * chance_of_run * chance * value
                yield run / len(_TERMS[hands])
        if longer_run is None:
            break
        chance_of_run, gone = longer_run
    return net


def best_split_net(
    rules: Rules, best: BestPlayer, gone: int, pair: int, hands: int, replay: SolverShoe
) -> Generator[float, None, float]:
    """The better of never resplitting and always doing so.

    The resplits are played on `replay`, and count only if it does not run out. It reports no
    share done, since its callers may value another split next.
    """
    once, moves = 0.0, {}
    for second, chance, after in best.shoe.draws(gone):
        nets = {
            move: best.net(move, after, pair + second, ACE in (pair, second))
            for move in moves_after_split(rules, pair, second)
        }
        moves[second] = max(nets, key=nets.__getitem__)
        once += 2 * chance * nets[moves[second]]
        yield 0.0
    if hands == 2:
        return once

    def player_at(start: int) -> Player:
        if start == gone and replay is best.shoe:
            return best
        return Follower(replay, lambda now, hard, ace: best.hits(now - start + gone, hard, ace))

    moves = dict.fromkeys(VALUES, Action.STAND) | moves
    always = yield from reporting(lambda _: 0.0, split_net(player_at, gone, pair, moves, hands))
    return once if replay.ran_out else max(once, always)
