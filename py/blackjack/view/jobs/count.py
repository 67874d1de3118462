"""The lesson on counting, and the counting drills' questions."""

from random import Random
from typing import TypedDict

from blackjack.coach.count_drills import fill_tray, flash_cards, refuse_if_shuffled
from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.table.cards import DECK, RANKS, Card
from blackjack.table.count import HI_LO
from blackjack.table.rules import parse_rules
from blackjack.text import Words
from blackjack.view.jobs.question import Question, number_answers
from blackjack.view.shapes import CardView
from blackjack.view.table.scene import card_view


class TagGroup(TypedDict):
    tag: str
    cards: list[CardView]


class CountLesson(TypedDict):
    groups: list[TagGroup]


def lesson(_: ChartCache, words: Words) -> Work[CountLesson]:
    yield
    suit = [Card(rank, "SH"[place % 2]) for place, rank in enumerate(RANKS[1:] + RANKS[:1])]
    return {
        "groups": [
            {
                "tag": words.signed(tag),
                "cards": [
                    card_view(f"lesson {card}", card, words)
                    for card in suit
                    if HI_LO.tags[card.value - 1] == tag
                ],
            }
            for tag in (1, 0, -1)
        ]
    }


def flash(_: ChartCache, words: Words, seed: int) -> Work[Question]:
    yield
    rng = Random(seed)
    cards, count = flash_cards(rng)
    tags = [HI_LO.tags[card.value - 1] for card in cards]
    why = words("train.why_flash", low=tags.count(1), high=tags.count(-1), answer=count)
    return {
        "name": words("train.flash_name", answer=count),
        "length": 5,
        "cards": [card_view(f"{seed} {card}", card, words) for card in cards],
        "prompt": words("count.ask_running"),
        "upper": number_answers("flash", count, why, rng, words),
        "lower": [],
    }


def true_count(_: ChartCache, words: Words, rules: str, seed: int) -> Work[Question]:
    yield
    table = parse_rules(rules)
    refuse_if_shuffled(table)
    rng, decks = Random(seed), table.decks
    size, left, running = tray = fill_tray(decks, rng)
    decks_left = words.number(left / len(DECK), 2).rstrip("0").rstrip(",.")
    why = words("train.why_true_count", running=running, decks=decks_left, answer=tray.true_count)
    return {
        "name": why,
        "length": 10,
        "tray": {
            "decks": decks,
            "share": 1 - left / size,
            "description": words("train.tray", cards=size - left, total=size),
        },
        "given": words("train.running_is", running=running, count=decks),
        "prompt": words("count.ask_true"),
        "upper": number_answers("true_count", tray.true_count, why, rng, words),
        "lower": [],
    }
