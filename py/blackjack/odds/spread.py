"""How widely a round's result spreads, for one spot and for spots that share a dealer.

In an endless shoe, hands are independent once the dealer's up card and end are known. So a spot's
mean and mean square are found for each of those, and the rest is averaging.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from blackjack.odds.decision import BUST, NATURAL
from blackjack.odds.endless import USUAL_SHARES, EndlessPlayer, Shares, deals
from blackjack.odds.shoe import DEALER_TOTALS, VALUES, makes_natural
from blackjack.odds.split import first_moves, most_hands, moves_after_split
from blackjack.table.cards import ACE, TEN
from blackjack.table.decision import Action
from blackjack.table.hand import best_total
from blackjack.table.play import Strategy
from blackjack.table.round import Result
from blackjack.table.rules import Rules
from blackjack.table.settle import (
    PAYOFFS,
    average_insurance_net,
    natural_takes_every_stake,
    natural_win,
    showdown,
    surrender_result,
)

Moments = tuple[float, float]  # a result's mean, and the mean of its square
Finishes = dict[tuple[int, int], float]  # the chance of each last total and stake


class Spread(NamedTuple):
    """For first bets of one."""

    mean: float
    variance: float
    covariance: float  # of two spots in one round

    def of_bets(self, bets: Sequence[float]) -> float:
        """The variance of a round with a spot for each of these bets."""
        squares = sum(bet * bet for bet in bets)
        return squares * self.variance + (sum(bets) ** 2 - squares) * self.covariance


def round_spread(
    rules: Rules, shares: Shares = USUAL_SHARES, strategy: Strategy | None = None
) -> Spread:
    """With no strategy, for best play without insurance."""
    mean = square = product = 0.0
    for up in VALUES:
        spot = _Spot(rules, up, shares, strategy)
        for end, chance in spot.dealer_ends().items():
            weight = shares[up - 1] * chance
            spot_mean, spot_square = spot.against(end)
            mean += weight * spot_mean
            square += weight * spot_square
            product += weight * spot_mean**2
    return Spread(mean, square - mean**2, product - mean**2)


class _Spot:
    """How a spot is played against one up card."""

    def __init__(self, rules: Rules, up: int, shares: Shares, strategy: Strategy | None) -> None:
        self._rules, self._up, self._shares, self._strategy = rules, up, shares, strategy
        offer = Action.INSURE, Action.DECLINE
        self._insures = up == ACE and strategy and strategy((TEN, TEN), up, offer) is Action.INSURE
        self._player = EndlessPlayer(rules, up, shares)
        self._found: dict[tuple[Action, int, bool], Finishes] = {}
        self._played_on: dict[tuple[int, bool], Finishes] = {}
        self._naturals = self._surrenders = 0.0
        self._splits: list[tuple[float, int, Finishes, Finishes]] = []
        whole = []
        for hand, chance in deals(shares):
            move = self._move(hand, first_moves(rules, hand, up))
            if makes_natural(*hand):
                self._naturals += chance
            elif move is Action.SURRENDER:
                self._surrenders += chance
            elif move is Action.SPLIT:
                self._splits.append((chance, hand[0], *self._split_hands(hand[0])))
            else:
                whole.append((chance, self._finishes(move, sum(hand), ACE in hand)))
        self._whole = _mixed(whole)

    def dealer_ends(self) -> dict[int, float]:
        shoe = self._player.shoe
        ends = dict(zip(DEALER_TOTALS, shoe.dealer_ends(0), strict=True))
        ends[NATURAL] = 1 - shoe.no_natural(0)
        return ends | {BUST: 1 - sum(ends.values())}

    def against(self, end: int) -> Moments:
        rules, is_natural = self._rules, end == NATURAL
        sure = [
            (self._naturals, PAYOFFS[Result.PUSH] if is_natural else natural_win(rules)),
            (self._surrenders, PAYOFFS[surrender_result(rules, is_natural)]),
        ]
        parts = []
        if is_natural and not natural_takes_every_stake(rules):
            sure.append((1 - self._naturals - self._surrenders, PAYOFFS[Result.LOSE]))
        else:
            parts.append((1.0, _settled(self._whole, end)))
            for chance, pair, paired, unpaired in self._splits:
                hands = _settled(paired, end), _settled(unpaired, end)
                split = _split(self._shares[pair - 1], most_hands(rules, pair), *hands)
                parts.append((chance, split))
        mean, square = _weighted([*parts, *((chance, (net, net**2)) for chance, net in sure)])
        insurance = average_insurance_net(is_natural, 1) if self._insures else 0.0
        return mean + insurance, square + 2 * mean * insurance + insurance**2

    def _move(self, hand: tuple[int, ...], moves: Sequence[Action]) -> Action:
        if self._strategy:
            return self._strategy(hand, self._up, tuple(moves))
        return max(moves, key=lambda move: self._player.move_net(move, hand))

    def _split_hands(self, pair: int) -> tuple[Finishes, Finishes]:
        """One that got the pair's card again but is not split, and one that got any other."""

        def finishes(second: int) -> Finishes:
            hand = pair, second
            move = self._move(hand, moves_after_split(self._rules, pair, second))
            return self._finishes(move, sum(hand), ACE in hand)

        others = 1 - self._shares[pair - 1]
        unpaired = [(self._shares[v - 1] / others, finishes(v)) for v in VALUES if v != pair]
        return finishes(pair), _mixed(unpaired)

    def _finishes(self, move: Action, hard: int, has_ace: bool) -> Finishes:
        if (move, hard, has_ace) not in self._found:
            self._found[move, hard, has_ace] = self._find_finishes(move, hard, has_ace)
        return self._found[move, hard, has_ace]

    def _find_finishes(self, move: Action, hard: int, has_ace: bool) -> Finishes:
        if move is Action.STAND:
            return {(best_total(hard, has_ace), 1): 1.0}
        afters = [(self._shares[v - 1], (hard + v, has_ace or v == ACE)) for v in VALUES]
        if move is Action.DOUBLE:
            return _mixed((share, {(best_total(*hand), 2): 1.0}) for share, hand in afters)
        return _mixed((share, self._play_on(*hand)) for share, hand in afters)

    def _play_on(self, hard: int, has_ace: bool) -> Finishes:
        if hard > 21:
            return {(BUST, 1): 1.0}
        if (hard, has_ace) not in self._played_on:
            # A hand of one card that is worth its whole total stands for all with that total.
            move = self._move((ACE, hard - 1) if has_ace else (hard,), (Action.STAND, Action.HIT))
            self._played_on[hard, has_ace] = self._finishes(move, hard, has_ace)
        return self._played_on[hard, has_ace]


def _mixed(parts: Iterable[tuple[float, Finishes]]) -> Finishes:
    mixed: Finishes = defaultdict(float)
    for weight, finishes in parts:
        for finish, chance in finishes.items():
            mixed[finish] += weight * chance
    return mixed


def _weighted(parts: Iterable[tuple[float, Moments]]) -> Moments:
    mean = square = 0.0
    for weight, (part_mean, part_square) in parts:
        mean += weight * part_mean
        square += weight * part_square
    return mean, square


@cache
def _result(total: int, stake: int, end: int) -> Moments:
    is_lost = total > 21 or end == NATURAL
    net = stake * PAYOFFS[Result.LOSE if is_lost else showdown(total, end)]
    return net, net**2


def _settled(finishes: Finishes, end: int) -> Moments:
    return _weighted((chance, _result(*finish, end)) for finish, chance in finishes.items())


def _split(again: float, most: int, paired: Moments, unpaired: Moments) -> Moments:
    """Of all the hands together. `again` is the chance of the pair's card, which is resplit."""

    def together(one: Moments, other: Moments) -> Moments:
        return one[0] + other[0], one[1] + 2 * one[0] * other[0] + other[1]

    # By how many hands wait for a second card, while there are so many hands in all.
    rest: list[Moments] = []
    for hands in range(most, 1, -1):
        with_one_more, rest = rest, [(0.0, 0.0)]
        for waiting in range(1, hands + 1):
            if_paired = with_one_more[waiting + 1] if hands < most else together(paired, rest[-1])
            rest.append(_weighted([(again, if_paired), (1 - again, together(unpaired, rest[-1]))]))
    return rest[2]
