"""The game: commands in; views, events and saves out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom

from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal
from blackjack.saves.save import read_save, write_save
from blackjack.state import State
from blackjack.state.commands import Context, carry_out
from blackjack.text import Words, choose_language
from blackjack.view.forms import refusal_view
from blackjack.view.shapes import Answer, View
from blackjack.view.table import draw_view
from blackjack.view.table.events import tell


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Game:
    """A new game, or the one in `save`. A save that cannot be read raises `Refusal`.

    `languages` are the system's, best first. They apply while the language setting is `auto`.
    """

    def __init__(
        self,
        save: str | bytes | None = None,
        *,
        rng: Random | None = None,
        clock: Callable[[], datetime] = local_now,
        languages: Iterable[str] = (),
    ) -> None:
        self._rng = rng or SystemRandom()
        self._clock = clock
        self._system_language = choose_language(languages)
        self._state = State.new(self._rng) if save is None else read_save(save)

    @property
    def state(self) -> State:
        """Everything, the hidden cards too. A face draws `view()` instead."""
        return self._state

    @property
    def words(self) -> Words:
        chosen = self._state.settings.language
        return Words(self._system_language if chosen == "auto" else chosen)

    def view(self) -> View:
        return draw_view(self._state, self.words, self._clock().date())

    def save(self) -> str:
        return write_save(self._state)

    def dispatch(self, command: Mapping[str, object]) -> Answer:
        """Carries out `{"type": "hit", "revision": 7}`, or refuses it and changes nothing."""
        before, now = self._state, self._clock()
        try:
            change = carry_out(before, Fields(command), Context(self._rng, now))
        except Refusal as refusal:
            return {"refusal": refusal_view(refusal, self.words)}
        self._state = change.state
        return {"view": self.view(), "events": tell(before, change, self.words, now.date())}

    def unfiled(self) -> dict[int, str]:
        """Finished rounds that the history does not have yet, as lines of JSON by their ids."""
        return self._state.unfiled_lines

    def filed(self, last_id: int) -> None:
        """Drops from the save the records that the history now has. Play is not affected."""
        waiting = tuple(record for record in self._state.unfiled if (record.id or 0) > last_id)
        self._state = replace(self._state, unfiled=waiting)
