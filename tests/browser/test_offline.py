"""Offline play, new releases, and a browser that is killed."""

import os
import signal
import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from blackjack.website.release import site_files
from tools.testing.browser import PHONE, Player, launch_options, stand_in_for_cdn
from tools.testing.games import stacked_game
from tools.testing.site import edited_release

WINS = "10S 9H KD 8C 10H 9D KS 8H 10D 9C KH 8S"
CATALOGUE = "py/blackjack/text/en/table.json"
CHECK_FOR_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((next) => setTimeout(next, 30));
    return worker.state;
}"""


@pytest.fixture
def open_profile(chromium, site, tmp_path):
    contexts = []

    def launch(**options):
        options |= {"viewport": PHONE, "locale": "en-US", **launch_options()}
        contexts.append(chromium.launch_persistent_context(tmp_path / "profile", **options))
        return Player(contexts[-1].pages[0], site)

    yield launch
    for context in contexts:
        with suppress(Error):
            context.close()


def visit_once_and_go_offline(open_profile, site, **options):
    site.publish(site_files())
    player = open_profile(**options)
    stand_in_for_cdn(player.page.context)
    player.store(stacked_game(WINS, speed="instant"))
    player.visit().press("Deal")
    if not options:
        player.stored_for_offline()
    player.page.context.close()
    site.stop()
    return open_profile(**options)


def test_after_one_visit_it_works_offline(open_profile, site):
    player = visit_once_and_go_offline(open_profile, site)
    player.page.goto(f"{site.url}index.html?from=bookmark")
    player.ready().press("Stand")
    player.visit().press("Deal", "Stand")
    expect(player.balance).to_have_text("$1,020")
    assert player.errors == []


def test_the_same_steps_fail_without_the_service_worker(open_profile, site):
    player = visit_once_and_go_offline(open_profile, site, service_workers="block")
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        player.visit()


def test_killing_the_browser_loses_no_round_that_was_shown(open_profile):
    player = open_profile()
    session = player.page.context.browser.new_browser_cdp_session()
    player.store(stacked_game(WINS, speed="instant"))
    player.visit().press("Deal", "Stand", "Deal", "Stand", "Deal")
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    player.button("Stand").click()
    expect(player.balance).to_have_text("$1,030")
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    time.sleep(0.5)
    player = open_profile().visit()
    expect(player.balance).to_have_text("$1,030")
    assert [record["id"] for record in player.history()] == [1, 2, 3]


def test_a_new_release_takes_over_whole_between_rounds(newcomer, site):
    player = newcomer()
    player.store(stacked_game(WINS, "deal", speed="instant"))
    player.visit().stored_for_offline()
    release = edited_release(CATALOGUE, '"Dealer"', '"Croupier"')

    # One that breaks off leaves the old release working, offline too.
    site.publish(release | {CATALOGUE: release[CATALOGUE][:50]})
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "redundant"
    site.is_up = False
    assert len(player.reload().cards("Dealer")) == 2

    site.is_up = True
    site.publish(release)
    site.requests.clear()
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "installed"
    assert set(site.requests) == {"sw.js", "web/release.js", CATALOGUE}
    player.page.wait_for_timeout(2500)
    assert len(player.cards("Dealer")) == 2

    site.is_up = False
    with player.page.expect_navigation():
        player.button("Stand").click()
    assert len(player.ready().cards("Croupier")) == 2
    expect(player.balance).to_have_text("$1,010")
