"""What the page's engine worker may ask of Python. Requests and replies are JSON text."""

import json
from collections.abc import Callable
from typing import Any

from blackjack.game import Game
from blackjack.reading.fields import compact_json
from blackjack.refusal import Refusal
from blackjack.saves.export import check_size, read_archive, write_archive
from blackjack.text import Words, choose_language
from blackjack.view.forms import refused

Reply = dict[str, Any]


class Engine:
    game: Game

    def __init__(self, *languages: str) -> None:
        self._languages = languages

    def answer(self, name: str, arguments: str, content: Any = None) -> str:
        method: Callable[..., Reply] = getattr(self, name)
        try:
            # A file's content comes as a JavaScript array of bytes.
            file = {} if content is None else {"content": content.to_bytes()}
            return compact_json(method(**json.loads(arguments), **file))
        except Refusal as refusal:
            is_open = hasattr(self, "game")
            words = self.game.words if is_open else Words(choose_language(self._languages))
            return compact_json(refused(refusal, words))

    def open(self, save: str | None) -> Reply:
        self.game = Game(save, languages=self._languages)
        return self.look()

    def preview(self, save: str | None) -> Reply:
        """What `open` would give, while the game in play stays."""
        return Engine(*self._languages).open(save)

    def look(self) -> Reply:
        return {"view": self.game.view(), "events": [], **self._to_store()}

    def dispatch(self, command: dict[str, object], filed: int) -> Reply:
        self.game.filed(filed)
        answer = self.game.dispatch(command)
        return {**answer} if "refusal" in answer else {**answer, **self._to_store()}

    def progress(self) -> Reply:
        return self.game.state.progress.to_json()

    def export(self, save: str, history: list[str]) -> Reply:
        return {"text": write_archive(save, history)}

    def check_file(self, name: str, size: int) -> Reply:
        check_size(name, size)
        return {}

    def read_file(self, name: str, content: bytes) -> Reply:
        save, history = read_archive(name, content)
        return self.preview(save) | {"records": history}

    def _to_store(self) -> Reply:
        return {"save": self.game.save(), "records": self.game.unfiled()}
