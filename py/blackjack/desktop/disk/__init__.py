"""The games and the cache on disk. It needs no Tk."""
