"""The felt at one moment, with nothing in it that the player could not see."""

from blackjack.state import CHIPS
from blackjack.table.cards import DECK, Card, Counts
from blackjack.table.count import running_count, true_count
from blackjack.table.hand import Hand
from blackjack.table.legal import took_even_money
from blackjack.table.round import Result, Round, Table
from blackjack.table.rules import DOLLAR, Rules
from blackjack.text import Words
from blackjack.view.shapes import (
    CardView,
    HandView,
    Option,
    Scene,
    ShoeView,
    Stack,
    TableScene,
    Tone,
    Verdict,
)
from blackjack.view.table.places import places_for

TALLEST_STACK = 10


def tone_of(net: float) -> Tone:
    return "won" if net > 0 else "lost" if net < 0 else "even"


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
    }


def stack_of(amount: int, words: Words) -> Stack:
    chips: list[int] = []
    left = amount
    for chip in reversed(CHIPS):
        count, left = divmod(left, chip)
        chips += [chip // DOLLAR] * min(count, TALLEST_STACK)
    return {"text": words.money(amount), "chips": chips[:TALLEST_STACK]}


def felt_print(rules: Rules, words: Words) -> list[str]:
    paid, staked = rules.natural_pays
    return [
        words("table.felt_pays", paid=paid, staked=staked),
        words(f"table.felt_{rules.word_for('hit_soft_17')}"),
        words("table.felt_limits", least=rules.min_bet, most=rules.max_bet),
    ]


def scene_of(dealer: HandView, hands: list[HandView], banner: Verdict | None = None) -> Scene:
    places = places_for(len(hands))
    return {"dealer": dealer, "hands": hands, "places": places, "banner": banner, "note": ""}


def round_scene(table: Table, words: Words, round_id: int) -> Scene:
    """`round_id` keeps the keys of one round's cards apart from the next round's."""
    round_ = table.round
    dealer = _dealer(round_, round_id, words)
    if round_ is None:
        return scene_of(dealer, [])
    hands = [_hand(table.rules, round_, at, round_id, words) for at in range(len(round_.hands))]
    return scene_of(dealer, hands, None if table.round_in_play else _banner(table, round_, words))


def table_scene(
    table: Table,
    words: Words,
    *,
    round_id: int = 0,
    today: int = 0,
    next_bet: int | None = None,
    shows_count: bool = False,
) -> TableScene:
    return {
        **round_scene(table, words, round_id),
        "note": _note(table, words),
        "balance": words.money(table.balance),
        "today": {"text": words.gain(today), "tone": tone_of(today)},
        "shoe": _shoe(table, words),
        "next_bet": None if next_bet is None else stack_of(next_bet, words),
        "count": _count(table.unseen, words) if shows_count else [],
    }


def _count(unseen: Counts, words: Words) -> list[Option]:
    counts = {"running": running_count(unseen), "true": true_count(unseen)}
    return [
        {"label": words(f"count.{kind}"), "value": words.signed(n)} for kind, n in counts.items()
    ]


def _dealer(round_: Round | None, round_id: int, words: Words) -> HandView:
    held, shown = (round_.dealer, round_.dealer_shows) if round_ else (Hand(), Hand())
    cards = [
        card_view(f"{round_id}d{place}", card if place < len(shown.cards) else None, words)
        for place, card in enumerate(held.cards)
    ]
    total = total_text(shown, words, is_natural=shown.is_natural)
    return plain_hand(words("table.dealer"), cards, total)


def _hand(rules: Rules, round_: Round, index: int, round_id: int, words: Words) -> HandView:
    hand, count = round_.hands[index], len(round_.hands)
    view = plain_hand(
        words("table.your_hand", number=index + 1, count=count),
        [
            card_view(f"{round_id}p{place}", card, words)
            for place, card in zip(hand.places, hand.cards, strict=True)
        ],
        total_text(hand, words, is_natural=hand.is_natural),
    )
    view["active"] = index == round_.active and not round_.hole_is_shown
    view["stake"] = stack_of(hand.stake, words)
    result, net = hand.result, hand.net
    if result and took_even_money(rules, round_):
        result, net = Result.WIN, round_.bet
    if net > 0:
        view["winnings"] = stack_of(net, words)
    if result:
        view["result"] = _verdict(words(f"table.result_{result}"), net, words)
    return view


def _verdict(title: str, net: int, words: Words) -> Verdict:
    return {"title": title, "amount": words.gain(net), "tone": tone_of(net)}


def _banner(table: Table, round_: Round, words: Words) -> Verdict:
    """Its title stands beside the round's sum, so it must be true of the whole round."""
    results = {hand.result for hand in round_.hands}
    if took_even_money(table.rules, round_):
        title = "even_money"
    elif round_.dealer.is_natural:
        title = "both_blackjack" if Result.PUSH in results else "dealer_blackjack"
    elif len(results) > 1 or round_.insurance_stake:
        title = f"mixed_{tone_of(round_.net)}"
    else:
        title = "dealer_busts" if round_.dealer.is_bust else str(*results)
    return _verdict(words(f"table.banner_{title}"), round_.net, words)


def _note(table: Table, words: Words) -> str:
    round_, notes = table.round, []
    if round_ and round_.insurance_stake:
        if round_.insurance_net is None:
            return words("table.insured", stake=round_.insurance_stake)
        notes.append(words("table.insurance_result", net=round_.insurance_net))
    if table.shoe.cut_card_is_out and table.rules.cut_percent > 0 and not table.round_in_play:
        notes.append(words("table.shuffle_next_short" if notes else "table.shuffle_next"))
    return " · ".join(notes)


def _shoe(table: Table, words: Words) -> ShoeView:
    rules, shoe = table.rules, table.shoe
    size = len(DECK) * rules.decks
    to_cut = max(0, len(shoe.cards) - shoe.behind_cut)
    return {
        "label": words("table.shoe", count=rules.decks, soft_17=rules.word_for("hit_soft_17")),
        "description": words("table.to_cut", count=to_cut),
        "dealt": round(1 - len(shoe.cards) / size, 3),
        "cut": rules.cut_percent / 100,
        "discarded": round(len(shoe.discards) / size, 3),
    }
