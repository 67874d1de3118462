"""These also run inside Pyodide, where a stack overflow would end the whole program."""

import json

import pytest

from blackjack.reading.fields import Fields
from blackjack.refusal import Refusal


@pytest.mark.parametrize("opening", ["[", '{"a":', '["]",'])
def test_deep_json_is_refused(opening):
    with pytest.raises(Refusal, match="nested too deeply"):
        Fields.parse(opening * 100_000)


@pytest.mark.parametrize("depth", [100, 500, 501])
def test_brackets_that_never_close_are_refused(depth):
    with pytest.raises(Refusal, match="JSON"):
        Fields.parse("[" * depth)


def test_brackets_in_a_string_are_only_text():
    assert Fields.parse(json.dumps({"note": "[" * 5000})).text("note") == "[" * 5000
