"""Where the player is in the course."""

import re
from dataclasses import dataclass

from blackjack.reading.fields import Fields

FIRST_LESSON = "totals"
MOST_LESSONS = 40  # more than all tables have between them
MOST_STEPS = 50
_NAME = re.compile(r"[a-z0-9_]{1,30}")


@dataclass(frozen=True)
class CoursePlace:
    lesson: str = FIRST_LESSON
    step: int = 0
    done: tuple[str, ...] = ()

    def moved(self, command: Fields) -> "CoursePlace":
        """To the command's `lesson` and `step`, from the lesson that it has `finished`, if any."""
        done = self.done
        if command.has("finished"):
            finished = _name(command, "finished", command.any("finished"))
            done = (*(name for name in done if name != finished), finished)[-MOST_LESSONS:]
        return CoursePlace(*_lesson_and_step(command), done)

    @classmethod
    def read(cls, saved: Fields) -> "CoursePlace":
        done = tuple(_name(saved, "done", name) for name in saved.items("done"))
        if len(done) > MOST_LESSONS:
            raise saved.wrong("done")
        return cls(*_lesson_and_step(saved), done)


def _lesson_and_step(fields: Fields) -> tuple[str, int]:
    return _name(fields, "lesson", fields.any("lesson")), fields.integer("step", most=MOST_STEPS)


def _name(fields: Fields, field: str, name: object) -> str:
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        raise fields.wrong(field)
    return name
