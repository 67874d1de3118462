"""A whole game in one file, for export and import: the save, with its history added."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal, quoted
from blackjack.saves.save import FORMAT, read_state, write_save
from blackjack.table.record import Record

MOST_MEGABYTES = 200


class Archive(NamedTuple):
    save: str
    history: dict[int, str]  # each round record as a line of JSON, by its id, in order


def write_archive(save: str, history: Iterable[str]) -> str:
    """Joins text, so that a long history is not parsed only to be written again."""
    records = ",\n".join(history)
    return f'{save.removesuffix("}")},"history":[\n{records}\n]}}\n'


def check_size(file_name: str, size: int) -> None:
    """Call this before reading the file."""
    if size > MOST_MEGABYTES * 1_000_000:
        raise Refusal("file_too_large", file=quoted(file_name), most=MOST_MEGABYTES)


def read_archive(file_name: str, content: bytes) -> Archive:
    name = quoted(file_name)
    try:
        fields = Fields.parse(content)
        fields.choice("format", [FORMAT])
    except Refusal as cause:
        raise Refusal("file_not_a_game", file=name, cause=cause) from None
    try:
        state = read_state(fields)
        history = _read_history(fields, state.ledger.rounds)
    except Refusal as cause:
        raise Refusal("file_refused", file=name, cause=cause) from None
    history |= state.unfiled_lines
    return Archive(write_save(replace(state, unfiled=())), dict(sorted(history.items())))


def _read_history(fields: Fields, rounds: int) -> dict[int, str]:
    history: dict[int, str] = {}
    for place, item in enumerate(fields.items("history") if fields.has("history") else [], start=1):
        try:
            record = Fields(item)
            number = record.integer("id", least=1, most=rounds)
            if number in history:
                raise record.wrong("id")
            history[number] = Record.read(record).to_line()
        except Refusal as cause:
            raise Refusal("history_damaged", number=place, cause=cause) from None
    return history
