"""The Strategy screen: a chart, its cells, and the house edge."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from blackjack.coach.topics import cell_topic, topic_cell, topic_name
from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import CODES, PAIRS, ROWS, SOFT, TABLES, UP_CARDS, Chart, Column, Row
from blackjack.odds.strategy import ChartProgress, cell_values
from blackjack.odds.work import Work
from blackjack.table.cards import RANKS
from blackjack.table.rules import Rules, parse_rules, with_rule
from blackjack.text import Words
from blackjack.view.forms import rules_view
from blackjack.view.jobs import Shown
from blackjack.view.jobs.coach import value_bars

# What a cell shows, given its topic and its code: its `text`, its `kind`, and what that `means`.
Painter = Callable[[str, str], Shown]


def chart_view(columns: Mapping[int, Column], paint: Painter, words: Words) -> list[Shown]:
    def cell(row: Row, up: int) -> Shown:
        topic = cell_topic(row, up)
        code = columns[up][ROWS.index(row)] if up in columns else ""
        return {"topic": topic, "name": topic_name(topic, words), **paint(topic, code)}

    return [
        {
            "title": words(f"strategy.{table}"),
            "columns": [RANKS[up - 1] for up in UP_CARDS],
            "rows": [
                {"label": _label(row), "cells": [cell(row, up) for up in UP_CARDS]}
                for row in ROWS
                if row.table == table
            ],
        }
        for table in TABLES
    ]


def _label(row: Row) -> str:
    if row.table == PAIRS:
        return f"{row.label},{row.label}"
    return f"A,{row.number - 11}" if row.table == SOFT else row.label


def code_cell(code: str, words: Words) -> Shown:
    if not code:
        return {"text": "", "kind": "blank", "means": ""}
    first, *otherwise = CODES[code]
    means = words(f"table.{first}")
    if otherwise:
        means = words("strategy.or_else", move=means, other=words(f"coach.to_{otherwise[0]}"))
    return {"text": words(f"strategy.code_{code}"), "kind": first, "means": means}


def show(charts: ChartCache, words: Words, rules: str, bet: int) -> Work[Shown]:
    table = parse_rules(rules)
    bet = max(bet, table.min_bet)

    def shown(columns: Mapping[int, Column], share: float, edges: list[Shown]) -> Shown:
        used = {code for column in columns.values() for code in column}
        return {
            "rules": rules_view(table, words),
            "chart": chart_view(columns, lambda _, code: code_cell(code, words), words),
            "legend": [code_cell(code, words) for code in CODES if code in used],
            "share": share,
            "edges": edges,
        }

    chart = yield from _with_progress(
        charts, table, lambda part: shown(part.columns, part.share, [])
    )
    edge = partial(_edge, bet=bet, words=words)
    other_payout = chart.paying((6, 5) if table.natural_pays == (3, 2) else (3, 2))
    edges = [
        edge("this_table", chart),
        edge(other_payout.rules.word_for("natural_pays"), other_payout),
    ]
    other_dealer = yield from _with_progress(
        charts,
        replace(table, hit_soft_17=not table.hit_soft_17),
        lambda part: shown(chart.by_up_card, part.share, edges),
    )
    edges.append(edge(other_dealer.rules.word_for("hit_soft_17"), other_dealer))
    return shown(chart.by_up_card, 1, edges)


def _with_progress(
    charts: ChartCache, rules: Rules, show: Callable[[ChartProgress], Shown]
) -> Work[Chart]:
    """Shows the work once for each column, since drawing a chart is no small thing either."""
    columns_shown = -1
    for progress in charts.chart(rules):
        yield show(progress) if len(progress.columns) > columns_shown else None
        columns_shown = len(progress.columns)
    return (yield from charts.chart(rules))


def _edge(name: str, chart: Chart, bet: int, words: Words) -> Shown:
    return {
        "label": words(f"strategy.edge_{name}"),
        "percent": words.percent(-chart.player_ev, 2),
        "money": words("strategy.per_hundred", amount=100 * bet * chart.player_ev, bet=bet),
    }


def form(_: ChartCache, words: Words, rules: str, rule: str = "", value: str = "") -> Work[Shown]:
    """The form for these rules, with one of them changed if it is named."""
    yield
    table = parse_rules(rules)
    return dict(rules_view(with_rule(table, rule, value) if rule else table, words))


def cell(_: ChartCache, words: Words, rules: str, topic: str, bet: int) -> Work[Shown]:
    yield
    table = parse_rules(rules)
    bet = max(bet, table.min_bet)
    values = cell_values(table, *topic_cell(topic))
    best_first = dict(sorted(values.items(), key=lambda item: -item[1]))
    return {
        "title": topic_name(topic, words),
        "values": value_bars(best_first, bet, words),
        "caption": words("coach.caption", bet=bet),
    }
