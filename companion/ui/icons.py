"""Draws an icon of the one family."""

from functools import lru_cache
from typing import Any

from kivy.graphics import Color, Rectangle
from PIL import Image, ImageDraw, ImageFont

from companion.looks.icons import FONT, glyph

from .drawing import Box, Drawn
from .lettering import white_through
from .theme import INK, Colour, px


@lru_cache(maxsize=400)
def _typeset(name: str, pixels: int) -> Any:
    """By Pillow, since Kivy would keep the font open at each size, for nearly a megabyte apiece."""
    cover = Image.new("L", (pixels, pixels))
    font = ImageFont.truetype(FONT, pixels, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(cover).text((0, 0), glyph(name), fill=255, font=font)
    return white_through(cover.tobytes(), cover.size)


def paint_icon(name: str, box: Box, size: float, colour: Colour = INK) -> None:
    """In the middle of the box. `size` is in layout units."""
    texture = _typeset(name, max(1, px(size)))
    x, y = box.x + (box.width - texture.width) / 2, box.y + (box.height - texture.height) / 2
    Color(*colour)
    Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size)


class Icon(Drawn):
    def __init__(
        self, name: str, size: float = 24, colour: Colour = INK, width: float | None = None, height: float | None = None
    ) -> None:
        super().__init__(width, height)
        self.name, self.icon_size, self.colour = name, size, colour

    def paint(self, box: Box) -> None:
        paint_icon(self.name, box, self.icon_size, self.colour)
