"""The same shapes for paper: light where the screen is dark, with edges, since a pale tint may not print."""

import colorsys
from functools import cache

from msgspec.structs import replace

from .palette import BACKGROUND, IVORY, channels, dark_enough, luminance
from .shapes import Glyph, Label, Photo, Polygon, Rect, Shape

PAPER = "#ffffff"
_EDGE = "#555b69"
"""Dark enough for a receipt printer, which has only black."""
_EDGED_FROM = 16


@cache
def _inverted(colour: str) -> str:
    """The hue is kept."""
    if not colour or colour == BACKGROUND:
        return colour and PAPER
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(colour)))
    opposite = 1 - lightness * 0.5 if lightness < 0.5 else 1 - lightness
    return "#" + bytes(round(255 * share) for share in colorsys.hls_to_rgb(hue, opposite, saturation)).hex()


def _ink(colour: str) -> str:
    """Dark type on gold becomes white type on brown."""
    return _inverted(colour) if luminance(colour) < 0.05 else dark_enough(_inverted(colour), "#dcdcdc")


def on_paper(shape: Shape) -> Shape:
    match shape:
        case Label() | Glyph():
            return replace(shape, colour=_ink(shape.colour))
        case Photo():
            return shape
        case Polygon():
            return replace(shape, fill=_inverted(shape.fill), line=_inverted(shape.line) or _EDGE, line_width=1.3)
        case Rect():
            is_edged = min(shape.area.width, shape.area.height) >= _EDGED_FROM and not shape.fades_to
            fill = _ink(shape.fill) if shape.fill and luminance(shape.fill) > 0.3 else _inverted(shape.fill)
            line = _inverted(shape.line) or (_EDGE if is_edged and shape.fill != IVORY else "")
            width = max(1.3, shape.line_width)
            return replace(shape, fill=fill, fades_to=_inverted(shape.fades_to), line=line, line_width=width)
