"""The ledgers, for the log."""

from companion.engine.game import View
from companion.engine.portrait import Portrait, Tile


def portrait(table: View) -> Portrait:
    seats = table["seats"]
    tiles = (Tile(card["name"], f"×{card['copies']}", seat["seat"]) for seat in seats for card in seat["cards"])
    return Portrait(tuple(tiles), "Tokens", tuple(seat["tokens"] for seat in seats))
