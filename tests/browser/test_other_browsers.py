"""A round, Back and a reload in Firefox and in WebKit: `make test-browsers`.

Screenshots are left in build/, to be looked at.
"""

import json
import time
from base64 import b64decode
from contextlib import contextmanager

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from blackjack.website.release import ROOT
from tools.provide import find
from tools.testing.browser import GAME_KEY, PATIENCE_S
from tools.testing.games import stacked_game
from tools.testing.window import display

pytestmark = pytest.mark.other_browsers


@contextmanager
def firefox():
    from marionette_driver.marionette import Marionette  # slow, and noisy with warnings

    driver = Marionette(bin=find("firefox"), headless=True, gecko_log="-", port=0)
    driver.start_session()
    try:
        yield driver, driver.navigate, lambda: b64decode(driver.screenshot(full=False))
    finally:
        driver.cleanup()


@contextmanager
def webkit():
    with display(), WebKitGTK(WebKitGTKOptions(), WebKitGTKService(find("webkit"))) as driver:
        yield driver, driver.get, driver.get_screenshot_as_png


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_round_back_and_a_reload(launch, site):
    with launch() as (driver, go, screenshot):

        def until(condition):
            deadline = time.monotonic() + 4 * PATIENCE_S
            while not driver.execute_script(f"return Boolean({condition})"):
                shown = driver.execute_script("return document.body?.innerText")
                assert time.monotonic() < deadline, f"{condition}\n{shown}"
                time.sleep(0.1)

        def press(name):
            button = f"main:not([aria-busy]) .{name}:not([aria-disabled])"
            until(f"document.querySelector('{button}')")
            until("document.getAnimations().length === 0")
            driver.execute_script(f"document.querySelector('{button}').click()")

        def look(name):
            until("document.getAnimations().length === 0")
            (ROOT / "build").mkdir(exist_ok=True)
            (ROOT / "build" / f"{launch.__name__}-{name}.png").write_bytes(screenshot())

        game = stacked_game("QS 7D KH KD AH 9C", coach="always")
        entry = json.dumps({"sequence": 1, "book": "book", "save": game.save(), "view": None})
        go(site.blank_url)
        driver.execute_script(f"window.localStorage.setItem('{GAME_KEY}', {json.dumps(entry)})")
        go(site.url)
        press("deal")
        press("split")
        until("navigator.serviceWorker.controller && document.querySelector('.stand small')")
        look("split")
        driver.execute_script(f"location.href = {json.dumps(site.blank_url)}")
        until("document.title === 'Blank'")
        driver.execute_script("history.back()")
        until("document.querySelector('main:not([aria-busy]) .stand:not([aria-disabled])')")
        site.is_up = False
        # The driver's own refresh is a hard one, which goes round the service worker.
        driver.execute_script("document.body.id = 'old'; setTimeout(() => location.reload())")
        until("document.body && !document.body.id")
        press("stand")
        until("document.querySelector('.balance').textContent === '$1,020'")
        look("settled")
        for screen in ("strategy", "review", "settings"):
            go(f"{site.url}#{screen}")
            until(
                f"document.querySelector('.{screen} .panel') && !document.querySelector('progress')"
            )
            look(screen)
