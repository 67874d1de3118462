"""What happened, in order, for animation, sound and screen readers."""

from collections.abc import Iterator
from datetime import date

from blackjack.state import State
from blackjack.state.commands import Change
from blackjack.table.legal import is_even_money, took_even_money
from blackjack.table.play import Kind, Moment
from blackjack.table.round import Round, Table
from blackjack.text import Words
from blackjack.view.shapes import GameEvent
from blackjack.view.table.duel import duel_event
from blackjack.view.table.scene import card_name, table_scene, tone_of, total_text


def tell(before: State, change: Change, words: Words, day: date) -> list[GameEvent]:
    def event(moment: Moment) -> GameEvent:
        ledger = change.state.ledger if moment.kind is Kind.ROUND_OVER else before.ledger
        scene = table_scene(
            moment.table,
            words,
            round_id=before.ledger.rounds + 1,
            today=ledger.net_on(day),
            next_bet=None if moment.table.round else change.state.bet,
            shows_count=before.settings.count == "shown",
        )
        if moment.kind in (Kind.SHUFFLE, Kind.REFILL):
            scene["note"] = sentence_for(moment, words)
        return {"kind": moment.kind, "sentence": sentence_for(moment, words), "scene": scene}

    return [
        *map(event, _as_told(change.moments)),
        *(duel_event(duel, change.state, words) for duel in change.duels),
    ]


def _as_told(moments: tuple[Moment, ...]) -> Iterator[Moment]:
    """Even money is settled as a hand and its insurance, but the player is told of one win."""
    for kind, table in moments:
        if not table.round or not took_even_money(table.rules, table.round):
            yield Moment(kind, table)
        elif kind is not Kind.HAND_RESULT:
            yield Moment(Kind.HAND_RESULT if kind is Kind.INSURANCE_RESULT else kind, table)


def sentence_for(moment: Moment, words: Words) -> str:
    kind, table = moment
    round_ = table.round
    if round_ is None:
        return words("event.shuffle")
    hand, number, hands = round_.hand, round_.active + 1, len(round_.hands)
    is_even = took_even_money(table.rules, round_)
    match kind:
        case Kind.HAND_RESULT if is_even:
            return words("event.result_win", amount=round_.net)
        case Kind.PLAYER_CARD:
            return words(
                "event.you_get" if hands == 1 else "event.hand_gets",
                card=card_name(hand.cards[-1], words),
                total=total_text(hand, words, is_natural=hand.is_natural),
                number=number,
                count=len(hand.cards),
            )
        case Kind.DEALER_CARD | Kind.REVEAL:
            dealer = round_.dealer
            return words(
                "event.dealer_card",
                card=card_name(dealer.cards[-1], words),
                total=total_text(dealer, words, is_natural=dealer.is_natural),
                count=len(dealer.cards),
            )
        case Kind.HAND_RESULT:
            result = words(f"event.result_{hand.result}", amount=abs(hand.net))
            return result if hands == 1 else words("event.of_hand", number=number, result=result)
        case Kind.OFFER | Kind.INSURE | Kind.INSURANCE_RESULT:
            return _insurance_sentence(kind, table, round_, words)
        case Kind.ROUND_OVER:
            parts = hands + (round_.insurance_net is not None and not is_even)
            key = f"event.round_{tone_of(round_.net)}" if parts > 1 else "event.balance"
            return words(key, amount=abs(round_.net), balance=table.balance)
        case Kind.HOLE_CARD:
            return ""
        case _:
            return words(f"event.{kind}", stake=hand.stake, number=number, hands=hands)


def _insurance_sentence(kind: Kind, table: Table, round_: Round, words: Words) -> str:
    if is_even_money(table.rules, round_):
        return words(f"event.{kind}_even", bet=round_.bet)
    if round_.insurance_net is None:
        return words(f"event.{kind}", price=round_.insurance_price)
    net = round_.insurance_net
    return words(f"event.insurance_{tone_of(net)}", amount=abs(net))
