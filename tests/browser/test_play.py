from playwright.sync_api import expect

from blackjack.website.release import site_files
from tools.testing.browser import stand_in_for_cdn
from tools.testing.games import stacked_game

HIT_AND_STAND = "5S 9H 6D 8C 9D"
DOUBLE = "5H 6C 6H KC 10D 9S"
SPLIT = "8S 7D 8H KD 10H 3D 9C"
SURRENDER = "10S KH 6S QD"
INSURED = "9H AS 9D JC"
DECLINED = "10C AD JD 7C"
EVEN_MONEY = "AH AC KS 5D"


def test_every_action_under_a_sub_path_and_by_the_cdn_s_url(newcomer, site):
    site.publish(site_files())
    player = newcomer()
    asked = stand_in_for_cdn(player.page.context)
    rounds = [
        (HIT_AND_STAND, ["Hit", "Stand"], "$1,010"),
        (DOUBLE, ["Double"], "$1,030"),
        (SPLIT, ["Split", "Stand", "Double"], "$1,060"),
        (SURRENDER, ["Surrender"], "$1,055"),
        (INSURED, ["Insure"], "$1,055"),
        (DECLINED, ["No insurance", "Stand"], "$1,065"),
        (EVEN_MONEY, ["Even money"], "$1,075"),
    ]
    player.store(stacked_game(" ".join(cards for cards, _, _ in rounds), speed="instant"))
    player.visit()
    for _, buttons, balance in rounds:
        player.press("Deal", *buttons)
        expect(player.balance).to_have_text(balance)
    assert [record["cards"] for record in player.history()] == [cards for cards, _, _ in rounds]
    assert "pyodide.asm.wasm" in asked
    assert player.errors == []


def on_show(player):
    """Once the coach has spoken: the least urgent job is answered last."""
    player.page.evaluate(
        """async () => {
            const { analyse, PRIORITY } = await import("./web/analyst.js");
            await analyse("count.lesson", {}, { priority: PRIORITY.background });
        }"""
    )
    return player.page.locator("main").aria_snapshot(), player.balance.text_content()


def test_a_reload_in_any_phase_brings_back_the_same_table(sit):
    player = sit("8S AD 8H 7C 3S 10D 9H", balance=25)
    steps = [["Clear", "Add $5", "Add $5"], ["Deal"], ["Insure"], ["Split"], ["Hit", "Stand"]]
    for buttons in [*steps, ["Buy in"]]:
        player.press(*buttons)
        before = on_show(player)
        player.reload()
        assert on_show(player) == before
        if buttons == ["Hit", "Stand"]:
            player.go("Settings")
            player.page.get_by_label("Least bet").fill("50")
            player.page.keyboard.press("Enter")
            player.go("Play")
    assert [record["id"] for record in player.history()] == [1]


def test_hands_show_their_cards_totals_and_results(sit):
    player = sit("AS 9H 6D 8C KD 2S")
    assert player.enabled() == ["Clear", "Deal"]
    player.press("Deal")
    assert player.cards("Dealer") == ["Nine of hearts", "Face-down card"]
    assert player.cards("Your hand") == ["Ace of spades", "Six of diamonds"]
    hand = player.page.get_by_role("group", name="Your hand")
    expect(hand.locator(".total")).to_have_text("Soft 17")
    player.press("Hit")
    expect(hand.locator(".total")).to_have_text("17")
    expect(player.button("Double")).to_be_disabled()
    player.button("Double").click(force=True)
    expect(player.page.locator(".message p")).to_have_text("You can double only on two cards.")
    player.press("Hit", "Stand")
    expect(hand).to_contain_text("Win +$10")
    expect(player.page.get_by_label("Today")).to_have_text("+$10")
    expect(player.button("Deal")).to_contain_text("$10")


def test_drawing_again_changes_nothing_and_cards_keep_their_nodes(sit):
    player = sit(SPLIT, "deal")
    eight = player.page.get_by_role("img", name="Eight of hearts")
    eight.evaluate("card => { card.wasHere = true; }")
    player.press("Split")
    assert eight.evaluate("card => card.wasHere")
    for screen in ("Play", "Settings"):
        player.go(screen)
        changes = player.page.evaluate(
            """async () => {
                const { update } = await import("./web/page.js");
                const observer = new MutationObserver(() => {});
                observer.observe(document, {
                    subtree: true, childList: true, attributes: true, characterData: true,
                });
                update();
                return observer.takeRecords().length;
            }"""
        )
        assert changes == 0


def test_settings_hold_the_presets_and_every_rule(sit):
    player = sit(screen="settings")
    page, words = player.page, player.page.locator(".words")
    player.press("Single deck")
    expect(words).to_have_text("1D H17 DOA NDAS SP4 NRSA NS 6:5 CUT50 MIN1 MAX500")
    page.get_by_label("Double on").select_option("Hard 10 or 11")
    for typed in ("2,000", "lots"):
        page.get_by_label("Greatest bet").fill(typed)
        page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_have_text("“lots” is not a whole number.")
    player.reload()
    expect(words).to_have_text("1D H17 D10 NDAS SP4 NRSA NS 6:5 CUT50 MIN1 MAX2000")
    player.go("Play")
    expect(page.get_by_role("img", name="Blackjack pays 6 to 5. Dealer hits")).to_be_visible()


def test_duel_is_one_tap_away_and_leaves_the_round_alone(sit):
    player = sit(SPLIT, "deal")
    table = player.page.locator("main").aria_snapshot()
    player.go("Duel")
    assert player.enabled() == ["New game"]
    player.press("New game")
    if "Stand" in player.enabled():
        assert (player.enabled(), len(player.cards("Your hand"))) == (["Hit", "Stand"], 2)
        player.press("Stand")
    player.reload()
    assert player.enabled() == ["New game"]
    expect(player.page.locator(".banner")).to_be_visible()
    assert sorted(player.page.locator(".upper dd").all_text_contents()) == ["0", "0", "1"]
    player.go("Play")
    assert player.page.locator("main").aria_snapshot() == table
    expect(player.balance).to_have_text("$990")


def test_the_language_follows_the_browser_and_can_be_set(newcomer):
    player = newcomer(locale="es-MX").visit("duel")
    expect(player.button("Pedir carta")).to_be_disabled()
    expect(player.button("Detener")).to_be_disabled()
    expect(player.page.get_by_label("Saldo")).to_have_text("1000 $")
    player.go("Ajustes")
    player.page.get_by_label("Idioma").select_option("English")
    expect(player.balance).to_have_text("$1,000")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
