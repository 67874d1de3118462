"""The analyst's work on a history: its account, and its exports."""

import json
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from pathlib import Path

from blackjack.desktop.analyst import Progress
from blackjack.desktop.cache import Cache
from blackjack.desktop.files import records_in, write_atomically
from blackjack.desktop.store import History
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.refusal import Refusal, quoted
from blackjack.text import Words
from blackjack.view.jobs import Shown
from blackjack.view.jobs.review import Books, left_out, summary
from blackjack.view.jobs.rounds import spreadsheet

PERIODS = ("today", "all")
_BATCH = 200  # rounds between one report of progress and the next


def review(
    charts: ChartCache, words: Words, history: History, cache: Cache, today: date
) -> Work[dict[str, Shown]]:
    """The summary of each period. Only the rounds that the cached books lack are graded.

    Books are cached with a digest of the bytes that they sum, so they fit no other history.
    """
    content = _read(history)
    key = "Books " + sha256(content[: content.find(b"\n")]).hexdigest()
    size, digest, text = json.loads(cache.get(key) or '[0, "", null]')
    if sha256(content[:size]).hexdigest() != digest:
        size, text = 0, None
    books, summed = Books.read(text), sha256()
    size = size if books.last_id else 0  # books of another edition come back empty
    summed.update(content[:size])
    lines = content[size:].splitlines(keepends=True)
    for start in range(0, len(lines), _BATCH):
        yield Progress(start / len(lines))
        batch = b"".join(lines[start : start + _BATCH])
        yield from books.enter(charts, _after(books.last_id, records_in(batch)))
        summed.update(batch)
        size += len(batch)
        if batch.endswith(b"\n"):  # the rest of a line may yet be written
            cache.put(key, json.dumps([size, summed.hexdigest(), books.write()]))
    yield from books.enter(charts, _after(books.last_id, history.waiting))
    skipped = {"skipped": left_out(books.skipped, words)}
    return {period: summary(books.account(period, today), words) | skipped for period in PERIODS}


def export(charts: ChartCache, words: Words, history: History, path: Path, form: str) -> Work[str]:
    """Writes the history as `jsonl` or `csv`, and says so."""
    lines = list(_after(0, records_in(_read(history)) | history.waiting))
    if form == "jsonl":
        parts, skipped = [f"{line}\n" for line in lines], 0
    else:
        parts, skipped = [(yield from spreadsheet(charts, words, [], True))["text"]], 0
        for number, line in enumerate(lines):
            if number % _BATCH == 0:
                yield Progress(number / len(lines))
            try:
                parts.append((yield from spreadsheet(charts, words, [line], False))["text"])
            except Refusal:
                skipped += 1
    try:
        write_atomically(path, "".join(parts).encode())
    except OSError:
        raise Refusal("desktop.cannot_write", file=quoted(path.name)) from None
    done = words("desktop.history_exported", file=quoted(path.name))
    return f"{done} {left_out(skipped, words)}".strip()


def _read(history: History) -> bytes:
    try:
        return history.path.read_bytes() if history.path and history.path.is_file() else b""
    except OSError:
        raise Refusal("desktop.cannot_read_history") from None


def _after(last_id: int, records: dict[int, str]) -> Iterable[str]:
    return (line for id_, line in sorted(records.items()) if id_ > last_id)
