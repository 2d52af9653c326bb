"""Tableside's own games. A plug-in that happens to be installed needs no manual, primer or card text."""

from companion.cards.games import all_games

BUILT_IN = [game for game in all_games() if type(game).__module__.startswith("companion.games.")]
