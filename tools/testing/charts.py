"""Charts at once, from one cache for the whole run."""

from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import Chart
from blackjack.odds.counting import Counting
from blackjack.odds.work import finish
from blackjack.table.rules import Rules

CHARTS = ChartCache()


def chart_for(rules: Rules) -> Chart:
    return finish(CHARTS.chart(rules))


def counting_for(rules: Rules) -> Counting:
    return finish(CHARTS.counting(rules))
