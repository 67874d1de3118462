"""The player's data: two tabs, damaged saves, failing storage, export and import."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from blackjack.game import Game
from blackjack.saves.export import read_archive, write_archive
from tests.browser.looks import faults
from tools.testing.browser import GAME_KEY, Player
from tools.testing.games import noon, send, stacked_game

WINS = "10S 9H KD 8C 10H 9D KS 8H 10D 9C KH 8S"


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.button(button).click()
    return download.value.path().read_bytes()


def choose_file(player, file):
    with player.page.expect_file_chooser() as chooser:
        player.button("Import game").click()
    chooser.value.set_files(file)


def test_one_tab_plays_and_the_other_offers_to(sit):
    first = sit(WINS)
    second = Player(first.page.context.new_page(), first.site).visit()
    expect(second.button("Deal")).to_have_count(0)
    first.press("Deal", "Stand", "Deal")
    second.button("Play here").click()
    second.ready().press("Stand")
    expect(second.balance).to_have_text("$1,020")
    first.button("Play here").click()
    expect(first.ready().balance).to_have_text("$1,020")
    expect(second.button("Play here")).to_be_visible()
    assert [record["id"] for record in first.history()] == [1, 2]


def test_the_later_copy_is_believed_and_no_round_is_doubled(sit):
    player = sit(WINS)
    player.press("Deal", "Stand")
    earlier = player.page.evaluate("key => localStorage[key]", GAME_KEY)
    player.press("Deal", "Stand")
    player.page.evaluate("([key, text]) => { localStorage[key] = text; }", [GAME_KEY, earlier])
    expect(player.reload().balance).to_have_text("$1,020")
    player.at_rest()
    assert [record["id"] for record in player.history()] == [1, 2]


def test_a_damaged_save_is_kept_and_the_backup_is_offered(sit):
    player = sit(WINS)
    player.press("Deal", "Stand")
    player.page.evaluate("key => { localStorage[key] = '{\"seq'; }", GAME_KEY)
    player.reload()
    expect(player.page.get_by_role("alert")).to_contain_text("The saved game is damaged")
    assert downloaded(player, "Download the save") == b'{"seq'
    player.press("Go on from the backup ($1,010)", "Deal", "Stand")
    assert len(player.history()) == 2
    player.reload().go("Settings")
    assert downloaded(player, "Download") == b'{"seq'


def test_a_newer_save_is_not_overwritten_until_the_player_chooses(player):
    game = stacked_game()
    newer = game.save().replace('"version":1', '"version":2')
    game.save = lambda: newer
    player.store(game)
    player.visit()
    expect(player.page.get_by_role("alert")).to_contain_text("saved by a newer release")
    assert faults(player.page) == []
    assert player.save() == newer
    player.press("Start a new game")
    player.play_round()
    player.go("Settings")
    assert downloaded(player, "Download").decode() == newer


def test_when_both_copies_are_refused_both_are_kept(sit):
    player = sit(WINS)
    player.press("Add $5")
    newer = player.save().replace('"version":1', '"version":2')
    player.page.evaluate(
        """async ([key, save]) => {
            const { peekGame, writeGame } = await import("./web/storage.js");
            await writeGame({ ...peekGame(), save }, {}, { shelved: [], taken: [], histories: {} });
            localStorage[key] = "{";
        }""",
        [GAME_KEY, newer],
    )
    assert downloaded(player.reload(), "Download the save").decode() == newer
    player.press("Start a new game")
    player.reload().go("Settings")
    expect(player.button("Bring back")).to_have_count(2)


# While `localStorage.broken` is set, the database fails as a passing fault or a full disk makes it.
FAILS_ON_DEMAND = """const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
    if (localStorage.broken) throw new DOMException("", "UnknownError");
    return transaction.apply(this, given);
};"""


def test_a_database_that_cannot_be_read_is_not_taken_for_an_empty_one(sit, player):
    player.page.add_init_script(FAILS_ON_DEMAND)
    sit(WINS).press("Deal", "Stand")
    player.page.evaluate("localStorage.clear(); localStorage.broken = 1")
    expect(player.reload().page.get_by_role("alert")).to_contain_text("does not answer")
    player.press("Play on without it")
    player.ready().press("Add $1", "Add $5", "Add $25", "Add $100")
    player.page.evaluate("delete localStorage.broken")
    player.reload().go("Settings")
    player.press("Bring back")
    expect(player.balance).to_have_text("$1,010")
    assert len(player.history()) == 1


def test_a_game_replaced_while_the_database_fails_can_still_be_brought_back(sit, player):
    player.page.add_init_script(FAILS_ON_DEMAND)
    sit(WINS, "deal", "stand", screen="settings").at_rest()
    player.page.evaluate("localStorage.broken = 1")
    player.press("Start afresh", "Start afresh")
    expect(player.balance).to_have_text("$1,000")
    player.page.evaluate("delete localStorage.broken")
    player.reload().press("Bring back")
    expect(player.reload().balance).to_have_text("$1,010")
    assert len(player.history()) == 1
    expect(player.button("Bring back")).to_have_count(1)


def test_a_write_that_hangs_does_not_freeze_the_table(sit):
    player = sit(WINS)
    player.page.evaluate(
        """() => { indexedDB.open("blackjack-table").onsuccess = ({ target }) => {
            const game = target.result.transaction("game", "readwrite").objectStore("game");
            const hold = () => { if (!window.isReleased) game.get("game").onsuccess = hold; };
            hold();
        }; }"""
    )
    player.press("Deal", "Stand")
    expect(player.page.get_by_role("alert")).to_contain_text("not being saved")
    player.page.evaluate("window.isReleased = true")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert len(player.history()) == 1


BLOCKED = """for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
};"""


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_play_goes_on_and_the_page_says_so(player, storage):
    player.store(None)
    player.page.add_init_script(storage)
    player.visit().play_round()
    expect(player.page.get_by_role("alert")).to_contain_text("not being saved")
    player.go("Settings")
    assert list(read_archive("game.json", downloaded(player, "Export game")).history) == [1]


def test_a_game_goes_out_and_comes_back_mid_hand(sit):
    player = sit(WINS)
    player.press("Deal", "Stand", "Deal")
    player.go("Settings")
    exported = read_archive("game.json", downloaded(player, "Export game"))

    elsewhere = Game(exported.save)
    for command in ("stand", "deal"):
        send(elsewhere, command)
    text = write_archive(elsewhere.save(), exported.history.values())
    resaved = json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    choose_file(player, {"name": "<b>mine.json", "mimeType": "text/plain", "buffer": resaved})
    expect(player.page.locator(".question")).to_contain_text("<b>mine.json? Its balance is $1,010")
    assert faults(player.page) == []
    player.press("Import game")
    expect(player.button("Undo")).to_be_visible()
    player.reload().go("Play")
    player.press("Stand")
    expect(player.balance).to_have_text("$1,030")
    assert [record["id"] for record in player.history()] == [1, 2, 3]


def test_starting_afresh_asks_first_and_can_be_undone(sit):
    player = sit(WINS, "deal", "stand", screen="settings")
    player.press("Start afresh", "Cancel")
    expect(player.balance).to_have_text("$1,010")
    player.press("Start afresh", "Start afresh")
    expect(player.balance).to_have_text("$1,000")
    assert player.history() == []
    player.press("Undo")
    expect(player.reload().balance).to_have_text("$1,010")
    assert len(player.history()) == 1
    player.press("Delete")
    player.page.locator(".question").get_by_role("button", name="Delete").click()
    expect(player.page.get_by_text("Earlier games")).to_have_count(0)


def test_a_wrong_or_oversized_file_is_refused_by_name(sit, tmp_path):
    player = sit(WINS, "deal", screen="settings")
    before = player.save()
    (tmp_path / "notes.txt").write_text("hello")
    with (tmp_path / "film.json").open("wb") as film:
        film.truncate(201_000_000)
    for name, said in (("notes.txt", "is not an exported"), ("film.json", "is too large")):
        choose_file(player, tmp_path / name)
        expect(player.page.locator(".toast")).to_contain_text(f"{name} {said}")
    assert player.save() == before


def test_on_ios_it_warns_once_there_is_something_to_lose(sit, player):
    player.page.add_init_script(
        """Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
        navigator.storage.persist = async () => { window.wasAskedToPersist = true; };"""
    )
    sit(WINS, "deal", "stand", "deal", "stand")
    warning = player.page.get_by_role("status")
    expect(warning).to_have_count(0)
    player.press("Deal", "Stand")
    expect(warning).to_contain_text("Safari may erase")
    assert faults(player.page) == []
    warning.get_by_role("link", name="Install").click()
    expect(player.page.get_by_text("Add to Home Screen")).to_be_in_viewport()
    assert player.page.evaluate("wasAskedToPersist")
    expect(player.reload().page.get_by_role("status")).to_have_count(0)


SEEDED_PLAY = """
from datetime import UTC, datetime
from random import Random
from blackjack.game import Game

game = Game(rng=Random(21), clock=lambda: datetime(2030, 1, 1, 12, tzinfo=UTC))
for command in %r:
    game.dispatch({"type": command, "revision": game.state.revision})
game.save()
"""
IN_A_WORKER = """async ([release, code]) => {
    const { startPython } = await import("./runtime.js");
    return (await startPython({ release }, release.engine, "blackjack")).pyodide.runPython(code);
}"""


def test_one_seed_and_list_of_commands_gives_the_same_save_here_and_in_the_browser(sit):
    commands = ["deal", "insure", "split", "hit", "double", "stand", "duel_new", "duel_stand"] * 70
    game = Game(rng=Random(21), clock=noon)
    for command in commands:
        send(game, command)
    assert game.state.ledger.rounds > 60
    page = sit().page
    worker = next(worker for worker in page.workers if "engine" in worker.url)
    arguments = [page.evaluate("RELEASE"), SEEDED_PLAY % commands]
    assert worker.evaluate(IN_A_WORKER, arguments) == game.save()
