from pathlib import Path
from string import Formatter

import pytest

from blackjack import text
from blackjack.odds.chart import CODES
from blackjack.table.decision import Action
from blackjack.text import LANGUAGES, Words, choose_language, entries
from blackjack.view.table.buttons import KEYS

FOLDER = Path(text.__file__).parent


def placeholders(language):
    """For each key, and each form of a plural, the placeholders that its sentence uses."""
    found = {}
    for path in (FOLDER / language).glob("*.json"):
        for name, entry in entries(language, path.stem).items():
            for form, sentence in (entry if isinstance(entry, dict) else {"": entry}).items():
                parts = Formatter().parse(str(sentence))
                found[path.stem, name, form] = {(key, spec) for _, key, spec, _ in parts if key}
    return found


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_catalogue_has_every_key_and_placeholder(language):
    assert placeholders(language) == placeholders("en")


@pytest.mark.parametrize(
    ("cents", "english", "spanish"),
    [
        (0, "$0", "0 $"),
        (750, "+$7.50", "+7,50 $"),
        (-108_750, "−$1,087.50", "−1087,50 $"),
        (1_234_500, "+$12,345", "+12.345 $"),
        (-0.4, "$0", "0 $"),
    ],
)
def test_amounts_take_the_form_of_the_language(cents, english, spanish):
    assert Words("en").gain(cents) == english
    assert Words("es").gain(cents) == spanish.replace(" ", "\N{NO-BREAK SPACE}")


def test_every_refusal_in_the_catalogue_is_one_that_the_code_can_give():
    source = "".join(path.read_text(encoding="utf-8") for path in FOLDER.parent.rglob("*.py"))
    unused = {code for code in entries("en", "refusal") if f'"{code}"' not in source}
    assert unused == {"double_only_D9", "double_only_D10"}  # these are named after the rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_letter_on_the_chart_is_the_key_of_another_move(language):
    keyed = {KEYS[move]: move for move in Action}
    for code, moves in CODES.items():
        for letter, move in zip(Words(language)(f"strategy.code_{code}"), moves, strict=True):
            assert keyed.get(letter.upper(), move) is move, code


def test_plurals():
    said = [Words("es")("table.to_cut", count=count) for count in (1, 2)]
    assert said == ["Falta 1 carta para la de corte", "Faltan 2 cartas para la de corte"]


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["fr", "es-MX", "en"], "es"), (["es_ES.UTF-8"], "es"), (["en-GB", "es"], "en"), ([], "en")],
)
def test_the_first_language_with_a_catalogue_is_chosen(tags, language):
    assert choose_language(tags) == language
