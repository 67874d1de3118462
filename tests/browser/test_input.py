"""Keys, taps, motion, sound, and what a screen reader hears."""

import pytest
from playwright.sync_api import expect

from tools.testing.browser import REPEAT_S

SPLIT = "8S 7D 8H KD 10H 3D 9C"
DEALER_BUSTS = "10S 6H KD 8C 9S"

# Timed inside the page, so that a busy machine cannot stretch the gap between two presses.
PRESS_AGAIN = """async ([shortcuts, how, gap]) => {
    const { inTurn } = await import("./web/session.js");
    const start = performance.now();
    for (const [index, shortcut] of shortcuts.entries()) {
        const button = document.querySelector(`[data-shortcut="${shortcut}"]`);
        const { x, y } = how === "tap" ? button.getBoundingClientRect() : { x: 50, y: 700 };
        const event = how !== "key"
            ? new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y })
            : new KeyboardEvent("keydown", { bubbles: true, key: shortcut });
        Object.defineProperty(event, "timeStamp", { value: start + index * gap });
        (how === "key" ? document.body : button).dispatchEvent(event);
        await inTurn(async () => {});
    }
}"""


def type_keys(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)
        player.at_rest()


def test_a_round_by_keyboard_alone_and_by_ear(sit):
    player = sit(SPLIT, speed="quick")
    type_keys(player, "c", "2", "3", "Space", "p", "s", "d")
    assert [line for line in player.spoken() if line.endswith(".")] == [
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
        "In all, you win $90. Balance $1,090.",
    ]
    expect(player.button("Hit").locator("kbd")).to_be_visible()


@pytest.mark.parametrize("how", ["tap", "key"])
def test_a_double_press_acts_once_and_deliberate_play_is_not_slowed(sit, how):
    player = sit("2S 7D 2H KD 3H 2D 4C 10H 9D", "deal", "split")

    def press(shortcuts, gap):
        player.page.evaluate(PRESS_AGAIN, [shortcuts, how, gap])
        player.page.wait_for_timeout(1000 * REPEAT_S + gap)

    press(["H", "H"], 100)
    assert len(player.cards("Your hand 1 of 2")) == 4
    press(["S", "S"], 250)
    expect(player.page.get_by_role("group", name="Your hand 2")).to_have_attribute(
        "aria-current", "true"
    )
    press(["S", "S", "2", "2"], 50)
    assert len(player.history()) == 1
    expect(player.button("Deal")).to_contain_text("$20")


def test_a_double_tap_does_not_land_on_the_chip_that_appears_under_it(sit):
    player = sit("5H 6C 6H KC 10D 9S", "deal")
    player.page.evaluate(PRESS_AGAIN, [["D", "1"], "same spot", 180])
    expect(player.page.locator(".banner")).to_be_visible()
    expect(player.button("Deal")).to_contain_text("$10")


def test_a_second_stand_counts_after_a_pause(sit):
    player = sit(SPLIT, "deal", "split")
    player.page.evaluate(PRESS_AGAIN, [["S", "S"], "tap", 320])
    assert player.enabled() == ["Clear", "Deal"]


def test_a_held_key_acts_once(sit):
    player = sit("2S 7D 3H KD 2H 2D 2C 3C", "deal")
    player.button("Hit").focus()
    for key, cards in (("h", 3), ("Enter", 4)):
        for _ in range(3):
            player.page.keyboard.down(key)
            player.at_rest()
        player.page.keyboard.up(key)
        assert len(player.cards("Your hand")) == cards


def test_focus_is_never_lost(sit):
    player = sit("5H 6C 6H KC 10D 9S 10S 9H KD 8C", "deal")
    player.button("Double").focus()
    type_keys(player, "Enter")
    expect(player.button("Deal")).to_be_focused()
    player.page.wait_for_timeout(1000 * REPEAT_S)
    type_keys(player, "Enter")
    expect(player.button("Deal")).to_be_disabled()
    expect(player.button("Deal")).to_be_focused()


def test_the_browser_s_keys_are_left_alone_and_back_goes_back(sit):
    player = sit(DEALER_BUSTS, "deal")
    type_keys(player, "Control+s", "Alt+h")
    assert len(player.cards("Your hand")) == 2
    type_keys(player, "s")
    player.go("Settings")
    player.page.get_by_label("Least bet").press_sequentially("2 h")
    expect(player.page.get_by_label("Least bet")).to_have_value("2 h1")
    player.page.go_back()
    expect(player.button("Deal")).to_be_enabled()
    player.page.go_forward()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Settings")


WATCH_FRAMES = """() => {
    window.frames_ = [];
    new MutationObserver(() => {
        const text = (selector) => document.querySelector(selector)?.textContent ?? "";
        const cards = document.querySelectorAll(".dealer .card:not(.down)");
        const isFlying = [...cards].some((card) =>
            card.getAnimations().some((flight) => flight.currentTime < 50));
        const frame = [cards.length, text(".dealer .total"), text(".balance"), text(".banner")];
        if (String(frame) !== String(frames_.at(-1)?.[0])) frames_.push([frame, isFlying]);
    }).observe(document.querySelector("#app"), {
        subtree: true, childList: true, characterData: true,
    });
}"""


@pytest.mark.parametrize("reduced_motion", ["no-preference", "reduce"])
def test_nothing_is_given_away_before_its_card_lands(sit, reduced_motion):
    player = sit(DEALER_BUSTS, "deal", speed="quick")
    player.page.emulate_media(reduced_motion=reduced_motion)
    player.page.evaluate(WATCH_FRAMES)
    player.press("Stand")
    frames = [frame for frame in player.page.evaluate("frames_") if frame[0][0] > 1]
    assert [frame for frame, _ in frames] == [
        [2, "6", "$990", ""],
        [2, "14", "$990", ""],
        [3, "14", "$990", ""],
        [3, "Bust · 23", "$990", ""],
        [3, "Bust · 23", "$1,010", ""],
        [3, "Bust · 23", "$1,010", "Dealer busts +$10"],
    ]
    assert frames[2][1] == (reduced_motion != "reduce")


def test_input_during_motion_finishes_it_and_does_not_act(sit):
    player = sit(DEALER_BUSTS, speed="relaxed")
    player.page.evaluate(PRESS_AGAIN, [["Space", "S"], "tap", 400])
    shown = player.page.evaluate("document.querySelectorAll('.hand .card').length")
    assert (shown, player.enabled()) == (4, ["Double", "Hit", "Split", "Stand", "Surrender"])


def test_sound_has_a_remembered_switch(sit, player):
    player.page.add_init_script(
        """window.sounds = 0;
        const { start } = AudioScheduledSourceNode.prototype;
        AudioScheduledSourceNode.prototype.start = function (...given) {
            sounds++;
            start.apply(this, given);
        };"""
    )
    sit().press("Add $5")
    player.until("sounds > 0")
    player.go("Settings")
    player.page.get_by_role("radiogroup", name="Sound").get_by_label("Off").click()
    player.at_rest()
    player.reload().go("Play")
    player.press("Add $5", "Deal")
    player.page.wait_for_timeout(200)
    assert player.page.evaluate("sounds") == 0
