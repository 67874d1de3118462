"""Brings a save of any released format up to today's, one version at a time.

To change what a released field holds, add a step to `_STEPS`. Never edit a released step.
"""

from typing import Any

from blackjack.reading.fields import MOST, Fields
from blackjack.reading.money import dollars_json


def _from_version_1(save: Fields) -> dict[str, Any]:
    """There was one seat, the ledger knew one day, and a Hi-Lo ramp had five bets."""
    ledger = save.part("ledger")
    days = {ledger.text("day"): ledger.integer("day_net", least=-MOST)}
    bets = enumerate(save.integers("ramp", 5), start=1)
    return {
        "ledger": ledger.data | {"days": days if ledger.integer("rounds") else {}, "cashed_out": 0},
        "seating": {"bets": [save.integer("bet")], "chosen": 0},
        "own_tables": [],
        "method": {"system": "hi-lo", "indices": "usual"},
        "ramp": {str(count): dollars_json(cents) for count, cents in bets},
        "notes": {"count_answer": save.data.get("count_answer"), "is_hinted": False},
    }


# Each gives the fields that change on the way from its version to the next.
_STEPS = (_from_version_1,)
VERSION = len(_STEPS) + 1


def migrated(save: Fields) -> Fields:
    for step in _STEPS[save.integer("version", least=1) - 1 :]:
        save = Fields(save.data | step(save))
    return save
