"""A display of its own, and a player who uses the real window on it."""

import atexit
import gc
import os
import subprocess
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from tkinter import ttk
from types import TracebackType
from typing import Any
from unittest.mock import patch

from PIL import Image, ImageColor, ImageGrab

from blackjack.desktop.analysis.analyst import Analyst
from blackjack.desktop.app.start import open_root, start
from blackjack.desktop.app.window import Window
from blackjack.desktop.dialogs.review import Review
from blackjack.desktop.disk.store import SAVE, Store
from blackjack.desktop.widgets.drawing import Picture
from blackjack.desktop.widgets.palette import GOLD
from blackjack.game import Game
from tools.testing.games import noon, stacked_game


@contextmanager
def _collected_by_this_thread() -> Iterator[None]:
    """Tk aborts the process if another thread, such as a site's server, frees what it left."""
    gc.disable()
    try:
        yield
    finally:
        gc.collect()
        gc.enable()


@contextmanager
def display(size: str = "1600x1000") -> Iterator[None]:
    """Starts Xvfb on Linux, and points `DISPLAY` at it. Other systems use their own screen.

    Tk ends its process when a display that it has used goes away, and never closes one itself. So
    the server is told to end by itself, once this process has.
    """
    if sys.platform != "linux":
        with _collected_by_this_thread():
            yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp", "-terminate"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    assert server.stdout
    with server.stdout:
        number = int(server.stdout.readline())
    with patch.dict(os.environ, DISPLAY=f":{number}"), _collected_by_this_thread():
        tk.Tk().destroy()  # the connection that keeps the server alive
        yield


def instant(cards: str = "", *commands: str, **options: Any) -> Game:
    return stacked_game(cards, *commands, speed="instant", **options)


def full_table(**options: Any) -> Game:
    """Seven seats. Three players have played, and the player has split eights against a seven."""
    cards = "KS 9H 10C 8S AD 10H 7C 7D  QH 5C 6D 8H 7S 7H 5S KC  5D 9S JD  QC 9D"
    seats = "other other other 25 other other other"
    return stacked_game(cards, "deal", "split", seats=seats, **options)


def put_game(folder: Path, game: Game) -> Path:
    """Makes `game` the one that is kept in `folder`, and returns the path of its save."""
    path = folder / "game-1" / SAVE
    path.parent.mkdir(parents=True)
    path.write_text(game.save(), encoding="utf-8")
    return path


def wait_until(is_so: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> None:
    deadline = monotonic() + 30
    while not is_so():
        assert monotonic() < deadline, "waited in vain"
        meanwhile()
        sleep(0.003)


@cache
def shared_analyst() -> Analyst:
    """One for all windows, since its process takes a while to start."""
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return Analyst(Path(folder.name))


class Player:
    """Opens the game in `folder`. Presses are a second apart, unless `after` says otherwise."""

    window: Window

    def __init__(
        self, folder: Path, language: str = "en", analyst: Analyst | None = None, size: str = ""
    ) -> None:
        self.now = noon()  # the game's clock
        self._time = 0  # the presses', in milliseconds
        make_game = partial(Game, rng=Random(1), clock=lambda: self.now, languages=[language])
        self.store = Store(folder, make_game)
        self.root = open_root(clock=lambda: self._time / 1000)
        self._errors: list[BaseException] = []
        self.waits_for_coach = True
        self.root.report_callback_exception = self._note_error
        start(self.root, self.store, analyst or shared_analyst(), partial(setattr, self, "window"))
        if size and hasattr(self, "window"):
            self.root.geometry(size)
        self.look()

    def close(self) -> None:
        self.root.destroy()
        self.store.__exit__()

    def look(self) -> None:
        """Lets the window catch up, and raises what any of its callbacks raised."""
        self.root.update()
        if hasattr(self, "window"):
            wait_until(lambda: self.window.drawing.pieces, self.root.update)
            if self.waits_for_coach:
                wait_until(lambda: not self.window.coach.timer.is_running, self.root.update)
        if self._errors:
            raise self._errors.pop()

    def watch(self) -> None:
        """Waits for the dealing, the coach and Review to finish."""

        def is_still() -> bool:
            is_reviewing = any(review.timer.is_running for review in self.widgets(Review))
            return self.window.is_at_rest and not is_reviewing

        wait_until(is_still, self.look)
        self.look()

    def resize(self, width: int, height: int) -> None:
        self.root.geometry(f"{width}x{height}+0+0")
        wait_until(lambda: self.window.canvas.winfo_width() == width, self.look)
        self.watch()

    def click(self, *names: str, after: int = 1000) -> None:
        for name in names:
            box = self.window.drawing.controls[name].box
            self.click_on(self.window.canvas, box.x, box.y, after)

    def click_on(self, widget: tk.Misc, x: float, y: float, after: int) -> None:
        spot = {"x": round(x), "y": round(y)}
        spot |= {"rootx": widget.winfo_rootx() + round(x), "rooty": widget.winfo_rooty() + round(y)}
        self.send("<ButtonPress-1>", after, widget, **spot)
        self.send("<ButtonRelease-1>", 5, widget, **spot)

    def type(self, *keys: str, after: int = 1000, into: tk.Misc | None = None) -> None:
        for key in keys:
            self.send(f"<KeyPress-{key}>", after, into)
            self.send(f"<KeyRelease-{key}>", 5, into if into and into.winfo_exists() else None)

    def send(self, event: str, after: int, widget: tk.Misc | None = None, **details: Any) -> None:
        self._time += after
        widget = widget or self.window.canvas
        if "Key" in event and self.root.focus_get() is not widget:
            widget.focus_force()
            self.root.update()
        widget.event_generate(event, time=self._time, **details)
        self.look()

    def menu_line(self, *path: str) -> tuple[tk.Menu, int]:
        """Finds a line by how its label, and those of the menus above it, begin."""
        menu: tk.Menu = self.window.menu_bar
        for name in path[:-1]:
            menu = self.root.nametowidget(menu.entrycget(f"{name}*", "menu"))
        place = menu.index(f"{path[-1]}*")
        assert place is not None
        return menu, place

    def choose(self, *path: str) -> None:
        menu, place = self.menu_line(*path)
        menu.invoke(place)
        self.look()

    def button(self, label: str) -> Any:
        """Of the dialog or the notice."""
        (button,) = (each for each in self.widgets(ttk.Button) if each["text"] == label)
        return button

    def answer(self, label: str, after: int = 1000) -> None:
        self.click_on(self.button(label), 5, 5, after)

    def widgets(self, kind: Any, parent: tk.Misc | None = None) -> Iterator[Any]:
        for child in list((parent or self.root).children.values()):
            if isinstance(child, kind):
                yield child
            yield from self.widgets(kind, child)

    def notice(self) -> str:
        return " ".join(str(label["text"]) for label in self.widgets(ttk.Label))

    def texts(self) -> list[str]:
        """All the writing on the canvas."""
        canvas: Any = self.window.canvas
        return [
            canvas.itemcget(id_, "text") for id_ in canvas.find_all() if canvas.type(id_) == "text"
        ]

    def reads(self, key: str) -> str:
        return str(getattr(self.window.drawing.pieces.get(key), "text", ""))

    def remark(self) -> str:
        return f"{self.reads('remark title')} {self.reads('remark')}".strip()

    def outlined(self) -> set[str]:
        """The moves whose buttons have a golden edge."""
        edges = {
            name: plate.image.getpixel((plate.image.width // 2, 0))
            for name in self.enabled()
            if isinstance(plate := self.window.drawing.pieces.get(f"{name} plate"), Picture)
        }
        return {name for name, edge in edges.items() if edge == ImageColor.getcolor(GOLD, "RGBA")}

    def cards(self) -> list[Picture]:
        pieces = self.window.drawing.pieces
        return [p for key, p in pieces.items() if key.startswith("card") and isinstance(p, Picture)]

    def enabled(self) -> set[str]:
        controls = self.window.drawing.controls
        return {name for name, each in controls.items() if each.key and each.is_enabled}

    def screenshot(self) -> Image.Image:
        self.watch()
        root = self.root
        left, top = root.winfo_rootx(), root.winfo_rooty()
        bar = self.window.menu_bar.winfo_reqheight()
        box = left, max(0, top - bar), left + root.winfo_width(), top + root.winfo_height()
        return ImageGrab.grab(box, xdisplay=os.environ.get("DISPLAY"))

    def _note_error(self, _: Any, error: BaseException, __: TracebackType | None) -> None:
        self._errors.append(error)
