"""What every PDF shares: the paper, the font, and text that the font can show."""

from typing import Literal
from xml.sax.saxutils import escape

from reportlab.lib.pagesizes import A4, LETTER

from calibration import typeface

Paper = Literal["a4", "letter"]
SIZES = {"a4": A4, "letter": LETTER}
FONT = typeface.FONT
load_font = typeface.pdf_font


def width_of(text: str, size: float) -> float:
    return float(load_font().stringWidth(text, size))


def printable(text: str) -> str:
    """A character that the font lacks is marked by its number, so that it is not lost."""
    glyphs = load_font().face.charToGlyph
    return "".join(c if c == "\n" or ord(c) in glyphs else f"[U+{ord(c):04X}]" for c in text)


def as_markup(text: str) -> str:
    return escape(printable(text)).replace("\n", "<br/>")
