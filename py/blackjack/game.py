"""The game: in the player's words for a program, and by commands for a face."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from random import Random, SystemRandom

from blackjack.reading.fields import Fields
from blackjack.reading.money import dollars_json
from blackjack.refusal import Refusal
from blackjack.saves.save import read_save, write_save
from blackjack.state import State
from blackjack.state.commands import Context, carry_out
from blackjack.table.hand import Hand
from blackjack.table.legal import legal_actions
from blackjack.text import Words, choose_language
from blackjack.view.forms import refused
from blackjack.view.shapes import Answer, View
from blackjack.view.table import draw_answer, draw_view


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class Game:
    """A new game, or the one in `save`. What cannot be read or done raises `Refusal`.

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

    def deal(self, dollars: float | None = None) -> None:
        """Starts a round, with the last bet unless one is given."""
        self._play("deal", amount=dollars)

    def hit(self) -> None:
        self._play("hit")

    def stand(self) -> None:
        self._play("stand")

    def double(self) -> None:
        self._play("double")

    def split(self) -> None:
        self._play("split")

    def surrender(self) -> None:
        self._play("surrender")

    def insure(self) -> None:
        self._play("insure")

    def decline(self) -> None:
        self._play("decline")

    def buy_in(self) -> None:
        self._play("buy_in")

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """Empty between rounds."""
        return tuple(action.value for action in legal_actions(self._state.table))

    @property
    def balance(self) -> float:
        """In dollars."""
        return dollars_json(self._state.table.balance)

    @property
    def hand(self) -> Hand:
        """The player's hand that is being played, or that was played last."""
        round_ = self._state.table.round
        return round_.hand if round_ else Hand()

    @property
    def dealer(self) -> Hand:
        """The dealer's cards that are face up."""
        round_ = self._state.table.round
        return round_.dealer_shows if round_ else Hand()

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
            return {"refusal": refused(refusal, self.words)["refusal"]}
        self._state = change.state
        return draw_answer(str(command["type"]), before, change, self.words, now.date())

    def unfiled(self) -> dict[int, str]:
        """Finished rounds that the history does not have yet, as lines of JSON by their ids."""
        return self._state.unfiled_lines

    def filed(self, last_id: int) -> None:
        """Drops from the save the records that the history now has. Play is not affected."""
        waiting = tuple(record for record in self._state.unfiled if (record.id or 0) > last_id)
        self._state = replace(self._state, unfiled=waiting)

    def _play(self, name: str, **details: object) -> None:
        command = Fields({"type": name, "revision": self._state.revision, **details})
        self._state = carry_out(self._state, command, Context(self._rng, self._clock())).state
