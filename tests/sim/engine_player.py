"""A player at the real engine's table, whom the loop is held against."""

from blackjack.odds.cache import ChartCache
from blackjack.odds.chart import PAIRS, ROWS, UP_CARDS, Chart
from blackjack.odds.counting import PLAYS, Counting, Index
from blackjack.odds.work import finish
from blackjack.table.count import true_count
from blackjack.table.decision import Action
from blackjack.table.legal import legal_actions
from blackjack.table.play import act, deal
from blackjack.table.rules import PRESETS, Surrender, parse_rules


class Borrowed(ChartCache):
    """A shipped chart at any table: agreement needs no best play, and solving takes seconds."""

    def chart(self, rules):
        return super().chart(self.like(rules))

    def counting(self, rules):
        return super().counting(self.like(rules))

    def like(self, rules):
        if rules.surrender is Surrender.ES10 and rules.double_after_split:
            return PRESETS["macau"]
        return parse_rules("2D H17 DAS" if rules.surrender is Surrender.NS else "6D H17 DAS LS")


class Reckless(ChartCache):
    """Splits every pair, doubles up to 13, hits up to 19 and often insures, against any card."""

    def counting(self, rules):
        def code(row):
            if row.table == PAIRS:
                return "P"
            return "Dh" if row.number <= 13 else {15: "Rh", 16: "Rh", 20: "S"}.get(row.number, "H")

        yield
        chart = Chart(rules, (tuple(map(code, ROWS)),) * len(UP_CARDS), player_ev=0)
        return Counting(chart, (Index(*PLAYS[0], true_count=-2),), ev_per_count=0)


def next_round(table, plan, charts, name, rng):
    """Gives the table after it, and the kinds of thing that happened."""
    rules, counting = table.rules, finish(charts.counting(table.rules))
    bet = table.nearest_bet(plan.ramp.bet_at(true_count(table.unseen)), table.balance)
    table, moments = deal(table, bet, rng)
    while round_ := table.round_in_play:
        hand, legal = round_.hand, legal_actions(table)
        situation = hand.values, round_.up_card.value, legal
        if name == "counting":
            move = counting.play(*situation, true_count(table.unseen)).action
        elif name == "chart":
            move = counting.chart.play(*situation)
        elif Action.DECLINE in legal:
            move = Action.DECLINE
        else:
            move = Action.HIT if rules.dealer_draws(hand.total, hand.is_soft) else Action.STAND
        table, more = act(table, move, rng)
        moments += more
    return table, {moment.kind for moment in moments}
