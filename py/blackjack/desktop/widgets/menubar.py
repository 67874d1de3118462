"""A native menu bar that follows a description of it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from blackjack.desktop.widgets.palette import GOLD, LINE, PANEL, TEXT
from blackjack.desktop.widgets.presses import presses_of


@dataclass(frozen=True)
class Item:
    """A line of a menu. One with nothing to do and nothing under it is greyed out."""

    label: str
    act: Callable[[], object] | None = field(default=None, compare=False)
    items: tuple["Item", ...] = ()
    is_chosen: bool | None = None  # None where it is not one of a set of choices
    is_enabled: bool = True
    key: str = ""
    subject: object = None  # tells apart lines that read the same


SEPARATOR = Item("")


def colour_menus(root: tk.Tk) -> None:
    """For X11, where Tk draws the menus itself."""
    looks = {
        "background": PANEL,
        "foreground": TEXT,
        "activeBackground": LINE,
        "activeForeground": TEXT,
        "disabledForeground": "#8a9990",
        "selectColor": GOLD,
        "activeBorderWidth": 0,
    }
    for name, value in looks.items():
        root.option_add(f"*Menu.{name}", value)


class MenuBar(tk.Menu):
    def __init__(self, root: tk.Tk, before_acting: Callable[[], object]) -> None:
        super().__init__(root, tearoff=False, relief="flat")
        self._before_acting = before_acting
        self._shown: list[tuple[Item, tk.Menu]] = []
        root.configure(menu=self)

    def show(self, menus: Sequence[Item]) -> None:
        """Only a menu that has changed is filled again, so the bar does not flicker."""
        while len(self._shown) < len(menus):
            self._shown.append((SEPARATOR, tk.Menu(self, tearoff=False)))
            self.add_cascade(menu=self._shown[-1][1])
        taken = ""  # the letters that open a menu with Alt
        for place, (item, (old, menu)) in enumerate(zip(menus, self._shown, strict=True)):
            letters = item.label.lower()
            taken += next((letter for letter in letters if letter not in taken), letters[0])
            if item.label != old.label:
                self.entryconfigure(place, label=item.label, underline=letters.index(taken[-1]))
            if item != old:
                self._fill(menu, item.items)
                self._shown[place] = item, menu

    def _fill(self, menu: tk.Menu, items: Sequence[Item]) -> None:
        menu.delete(0, "end")
        for child in list(menu.children.values()):
            child.destroy()
        for item in items:
            if item is SEPARATOR:
                menu.add_separator()
                continue
            if item.items:
                submenu = tk.Menu(menu, tearoff=False)
                self._fill(submenu, item.items)
                menu.add_cascade(menu=submenu)
            elif item.is_chosen is None:
                menu.add_command(command=partial(self._act, item))
            else:
                mark = tk.IntVar(menu, int(item.is_chosen))
                menu.add_radiobutton(variable=mark, value=1, command=partial(self._act, item, mark))
            state = "normal" if item.is_enabled and (item.act or item.items) else "disabled"
            menu.entryconfigure("end", label=item.label, accelerator=item.key, state=state)

    def _act(self, item: Item, mark: tk.IntVar | None = None) -> None:
        if mark is not None:
            mark.set(bool(item.is_chosen))  # only the next description moves a mark
        self._before_acting()
        if item.act:
            presses = presses_of(self)
            presses.note_menu_choice()
            presses.act(item.act)
