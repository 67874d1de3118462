"""Reads a hand, or a whole question such as `A7 v 9`, as players write it in English or Spanish."""

import re
from typing import NamedTuple

from blackjack.refusal import Refusal, quoted
from blackjack.table.cards import RANKS, SUITS, Card, parse_cards
from blackjack.table.hand import Hand

LONGEST_HAND = 2000  # characters: enough to list a whole shoe as seen


def _meanings(names: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in names.items() for word in words.split()}


def _by_rank(*languages: str) -> dict[str, str]:
    return {
        word: rank for names in languages for word, rank in zip(names.split(), RANKS, strict=True)
    }


_RANK_WORDS = _by_rank(
    "ace two three four five six seven eight nine ten jack queen king",
    "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey",
) | {"deuce": "2", "dama": "Q", "face": "10", "figura": "10"}
_PLURALS = _by_rank(
    "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings",
    "ases doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas reyes",
) | {"deuces": "2"}
_SUIT_WORDS = _meanings(
    {
        "S": "spades picas",
        "H": "hearts corazones",
        "D": "diamonds diamantes",
        "C": "clubs tréboles treboles",
    }
)
_KINDS = _meanings(
    {
        "hard": "hard duro dura duros",
        "soft": "soft suave suaves blando blanda blandos",
        "pair": "pair par pareja",
        "natural": "blackjack bj natural",
        "": "i my me you have hold got with and an the of on do what should hit stand or split"
        " double surrender hand total dealer's dealer’s shows showing has up card upcard"
        " yo mi tengo con y un una el la de del al qué que hago pido planto o mano muestra tiene"
        " carta dealer crupier banca",
    }
)
_AGAINST = re.compile(
    r"(?<![a-z])(?:vs?|versus|against|contra|ante|frente al?|dealer(?!['’])|crupier|banca)"
    r"(?![a-z])",
    re.IGNORECASE,
)
# A small `a` is an article, and not an ace, in `with a 7`, `a 7 and a 9` and `a soft 18`.
_ARTICLE = re.compile(
    r"(?:(?<=have )|(?<=with )|(?<=and )|(?<=got )|(?<=hold ))a (?=\w)"
    r"|\ba (?=\w+ and a )|\b[aA] (?=soft|hard|pair|1[1-9]|2[01])"
)
_SHORTHAND = {"h": "hard", "s": "soft", "p": "pair"}
_CARD = rf"(?:10|[2-9atjqk])[{''.join(SUITS).lower()}♠♥♦♣]?"

# The cards that stand for a total. Pairs are avoided, and so is 10 2, an exception to most charts.
_HARD = {
    4: "2 2",
    5: "3 2",
    6: "4 2",
    7: "4 3",
    8: "5 3",
    9: "5 4",
    10: "6 4",
    11: "7 4",
    12: "9 3",
}
_HARD |= {total: f"10 {total - 10}" for total in range(13, 20)} | {20: "10 6 4", 21: "10 7 4"}
_SOFT = {12: "A A", 21: "A 6 4"} | {total: f"A {total - 11}" for total in range(13, 21)}


class TypedHand(NamedTuple):
    hand: Hand
    is_total: bool  # only a total was given, so the cards were chosen here


class HandQuestion(NamedTuple):
    hand: Hand
    up: Card
    is_total: bool


def read_question(*typed: str) -> HandQuestion:
    """One text, or the arguments of a command. Without `v` or the like, the up card comes last."""
    text = _tidy(" ".join(typed))
    if against := _AGAINST.search(text):
        hand, up = text[: against.start()], text[against.end() :]
    elif len(typed) > 1:
        hand, up = " ".join(typed[:-1]), typed[-1]
    elif last := re.search(r" \S+(?: (?:of|de) \S+)?$", text):
        hand, up = text[: last.start()], last[0]
    else:
        raise Refusal("odds.no_up_card", given=quoted(text))
    # `10 5` may be two of the player's cards with the up card forgotten.
    if not against and re.fullmatch(r"[2-9]|10", hand.strip()):
        raise Refusal("odds.too_few_cards")
    found = read_hand(hand)
    return HandQuestion(found.hand, read_up_card(up), found.is_total)


def read_hand(typed: str) -> TypedHand:
    """Cards such as `A7`, `10-2-4` or `pair of eights`, or a total such as `16` or `soft 18`."""
    words = _words(_ARTICLE.sub("", _tidy(typed)))
    if len(words) == 1 and (short := re.fullmatch(r"([hsp])(\d\d?|[at])", words[0])):
        words = [_SHORTHAND[short[1]], short[2]]
    if len(words) == 2 and words[0] in ("two", "dos") and _pair_named(words[1]):
        del words[0]
    kinds = {_KINDS[word] for word in words if word in _KINDS}
    rest = [word for word in words if word not in _KINDS]
    only = rest[0] if len(rest) == 1 else ""
    if kinds == {"natural"} and not rest:
        return TypedHand(Hand(parse_cards("A 10")), is_total=False)
    is_number = bool(re.fullmatch(r"[0-9]{1,2}", only))
    # From 22 up, a bare number is two cards: `88`.
    if is_number and (kinds in ({"hard"}, {"soft"}) or (not kinds and int(only) <= 21)):
        totals = _SOFT if "soft" in kinds else _HARD
        if int(only) not in totals:
            raise Refusal("odds.no_such_total", given=quoted(typed.strip()))
        return TypedHand(Hand(parse_cards(totals[int(only)])), is_total=True)
    cards = _pair_named(only) or _cards(rest)
    if kinds == {"pair"} and len(cards) == 1:
        cards = (Card(cards[0].rank, ""),) * 2
    return TypedHand(_checked(Hand(cards), kinds, typed), is_total=False)


def read_up_card(typed: str) -> Card:
    words = _words(typed)
    if len(words) == 2 and words[0] == "a" and re.search(r"\ba ", typed):  # `against a 9`
        del words[0]
    cards = _cards(["a"] if words in (["1"], ["11"]) else words)
    if len(cards) != 1:
        raise Refusal("odds.one_up_card", given=len(cards))
    return cards[0]


def read_cards(typed: str) -> tuple[Card, ...]:
    """Any number of cards: `5 5 K`, `55K`, `8♠8♦` or `ace, king`."""
    return _cards(_words(typed))


def _tidy(typed: str) -> str:
    text = " ".join(typed.split())
    if len(text) > LONGEST_HAND:
        raise Refusal("text_too_long", given=quoted(text), most=LONGEST_HAND)
    return text


def _words(typed: str) -> list[str]:
    """In small letters, without the words that say nothing about the cards."""
    # `AS` is the ace of spades, and `as` is Spanish for any ace.
    text = re.sub(r"\b[aA]s\b", "a", _tidy(typed)).lower().replace("\ufe0f", "")
    text = re.sub(r"(?<=\bhard|\bsoft)(?=\d)", " ", text)
    suits = "|".join(_SUIT_WORDS)
    text = re.sub(
        rf"(\w+) (?:of|de) ({suits})\b",
        lambda card: (_RANK_WORDS.get(card[1], card[1]) + _SUIT_WORDS[card[2]]).lower(),
        text,
    )
    words = re.findall(r"[^-–—\s,;:/+&.¿?!()\[\]\"]+", text)
    return [word for word in words if _KINDS.get(word) != ""]


def _pair_named(word: str) -> tuple[Card, ...]:
    """Both cards of `8s` or `eights`. For any other word, none."""
    plural = re.fullmatch(r"([2-9]|10)['’]?s", word)
    rank = plural[1] if plural else _PLURALS.get(word)
    return (Card(rank, ""),) * 2 if rank else ()


def _cards(words: list[str]) -> tuple[Card, ...]:
    names = []
    for word in words:
        if word in _RANK_WORDS and word != "as":
            names.append(_RANK_WORDS[word])
        elif re.fullmatch(f"(?:{_CARD})+", word):
            names += re.findall(_CARD, word)
        else:
            raise Refusal("unknown_card", given=quoted(word))
    return parse_cards(" ".join(names))


def _checked(hand: Hand, kinds: set[str], typed: str) -> Hand:
    if len(hand.cards) < 2:
        raise Refusal("odds.too_few_cards")
    if hand.is_bust:
        raise Refusal("odds.bust", total=hand.total)
    holds = {
        "hard": not hand.is_soft,
        "soft": hand.is_soft,
        "pair": hand.is_pair,
        "natural": hand.is_natural,
    }
    if not all(holds[kind] for kind in kinds):
        raise Refusal("odds.hand_unclear", given=quoted(typed.strip()))
    return hand
