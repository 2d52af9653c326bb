"""The font of everything that is printed."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FONT = "DejaVuSans"


def font_file() -> str:
    """Kivy's copy of DejaVu Sans, found without starting Kivy. The built-in PDF fonts stop at Latin-1."""
    kivy = find_spec("kivy")
    assert kivy is not None and kivy.origin is not None
    return str(Path(kivy.origin).parent / "data" / "fonts" / "DejaVuSans.ttf")


@cache
def pdf_font() -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    font = TTFont(FONT, font_file())
    pdfmetrics.registerFont(font)
    return font
