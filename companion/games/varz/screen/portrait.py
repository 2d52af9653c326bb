"""The hexes, for the log."""

from collections.abc import Iterator

from companion.engine.game import View
from companion.engine.portrait import Portrait, Tile

from ..state import SEATS


def portrait(table: View) -> Portrait:
    standings = dict.fromkeys(SEATS, 0)
    for unit in table["hexes"].values():
        standings[unit["seat"]] += max(0, unit["hero"]["life"]) if unit["hero"] else 0
    for stack in table["portals"].values():
        standings[stack["seat"]] += stack["left"]
    return Portrait(tuple(_tiles(table)), "Hero Life plus Portals left", tuple(standings.values()))


def _tiles(table: View) -> Iterator[Tile]:
    for cell, unit in table["hexes"].items():
        yield Tile(unit["name"], str(unit["hero"]["life"] if unit["hero"] else unit["power"]), unit["seat"], cell)
    for cell, stack in table["portals"].items():
        yield Tile("Portals", f"×{stack['left']}", stack["seat"], cell)
