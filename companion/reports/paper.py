"""What every PDF shares: the paper, the font, and text that the font can show."""

from functools import cache
from typing import Literal
from xml.sax.saxutils import escape

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from calibration.typeface import font_file

Paper = Literal["a4", "letter"]
SIZES = {"a4": A4, "letter": LETTER}
FONT = "DejaVuSans"


@cache
def load_font() -> TTFont:
    font = TTFont(FONT, font_file())
    pdfmetrics.registerFont(font)
    return font


def printable(text: str) -> str:
    """A character that the font lacks is marked by its number, so that it is not lost."""
    glyphs = load_font().face.charToGlyph
    return "".join(c if c == "\n" or ord(c) in glyphs else f"[U+{ord(c):04X}]" for c in text)


def as_markup(text: str) -> str:
    return escape(printable(text)).replace("\n", "<br/>")
