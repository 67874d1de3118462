"""The two screens, Vegas and Duel: a header, a felt, one line of words, and the controls."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, Protocol, cast

from blackjack.desktop.screens.controls import (
    draw_button,
    draw_chip,
    draw_small_button,
    draw_tab,
)
from blackjack.desktop.screens.felt import Felt
from blackjack.desktop.screens.odds import draw_aside, draw_columns, draw_remark
from blackjack.desktop.widgets.drawing import Box, Control, Drawing
from blackjack.desktop.widgets.palette import LOST, QUIET, TEXT, TONES
from blackjack.text import Words
from blackjack.view.shapes import Button, Coaching, Command, Quiz, Scene, TableScene, View

Screen = Literal["play", "duel"]
SCREENS: tuple[Screen, ...] = ("play", "duel")

# The window's size, in units, that the layout is made for.
LAYOUT_SIZE = (980, 700)
# A window of this many units across has room for the coach's panels beside the table.
_WIDE, _ASIDE_WIDTH = 1110, 290


@dataclass
class Display:
    """What the window is showing."""

    view: View
    coaching: Coaching
    screen: Screen = "play"
    moment: Scene | None = None  # while cards are dealt, in place of the view's scene
    message: str = ""  # in place of the prompt
    message_colour: str = LOST
    warning: str = ""  # stays until its cause is gone

    @property
    def words(self) -> Words:
        return Words(self.view["language"])

    @property
    def turn(self) -> str:
        return self.view["duel"]["turn"] if self.screen == "duel" else self.view["turn"]


class Actions(Protocol):
    def send(self, command: Command) -> None: ...
    def say_why_not(self, reason: str) -> None: ...
    def go_to(self, screen: Screen) -> None: ...
    def show_help(self) -> None: ...
    def show_review(self) -> None: ...


class _Regions(NamedTuple):
    header: Box
    warning: Box
    felt: Box
    message: Box
    upper: Box  # the rows of buttons, which lie side by side here
    lower: Box
    aside: Box | None


def draw_screen(drawing: Drawing, window: Box, display: Display, actions: Actions) -> None:
    regions = _regions(window, drawing.unit, display)
    draw = _draw_duel if display.screen == "duel" else _draw_play
    draw(drawing, regions, display, actions)
    _draw_line(drawing, "warning", display.warning, regions.warning, LOST)


def _regions(window: Box, unit: float, display: Display) -> _Regions:
    header = Box(20 * unit, 0, window.width - 32 * unit, 58 * unit)
    warning = header._replace(
        top=header.bottom - 4 * unit, height=bool(display.warning) * 32 * unit
    )
    top = header.bottom + warning.height
    table = Box(14 * unit, top, window.width - 28 * unit, window.height - top - 14 * unit)
    aside = None
    has_panels = display.screen == "play" and display.coaching["idle"]
    if has_panels and window.width >= _WIDE * unit:
        side, gap = _ASIDE_WIDTH * unit, 14 * unit
        table, aside = table.columns(table.width - side - gap, side, gap=gap)
    width = min(948 * unit, table.width)
    dock = Box(table.x - width / 2, table.bottom - 62 * unit, width, 62 * unit)
    message = dock._replace(top=dock.top - 42 * unit, height=42 * unit)
    felt = table._replace(height=message.top - top)
    upper, lower = dock.columns(1, 1.08, gap=28 * unit)
    return _Regions(header, warning, felt, message, upper, lower, aside)


def _draw_play(drawing: Drawing, regions: _Regions, display: Display, actions: Actions) -> None:
    view, words, coaching = display.view, display.words, display.coaching
    scene = cast(TableScene, display.moment or view["table"])
    felt = Felt(drawing, regions.felt, scene)
    felt.draw_cloth()
    felt.draw_shoe(scene["shoe"])
    felt.draw_count(scene["count"])
    quiz = None if display.moment else view["quiz"]
    ends = [] if regions.aside else coaching["felt_ends"]
    felt.draw_scene(None if quiz or ends else view["felt"])
    if quiz:
        _draw_quiz(drawing, felt, quiz, display, actions)
    elif ends:
        inside = felt.draw_inset(words("page.dealer_ends"), 340, 100)
        draw_columns(drawing, ends, inside, QUIET, QUIET)
    if scene["next_bet"]:
        felt.draw_bet(scene["next_bet"])
    today = scene["today"]
    figures = [
        ("balance", words("table.balance"), scene["balance"], TEXT),
        ("today", words("table.today"), today["text"], TONES[today["tone"]]),
    ]
    rest = _draw_header(drawing, regions.header, figures, display, actions)
    label, x = scene["shoe"]["label"].upper(), rest.right - 16 * drawing.unit
    drawing.text("rules", label, x, rest.y, 11, QUIET, anchor="e")

    _draw_buttons(drawing, regions.lower, view["controls"]["lower"], display, actions)
    _draw_buttons(drawing, regions.upper, view["controls"]["upper"], display, actions)
    line, hint = regions.message, view["controls"]["hint"]
    if hint:
        line = _draw_hint(drawing, line, hint, display, actions)
    if coaching["spoken"] and not (display.message or display.moment):
        draw_remark(drawing, coaching["line"], line)
    else:
        _draw_message(drawing, line, coaching["line"]["text"], display)
    if regions.aside:
        draw_aside(drawing, regions.aside, coaching, words)


def _draw_quiz(
    drawing: Drawing, felt: Felt, quiz: Quiz, display: Display, actions: Actions
) -> None:
    answers, unit = quiz["answers"], drawing.unit
    row = felt.draw_inset(quiz["text"], 360, 86 if answers else 36).below(4 * unit)
    for answer, box in zip(answers, row.columns(*[1] * len(answers), gap=8 * unit), strict=True):
        draw_small_button(drawing, answer["name"], _control(answer, box, display, actions))


def _draw_hint(
    drawing: Drawing, line: Box, hint: Button, display: Display, actions: Actions
) -> Box:
    """Takes the right end of the line, and returns the rest."""
    unit = drawing.unit
    box = Box(line.right - 84 * unit, line.top + 5 * unit, 84 * unit, 31 * unit)
    draw_small_button(drawing, hint["name"], _control(hint, box, display, actions))
    # A prompt stays centred under the table. The coach's sentences need all the room.
    left = line.left + (0 if display.coaching["spoken"] else box.width + 8 * unit)
    return line._replace(left=left, width=box.left - 8 * unit - left)


def _draw_duel(drawing: Drawing, regions: _Regions, display: Display, actions: Actions) -> None:
    duel = display.view["duel"]
    felt = Felt(drawing, regions.felt, display.moment or duel["scene"])
    felt.draw_cloth()
    felt.draw_names()
    felt.draw_scene(duel["felt"])
    tally = [
        (f"tally {place}", each["label"], each["value"], TEXT)
        for place, each in enumerate(duel["tally"])
    ]
    _draw_header(drawing, regions.header, tally, display, actions)
    row = regions.lower._replace(left=regions.message.x - regions.lower.width / 2)
    _draw_buttons(drawing, row, duel["controls"]["lower"], display, actions)
    _draw_message(drawing, regions.message, duel["prompt"], display)


def _draw_header(
    drawing: Drawing,
    bar: Box,
    figures: list[tuple[str, str, str, str]],
    display: Display,
    actions: Actions,
) -> Box:
    """Each figure is a key, a label, a value and its colour. Returns what the tabs leave."""
    unit, x = drawing.unit, bar.left
    for key, label, value, colour in figures:
        drawing.text(f"{key} label", label.upper(), x, bar.y - 12 * unit, 11, QUIET, anchor="w")
        drawing.text(key, value, x, bar.y + 9 * unit, 21, colour, anchor="w")
        x += max(drawing.width_of(label.upper(), 11), drawing.width_of(value, 21)) + 26 * unit
    bar = draw_tab(drawing, "help tab", display.words("help.title"), bar, actions.show_help, False)
    bar = draw_tab(
        drawing, "review tab", display.words("page.review"), bar, actions.show_review, False
    )
    for screen in reversed(SCREENS):
        label, go = display.words(f"page.{screen}"), partial(actions.go_to, screen)
        bar = draw_tab(drawing, f"{screen} tab", label, bar, go, screen == display.screen)
    return bar


def _draw_buttons(
    drawing: Drawing, row: Box, buttons: list[Button], display: Display, actions: Actions
) -> None:
    shares = [1 if "chip" in button else 1.5 for button in buttons]
    boxes = row.columns(*shares, gap=(5 if 1 in shares else 8) * drawing.unit)
    for button, box in zip(buttons, boxes, strict=True):
        name, control = button["name"], _control(button, box, display, actions)
        if "chip" in button:
            draw_chip(drawing, name, control, button["chip"])
        else:
            key = display.words("page.space") if control.key == "Space" else control.key
            detail = button["detail"] or display.coaching["values"].get(name, "")
            draw_button(drawing, name, control, key, detail, display.coaching["advised"] == name)


def _control(button: Button, box: Box, display: Display, actions: Actions) -> Control:
    if button["legal"]:
        act = partial(actions.send, button["command"])
    else:
        act = partial(actions.say_why_not, button["reason"])
    is_enabled = button["legal"] and not display.moment
    return Control(button["label"], box, act, button["key"], is_enabled, "chip" in button)


def _draw_message(drawing: Drawing, box: Box, prompt: str, display: Display) -> None:
    if display.message:
        _draw_line(drawing, "message", display.message, box, display.message_colour)
    elif not display.moment:
        _draw_line(drawing, "message", prompt, box, QUIET)


def _draw_line(drawing: Drawing, key: str, text: str, box: Box, colour: str) -> None:
    """A long sentence takes a second line, and then smaller type."""
    room, wrap = 1.8 * box.width, box.width
    size = 15 if drawing.width_of(text, 15) < wrap else 13
    drawing.text(key, text, box.x, box.y, size, colour, face="plain", room=room, wrap=wrap)
