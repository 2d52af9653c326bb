"""The installed games."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from companion.engine.cover import Cover
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import did_you_mean, listing, shorten

_GROUP = "tableside.games"


def _entries() -> list[EntryPoint]:
    return sorted(entry_points(group=_GROUP), key=lambda each: each.name, reverse=True)


def all_games() -> list[Game[Any]]:
    return [each.load() for each in _entries()]


def all_covers() -> list[Cover]:
    return [_cover_of(each) for each in _entries()]


def _cover_of(entry: EntryPoint) -> Cover:
    """A game whose module has a `COVER` is not loaded for it."""
    cover = getattr(import_module(entry.module), "COVER", None)
    if isinstance(cover, Cover):
        return cover
    game = entry.load()
    return Cover(game.id, game.title, game.tagline, game.emblem, game.colour)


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
