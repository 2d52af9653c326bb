"""Dice drawn as dice."""

from collections.abc import Sequence

from companion.engine.dice import MARKED, UNMARKED, CountedDie, Die, Faces, Pool

from .drawing import Box, Drawn, fill, outline, write
from .theme import BACKGROUND, IVORY, MUTED, TARGET, colour, px

_LEAST_DIE = 22
"""Where a pool's dice would be smaller than this, only the last one thrown is shown."""
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Cells of a three by three grid."""
_PLUS, _MINUS = colour("#1e7a3e"), colour("#b3372d")


def paint_die(box: Box, die: Die, face: int) -> None:
    side = box.width
    fill(box, IVORY, 4)

    def mark(x: float, y: float, width: float, height: float) -> Box:
        w, h = round(width * side), round(height * side)
        return Box(round(box.x + x * side - w / 2), round(box.y + y * side - h / 2), w, h)

    if die.symbols:
        for width, height in ((0.62, 0.16), (0.16, 0.62))[: {1: 2, -1: 1}.get(face, 0)]:
            fill(mark(0.5, 0.5, width, height), _PLUS if face > 0 else _MINUS, 1)
    elif isinstance(die, CountedDie) and face <= UNMARKED:
        write("★" if face == MARKED else "", box, side / px(100) * 70, _PLUS, align="center")
    elif len(die.sides) == len(_PIPS):
        for cell in map(int, _PIPS[face]):
            fill(mark(0.25 + cell % 3 / 4, 0.25 + cell // 3 / 4, 0.19, 0.19), BACKGROUND, 20)
    else:
        write(str(face), box, side / px(100) * 55, BACKGROUND, bold=True, align="center")


def paint_slot(box: Box, die: Die, faces: Sequence[int], index: int) -> None:
    """A die of a roll, or its outline while it is still to be thrown."""
    if index < len(faces):
        paint_die(box, die, faces[index])
    else:
        outline(box, MUTED, 5)
        write("?", box, box.height / px(100) * 45, MUTED, align="center")


class ThrownDice(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.pool: Pool | None = None
        self.faces: Faces = ()

    def paint(self, box: Box) -> None:
        if not self.pool:
            return
        pitch = min(box.height, box.width // max(1, self.pool.size))
        if pitch < px(_LEAST_DIE):
            last, tally = box.cut_left(TARGET)
            if self.faces:
                paint_die(last.middle(40, 40), self.pool.die, self.faces[-1])
            write(f"{len(self.faces)} of {self.pool.size}", tally, 16, MUTED, align="center")
        else:
            for i in range(self.pool.size):
                slot = Box(box.x + i * pitch, box.y + (box.height - pitch) // 2, pitch, pitch).inset(4)
                paint_slot(slot, self.pool.die, self.faces, i)
