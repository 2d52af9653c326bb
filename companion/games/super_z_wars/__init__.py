"""Super Z Wars: the fights of a board game for two to six, and the ledger that they need."""

from companion.engine.cover import Cover, game_on_demand

COVER = Cover("super-z-wars", "Super Z Wars", "Zombie fights and ledgers; you move and buy", "☣", "#9ccc4a")

__getattr__ = game_on_demand(__name__, "SuperZWars")
