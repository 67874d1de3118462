"""Fits one hand, with its chips and its total, into a box of any size."""

from typing import NamedTuple

from blackjack.desktop.widgets import art
from blackjack.desktop.widgets.drawing import Box, Drawing, Picture, Pose
from blackjack.desktop.widgets.palette import GOLD, INK, LINE, PAGE, SHADE, TEXT, TONES
from blackjack.view.shapes import HandView, Stack, Verdict

# How much of a card the next one leaves in sight. The least still shows its rank and suit.
_WIDEST_STEP, _NARROWEST_STEP = 0.42, 0.28
_ROOMY = (180, 140)  # in a box of fewer units than this, chips and type shrink too
_ABOVE, _BELOW, _BESIDE = 7, 47, 10  # the units around the cards
_RING = "#e9c46a80"


class Ways(NamedTuple):
    """Where cards and chips come from, and where cards go."""

    shoe: Pose
    tray: Pose
    stakes: tuple[float, float]
    winnings: tuple[float, float]


class Seat:
    def __init__(
        self, drawing: Drawing, key: str, box: Box, ways: Ways, tallest_card: float
    ) -> None:
        room = min(box.width / _ROOMY[0], box.height / _ROOMY[1])
        self._drawing = drawing.scaled(min(1, room / drawing.unit))
        self._unit = unit = self._drawing.unit
        self._key, self._ways = key, ways
        height = min(box.height - (_ABOVE + _BELOW) * unit, tallest_card)
        top = box.y - (height + (_BELOW - _ABOVE) * unit) / 2
        self.cards = Box(box.left + _BESIDE * unit, top, box.width - 2 * _BESIDE * unit, height)

    def card_width(self, hand: HandView) -> int:
        """The widest that lets all of the hand's cards be read."""
        fitting = self.cards.width / (1 + _NARROWEST_STEP * max(0, len(hand["cards"]) - 1))
        return int(min(self.cards.height / art.CARD_SHAPE, fitting))

    def draw_hand(self, hand: HandView, width: int, *, is_marked: bool = False) -> None:
        drawing, unit, room, cards = self._drawing, self._unit, self.cards, hand["cards"]
        height = width * art.CARD_SHAPE
        step = min(_WIDEST_STEP * width, (room.width - width) / max(1, len(cards) - 1))
        spread = step * max(0, len(cards) - 1)
        fan = Box(room.x - (spread + width) / 2, room.bottom - height, spread + width, height)
        if is_marked:
            gap = 6 * unit
            frame = Box(fan.left - gap, fan.top - gap, fan.width + 2 * gap, height + 2 * gap)
            drawing.plate("active", frame, 0.07 * width + gap, "none", GOLD, 2)
        for place, card in enumerate(cards):
            image = art.card(card["code"], width)
            pose = Pose(fan.left + width / 2 + step * place, fan.y, image.width)
            drawing.pieces[f"card {card['key']}"] = Picture(
                image, pose, self._ways.shoe, self._ways.tray, is_face_down=card["code"] is None
            )
        if hand["result"]:
            self._result(hand["result"], room.bottom - 22 * unit)
        fill = GOLD if is_marked else TEXT if hand["active"] else SHADE
        self._under(hand, room.bottom + (27 if hand["stake"] else 20) * unit, fill)

    def draw_bet(self, bet: Stack) -> None:
        x, y, size = self.cards.x, self.cards.y + 8 * self._unit, 0.8 * self.cards.height
        self._ring("circle", x, y, size, weight=2)
        self._ring("outer circle", x, y, size + 10 * self._unit)
        self._stack("stake", bet, x, y, 0.58 * size, self._ways.stakes)
        self._pill("bet", bet["text"], x, y + size / 2 + 28 * self._unit)

    def _under(self, hand: HandView, y: float, fill: str) -> None:
        """The stake, the winnings and the total, in a row."""
        drawing, unit, key, ways = self._drawing, self._unit, self._key, self._ways
        stake, winnings, result = hand["stake"], hand["winnings"], hand["result"]
        amount = stake["text"] if stake and not result else ""
        chips = 42 * unit * (bool(stake) + bool(winnings))
        label = drawing.width_of(amount, 14) + 8 * unit if amount else 0
        total = self._pill_width(hand["total"])
        left = self.cards.x - (chips + label + total) / 2
        if stake:
            self._ring(f"{key} circle", left + 18 * unit, y, 38 * unit)
            if not result or result["tone"] != "lost":
                self._stack("stake", stake, left + 18 * unit, y, 32 * unit, ways.stakes)
        if winnings:
            self._stack("winnings", winnings, left + 60 * unit, y, 32 * unit, ways.winnings)
        drawing.text(f"{key} amount", amount, left + chips, y, 14, anchor="w")
        if hand["total"]:
            self._pill(f"{key} total", hand["total"], left + chips + label + total / 2, y, fill)

    def _result(self, result: Verdict, y: float) -> None:
        key, text = f"{self._key} result", f"{result['title']} {result['amount']}"
        x, width, unit = self.cards.x, min(self._pill_width(text), self.cards.width), self._unit
        box = Box(x - width / 2, y - 14 * unit, width, 28 * unit)
        self._drawing.plate(f"{key} plate", box, 14 * unit, PAGE, LINE)
        self._drawing.text(key, text, x, y, 15, TONES[result["tone"]], room=width - 14 * unit)

    def _pill(self, key: str, text: str, x: float, y: float, fill: str = SHADE) -> None:
        width, unit = self._pill_width(text), self._unit
        box = Box(x - width / 2, y - 14 * unit, width, 28 * unit)
        self._drawing.plate(f"{key} plate", box, 14 * unit, fill)
        self._drawing.text(key, text, x, y, 15, TEXT if fill == SHADE else INK)

    def _pill_width(self, text: str) -> float:
        return self._drawing.width_of(text or "00", 15) + 22 * self._unit

    def _ring(self, key: str, x: float, y: float, size: float, weight: float = 1) -> None:
        box = Box(x - size / 2, y - size / 2, size, size)
        self._drawing.plate(key, box, size / 2, "none", _RING, weight)

    def _stack(
        self, name: str, stack: Stack, x: float, y: float, size: float, source: tuple[float, float]
    ) -> None:
        if stack["chips"]:
            image = art.stack(tuple(stack["chips"]), round(size))
            pose = Pose(x, y - (image.height - image.width) / 2, image.width)
            picture = Picture(image, pose, Pose(*source, image.width))
            self._drawing.pieces[f"{self._key} {name}"] = picture
