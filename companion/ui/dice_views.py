"""Dice drawn as dice: the ones thrown so far, and a pad that enters a whole roll in one touch."""

import math
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, groupby

from kivy.uix.widget import Widget

from companion.engine.dice import MARKED, UNMARKED, CountedDie, Die, Faces, Pool, face_value
from companion.engine.words import count, signed

from .drawing import Box, Drawn, fill, outline, write
from .theme import BACKGROUND, GOLD, IVORY, MUTED, RAISED, TARGET, colour, px
from .widgets import Action, Column, Row, Text, Touchable

MAX_TILES, ROWS, SINGLES_ACROSS = 21, 3, 10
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
        write("★" * (face == MARKED), box, side / px(100) * 70, _PLUS, align="center")
    elif len(die.sides) == len(_PIPS):
        for cell in map(int, _PIPS[face]):
            fill(mark(0.25 + cell % 3 / 4, 0.25 + cell // 3 / 4, 0.19, 0.19), BACKGROUND, 20)
    else:
        write(str(face), box, side / px(100) * 55, BACKGROUND, bold=True, align="center")


class RollTile(Touchable):
    def __init__(self, die: Die, faces: Faces, action: Action, succeeds: bool = False) -> None:
        super().__init__(action)
        self.die, self.faces, self.succeeds = die, faces, succeeds

    def paint(self, box: Box) -> None:
        fill(box, self.surface(GOLD if self.succeeds else RAISED))
        rows = math.ceil(math.sqrt(len(self.faces)))
        columns = math.ceil(len(self.faces) / rows)
        pitch = int(min((box.width - px(6)) / columns, (box.height - px(6)) / rows, px(46)))
        left, top = box.x + (box.width - columns * pitch) // 2, box.y + (box.height + rows * pitch) // 2
        for i, face in enumerate(self.faces):
            paint_die(
                Box(left + i % columns * pitch, top - (i // columns + 1) * pitch, pitch, pitch).inset(1), self.die, face
            )


class CountTile(RollTile):
    """A whole roll, as the number of dice that succeeded."""

    die: CountedDie

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        figure, word = count(self.faces.count(MARKED), self.die.success).split()
        caption, rest = box.inset(1, 3).cut_bottom(18)
        write(figure, rest, 24, bold=True, align="center")
        write(word, caption, 13, MUTED, align="center")


def _is_counted(pool: Pool) -> bool:
    return isinstance(pool.die, CountedDie) and pool.size < ROWS * SINGLES_ACROSS


def pad_height(pool: Pool) -> int:
    if _is_counted(pool):
        return 40 + 56 * math.ceil((pool.size + 1) / SINGLES_ACROSS)
    if _tile_size(pool) == 1:
        return 40 + 56 * math.ceil(len(pool.die.values) / SINGLES_ACROSS)
    # Tiles with a square of dice need more than the least height of a target.
    return 226 if pool.size > 2 else 192


def _tile_size(pool: Pool) -> int:
    return pool.size if math.comb(len(pool.die.values) + pool.size - 1, pool.size) <= MAX_TILES else 1


class RollPad(Row):
    """Every possible roll, under its score. Where they are too many, one die at a time.

    Where only successes matter, their number is all that is entered, so plain and symbol dice are alike.
    """

    def __init__(self, pool: Pool, take: Callable[[Faces], object]) -> None:
        super().__init__(gap=7)
        if isinstance(pool.die, CountedDie) and _is_counted(pool):
            self._offer_counts(pool.die, pool.size, take)
        else:
            self._offer_rolls(pool, take)

    def _offer_counts(self, die: CountedDie, size: int, take: Callable[[Faces], object]) -> None:
        rolls = [die.counted(successes, size) for successes in range(size + 1)]
        across = min(len(rolls), SINGLES_ACROSS)
        tiles: list[Widget] = [CountTile(die, roll, partial(take, roll)) for roll in rolls]
        tiles += [Widget() for _ in range(-len(tiles) % across)]
        question = f"How many {die.success}s? On a plain die, {die.least} or more."
        rows = (Row(*tiles[at : at + across], gap=4) for at in range(0, len(tiles), across))
        self.add_widget(Column(Text(question, 17, GOLD, bold=True, align="center", height=24), *rows, gap=4))

    def _offer_rolls(self, pool: Pool, take: Callable[[Faces], object]) -> None:
        values = sorted(pool.die.values, reverse=True)
        rolls = sorted(combinations_with_replacement(values, _tile_size(pool)), key=pool.score)
        # A single die that either succeeds or fails has its successes lit.
        lit = pool.size == 1 and {pool.worth(value) for value in values} == {0, 1}
        if len(rolls[0]) == 1:
            groups = [("", sorted(rolls))]
        else:
            show = signed if pool.worth is face_value and values[-1] < 0 else str
            groups = [(show(score), list(alike)) for score, alike in groupby(rolls, pool.score)]
        if len(groups) > 9:
            self.spacing = px(3)
        for heading, alike in groups:
            columns = [alike[i : i + ROWS] for i in range(0, len(alike), ROWS)]
            if not heading:
                across = min(len(alike), SINGLES_ACROSS)
                columns = [alike[i::across] for i in range(across)]
            stacks = [
                Column(
                    *(RollTile(pool.die, roll, partial(take, roll), lit and pool.score(roll) > 0) for roll in each),
                    *(Widget() for _ in range((ROWS if heading else len(columns[0])) - len(each))),
                    gap=4,
                )
                for each in columns
            ]
            group = Column(
                Text(
                    heading or ("One die at a time" if pool.size > 1 else "One die"),
                    18,
                    GOLD,
                    bold=True,
                    align="center",
                    height=24,
                ),
                Row(*stacks, gap=4),
                gap=2,
                ground=BACKGROUND,
            )
            group.size_hint_x = len(columns)
            self.add_widget(group)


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
                slot = Box(box.x + i * pitch, box.y + (box.height - pitch) // 2, pitch, pitch).inset(3)
                if i < len(self.faces):
                    paint_die(slot, self.pool.die, self.faces[i])
                else:
                    outline(slot, MUTED, 5)
                    write("?", slot, 18, MUTED, align="center")
