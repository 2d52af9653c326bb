"""What every PDF shares: the paper, the fonts, and text that they can show."""

from xml.sax.saxutils import escape

from reportlab.lib.units import mm

from calibration.papers import PAPERS
from calibration.typeface import pdf_font
from companion.looks.scripts import is_plain

SIZES = {paper: (width * mm, height * mm) for paper, (width, height) in PAPERS.items()}


def width_of(text: str, size: float) -> float:
    """In the font of mats and charts."""
    return float(pdf_font().stringWidth(text, size))


def printable(text: str) -> str:
    """For the font of mats and charts. A character that it lacks is marked by its number, so that it is not lost."""
    glyphs = pdf_font().face.charToGlyph
    return "".join(c if c == "\n" or ord(c) in glyphs else _numbered(c) for c in text)


def in_some_font(text: str) -> str:
    """The same, for text that is set by `companion.looks.scripts`, which has every font of the system."""
    if is_plain(text):
        return text
    from companion.looks.scripts.shaping import can_be_drawn

    return "".join(c if can_be_drawn(c) else _numbered(c) for c in text)


def _numbered(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def as_markup(text: str) -> str:
    return escape(printable(text)).replace("\n", "<br/>")
