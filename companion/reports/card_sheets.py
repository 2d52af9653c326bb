"""Saves cards as a sheet, with their pictures in a folder beside it."""

from collections.abc import Sequence
from pathlib import Path

from companion.cards.exporting import export_cards
from companion.cards.library import Library
from companion.cards.picture_files import files_for_export
from companion.engine.cards import Card

from .saving import save


def save_cards(library: Library, cards: Sequence[Card], path: Path) -> Path | None:
    """Returns what `save` does. The sheet is written last, so that it never names a file that is not there."""
    files = files_for_export(library, cards, path)
    sheet = export_cards(library.game.schema, cards, path.suffix, files)
    for name, file in files.items():
        save(path.parent / file, library.picture(name) or b"")
    return save(path, sheet)
