"""Draws a scene: the cards, chips and lettering on the felt."""

from collections.abc import Sequence

from blackjack.desktop.widgets import art
from blackjack.desktop.widgets.drawing import Box, Drawing, Picture, Pose
from blackjack.desktop.widgets.palette import (
    GOLD,
    INK,
    LINE,
    PAGE,
    SHADE,
    TEXT,
    TONES,
    TONES_ON_FELT,
)
from blackjack.view.shapes import HandView, Option, Scene, ShoeView, Stack, Verdict

# How much of a card the next one leaves in sight. The least still shows its rank and suit.
WIDEST_STEP, NARROWEST_STEP = 0.42, 0.28
RING = "#e9c46a80"


class Felt:
    def __init__(self, drawing: Drawing, box: Box) -> None:
        self._drawing = drawing
        self._box = box
        self._unit = unit = drawing.unit
        # What the rail, the totals and the lettering leave is shared by the two rows of cards.
        self._card_height = min((box.height - 232 * unit) / 2, box.width / 4.2)
        spare = box.height - 232 * unit - 2 * self._card_height
        self._dealer_y = box.top + 24 * unit + spare / 5 + self._card_height / 2
        self._player_y = box.bottom - 62 * unit - spare / 5 - self._card_height / 2
        self._middle_y = (self._dealer_y + self._player_y) / 2 + 14 * unit
        self._shoe = Pose(box.right - 66 * unit, box.top + 86 * unit, 44 * unit)
        self._tray = Pose(box.left + 66 * unit, box.top + 86 * unit, 44 * unit)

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

    def draw_names(self, scene: Scene) -> None:
        """Says whose cards are whose, where no chips do."""
        x = self._box.left + 60 * self._unit
        for hand, y in ((scene["dealer"], self._dealer_y), (scene["hands"][0], self._player_y)):
            name = hand["name"]
            self._drawing.text(f"name {name}", name, x, y, 21, GOLD, face="serif", anchor="w")

    def draw_scene(self, scene: Scene, print_: Sequence[str] | None) -> None:
        """Without a print, the middle is left bare for an inset."""
        box, unit, hands = self._box, self._unit, scene["hands"]
        if print_ is not None:
            self._middle(scene, print_)
        dealer_seat = Box(box.left + 170 * unit, self._dealer_y, box.width - 340 * unit, 0)
        self._hand("dealer", scene["dealer"], dealer_seat, len(scene["dealer"]["cards"]))
        if hands:
            width = min(box.width - 70 * unit, len(hands) * 2.6 * self._card_height)
            row = Box(box.x - width / 2, self._player_y, width, 0)
            seats = row.columns(*[1] * len(hands), gap=20 * unit)
            longest = max(len(hand["cards"]) for hand in hands)
            for index, (hand, seat) in enumerate(zip(hands, seats, strict=True)):
                self._hand(f"hand {index}", hand, seat, longest, is_one_of_many=len(hands) > 1)

    def draw_bet(self, bet: Stack) -> None:
        x, y, size = self._box.x, self._player_y + 8 * self._unit, 0.8 * self._card_height
        self._ring("circle", x, y, size, weight=2)
        self._ring("outer circle", x, y, size + 10 * self._unit)
        self._stack("hand 0 stake", bet, x, y, 0.58 * size, self._box.bottom)
        self._pill("bet", bet["text"], x, y + size / 2 + 28 * self._unit)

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

    def _hand(
        self, key: str, hand: HandView, seat: Box, longest: int, *, is_one_of_many: bool = False
    ) -> None:
        """`longest` is the most cards that a hand in this row has: all take one size."""
        drawing, unit, cards = self._drawing, self._unit, hand["cards"]
        fitting = seat.width / (1 + NARROWEST_STEP * max(0, longest - 1))
        width = int(min(self._card_height / art.CARD_SHAPE, fitting))
        height = width * art.CARD_SHAPE
        step = min(WIDEST_STEP * width, (seat.width - width) / max(1, len(cards) - 1))
        spread = step * max(0, len(cards) - 1)
        bottom = seat.y + self._card_height / 2
        fan = Box(seat.x - (spread + width) / 2, bottom - height, spread + width, height)
        is_marked = hand["active"] and is_one_of_many
        if is_marked:
            gap = 6 * unit
            frame = Box(fan.left - gap, fan.top - gap, fan.width + 2 * gap, height + 2 * gap)
            drawing.plate("active", frame, 0.07 * width + gap, "none", GOLD, 2)
        for place, card in enumerate(cards):
            image = art.card(card["code"], width)
            pose = Pose(fan.left + width / 2 + step * place, fan.y, image.width)
            drawing.pieces[f"card {card['key']}"] = Picture(
                image, pose, self._shoe, self._tray, is_face_down=card["code"] is None
            )
        if hand["result"]:
            self._result(f"{key} result", hand["result"], seat, bottom - 22 * unit)
        fill = GOLD if is_marked else TEXT if hand["active"] else SHADE
        self._under(key, hand, seat, bottom + (27 if hand["stake"] else 20) * unit, fill)

    def _under(self, key: str, hand: HandView, seat: Box, y: float, fill: str) -> None:
        """The stake, the winnings and the total, in a row."""
        drawing, unit = self._drawing, self._unit
        stake, winnings, result = hand["stake"], hand["winnings"], hand["result"]
        amount = stake["text"] if stake and not result else ""
        chips = 42 * unit * (bool(stake) + bool(winnings))
        label = drawing.width_of(amount, 14) + 8 * unit if amount else 0
        total = self._pill_width(hand["total"])
        left = seat.x - (chips + label + total) / 2
        if stake:
            self._ring(f"{key} circle", left + 18 * unit, y, 38 * unit)
            if not result or result["tone"] != "lost":
                self._stack(f"{key} stake", stake, left + 18 * unit, y, 32 * unit, self._box.bottom)
        if winnings:
            self._stack(f"{key} winnings", winnings, left + 60 * unit, y, 32 * unit, self._dealer_y)
        drawing.text(f"{key} amount", amount, left + chips, y, 14, anchor="w")
        if hand["total"]:
            self._pill(f"{key} total", hand["total"], left + chips + label + total / 2, y, fill)

    def _result(self, key: str, result: Verdict, seat: Box, y: float) -> None:
        text, unit = f"{result['title']} {result['amount']}", self._unit
        width = min(self._pill_width(text), seat.width)
        box = Box(seat.x - width / 2, y - 14 * unit, width, 28 * unit)
        self._drawing.plate(f"{key} plate", box, 14 * unit, PAGE, LINE)
        self._drawing.text(key, text, seat.x, y, 15, TONES[result["tone"]], room=width - 14 * unit)

    def _pill(self, key: str, text: str, x: float, y: float, fill: str = SHADE) -> None:
        width, unit = self._pill_width(text), self._unit
        box = Box(x - width / 2, y - 14 * unit, width, 28 * unit)
        self._drawing.plate(f"{key} plate", box, 14 * unit, fill)
        self._drawing.text(key, text, x, y, 15, TEXT if fill == SHADE else INK)

    def _pill_width(self, text: str) -> float:
        return self._drawing.width_of(text or "00", 15) + 22 * self._unit

    def _ring(self, key: str, x: float, y: float, size: float, weight: float = 1) -> None:
        box = Box(x - size / 2, y - size / 2, size, size)
        self._drawing.plate(key, box, size / 2, "none", RING, weight)

    def _stack(
        self, key: str, stack: Stack, x: float, y: float, size: float, from_y: float
    ) -> None:
        if stack["chips"]:
            image = art.stack(tuple(stack["chips"]), round(size))
            pose = Pose(x, y - (image.height - image.width) / 2, image.width)
            self._drawing.pieces[key] = Picture(image, pose, Pose(self._box.x, from_y, image.width))
