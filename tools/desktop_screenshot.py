"""The picture of the window in the docs: `python -m tools.desktop_screenshot`."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.testing.window import Player, display, full_table, put_game


def desktop_screenshot(path: Path) -> None:
    game = full_table(coach="always", count="shown")
    with display(), TemporaryDirectory() as folder:
        put_game(Path(folder), game)
        with closing(Player(Path(folder))) as player:
            player.screenshot().save(path, optimize=True)


if __name__ == "__main__":
    desktop_screenshot(Path(__file__).parents[1] / "docs" / "images" / "desktop.png")
