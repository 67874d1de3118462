"""The form for settings, and how a refusal is shown."""

from blackjack.refusal import Refusal
from blackjack.state.settings import SETTING_CHOICES, Settings
from blackjack.text import Words
from blackjack.view.shapes import Field, Refused


def refused(refusal: Refusal, words: Words) -> Refused:
    return {"refusal": {"code": refusal.code, "sentence": refusal.sentence(words)}}


def settings_view(settings: Settings, words: Words) -> dict[str, Field]:
    def label(name: str, choice: str) -> str:
        is_language = name == "language" and choice != "auto"
        return Words(choice)("language.name") if is_language else words(f"settings.{name}_{choice}")

    return {
        name: {
            "name": name,
            "label": words(f"settings.{name}"),
            "value": getattr(settings, name),
            "options": [{"value": choice, "label": label(name, choice)} for choice in choices],
        }
        for name, choices in SETTING_CHOICES.items()
    }
