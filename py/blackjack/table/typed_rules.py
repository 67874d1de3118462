"""Turns rules as players type them into rule words: `six decks, no surrender` is `6D NS`.

The text is read from left to right, each time by the longest phrase that fits. Nothing is skipped
but punctuation and a few filler words, so what is not understood is refused, never guessed.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from blackjack.reading.money import read_whole_number
from blackjack.refusal import Refusal, quoted
from blackjack.table import rule_phrases
from blackjack.table.rule_kinds import Said

_GAP = r"[\s_:=-]*+"
_END = r"(?:(?<![a-z0-9])|(?![a-z0-9]|\.\d))"
_PLAIN_MARKS = str.maketrans("’–—−", "'---")
_PUNCTUATION = re.compile(r"[\s,;.:/|\\+&_()\[\]\"'“”«»·•*-]*")


class _Phrase(NamedTuple):
    pattern: re.Pattern[str]
    meaning: str  # as in `rule_phrases.PHRASES`; empty for a filler word
    could_be: tuple[str, str] | None = None


def read_phrases(text: str, rule_words: Collection[str]) -> Iterator[Said]:
    """`rule_words` are the exact words, such as `DAS`, that stand for themselves."""
    text = unicodedata.normalize("NFC", text)
    plain = "".join(map(_plain, text))
    for preset, name in rule_phrases.PRESETS_IF_ALONE.items():
        if _compiled(name).fullmatch(plain.strip()):
            yield Said(preset, text)
            return
    phrases = (*(_exact(word) for word in rule_words), *_phrases())
    at = _past_punctuation(plain, 0)
    while at < len(plain):
        found = _longest(phrases, plain, at)
        if not found:
            raise Refusal("unknown_rule", given=quoted(text[_unknown(phrases, plain, at)].strip()))
        phrase, match = found
        typed = text[at : match.end()].strip()
        if phrase.could_be:
            raise _ambiguous(typed, *phrase.could_be)
        for word in phrase.meaning.format_map(_numbers(match, typed)).split():
            yield Said(word, typed)
        at = _past_punctuation(plain, match.end())


def _plain(char: str) -> str:
    """Lower case and without its accent. It stays one character, so places in the text hold."""
    letter = unicodedata.normalize("NFD", char)[0] if char.isalpha() else char
    return letter.lower().translate(_PLAIN_MARKS)


def _past_punctuation(plain: str, at: int) -> int:
    gap = _PUNCTUATION.match(plain, at)
    return gap.end() if gap else at


def _longest(
    phrases: Collection[_Phrase], plain: str, at: int
) -> tuple[_Phrase, re.Match[str]] | None:
    """The first of those that reach farthest."""
    found = [(phrase, match) for phrase in phrases if (match := phrase.pattern.match(plain, at))]
    return max(found, key=lambda fit: fit[1].end(), default=None)


def _unknown(phrases: Collection[_Phrase], plain: str, start: int) -> slice:
    """From `start` up to a comma or the next thing that is understood."""
    for gap in re.compile(r"[\s,;|/]+").finditer(plain, start):
        if re.search("[,;|\n]", gap[0]) or _longest(phrases, plain, gap.end()):
            return slice(start, gap.start())
    return slice(start, None)


def _numbers(match: re.Match[str], typed: str) -> dict[str, int]:
    """The numbers in a phrase, by the names that its meaning gives them."""
    found = {name: text for name, text in match.groupdict().items() if text}
    numbers: dict[str, int] = {}
    numbers |= {name: int(found[name]) for name in ("paid", "staked") if name in found}
    numbers |= {name: read_whole_number(found[name]) for name in ("least", "most") if name in found}
    if count := found.get("count"):
        named = (n for n, names in rule_phrases.NUMBER_NAMES.items() if count in names.split("|"))
        numbers["count"] = next(named, None) or int(count)
        numbers["hands_after_splits"] = numbers["count"] + 1
    if percent := found.get("percent"):
        numbers["percent"] = round(float(percent.replace(",", ".")))
    if dealt := found.get("dealt"):
        share = numbers["share"] = round(100 * float(dealt) / int(found.get("of", 1)))
        if share >= 100:
            raise Refusal("unknown_rule", given=quoted(typed))
        if share < 50:  # players also give the part that is cut off, as in 1.5/6
            raise _ambiguous(typed, f"CUT{share}", f"CUT{100 - share}")
    return numbers


def _ambiguous(typed: str, first: str, second: str) -> Refusal:
    return Refusal("rules.ambiguous", given=quoted(typed), first=first, second=second)


def _compiled(phrase: str) -> re.Pattern[str]:
    return re.compile(f"(?:{phrase.replace(' ', _GAP)}){_END}")


@cache
def _exact(word: str) -> _Phrase:
    return _Phrase(_compiled(re.escape(word.lower())), word)


@cache
def _phrases() -> tuple[_Phrase, ...]:
    """Compiled on first use, since most games only ever read exact words."""
    phrases = [_Phrase(_compiled(rule_phrases.FILLER), "")]
    for meaning, ways in rule_phrases.PHRASES.items():
        phrases += [_Phrase(_compiled(way), meaning) for way in ways]
    for (yes, no), ways in rule_phrases.SWITCHES.items():
        for way in ways:
            phrases += [
                _Phrase(_compiled(f"({way})({rule_phrases.YES_AFTER})?"), yes),
                _Phrase(_compiled(f"({rule_phrases.NO_BEFORE}) ({way})( allowed)?"), no),
                _Phrase(_compiled(f"({way})({rule_phrases.NO_AFTER})"), no),
            ]
    for way, could_be in rule_phrases.AMBIGUOUS.items():
        phrases.append(_Phrase(_compiled(way), "", could_be))
    return tuple(phrases)
