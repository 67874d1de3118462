"""The canvas. It keeps an item for each piece of a drawing, and glides those that move."""

import tkinter as tk
from dataclasses import dataclass
from itertools import count
from time import monotonic

from PIL import Image, ImageTk

from blackjack.desktop.widgets.drawing import Drawing, Picture, Pose, Text
from blackjack.desktop.widgets.palette import PAGE
from blackjack.desktop.widgets.timer import Timer

FRAME_MS = 12
_NOTHING = Image.new("RGBA", (1, 1))


@dataclass
class _Item:
    id: int
    piece: Picture | Text | None = None
    image: Image.Image | None = None
    photo: ImageTk.PhotoImage | None = None  # Tk shows it only while Python holds it


@dataclass
class _Glide:
    item: _Item
    image: Image.Image
    start: Pose
    end: Pose
    back: Image.Image | None = None  # of a card that turns over
    is_leaving: bool = False
    is_dealt: bool = False


class TableCanvas(tk.Canvas):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, background=PAGE, highlightthickness=0)
        self._items: dict[str, _Item] = {}
        self._glides: list[_Glide] = []
        self.timer = Timer(self)

    def show(self, drawing: Drawing, milliseconds: float = 0) -> None:
        """Showing the same drawing twice changes nothing."""
        self.finish()
        order = list(self._items)
        for key in [key for key in order if key not in drawing.pieces]:
            self._remove(self._items.pop(key))
        self._items = {key: self._update(key, piece) for key, piece in drawing.pieces.items()}
        if order != list(self._items):
            self._restack()
        self._step(monotonic(), milliseconds / 1000)

    def finish(self) -> None:
        """Puts whatever is gliding where it is going."""
        self.timer.stop()
        for glide in self._glides:
            if glide.is_leaving:
                self.delete(glide.item.id)
            else:
                self._put(glide.item, glide.image, glide.end)
        self._glides = []

    def _remove(self, item: _Item) -> None:
        piece = item.piece
        if isinstance(piece, Picture) and piece.goes_to:
            self._glides.append(_Glide(item, piece.image, piece.pose, piece.goes_to, None, True))
        else:
            self.delete(item.id)

    def _update(self, key: str, piece: Picture | Text) -> _Item:
        create = self.create_text if isinstance(piece, Text) else self.create_image
        item = self._items.get(key) or _Item(create(0, 0))
        old, item.piece = item.piece, piece
        if isinstance(piece, Text):
            if piece != old:
                self._write(item, piece)
        elif piece.comes_from is None:
            self._put(item, piece.image, piece.pose)
        elif not isinstance(old, Picture):
            is_card = piece.goes_to is not None
            self._glides.append(
                _Glide(item, piece.image, piece.comes_from, piece.pose, is_dealt=is_card)
            )
        elif old.pose != piece.pose or old.image is not piece.image:
            back = old.image if old.is_face_down and not piece.is_face_down else None
            self._glides.append(_Glide(item, piece.image, old.pose, piece.pose, back))
        return item

    def _restack(self) -> None:
        leaving = [glide.item for glide in self._glides if glide.is_leaving]
        # The first piece is the backdrop. Raising it would redraw the whole window.
        for item in [*self._items.values(), *leaving][1:]:
            self.tag_raise(item.id)

    def _step(self, began: float, seconds: float) -> None:
        elapsed = monotonic() - began
        if elapsed >= seconds or not self._glides:
            return self.finish()
        cards, turns = sum(glide.is_dealt for glide in self._glides), count()
        for glide in self._glides:
            share = elapsed / seconds
            if glide.is_dealt:  # cards leave the shoe in turn, each when the last is half way
                share = min(1, max(0, (share * (cards + 1) - next(turns)) / 2))
            eased = 1 - (1 - share) ** 3
            pose = Pose(*(a + (b - a) * eased for a, b in zip(glide.start, glide.end, strict=True)))
            image = glide.back if glide.back and share < 0.5 else glide.image
            width = pose.width * (abs(1 - 2 * share) if glide.back else 1)
            size = max(1, round(width)), max(1, round(image.height * pose.width / image.width))
            if glide.is_dealt and not share:
                image = _NOTHING
            elif size != image.size:
                image = image.resize(size, Image.Resampling.BILINEAR)
            self._put(glide.item, image, pose)
        self.timer.start(FRAME_MS, lambda: self._step(began, seconds))
        return None

    def _put(self, item: _Item, image: Image.Image, pose: Pose) -> None:
        if image is not item.image:
            photo = ImageTk.PhotoImage(image, master=self)
            self.itemconfigure(item.id, image=photo)
            item.image, item.photo = image, photo
        if self.coords(item.id) != [round(pose.x), round(pose.y)]:
            self.coords(item.id, round(pose.x), round(pose.y))

    def _write(self, item: _Item, text: Text) -> None:
        self.coords(item.id, round(text.x), round(text.y))
        self.itemconfigure(
            item.id,
            text=text.text,
            font=text.font,
            fill=text.colour,
            anchor=text.anchor,
            width=text.wrap,
            justify="center",
        )
