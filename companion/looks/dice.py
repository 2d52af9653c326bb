"""Dice drawn as dice."""

import math
from collections.abc import Iterator

from companion.engine.dice import MARKED, UNMARKED, CountedDie, Die
from companion.engine.scene import Thrown

from .lettering import line
from .palette import BACKGROUND, IVORY, MUTED
from .shapes import SMALL, Area, Glyph, Rect, Shape

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Cells of a three by three grid."""
_PLUS, _MINUS = "#1e7a3e", "#b3372d"


def die_face(die: Die, face: int, area: Area) -> Iterator[Shape]:
    side = area.width
    yield Rect(area, IVORY, side * 0.18)
    if die.symbols:
        for width, height in ((0.62, 0.16), (0.16, 0.62))[: {1: 2, -1: 1}.get(face, 0)]:
            yield Rect(area.middle(width * side, height * side), _PLUS if face > 0 else _MINUS)
    elif isinstance(die, CountedDie) and face <= UNMARKED:
        if face == MARKED:
            yield Glyph("star", area.centre, side * 0.85, _PLUS)
    elif len(die.sides) == len(_PIPS):
        for cell in map(int, _PIPS[face]):
            x, y = area.x + side * (0.155 + cell % 3 / 4), area.y + side * (0.155 + cell // 3 / 4)
            yield Rect(Area(x, y, side * 0.19, side * 0.19), BACKGROUND, side * 0.095)
    else:
        yield from line(str(face), area.inset(-4), max(SMALL, side * 0.55), BACKGROUND, bold=True, align="center")


def pool(thrown: Thrown, area: Area, largest: float = 40) -> Iterator[Shape]:
    """In as many rows as make the dice largest. Those still to be thrown are outlines."""

    def pitch_for(across: int) -> float:
        return min(area.width / across, area.height / math.ceil(thrown.size / across), largest)

    if not thrown.size:
        return
    across = max(range(thrown.size, 0, -1), key=pitch_for)
    pitch = pitch_for(across)
    block = area.middle(across * pitch, math.ceil(thrown.size / across) * pitch)
    for at in range(thrown.size):
        slot = Area(block.x + at % across * pitch, block.y + at // across * pitch, pitch, pitch).inset(pitch / 16)
        if at < len(thrown.faces):
            yield from die_face(thrown.die, thrown.faces[at], slot)
        else:
            yield Rect(slot, radius=slot.width * 0.18, line=MUTED)
