"""Draws a scene on the felt, with each part in the place that the scene gives it."""

from collections.abc import Sequence
from functools import partial

from blackjack.desktop.screens.seat import Seat, Ways
from blackjack.desktop.widgets import art
from blackjack.desktop.widgets.drawing import Box, Drawing, Pose
from blackjack.desktop.widgets.palette import (
    GOLD,
    SHADE,
    TONES_ON_FELT,
)
from blackjack.view.shapes import Area, Option, Scene, ShoeView, Stack


class Felt:
    def __init__(self, drawing: Drawing, box: Box, scene: Scene) -> None:
        self._drawing = drawing
        self._box = box
        self._scene = scene
        self._unit = unit = drawing.unit
        self._shoe = Pose(box.right - 66 * unit, box.top + 86 * unit, 44 * unit)
        self._tray = Pose(box.left + 66 * unit, box.top + 86 * unit, 44 * unit)
        places = scene["places"]["tall" if 4 * box.width < 5 * box.height else "wide"]
        self._middle_y = self._box_of(places["middle"]).y - 5 * unit  # the dealer has no chips
        dealer, *hands = map(self._box_of, (places["dealer"], *places["hands"]))
        ways = Ways(self._shoe, self._tray, (box.x, box.bottom), (dealer.x, dealer.y))
        seat = partial(Seat, drawing, ways=ways, tallest_card=box.width / 4.2)
        self._dealer = seat("dealer", dealer)
        self._seats = [seat(f"hand {index}", each) for index, each in enumerate(hands)]

    def draw_cloth(self) -> None:
        box = self._box
        cloth = art.felt(round(box.width), round(box.height), round(9 * self._unit))
        self._drawing.picture("cloth", cloth, box.x, box.y)

    def draw_shoe(self, shoe: ShoeView) -> None:
        width = round(54 * self._unit)
        self._drawing.picture("tray", art.tray(width, shoe["discarded"]), *self._tray[:2])
        self._drawing.picture("shoe", art.shoe(width, shoe["dealt"], shoe["cut"]), *self._shoe[:2])

    def draw_count(self, count: Sequence[Option]) -> None:
        """Under the discards."""
        drawing, unit = self._drawing, self._unit
        box = Box(self._tray.x - 36 * unit, self._tray.y + 52 * unit, 116 * unit, 54 * unit)
        if count:
            drawing.plate("count plate", box, 10 * unit, SHADE)
        for row, each in enumerate(count):
            key, y = f"count {row}", box.top + (16 + 22 * row) * unit
            left, right = box.left + 10 * unit, box.right - 10 * unit
            label, room = each["label"], 66 * unit
            drawing.text(f"{key} label", label, left, y, 13, face="plain", anchor="w", room=room)
            drawing.text(key, each["value"], right, y, 15, GOLD, anchor="e")

    def draw_inset(self, title: str, width: float, height: float) -> Box:
        """A plate between the hands, with a title. Returns the room under that. Sizes are units."""
        unit = self._unit
        size = width * unit, height * unit
        box = Box(self._box.x - size[0] / 2, self._middle_y - size[1] / 2, *size)
        inside = Box(box.left + 14 * unit, box.top, box.width - 28 * unit, box.height - 8 * unit)
        self._drawing.plate("inset", box, 14 * unit, SHADE)
        self._drawing.text("inset title", title, box.x, box.top + 18 * unit, 14, room=inside.width)
        return inside.below(30 * unit)

    def draw_names(self) -> None:
        """Says whose cards are whose, where no chips do."""
        x, hands = self._box.left + 60 * self._unit, (self._scene["dealer"], *self._scene["hands"])
        for hand, seat in zip(hands, (self._dealer, *self._seats), strict=True):
            name, y = hand["name"], seat.cards.y
            self._drawing.text(f"name {name}", name, x, y, 21, GOLD, face="serif", anchor="w")

    def draw_scene(self, print_: Sequence[str] | None) -> None:
        """Without a print, the middle is left bare for an inset."""
        dealer, seated = (
            self._scene["dealer"],
            list(zip(self._seats, self._scene["hands"], strict=False)),
        )
        if print_ is not None:
            self._middle(self._scene, print_)
        self._dealer.draw_hand(dealer, self._dealer.card_width(dealer))
        width = min((seat.card_width(hand) for seat, hand in seated), default=0)
        for seat, hand in seated:
            seat.draw_hand(hand, width, is_marked=hand["active"] and len(seated) > 1)

    def draw_bet(self, bet: Stack) -> None:
        self._seats[0].draw_bet(bet)

    def _box_of(self, area: Area) -> Box:
        left, top, width, height = self._box
        corner = left + area["left"] * width, top + area["top"] * height
        return Box(*corner, area["width"] * width, area["height"] * height)

    def _middle(self, scene: Scene, print_: Sequence[str]) -> None:
        drawing, unit, x, y = self._drawing, self._unit, self._box.x, self._middle_y
        if banner := scene["banner"]:
            title_y = y - 20 * unit if banner["amount"] else y
            drawing.text("banner", banner["title"], x, title_y, 33, face="serif")
            colour = TONES_ON_FELT[banner["tone"]]
            drawing.text("banner amount", banner["amount"], x, y + 17 * unit, 30, colour)
        elif not scene["note"]:
            lines = art.lettering(tuple(print_), round(490 * unit), drawing.fonts.serif)
            drawing.picture("print", lines, x, y - 3 * unit)
        note_y = y + 45 * unit if banner else y
        drawing.text("note", scene["note"], x, note_y, 13 if banner else 18, face="plain")
