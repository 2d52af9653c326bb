"""A file as pages: a photo is one, and a PDF has several."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture
from companion.cards import pictures
from companion.engine.errors import Problem

from .geometry import UNIT_SQUARE, mapped, mapping
from .limits import MAX_PAGES, MAX_PDF_BYTES
from .pdf_text import Glyph, glyphs_on

_LONGEST_SIDE = 4100
_PIXELS_A_POINT = 300 / 72


class Page(NamedTuple):
    number: int
    of: int
    picture: Picture
    cards: Sequence[Floats] = ()
    """Their corners, if the file says where they are."""
    glyphs: Sequence[Glyph] = ()
    pictured: Sequence[bool] = ()
    """For each of the `cards`, whether it is mostly a picture, which may hold more text."""


def pages_of(path: Path, name: str, first: int = 0) -> Iterator[Page]:
    try:
        if not path.is_file():
            raise Problem(f"Cannot read {name}: there is no such file. If it is on a stick, plug that in again.")
        with path.open("rb") as file:
            is_pdf = b"%PDF-" in file.read(1024) or name.casefold().endswith(".pdf")
            file.seek(0)
            if is_pdf:
                yield from _pdf_pages(path, name, first)
            elif first == 0:
                yield Page(
                    0, 1, _as_array(pictures.open_picture(file.read(pictures.MAX_BYTES + 1), name, _LONGEST_SIDE))
                )
    except OSError as error:
        raise Problem(f"Cannot read {name}: {error.strerror}.") from error


def _as_array(image: Any) -> Picture:
    return cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR)


def _pdf_pages(path: Path, name: str, first: int) -> Iterator[Page]:
    import pypdfium2

    if path.stat().st_size > MAX_PDF_BYTES:
        raise Problem(f"{name} is larger than the limit of {MAX_PDF_BYTES // 1_000_000} MB for a PDF.")
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            if len(document) > MAX_PAGES:
                raise Problem(f"{name} has {len(document):,} pages, and the limit is {MAX_PAGES}. Split it in parts.")
            for number in range(first, len(document)):
                with closing(document[number]) as page:
                    yield _pdf_page(page, number, len(document))
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise Problem(f"{name} is locked with a password. Save a copy without one.") from error
        raise Problem(f"{name} is damaged, or is no PDF. Copy it again.") from error


def _pdf_page(page: Any, number: int, pages: int) -> Page:
    from .cut_lines import Rectangle, cards_on, drawing_on

    def corners(box: Rectangle) -> Floats:
        return np.array([(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)])

    # Each card is turned by its own text, so the page's turn would only have to be allowed for.
    page.set_rotation(0)
    scale = min(_PIXELS_A_POINT, _LONGEST_SIDE / max(1, *page.get_size()))
    with closing(page.render(scale=scale)) as bitmap:
        picture = bitmap.to_numpy()[..., :3].copy()
    to_pixels = mapping(corners(Rectangle(*page.get_bbox())), UNIT_SQUARE * picture.shape[1::-1])
    drawing = drawing_on(page)
    cards = cards_on(page, drawing)
    pictured = [any(card.overlap(each) > 0.7 * card.area for each in drawing.pictures) for card in cards]
    placed = [mapped(corners(card), to_pixels) for card in cards]
    return Page(number, pages, picture, placed, glyphs_on(page, to_pixels), pictured)
