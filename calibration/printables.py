"""Mats, discs, marker strips and the lens sheet, as files that print at their true size."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from PIL import Image
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from . import lens, rings
from .artwork import chequer, disc_picture, disc_shapes, marker, mat_shapes
from .mat import MARKER_MM, STRIP_IDS, Mat
from .papers import PAPERS, Paper
from .shapes import BLACK, GREY, Label, Polygon, Shape, draw_on, path_of, rasterise, rectangle

MAT_PIXELS_A_MM, DISC_PIXELS_A_MM = 6, 20
_MARGIN, _FOOT, _OVERLAP = 9, 14, 8
_HAIR = 0.15


class _Document:
    def __init__(self, title: str, size: tuple[float, float]) -> None:
        self.width, self.height = size
        self._out = io.BytesIO()
        self._canvas = Canvas(self._out, (self.width * mm, self.height * mm))
        self._canvas.setTitle(title)
        self._canvas.setViewerPreference("PrintScaling", "None")

    def draw(self, shapes: Iterable[Shape], left: float = 0, top: float = 0, within: Polygon | None = None) -> None:
        canvas = self._canvas
        canvas.saveState()
        if within:
            canvas.clipPath(path_of(canvas, within, 0, self.height), stroke=0)
        draw_on(canvas, shapes, left, self.height - top)
        canvas.restoreState()

    def end_page(self, caption: str = "") -> None:
        """A caption comes with a ruler, to check that the printer has not scaled the page."""
        if caption:
            y = self.height - _MARGIN - 4
            self.draw(
                [
                    Polygon(rectangle(_MARGIN + 10 * i, y, 10, 2), BLACK if i % 2 else None, BLACK, _HAIR)
                    for i in range(10)
                ]
            )
            self.draw([Label("Print at 100%: this ruler must measure 100 mm", (_MARGIN + 50, y - 2.5), 2.8)])
            self.draw([Label(caption, (self.width / 2, y - 7), 2.8)])
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._out.getvalue()


def as_png(picture: Image.Image, pixels_a_mm: float) -> bytes:
    out = io.BytesIO()
    picture.save(out, "PNG", dpi=(pixels_a_mm * 25.4,) * 2)
    return out.getvalue()


def mat_png(mat: Mat) -> bytes:
    return as_png(rasterise(mat_shapes(mat), mat.width, mat.height, MAT_PIXELS_A_MM), MAT_PIXELS_A_MM)


def disc_png(number: int) -> bytes:
    return as_png(disc_picture(number, DISC_PIXELS_A_MM), DISC_PIXELS_A_MM)


def _tiles(mat: Mat, page: Sequence[float]) -> tuple[int, int]:
    room = page[0] - 2 * _MARGIN - _OVERLAP, page[1] - 2 * _MARGIN - _FOOT - _OVERLAP
    return math.ceil((mat.width - _OVERLAP) / room[0]), math.ceil((mat.height - _OVERLAP) / room[1])


def mat_pdf(mat: Mat, paper: Paper | None = None) -> bytes:
    """In one piece, or tiled over sheets of this paper."""
    shapes = list(mat_shapes(mat))
    if paper is None:
        document = _Document(f"{mat.title} mat", (mat.width, mat.height))
        document.draw(shapes)
        return document.finish()
    page = min((PAPERS[paper], (PAPERS[paper][1], PAPERS[paper][0])), key=lambda size: math.prod(_tiles(mat, size)))
    document, (columns, rows) = _Document(f"{mat.title} mat", page), _tiles(mat, page)
    across, down = (mat.width - _OVERLAP) / columns, (mat.height - _OVERLAP) / rows
    window = Polygon(rectangle(_MARGIN, _MARGIN, across + _OVERLAP, down + _OVERLAP), None, GREY, _HAIR)
    for row, column in np.ndindex(rows, columns):
        document.draw(shapes, _MARGIN - column * across, _MARGIN - row * down, window)
        document.draw([window])
        place = f"Row {row + 1} of {rows}, column {column + 1} of {columns}."
        document.end_page(f"{place} Cut on the thin line; it overlaps its neighbours by {_OVERLAP} mm.")
    return document.finish()


def discs_pdf(paper: Paper) -> bytes:
    document, pitch, columns, rows = _Document("Ring bases", PAPERS[paper]), rings.OUTER_MM + 3, 4, 6
    left = (document.width - (columns - 1) * pitch) / 2
    for first in range(0, len(rings.NUMBERS), columns * rows):
        for index, number in enumerate(rings.NUMBERS[first : first + columns * rows]):
            middle = left + index % columns * pitch, _MARGIN + pitch / 2 + index // columns * pitch
            edge, *rest = disc_shapes(number, middle)
            assert isinstance(edge, Polygon)
            document.draw([Polygon(edge.points, None, GREY, _HAIR), *rest])
        document.end_page("Cut out each disc, and stick a figure on its middle. Use matt paper.")
    return document.finish()


def _strip(numbers: Sequence[int]) -> Iterator[Shape]:
    pitch = MARKER_MM + 16
    yield Polygon(rectangle(0, 0, pitch, len(numbers) * pitch), None, GREY, _HAIR)
    for index, number in enumerate(numbers):
        yield from marker(number, 8, 8 + index * pitch)


def strips_pdf(paper: Paper) -> bytes:
    document = _Document("Marker strips", PAPERS[paper])
    for strip in range(4):
        document.draw(
            _strip(STRIP_IDS[strip * 5 : strip * 5 + 5]),
            document.width / 2 + (strip - 2) * (MARKER_MM + 16),
            _MARGIN + 3,
        )
    document.end_page("Cut out the four strips, and fix one along each side of your own mat.")
    return document.finish()


def lens_sheet_shapes() -> Iterator[Shape]:
    # Sixteen cells a square: a marker is half a square wide, and eight cells across with its frame.
    cells = lens.sheet().generateImage((16 * lens.SHEET_SQUARES[0], 16 * lens.SHEET_SQUARES[1]))
    return chequer(cells, 0, 0, lens.SQUARE_MM / 16)


def lens_sheet_pdf(paper: Paper) -> bytes:
    document = _Document("Lens sheet", PAPERS[paper])
    document.draw(lens_sheet_shapes(), (document.width - lens.SHEET_SQUARES[0] * lens.SQUARE_MM) / 2, _MARGIN + 4)
    document.end_page("Fix it to something flat, and show it to the camera at several tilts.")
    return document.finish()
