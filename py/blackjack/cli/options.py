"""Options that several commands share."""

import re
from argparse import ArgumentParser

from blackjack.table.rules import VEGAS_STRIP, parse_rules


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def allow_leading_minus(parser: ArgumentParser) -> None:
    """Otherwise a value such as `-1:5,0:20` is taken for an unknown option."""
    parser._negative_number_matcher = re.compile(r"-\d")


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        type=parse_rules,
        default=VEGAS_STRIP,
        metavar="WORDS",
        help='the table\'s rules (default: "6D S17 DAS LS")',
    )
