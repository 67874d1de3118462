"""Turns the engine's events into the steps of dealing. The timings are the page's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from blackjack.view.shapes import Event, HandView, Scene, TableScene

PACE = {"relaxed": 1.9, "quick": 1.0, "instant": 0.0}
SETTLING_MS = 160

# Milliseconds at the quick speed: how long an event moves, and the pause after it.
_TIMING = {
    "shuffle": (650, 0),
    "refill": (650, 0),
    "bet": (90, 0),
    "player_card": (190, 0),
    "dealer_card": (190, 0),
    "hole_card": (170, 0),
    "peek": (220, 0),
    "insure": (120, 0),
    "insurance_result": (260, 0),
    "double": (140, 0),
    "split": (220, 0),
    "next_hand": (100, 0),
    "reveal": (260, 110),
    "hand_result": (110, 0),
}
_DEALER_DRAW = (220, 130)
_LANDS_A_CARD = {"player_card", "dealer_card", "reveal"}


class Step(NamedTuple):
    scene: Scene
    milliseconds: int


def steps(before: Scene, events: Sequence[Event], pace: float) -> Iterator[Step]:
    for event in events if pace else ():
        kind, scene = event["kind"], event["scene"]
        is_draw = kind == "dealer_card" and len(scene["hands"][0]["cards"]) > 1
        moving, pause = _DEALER_DRAW if is_draw else _TIMING.get(kind, (0, 0))
        if moving:
            in_motion = _with_totals_of(before, scene) if kind in _LANDS_A_CARD else scene
            yield Step(in_motion, round(moving * pace))
        if pause:
            yield Step(scene, round(pause * pace))
        before = scene


def _with_totals_of(before: Scene, scene: Scene) -> Scene:
    """The scene while its newest card is still in the air."""
    totals = {_first_key(hand): hand["total"] for hand in (before["dealer"], *before["hands"])}

    def held(hand: HandView) -> HandView:
        return {**hand, "total": totals.get(_first_key(hand), "")}

    in_motion = scene.copy()
    in_motion["dealer"], in_motion["hands"] = held(scene["dealer"]), list(map(held, scene["hands"]))
    if "count" in scene:
        cast(TableScene, in_motion)["count"] = cast(TableScene, before)["count"]
    return in_motion


def _first_key(hand: HandView) -> str:
    return hand["cards"][0]["key"] if hand["cards"] else ""
