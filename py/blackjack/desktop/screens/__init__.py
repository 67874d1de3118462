"""Turns a view into a `Drawing`. Nothing here keeps state or starts work."""
