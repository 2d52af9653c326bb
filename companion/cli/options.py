"""Options and habits that several commands share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from msgspec import json

from calibration.papers import Paper
from companion.cards import sheets
from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.engine.words import listing, shorten
from companion.reports import saving
from companion.store import Store, backups

from .screen import CAMERA, DICE, NFC

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game, as listed in the manual.")]
GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help="The game that the cards are for.")]
BoardName = Annotated[str | None, typer.Option("--board", metavar="NAME", help="One of the game's boards.")]
GameId = Annotated[int | None, typer.Argument(metavar="[ID]", help="A stored game's number; the latest by default.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON, for other programs.")]
Nfc = Annotated[str | None, typer.Option(metavar="PORTS", help=NFC)]
Dice = Annotated[str | None, typer.Option(metavar="PORTS", help=DICE)]
Camera = Annotated[str | None, typer.Option(metavar="SOURCE", help=CAMERA)]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help="The size of a PDF's pages.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]

_KINDS = {".pdf", ".png", ".jpg", ".jpeg", ".html", ".htm", ".json", ".txt", ".docx", backups.SUFFIX, *sheets.SUFFIXES}


def named_as(*suffixes: str) -> Callable[[Path | None], Path | None]:
    """Refuses a name that promises another kind of file, which may well be one that the player wants to keep."""

    def check(path: Path | None) -> Path | None:
        if path and path.suffix.casefold() in _KINDS - set(suffixes):
            raise Problem(f"This is written as {listing(suffixes, 'or')}, so it cannot be called {path.name}.")
        return path

    return check


PdfOutput = Annotated[
    Path, typer.Option("--output", "-o", metavar="FILE", callback=named_as(".pdf"), help="The PDF to write.")
]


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


def save(path: Path, content: bytes) -> None:
    tell_of_kept(path, saving.save(path, content))


def tell_of_kept(path: Path, kept: Path | None) -> None:
    if kept:
        tell(f"What was in {path.name} is kept as {kept}.")


def write_json(value: object) -> None:
    print(json.encode(value).decode(), flush=True)


def tell(message: str) -> None:
    """A remark beside the output proper."""
    print(message, file=sys.stderr, flush=True)
