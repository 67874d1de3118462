"""What a hand is worth to a player who plays the cards best, or who follows a given strategy.

A hand is what is gone from the shoe, its total with aces as 1, and whether it has an ace.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from blackjack.odds.shoe import WIN, SolverShoe
from blackjack.table.cards import ACE
from blackjack.table.decision import Action
from blackjack.table.hand import best_total

Hand = tuple[int, int, bool]
Returns = dict[Hand, float]
Hits = Callable[[int, int, bool], bool]

_STAND_OR_HIT = (Action.STAND, Action.HIT)


class ByTotal(frozenset[tuple[int, bool]]):
    """The `Hits` of a player who hits these hard totals, each with an ace or without."""

    @classmethod
    def of(cls, play: Callable[[tuple[int, ...], tuple[Action, ...]], Action]) -> "ByTotal":
        """`play` picks one of the moves for a hand."""
        # A hand of one card that is worth its whole total stands for all with that total.
        return cls(
            (hard, has_ace)
            for hard in range(2, 22)
            for has_ace in (False, True)
            if play((ACE, hard - 1) if has_ace else (hard,), _STAND_OR_HIT) is Action.HIT
        )

    def __call__(self, _gone: int, hard: int, has_ace: bool) -> bool:
        return (hard, has_ace) in self


class Player(ABC):
    def __init__(self, shoe: SolverShoe, returns: Returns | None = None) -> None:
        """`returns` is shared with players who play the same cards in the same way."""
        self.shoe = shoe
        self._returns = {} if returns is None else returns

    def net(self, action: Action, gone: int, hard: int, has_ace: bool) -> float:
        """The net of any move but a split."""
        shoe = self.shoe
        stake = shoe.at_risk(gone)
        match action:
            case Action.STAND:
                return shoe.stand(gone, best_total(hard, has_ace)) - stake
            case Action.HIT:
                return self._hit(gone, hard, has_ace) - stake
            case Action.DOUBLE:
                returned = sum(
                    chance * shoe.stand(after, best_total(hard + value, has_ace or value == ACE))
                    for value, chance, after in shoe.draws(gone, 21 - hard)
                )
                return 2 * returned - (stake + shoe.at_risk_after_a_card(gone))
            case Action.SURRENDER:
                return shoe.surrender(gone)
        raise ValueError(action)

    def _hit(self, gone: int, hard: int, has_ace: bool, to_beat: float = -WIN) -> float:
        """Gives up once winning with every card still to be tried would not reach `to_beat`."""
        draws = self.shoe.draws(gone, 21 - hard)
        untried = sum([chance for _, chance, _ in draws])
        returns, returned = self._returns, 0.0
        for value, chance, after in draws:
            if returned + WIN * untried <= to_beat:
                break
            hand = after, hard + value, has_ace or value == ACE
            found = returns.get(hand)
            if found is None:
                found = returns[hand] = self._play_on(*hand)
            returned += chance * found
            untried -= chance
        return returned

    @abstractmethod
    def _play_on(self, gone: int, hard: int, has_ace: bool) -> float:
        """The return of a hand that may only hit or stand."""


class BestPlayer(Player):
    def __init__(
        self, shoe: SolverShoe, returns: Returns | None = None, stands: set[Hand] | None = None
    ) -> None:
        super().__init__(shoe, returns)
        self._stands = set() if stands is None else stands

    def hits(self, gone: int, hard: int, has_ace: bool) -> bool:
        hand = gone, hard, has_ace
        if hand not in self._returns:
            self._returns[hand] = self._play_on(*hand)
        return hand not in self._stands

    def looking_ahead(self, gone: int, hard: int, has_ace: bool) -> Iterator[None]:
        """Does the work of a free hit in short slices, so that `net` then finds it done."""
        if not _is_free_hit(hard, has_ace):
            return
        for value, _, after in self.shoe.draws(gone, 21 - hard):
            hand = after, hard + value, has_ace or value == ACE
            if hand not in self._returns:
                yield from self.looking_ahead(*hand)
                self._returns[hand] = self._play_on(*hand)
                yield

    def _play_on(self, gone: int, hard: int, has_ace: bool) -> float:
        if _is_free_hit(hard, has_ace):
            return self._hit(gone, hard, has_ace)
        total = best_total(hard, has_ace)
        stand = self.shoe.stand(gone, total)
        if total < 21 and (hit := self._hit(gone, hard, has_ace, stand)) > stand:
            return hit
        self._stands.add((gone, hard, has_ace))
        return stand


class Follower(Player):
    def __init__(self, shoe: SolverShoe, hits: Hits, returns: Returns | None = None) -> None:
        super().__init__(shoe, returns)
        self._hits = hits

    def _play_on(self, gone: int, hard: int, has_ace: bool) -> float:
        if self._hits(gone, hard, has_ace):
            return self._hit(gone, hard, has_ace)
        return self.shoe.stand(gone, best_total(hard, has_ace))


def _is_free_hit(hard: int, has_ace: bool) -> bool:
    """No card can bust it, and all totals under 17 stand alike, so a hit costs nothing."""
    return hard <= 11 and best_total(hard, has_ace) < 17
