"""Keys, taps, motion, sound, and what a screen reader hears."""

import pytest
from playwright.sync_api import expect

SPLIT = "8S 7D 8H KD 10H 3D 9C"
DEALER_BUSTS = "10S 6H KD 8C 9S"


def test_a_round_by_keyboard_alone_and_by_ear(seat):
    player = seat(SPLIT, speed="quick")
    player.type_keys("c", "2", "3", "Space", "p", "s", "d")
    heard = [
        "You bet $30.",
        "You get Eight of spades.",
        "Dealer shows Seven of diamonds.",
        "You get Eight of hearts: 16.",
        "You split, and have 2 hands.",
        "Hand 1 gets Ten of hearts: 18.",
        "You stand.",
        "Hand 2 of 2.",
        "Hand 2 gets Three of diamonds: 11.",
        "You double to $60.",
        "Hand 2 gets Nine of clubs: 20.",
        "Dealer turns over King of diamonds: 17.",
        "Hand 1: You win $30.",
        "Hand 2: You win $60.",
        "In all, you win $90. Balance $1,090. Big win!",
    ]
    assert " ".join(heard) in " ".join(filter(None, player.spoken()))
    expect(player.button("Hit").locator("kbd")).to_be_visible()


def test_a_held_key_acts_once(seat):
    player = seat("2S 7D 3H KD 2H 2D 2C 3C", "deal")
    player.button("Hit").focus()
    for key, cards in (("h", 3), ("Enter", 4)):
        for _ in range(3):
            player.page.keyboard.down(key)
            player.at_rest()
        player.page.keyboard.up(key)
        assert len(player.cards("Your hand")) == cards


def test_focus_is_never_lost(seat):
    player = seat("5H 6C 6H KC 10D 9S 10S 9H KD 8C", "deal")
    player.button("Double").focus()
    player.type_keys("Enter")
    expect(player.button("Deal")).to_be_focused()
    player.type_keys("Enter")
    expect(player.button("Deal")).to_be_disabled()
    expect(player.button("Deal")).to_be_focused()


def test_the_browser_s_keys_are_left_alone_and_back_goes_back(seat):
    player = seat(DEALER_BUSTS, "deal")
    player.type_keys("Control+s", "Alt+h")
    assert len(player.cards("Your hand")) == 2
    player.type_keys("s")
    player.page.goto(f"{player.site.url}#/tables?part=rules")
    player.page.get_by_label("Least bet").press_sequentially("2 h")
    expect(player.page.get_by_label("Least bet")).to_have_value("2 h1")
    player.page.go_back()
    expect(player.button("Deal")).to_be_enabled()
    player.page.go_forward()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Choose a table")


WATCH_FRAMES = """() => {
    window.frames_ = [];
    window.watcher = new MutationObserver(() => {
        const text = (selector) => document.querySelector(selector)?.textContent ?? "";
        const cards = document.querySelectorAll(".dealer .card:not(.down)");
        const isFlying = [...cards].some((card) =>
            card.getAnimations().some((flight) => flight.currentTime < 50));
        const frame = [cards.length, text(".dealer .total"), text(".balance"), text(".banner")];
        if (String(frame) !== String(frames_.at(-1)?.[0])) frames_.push([frame, isFlying]);
    });
    watcher.observe(document.querySelector("#app"), {
        subtree: true, childList: true, characterData: true,
    });
}"""


@pytest.mark.parametrize("reduced_motion", ["no-preference", "reduce"])
def test_nothing_is_given_away_before_its_card_lands(seat, reduced_motion):
    player = seat(DEALER_BUSTS, "deal", speed="quick")
    player.page.emulate_media(reduced_motion=reduced_motion)
    player.page.evaluate(WATCH_FRAMES)
    player.press("Stand")
    seen = player.page.evaluate("watcher.disconnect(), frames_")
    frames = [frame for frame in seen if frame[0][0] > 1]
    assert [frame for frame, _ in frames] == [
        [2, "6", "$990", ""],
        [2, "14", "$990", ""],
        [3, "14", "$990", ""],
        [3, "Bust · 23", "$990", ""],
        [3, "Bust · 23", "$1,010", ""],
        [3, "Bust · 23", "$1,010", "Dealer busts +$10"],
    ]
    assert frames[2][1] == (reduced_motion != "reduce")


def test_input_during_motion_finishes_it_and_does_not_act(seat):
    player = seat(DEALER_BUSTS, speed="relaxed")
    # Stand is pressed as the first card appears, however busy the machine is.
    player.page.evaluate(
        """() => {
            const watcher = new MutationObserver(() => {
                if (!document.querySelector(".hand .card")) return;
                watcher.disconnect();
                document.querySelector(".control.stand").click();
                window.cardsThen = document.querySelectorAll(".hand .card").length;
            });
            watcher.observe(document.querySelector("main"), { subtree: true, childList: true });
        }"""
    )
    player.press("Deal")
    assert player.page.evaluate("cardsThen") == 4
    assert player.enabled() == ["Double", "Hint", "Hit", "Split", "Stand", "Surrender"]


def test_sound_has_a_switch(seat):
    player = seat()
    player.page.evaluate(
        """() => {
            window.sounds = 0;
            const { start } = AudioScheduledSourceNode.prototype;
            AudioScheduledSourceNode.prototype.start = function (...given) {
                sounds++;
                start.apply(this, given);
            };
        }"""
    )
    player.press("Add $5")
    player.until("sounds > 0")
    player.go("Settings")
    player.page.get_by_role("radiogroup", name="Sound").get_by_label("Off").click()
    player.at_rest()
    player.page.evaluate("sounds = 0")
    player.go("Play")
    player.press("Add $5", "Deal")
    assert player.page.evaluate("sounds") == 0
