"""Keeps the game on disk.

Each game has a folder, `game-1`, `game-2` and so on, with its save and its history. The highest
number is the game in play, and the others are earlier games. So one rename replaces a whole game,
and no replacement writes over anything.
"""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock, Timeout

from blackjack.desktop.files import (
    append_records,
    last_record_id,
    move,
    read_records,
    write_atomically,
)
from blackjack.game import Game
from blackjack.refusal import Refusal, quoted
from blackjack.saves.export import Archive, check_size, read_archive, write_archive
from blackjack.view.shapes import Answer

SAVE = "save.json"
HISTORY = "history.jsonl"


class Saving(StrEnum):
    ALL = "all"
    NO_HISTORY = "no_history"
    NOTHING = "nothing"


class EarlierGame(NamedTuple):
    home: Path
    set_aside: datetime
    balance: int | None  # None if its save cannot be opened


class History(NamedTuple):
    """Where a game's rounds are, for another process to read."""

    path: Path | None
    waiting: dict[int, str]  # those that the file lacks


class Store:
    """Holds `game`, which is a new one that is kept nowhere until `open` succeeds."""

    def __init__(self, folder: Path, make_game: Callable[[str | bytes | None], Game] = Game):
        self.folder = folder
        self.make_game = make_game
        self.game = make_game(None)
        self.saving = Saving.NOTHING
        self._lock = FileLock(folder / "lock")
        self._home: Path | None = None
        self._waiting: dict[int, str] = {}  # records that the history does not have yet

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release(force=True)

    def open(self) -> None:
        """Refuses if another window has the game, or if its save cannot be opened."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            with suppress(Refusal, IndexError):
                self.game = self._read(self.homes()[-1])  # so that the refusal is in its language
            raise Refusal("desktop.elsewhere") from None
        except OSError:
            pass  # Play goes on, but without the lock nothing is written.
        if homes := self.homes():
            self._take_up(self._read(homes[-1]), homes[-1])
        else:
            self._keep()

    def dispatch(self, command: Mapping[str, object]) -> Answer:
        answer = self.game.dispatch(command)
        if "refusal" not in answer:
            self._keep()
        return answer

    def history(self) -> dict[int, str]:
        """Every round of the game in play, as lines of JSON by their ids."""
        return _history_of(self.game, self._home) | self._waiting

    def history_in_play(self) -> History:
        return History(self._home and self._home / HISTORY, self._waiting)

    def export(self, path: Path, home: Path | None = None) -> None:
        """Writes the game in play, or the one in `home`, as a file that any face can import."""
        try:
            content = self._pack(home) if home else _archive(self.game, self.history())
        except OSError:
            raise Refusal("settings.cannot_export") from None
        try:
            write_atomically(path, content)
        except OSError:
            raise Refusal("desktop.cannot_write", file=quoted(path.name)) from None

    def replace(self, archive: Archive | None = None) -> None:
        """Goes on with the archive's game, or a new one, and sets the present game aside."""
        before = self.game, self._home, self._waiting, self.saving
        was_saved = self.saving is not Saving.NOTHING
        self._set_aside()
        self.game = self.make_game(archive.save if archive else None)
        self._home, self._waiting = None, dict(archive.history if archive else {})
        self._keep()
        if was_saved and self._home is None:
            self.game, self._home, self._waiting, self.saving = before
            raise Refusal("desktop.cannot_replace")

    def bring_back(self, home: Path) -> None:
        game, new_home = self._read(home), self._next_home()
        if self.saving is Saving.NOTHING:
            raise Refusal("desktop.cannot_replace")
        self._set_aside()
        try:
            move(home, new_home)
        except OSError:
            raise Refusal("desktop.cannot_replace") from None
        self._take_up(game, new_home)

    def delete(self, home: Path) -> None:
        if self._lock.is_locked:
            shutil.rmtree(home, ignore_errors=True)
        if home.exists():
            raise Refusal("desktop.cannot_delete")

    def earlier_games(self) -> list[EarlierGame]:
        """The latest first."""
        homes = [home for home in reversed(self.homes()) if home != self._home]
        return [
            EarlierGame(home, datetime.fromtimestamp(home.stat().st_mtime), self._balance(home))
            for home in homes
        ]

    def homes(self) -> list[Path]:
        """The folder of each game, the latest last."""
        return sorted(filter(_number, self.folder.glob("game-*")), key=_number)

    def _keep(self) -> None:
        """The save goes first, and holds each record until the history has it too."""
        self._waiting |= self.game.unfiled()
        self.saving = Saving.NOTHING
        if not self._lock.is_locked:
            return
        with suppress(OSError):
            if self._home is None or not self._home.exists():
                self._home = self._make_home()
            write_atomically(self._home / SAVE, self.game.save().encode())
            self.saving = Saving.NO_HISTORY
            if self._waiting:
                append_records(self._home / HISTORY, self._waiting)
                self.game.filed(max(self._waiting))
                self._waiting = {}
            self.saving = Saving.ALL

    def _make_home(self) -> Path:
        draft, home = self.folder / "draft", self._next_home()
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        append_records(draft / HISTORY, self._waiting)
        write_atomically(draft / SAVE, self.game.save().encode())
        move(draft, home)
        return home

    def _next_home(self) -> Path:
        return self.folder / f"game-{max(map(_number, self.homes()), default=0) + 1}"

    def _take_up(self, game: Game, home: Path) -> None:
        self.game, self._home, self._waiting = game, home, {}
        with suppress(OSError):
            if last_record_id(home / HISTORY) > game.state.ledger.rounds:
                # The save was put back from a backup. The later rounds stay with the old folder.
                self._home, self._waiting = None, self.history()
        self._keep()

    def _set_aside(self) -> None:
        """Dates the game, or refuses if it has rounds that neither its save nor history holds."""
        if self.saving is Saving.NO_HISTORY and self._waiting.keys() - self.game.unfiled().keys():
            raise Refusal("desktop.cannot_replace")
        if self._home and self._lock.is_locked:
            with suppress(OSError):
                os.utime(self._home)

    def _read(self, home: Path) -> Game:
        return self.make_game(_read_bytes(home / SAVE))

    def _balance(self, home: Path) -> int | None:
        try:
            return self._read(home).state.table.balance
        except Refusal:
            return None

    def _pack(self, home: Path) -> bytes:
        save = _read_bytes(home / SAVE)
        try:
            game = self.make_game(save)
        except Refusal:
            return save
        return _archive(game, _history_of(game, home))


def read_game_file(path: Path) -> Archive:
    return read_archive(path.name, _read_bytes(path))


def _read_bytes(path: Path) -> bytes:
    try:
        check_size(path.name, path.stat().st_size)
        return path.read_bytes()
    except OSError:
        raise Refusal("settings.cannot_read", file=quoted(path.name)) from None


def _history_of(game: Game, home: Path | None) -> dict[int, str]:
    records = read_records(home / HISTORY) if home else {}
    return {id_: line for id_, line in records.items() if id_ <= game.state.ledger.rounds}


def _archive(game: Game, history: Mapping[int, str]) -> bytes:
    return write_archive(game.save(), history.values()).encode()


def _number(home: Path) -> int:
    digits = home.name.removeprefix("game-")
    return int(digits) if digits.isdecimal() else 0
