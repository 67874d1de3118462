"""A game as text: the save, its migrations, and the exported file."""
