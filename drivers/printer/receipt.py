"""A receipt as lines and pictures, as ESC/POS bytes, and as it looks on paper."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from PIL import Image, ImageDraw, ImageFont

from calibration.typeface import font_file

Width = Literal[58, 80]
DOTS: dict[Width, int] = {58: 384, 80: 512}
"""Some 80 mm printers have 576 dots, but all have 512."""
DOTS_A_MM, DOTS_A_LETTER, DOTS_A_LINE = 8, 12, 30
_SLICE_DOTS = 48
"""A picture goes in slices, so that a printer's small buffer is not overrun and its status can be asked between."""


@dataclass(frozen=True)
class Line:
    text: str
    is_bold: bool = False


Block = Line | Image.Image


@cache
def _encoder() -> Any:
    # python-escpos unpickles a cache from this folder, and by default leaves a new one behind at every start.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ESCPOS_CAPABILITIES_PICKLE_DIR"] = folder
        from escpos.printer import Dummy
    return Dummy


def encode(blocks: Sequence[Block], cut: bool = True) -> Iterator[bytes]:
    """In whole commands, so that a question may come after any piece."""
    # Any profile that knows its width: without one, python-escpos prints a remark on standard output.
    printer = _encoder()(profile="TM-T88V")

    def taken() -> bytes:
        output: bytes = printer.output
        printer.clear()
        return output

    printer.hw("INIT")
    for block in blocks:
        if isinstance(block, Line):
            printer.set(bold=block.is_bold)
            # python-escpos would pass control bytes on as commands.
            printer.textln("".join(each if " " <= each <= "~" else "?" for each in block.text))
            yield taken()
            continue
        for top in range(0, block.height, _SLICE_DOTS):
            printer.image(block.crop((0, top, block.width, min(block.height, top + _SLICE_DOTS))))
            yield taken()
    if cut:
        printer.cut("PART")
    yield taken()


def draw(blocks: Sequence[Block], dots: int, tallest: int | None = None) -> Image.Image:
    heights = [DOTS_A_LINE if isinstance(block, Line) else block.height for block in blocks]
    paper, top = Image.new("L", (dots, max(1, min(sum(heights), tallest or sum(heights)))), 255), 0
    pen, font = (
        ImageDraw.Draw(paper),
        ImageFont.truetype(str(Path(font_file()).with_name("RobotoMono-Regular.ttf")), 20),
    )
    for block, height in zip(blocks, heights, strict=True):
        if top >= paper.height:
            break
        if isinstance(block, Line):
            for shift in range(1 + block.is_bold):
                pen.text((shift, top), block.text, 0, font)
        else:
            paper.paste(block, (0, top))
        top += height
    return paper
