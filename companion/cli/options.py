"""Options and habits that several commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer
from msgspec import json

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.engine.words import shorten
from companion.store import Store

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game, as listed in the manual.")]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help="The game that the cards are for.")]
BoardName = Annotated[str | None, typer.Option("--board", metavar="NAME", help="One of the game's boards.")]
GameId = Annotated[int | None, typer.Argument(metavar="[ID]", help="A stored game's number; the latest by default.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]
Nfc = Annotated[str | None, typer.Option(metavar="PORTS", help="Card readers: auto, off, or ports parted by commas.")]
Dice = Annotated[str | None, typer.Option(metavar="PORTS", help="Dice: auto, off, pixels, or ports parted by commas.")]
Camera = Annotated[
    str | None,
    typer.Option(metavar="SOURCE", help="A camera's device, pi, a video, a folder of pictures, auto or off."),
]
PaperSize = Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The size of a PDF's pages.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]


@contextmanager
def open_library(game: str) -> Iterator[Library]:
    found = find_game(game)
    with closing(Store()) as store:
        yield Library(store, found)


def pairs(options: Iterable[str] | None, form: str) -> dict[str, str]:
    """Options that are written as `form`, such as NAME=VALUE."""
    split = [option.rpartition("=") for option in options or ()]
    for name, equals, value in split:
        if not (name and equals):
            raise Problem(f"“{shorten(name + equals + value)}” should be written as {form}.")
    return {name: value for name, _, value in split}


def write_json(value: object) -> None:
    print(json.encode(value).decode(), flush=True)


def tell(message: str) -> None:
    """A remark beside the output proper."""
    print(message, file=sys.stderr, flush=True)
