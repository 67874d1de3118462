"""Long work, in a second process. It needs no Tk."""
