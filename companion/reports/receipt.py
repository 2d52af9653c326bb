"""The log as a receipt. Plain ASCII goes as the printer's own type, which is quick; all else goes as dots."""

import io
import textwrap
from collections.abc import Iterable, Iterator

from PIL import Image

from companion.engine.events import Record
from companion.engine.words import one_line
from companion.looks.scripts.raster import ink_of
from companion.looks.scripts.wrapping import block
from drivers.printer.receipt import DOTS, DOTS_A_LETTER, DOTS_A_MM, Block, Line, Width

from .drawings import charts
from .labelled import chart_picture
from .log import GameLog
from .paper import in_some_font
from .picture import TALL_ON_PAPER

_ASCII = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "×": "x", "·": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "…": "...", "→": "->"}
)
_TYPE_DOTS, _LEADING_DOTS = 24, 2


def as_receipt(log: GameLog, width: Width) -> list[Block]:
    blocks = [
        *heading(log, width),
        *_text(f"Result: {log.result}", width, is_bold=True),
        *turns(log.story, width),
        _rule(width),
    ]
    for seat, player in enumerate(log.players):
        blocks += _text(player, width, is_bold=True)
        for figure in log.figures:
            blocks += _text(figure.name.ljust(_letters(width) - 8, ".") + figure.cells[seat].rjust(8, "."), width)
    for title, picture in _pictures(log, width):
        # Tints go white, and type black: dithering would drown small print.
        dots = picture.convert("L").point(lambda tone: 255 if tone > 165 else 0).convert("1")
        blocks += [Line(""), *_text(title, width, is_bold=True), dots]
    return blocks


def _pictures(log: GameLog, width: Width) -> Iterator[tuple[str, Image.Image]]:
    if log.picture:
        table = log.picture.png(TALL_ON_PAPER, is_paper=True, magnified=DOTS[width] / TALL_ON_PAPER[0])
        yield log.picture_title, Image.open(io.BytesIO(table))
    for drawing in charts(log, DOTS[width] / DOTS_A_MM):
        yield drawing.title, chart_picture(drawing.shapes, drawing.width, drawing.height, DOTS_A_MM)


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
    text = in_some_font(one_line(text)).translate(_ASCII)
    if text.isascii():
        yield from (Line(line, is_bold) for line in textwrap.wrap(text, _letters(width), subsequent_indent="  "))
        return
    ink = ink_of(block(text, (DOTS[width] - 4) / _TYPE_DOTS, bold=is_bold), _TYPE_DOTS)
    cover = Image.frombytes("L", (ink.width, ink.height), ink.cover)
    picture = Image.new("1", (DOTS[width], ink.height + _LEADING_DOTS), 1)
    picture.paste(0, (0, _LEADING_DOTS // 2), cover.point(lambda part: 255 * (part > 100)))
    yield picture
