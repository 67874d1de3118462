"""The form in which a table's rules are chosen."""

from blackjack.table.rule_kinds import NumberRule
from blackjack.table.rules import PRESETS, RULES, Rules
from blackjack.text import Words
from blackjack.view.shapes import Field, RulesView


def rules_view(rules: Rules, words: Words) -> RulesView:
    return {
        "words": str(rules),
        "presets": [
            {
                "words": str(preset),
                "name": words(f"rules.{name}"),
                "summary": words(f"rules.{name}_summary"),
                "chosen": preset == rules,
            }
            for name, preset in PRESETS.items()
        ],
        "fields": [_field(rules, name, words) for name in RULES],
    }


def _field(rules: Rules, name: str, words: Words) -> Field:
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
