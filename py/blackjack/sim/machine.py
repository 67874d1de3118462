"""Builds the loop's tables, by asking the engine's rules and the strategy about every hand."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from blackjack.odds.cache import ChartCache
from blackjack.odds.shoe import VALUES
from blackjack.odds.work import Work
from blackjack.sim import loop
from blackjack.sim.loop import BET, FORK, PUSH
from blackjack.table.cards import ACE, TEN
from blackjack.table.decision import Action
from blackjack.table.hand import Hand
from blackjack.table.legal import is_even_money, moves_for
from blackjack.table.round import PlayerHand, Result, Round
from blackjack.table.rules import Rules
from blackjack.table.settle import insurance_net, net_of, result_against, showdown

STRATEGIES = ("chart", "counting", "dealer")

Values = tuple[int, ...]
Legal = tuple[Action, ...]


class Strategy(NamedTuple):
    move: Callable[[Values, int, Legal, int], Action]  # by hand, up card, legal moves, true count
    turns: tuple[tuple[int, int], ...] = ()  # each up card and true count where a move may change


class Machine(NamedTuple):
    steps: list[int]
    forks: list[tuple[int, int, int, int]]


def strategy_for(charts: ChartCache, rules: Rules, name: str) -> Work[Strategy]:
    if name == "counting":
        counting = yield from charts.counting(rules)
        turns = tuple((index.up, index.true_count) for index in counting.indices)
        return Strategy(lambda *situation: counting.play(*situation).action, turns)
    if name == "chart":
        chart = yield from charts.chart(rules)
        return Strategy(lambda hand, up, legal, _: chart.play(hand, up, legal))

    def as_the_dealer(values: Values, _: int, legal: Legal, __: int) -> Action:
        if Action.DECLINE in legal:
            return Action.DECLINE
        hand = _hand(values)
        return Action.HIT if rules.dealer_draws(hand.total, hand.is_soft) else Action.STAND

    return Strategy(as_the_dealer)


def build(rules: Rules, strategy: Strategy) -> Work[Machine]:
    builder = _Builder(rules, strategy)
    steps = builder.steps
    while builder.unfinished:
        state, after = builder.unfinished.popleft()
        for value in VALUES:
            steps[state + value - 1] = after(value)
        yield
    return Machine(steps, list(builder.forks))


_hand = cache(PlayerHand.worth)
_BY_TOTAL = {
    (hand.total, hand.is_soft): hand.values
    for hand in map(_hand, combinations_with_replacement(VALUES, 3))
}


@cache
def _alike(values: Values) -> Values:
    """Once only the total matters, one hand of three cards stands for all with that total."""
    hand = _hand(values)
    return _BY_TOTAL.get((hand.total, hand.is_soft), values)


@cache
def _with(values: Values, value: int) -> Values:
    return _alike((*values, value)) if values[1:] else (*values, value)


@cache
def _without(legal: Legal, *moves: Action) -> Legal:
    return tuple(move for move in legal if move not in moves)


class _Builder:
    """Each method gives a state. After a split `hole` is 0: the loop looks it up at the end."""

    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.rules, self.strategy = rules, strategy
        self.steps: list[int] = []
        self.forks: dict[tuple[int, int, int, int], int] = {}
        self.unfinished: deque[tuple[int, Callable[[int], int]]] = deque()
        # The same question must give the same state. The caches go when the builder does.
        for name in ("draw", "turn", "moves", "end", "stand", "dealer", "pays"):
            setattr(self, name, cache(getattr(self, name)))
        self.draw(lambda _: self.fork(loop.BURN, 0, loop.DEAL))
        self.draw(self.deal)

    def table(self, numbers: Iterable[int]) -> int:
        at = len(self.steps)
        self.steps += numbers
        return at

    def draw(self, then: Callable[..., int], *known: Any) -> int:
        """Waits for a card, and goes on to `then(*known, card)`."""
        state = self.table([0] * TEN)
        self.unfinished.append((state, partial(then, *known)))
        return state

    def fork(self, kind: int, value: int, state: int, other: int = 0) -> int:
        return self.forks.setdefault((kind, value, state, other), FORK - len(self.forks))

    def either(self, test: int, value: int, yes: int, no: int) -> int:
        return yes if yes == no else self.fork(test, value, yes, no)

    def end(self, result: Result, stake: int = BET) -> int:
        return PUSH + net_of(result, stake, self.rules)

    def deal(self, *cards: int) -> int:
        if len(cards) < 3:
            return self.draw(self.deal, *cards)
        first, up, second = cards
        return self.draw(self.peek, (min(first, second), max(first, second)), up)

    def peek(self, values: Values, up: int, hole: int) -> int:
        hand, dealer = _hand(values), _hand((up, hole))
        if hand.is_natural or dealer.is_natural:
            state = self.end(result_against(hand, dealer))
        else:
            state = self.turn(values, up, hole)
        return self.offer(hand, dealer, state) if up == ACE else state

    def offer(self, hand: PlayerHand, dealer: Hand, state: int) -> int:
        round_ = Round(BET, (), (hand,))
        price = round_.insurance_price
        stake = 0 if is_even_money(self.rules, round_) else price

        def after(move: Action) -> int:
            if move is Action.DECLINE:
                return state
            return self.fork(loop.INSURE, insurance_net(price, dealer), state, stake)

        offered = self.choose(hand.values, ACE, (Action.INSURE, Action.DECLINE), after)
        return self.either(loop.IF_MONEY, stake, offered, state)

    def moves(self, values: Values, up: int, legal: Legal) -> list[tuple[int, Action]]:
        """Each move after the true count from which it is made, the lowest first."""
        counts = sorted({count for card, count in self.strategy.turns if card == up}) or [0]
        moves: list[tuple[int, Action]] = []
        for count in (counts[0] - 1, *counts):
            move = self.strategy.move(values, up, legal, count) if legal[1:] else legal[0]
            if not moves or move is not moves[-1][1]:
                moves.append((count, move))
        return moves

    def choose(self, values: Values, up: int, legal: Legal, after: Callable[[Action], int]) -> int:
        (_, lowest), *higher = self.moves(values, up, legal)
        state = after(lowest)
        for count, move in higher:
            state = self.either(loop.IF_COUNT, count, after(move), state)
        return state

    def turn(self, values: Values, up: int, hole: int) -> int:
        total = _hand(values).total
        if total >= 21:
            return self.stand(total, BET, up, hole)

        def after(move: Action) -> int:
            match move:
                case Action.HIT:
                    return self.draw(self.hit, _alike(values), up, hole)
                case Action.DOUBLE:
                    return self.draw(self.double, _alike(values), up, hole)
                case Action.SPLIT:
                    return self.fork(loop.SPLIT, 0, self.draw(self.hit, values[:1], up, 0))
                case Action.SURRENDER:
                    return self.end(Result.SURRENDER)
            return self.stand(total, BET, up, hole)

        if values[2:]:
            return self.choose(values, up, moves_for(self.rules, values), after)
        legal = moves_for(self.rules, values, not hole)
        state = self.choose(values, up, legal, after)
        if not hole:
            crowded = self.choose(values, up, _without(legal, Action.SPLIT), after)
            state = self.either(loop.IF_ROOM, self.rules.max_hands, state, crowded)
        short = self.choose(values, up, _without(legal, Action.SPLIT, Action.DOUBLE), after)
        return self.either(loop.IF_MONEY, BET, state, short)

    def hit(self, values: Values, up: int, hole: int, card: int) -> int:
        return self.turn(_with(values, card), up, hole)

    def double(self, values: Values, up: int, hole: int, card: int) -> int:
        return self.stand(_hand(_with(values, card)).total, 2 * BET, up, hole)

    def stand(self, total: int, stake: int, up: int, hole: int) -> int:
        if not hole:
            reveal = self.draw(self.dealer_hits, 0, 0, (up,))
            kept = total if total <= 21 else net_of(Result.BUST, stake, self.rules)
            return self.fork(loop.KEEP, kept, reveal, stake)
        if total > 21:
            return self.end(Result.BUST, stake)
        return self.dealer(total, stake, _alike((up, hole)))

    def dealer(self, total: int, stake: int, values: Values) -> int:
        """The dealer plays against one total, or against the hands of a split if that is 0."""
        hand = _hand(values)
        if self.rules.dealer_draws(hand.total, hand.is_soft):
            return self.draw(self.dealer_hits, total, stake, _alike(values))
        if total:
            return self.end(showdown(total, hand.total), stake)
        return self.fork(loop.SHOWDOWN, self.pays(hand.total), PUSH)

    def dealer_hits(self, total: int, stake: int, values: Values, card: int) -> int:
        return self.dealer(total, stake, _with(values, card))

    def pays(self, dealer: int) -> int:
        return self.table(net_of(showdown(total, dealer), 1, self.rules) for total in range(22))
