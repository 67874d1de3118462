"""Turns events into timed frames, so that both faces deal alike."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from blackjack.view.shapes import (
    Dealing,
    Frame,
    GameEvent,
    HandView,
    Scene,
    Sound,
    TableScene,
    View,
)


class _Beat(NamedTuple):
    """How an event is shown at the quick speed, in milliseconds."""

    moving: int
    sound: Sound = ""
    pause: int = 0


_BEATS = {
    "shuffle": _Beat(650, "shuffle"),
    "refill": _Beat(650, "shuffle"),
    "bet": _Beat(90, "chips"),
    "player_card": _Beat(190, "card"),
    "dealer_card": _Beat(190, "card"),
    "hole_card": _Beat(170, "card"),
    "peek": _Beat(220),
    "insure": _Beat(120, "chips"),
    "insurance_result": _Beat(260),
    "double": _Beat(140, "chips"),
    "split": _Beat(220, "card"),
    "next_hand": _Beat(100),
    "reveal": _Beat(260, "turn", pause=110),
    "hand_result": _Beat(110),
}
_DEALER_DRAW = _Beat(220, "card", pause=130)
_SETTLING = 160
_PACE = {"relaxed": 1.9, "quick": 1.0, "instant": 0.0}
_LANDS_A_CARD = {"player_card", "dealer_card", "reveal"}
_MOVES_CHIPS: dict[str, Sound] = {"chip": "chip", "clear": "chip", "bet": "chip", "buy_in": "chips"}


def dealing_of(command: str, before: Scene, events: Sequence[GameEvent], view: View) -> Dealing:
    """`before` is the felt as it was, and `view` what the command led to."""
    pace = _PACE[view["settings"]["speed"]["value"]]
    frames: list[Frame] = []
    unsaid: list[str] = []
    for event in events:
        kind, scene = event["kind"], event["scene"]
        is_draw = kind == "dealer_card" and len(scene["hands"][0]["cards"]) > 1
        beat = _DEALER_DRAW if is_draw else _BEATS.get(kind)
        unsaid.append(event["sentence"])
        if beat and pace:
            in_motion = _with_totals_of(before, scene) if kind in _LANDS_A_CARD else scene
            frames.append(_frame(kind, in_motion, beat.moving * pace, beat.sound, unsaid))
            unsaid = []
            if beat.pause:
                frames.append(_frame("pause", scene, beat.pause * pace, "", []))
        before = scene

    sound = _MOVES_CHIPS.get(command, "card" if events and not frames else "")
    if command in _MOVES_CHIPS and (bet := view["table"]["next_bet"]):
        unsaid.append(bet["text"])
    if events and (banner := events[-1]["scene"]["banner"]):
        sound = banner["tone"]
    is_duel = command.startswith("duel_")
    if view["quiz"] and not is_duel and (events or command == "count"):
        unsaid.append(view["quiz"]["text"])
    return {
        "screen": "duel" if is_duel else "play",
        "frames": frames,
        "settle_milliseconds": round(_SETTLING * pace),
        "sound": sound,
        "sentence": _joined(unsaid),
    }


def _frame(kind: str, scene: Scene, length: float, sound: Sound, sentences: list[str]) -> Frame:
    return {
        "kind": kind,
        "scene": scene,
        "milliseconds": round(length),
        "sound": sound,
        "sentence": _joined(sentences),
    }


def _joined(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))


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
