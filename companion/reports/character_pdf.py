"""Character sheets to print, one to a page, with room to carry on in pencil."""

import io
from collections.abc import Callable, Iterator, Sequence

from reportlab.lib.colors import Color, HexColor, black, grey, white
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, PageBreak, SimpleDocTemplate, Spacer, Table

from calibration.papers import Paper
from companion.engine.campaign import CharacterSheet
from companion.engine.cards import Face
from companion.engine.errors import Problem

from .paper import SIZES
from .pdf_text import paragraph, style
from .printed_card import Area, draw_art

_MARGIN = 18 * mm
_PORTRAIT = 26 * mm
_PENCIL_LINES = 4


def characters_as_pdf(
    title: str,
    characters: Sequence[tuple[Face, CharacterSheet]],
    paper: Paper,
    art_of: Callable[[str], bytes | None] = lambda _: None,
) -> bytes:
    if not characters:
        raise Problem("The roster is empty, so there is nothing to print.")
    out, width = io.BytesIO(), SIZES[paper][0] - 2 * _MARGIN - 12
    margins = {"leftMargin": _MARGIN, "rightMargin": _MARGIN, "topMargin": _MARGIN, "bottomMargin": _MARGIN}
    story = [
        part
        for face, sheet in characters
        for part in (PageBreak(), *_page(title, face, art_of(face.name), sheet, width))
    ]
    SimpleDocTemplate(out, pagesize=SIZES[paper], title=f"{title} characters", **margins).build(story[1:])  # type: ignore[arg-type]
    return out.getvalue()


def _text(text: str, size: float, colour: Color = black, centred: bool = False) -> Flowable:
    return paragraph(text, style(size, colour, bold=size > 20, alignment=int(centred)))


class _Portrait(Flowable):
    def __init__(self, face: Face, art: bytes | None) -> None:
        super().__init__()
        self._face, self._art, self.width, self.height = face, art, _PORTRAIT, _PORTRAIT

    def draw(self) -> None:
        draw_art(self.canv, self._face, self._art, Area(0, 0, _PORTRAIT, _PORTRAIT))


def _page(title: str, face: Face, art: bytes | None, sheet: CharacterSheet, width: float) -> Iterator[Flowable]:
    colour, middle = HexColor(face.colour), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")
    names = [_text(sheet.name, 24, white), _text(f"{face.kind} · {title} character sheet", 11, white)]
    yield Table(
        [[_Portrait(face, art), names]],
        (_PORTRAIT + 4 * mm, width - _PORTRAIT - 4 * mm),
        style=[
            ("BACKGROUND", (0, 0), (-1, -1), colour),
            middle,
            *((side, (0, 0), (-1, -1), 6) for side in ("TOPPADDING", "BOTTOMPADDING")),
        ],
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
