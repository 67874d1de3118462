"""How to play."""

import tkinter as tk
from collections.abc import Mapping
from tkinter import font, ttk

from blackjack.desktop.widgets.notices import Dialog
from blackjack.desktop.widgets.palette import GOLD, PANEL, TEXT
from blackjack.text import Words
from blackjack.view.shapes import Button

_MOVES = ("hit", "stand", "double", "split", "surrender")


def show_help(parent: tk.Misc, words: Words, buttons: Mapping[str, Button]) -> None:
    dialog = Dialog(parent, words("help.title"), "", words("help.to_table"))
    body, family = dialog.notice.body, font.nametofont("TkDefaultFont", parent).actual("family")
    page = tk.Text(body, width=66, height=21, wrap="word", font=(family, 11), cursor="")
    page.configure(background=PANEL, foreground=TEXT, relief="flat", highlightthickness=0)
    page.configure(spacing2="2p", spacing3="5p")
    page.tag_configure("title", font=(family, 11, "bold"), foreground=GOLD, spacing1="8p")
    page.tag_configure("term", font=(family, 11, "bold"))
    for topic in ("aim", "round", "moves", "pay", "insurance", "even_money", "duel", "keys"):
        page.insert("end", words(f"help.{topic}_title") + "\n", "title")
        if topic == "moves":
            for move in _MOVES:
                page.insert("end", f"{words(f'table.{move}')} ({buttons[move]['key']})  ", "term")
                page.insert("end", words(f"help.{move}") + "\n")
        else:
            page.insert("end", words(f"help.{topic}") + "\n")
    bar = ttk.Scrollbar(body, command=page.yview, style="Table.Vertical.TScrollbar")
    page.configure(state="disabled", yscrollcommand=bar.set)
    bar.pack(side="right", fill="y", padx=("6p", 0))
    page.pack(fill="both", expand=True)
    page.bind("<Down>", lambda _: page.yview_scroll(1, "units"))
    page.bind("<Up>", lambda _: page.yview_scroll(-1, "units"))
    dialog.show(page)
