"""The Duel table, in the same shapes as the Vegas table."""

from blackjack.state import State
from blackjack.table.duel import Duel, DuelMove, Outcome, is_in_play, why_not_duel
from blackjack.table.hand import Hand
from blackjack.text import Words
from blackjack.view.forms import button
from blackjack.view.shapes import DuelView, Event, HandView, Scene, Tone
from blackjack.view.table.scene import card_name, card_view, plain_hand, total_text

_TONES: dict[Outcome, Tone] = {Outcome.WIN: "won", Outcome.DRAW: "even", Outcome.LOSS: "lost"}


def duel_view(state: State, words: Words) -> DuelView:
    duel = state.duel
    is_on = is_in_play(duel)
    return {
        "scene": duel_scene(duel or Duel(()), _number(state), words),
        "buttons": {
            move.value: button(
                words(f"duel.{move}"), {"type": move.value}, why_not_duel(duel, move), words
            )
            for move in DuelMove
        },
        "prompt": words("duel.prompt_play" if is_on else "duel.prompt_new"),
        "tally": [
            {"label": words(f"duel.tally_{outcome}"), "value": words.number(count)}
            for outcome, count in zip(Outcome, state.tally, strict=True)
        ],
        "turn": f"{sum(state.tally)} {is_on}",
    }


def duel_scene(duel: Duel, number: int, words: Words) -> Scene:
    def side(name: str, hand: Hand, key: str) -> HandView:
        cards = [card_view(f"{number}{key}{at}", card, words) for at, card in enumerate(hand.cards)]
        return plain_hand(name, cards, total_text(hand, words))

    outcome = duel.outcome
    return {
        "dealer": side(words("duel.computer"), duel.computer, "c"),
        "hands": [side(words("table.your_hand", count=1), duel.player, "p")],
        "banner": None
        if outcome is None
        else {"title": words(f"duel.{outcome}"), "amount": "", "tone": _TONES[outcome]},
        "note": "",
    }


def duel_event(duel: Duel, after: State, words: Words) -> Event:
    if duel.outcome:
        kind, sentence = "round_over", words(f"duel.said_{duel.outcome}")
    else:
        kind, key, hand = (
            ("dealer_card", "duel.computer_draws", duel.computer)
            if duel.computer_cards
            else ("player_card", "event.you_get", duel.player)
        )
        card, total = card_name(hand.cards[-1], words), total_text(hand, words)
        sentence = words(key, card=card, total=total, count=len(hand.cards))
    return {"kind": kind, "sentence": sentence, "scene": duel_scene(duel, _number(after), words)}


def _number(state: State) -> int:
    """How many duels have been started."""
    return sum(state.tally) + is_in_play(state.duel)
