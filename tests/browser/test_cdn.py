"""The page as it is published, which takes Pyodide from its CDN."""

from urllib.parse import urlsplit

import pytest

from blackjack.website import runtime
from blackjack.website.release import site_files
from tools.testing.browser import PHONE, Player, launch_options, stand_in_for_cdn


def play_a_first_visit(context, site):
    """The page refuses a file that does not match its hash, so playing proves all five."""
    site.publish(site_files())
    asked = set()
    context.on("request", lambda request: asked.add(request.url))
    player = Player(context.new_page(), site).visit()
    player.play_round()
    player.stored_for_offline()
    player.until(lambda: len(player.history()) == 1)
    elsewhere = {url for url in asked if not url.startswith((site.url, "blob:"))}
    assert elsewhere == {runtime.CDN_URL + name for name in runtime.HASHES}
    assert player.errors == []


@pytest.mark.real_cdn
def test_it_starts_from_the_real_cdn(chromium, site):
    options = launch_options(reachable=urlsplit(runtime.CDN_URL).hostname)
    with chromium.launch(**options) as browser:
        play_a_first_visit(browser.new_context(viewport=PHONE, locale="en-US"), site)


@pytest.mark.slow
def test_it_starts_from_a_stand_in(browser, site):
    with browser.new_context(viewport=PHONE, locale="en-US") as context:
        stand_in_for_cdn(context)
        play_a_first_visit(context, site)
