"""The log as a PDF: the result and figures first, then the turns in two columns."""

import io
from typing import Any

from reportlab.lib.colors import HexColor, black
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    FrameBreak,
    Image,
    NextPageTemplate,
    PageTemplate,
    Table,
)

from calibration.papers import Paper

from .drawings import Drawing, charts
from .labelled import draw_chart
from .log import GameLog
from .paper import SIZES
from .pdf_text import font_name, paragraph, style
from .picture import WIDE_ON_PAPER

_MARGIN, _GUTTER = 16 * mm, 8 * mm
_TALLEST_PICTURE_MM, _PICTURE_SHARE = 125, 0.9
_GREY, _RED, _BLUE, _RULE = map(HexColor, ("#5c5c5c", "#9c2a1c", "#1d3a63", "#b8b8b8"))


_HANGING: dict[str, Any] = {"leftIndent": 8, "firstLineIndent": -8}
_TONES = {
    "heading": style(10.5, textColor=_BLUE, spaceBefore=7, spaceAfter=1, keepWithNext=True),
    "plain": style(8.5, **_HANGING),
    "detail": style(7.5, textColor=_GREY, **_HANGING),
    "notable": style(8.5, backColor=HexColor("#ececec"), **_HANGING),
    "correction": style(8.5, textColor=_RED, **_HANGING),
    "result": style(13, textColor=_BLUE, spaceBefore=8),
}


class _Picture(Flowable):
    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        # A tall board shrinks to what one column can hold.
        self._scale = min(1, _TALLEST_PICTURE_MM / drawing.height)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        return self._drawing.width * mm * self._scale, self._drawing.height * mm * self._scale

    def draw(self) -> None:
        self.canv.scale(self._scale, self._scale)
        draw_chart(self.canv, self._drawing.shapes, self._drawing.height)


def _heading(log: GameLog, width: float) -> list[Flowable]:
    cell = style(9, alignment=2)
    rows: list[list[Any]] = [["", *(paragraph(player, cell) for player in log.players)]]
    rows += [[figure.name, *figure.cells] for figure in log.figures]
    figures = Table(
        rows, [40 * mm, *[min(40 * mm, (width - 40 * mm) / len(log.players))] * len(log.players)], hAlign="LEFT"
    )
    figures.setStyle(
        [
            ("FONT", (0, 0), (-1, -1), font_name(), 9),
            ("ALIGN", (1, 0), (-1, -1), "RIGHT"),
            ("LEFTPADDING", (0, 0), (0, -1), 0),
            ("LINEBELOW", (0, 0), (-1, 0), 0.8, black),
            ("LINEBELOW", (0, 1), (-1, -1), 0.3, _RULE),
        ]
    )
    return [
        paragraph(f"{log.title}: {log.result}", style(20, textColor=_BLUE)),
        paragraph(f"{' · '.join(log.seating)}\nGame {log.id}, {log.date}\n{log.rules_note}", style(9)),
        figures,
        *_table(log, width),
    ]


def _table(log: GameLog, width: float) -> list[Flowable]:
    if log.picture is None:
        return []
    picture = io.BytesIO(log.picture.png(WIDE_ON_PAPER, is_paper=True, magnified=2))
    width *= _PICTURE_SHARE
    image = Image(picture, width, width * WIDE_ON_PAPER[1] / WIDE_ON_PAPER[0], hAlign="LEFT")
    return [paragraph(log.picture_title, _TONES["heading"]), image]


def as_pdf(log: GameLog, paper: Paper = "a4") -> bytes:
    out, (page_width, page_height) = io.BytesIO(), SIZES[paper]
    width, height = page_width - 2 * _MARGIN, page_height - 2 * _MARGIN
    heading = _heading(log, width)
    top = sum(part.wrap(width, height)[1] for part in heading) + 10 * mm

    def frame(x: float, y: float, across: float, up: float) -> Frame:
        return Frame(_MARGIN + x, _MARGIN + y, across, up, 0, 0, 0, 0)

    def columns(up: float) -> list[Frame]:
        return [frame(x, 0, (width - _GUTTER) / 2, up) for x in (0, (width + _GUTTER) / 2)]

    def footer(canvas: Canvas, _: object) -> None:
        canvas.setFont(font_name(), 7)
        canvas.setFillColor(_GREY)
        canvas.drawCentredString(
            page_width / 2, _MARGIN / 2, f"{log.title}, game {log.id} · page {canvas.getPageNumber()}"
        )

    pages = [
        PageTemplate("first", [frame(0, height - top, width, top), *columns(height - top)], onPage=footer),
        PageTemplate("rest", columns(height), onPage=footer),
    ]
    story = [NextPageTemplate("rest"), *heading, FrameBreak()]
    for drawing in charts(log, (width - _GUTTER) / 2 / mm):
        story += [paragraph(drawing.title, _TONES["heading"]), _Picture(drawing)]
    # A mark as well as a colour, since most printers have only black.
    story += [
        paragraph(("✎ " if each.tone == "correction" else "") + each.text, _TONES[each.tone]) for each in log.story
    ]
    title = f"{log.title}, game {log.id}"
    BaseDocTemplate(out, pagesize=SIZES[paper], pageTemplates=pages, title=title, author="Tableside").build(story)
    return out.getvalue()
