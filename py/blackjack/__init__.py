"""Blackjack: one engine behind a page, a window and a command line.

Start with `blackjack.game.Game`.
"""

__version__ = "2.1.0"
