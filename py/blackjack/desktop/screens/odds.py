"""Draws what the coach shows: its remark, each move's value, and where the dealer ends."""

from collections.abc import Sequence

from blackjack.desktop.widgets.drawing import Box, Drawing
from blackjack.desktop.widgets.palette import FAINT, GOLD, LINE, LOST, PANEL, QUIET, TEXT
from blackjack.text import Words
from blackjack.view.shapes import Bar, Coaching, Remark

_PADDING, _HEADING, _ROW, _ENDS_HEIGHT = 16, 38, 27, 170  # in units


def draw_remark(drawing: Drawing, remark: Remark, box: Box, numbers: str = "") -> None:
    """On one line if it fits, and otherwise with the title above the text. Numbers go below."""
    unit, title, text = drawing.unit, remark["title"], remark["text"]
    if numbers:
        y = box.bottom - 11 * unit
        drawing.text("remark numbers", numbers, box.x, y, 13, QUIET, face="plain", room=box.width)
        box = box._replace(height=box.height - 17 * unit)
    colour = LOST if remark["is_mistake"] else GOLD
    lead = drawing.width_of(f"{title} ", 15) if title else 0
    width = lead + drawing.width_of(text, 15, "plain")
    if width < box.width:
        left = box.x - width / 2
        drawing.text("remark title", title, left, box.y, 15, colour, anchor="w")
        drawing.text("remark", text, left + lead, box.y, 15, face="plain", anchor="w")
    else:
        drawing.text("remark title", title, box.x, box.y - 9 * unit, 14, colour, room=box.width)
        drawing.text("remark", text, box.x, box.y + 9 * unit, 14, face="plain", room=box.width)


def draw_aside(drawing: Drawing, box: Box, coaching: Coaching, words: Words) -> None:
    """The panels beside the table."""
    unit, odds = drawing.unit, coaching["panel"]
    remark: Remark = {"title": "", "text": coaching["idle"], "is_mistake": False}
    remark, values = (odds["remark"], odds["values"]) if odds else (remark, [])
    title, text, width = remark["title"], remark["text"], box.width - 2 * _PADDING * unit
    numbers, gap = remark.get("numbers", ""), 6 * unit
    writing = drawing.height_of(title, width, 19, "bold") + drawing.height_of(text, width, 15)
    writing += gap + drawing.height_of(numbers, width, 14) if numbers else 0
    bars = (len(values) * _ROW + 30) * unit if values else 0
    upper = box._replace(height=writing + bars + (_HEADING + _PADDING) * unit)
    rest = _panel(drawing, "coach", upper, words("page.coach"))
    colour = LOST if remark["is_mistake"] else GOLD
    rest = drawing.paragraph("coach title", title, rest, 19, colour, "bold")
    rest = drawing.paragraph("coach text", text, rest, 15, TEXT if odds else QUIET)
    if numbers:
        rest = drawing.paragraph("coach numbers", numbers, rest.below(gap), 14, QUIET)
    if odds and values:
        _values(drawing, values, rest.below(10 * unit))
        x, y = rest.left, rest.bottom - 6 * unit
        drawing.text(
            "caption", odds["caption"], x, y, 12, QUIET, face="plain", anchor="w", room=width
        )
    if coaching["dealer"]:
        lower = Box(box.left, upper.bottom + 12 * unit, box.width, _ENDS_HEIGHT * unit)
        inside = _panel(drawing, "ends", lower, words("page.dealer_ends"))
        draw_columns(drawing, coaching["dealer"], inside, FAINT, QUIET)


def draw_columns(drawing: Drawing, bars: Sequence[Bar], box: Box, fill: str, ink: str) -> None:
    unit = drawing.unit
    for bar, column in zip(bars, box.columns(*[1] * len(bars), gap=7 * unit), strict=True):
        key, floor = f"end {bar['name']}", round(box.bottom - 17 * unit)
        # Pictures are placed by their centres, so only even heights share a floor.
        height = 2 * max(1, round(bar["share"] * (box.height - 34 * unit) / 2))
        shape = column._replace(top=floor - height, height=height)
        drawing.plate(f"{key} bar", shape, 3 * unit, GOLD if bar["is_marked"] else fill)
        x, room = column.x, column.width + 10 * unit
        drawing.text(key, bar["text"], x, shape.top - 9 * unit, 12, face="plain")
        y = floor + 10 * unit
        drawing.text(f"{key} label", bar["label"], x, y, 12, ink, face="plain", room=room)


def _panel(drawing: Drawing, key: str, box: Box, title: str) -> Box:
    """Returns the room under its title."""
    unit, padding = drawing.unit, _PADDING * drawing.unit
    left, width = box.left + padding, box.width - 2 * padding
    drawing.plate(f"{key} panel", box, 14 * unit, PANEL, LINE)
    y = box.top + 22 * unit
    drawing.text(f"{key} heading", title.upper(), left, y, 11, QUIET, anchor="w", room=width)
    return Box(left, box.top, width, box.height - padding).below(_HEADING * unit)


def _values(drawing: Drawing, bars: Sequence[Bar], box: Box) -> None:
    """Bars across. The longer the bar, the better the move."""
    unit = drawing.unit
    names, amounts = (
        max((drawing.width_of(text, 14, "plain") for text in texts), default=0) + 10 * unit
        for texts in ([bar["label"] for bar in bars], [bar["text"] for bar in bars])
    )
    longest = box.width - names - amounts
    for row, bar in enumerate(bars):
        key, y = f"value {bar['name']}", box.top + (row + 0.5) * _ROW * unit
        shape = Box(
            box.left + names, y - 5 * unit, max(3 * unit, bar["share"] * longest), 10 * unit
        )
        drawing.text(f"{key} label", bar["label"], box.left, y, 14, face="plain", anchor="w")
        drawing.plate(f"{key} bar", shape, 3 * unit, GOLD if bar["is_marked"] else FAINT)
        drawing.text(key, bar["text"], box.right, y, 14, TEXT, face="plain", anchor="e")
