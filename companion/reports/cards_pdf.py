"""Cards to print and cut out, at poker size."""

import io
from collections.abc import Sequence

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from calibration.papers import Paper
from calibration.typeface import FONT, pdf_font
from companion.cards.library import Library
from companion.engine.cards import Card, Face
from companion.engine.errors import Problem

from .paper import SIZES, as_markup, printable

WIDTH, HEIGHT = 2.5 * inch, 3.5 * inch
MAX_CARDS = 2000
_BORDER = 3 * mm
"""White all round, so that a cut or a printer's margin may stray."""
_LAYOUTS = {"a4": (3, 3, False), "letter": (4, 2, True)}
"""Columns, rows, and whether the page lies on its side: three rows would leave Letter no room for cut marks."""


def cards_as_pdf(library: Library, cards: Sequence[Card], paper: Paper) -> bytes:
    total = sum(card.copies for card in cards)
    if not 0 < total <= MAX_CARDS:
        raise Problem(f"That is {total:,} cards; one PDF holds from 1 to {MAX_CARDS:,}.")
    pdf_font()
    game, unofficial = library.game, {card.key: card.values for card in library.starter()}
    faces = [
        (
            game.face(card),
            game.title + (" · unofficial starter card" if unofficial.get(card.key) == card.values else ""),
        )
        for card in cards
        for _ in range(card.copies)
    ]
    columns, rows, sideways = _LAYOUTS[paper]
    page = (SIZES[paper][1], SIZES[paper][0]) if sideways else SIZES[paper]
    left, bottom = (page[0] - columns * WIDTH) / 2, (page[1] - rows * HEIGHT) / 2
    out = io.BytesIO()
    canvas = Canvas(out, page)
    canvas.setTitle(f"{game.title} cards")
    canvas.setViewerPreference("PrintScaling", "None")
    for first in range(0, total, columns * rows):
        _cut_marks(
            canvas, [left + i * WIDTH for i in range(columns + 1)], [bottom + i * HEIGHT for i in range(rows + 1)]
        )
        canvas.setFont(FONT, 6.5)
        canvas.drawString(left + 2 * mm, bottom - 5 * mm, "Print at 100%. A card is 63.5 × 88.9 mm.")
        for i, (face, footnote) in enumerate(faces[first : first + columns * rows]):
            canvas.saveState()
            canvas.translate(left + i % columns * WIDTH, bottom + (rows - 1 - i // columns) * HEIGHT)
            _card(canvas, face, footnote)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _cut_marks(canvas: Canvas, xs: Sequence[float], ys: Sequence[float]) -> None:
    canvas.setLineWidth(0.3)
    for x in xs:
        canvas.lines([(x, ys[0] - 7 * mm, x, ys[0] - mm), (x, ys[-1] + mm, x, ys[-1] + 7 * mm)])
        # Crosses at the corners survive the first cut, which takes the marks in the margin with it.
        canvas.lines([line for y in ys for line in ((x - mm, y, x + mm, y), (x, y - mm, x, y + mm))])
    for y in ys:
        canvas.lines([(xs[0] - 7 * mm, y, xs[0] - mm, y), (xs[-1] + mm, y, xs[-1] + 7 * mm, y)])


def _fitted(canvas: Canvas, text: str, box: tuple[float, float, float, float], size: float, colour: Color) -> None:
    """Centred in the box, in the largest type up to `size` at which all of it fits."""
    x, y, width, height = box
    while True:
        style = ParagraphStyle("", fontName=FONT, fontSize=size, leading=size * 1.25, textColor=colour, alignment=1)
        paragraph = Paragraph(as_markup(text), style)
        needed = paragraph.wrap(width, height)[1]
        if needed <= height or size < 2:
            paragraph.drawOn(canvas, x, y + (height - needed) / 2)
            return
        size *= 0.92


def _card(canvas: Canvas, face: Face, footnote: str) -> None:
    colour = HexColor(face.colour)
    pale = Color(*(1 - (1 - part) * 0.14 for part in colour.rgb()))
    left, inner, top = _BORDER, WIDTH - 2 * _BORDER, HEIGHT - _BORDER
    long_text = len(face.text) > 220 or face.text.count("\n") >= 4
    band = top - (22 if long_text else 40) * mm

    canvas.setFillColor(pale)
    canvas.rect(left, band, inner, top - 6 * mm - band, stroke=0, fill=1)
    canvas.setFillColor(colour)
    canvas.roundRect(left, top - 11 * mm, inner, 11 * mm, 2.5 * mm, stroke=0, fill=1)
    canvas.rect(left, top - 11 * mm, inner, 5 * mm, stroke=0, fill=1)
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(1.2)
    canvas.roundRect(left, _BORDER, inner, top - _BORDER, 2.5 * mm)
    _fitted(canvas, face.name, (left + 2 * mm, top - 10.5 * mm, inner - 4 * mm, 10 * mm), 13, white)
    canvas.setFillColor(colour)
    canvas.setFont(FONT, 16 if long_text else 62)
    canvas.drawCentredString(WIDTH / 2, band + (5.5 if long_text else 8.5) * mm, printable(face.emblem))
    _fitted(canvas, face.kind, (left, band + 0.5 * mm, inner, 5 * mm), 8.5, colour)

    start, share = left + 1.5 * mm, (inner - 3 * mm) / max(1, len(face.stats))
    for i, (symbol, value, label) in enumerate(face.stats):
        # With little room, a symbol must still be nearer to its own number than to the next.
        figure, size = (f"{symbol}\u00a0{value}", 16) if len(face.stats) <= 4 else (symbol + value, 12)
        _fitted(canvas, figure, (start + i * share, band - 9 * mm, share, 8 * mm), size, black)
        _fitted(canvas, label, (start + i * share, band - 12.5 * mm, share, 3.5 * mm), 6.5, colour)
    canvas.setLineWidth(0.4)
    canvas.line(left + 4 * mm, band - 13.5 * mm, left + inner - 4 * mm, band - 13.5 * mm)
    floor = _BORDER + 4.5 * mm
    _fitted(
        canvas,
        face.text.replace("; ", "\n"),
        (left + 2.5 * mm, floor, inner - 5 * mm, band - 14.5 * mm - floor),
        9,
        black,
    )
    _fitted(canvas, footnote, (left, _BORDER + 0.8 * mm, inner, 3 * mm), 5, colour)
