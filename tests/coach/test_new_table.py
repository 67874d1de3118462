"""Advice at a table whose chart is not ready."""

import pytest

from blackjack.coach.advice import advise, advise_at_once
from blackjack.odds.cache import ChartCache
from blackjack.odds.known import CHARTS
from blackjack.odds.work import finish
from blackjack.table.count import Method
from blackjack.table.decision import Action, Decision
from blackjack.table.legal import moves_for
from blackjack.table.record import Level
from blackjack.table.rules import VEGAS_STRIP
from blackjack.text import Words
from blackjack.view.jobs.coach import consult
from blackjack.view.jobs.odds import remark_on
from tools.testing.games import stacked_game

ENGLISH = Words("en")
RICH, POOR = (20, *[12] * 5, 20, 20, 20, 80), (12, *[20] * 8, 48)


class NothingReady(ChartCache):
    def ready_chart(self, rules):
        return None

    def has_usual_indices(self, rules, system):
        return False

    def chart(self, rules):
        raise AssertionError("the advice waited for a chart")


def decision_on(hand, up, unseen):
    legal = moves_for(VEGAS_STRIP, hand, False, up) if up else (Action.INSURE, Action.DECLINE)
    return Decision(VEGAS_STRIP, 1000, hand, up or 1, unseen, legal, 1, 9)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("hand", "up"),
    [((10, 6), 10), ((10, 4, 2), 10), ((5, 5), 10), ((10, 10), 6), ((1, 7), 9), ((9, 7), None)],
)
def test_it_is_the_advice_that_the_whole_chart_gives(hand, up, level):
    for unseen in RICH, POOR:
        decision = decision_on(hand, up, unseen)
        early = finish(advise_at_once(NothingReady(), decision, level))
        later = finish(advise(CHARTS, decision, level))
        for name in "move", "by_chart", "by_count", "values":
            assert getattr(early, name) == getattr(later, name)
        said, in_full = remark_on(early, ENGLISH), remark_on(later, ENGLISH)
        assert said["title"] == in_full["title"]
        assert in_full["numbers"] == (said["numbers"] or said["text"])


def test_a_counter_who_knows_no_index_follows_the_chart():
    decision = decision_on((10, 10), 6, RICH)
    moves = [
        finish(advise_at_once(NothingReady(), decision, Level.COUNTING, method)).move
        for method in (Method(), Method(indices=0))
    ]
    assert moves == [Action.SPLIT, Action.STAND]


def test_the_coach_speaks_before_the_chart_is_begun():
    game = stacked_game("10S 9H 6D 8C", "deal", rules="3D", coach="always")
    coaching = finish(consult(NothingReady(), ENGLISH, game.view()["coach"]["question"]))
    assert coaching["line"]["title"].startswith("Hit")
    assert "%" in coaching["line"]["text"]
