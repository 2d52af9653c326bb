"""Our printed cards as pictures, for the camera to know them by. `table.printed_cards` runs this as a program."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
from msgspec import json

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.cards import Card
from companion.store import Store

from .cards_pdf import cards_as_pages

_WIDTH, _BATCH = 512, 20


def draw_cards(library: Library, cards: Sequence[Card]) -> Iterator[bytes]:
    """A JPEG for each."""
    for first in range(0, len(cards), _BATCH):
        with closing(pypdfium2.PdfDocument(cards_as_pages(library, cards[first : first + _BATCH]))) as document:
            for page in document:
                out = io.BytesIO()
                page.render(scale=_WIDTH / page.get_width()).to_pil().convert("RGB").save(out, "JPEG", quality=92)
                yield out.getvalue()


def _serve(folder: str, game: str) -> None:
    os.nice(5)
    cards = json.decode(sys.stdin.buffer.read(), type=list[Card])
    with closing(Store(Path(folder))) as store:
        for jpeg in draw_cards(Library(store, find_game(game)), cards):
            sys.stdout.buffer.write(len(jpeg).to_bytes(4) + jpeg)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
