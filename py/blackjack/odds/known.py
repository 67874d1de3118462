"""A table's chart or indices, for a program that can wait a few seconds the first time."""

from blackjack.odds.cache import ChartCache
from blackjack.odds.cache import shipped_counting as shipped_counting
from blackjack.odds.chart import Chart
from blackjack.odds.counting import Counting
from blackjack.odds.shipped import shipped_chart as shipped_chart
from blackjack.odds.work import finish
from blackjack.table.count import USUAL_METHOD, Method
from blackjack.table.rules import Rules

CHARTS = ChartCache()


def chart_for(rules: Rules) -> Chart:
    return finish(CHARTS.chart(rules))


def counting_for(rules: Rules, method: Method = USUAL_METHOD) -> Counting:
    return finish(CHARTS.counting(rules, method))
