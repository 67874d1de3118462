"""The counting drills: cards flashed one by one, and a true count from the look of the tray."""

from random import Random

from blackjack.odds.cache import ChartCache
from blackjack.odds.work import Work
from blackjack.table.cards import DECK, Card, count_values
from blackjack.table.count import HI_LO, per_deck, running_count
from blackjack.table.rules import parse_rules
from blackjack.text import Words
from blackjack.view.jobs import Shown
from blackjack.view.table.scene import card_view

FLASHED_CARDS = 20
_CHOICES = 6


def lesson(_: ChartCache, words: Words) -> Work[Shown]:
    yield
    suit = [
        Card(card.rank, "H" if place % 2 else "S")
        for place, card in enumerate(DECK[1:13] + DECK[:1])
    ]
    return {
        "groups": [
            {
                "tag": words.signed(tag),
                "cards": [
                    card_view(f"lesson {card}", card, words)
                    for card in suit
                    if HI_LO[card.value - 1] == tag
                ],
            }
            for tag in (1, 0, -1)
        ]
    }


def flash(_: ChartCache, words: Words, seed: int) -> Work[Shown]:
    yield
    rng = Random(seed)
    deck = rng.sample(DECK, len(DECK))
    shown, count = deck[:FLASHED_CARDS], running_count(count_values(deck[FLASHED_CARDS:]))
    tags = [HI_LO[card.value - 1] for card in shown]
    why = words("train.why_flash", low=tags.count(1), high=tags.count(-1), answer=count)
    return {
        "name": words("train.flash_name", answer=count),
        "length": 5,
        "cards": [card_view(f"{seed} {card}", card, words) for card in shown],
        "prompt": words("count.ask_running"),
        "answers": _answers("flash", count, why, rng, words),
    }


def true_count(_: ChartCache, words: Words, rules: str, seed: int) -> Work[Shown]:
    yield
    rng, decks = Random(seed), parse_rules(rules).decks
    # The tray is judged to half a deck, or to a quarter in a small shoe.
    size, step = decks * len(DECK), len(DECK) // (2 if decks > 2 else 4)
    left = rng.randrange(max(step, size // 5 // step * step), size, step)
    running = rng.choice([n for n in range(-4 - decks, 5 + 2 * decks) if n])
    count = per_deck(running, left)
    decks_left = words.number(left / len(DECK), 2).rstrip("0").rstrip(",.")
    why = words("train.why_true_count", running=running, decks=decks_left, answer=count)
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
        "answers": _answers("true_count", count, why, rng, words),
    }


def _answers(topic: str, count: int, why: str, rng: Random, words: Words) -> list[Shown]:
    least = count - rng.randrange(_CHOICES)
    return [
        {
            "name": "number",
            "label": words.signed(answer),
            "detail": "",
            "remark": {
                "title": words("coach.right" if answer == count else "train.not_quite"),
                "text": why,
                "is_mistake": answer != count,
            },
            "command": {"type": "drill", "topic": topic, "cost": int(answer != count), "slips": 0},
        }
        for answer in range(least, least + _CHOICES)
    ]
