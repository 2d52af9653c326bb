"""Super Z Wars: the fights of a board game for two to six, and the ledger that they need."""

from .game import SuperZWars

GAME = SuperZWars()
