"""Tk in the table's colours: the canvas, menus and notices. Nothing here knows the game."""
