"""Writing files so that a kill or a power cut at any moment does no harm."""

import os
from collections.abc import Mapping
from contextlib import suppress
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import BinaryIO

from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            _write_through(file, content)
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    source.replace(target)
    # The move is made, even where a folder cannot be synced: Windows, and some network drives.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def append_records(path: Path, records: Mapping[int, str]) -> None:
    """Adds to a history those of the records that it does not have yet."""
    last_id, end = _last_record(path)
    lines = "".join(f"{line}\n" for id_, line in sorted(records.items()) if id_ > last_id)
    with path.open("a+b") as file:
        file.seek(end)
        rest = file.read()
        if not end or rest.startswith(b"\n"):
            # A line that a kill cut short is dropped: the save still holds its record.
            file.truncate(end + rest.rfind(b"\n") + 1)
        else:
            lines = f"\n{lines}"
        _write_through(file, lines.encode())


def last_record_id(path: Path) -> int:
    return _last_record(path)[0]


def read_records(path: Path) -> dict[int, str]:
    """The lines of a history by their ids, without any that is not a record."""
    return records_in(path.read_bytes()) if path.is_file() else {}


def records_in(content: bytes) -> dict[int, str]:
    lines = content.splitlines()
    return {id_: line.decode("utf-8-sig") for line in lines if (id_ := _id_of(line))}


def _last_record(path: Path) -> tuple[int, int]:
    """Its id and where it ends. Only the end of the file is read."""
    if not path.is_file() or not path.stat().st_size:
        return 0, 0
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as content:
        end = len(content)
        while end > 0:
            start = content.rfind(b"\n", 0, end) + 1
            if id_ := _id_of(content[start:end]):
                return id_, end
            end = start - 1
    return 0, 0


def _id_of(line: bytes) -> int:
    try:
        return Fields.parse(line).integer("id")
    except Refusal:
        return 0


def _write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
