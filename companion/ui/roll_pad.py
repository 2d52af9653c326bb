"""A pad that enters a whole roll in one touch."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations_with_replacement, groupby

from kivy.uix.widget import Widget

from companion.engine.dice import MARKED, CountedDie, Die, Faces, Pool
from companion.engine.prompts import RollOutcome
from companion.engine.scene import Thrown
from companion.engine.words import count
from companion.looks import dice, roll_entry

from . import theme
from .drawing import Box, fill, write
from .painter import Frame, area_of, paint_shapes
from .theme import BACKGROUND, GAP, GOOD, INK, LARGE, MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET, mix, px
from .widgets import Action, Column, Row, Text, Touchable

ROWS, SINGLES_ACROSS = 3, 10
_HEADING, _APART = 22, 4


class RollTile(Touchable):
    def __init__(self, die: Die, faces: Faces, action: Action, succeeds: bool = False) -> None:
        super().__init__(action)
        self.die, self.faces, self.succeeds = die, faces, succeeds

    def paint(self, box: Box) -> None:
        fill(box, self.surface(mix(RAISED, GOOD, 0.5) if self.succeeds else RAISED))
        thrown = Thrown(self.die, len(self.faces), self.faces)
        room = area_of(box).inset(3)
        # Four dice lie in a square on every tile, so that the eye can compare them.
        side = min(room.width, room.height)
        paint_shapes(dice.pool(thrown, room.middle(side, side) if thrown.size == 4 else room, 46), Frame.of(box))


class NamedTile(RollTile):
    """A whole roll, as what it comes to: so many hits, or a span of a d20."""

    def __init__(self, die: Die, faces: Faces, action: Action, text: str, note: str) -> None:
        super().__init__(die, faces, action)
        self.figure, self.meaning_in_words = text, note

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        is_roomy = box.height > px(70)
        caption, rest = box.inset(2, 3).cut_bottom(40 if is_roomy else 18)
        write(self.figure, rest, 40 if is_roomy else LARGE, bold=True, align="center")
        size, colour = (MEDIUM, INK) if is_roomy else (SMALL, MUTED)
        write(self.meaning_in_words, caption, size, colour, align="center", lines=2 if is_roomy else 1)


class RollPad(Column):
    """Every possible roll, under its score. Where they are too many, a few dice at a time.

    Where only successes matter, their number is all that is entered, so plain and symbol dice are alike.
    """

    def __init__(
        self,
        pool: Pool,
        at_once: int,
        take: Callable[[Faces], object],
        outcomes: Sequence[RollOutcome] = (),
        name_outcome: Callable[[str], object] = lambda line: None,
    ) -> None:
        self._pool, self._take = pool, take
        if outcomes:
            tiles = [
                NamedTile(pool.die, each.faces, partial(name_outcome, f"roll {each.words}"), each.figure, each.meaning)
                for each in outcomes
            ]
            rows = [Row(*tiles, height=120)]
        elif isinstance(pool.die, CountedDie) and roll_entry.is_counted(pool) and at_once == pool.size:
            rows = self._counts(pool.die)
        else:
            rows = self._singles() if at_once == 1 else self._rolls(at_once)
        height = sum(each.height for each in rows) / theme.scale + _APART * (len(rows) - 1) + 2 * GAP
        super().__init__(*rows, height=height, gap=_APART, padding=GAP, ground=PANEL)

    def _in_rows(self, question: str, tiles: Sequence[Widget]) -> list[Row]:
        across = min(len(tiles), 7 if theme.is_upright else SINGLES_ACROSS)
        padded = [*tiles, *(Widget() for _ in range(-len(tiles) % across))]
        height = 96 if len(tiles) == across else 52
        rows = (Row(*padded[at : at + across], gap=_APART, height=height) for at in range(0, len(padded), across))
        return [Row(Text(question, MEDIUM, bold=True, align="center"), height=_HEADING), *rows]

    def _counts(self, die: CountedDie) -> list[Row]:
        rolls = [die.counted(successes, self._pool.size) for successes in range(self._pool.size + 1)]
        tiles = [
            NamedTile(die, roll, partial(self._take, roll), *count(roll.count(MARKED), die.success).split())
            for roll in rolls
        ]
        return self._in_rows(roll_entry.count_question(die), tiles)

    def _singles(self) -> list[Row]:
        pool, values = self._pool, sorted(self._pool.die.values)
        is_check = roll_entry.is_check(pool)
        tiles = [
            RollTile(pool.die, (face,), partial(self._take, (face,)), is_check and pool.worth(face) > 0)
            for face in values
        ]
        return self._in_rows(roll_entry.face_question(pool), tiles)

    def _rolls(self, at_once: int) -> list[Row]:
        pool = self._pool
        rolls = sorted(combinations_with_replacement(pool.die.values, at_once), key=pool.score)
        show = roll_entry.score_writer(pool)
        groups = [self._group(show(score), list(alike)) for score, alike in groupby(rolls, pool.score)]
        height = _HEADING + ROWS * (TARGET + _APART) + (18 if at_once > 2 else 0)
        half = math.ceil(len(groups) / 2) if theme.is_upright else len(groups)
        return [Row(*part, gap=_APART, height=height) for part in (groups[:half], groups[half:]) if part]

    def _group(self, score: str, rolls: Sequence[Faces]) -> Column:
        tiles: list[Widget] = [RollTile(self._pool.die, roll, partial(self._take, roll)) for roll in rolls]
        stacks = [Column(*tiles[at : at + ROWS], gap=_APART) for at in range(0, len(tiles), ROWS)]
        heading = Text(score, MEDIUM, bold=True, align="center", height=_HEADING)
        group = Column(heading, Row(*stacks, gap=_APART), gap=0, ground=BACKGROUND)
        group.size_hint_x = len(stacks)
        return group
