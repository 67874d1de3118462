"""The two screens, Vegas and Duel: a header, a felt, one line of words, and the controls."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, Protocol, cast

from blackjack.desktop.app.coach import Coaching
from blackjack.desktop.screens.controls import (
    HINT_KEY,
    KEYS,
    QUIZ_KEYS,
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
from blackjack.view.shapes import Button, Quiz, Scene, TableScene, View

Screen = Literal["play", "duel"]
SCREENS: tuple[Screen, ...] = ("play", "duel")

# The window's size, in units, that the layout is made for.
LAYOUT_SIZE = (980, 700)
# A window of this many units across has room for the coach's panels beside the table.
_WIDE, _ASIDE_WIDTH = 1110, 290

# Hit, Deal and Stand each have a place of their own, so no double tap on one can land on another.
# What stands beside them changes with the phase.
_BESIDE = {
    "broke": ("buy_in",),
    "insurance": ("insure", "decline"),
    "playing": ("double", "split", "surrender"),
}


@dataclass
class Display:
    """What the window is showing."""

    view: View
    screen: Screen = "play"
    moment: Scene | None = None  # while events are played, in place of the view's scene
    message: str = ""  # in place of the prompt
    message_colour: str = LOST
    warning: str = ""  # stays until its cause is gone
    coaching: Coaching = Coaching()  # noqa: RUF009 - a tuple cannot change

    @property
    def coach_speaks(self) -> str:
        return self.view["settings"]["coach"]["value"] if self.screen == "play" else "never"

    @property
    def words(self) -> Words:
        return Words(self.view["language"])

    @property
    def scene(self) -> Scene:
        is_duel = self.screen == "duel"
        return self.moment or (self.view["duel"]["scene"] if is_duel else self.view["table"])

    @property
    def turn(self) -> str:
        return self.view["duel"]["turn"] if self.screen == "duel" else self.view["turn"]


class Actions(Protocol):
    def send(self, command: Mapping[str, object]) -> None: ...
    def say_why_not(self, reason: str) -> None: ...
    def go_to(self, screen: Screen) -> None: ...
    def show_help(self) -> None: ...
    def show_review(self) -> None: ...
    def hint(self) -> None: ...


class _Regions(NamedTuple):
    header: Box
    warning: Box
    felt: Box
    message: Box
    beside: Box
    main: Box
    aside: Box | None


def draw_screen(drawing: Drawing, window: Box, display: Display, actions: Actions) -> None:
    regions = _regions(window, drawing.unit, display)
    felt = Felt(drawing, regions.felt)
    felt.draw_cloth()
    draw = _draw_duel if display.screen == "duel" else _draw_play
    prompt = draw(drawing, felt, regions, display, actions)
    line, coaching = _draw_hint(drawing, regions.message, display, actions), display.coaching
    if display.message:
        _draw_line(drawing, "message", display.message, line, display.message_colour)
    elif coaching.remark and display.view["phase"] != "broke":
        draw_remark(drawing, coaching.remark, line)
    elif not display.moment:
        _draw_line(drawing, "message", coaching.status or prompt, line, QUIET)
    if regions.aside:
        always = "page.thinking" if display.moment else "page.coach_waiting"
        idle = display.words(always if display.coach_speaks == "always" else "page.coach_idle")
        draw_aside(drawing, regions.aside, coaching, idle, display.words)
    _draw_line(drawing, "warning", display.warning, regions.warning, LOST)


def _regions(window: Box, unit: float, display: Display) -> _Regions:
    header = Box(20 * unit, 0, window.width - 32 * unit, 58 * unit)
    warning = header._replace(
        top=header.bottom - 4 * unit, height=bool(display.warning) * 32 * unit
    )
    top = header.bottom + warning.height
    table = Box(14 * unit, top, window.width - 28 * unit, window.height - top - 14 * unit)
    aside = None
    if display.coach_speaks != "never" and window.width >= _WIDE * unit:
        side, gap = _ASIDE_WIDTH * unit, 14 * unit
        table, aside = table.columns(table.width - side - gap, side, gap=gap)
    width = min(948 * unit, table.width)
    dock = Box(table.x - width / 2, table.bottom - 62 * unit, width, 62 * unit)
    message = dock._replace(top=dock.top - 42 * unit, height=42 * unit)
    felt = table._replace(height=message.top - top)
    beside, main = dock.columns(1, 1.08, gap=28 * unit)
    return _Regions(header, warning, felt, message, beside, main, aside)


def _draw_play(
    drawing: Drawing, felt: Felt, regions: _Regions, display: Display, actions: Actions
) -> str:
    view, words, scene = display.view, display.words, cast(TableScene, display.scene)
    felt.draw_shoe(scene["shoe"])
    felt.draw_count(scene["count"])
    quiz, advice = None if display.moment else view["quiz"], display.coaching.advice
    ends = advice["dealer"] if advice and not regions.aside else []
    felt.draw_scene(scene, None if quiz or ends else view["felt"])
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

    buttons, row = view["buttons"], partial(_draw_buttons, drawing, display, actions)
    row(regions.main, [buttons[name] for name in ("hit", "deal", "stand")])
    if view["phase"] == "betting":
        *places, last = regions.beside.columns(*[1] * len(view["chips"]), 1.5, gap=5 * drawing.unit)
        for number, (chip, box) in enumerate(zip(view["chips"], places, strict=True), start=1):
            control = _control(chip, box, str(number), display, actions)
            dollars = cast(int, chip["command"]["amount"])
            draw_chip(drawing, f"chip {dollars}", control, dollars)
        row(last, [buttons["clear"]])
    else:
        row(regions.beside, [buttons[name] for name in _BESIDE[view["phase"]]])
    return view["prompt"]


def _draw_quiz(
    drawing: Drawing, felt: Felt, quiz: Quiz, display: Display, actions: Actions
) -> None:
    answers, unit = quiz["answers"], drawing.unit
    row = felt.draw_inset(quiz["text"], 360, 86 if answers else 36).below(4 * unit)
    boxes = row.columns(*[1] * len(answers), gap=8 * unit)
    for answer, box, key in zip(answers, boxes, QUIZ_KEYS, strict=False):
        name = f"answer {answer['command']['answer']}"
        draw_small_button(drawing, name, _control(answer, box, key, display, actions))


def _draw_hint(drawing: Drawing, line: Box, display: Display, actions: Actions) -> Box:
    """Takes the right end of the line, where there is a hint to ask for, and returns the rest."""
    if display.coach_speaks != "mistakes" or not display.view["seen"]["pending"]:
        return line
    unit = drawing.unit
    box = Box(line.right - 84 * unit, line.top + 5 * unit, 84 * unit, 31 * unit)
    is_enabled = not display.moment and not display.coaching.is_hinted
    control = Control(display.words("page.hint"), box, actions.hint, HINT_KEY, is_enabled)
    draw_small_button(drawing, "hint", control)
    # A short line stays centred under the table. The coach's sentences need all the room.
    left = line.left + (0 if display.coaching.remark else box.width + 8 * unit)
    return line._replace(left=left, width=box.left - 8 * unit - left)


def _draw_duel(
    drawing: Drawing, felt: Felt, regions: _Regions, display: Display, actions: Actions
) -> str:
    duel, words = display.view["duel"], display.words
    felt.draw_names(display.scene)
    felt.draw_scene(display.scene, [words("duel.felt_title"), words("duel.felt_rule")])
    tally = [
        (f"tally {place}", each["label"], each["value"], TEXT)
        for place, each in enumerate(duel["tally"])
    ]
    _draw_header(drawing, regions.header, tally, display, actions)
    box = regions.main._replace(left=regions.message.x - regions.main.width / 2)
    buttons = [duel["buttons"][name] for name in ("duel_hit", "duel_new", "duel_stand")]
    _draw_buttons(drawing, display, actions, box, buttons)
    return duel["prompt"]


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
    drawing: Drawing, display: Display, actions: Actions, row: Box, buttons: list[Button]
) -> None:
    boxes = row.columns(*[1] * len(buttons), gap=8 * drawing.unit)
    advice = display.coaching.advice
    values = {bar["name"]: bar["text"] for bar in advice["values"]} if advice else {}
    for button, box in zip(buttons, boxes, strict=True):
        name = str(button["command"]["type"])
        control = _control(button, box, KEYS[name], display, actions)
        key = display.words("page.space") if control.key == "Space" else control.key
        detail = button["detail"] or values.get(name, "")  # insurance keeps its price
        draw_button(drawing, name, control, key, detail, bool(advice and advice["move"] == name))


def _control(button: Button, box: Box, key: str, display: Display, actions: Actions) -> Control:
    send, explain = (
        partial(actions.send, button["command"]),
        partial(actions.say_why_not, button["reason"]),
    )
    is_enabled, is_chip = (
        button["legal"] and not display.moment,
        button["command"]["type"] == "chip",
    )
    return Control(
        button["label"], box, send if button["legal"] else explain, key, is_enabled, is_chip
    )


def _draw_line(drawing: Drawing, key: str, text: str, box: Box, colour: str) -> None:
    """A long sentence takes a second line, and then smaller type."""
    room, wrap = 1.8 * box.width, box.width
    size = 15 if drawing.width_of(text, 15) < wrap else 13
    drawing.text(key, text, box.x, box.y, size, colour, face="plain", room=room, wrap=wrap)
