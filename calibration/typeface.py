"""The font of everything that is printed."""

from importlib.util import find_spec
from pathlib import Path


def font_file() -> str:
    """Kivy's copy of DejaVu Sans, found without starting Kivy. The built-in PDF fonts stop at Latin-1."""
    kivy = find_spec("kivy")
    assert kivy is not None and kivy.origin is not None
    return str(Path(kivy.origin).parent / "data" / "fonts" / "DejaVuSans.ttf")
