"""A campaign's characters as they are drawn: a portrait, the pips toward a level, and a tile for lists."""

from collections.abc import Sequence

from companion.cards.library import Library
from companion.engine.campaign import CharacterSheet
from companion.engine.cards import Face
from companion.engine.words import count, key_of
from companion.looks import palette
from companion.looks.shapes import Glyph, Photo, Rect
from companion.looks.signs import icon_for

from . import theme
from .drawing import Box, fill, measure, outline, write
from .icons import paint_icon
from .painter import Frame, area_of, paint_shapes
from .theme import GOLD, INK, MEDIUM, MUTED, PANEL, SMALL, Colour, colour, mix, px
from .widgets import Action, Touchable

_PIP = 16


class Portraits:
    """A character's picture, or else its emblem on its colour."""

    def __init__(self, library: Library | None = None) -> None:
        self._library, self._digests = library, library.picture_digests() if library else {}

    def paint(self, face: Face, box: Box, radius: float = 8) -> None:
        area, frame = area_of(box), Frame.of(box)
        if self._library and (digest := self._digests.get(key_of(face.name))):
            paint_shapes([Photo(face.name, digest, area, radius)], frame, self._library.art)
            return
        ground = Rect(area, face.colour, radius, fades_to=palette.blend(face.colour, palette.BACKGROUND, 0.45))
        emblem = Glyph(icon_for(face.emblem, "account"), area.centre, 0.7 * min(area[2:]), palette.INK)
        paint_shapes([ground, emblem], frame)


def paint_pips(progress: tuple[int, int], box: Box, shade: Colour = INK) -> Box:
    """At the right of the box. Returns the rest of it."""
    have, needed = progress
    for pip in reversed(range(needed)):
        place, box = box.cut_right(_PIP)
        paint_icon("star" if pip < have else "star-outline", place, _PIP, shade if pip < have else MUTED)
    return box


def paint_numbers(numbers: Sequence[tuple[str, str]], box: Box) -> None:
    """Each after its sign's icon, as far as there is room."""
    for sign, value in numbers:
        if (width := measure(value, SMALL)[0] + px(17)) > box.width:
            return
        place, number = box._replace(width=width).cut_left(17)
        paint_icon(icon_for(sign, "circle-small"), place.cut_left(15)[0], 15, MUTED)
        write(value, number, SMALL)
        box = box._replace(x=box.x + width + px(7), width=box.width - width - px(7))


class CharacterTile(Touchable):
    def __init__(
        self,
        face: Face,
        sheet: CharacterSheet,
        action: Action,
        portraits: Portraits | None = None,
        *,
        is_chosen: bool = False,
    ) -> None:
        super().__init__(action)
        self.face, self.sheet, self.text, self.note = face, sheet, sheet.name, sheet.standing
        self.is_chosen, self._portraits = is_chosen, portraits or Portraits()

    def paint(self, box: Box) -> None:
        fill(box, self.surface(mix(PANEL, colour(self.face.colour), 0.22)), 10)
        picture, rest = box.inset(6).cut_left(box.height / theme.scale - 12)
        self._portraits.paint(self.face, picture)
        name, rest = rest.inset(8, 0).cut_top(24)
        standing, foot = rest.cut_top(20)
        if self.is_chosen:
            outline(box.inset(1), INK, 10, 1.6)
            tick, name = name.cut_left(24)
            paint_icon("check-circle", tick.cut_left(20)[0], 20)
        write(self.text, paint_pips(self.sheet.progress, name), MEDIUM, bold=True)
        self._paint_standing(standing)
        self._paint_foot(foot)

    def _paint_standing(self, box: Box) -> None:
        points = self.sheet.points
        text = f"{count(points, 'point')} to spend" if points else self.sheet.standing
        standing, kind = box.cut_right(min(170, measure(text, SMALL)[0] / theme.scale + 6))
        write(self.face.kind, kind, SMALL, MUTED)
        write(text, standing, SMALL, GOLD if points else MUTED, align="right")

    def _paint_foot(self, box: Box) -> None:
        if name := self.sheet.owner:
            owner, box = box.cut_right(min(90, measure(name, SMALL)[0] / theme.scale + 20))
            paint_icon("account", owner.cut_left(16)[0], 16, MUTED)
            write(name, owner.cut_left(18)[1], SMALL)
        paint_numbers([(trait.symbol, str(trait.value)) for trait in self.sheet.traits], box)
