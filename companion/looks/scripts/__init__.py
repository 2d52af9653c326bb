"""Text in any script, for the screen and for paper alike.

`fonts` finds a font for each character, `shaping` makes a line of glyphs, `wrapping` breaks and shortens lines, and
`raster` makes pixels of them. HarfBuzz is loaded only when some text needs it.
"""

import re

_BEYOND_ROBOTO = re.compile("[^\0-\u017f\u0384-\u03ce\u0400-\u045f−–—‘’“”…•]")


def is_plain(text: str) -> bool:
    """Whether Roboto can set it letter by letter, from the left: Latin, Greek and Cyrillic."""
    return text.isascii() or not _BEYOND_ROBOTO.search(text)


def width(text: str, size: float, bold: bool = False) -> float:
    """Of one line, in the units of `size`."""
    from .shaping import width_in_ems

    return width_in_ems(text, bold=bold) * size
