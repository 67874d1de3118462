"""A full shoe that takes notes, so that the next chart need not do the same work again.

What a stand returns, and so what a hand returns by hitting and standing, depends only on the decks
and on the soft-17 rule. The other rules decide which hands come up and what is staked on them. So
those returns are kept, for the last such shoe only. The dealer's stages in `deep`, which take far
more room, go with each column.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from blackjack.odds.deep import DeepShoe
from blackjack.odds.player import BestPlayer, ByTotal, Follower, Hand, Returns
from blackjack.odds.shoe import VALUES
from blackjack.table.cards import full_counts, without
from blackjack.table.rules import Rules


@dataclass
class Notes:
    """For one up card."""

    stands: list[dict[int, float]] = field(default_factory=lambda: [{} for _ in range(17, 23)])
    best_returns: Returns = field(default_factory=dict)
    best_stands: set[Hand] = field(default_factory=set)
    followed: dict[ByTotal, Returns] = field(default_factory=lambda: defaultdict(dict))


def notes_on(rules: Rules) -> Mapping[int, Notes]:
    """By up card."""
    return _notes(rules.decks, rules.hit_soft_17)


@lru_cache(maxsize=1)
def _notes(decks: int, hit_soft_17: bool) -> Mapping[int, Notes]:
    return {up: Notes() for up in VALUES}


class FullShoe(DeepShoe):
    def __init__(self, rules: Rules, up: int, notes: Notes) -> None:
        super().__init__(rules, up, without(full_counts(rules.decks), [up]))
        self._notes = notes
        self._stands = notes.stands[:1] * 16 + notes.stands  # all totals under 17 stand alike

    def stand(self, gone: int, total: int) -> float:
        known = self._stands[total]
        returned = known.get(gone)
        if returned is None:
            returned = known[gone] = DeepShoe.stand(self, gone, total)
        return returned

    def best_player(self) -> BestPlayer:
        return BestPlayer(self, self._notes.best_returns, self._notes.best_stands)

    def follower(self, hits: ByTotal) -> Follower:
        return Follower(self, hits, self._notes.followed[hits])
