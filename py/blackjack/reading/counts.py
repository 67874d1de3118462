"""A count, as a player types it."""

import re

from blackjack.refusal import Refusal, quoted

_COUNT = re.compile(
    r"(?P<sign>[-−–—+]?) ?(?=[0-9½]|[.,]5)"
    r"(?P<whole>[0-9]{0,4})(?:(?P<half>[.,]50?| ?½|(?<![0-9]) ?1/2| 1/2)|[.,]0*)?"
)


def read_count(typed: str) -> float:
    """Such as `+3`, `−2`, `-1.5`, `1,5`, `2½` or `2 1/2`."""
    text = " ".join(typed.split())
    if not text:
        raise Refusal("exam.no_count")
    found = _COUNT.fullmatch(text)
    if not found:
        raise Refusal("exam.not_a_count", given=quoted(text))
    size = int(found["whole"] or 0) + (0.5 if found["half"] else 0)
    return size if found["sign"] in ("", "+") else -size
