"""What the menus hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from blackjack.desktop.dialogs.games import Games
from blackjack.desktop.disk.store import EarlierGame
from blackjack.desktop.screens.layout import SCREENS, Actions, Display
from blackjack.desktop.widgets.menubar import SEPARATOR, Item
from blackjack.text import Words
from blackjack.view.shapes import Command, Field, View

_NOT_ON_THE_DESKTOP = {"sound"}


class MenuActions(Actions, Protocol):
    games: Games
    earlier_games: list[EarlierGame]
    quit_key: str

    def ask_rule(self, field: Field) -> None: ...
    def ask_ramp(self) -> None: ...
    def quit(self) -> None: ...


def menus(display: Display, actions: MenuActions) -> list[Item]:
    words, view = display.words, display.view
    settings = tuple(
        _choices(field, actions.send, {"type": "set", "name": name})
        for name, field in view["settings"].items()
        if name not in _NOT_ON_THE_DESKTOP
    )
    ramp = Item(words("count.ramp") + "…", actions.ask_ramp, is_enabled=bool(view["ramp"]))
    how_to_play = Item(words("help.title"), actions.show_help, key="F1")
    return [
        Item(words("desktop.menu_game"), items=_game(display, actions)),
        Item(words("settings.table"), items=_table(view, words, actions)),
        Item(words("settings.title"), items=(*settings, SEPARATOR, ramp)),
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


def _table(view: View, words: Words, actions: MenuActions) -> tuple[Item, ...]:
    is_open = not view["rules_locked"]

    def rule(field: Field) -> Item:
        if field["options"]:
            return _choices(field, actions.send, {"type": "rules", "rule": field["name"]}, is_open)
        label = f"{field['label']}: {field['value']}…"
        return Item(label, partial(actions.ask_rule, field), is_enabled=is_open)

    presets = (
        Item(
            f"{preset['name']}: {preset['summary']}",
            partial(actions.send, {"type": "rules", "words": preset["words"]}),
            is_chosen=preset["chosen"],
            is_enabled=is_open,
        )
        for preset in view["rules"]["presets"]
    )
    note = Item(view["rules_locked"] or words("settings.rules_note"))
    return (note, SEPARATOR, *presets, SEPARATOR, *map(rule, view["rules"]["fields"]))


def _choices(
    field: Field, send: Callable[[Command], None], command: Command, is_enabled: bool = True
) -> Item:
    options = tuple(
        Item(
            option["label"],
            partial(send, {**command, "value": option["value"]}),
            is_chosen=option["value"] == field["value"],
            is_enabled=is_enabled,
        )
        for option in field["options"]
    )
    return Item(field["label"], items=options)
