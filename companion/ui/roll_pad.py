"""A pad that enters a whole roll in one touch."""

import math
from collections.abc import Callable
from functools import partial
from itertools import combinations_with_replacement, groupby

from kivy.uix.widget import Widget

from companion.engine.dice import MARKED, CountedDie, Die, Faces, Pool, face_value
from companion.engine.words import count, signed

from .dice_views import paint_die
from .drawing import Box, fill, write
from .theme import BACKGROUND, GOLD, MUTED, RAISED, px
from .widgets import Action, Column, Row, Text, Touchable

MAX_TILES, ROWS, SINGLES_ACROSS = 21, 3, 10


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


def dice_a_touch(pool: Pool, thrown: int) -> int:
    """The whole roll if its tiles fit and no die is in yet, and else as many of the dice that are left as do."""
    fitting = [size for size in range(1, 7) if math.comb(len(pool.die.values) + size - 1, size) <= MAX_TILES]
    is_whole = not thrown and (_is_counted(pool) or pool.size in fitting)
    return pool.size if is_whole else min(max(fitting, default=1), pool.size - thrown)


def pad_height(pool: Pool, at_once: int) -> int:
    if _is_counted(pool) and at_once == pool.size:
        return 40 + 56 * math.ceil((pool.size + 1) / SINGLES_ACROSS)
    if at_once == 1:
        return 40 + 56 * math.ceil(len(pool.die.values) / SINGLES_ACROSS)
    # Tiles with a square of dice need more than the least height of a target.
    return 226 if at_once > 2 else 200


class RollPad(Row):
    """Every possible roll, under its score. Where they are too many, a few dice at a time.

    Where only successes matter, their number is all that is entered, so plain and symbol dice are alike.
    """

    def __init__(self, pool: Pool, at_once: int, take: Callable[[Faces], object]) -> None:
        super().__init__(gap=7)
        if isinstance(pool.die, CountedDie) and _is_counted(pool) and at_once == pool.size:
            self._offer_counts(pool.die, pool.size, take)
        else:
            self._offer_rolls(pool, at_once, take)

    def _offer_counts(self, die: CountedDie, size: int, take: Callable[[Faces], object]) -> None:
        rolls = [die.counted(successes, size) for successes in range(size + 1)]
        across = min(len(rolls), SINGLES_ACROSS)
        tiles: list[Widget] = [CountTile(die, roll, partial(take, roll)) for roll in rolls]
        tiles += [Widget() for _ in range(-len(tiles) % across)]
        question = f"How many {die.success}s? On a plain die, {die.least} or more."
        rows = (Row(*tiles[at : at + across], gap=4) for at in range(0, len(tiles), across))
        self.add_widget(Column(Text(question, 17, GOLD, bold=True, align="center", height=24), *rows, gap=4))

    def _offer_rolls(self, pool: Pool, at_once: int, take: Callable[[Faces], object]) -> None:
        values = sorted(pool.die.values, reverse=True)
        rolls = sorted(combinations_with_replacement(values, at_once), key=pool.score)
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
                    heading or f"What does the {'next ' if pool.size > 1 else ''}{pool.die.name} show?",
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
