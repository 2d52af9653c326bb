"""Cards to print and cut out, at poker size."""

import io
from collections.abc import Callable, Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from calibration.papers import Paper
from companion.cards.library import STARTER_FOOTNOTE, Library
from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.looks.emblems import face_of

from .paper import SIZES
from .pdf_text import draw_line
from .printed_card import HEIGHT, WIDTH, draw_back, draw_card

__all__ = ["HEIGHT", "MAX_CARDS", "WIDTH", "cards_as_pages", "cards_as_pdf"]

MAX_CARDS = 2000
_LAYOUTS = {"a4": (3, 3, False), "letter": (4, 2, True)}
"""Columns, rows, and whether the page lies on its side: three rows would leave Letter no room for cut marks."""


def cards_as_pdf(library: Library, cards: Sequence[Card], paper: Paper, *, backs: bool = False) -> bytes:
    """With `backs`, each page of cards is followed by its other side, turned over from left to right."""
    total = sum(card.copies for card in cards)
    if not 0 < total <= MAX_CARDS:
        raise Problem(f"That is {total:,} cards; one PDF holds from 1 to {MAX_CARDS:,}.")
    game, (columns, rows, sideways) = library.game, _LAYOUTS[paper]
    page = (SIZES[paper][1], SIZES[paper][0]) if sideways else SIZES[paper]
    xs = [(page[0] - columns * WIDTH) / 2 + column * WIDTH for column in range(columns + 1)]
    ys = [(page[1] - rows * HEIGHT) / 2 + row * HEIGHT for row in range(rows + 1)]
    places = [(x, y) for y in reversed(ys[:-1]) for x in xs[:-1]]
    out, advice, edge = io.BytesIO(), "Print at 100%. A card is 63.5 × 88.9 mm.", "short" if sideways else "long"
    canvas = Canvas(out, page)
    canvas.setTitle(f"{game.title} cards")
    canvas.setViewerPreference("PrintScaling", "None")
    if backs:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{edge.title()}Edge")
        advice = f"Print at 100%, on both sides, flipped on the {edge} edge."
    draw, pile = _painter(canvas, library), [card for card in cards for _ in range(card.copies)]
    for first in range(0, total, len(places)):
        laid = list(zip(pile[first : first + len(places)], places, strict=False))
        _cut_marks(canvas, xs, ys)
        draw_line(canvas, advice, xs[0] + 2 * mm, ys[0] - 5 * mm, 6.5)
        for card, (x, y) in laid:
            _at(canvas, x, y, partial(draw, card))
        canvas.showPage()
        if backs:
            for _, (x, y) in laid:
                _at(canvas, page[0] - x - WIDTH, y, partial(draw_back, canvas, game.title, game.emblem, game.colour))
            canvas.showPage()
    canvas.save()
    return out.getvalue()


def cards_as_pages(library: Library, cards: Sequence[Card]) -> bytes:
    """Each card once, as it is printed, on a page of its own size."""
    out = io.BytesIO()
    canvas = Canvas(out, (WIDTH, HEIGHT))
    draw = _painter(canvas, library)
    for card in cards:
        draw(card)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _painter(canvas: Canvas, library: Library) -> Callable[[Card], None]:
    game, starter = library.game, {card.key: card.values for card in library.starter()}

    def draw(card: Card) -> None:
        footnote = game.title + (f" · {STARTER_FOOTNOTE}" if starter.get(card.key) == card.values else "")
        draw_card(canvas, face_of(game, card), library.art(card.name), footnote)

    return draw


def _at(canvas: Canvas, x: float, y: float, draw: Callable[[], None]) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    draw()
    canvas.restoreState()


def _cut_marks(canvas: Canvas, xs: Sequence[float], ys: Sequence[float]) -> None:
    canvas.setLineWidth(0.3)
    for x in xs:
        canvas.lines([(x, ys[0] - 7 * mm, x, ys[0] - mm), (x, ys[-1] + mm, x, ys[-1] + 7 * mm)])
        # Crosses at the corners survive the first cut, which takes the marks in the margin with it.
        canvas.lines([line for y in ys for line in ((x - mm, y, x + mm, y), (x, y - mm, x, y + mm))])
    for y in ys:
        canvas.lines([(xs[0] - 7 * mm, y, xs[0] - mm, y), (xs[-1] + mm, y, xs[-1] + 7 * mm, y)])
