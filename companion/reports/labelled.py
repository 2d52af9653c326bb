"""A chart's shapes on a PDF page or as a picture, with labels in any script."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PIL import Image
from reportlab.lib.units import mm

from calibration.shapes import Label, Polygon, Shape, draw_on, rasterise
from companion.looks.scripts.raster import ink_of
from companion.looks.scripts.wrapping import block

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas


def draw_chart(canvas: "Canvas", shapes: Sequence[Shape], height: float) -> None:
    # Imported late, so that a receipt loads nothing that makes PDFs.
    from .pdf_text import draw_line

    draw_on(canvas, (each for each in shapes if isinstance(each, Polygon)), 0, height)
    for label in (each for each in shapes if isinstance(each, Label)):
        x, baseline = label.middle[0], height - label.middle[1] - label.size * 0.35
        canvas.setFillColor(label.colour)
        draw_line(canvas, label.text, x * mm, baseline * mm, label.size * mm, share=0.5)


def chart_picture(shapes: Sequence[Shape], width: float, height: float, dots_a_mm: float) -> Image.Image:
    picture = rasterise((each for each in shapes if isinstance(each, Polygon)), width, height, dots_a_mm)
    for label in (each for each in shapes if isinstance(each, Label)):
        ink, (x, y) = ink_of(block(label.text), label.size * dots_a_mm), label.middle
        corner = round(x * dots_a_mm - ink.width / 2), round(y * dots_a_mm - ink.height / 2)
        picture.paste(label.colour, corner, Image.frombytes("L", (ink.width, ink.height), ink.cover))
    return picture
