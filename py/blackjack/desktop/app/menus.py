"""What the menus hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from blackjack.desktop.app.table_menu import TableActions, table_menu
from blackjack.desktop.dialogs.games import Games
from blackjack.desktop.disk.store import EarlierGame
from blackjack.desktop.screens.layout import SCREENS, Actions, Display
from blackjack.desktop.widgets.menubar import SEPARATOR, Item
from blackjack.text import Words
from blackjack.view.shapes import Command, Field

_NOT_IN_SETTINGS = {"sound", "currency"}  # the window is silent, and money is under Table


class MenuActions(Actions, TableActions, Protocol):
    games: Games
    earlier_games: list[EarlierGame]
    quit_key: str

    def ask_ramp(self) -> None: ...
    def ask_method(self) -> None: ...
    def quit(self) -> None: ...


def menus(display: Display, actions: MenuActions) -> list[Item]:
    words, view = display.words, display.view
    settings = tuple(
        _setting(field, actions.send)
        for name, field in view["settings"].items()
        if name not in _NOT_IN_SETTINGS
    )
    ramp = Item(words("count.ramp") + "…", actions.ask_ramp, is_enabled=bool(view["ramp"]))
    system = _setting(view["counting"]["system"], actions.send)
    method = Item(words("count.method") + "…", actions.ask_method)
    how_to_play = Item(words("help.title"), actions.show_help, key="F1")
    return [
        Item(words("desktop.menu_game"), items=_game(display, actions)),
        Item(words("settings.table"), items=table_menu(view, words, actions)),
        Item(words("settings.title"), items=(*settings, SEPARATOR, system, method, ramp)),
        Item(words("desktop.menu_help"), items=(how_to_play,)),
    ]


def _game(display: Display, actions: MenuActions) -> tuple[Item, ...]:
    words, games = display.words, actions.games
    return (
        *(
            Item(words(f"page.{to}"), partial(actions.go_to, to), is_chosen=to == display.screen)
            for to in SCREENS
        ),
        Item(words("page.review") + "…", actions.show_review),
        SEPARATOR,
        Item(words("settings.game") + "…", games.describe),
        Item(words("settings.export") + "…", games.export),
        Item(words("settings.import") + "…", games.import_),
        Item(words("settings.reset") + "…", games.start_afresh),
        Item(words("settings.shelf"), items=_shelf(actions.earlier_games, games, words)),
        SEPARATOR,
        Item(words("desktop.quit"), actions.quit, key=actions.quit_key),
    )


def _shelf(earlier: Sequence[EarlierGame], games: Games, words: Words) -> tuple[Item, ...]:
    return tuple(
        Item(
            games.name_of(game),
            subject=game.home,
            items=(
                Item(words("settings.bring_back"), partial(games.bring_back, game)),
                Item(words("settings.export") + "…", partial(games.export, game.home)),
                Item(words("settings.delete") + "…", partial(games.delete, game)),
            ),
        )
        for game in earlier
    )


def _setting(field: Field, send: Callable[[Command], None]) -> Item:
    options = tuple(
        Item(
            option["label"],
            partial(send, {"type": "set", "name": field["name"], "value": option["value"]}),
            is_chosen=option["value"] == field["value"],
        )
        for option in field["options"]
    )
    return Item(field["label"], items=options)
