"""Dice drawn as dice, for widgets that paint themselves."""

from collections.abc import Sequence

from companion.engine.dice import Die
from companion.looks.dice import die_face

from .drawing import Box, outline, write
from .painter import Frame, area_of, paint_shapes
from .theme import MUTED, px


def paint_die(box: Box, die: Die, face: int) -> None:
    paint_shapes(die_face(die, face, area_of(box)), Frame.of(box))


def paint_slot(box: Box, die: Die, faces: Sequence[int], index: int) -> None:
    """A die of a roll, or its outline while it is still to be thrown."""
    if index < len(faces):
        paint_die(box, die, faces[index])
    else:
        outline(box, MUTED, 5)
        write("?", box, box.height / px(100) * 45, MUTED, align="center")
