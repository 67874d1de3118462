"""Past rounds, one by one: listed, stepped through, and written for a spreadsheet."""

import csv
from io import StringIO

from blackjack.coach.account import grade
from blackjack.coach.topics import topic_of
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.reading.fields import dollars_json
from blackjack.refusal import Refusal
from blackjack.table.cards import write_cards
from blackjack.table.record import Record
from blackjack.text import Words
from blackjack.view.jobs import Shown
from blackjack.view.jobs.coach import odds_view
from blackjack.view.table import felt_print
from blackjack.view.table.scene import table_scene, tone_of

_CSV_COLUMNS = ("id", "time", "rules", "coach", "bet", "dealer", "hands", "actions", "results")


def listing(charts: ChartCache, words: Words, lines: list[str]) -> Work[Shown]:
    rows = []
    for line in reversed(lines):
        try:
            record, round_, _, advice = yield from grade(charts, Record.from_line(line))
        except Refusal:
            continue  # the account says how many were left out
        errors = sum(
            not each.is_right(move) for each, move in zip(advice, round_.actions, strict=True)
        )
        hands = " | ".join(" ".join(card.rank for card in hand.cards) for hand in round_.hands)
        rows.append(
            {
                "id": record.id,
                "cards": words("review.against", hands=hands, up=round_.up_card.rank),
                "errors": words("review.errors", count=errors) if errors else "",
                "net": words.gain(round_.net),
                "tone": tone_of(round_.net),
            }
        )
    return {"rows": rows}


def step_through(charts: ChartCache, words: Words, line: str) -> Work[Shown]:
    """The table before each decision, and at the end."""
    record = Record.from_line(line)
    graded = yield from grade(charts, record)
    tables = (table_scene(step.table, words, round_id=-1) for step in record.steps())
    # A record does not say how the shoe lay, and the balance on show stays the live one.
    scenes = [{name: scene[name] for name in ("dealer", "hands", "banner")} for scene in tables]
    steps: list[Shown] = [
        {
            "scene": scene,
            "odds": odds_view(advice, words, chosen),
            "chosen": chosen,
            "moves": [
                {"value": move, "label": words(f"table.{move}")} for move in advice.decision.legal
            ],
            "topic": topic_of(advice.decision),
        }
        for scene, advice, chosen in zip(scenes, graded.advice, record.actions, strict=False)
    ]
    return {"steps": [*steps, {"scene": scenes[-1]}], "felt": felt_print(record.rules, words)}


def spreadsheet(_: ChartCache, __: Words, lines: list[str], has_header: bool) -> Work[Shown]:
    """Every cell is written from a parsed record, so none can hold a formula."""
    text = StringIO()
    writer = csv.writer(text)
    if has_header:
        writer.writerow((*_CSV_COLUMNS, "insurance", "net", "balance"))
    for line in lines:
        writer.writerow(_row(Record.from_line(line)))
        yield
    return {"text": text.getvalue()}


def _row(record: Record) -> list[object]:
    # Spreadsheets read a local time as a date, but not one with an offset.
    time = record.time and f"{record.time:%Y-%m-%d %H:%M:%S}"
    known: list[object] = [record.id, time, record.rules, record.coach, dollars_json(record.bet)]
    try:
        table = record.replay()
    except Refusal:
        return known
    round_ = table.round
    assert round_
    return [
        *known,
        write_cards(round_.dealer.cards),
        " | ".join(write_cards(hand.cards) for hand in round_.hands),
        " ".join(record.actions),
        " | ".join(str(hand.result) for hand in round_.hands),
        *map(dollars_json, (round_.insurance_net or 0, round_.net, table.balance)),
    ]
