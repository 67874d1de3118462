"""Lets the commands print to a pipe that is not UTF-8, as on Windows."""

import codecs
import sys
from io import TextIOWrapper

_PLAIN = {"−": "-", "≤": "<=", "≥": ">=", "±": "+/-", "…": "...", "\xa0": " "}
_PLAIN |= {"“": '"', "”": '"', "’": "'"}


def print_in_any_encoding() -> None:
    """A sign that the encoding lacks is spelled in ASCII, so that a loss keeps its minus."""
    codecs.register_error("plain_signs", _spell_plainly)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="plain_signs")


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_PLAIN.get(sign, "?") for sign in signs), error.end
