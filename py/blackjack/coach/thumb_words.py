"""The rules of thumb as sentences."""

from collections.abc import Sequence
from itertools import groupby

from blackjack.odds.chart import PAIRS, UP_CARDS
from blackjack.odds.thumb import HIT_OR_STAND, START, Clause, ThumbRule
from blackjack.table.cards import ACE
from blackjack.table.hand import best_total
from blackjack.text import Words


def sentence(rule: ThumbRule, words: Words) -> str:
    if rule == START:
        return words("thumb.start")
    first, *others = rule.clauses
    is_always = not others and first.ups == UP_CARDS
    hands, ups = _hands(rule, first, words), _ups(first.ups, words)
    if rule.move in HIT_OR_STAND:
        if is_always:
            return words("thumb.never_stand", total=first.numbers[-1])
        return words(f"thumb.{rule.move}", hands=hands, ups=ups)
    if is_always:
        return words(f"thumb.always_{rule.move}", hands=hands)
    clauses = _clause(rule, first, words)
    for clause in others:
        clauses = words("thumb.clauses", first=clauses, last=_clause(rule, clause, words))
    return words(f"thumb.{rule.move}", clauses=clauses)


def sentence_for(rule: ThumbRule, hand: tuple[int, ...], up: int, words: Words) -> str:
    """Only the clause about this hand. It says so if it stops short of this up card."""
    clause = rule.clause_for(hand)
    assert clause
    if rule.move_for(hand, up):
        return sentence(rule._replace(clauses=(clause,)), words)
    # The clause's other hands may be worth the move against this card, so they are left out.
    own = Clause(
        (hand[0] if rule.table == PAIRS else best_total(sum(hand), ACE in hand),), clause.ups
    )
    limit = words("thumb.but_not", clause=_clause(rule, own, words), up=_ups((up,), words))
    return words(f"thumb.{rule.move}", clauses=limit)


def _clause(rule: ThumbRule, clause: Clause, words: Words) -> str:
    kind = "pairs_against" if rule.table == PAIRS else "totals_against"
    return words(f"thumb.{kind}", hands=_hands(rule, clause, words), ups=_ups(clause.ups, words))


def _hands(rule: ThumbRule, clause: Clause, words: Words) -> str:
    if rule.table == PAIRS:
        return _listed([words(f"thumb.pair_{value}") for value in clause.numbers], "and", words)
    return words(f"thumb.{rule.table}", totals=_listed(_runs(clause.numbers, words), "or", words))


def _ups(ups: tuple[int, ...], words: Words) -> str:
    if ups == UP_CARDS:
        return words("thumb.any_card")
    ace = [words("thumb.ace")] if ACE in ups else []
    return _listed(_runs([up for up in ups if up != ACE], words) + ace, "or", words)


def _runs(numbers: Sequence[int], words: Words) -> list[str]:
    """Three or more in a row are named by their ends."""
    names: list[str] = []
    for _, places in groupby(enumerate(numbers), key=lambda each: each[1] - each[0]):
        run = [str(number) for _, number in places]
        names += [words("thumb.run", first=run[0], last=run[-1])] if len(run) > 2 else run
    return names


def _listed(names: Sequence[str], joint: str, words: Words) -> str:
    *first, last = names
    # `count` lets a language choose the joint by the next word, as Spanish does in "10 u 11".
    return words(f"thumb.{joint}", first=", ".join(first), last=last, count=last) if first else last
