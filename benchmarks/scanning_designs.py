"""Zizerax cards in four designs that are not ours, as PDFs and as pictures."""

import io
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pypdfium2
from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from calibration.pictures import Picture
from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Card
from companion.reports.pdf_text import draw_icon

GAME = find_game("zizerax")
POKER = (180.0, 252.0)
_FIRST = ("Amber", "Bog", "Cinder", "Drowned", "Ivory", "Kestrel", "Mirefang", "Oathless", "Quarry", "Thornwick")
_SECOND = ("Herald", "Lancer", "Matron", "Outrider", "Prowler", "Sapper", "Tyrant", "Vizier", "Warden", "Zealot")
_FLAVOUR = ("Nobody saw it arrive.", "The old roads remember every boot that walked them.", "It never sleeps.")


class Design(NamedTuple):
    draw: Callable[[Canvas, Card, random.Random], None]
    size: tuple[float, float] = POKER
    has_labels: bool = True


def invented(count: int, seed: int) -> list[Card]:
    """Starter cards' texts under other names, with numbers of one and two digits."""
    chance = random.Random(seed)
    names = chance.sample([f"{first} {second}" for first in _FIRST for second in _SECOND], count)
    return [
        Card(
            name,
            chance.choice(starter_cards(GAME)).values
            | {"attack": chance.randint(0, 12), "health": chance.randint(1, 15), "ranged": False}
            | {"block": chance.choice((0, 1, 2, 3))},
        )
        for name in names
    ]


def _art(canvas: Canvas, chance: random.Random, x: float, y: float, width: float, height: float) -> None:
    canvas.saveState()
    edge = canvas.beginPath()
    edge.rect(x, y, width, height)
    canvas.clipPath(edge, stroke=0)
    for at in range(70):
        red, green, blue = (chance.uniform(0.1, 0.8) for _ in range(3))
        canvas.setFillColor(Color(red, green, blue, alpha=0.6 if at else 1))
        radius = chance.uniform(3, 30) if at else 400
        canvas.circle(x + chance.random() * width, y + chance.random() * height, radius, stroke=0, fill=1)
    canvas.restoreState()


def _panel(canvas: Canvas, colour: str, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    canvas.setFillColor(HexColor(colour))
    canvas.roundRect(x, y, width, height, radius, stroke=0, fill=1)


def _write(
    canvas: Canvas, text: str, font: str, size: float, ink: Color, x: float, y: float, width: float = 0
) -> float:
    """Wrapped to the width, or centred on x if there is none. Returns where the next row would be."""
    canvas.setFont(font, size)
    canvas.setFillColor(ink)
    for row in simpleSplit(text, font, size, width or 140):
        (canvas.drawString if width else canvas.drawCentredString)(x, y, row)
        y -= 1.15 * size
    return y


def _framed(canvas: Canvas, card: Card, chance: random.Random) -> None:
    """A black border, a serif face, flavour in italics, and a row of labelled numbers."""
    _panel(canvas, "#111111", 0, 0, *POKER, 8)
    _panel(canvas, chance.choice(("#8a5a2b", "#47678a", "#5c7a4a")), 8, 12, 164, 232)
    _art(canvas, chance, 14, 122, 152, 100)
    for y, height in ((224, 16), (106, 14), (36, 68), (16, 17)):
        _panel(canvas, "#efe4c8", 12, y, 156, height, 2)
    _write(canvas, card.name, "Times-Bold", 11, black, 16, 228, 150)
    _write(canvas, f"Fighter — {card.text('race')}", "Times-Bold", 9, black, 16, 110, 150)
    below = _write(canvas, card.text("effect"), "Times-Roman", 9, black, 16, 92, 148)
    _write(canvas, chance.choice(_FLAVOUR), "Times-Italic", 8.5, black, 16, below - 4, 148)
    for x, label, key in ((18, "ATK", "attack"), (72, "HP", "health"), (118, "BLK", "block")):
        _write(canvas, f"{label} {card.number(key)}", "Times-Bold", 11, black, x, 21, 60)
    _write(canvas, "Art by the renderer  017/120", "Helvetica", 5, white, 12, 4, 150)


def _gems(canvas: Canvas, card: Card, chance: random.Random) -> None:
    """The name on a ribbon across the middle, and white numbers on gems in the corners, with no labels."""
    _panel(canvas, "#4a3b2c", 0, 0, *POKER, 8)
    _art(canvas, chance, 10, 128, 160, 114)
    _panel(canvas, "#d9c9a3", 16, 22, 148, 92, 6)
    _panel(canvas, "#7a1f1f", 6, 112, 168, 24, 8)
    _write(canvas, card.name, "Helvetica-Bold", 13, white, 90, 119)
    _write(canvas, card.text("effect"), "Helvetica", 9, black, 90, 94)
    _write(canvas, card.text("race"), "Helvetica-Bold", 8, black, 90, 27)
    for x, y, colour, key in (
        (23, 23, "#b8860b", "attack"),
        (157, 23, "#b22222", "health"),
        (23, 229, "#2b5fb0", "block"),
    ):
        canvas.setFillColor(HexColor(colour))
        canvas.setStrokeColor(black)
        canvas.circle(x, y, 17, fill=1)
        _write(canvas, str(card.number(key)), "Helvetica-Bold", 20, white, x, y - 7)


def _prototype(canvas: Canvas, card: Card, chance: random.Random) -> None:
    """Typed on white. Only icons say what the numbers are, and a card with no block closes the gap."""
    _panel(canvas, "#ffffff", 0, 0, *POKER)
    canvas.setStrokeColor(black)
    canvas.setLineWidth(0.5)
    canvas.rect(0, 0, *POKER)
    _write(canvas, card.name, "Courier-Bold", 13, black, 12, 228, 160)
    _write(canvas, card.text("race"), "Courier", 9, black, 12, 212, 160)
    icons = {"attack": "sword", "block": "shield", "health": "heart"}
    for row, key in enumerate(key for key in icons if key != "block" or card.number(key)):
        draw_icon(canvas, icons[key], 22, 182 - 28 * row, 19)
        _write(canvas, str(card.number(key)), "Courier-Bold", 18, black, 38, 176 - 28 * row, 40)
    _write(canvas, card.text("effect"), "Courier", 9, black, 12, 88, 156)


def _wide(canvas: Canvas, card: Card, chance: random.Random) -> None:
    """On its side, light on dark, with a table of numbers."""
    _panel(canvas, "#1c2333", 0, 0, 252, 180, 8)
    _art(canvas, chance, 10, 62, 105, 84)
    _write(canvas, card.name.upper(), "Helvetica-Bold", 14, HexColor("#f2d37c"), 12, 156, 230)
    _write(canvas, f"Race: {card.text('race')}", "Helvetica", 9, white, 12, 48, 230)
    for row, key in enumerate(("attack", "health", "block")):
        _panel(canvas, "#2f3a55", 124, 122 - 28 * row, 118, 24, 4)
        _write(canvas, key.title(), "Helvetica", 10, white, 130, 130 - 28 * row, 60)
        _write(canvas, str(card.number(key)), "Helvetica-Bold", 14, white, 226, 129 - 28 * row)
    _write(canvas, card.text("effect"), "Helvetica", 9, white, 12, 34, 228)


DESIGNS = {
    "framed": Design(_framed),
    "gems": Design(_gems, has_labels=False),
    "prototype": Design(_prototype, has_labels=False),
    "wide": Design(_wide, (252, 180)),
}


def as_pdf(design: Design, cards: Sequence[Card]) -> bytes:
    """One card a page."""
    out = io.BytesIO()
    canvas = Canvas(out, design.size)
    for card in cards:
        design.draw(canvas, card, random.Random(card.name))
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def as_pictures(design: Design, cards: Sequence[Card]) -> Iterator[Picture]:
    for page in pypdfium2.PdfDocument(as_pdf(design, cards)):
        yield page.render(scale=4).to_numpy()[..., :3].copy()
