"""Cards, hands and stacks of chips, as a face draws them."""

from functools import cache
from itertools import count

from blackjack.state.chips import CHIPS
from blackjack.state.seating import Seating
from blackjack.table.cards import DECK, Card, Counts
from blackjack.table.count import running_count, true_count
from blackjack.table.hand import Hand
from blackjack.table.legal import took_even_money
from blackjack.table.round import OTHER, Phase, PlayerHand, Result, Round, Seat, Table
from blackjack.table.rules import DOLLAR, HoleCard, Rules, Surrender
from blackjack.text import Words
from blackjack.view.shapes import (
    CardView,
    HandView,
    Option,
    Scene,
    SeatView,
    ShoeView,
    Stack,
    TableScene,
    Tone,
    Verdict,
)
from blackjack.view.table.places import ALONE, SeatSize, Sizes, places_for

TALLEST_STACK = 10
_TONES: dict[Result, Tone] = {Result.BLACKJACK: "won", Result.WIN: "won", Result.PUSH: "even"}


def tone_of(net: float) -> Tone:
    return "won" if net > 0 else "lost" if net < 0 else "even"


@cache
def card_name(card: Card, words: Words) -> str:
    rank, suit = words(f"card.{card.rank}"), words(f"card.{card.suit or 'S'}")
    return words("card.name", rank=rank, suit=suit)


def card_view(key: str, card: Card | None, words: Words) -> CardView:
    if card is None:
        return {"key": key, "code": None, "name": words("card.face_down")}
    return {"key": key, "code": card.rank + (card.suit or "S"), "name": card_name(card, words)}


def total_text(hand: Hand, words: Words, *, is_natural: bool = False) -> str:
    if is_natural:
        return words("table.blackjack")
    if hand.is_bust:
        return words("table.bust_total", total=hand.total)
    if hand.is_soft and hand.total < 21 and len(hand.cards) > 1:
        return words("table.soft_total", total=hand.total)
    return str(hand.total) if hand.cards else ""


def plain_hand(name: str, cards: list[CardView], total: str) -> HandView:
    return {
        "name": name,
        "cards": cards,
        "total": total,
        "active": False,
        "stake": None,
        "winnings": None,
        "result": None,
        "is_other": False,
    }


def stack_of(amount: int, words: Words) -> Stack:
    chips: list[int] = []
    left = amount
    for chip in reversed(CHIPS):
        many, left = divmod(left, chip)
        chips += [chip // DOLLAR] * min(many, TALLEST_STACK)
    return {"text": words.money(amount), "chips": chips[:TALLEST_STACK]}


def dealer_hand(round_: Round | None, round_id: int, words: Words) -> HandView:
    held, shown = (round_.dealer, round_.dealer_shows) if round_ else (Hand(), Hand())
    cards = [
        card_view(f"{round_id}d{place}", card if place < len(shown.cards) else None, words)
        for place, card in enumerate(held.cards)
    ]
    total = total_text(shown, words, is_natural=shown.is_natural)
    return plain_hand(words("table.dealer"), cards, total)


def seat_hand(name: str, hand: PlayerHand, round_id: int, words: Words) -> HandView:
    cards = [
        card_view(f"{round_id}p{place}", card, words)
        for place, card in zip(hand.places, hand.cards, strict=True)
    ]
    view = plain_hand(name, cards, total_text(hand, words, is_natural=hand.is_natural))
    if hand.is_surrendered:  # it may have to wait for its result
        view["result"] = {"title": words("table.result_surrender"), "amount": "", "tone": "even"}
    return view


def add_money(view: HandView, hand: PlayerHand, seat: Seat, rules: Rules, words: Words) -> None:
    """Another player's hand has a result, but no amounts."""
    result, net = hand.result, hand.net
    if seat.is_other:
        if result:
            title, tone = words(f"table.result_{result}"), _TONES.get(result, "lost")
            view["result"] = {"title": title, "amount": "", "tone": tone}
        return
    view["stake"] = stack_of(hand.stake, words)
    if result and took_even_money(rules, seat):
        result, net = Result.WIN, seat.bet
    if net > 0:
        view["winnings"] = stack_of(net, words)
    if result:
        view["result"] = verdict(words(f"table.result_{result}"), net, words)


def verdict(title: str, net: int, words: Words) -> Verdict:
    return {"title": title, "amount": words.gain(net), "tone": tone_of(net)}


