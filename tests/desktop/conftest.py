from contextlib import ExitStack, closing

import pytest

from tools.testing.window import Player, display, put_game

SMALL = "840x525"  # quick to draw, and still wide enough for the coach's panels


@pytest.fixture(scope="module")
def screen():
    with display():
        yield


@pytest.fixture
def sit(screen, tmp_path):
    """Opens a window on `game`, or on whatever the test's data folder holds."""
    with ExitStack() as windows:

        def sit(game=None, folder=tmp_path / "data", **options):
            if game:
                put_game(folder, game)
            return windows.enter_context(closing(Player(folder, size=SMALL, **options)))

        yield sit
