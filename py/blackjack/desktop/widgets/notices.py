"""Notices and questions, in the table's colours and the player's language."""

import tkinter as tk
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from tkinter import filedialog, font, ttk
from typing import NamedTuple

from platformdirs import user_downloads_path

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
from blackjack.desktop.widgets.presses import presses_of
from blackjack.text import Words

GAP = "12p"
_LINE_LENGTH = "380p"


class Offer(NamedTuple):
    """A button of a notice."""

    label: str
    act: Callable[[], object]


def set_styles(root: tk.Tk) -> None:
    """The styles have names of their own, so that Tk's file chooser keeps its looks."""
    family = font.nametofont("TkDefaultFont", root).actual("family")
    style = ttk.Style(root)
    style.theme_use("clam")  # the native themes cannot be coloured
    style.configure("Table.TFrame", background=PANEL)
    style.configure("Table.TLabel", background=PANEL, foreground=TEXT, font=(family, 11))
    style.configure("Title.Table.TLabel", foreground=GOLD, font=(family, 14, "bold"))
    style.configure("Strong.Table.TLabel", font=(family, 11, "bold"))
    style.configure("Small.Table.TLabel", font=(family, 9))
    for name, fill, lit, ink in (("Table", RAISED, LINE, TEXT), ("Gold", GOLD, BRIGHT_GOLD, INK)):
        colours = dict.fromkeys(("background", "lightcolor", "darkcolor"), fill)
        style.configure(f"{name}.TButton", foreground=ink, focuscolor=ink, bordercolor=LINE)
        style.configure(f"{name}.TButton", font=(family, 10, "bold"), padding="10p 6p", **colours)
        style.map(f"{name}.TButton", None, **{part: [("active", lit)] for part in colours})
    style.map("Table.TButton", foreground=[("disabled", FAINT)])
    style.configure("Table.Toolbutton", background=RAISED, foreground=QUIET, padding="10p 4p")
    style.configure("Table.Toolbutton", font=(family, 10, "bold"))
    style.map(
        "Table.Toolbutton",
        background=[("selected", GOLD), ("active", LINE), ("focus", LINE)],
        foreground=[("selected", INK), ("focus", TEXT)],
        relief=[],
    )
    style.configure(
        "Table.Horizontal.TProgressbar",
        **dict.fromkeys(("background", "lightcolor", "darkcolor"), GOLD),
        **dict.fromkeys(("troughcolor", "bordercolor"), RAISED),
    )
    style.configure(
        "Table.Vertical.TScrollbar",
        **dict.fromkeys(("background", "lightcolor", "darkcolor"), LINE),
        **dict.fromkeys(("troughcolor", "bordercolor"), PANEL),
        arrowcolor=QUIET,
        gripcount=0,
    )
    style.map("Table.Vertical.TScrollbar", background=[("disabled", PANEL), ("active", QUIET)])


class _Button(ttk.Button):
    def __init__(self, parent: tk.Misc, offer: Offer, style: str) -> None:
        self._presses = presses_of(parent)
        act = partial(self._presses.act, offer.act)
        super().__init__(parent, text=offer.label, command=act, style=style)
        # "break" keeps a press from Tk's own handling of it.
        self.bind("<ButtonPress-1>", lambda event: self._presses.admit(event, self) or "break")
        self.bind("<space>", self.on_key)
        self.bind("<Return>", self.on_key)

    def on_key(self, event: tk.Event) -> str:
        if self._presses.admit(event, self):
            self.invoke()
        return "break"


class Notice(ttk.Frame):
    """A title, a `body` to fill, and a row of buttons whose first is golden."""

    def __init__(self, parent: tk.Misc, title: str, text: str, offers: Sequence[Offer]) -> None:
        super().__init__(parent, style="Table.TFrame", padding="18p")
        ttk.Label(self, text=title, style="Title.Table.TLabel").pack(anchor="w")
        row = ttk.Frame(self, style="Table.TFrame")
        row.pack(side="bottom", anchor="e")
        self.body = ttk.Frame(self, style="Table.TFrame")
        self.body.pack(fill="both", expand=True, pady=GAP)
        if text:
            self.add_text(text)
        self.buttons = [
            _Button(row, offer, "Table.TButton" if place else "Gold.TButton")
            for place, offer in enumerate(offers)
        ]
        for button in self.buttons:
            button.pack(side="left", padx=("6p", 0))
        self.pack(fill="both", expand=True)

    def add_text(self, text: str, colour: str = TEXT) -> ttk.Label:
        label = ttk.Label(self.body, text=text, style="Table.TLabel", foreground=colour)
        label.configure(wraplength=_LINE_LENGTH)
        label.pack(anchor="w")
        return label


class Dialog(tk.Toplevel):
    """A notice over the table, with a last button that closes it. Fill it, then `show` it."""

    def __init__(self, parent: tk.Misc, title: str, text: str, close: str, *offers: Offer) -> None:
        super().__init__(parent, background=PANEL)
        self.withdraw()
        self.title(title)
        self.transient(parent.winfo_toplevel())
        self._opener = parent
        self.notice = Notice(self, title, text, [*offers, Offer(close, self.close)])
        self.bind("<Escape>", lambda _: self.close())
        self.protocol("WM_DELETE_WINDOW", self.close)

    def show(self, focus: tk.Misc | None = None) -> None:
        """The focus starts on the harmless button, unless another place is given."""
        self.update_idletasks()
        over = self._opener
        x = over.winfo_rootx() + (over.winfo_width() - self.winfo_reqwidth()) // 2
        y = over.winfo_rooty() + (over.winfo_height() - self.winfo_reqheight()) // 3
        self.geometry(f"+{x}+{max(y, over.winfo_rooty())}")
        self.deiconify()
        self.wait_visibility()
        self.grab_set()
        (focus or self.notice.buttons[-1]).focus_force()

    def close(self) -> None:
        self.destroy()
        self._opener.focus_force()


def tell(parent: tk.Misc, words: Words, title: str, text: str) -> None:
    Dialog(parent, title, text, words("page.dismiss")).show()


def confirm(parent: tk.Misc, words: Words, question: str, offer: Offer) -> None:
    def agree() -> None:
        dialog.close()
        offer.act()

    cancel = words("settings.cancel")
    dialog = Dialog(parent, offer.label, question, cancel, Offer(offer.label, agree))
    dialog.show()


def ask_where_to_save(parent: tk.Misc, title: str, name: str) -> Path | None:
    chosen = filedialog.asksaveasfilename(
        parent=parent,
        title=title,
        initialdir=user_downloads_path(),
        initialfile=f"blackjack-{date.today()}-{name}",
        defaultextension=Path(name).suffix,
    )
    return Path(chosen) if chosen else None
