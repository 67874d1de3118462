"""An endless shoe, in which no card changes the chance of the next: a whole game in milliseconds.

Nothing is ever gone from it, so the solver's players meet each total only once.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement

from blackjack.odds.player import BestPlayer, Follower, Player
from blackjack.odds.shoe import DEALER_TOTALS, VALUES, Draw, SolverShoe, makes_natural
from blackjack.odds.split import best_split_net, first_moves, most_hands
from blackjack.odds.work import finish
from blackjack.table.cards import ACE, DECK, TEN, full_counts
from blackjack.table.decision import Action
from blackjack.table.hand import best_total
from blackjack.table.rules import Rules
from blackjack.table.settle import natural_win

# The chance of each card value, from the ace to the ten. They add up to 1.
Shares = tuple[float, ...]
USUAL_SHARES: Shares = tuple(count / len(DECK) for count in full_counts(1))

_BUST = 22
_PLACES = _BUST + 2 * DEALER_TOTALS.start


class EndlessShoe(SolverShoe):
    def __init__(self, rules: Rules, up: int, shares: Shares) -> None:
        super().__init__(rules, up, shares)
        self._draws: list[list[Draw]] = [[]]  # by the highest value
        for value, share in enumerate(shares, start=ACE):
            self._draws.append([(value, share, 0), *self._draws[-1]] if share else self._draws[-1])
        self._ends = _dealer_ends(rules.hit_soft_17, shares, up)
        stands = [SolverShoe.stand(self, 0, total) for total in range(16, 22)]
        self._stands = stands[:1] * 16 + stands  # all totals under 17 stand alike

    def no_natural(self, gone: int) -> float:
        return 1 - self.unseen[self._natural]

    def draws(self, gone: int, highest: int = TEN) -> list[Draw]:
        return self._draws[min(highest, TEN)]

    def dealer_ends(self, gone: int) -> Sequence[float]:
        return self._ends

    def stand(self, gone: int, total: int) -> float:
        return self._stands[total]


class _NetsByTotal(Player):
    """Values a move once for all the hands with the same total."""

    @cached_property
    def _nets(self) -> dict[tuple[Action, int, bool], float]:
        return {}

    def net(self, action: Action, gone: int, hard: int, has_ace: bool) -> float:
        key = action, hard, has_ace
        net = self._nets.get(key)
        if net is None:
            net = self._nets[key] = super().net(action, gone, hard, has_ace)
        return net


class EndlessFollower(_NetsByTotal, Follower):
    """Plays a given way against one up card."""


class EndlessPlayer(_NetsByTotal, BestPlayer):
    """Plays best against one up card."""

    def __init__(self, rules: Rules, up: int, shares: Shares) -> None:
        super().__init__(EndlessShoe(rules, up, shares))

    def move_net(self, move: Action, hand: tuple[int, ...]) -> float:
        if move is not Action.SPLIT:
            return self.net(move, 0, sum(hand), ACE in hand)
        rules, pair = self.shoe.rules, hand[0]
        return finish(best_split_net(rules, self, 0, pair, most_hands(rules, pair), self.shoe))


@lru_cache(maxsize=16)
def deals(shares: Shares) -> list[tuple[tuple[int, int], float]]:
    """Each first hand, with its chance."""
    return [
        ((first, second), shares[first - 1] * shares[second - 1] * (1 if first == second else 2))
        for first, second in combinations_with_replacement(VALUES, 2)
    ]


@lru_cache(maxsize=256)
def endless_player_ev(rules: Rules, shares: Shares = USUAL_SHARES) -> float:
    """Per first bet, for best play without insurance."""
    average = 0.0
    for up in VALUES:
        player = EndlessPlayer(rules, up, shares)
        for hand, chance in deals(shares):
            if makes_natural(*hand):
                net = player.shoe.no_natural(0) * natural_win(rules)
            else:
                best = max(player.move_net(move, hand) for move in first_moves(rules, hand, up))
                net = player.shoe.round_net(best, 0)
            average += shares[up - 1] * chance * net
    return average


@lru_cache(maxsize=640)
def _dealer_ends(hit_soft_17: bool, shares: Shares, up: int) -> Sequence[float]:
    """The chance of each of `DEALER_TOTALS`. A natural is none of them."""
    chances = [0.0] * _PLACES
    for hole in VALUES:
        if not makes_natural(up, hole):
            chances[_place(hit_soft_17, up + hole, ACE in (up, hole))] += shares[hole - 1]
    for place, afters in _dealer_draws(hit_soft_17):
        if chance := chances[place]:
            for after, share in zip(afters, shares, strict=True):
                chances[after] += chance * share
    return chances[DEALER_TOTALS.start : DEALER_TOTALS.stop]


@cache
def _dealer_draws(hit_soft_17: bool) -> list[tuple[int, list[int]]]:
    """Each hand that the dealer draws to, lowest first, with where each card takes it."""
    return [
        (place, [_place(hit_soft_17, hard + value, has_ace or value == ACE) for value in VALUES])
        for hard in range(2, DEALER_TOTALS.start)
        for has_ace in ((False, True) if best_total(hard, True) != hard else (False,))
        if (place := _place(hit_soft_17, hard, has_ace)) > _BUST
    ]


@cache
def _place(hit_soft_17: bool, hard: int, has_ace: bool) -> int:
    """A finished hand's place is its total. Those that draw come after `_BUST`."""
    total = best_total(hard, has_ace)
    if Rules(hit_soft_17=hit_soft_17).dealer_draws(total, total != hard):
        return _BUST + 2 * hard + (total != hard)
    return min(total, _BUST)
