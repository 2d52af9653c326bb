"""One card on paper, and its back, drawn from the bottom left corner."""

from io import BytesIO
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.units import inch, mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from companion.engine.cards import Face
from companion.looks.palette import BACKGROUND, blend, dark_enough
from companion.looks.scripts import width as width_of
from companion.looks.scripts.wrapping import block
from companion.looks.signs import icon_for

from .paper import in_some_font
from .pdf_text import draw_block, draw_icon, draw_line

WIDTH, HEIGHT = 2.5 * inch, 3.5 * inch
_BORDER = 3 * mm
"""White all round, so that a cut or a printer's margin may stray."""
_FRAME, _CORNER = 1.2 * mm, 2.5 * mm
_NAME, _KIND, _STATS, _FOOT = 9.5 * mm, 5 * mm, 11.5 * mm, 3.2 * mm
_LEAST_ART, _MOST_ART = 11 * mm, 38 * mm
_TEXT = 9


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, up: float) -> "Area":
        return Area(self.x + across, self.y + up, self.width - 2 * across, self.height - 2 * up)

    def cut_top(self, height: float) -> tuple["Area", "Area"]:
        rest = self.height - height
        return self._replace(y=self.y + rest, height=height), self._replace(height=rest)


_CARD = Area(0, 0, WIDTH, HEIGHT).inset(_BORDER, _BORDER)


def draw_card(canvas: Canvas, face: Face, art: bytes | None, footnote: str) -> None:
    """The art gets the room that the text leaves."""
    colour, words = HexColor(face.colour), in_some_font(face.text.replace("; ", "\n"))
    canvas.setFillColor(colour)
    canvas.roundRect(*_CARD, _CORNER, stroke=0, fill=1)
    name, rest = _CARD.inset(_FRAME, 0).cut_top(_NAME)
    _fitted(canvas, face.name, name.inset(mm, 0.4 * mm), 14, white, bold=True)
    rest, foot = rest.cut_top(rest.height - _FOOT)
    _fitted(canvas, footnote, foot, 5.5, white)

    across, stats_height = rest.width - 3 * mm, _STATS if face.stats else 0
    needed = block(words, across / _TEXT).height * _TEXT + 3 * mm if words else 0
    spare = rest.height - _KIND - stats_height - needed
    picture, rest = rest.cut_top(max(_LEAST_ART, min(spare, _MOST_ART)) if words else spare)
    draw_art(canvas, face, art, picture)
    kind, rest = rest.cut_top(_KIND)
    _fitted(canvas, face.kind, kind, 8.5, white)

    canvas.setFillColor(white)
    canvas.rect(*rest, stroke=0, fill=1)
    stats, text = rest.cut_top(stats_height)
    _stats(canvas, face, stats.inset(mm, 0))
    if words and face.stats:
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(0.4)
        canvas.line(stats.x + 3 * mm, stats.y, stats.x + stats.width - 3 * mm, stats.y)
    _fitted(canvas, words, text.inset(1.5 * mm, mm), _TEXT, black)


def draw_art(canvas: Canvas, face: Face, art: bytes | None, area: Area) -> None:
    """The picture, filling the area and cut to it, or else the emblem."""
    canvas.saveState()
    edge = canvas.beginPath()
    edge.rect(*area)
    canvas.clipPath(edge, stroke=0)
    if art:
        picture = ImageReader(BytesIO(art))
        across, down = picture.getSize()
        scale = max(area.width / across, area.height / down)
        # Faces are more often above the middle than below it.
        x, y = area.middle[0] - across * scale / 2, area.y - (down * scale - area.height) * 0.7
        canvas.drawImage(picture, x, y, across * scale, down * scale)
    else:
        canvas.setFillColor(HexColor(blend(face.colour, BACKGROUND, 0.35)))
        canvas.rect(*area, stroke=0, fill=1)
        canvas.setFillColor(HexColor(blend(face.colour, "#ffffff", 0.88)))
        draw_icon(canvas, icon_for(face.emblem, "cards"), *area.middle, min(area.height * 0.86, area.width * 0.7))
    canvas.restoreState()


def _stats(canvas: Canvas, face: Face, area: Area) -> None:
    share = area.width / max(1, len(face.stats))
    for at, (sign, value, label) in enumerate(face.stats):
        figure, caption = area._replace(x=area.x + at * share, width=share).cut_top(7.8 * mm)
        size = min(18, (share - 1.5 * mm) / (width_of(sign, 0.72) + 0.2 + width_of(value, 1, bold=True)))
        mark = width_of(sign, size * 0.72) + size * 0.2
        left = figure.middle[0] - (mark + width_of(value, size, bold=True)) / 2
        canvas.setFillColor(HexColor(face.colour))
        draw_line(canvas, sign, left, figure.y + mm + size * 0.09, size * 0.72)
        canvas.setFillColor(black)
        draw_line(canvas, value, left + mark, figure.y + mm, size, bold=True)
        draw_line(
            canvas, label, caption.middle[0], caption.y + 1.3 * mm, min(7, share / width_of(label, 1.05)), share=0.5
        )


def draw_back(canvas: Canvas, title: str, emblem: str, colour: str) -> None:
    """The same for every card of a game, so that none can be told from behind."""
    ground, inner = dark_enough(colour), _CARD.inset(3 * mm, 3 * mm)
    canvas.setFillColor(HexColor(ground))
    canvas.roundRect(*_CARD, _CORNER, stroke=0, fill=1)
    canvas.setStrokeColor(HexColor(blend(ground, "#ffffff", 0.6)))
    canvas.setLineWidth(0.8)
    canvas.roundRect(*inner, _CORNER / 2)
    canvas.setFillColor(HexColor(blend(ground, BACKGROUND, 0.35)))
    canvas.circle(WIDTH / 2, HEIGHT * 0.57, 19 * mm, stroke=1, fill=1)
    canvas.setFillColor(white)
    draw_icon(canvas, icon_for(emblem, "cards"), WIDTH / 2, HEIGHT * 0.57, 26 * mm)
    _fitted(canvas, title, Area(inner.x + 2 * mm, 13 * mm, inner.width - 4 * mm, 14 * mm), 20, white, bold=True)


def _fitted(canvas: Canvas, text: str, area: Area, size: float, colour: Color, *, bold: bool = False) -> None:
    """Centred in the area, in the largest type up to `size` at which all of it fits."""
    text = in_some_font(text)
    while (lines := block(text, area.width / size, bold=bold, align="center")).height * size > area.height and size > 2:
        size *= 0.94
    canvas.setFillColor(colour)
    draw_block(canvas, lines, area.x, area.middle[1] + lines.height * size / 2, size)
