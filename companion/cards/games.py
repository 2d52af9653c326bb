"""The installed games."""

import logging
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
    """Those that can be loaded."""
    return [game for each in _entries() if (game := _if_it_loads(each))]


def all_covers() -> list[Cover]:
    return [_cover_of(each) for each in _entries()]


def _cover_of(entry: EntryPoint) -> Cover:
    """A game whose module has a `COVER` is not loaded for it."""
    with suppress(Exception):
        if isinstance(cover := getattr(import_module(entry.module), "COVER", None), Cover):
            return cover
    if (game := _if_it_loads(entry)) is None:
        return Cover(entry.name, entry.name, "It could not be loaded", "alert", "#808080")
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
    return _load(installed[wanted])


def _if_it_loads(entry: EntryPoint) -> Game[Any] | None:
    with suppress(Problem):
        return _load(entry)
    return None


def _load(entry: EntryPoint) -> Game[Any]:
    try:
        game = entry.load()
    except Exception as error:  # A plug-in's fault must not keep the other games from being played.
        logging.getLogger(__name__).exception("%s could not be loaded", entry.value)
        raise Problem(f"The game “{entry.name}” could not be loaded: {type(error).__name__}: {error}") from error
    if not isinstance(game, Game) or game.id != entry.name:
        raise Problem(f"{entry.value} must be an instance of a Game whose id is “{entry.name}”, like its entry point.")
    return game
