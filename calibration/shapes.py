"""Drawings as plain shapes in millimetres, from the top left, and those shapes as pixels or on a PDF's page."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from .mat import Point
from .typeface import font_file, pdf_font

if TYPE_CHECKING:
    from PIL import Image, ImageFont
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.pdfgen.pathobject import PDFPathObject

BLACK, WHITE, GREY = "#000000", "#ffffff", "#5a564c"
LINE_MM = 0.9
POINTS_A_MM = 72 / 25.4


@dataclass(frozen=True)
class Polygon:
    points: list[Point]
    fill: str | None
    line: str | None = None
    line_mm: float = LINE_MM
    is_closed: bool = True


@dataclass(frozen=True)
class Label:
    text: str
    middle: Point
    size: float
    colour: str = GREY


Shape = Polygon | Label


def rectangle(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


@lru_cache(maxsize=32)
def pixel_font(size: float) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(font_file(), size)


def rasterise(
    shapes: Iterable[Shape], width: float, height: float, scale: float, ground: str | None = WHITE
) -> "Image.Image":
    """With no ground, what no shape covers is transparent."""
    from PIL import Image, ImageDraw

    # Drawn at twice the size, since Pillow does not smooth edges.
    size, fine = (round(width * scale), round(height * scale)), 2 * scale
    picture = Image.new("RGB" if ground else "RGBA", (2 * size[0], 2 * size[1]), ground or (255, 255, 255, 0))
    pen = ImageDraw.Draw(picture)
    for shape in shapes:
        if isinstance(shape, Label):
            middle = shape.middle[0] * fine, shape.middle[1] * fine
            pen.text(middle, shape.text, shape.colour, pixel_font(shape.size * fine), "mm")
            continue
        points = [(x * fine, y * fine) for x, y in shape.points]
        if shape.fill:
            pen.polygon(points, shape.fill)
        if shape.line:
            pen.line(
                points + points[:2] if shape.is_closed else points,
                shape.line,
                max(1, round(shape.line_mm * fine)),
                "curve",
            )
    return picture.reduce(2)


def draw_on(canvas: "Canvas", shapes: Iterable[Shape], left: float, top: float) -> None:
    """`left` and `top` place the drawing, in millimetres from the canvas's origin, upward."""
    font = pdf_font().fontName
    for shape in shapes:
        if isinstance(shape, Label):
            x, y = left + shape.middle[0], top - shape.middle[1] - shape.size * 0.35
            canvas.setFont(font, shape.size * POINTS_A_MM)
            canvas.setFillColor(shape.colour)
            canvas.drawCentredString(x * POINTS_A_MM, y * POINTS_A_MM, shape.text)
        else:
            canvas.setFillColor(shape.fill or BLACK)
            canvas.setStrokeColor(shape.line or BLACK)
            canvas.setLineWidth(shape.line_mm * POINTS_A_MM)
            canvas.drawPath(path_of(canvas, shape, left, top), stroke=bool(shape.line), fill=bool(shape.fill))


def path_of(canvas: "Canvas", shape: Polygon, left: float, top: float) -> "PDFPathObject":
    path = canvas.beginPath()
    for index, (x, y) in enumerate(shape.points):
        (path.lineTo if index else path.moveTo)((left + x) * POINTS_A_MM, (top - y) * POINTS_A_MM)
    if shape.is_closed:
        path.close()
    return path
