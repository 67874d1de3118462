"""Starting: the first frame, the first visit, and all that can go wrong."""

from collections import Counter
from threading import Event

import pytest
from playwright.sync_api import expect

from blackjack.website.release import ROOT
from tests.browser.looks import faults
from tools.testing.games import stacked_game
from tools.testing.site import edited_release, self_contained_files

WASM = "pyodide/pyodide.asm.wasm"

HOLD_THE_ENGINE = """
    const { postMessage } = Worker.prototype;
    const released = new Promise((release) => { window.release = release; });
    Worker.prototype.postMessage = function (message) {
        released.then(() => postMessage.call(this, message));
    };"""
PLACES = """() => [...document.querySelectorAll("header b, nav a, .felt, .card, .dock button")]
    .map((node) => JSON.stringify(node.getBoundingClientRect()))"""


def problem(player):
    return player.page.get_by_role("alert")


def test_the_player_s_own_table_is_drawn_before_python_and_does_not_shift(player):
    player.store(stacked_game("10S 9H 7D 8C", "deal", balance=777))
    player.page.add_init_script(HOLD_THE_ENGINE)
    player.page.goto(player.site.url)
    expect(player.balance).to_have_text("$767")
    assert player.cards("Your hand") == ["Ten of spades", "Seven of diamonds"]
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    before = player.page.evaluate(PLACES)
    player.page.evaluate("release()")
    assert player.ready().page.evaluate(PLACES) == before


def test_an_early_click_on_deal_is_kept_and_carried_out_once(player):
    player.store(None)
    player.page.add_init_script(HOLD_THE_ENGINE)
    player.page.goto(player.site.url)
    for dimmed in ("Add $100", "Hit"):
        player.button(dimmed).click(force=True)
    player.button("Deal").dblclick()
    expect(player.page.locator(".message")).to_contain_text("One moment")
    player.page.evaluate("release()")
    player.ready().at_rest()
    assert [line for line in player.spoken() if "You bet" in line] == ["You bet $25."]


def test_a_first_visit_shows_progress_fetches_each_file_once_and_says_when_it_is_stored(
    newcomer, site
):
    site.cache_control = "max-age=600"  # as GitHub Pages sends
    player, hosts = newcomer(), set()
    player.page.context.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    player.page.add_init_script(
        """window.shares = new Set();
        new MutationObserver(() => shares.add(document.querySelector("progress")?.value))
            .observe(document, { subtree: true, attributes: true });"""
    )
    # Over loopback, the download could be over before there is a table to show it on.
    site.gates[WASM] = Event()
    player.page.goto(site.url)
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    site.gates[WASM].set()
    expect(player.ready().page.get_by_role("log")).to_contain_text("Ready offline")
    player.compiled()
    assert len([share for share in player.page.evaluate("[...shares]") if share and share < 1]) > 3
    twice = {path for path, count in Counter(site.requests).items() if count > 1}
    assert twice <= {"sw.js", "web/release.js"}  # the browser itself checks these for a new release
    assert hosts == {site.url.split("/")[2]}
    assert player.errors == []


def test_the_content_security_policy_stops_inline_script(sit):
    player = sit()
    blocked = player.page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
            document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
        })"""
    )
    assert blocked == "inline"
    player.errors.clear()


def test_it_can_be_installed(sit):
    session = (page := sit().page).context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.parametrize(
    ("path", "harm", "said"),
    [
        (WASM, None, "could not be downloaded"),
        (WASM, lambda content: content[:100_000], "arrived damaged"),
        ("pyodide/pyodide.mjs", lambda content: content + b";", "arrived damaged"),
        ("py/blackjack/table/play.py", lambda content: b"", "arrived damaged"),
        ("web/worker/runtime.js", None, "could not be downloaded"),
        ("web/felt.js", None, "could not be downloaded"),
        ("py/blackjack/text/en/page.json", None, "could not be downloaded"),
    ],
)
def test_a_missing_or_damaged_download_is_said_plainly(newcomer, site, path, harm, said):
    files = dict(self_contained_files())
    content = files.pop(path)
    site.publish(files | ({path: harm(content)} if harm else {}))
    player = newcomer()
    player.page.goto(site.url)
    expect(problem(player)).to_contain_text(said)
    expect(player.button("Retry")).to_be_visible()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)


def test_a_stalled_download_ends_and_retry_recovers(newcomer, site):
    site.publish(edited_release("web/worker/files.js", "STALL_MS = 20_000", "STALL_MS = 2500"))
    site.stalled.add(WASM)
    player = newcomer()
    player.page.goto(site.url)
    expect(problem(player)).to_contain_text("has stalled")
    assert faults(player.page) == []
    site.stalled.clear()
    with player.page.expect_navigation():
        player.button("Retry").click()
    player.ready().play_round()
    assert len(player.history()) == 1


def test_a_dead_worker_is_noticed_and_retry_goes_on_mid_hand(sit):
    player = sit("10S 9H KD 8C", "deal")
    worker = next(worker for worker in player.page.workers if "engine" in worker.url)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close, 50)")
    player.button("Stand").click()
    expect(problem(player)).to_contain_text("engine has stopped")
    player.button("Retry").click()
    player.ready().press("Stand")
    expect(player.balance).to_have_text("$1,010")


def test_without_webassembly_it_says_so(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.site.url)
    expect(problem(player)).to_contain_text("needs WebAssembly")
    expect(player.button("Retry")).to_have_count(0)


def test_opened_as_a_file_it_says_what_to_do(newcomer):
    player = newcomer()
    player.page.goto((ROOT / "index.html").as_uri())
    expect(problem(player)).to_contain_text("cannot run as a file")
