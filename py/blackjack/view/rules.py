"""A table's rules in plain words, and the form in which they are chosen."""

from functools import lru_cache

from blackjack.table.rule_kinds import NumberRule
from blackjack.table.rules import CHOICES, PRESETS, RULES, Rules
from blackjack.text import Words
from blackjack.view.shapes import Field, RulesView

# A player asks about these at every table. Any other rule is said only where it is unusual.
_ALWAYS_SAID = ("hit_soft_17", "double_after_split", "surrender")


@lru_cache(maxsize=64)
def plain_rules(rules: Rules, words: Words) -> str:
    """Such as "6 decks, dealer hits soft 17, double after a split, no surrender"."""
    said = [
        rules.word_for(name)
        for name in CHOICES
        if name in _ALWAYS_SAID
        or (name != "decks" and getattr(rules, name) != getattr(Rules, name))
    ]
    if rules.shuffles_every_round:
        said.append(rules.word_for("cut_percent"))
    decks = words("rules.say_decks", count=rules.decks)
    return ", ".join([decks, *(words(f"rules.say_{word}") for word in said)])


def rules_view(rules: Rules, words: Words) -> RulesView:
    return {
        "words": str(rules),
        "summary": plain_rules(rules, words),
        "presets": [
            {
                "words": str(preset),
                "name": words(f"rules.{name}"),
                "summary": plain_rules(preset, words),
                "chosen": preset == rules,
            }
            for name, preset in PRESETS.items()
        ],
        "fields": [rule_field(rules, name, words) for name in RULES],
    }


def rule_field(rules: Rules, name: str, words: Words) -> Field:
    rule, label, chosen = RULES[name], words(f"rules.{name}"), rules.word_for(name)
    if isinstance(rule, NumberRule):
        number = chosen.removeprefix(rule.prefix)
        return {"name": name, "label": label, "value": number, "options": []}
    return {
        "name": name,
        "label": label,
        "value": chosen,
        "options": [{"value": word, "label": words(f"rules.{word}")} for word in rule.choices],
    }
