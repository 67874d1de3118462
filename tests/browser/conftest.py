import pytest
from playwright.sync_api import sync_playwright

from tools.testing.browser import PHONE, Player, launch_options
from tools.testing.games import stacked_game
from tools.testing.site import Site


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(**launch_options())


@pytest.fixture(scope="session")
def regular(browser):
    """A browser that has been here before, so that Python starts quickly."""
    with Site() as site:
        context = browser.new_context(viewport=PHONE, locale="en-US")
        player = Player(context.new_page(), site).visit()
        player.stored_for_offline()
        player.compiled()
        player.page.close()
        yield context, site


@pytest.fixture
def player(regular):
    """A new tab in that browser. The test fails if the page reports an error."""
    context, site = regular
    player = Player(context.new_page(), site)
    yield player
    for page in context.pages:
        page.close()
    assert player.errors == []


@pytest.fixture
def sit(player):
    """Opens the page on a game, given as such or as `stacked_game` takes it."""

    def open_game(game="", *commands, screen="", **options):
        if isinstance(game, str):
            game = stacked_game(game, *commands, **{"speed": "instant", **options})
        player.store(game)
        return player.visit(screen)

    return open_game


@pytest.fixture
def site():
    with Site() as own:
        yield own


@pytest.fixture
def newcomer(browser, site):
    """Makes a browser that has never been here, with a site of the test's own."""
    contexts = []

    def arrive(**options):
        contexts.append(browser.new_context(**{"viewport": PHONE, "locale": "en-US", **options}))
        return Player(contexts[-1].new_page(), site)

    yield arrive
    for context in contexts:
        context.close()
