"""Draws what can be pressed."""

from collections.abc import Callable

from blackjack.desktop.widgets import art
from blackjack.desktop.widgets.drawing import Box, Control, Drawing
from blackjack.desktop.widgets.palette import (
    BRIGHT_GOLD,
    FAINT,
    GOLD,
    INK,
    LINE,
    PANEL,
    QUIET,
    RAISED,
    TEXT,
)

_GOLDEN = {"deal", "buy_in", "duel_new"}


def draw_button(
    drawing: Drawing, name: str, control: Control, key: str, detail: str, is_advised: bool = False
) -> None:
    """`key` is the control's key as it is printed, and `detail` a smaller second line."""
    box, unit, is_lit = control.box, drawing.unit, drawing.pointed_at == name
    if not control.is_enabled:
        fill, edge, ink, small = PANEL, RAISED, FAINT, FAINT
    elif name in _GOLDEN:
        fill, edge, ink, small = BRIGHT_GOLD if is_lit else GOLD, BRIGHT_GOLD, INK, INK
    else:
        fill, edge, ink, small = LINE if is_lit else RAISED, LINE, TEXT, QUIET
    drawing.controls[name] = control
    drawing.plate(f"{name} plate", box, 12 * unit, fill, *((GOLD, 2) if is_advised else (edge, 1)))
    y, room = box.y + (-3 if detail else 2) * unit, box.width - 16 * unit
    drawing.text(f"{name} label", control.label, box.x, y, 17, ink, room=room)
    drawing.text(f"{name} detail", detail, box.x, box.y + 17 * unit, 13, small, room=room)
    corner = box.right - 8 * unit, box.top + 11 * unit
    drawing.text(f"{name} key", key, *corner, 11, small, anchor="e")


def draw_small_button(
    drawing: Drawing, name: str, control: Control, is_chosen: bool = False
) -> None:
    box, unit = control.box, drawing.unit
    is_lit = control.is_enabled and drawing.pointed_at == name
    ink, small = (TEXT, QUIET) if control.is_enabled else (FAINT, FAINT)
    edge = (GOLD, 2) if is_chosen and control.is_enabled else (LINE, 1)
    drawing.controls[name] = control
    drawing.plate(f"{name} plate", box, 10 * unit, LINE if is_lit else RAISED, *edge)
    room = box.width - 28 * unit
    drawing.text(f"{name} label", control.label, box.x - 6 * unit, box.y, 15, ink, room=room)
    drawing.text(f"{name} key", control.key, box.right - 9 * unit, box.y, 11, small, anchor="e")


def draw_chip(drawing: Drawing, name: str, control: Control, dollars: int) -> None:
    box, unit = control.box, drawing.unit
    brightness = 0.4 if not control.is_enabled else 1.15 if drawing.pointed_at == name else 1
    drawing.controls[name] = control
    image = art.chip(dollars, round(min(box.width, box.height) - 4 * unit), brightness)
    drawing.picture(name, image, box.x, box.y + 2 * unit)
    colour = QUIET if control.is_enabled else FAINT
    drawing.text(f"{name} key", control.key, box.right - 3 * unit, box.top + 7 * unit, 11, colour)


def draw_tab(
    drawing: Drawing, name: str, label: str, bar: Box, act: Callable[[], object], is_chosen: bool
) -> Box:
    """Takes the right end of `bar`, and returns the rest."""
    unit = drawing.unit
    width = drawing.width_of(label, 15) + 28 * unit
    box = bar._replace(left=bar.right - width, width=width)
    drawing.controls[name] = Control(label, box, act)
    colour = GOLD if is_chosen else TEXT if drawing.pointed_at == name else QUIET
    drawing.text(name, label, box.x, box.y, 15, colour)
    if is_chosen:
        line = Box(box.left + 6 * unit, box.y + 16 * unit, width - 12 * unit, 3 * unit)
        drawing.plate("chosen tab", line, unit, GOLD)
    return bar._replace(width=bar.width - width)
