"""Rounds as CSV. Every cell is written from a parsed record, so none can hold a formula."""

import csv
from collections.abc import Iterable
from io import StringIO

from blackjack.reading.money import dollars_json
from blackjack.refusal import Refusal
from blackjack.table.cards import write_cards
from blackjack.table.record import Record

_OF_THE_RECORD = ("id", "time", "rules", "coach", "bet")
_OF_THE_ROUND = ("dealer", "hands", "actions", "results", "insurance", "net", "balance")


def header_line() -> str:
    return _line((*_OF_THE_RECORD, *_OF_THE_ROUND))


def round_line(record: Record) -> str:
    # Spreadsheets read a local time as a date, but not one with an offset.
    time = record.time and f"{record.time:%Y-%m-%d %H:%M:%S}"
    known = (record.id, time, record.rules, record.coach, dollars_json(record.bet))
    try:
        table = record.replay()
    except Refusal:
        return _line(known)
    round_ = table.round
    assert round_
    played = (
        write_cards(round_.dealer.cards),
        " | ".join(write_cards(hand.cards) for hand in round_.hands),
        " ".join(record.actions),
        " | ".join(str(hand.result) for hand in round_.hands),
        *map(dollars_json, (round_.insurance_net or 0, round_.net, table.balance)),
    )
    return _line((*known, *played))


def _line(cells: Iterable[object]) -> str:
    text = StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
