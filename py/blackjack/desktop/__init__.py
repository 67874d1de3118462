"""The Tkinter table. It draws the engine's views and frames, and knows no blackjack."""
