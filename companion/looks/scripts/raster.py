"""A block of text as pixels."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import uharfbuzz as hb

from .fonts import DESCENT, EM, loaded
from .wrapping import Block


class Ink(NamedTuple):
    """How much of each pixel is covered, a byte each, from the top row down."""

    cover: bytes
    width: int
    height: int
    left: int
    bottom: int
    """From the block's own corner. It is below 0 where marks reach outside the block."""


def pixel_size(block: Block, size: float) -> tuple[int, int]:
    return math.ceil(block.width * size - 0.01), math.ceil(block.height * size)


def ink_of(block: Block, size: float) -> Ink:
    """`size` is the pixels to an em."""
    pen, scale = hb.RasterDraw(), size / EM
    left, bottom = 0.0, 0.0
    right, top = map(float, pixel_size(block, size))
    for font, number, x, y in _placed(block, size):
        pen.transform = scale, 0, 0, scale, x, y
        pen.draw_glyph(font, number)
        if reach := font.get_glyph_extents(number):
            west, north = x + reach.x_bearing * scale, y + reach.y_bearing * scale
            left, right = min(left, west), max(right, west + reach.width * scale)
            bottom, top = min(bottom, north + reach.height * scale), max(top, north)
    x, y = math.floor(left), math.floor(bottom)
    width, height = max(1, math.ceil(right) - x), math.ceil(top) - y
    pen.extents = hb.RasterExtents(x, y, width, height, width)
    upwards = pen.render().buffer
    return Ink(
        b"".join(upwards[row * width : (row + 1) * width] for row in reversed(range(height))), width, height, x, y
    )


def _placed(block: Block, size: float) -> Iterator[tuple[hb.Font, int, float, float]]:
    for row, (indent, line) in enumerate(reversed(block.lines)):
        # A baseline between two rows of pixels would blur every letter.
        baseline = round((DESCENT + row * block.pitch) * size)
        for run in line.runs:
            for glyph in run.glyphs:
                yield loaded(run.font), glyph.number, (indent + glyph.x) * size, baseline + glyph.y * size
