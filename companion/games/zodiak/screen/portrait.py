"""The field, for the log."""

from companion.engine.game import View
from companion.engine.portrait import Portrait, Tile


def portrait(table: View) -> Portrait:
    field = table["field"]
    tiles = (Tile(unit["name"], f"{unit['hp']}", unit["seat"], cell) for cell, unit in field.items())
    standings = (sum(unit["hp"] for unit in field.values() if unit["seat"] == seat) for seat in (1, 2))
    return Portrait(tuple(tiles), "HP on the field", tuple(standings))
