"""Reads what comes from outside, and refuses by name what does not fit."""
