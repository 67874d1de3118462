"""The ways to bet other than chips, and the moments after a round."""

from playwright.sync_api import expect

from tests.browser.looks import axe_violations, layout_faults


def test_two_taps_change_the_bet_and_it_all_fits(seat):
    player = seat(bet=25)
    player.press("More")
    assert layout_faults(player.page) + axe_violations(player.page) == []
    player.press("Bet $15")
    expect(player.button("Deal")).to_have_accessible_name("Deal $15")
    expect(player.button("Add $5")).to_be_visible()


def test_a_bet_by_keyboard_alone(seat):
    player = seat("10S 9H KD 8C", bet=25)
    player.type_keys("x", "x", "z", "u")
    expect(player.button("Deal")).to_have_accessible_name("Deal $100")
    player.type_keys("a", *"600", "Enter")
    expect(player.page.locator(".toast")).to_contain_text("$600 is over this table’s limit")
    player.type_keys(*["Backspace"] * 3, *"$37", "Enter")
    expect(player.button("Deal")).to_have_accessible_name("Deal $37")
    player.type_keys("Space")
    assert len(player.cards("Your hand")) == 2


def test_a_blackjack_s_moment_is_still_under_reduced_motion(seat):
    player = seat("AS 9H KD 8C", "deal")
    banner = player.page.locator(".banner[data-cheer]")
    moves = "node => [null, '::before'].map(part => getComputedStyle(node, part).animationName)"
    assert banner.evaluate(moves) == ["cheer", "burst"]
    player.page.emulate_media(reduced_motion="reduce")
    assert banner.evaluate(moves) == ["none", "none"]
