"""The armies, for the log."""

from companion.engine.game import View
from companion.engine.portrait import Portrait, Tile

RESERVE_HEALTH = 6
"""About the starter set's average. A Reserve's own health is a secret."""


def portrait(table: View) -> Portrait:
    tiles, standings = [], []
    for seat in table["seats"]:
        army = seat["army"].items()
        tiles += [
            Tile(each["name"] if each else "", f"{place} ♥ {each['health']}" if each else place, seat["seat"])
            for place, each in army
        ]
        standings.append(
            0 if seat["out"] else sum(each["health"] for _, each in army if each) + RESERVE_HEALTH * seat["reserves"]
        )
    return Portrait(tuple(tiles), f"Health, with {RESERVE_HEALTH} for each Reserve", tuple(standings))
