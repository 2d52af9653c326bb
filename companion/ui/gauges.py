"""How several views show a figure: as a health bar, a pill, or a line that shrinks to fit."""

from .drawing import Box, fill, measure, write
from .theme import BACKGROUND, BAD, GOLD, GOOD, INK, Colour, mix, px


def paint_health(bar: Box, left: int, full: int, label: str, size: float) -> None:
    share = min(1, left / max(1, full))
    fill(bar, BACKGROUND)
    if share > 0:
        shade = GOOD if share == 1 else GOLD if share > 0.5 else BAD
        fill(bar._replace(width=bar.width * share), mix(shade, BACKGROUND, 0.4))
    write(label, bar, size, bold=True, align="center")


def paint_pill(text: str, middle: tuple[float, float], size: float, ground: Colour, ink: Colour) -> Box:
    width, height = measure(text, size, bold=True)
    width = max(width + px(6), height)
    box = Box(middle[0] - width / 2, middle[1] - height / 2, width, height)
    fill(box, ground)
    write(text, box, size, ink, bold=True, align="center")
    return box


def write_to_fit(
    text: str, box: Box, size: float, least: float, colour: Colour = INK, *, bold: bool = False, align: str = "left"
) -> None:
    """On one line. It is shortened only if the least size is too large as well."""
    while size > least and measure(text, size, bold)[0] > box.width:
        size -= 1
    write(text, box, size, colour, bold=bold, align=align)
