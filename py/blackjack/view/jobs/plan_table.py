"""The table that a bet plan is for, with the rules that a counter changes most as fields."""

from collections.abc import Mapping
from functools import partial
from typing import TypedDict

from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.table.rules import DOLLAR, parse_rules, with_rule
from blackjack.text import Words
from blackjack.view.forms import field
from blackjack.view.jobs.typed import named
from blackjack.view.rules import rules_view
from blackjack.view.shapes import Field, RulesView


class PlanTable(TypedDict):
    rules: RulesView
    least: Field
    others: list[Field]


def show(_: ChartCache, words: Words, rules: str, typed: Mapping[str, str]) -> Work[PlanTable]:
    """`typed` holds what the player has typed over any of the fields."""
    yield
    table = parse_rules(rules)
    values = {
        "max_bet": table.max_bet // DOLLAR,
        "min_bet": table.min_bet // DOLLAR,
        "cut_percent": table.cut_percent,
    }
    most, least, cut = (field(name, words(f"rules.{name}"), at) for name, at in values.items())
    # So that the old least bet cannot stand in the way of a new limit.
    table = with_rule(table, "min_bet", "1")
    for each in most, least, cut:
        text = typed.get(each["name"], each["value"])
        table = named(each["label"], partial(with_rule, table, each["name"], text))
    return {"rules": rules_view(table, words), "least": least, "others": [most, cut]}
