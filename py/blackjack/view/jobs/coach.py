"""What the coach shows at the table."""

from collections.abc import Mapping
from typing import Any, TypedDict

from blackjack.coach.advice import Advice, advise
from blackjack.coach.reasons import reason
from blackjack.odds.cache import ChartCache
from blackjack.odds.decision import BUST
from blackjack.odds.work import Work
from blackjack.table.decision import Action, Decision
from blackjack.table.record import Level
from blackjack.table.rules import Rules, parse_rules
from blackjack.text import Words
from blackjack.view.shapes import Remark


class Bar(TypedDict):
    name: str
    label: str
    text: str
    share: float  # of the longest bar; below 0 for a loss
    is_marked: bool


class Odds(TypedDict):
    """One decision as the coach sees it."""

    move: str
    remark: Remark
    values: list[Bar]  # best first; empty at the Counting level
    caption: str
    dealer: list[Bar]


class Consultation(TypedDict):
    advice: Odds | None  # on the pending decision
    verdict: Odds | None  # on the last one, or on the worst of a finished round
    praise: Remark | None  # for a finished round without a mistake


def consult(
    charts: ChartCache, words: Words, level: str, made: list[Any], pending: Any
) -> Work[Consultation]:
    """Takes a view's `seen`."""
    past = []
    for decision in map(Decision.from_json, made[-1:] if pending else made):
        past.append((yield from advise(charts, decision, Level(level))))
    notable = [advice for advice in reversed(past) if _deserves_a_word(advice)]
    worst = max(notable, key=_gravity, default=None)
    advice = pending and (yield from advise(charts, Decision.from_json(pending), Level(level)))
    is_clean = past and not pending and not (worst and _gravity(worst)[0])
    praise: Remark = {
        "title": words("coach.well_played"),
        "text": words(f"coach.praise_{level}", count=len(past)),
        "is_mistake": False,
    }
    verdict = odds_view(worst, words, _chosen(worst)) if worst else None
    if worst and verdict and (pending or worst is not past[-1]) and not worst.decision.is_insurance:
        # The felt shows another hand by now.
        remark = verdict["remark"]
        remark["title"] = words("coach.earlier", total=worst.decision.total, title=remark["title"])
    return {
        "advice": odds_view(advice, words) if advice else None,
        "verdict": verdict,
        "praise": praise if is_clean else None,
    }


def prepare(charts: ChartCache, _: Words, rules: str, level: str) -> Work[dict[str, Any]]:
    """Works out a new table's chart before its first hand needs it."""
    table: Rules = parse_rules(rules)
    yield from charts.chart(table) if level == Level.BASIC else charts.counting(table)
    return {}


def _chosen(advice: Advice) -> Action:
    assert advice.decision.chosen
    return advice.decision.chosen


def _deserves_a_word(advice: Advice) -> bool:
    return not advice.is_right(_chosen(advice)) or _chosen(advice) is not advice.by_chart


def _gravity(advice: Advice) -> tuple[bool, float]:
    return not advice.is_right(_chosen(advice)), advice.cost(_chosen(advice))


def odds_view(advice: Advice, words: Words, chosen: Action | None = None) -> Odds:
    """Advice on the decision, or the verdict on the move that was `chosen`."""
    decision = advice.decision
    ends = {} if decision.is_insurance else advice.dealer_ends
    return {
        "move": advice.move,
        "remark": remark_on(advice, words, chosen),
        "values": [] if advice.by_count else value_bars(advice.values, decision.bet, words),
        "caption": "" if advice.by_count else words("coach.caption", bet=decision.bet),
        "dealer": [
            {
                "name": str(end),
                "label": words("coach.bust") if end == BUST else str(end),
                "text": words.percent(chance),
                "share": round(chance / max(ends.values()), 3),
                "is_marked": end == BUST,
            }
            for end, chance in ends.items()
        ],
    }


def value_bars(values: Mapping[Action, float], bet: int, words: Words) -> list[Bar]:
    """The values come best first."""
    longest = max(map(abs, values.values())) or 1
    return [
        {
            "name": move,
            "label": words(f"table.{move}"),
            "text": words.average(value * bet),
            "share": round(value / longest, 3),
            "is_marked": place == 0,
        }
        for place, (move, value) in enumerate(values.items())
    ]


def remark_on(advice: Advice, words: Words, chosen: Action | None = None) -> Remark:
    move, by_chart = advice.move, advice.by_chart
    names = {"move": words(f"table.{move}"), "chart": words(f"coach.to_{by_chart}")}
    is_mistake = chosen is not None and not advice.is_right(chosen)
    leaves_chart = move is not by_chart and not advice.by_count
    if chosen and is_mistake:
        text = reason(advice, words, chosen)
        if advice.by_count:
            title = words("coach.was_the_play", **names)
        else:
            key = "better_off_chart" if chosen is by_chart else "better"
            title = words(f"coach.{key}", gap=_gap(advice, chosen, words), **names)
    elif leaves_chart and advice.level is Level.BASIC:
        title = words("coach.right") if chosen else words("coach.either", **names)
        is_about_money = by_chart is Action.SPLIT and advice.split_takes_the_last_bet
        text = words(
            "coach.why_either_short" if is_about_money else "coach.why_either",
            cards="-".join("A" if value == 1 else str(value) for value in advice.decision.hand),
            best=words(f"coach.to_{move}"),
            gap=_gap(advice, by_chart, words),
            **names,
        )
    else:
        key = "off_chart" if leaves_chart else "right" if chosen else "play"
        title, text = words(f"coach.{key}", **names), reason(advice, words)
    return {"title": title, "text": text, "is_mistake": is_mistake}


def _gap(advice: Advice, other: Action, words: Words) -> str:
    """From the values as they are shown, so that the player's own subtraction agrees."""
    best, worse = (
        round(advice.values[move] * advice.decision.bet) for move in (advice.move, other)
    )
    return words.money(best - worse) if best > worse else words("coach.under_a_cent")
