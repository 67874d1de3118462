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

from blackjack.desktop.analyst import Analyst
from blackjack.desktop.drawing import Picture
from blackjack.desktop.palette import GOLD
from blackjack.desktop.start import open_root, start
from blackjack.desktop.store import SAVE, Store
from blackjack.desktop.window import Window
from blackjack.game import Game
from tools.testing.games import noon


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
        self, folder: Path, language: str = "en", seed: int = 1, analyst: Analyst | None = None
    ) -> None:
        self.store = Store(
            folder, partial(Game, rng=Random(seed), clock=noon, languages=[language])
        )
        self.root = open_root()
        self._errors: list[BaseException] = []
        self._time = 0
        self.waits_for_coach = True
        self.root.report_callback_exception = self._note_error
        start(self.root, self.store, analyst or shared_analyst(), partial(setattr, self, "window"))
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
                wait_until(lambda: not self.window.coach.is_thinking, self.root.update)
        if self._errors:
            raise self._errors.pop()

    def watch(self) -> None:
        """Waits for the dealing to end."""
        wait_until(lambda: not self.root.tk.call("after", "info"), self.look)
        self.look()

    def resize(self, width: int, height: int) -> None:
        self.root.geometry(f"{width}x{height}+0+0")
        wait_until(lambda: self.window.stage.winfo_width() == width, self.look)
        self.watch()

    def click(self, *names: str, after: int = 1000) -> None:
        for name in names:
            box = self.window.drawing.controls[name].box
            self.send("<ButtonPress-1>", after, x=round(box.x), y=round(box.y))
            self.send("<ButtonRelease-1>", 5, x=round(box.x), y=round(box.y))

    def type(self, *keys: str, after: int = 1000) -> None:
        for key in keys:
            self.send(f"<KeyPress-{key}>", after)
            self.send(f"<KeyRelease-{key}>", 5)

    def send(self, event: str, after: int, **details: Any) -> None:
        self._time += after
        if "Key" in event and self.root.focus_get() is not self.window.stage:
            self.window.stage.focus_force()
            self.root.update()
        self.window.stage.event_generate(event, time=self._time, **details)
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

    def answer(self, label: str) -> None:
        """Presses a button of the dialog or the notice."""
        (button,) = (each for each in self.widgets(ttk.Button) if each["text"] == label)
        button.invoke()
        self.look()

    def widgets(self, kind: Any, parent: tk.Misc | None = None) -> Iterator[Any]:
        for child in list((parent or self.root).children.values()):
            if isinstance(child, kind):
                yield child
            yield from self.widgets(kind, child)

    def notice(self) -> str:
        return " ".join(str(label["text"]) for label in self.widgets(ttk.Label))

    def texts(self) -> list[str]:
        """All the writing on the canvas."""
        stage: Any = self.window.stage
        return [
            stage.itemcget(id_, "text") for id_ in stage.find_all() if stage.type(id_) == "text"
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
        bar = self.window.menu_bar.winfo_reqheight() if hasattr(self, "window") else 0
        box = left, max(0, top - bar), left + root.winfo_width(), top + root.winfo_height()
        return ImageGrab.grab(box, xdisplay=os.environ.get("DISPLAY"))

    def _note_error(self, _: Any, error: BaseException, __: TracebackType | None) -> None:
        self._errors.append(error)
