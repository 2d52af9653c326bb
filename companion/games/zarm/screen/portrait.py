"""The teams, for the log."""

from companion.engine.game import View
from companion.engine.portrait import Portrait, Tile


def portrait(table: View) -> Portrait:
    teams = {
        seat["seat"]: [each for card in seat["cards"] for each in card["figures"] if each["cell"]]
        for seat in table["seats"]
    }
    tiles = (
        Tile(each["name"], f"♥ {each['life']}", seat, each["cell"]) for seat, team in teams.items() for each in team
    )
    return Portrait(
        tuple(tiles), "Life on the board", tuple(sum(each["life"] for each in team) for team in teams.values())
    )
