"""What every PDF shares: the paper, the font, and text that the font can show."""

from xml.sax.saxutils import escape

from reportlab.lib.units import mm

from calibration.papers import PAPERS
from calibration.typeface import pdf_font

SIZES = {paper: (width * mm, height * mm) for paper, (width, height) in PAPERS.items()}


def width_of(text: str, size: float) -> float:
    return float(pdf_font().stringWidth(text, size))


def printable(text: str) -> str:
    """A character that the font lacks is marked by its number, so that it is not lost."""
    glyphs = pdf_font().face.charToGlyph
    return "".join(c if c == "\n" or ord(c) in glyphs else f"[U+{ord(c):04X}]" for c in text)


def as_markup(text: str) -> str:
    return escape(printable(text)).replace("\n", "<br/>")
