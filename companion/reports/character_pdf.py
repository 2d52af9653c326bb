"""Character sheets to print, one to a page, with room to carry on in pencil."""

import io
from collections.abc import Iterator, Sequence

from reportlab.lib.colors import Color, HexColor, black, grey, white
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Spacer, Table

from calibration.papers import Paper
from calibration.typeface import FONT, pdf_font
from companion.engine.campaign import CharacterSheet
from companion.engine.cards import Face
from companion.engine.errors import Problem

from .paper import SIZES, as_markup

_MARGIN = 18 * mm
_PENCIL_LINES = 4


def characters_as_pdf(title: str, characters: Sequence[tuple[Face, CharacterSheet]], paper: Paper) -> bytes:
    if not characters:
        raise Problem("The roster is empty, so there is nothing to print.")
    pdf_font()
    out, width = io.BytesIO(), SIZES[paper][0] - 2 * _MARGIN - 12
    margins = {"leftMargin": _MARGIN, "rightMargin": _MARGIN, "topMargin": _MARGIN, "bottomMargin": _MARGIN}
    story = [part for face, sheet in characters for part in (PageBreak(), *_page(title, face, sheet, width))]
    SimpleDocTemplate(out, pagesize=SIZES[paper], title=f"{title} characters", **margins).build(story[1:])  # type: ignore[arg-type]
    return out.getvalue()


def _text(text: str, size: float, colour: Color = black, centred: bool = False) -> Paragraph:
    style = ParagraphStyle("", fontName=FONT, fontSize=size, leading=size * 1.35, textColor=colour)
    style.alignment = 1 if centred else 0
    return Paragraph(as_markup(text), style)


def _page(title: str, face: Face, sheet: CharacterSheet, width: float) -> Iterator[Flowable]:
    colour, middle = HexColor(face.colour), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")
    names = [_text(sheet.name, 24, white), _text(f"{face.kind} · {title} character sheet", 11, white)]
    yield Table(
        [[_text(face.emblem, 44, white, centred=True), names]],
        (28 * mm, width - 28 * mm),
        style=[("BACKGROUND", (0, 0), (-1, -1), colour), middle],
        cornerRadii=[8] * 4,
    )
    yield Spacer(0, 6 * mm)
    have, needed = sheet.progress
    yield _text(f"{sheet.standing}   {'●' * have}{'○' * (needed - have)}", 16)
    yield Spacer(0, 5 * mm)
    boxes = [
        [
            _text(f"{trait.symbol} {trait.label}", 8.5, colour, centred=True),
            _text(str(trait.value), 30, black, centred=True),
            _text(trait.working, 9, grey, centred=True),
        ]
        for trait in sheet.traits
    ]
    yield Table(
        [boxes],
        width / len(boxes),
        28 * mm,
        style=[
            ("GRID", (0, 0), (-1, -1), 0.8, colour),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("LEFTPADDING", (0, 0), (-1, -1), 1),
            ("RIGHTPADDING", (0, 0), (-1, -1), 1),
        ],
    )
    history = [str(chapter) for chapter in sheet.history] or ["Nothing yet."]
    for heading, lines in (("On the card", face.text.splitlines()), ("Notes", sheet.notes), ("History", history)):
        if lines:
            yield from (Spacer(0, 6 * mm), _text(heading, 13, colour))
            yield from (_text(line, 10.5) for line in lines)
    yield Table([[""]] * _PENCIL_LINES, width, 9 * mm, style=[("LINEBELOW", (0, 0), (-1, -1), 0.3, grey)])
