"""What the home screen shows of a game, apart from the game: loading all the rules would slow the start."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple


class Cover(NamedTuple):
    id: str
    title: str
    tagline: str
    emblem: str
    colour: str


def game_on_demand(package: str, class_name: str) -> Callable[[str], Any]:
    """A `__getattr__` for a game's package, which makes its `GAME` from its `game` module when that is asked for."""

    @cache
    def look_up(name: str) -> Any:
        if name not in ("GAME", class_name):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        game_class = getattr(import_module(f"{package}.game"), class_name)
        return game_class() if name == "GAME" else game_class

    return look_up
