"""The log as a receipt. Plain ASCII goes as the printer's own type, which is quick; all else goes as dots."""

import textwrap
from collections.abc import Iterable, Iterator

from PIL import Image, ImageDraw

from calibration.shapes import pixel_font, rasterise
from companion.engine.events import Record
from companion.engine.words import one_line
from drivers.printer.receipt import DOTS, DOTS_A_LETTER, DOTS_A_MM, Block, Line, Width

from .drawings import drawings
from .log import GameLog
from .paper import printable, width_of

_ASCII = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "·": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "…": "...", "→": "->"}
)
_TYPE_DOTS, _LINE_DOTS = 20, 28


def as_receipt(log: GameLog, width: Width) -> list[Block]:
    blocks = [
        *heading(log, width),
        *_text(f"Result: {log.result}", width, is_bold=True),
        *turns(log.events, width),
        _rule(width),
    ]
    for seat, player in enumerate(log.players):
        blocks += _text(player, width, is_bold=True)
        for figure in log.figures:
            blocks += _text(figure.name.ljust(_letters(width) - 8, ".") + figure.cells[seat].rjust(8, "."), width)
    for drawing in drawings(log, DOTS[width] / DOTS_A_MM):
        picture = rasterise(drawing.shapes, drawing.width, drawing.height, DOTS_A_MM)
        # Tints go white, and type black: dithering would drown small print.
        dots = picture.convert("L").point(lambda tone: 255 if tone > 165 else 0).convert("1")
        blocks += [Line(""), *_text(drawing.title, width, is_bold=True), dots]
    return blocks


def heading(log: GameLog, width: Width) -> list[Block]:
    lines = (f"Game {log.id}, {log.date}", f"Players: {', '.join(log.seating)}", log.rules_note)
    return [*_text(log.title, width, is_bold=True), *(block for line in lines for block in _text(line, width))]


def turns(events: Iterable[Record], width: Width) -> Iterator[Block]:
    for event in events:
        is_heading = event.tone in ("heading", "result")
        yield from ([_rule(width)] if is_heading else [])
        yield from _text(("! " if event.tone == "correction" else "") + event.text, width, is_heading)


def _letters(width: Width) -> int:
    return DOTS[width] // DOTS_A_LETTER


def _rule(width: Width) -> Line:
    return Line("-" * _letters(width))


def _text(text: str, width: Width, is_bold: bool = False) -> Iterator[Block]:
    for line in textwrap.wrap(printable(one_line(text)).translate(_ASCII), _letters(width), subsequent_indent="  "):
        if line.isascii():
            yield Line(line, is_bold)
            continue
        # Wide letters are set smaller, since none may be lost off the edge.
        size = min(_TYPE_DOTS, int((DOTS[width] - 4) / (width_of(line, 1) or 1)))
        picture = Image.new("1", (DOTS[width], _LINE_DOTS), 1)
        for shift in range(1 + is_bold):
            ImageDraw.Draw(picture).text((shift, _LINE_DOTS / 2), line, 0, pixel_font(size), "lm")
        yield picture
