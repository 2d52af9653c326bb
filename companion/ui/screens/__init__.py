"""One module a screen. None of them names a game."""
