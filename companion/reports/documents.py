"""What the running app makes for paper or for a stick. Each is made apart, so its libraries are imported only there."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from calibration.papers import Paper
from companion.apart import apart
from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.boards import Board
from companion.engine.cards import Card, Face
from companion.store import Store

if TYPE_CHECKING:
    from PIL.Image import Image

    from companion.engine.campaign import CharacterSheet
    from drivers.printer.receipt import Block, Width

    from .log import GameLog


@apart
def log_pdf(log: "GameLog", paper: Paper) -> bytes:
    from .log_pdf import as_pdf

    return as_pdf(log, paper)


@apart
def log_pages(log: "GameLog", paper: Paper, width: int, most_height: int) -> "Image":
    """A picture of as many of its pages as fit."""
    from .log_pdf import as_pdf
    from .pdf_pictures import first_pages

    return first_pages(as_pdf(log, paper), width, most_height)


@apart
def log_receipt(log: "GameLog", width: "Width") -> "list[Block]":
    from .receipt import as_receipt

    return as_receipt(log, width)


@apart
def log_commands(log: "GameLog", width: "Width") -> list[bytes]:
    """That receipt as a printer takes it."""
    from drivers.printer.receipt import encode

    from .receipt import as_receipt

    return list(encode(as_receipt(log, width)))


@contextmanager
def _library(folder: Path, game: str) -> Iterator[Library]:
    with closing(Store(folder)) as store:
        yield Library(store, find_game(game))


@apart
def cards_pdf(folder: Path, game: str, cards: Sequence[Card], paper: Paper, *, backs: bool) -> bytes:
    """With the art that they have in the store in this folder."""
    from .cards_pdf import cards_as_pdf

    with _library(folder, game) as library:
        return cards_as_pdf(library, cards, paper, backs=backs)


@apart
def save_sheet(folder: Path, game: str, cards: Sequence[Card], path: Path) -> None:
    from .card_sheets import save_cards

    with _library(folder, game) as library:
        save_cards(library, cards, path)


def card_pictures(folder: Path, game: str, cards: Sequence[Card]) -> Iterator[bytes]:
    """`table.printed_cards` calls this by its name, from the layer below."""
    from .card_images import draw_cards

    with _library(folder, game) as library:
        yield from draw_cards(library, cards)


@apart
def characters_pdf(folder: Path, game: str, pages: "Sequence[tuple[Face, CharacterSheet]]", paper: Paper) -> bytes:
    from .character_pdf import characters_as_pdf

    with _library(folder, game) as library:
        return characters_as_pdf(library.game.title, pages, paper, library.art)


@apart
def mat_pdf(board: Board, paper: Paper | None = None) -> bytes:
    """With no paper, it is in one piece."""
    from calibration import printables
    from calibration.mat import Mat

    return printables.mat_pdf(Mat(board), paper)


@apart
def ring_bases_pdf(paper: Paper) -> bytes:
    from calibration import printables

    return printables.discs_pdf(paper)


@apart
def marker_strips_pdf(paper: Paper) -> bytes:
    from calibration import printables

    return printables.strips_pdf(paper)


@apart
def lens_sheet_pdf(paper: Paper) -> bytes:
    from calibration import printables

    return printables.lens_sheet_pdf(paper)
