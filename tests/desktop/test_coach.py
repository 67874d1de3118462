"""The coach and the count, in the real window."""

from tkinter import ttk
from unittest.mock import patch

import pytest

from blackjack.desktop.analysis.analyst import Analyst
from blackjack.odds.cache import ChartCache
from blackjack.state import QUIZ_EVERY
from tools.testing.games import send, stacked_game
from tools.testing.window import instant, wait_until

SOFT_18 = "AS 9C 7H KD 3C"


def test_always_advises_and_then_praises(sit):
    player = sit(instant(SOFT_18, bet=25, coach="always"))
    player.click("deal")
    assert player.remark().startswith("Hit. With soft 18, hit")
    assert player.reads("coach numbers 0").startswith("No card can bust you")
    for move, value in {"hit": "−$2.46", "stand": "−$4.57", "surrender": "−$12.50"}.items():
        assert player.reads(f"value {move}") == value
        assert player.reads(f"{move} detail") == f"avg {value}"
    assert (player.outlined(), player.reads("end 19")) == ({"hit"}, "35%")
    assert "hint" not in player.enabled()
    player.click("hit")
    assert player.remark() == "Well played. That matches basic strategy."


def test_by_default_it_speaks_after_a_mistake_or_for_a_hint(sit):
    player = sit(instant(SOFT_18, "deal", bet=25))
    assert (player.remark(), player.reads("hit detail"), player.outlined()) == ("", "", set())
    player.type("question")
    assert (player.reads("remark title"), player.outlined()) == ("Hit.", {"hit"})
    player.click("stand")
    assert player.reads("remark title") == "Hit was better by $2.11."
    player.click("chip_5")
    assert player.remark() == ""


def test_a_hint_is_for_one_decision(sit):
    player = sit(instant("2S 9C 3H KD 4C KS", "deal"))
    player.click("hint", "hit")
    assert (player.remark(), player.outlined(), "hint" in player.enabled()) == ("", set(), True)


def test_never_says_nothing_and_computes_nothing(sit, tmp_path):
    with Analyst(tmp_path) as analyst:
        player = sit(instant(SOFT_18, "deal", coach="never"), analyst=analyst)
        assert "hint" not in player.enabled()
        player.click("stand")
        assert (player.remark(), player.reads("coach heading"), analyst.process) == ("", "", None)


def test_advice_is_asked_for_during_the_deal_and_shown_after_it(sit):
    player = sit(stacked_game(SOFT_18, coach="always", count="shown", speed="relaxed"))
    player.waits_for_coach = False
    player.click("deal")
    asked = player.store.game.view()
    wait_until(
        lambda: player.window.coach.coaching(asked)["advised"], player.window.analyst.collect
    )
    moments = set()

    def watch():
        moments.add((player.remark(), player.reads("hand 0 total"), player.reads("count 0")))
        player.look()

    wait_until(lambda: not player.window.display.moment, watch)
    assert {remark for remark, _, _ in moments} == {""}
    assert {count for _, total, count in moments if not total} == {"0"}
    player.watch()
    assert (player.reads("remark title"), player.reads("count 0")) == ("Hit.", "−1")


def test_play_goes_on_while_a_chart_is_computed_and_the_chart_is_remembered(sit, tmp_path):
    with Analyst(tmp_path / "cache") as analyst:
        game = instant("2S 9C 3H KD KC 4D", rules="1D S17 NDAS D10", coach="always")
        player = sit(game, analyst=analyst)
        player.waits_for_coach = False
        with patch.object(analyst, "collect"):  # no answer comes, however quick the machine
            player.click("deal", "hit", "hit")
        assert player.reads("message") == "Working out the odds…"
        assert player.reads("hand 0 total") == "19"
        player.watch()
        assert player.outlined() == {"stand"}
        wait_until(lambda: analyst.cache)
        assert next(ChartCache(analyst.cache).chart(game.state.table.rules), "known") == "known"

        analyst.process.kill()
        analyst.process.join()
        player.click("stand")
        player.watch()
        assert player.reads("remark title") == "Well played."


@pytest.mark.parametrize("size", [(735, 525), (840, 525)], ids=["narrow", "wide"])
def test_nothing_of_the_coach_covers_a_card_or_leaves_the_window(sit, size):
    player = sit(instant("8S KC 8H 7D", "deal", coach="always", count="shown"), language="es")
    player.resize(*size)
    assert player.reads("end 20") == "37\xa0%"
    canvas = player.window.canvas
    for item in canvas.find_all():
        left, top, right, bottom = canvas.bbox(item)
        assert (min(left, top) >= 0, right <= size[0], bottom <= size[1]) == (True, True, True)
    pieces = player.window.drawing.pieces
    for plate in filter(None, map(pieces.get, ("inset", "count plate", "coach panel"))):
        for card in player.cards():
            across, down = (abs(a - b) for a, b in zip(plate.pose[:2], card.pose[:2], strict=True))
            assert (
                2 * across > plate.image.width + card.image.width
                or 2 * down > plate.image.height + card.image.height
            )


def test_the_quiz_asks_for_the_count_and_marks_the_answer(sit):
    game = instant("KS KD QH 9C " * QUIZ_EVERY, *["deal", "stand"] * QUIZ_EVERY, count="quiz")
    player = sit(game)
    assert (player.reads("inset title"), player.reads("count 0")) == ("Running count?", "")
    player.click(f"count_{-3 * QUIZ_EVERY}")
    assert player.reads("inset title") == f"Right: the running count is −{3 * QUIZ_EVERY}."


def test_the_ramp_is_changed_whole_or_not_at_all_and_bets_are_held_to_it(sit):
    game = instant(SOFT_18, level="counting", coach="always")
    send(game, "bet", amount=20)
    player = sit(game)

    def ramp():
        return [field["value"] for field in player.store.game.view()["ramp"]]

    before = ramp()
    player.choose("Settings", "Your bet ramp")
    first, *_, last = player.widgets(ttk.Entry)
    for entry, text in ((first, "15"), (last, "lots")):
        entry.delete(0, "end")
        entry.insert(0, text)
    player.answer("Change")
    assert "“lots” is not an amount of money." in player.notice()
    assert ramp() == before
    last.delete(0, "end")
    last.insert(0, "$300")
    player.answer("Change")
    assert ramp() == ["15", *before[1:-1], "300"]
    assert player.remark() == "At a true count of 0, your ramp bets $15."
    player.click("deal", "hit")
    assert player.remark() == "Off your ramp. At a true count of 0 it bets $15, not $20."


def test_praise_stands_in_front_of_the_next_bet(sit):
    player = sit(instant("KS 9C QH KD", "deal", bet=25, level="counting", coach="always"))
    player.click("stand")
    assert player.remark() == "Well played. At a true count of −1, your ramp bets $25."


def test_a_counting_system_is_chosen_or_typed(sit):
    player = sit(instant(SOFT_18, level="counting", coach="always"))
    player.choose("Settings", "Counting system", "KO")
    assert player.remark() == "At a running count of −20, your ramp bets $25."
    player.choose("Settings", "Tags and indices")
    tags, _ = player.widgets(ttk.Entry)
    tags.delete(0, "end")
    tags.insert(0, "2-6:+1 10-A:-1")
    player.answer("Change")
    assert player.remark() == "At a true count of 0, your ramp bets $25."
