"""Reads a file of round records, one to a line, without holding it all in memory."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator

from blackjack.refusal import Refusal
from blackjack.saves.save import FORMAT

LONGEST_LINE = 100_000


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON Lines, or - for standard input")


def numbered_lines(file: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank. A record is ASCII, so stray bytes can only spoil a comment."""
    source = sys.stdin.fileno() if file == "-" else file
    with open(source, encoding="utf-8-sig", errors="replace") as stream:  # noqa: PTH123
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 2), ""), start=1):
            if len(line.rstrip("\n")) > LONGEST_LINE:
                raise Refusal("line_too_long", number=number, most=LONGEST_LINE)
            if "\0" in line:
                raise Refusal("not_utf8", file=file)
            if number == 1 and line.startswith(f'{{"format":"{FORMAT}"'):
                raise Refusal("game_not_history", file=file)
            if line.strip():
                yield number, line
