"""The installed games."""

from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import did_you_mean, listing, shorten

_GROUP = "tableside.games"


def all_games() -> list[Game[Any]]:
    return [each.load() for each in sorted(entry_points(group=_GROUP), key=lambda each: each.name, reverse=True)]


def installed_game(game_id: str) -> Game[Any] | None:
    """A stored game may be of a plug-in that has since been removed."""
    with suppress(Problem):
        return find_game(game_id)
    return None


def title_of(game_id: str) -> str:
    return game.title if (game := installed_game(game_id)) else game_id


@cache
def find_game(name: str) -> Game[Any]:
    installed = entry_points(group=_GROUP)
    wanted = "-".join(name.casefold().replace("_", " ").split())
    if wanted not in installed.names:
        advice = did_you_mean(wanted, installed.names) or f" Tableside has {listing(sorted(installed.names))}."
        raise Problem(f"There is no game called “{shorten(name)}”.{advice}")
    game: Game[Any] = installed[wanted].load()
    return game
