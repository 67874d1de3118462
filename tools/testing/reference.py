"""The reference figures in tests/data."""

import json
from pathlib import Path
from typing import Any

from blackjack.table.cards import parse_cards

_FOLDER = Path(__file__).parents[2] / "tests" / "data"


def reference(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (_FOLDER / f"{name}.jsonl").read_bytes().splitlines()]


def values_of(cards: str) -> tuple[int, ...]:
    return tuple(card.value for card in parse_cards(cards))
