"""What would change the answer on the analysis board: one rule, or the count."""

from typing import TypedDict

from blackjack.coach.board import Board, valued
from blackjack.coach.topics import move_name
from blackjack.coach.turning import Band, bands_by_cards, bands_by_index, rule_turns
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.table.count import System
from blackjack.table.decision import Action
from blackjack.table.typed_system import MethodNames, read_method
from blackjack.text import Words
from blackjack.view.jobs.board_edits import BoardQuestion, board_of
from blackjack.view.shapes import Option
from blackjack.view.table.count import system_name


class TurningRule(TypedDict):
    rule: tuple[str, str]
    label: str
    move: str


class BoardTurns(TypedDict):
    rules: list[TurningRule]
    bands: list[Option]  # the counts at which each move is the play
    count_note: str  # empty until the bands are known


def turns(
    charts: ChartCache, words: Words, asked: BoardQuestion, method: MethodNames
) -> Work[BoardTurns]:
    """For a board with a choice. `method` is the player's own way of counting."""
    board = board_of(asked)
    decision, counter = board.decision, board.method or read_method(method)
    assert decision

    def label(move: Action) -> str:
        return words(f"table.{move_name(move, decision)}")

    found: BoardTurns = {"rules": [], "bands": [], "count_note": ""}
    exact = yield from valued(charts, decision)
    for rule, choice, move in (yield from rule_turns(board, exact)):
        key, count = ("decks", choice[:-1]) if rule == "decks" else (choice, "")
        said = words(f"rules.say_{key}", count=count)
        found["rules"].append({"rule": (rule, choice), "label": said, "move": label(move)})
    if board.rules.shuffles_every_round:
        return {**found, "count_note": words("hand.shuffler")}
    yield found

    bands = bands_by_index((yield from charts.counting(board.rules, counter)), decision)
    source = "by_index"
    if len(bands) == 1 and not decision.is_insurance:
        bands, source = (yield from bands_by_cards(decision, counter.system)), "by_cards"
    if len(bands) == 1:
        return {**found, "count_note": _count_note(board, counter.system, "no_count", words)}
    rows: list[Option] = [
        {"label": _counts(band, above, words), "value": label(band.move)}
        for band, above in zip(bands, [*bands[1:], None], strict=True)
    ]
    return {**found, "bands": rows, "count_note": _count_note(board, counter.system, source, words)}


def _counts(band: Band, above: Band | None, words: Words) -> str:
    if above is None or above.count is None:
        return words("hand.from", least=band.count)
    if band.count is None:
        return words("hand.up_to", most=above.count - 1)
    if band.count == above.count - 1:
        return words.signed(band.count)
    return words("hand.between", least=band.count, most=above.count - 1)


def _count_note(board: Board, system: System, source: str, words: Words) -> str:
    name = words(f"count.name_{system.goes_by}")
    note = words(f"hand.{source}", name=name, system=system_name(system, words))
    if board.count is None and not board.seen:
        return note
    now = system.count(board.unseen) if board.count is None else board.count
    return f"{note} {words('hand.count_now', now=now)}"
