"""A form of numbers to type, such as a table limit or the bet ramp."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from blackjack.desktop.widgets.notices import GAP, Dialog, Offer
from blackjack.desktop.widgets.palette import LOST
from blackjack.text import Words
from blackjack.view.shapes import Field


def ask_numbers(
    parent: tk.Misc,
    words: Words,
    title: str,
    note: str,
    fields: Sequence[Field],
    why_not: Callable[[Field, str], str],
    submit: Callable[[Field, str], object],
) -> None:
    """Submits all the numbers or none. While one is refused, the dialog stays open."""

    def offer() -> None:
        for field, entry in entries:
            if refusal := why_not(field, entry.get()):
                reason.configure(text=refusal)
                entry.selection_range(0, "end")
                entry.focus_set()
                return
        for field, entry in entries:
            submit(field, entry.get())
        dialog.close()

    change = Offer(words("desktop.change"), offer)
    dialog = Dialog(parent, title, note, words("settings.cancel"), change)
    form = ttk.Frame(dialog.notice.body, style="Table.TFrame")
    form.pack(anchor="w", pady=(GAP, "6p"))
    entries = [(field, ttk.Entry(form, width=12, font="TkDefaultFont")) for field in fields]
    for row, (field, entry) in enumerate(entries):
        if field["label"] != title:
            label = ttk.Label(form, text=field["label"], style="Table.TLabel")
            label.grid(row=row, column=0, sticky="w", padx=(0, GAP))
        entry.insert(0, field["value"])
        entry.bind("<Return>", dialog.notice.buttons[0].on_key)
        entry.bind("<KP_Enter>", dialog.notice.buttons[0].on_key)
        entry.grid(row=row, column=1, pady="2p")
    reason, first = dialog.notice.add_text("", LOST), entries[0][1]
    first.selection_range(0, "end")
    dialog.show(first)
