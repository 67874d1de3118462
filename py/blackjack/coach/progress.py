"""What the drills remember about the player."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack.reading.fields import Fields

# Room for a chart's cells, a few systems' indices, and the counting drills.
MOST_TOPICS = 1000
LONGEST_TOPIC = 40
COST_UNIT = 1000
_LONG_AGO = -1000


class Memory(NamedTuple):
    streak: int = 0  # right answers since the last miss
    asked_at: int = 0  # by `Progress.answered`
    cost: int = 0  # of the last miss, in thousandths of a bet; 0 if there was none
    slips: int = 0  # how often it had been missed at the table by then

    def in_view_of(self, slips: int) -> "Memory":
        """A miss at the table since it was last asked undoes the streak, and makes it due."""
        return Memory(0, _LONG_AGO, self.cost, slips) if slips > self.slips else self


@dataclass(frozen=True)
class Progress:
    answered: int = 0
    topics: Mapping[str, Memory] = field(default_factory=dict)

    def after(self, topic: str, cost: int, slips: int = 0) -> "Progress":
        """A right answer costs 0."""
        old, now = self.topics.get(topic, Memory()).in_view_of(slips), self.answered + 1
        memory = Memory(0 if cost else old.streak + 1, now, cost or old.cost, old.slips)
        others = [(name, each) for name, each in self.topics.items() if name != topic]
        return Progress(now, dict([*others, (topic, memory)][-MOST_TOPICS:]))

    def to_json(self) -> dict[str, Any]:
        return {"answered": self.answered, "topics": self.topics}

    @classmethod
    def read(cls, fields: Fields) -> "Progress":
        answered, topics = fields.integer("answered"), fields.part("topics")
        if len(topics.data) > MOST_TOPICS or any(len(name) > LONGEST_TOPIC for name in topics.data):
            raise fields.wrong("topics")
        return cls(
            answered,
            {name: Memory(*topics.integers(name, len(Memory._fields))) for name in topics.data},
        )
