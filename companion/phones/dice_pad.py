"""The rolls that a phone offers: the fewest targets that give the faces that count."""

import math
from itertools import combinations_with_replacement
from typing import NamedTuple

from companion.engine.dice import CountedDie, Faces, Pool, face_value
from companion.engine.words import signed

_MOST_TILES, _MOST_COUNTED = 21, 30


class Tile(NamedTuple):
    faces: Faces
    name: str
    score: str = ""
    is_drawn: bool = True
    succeeds: bool = False


def pad_for(pool: Pool, thrown: int) -> tuple[str, list[Tile]]:
    """Its question, and every possible roll. Where those are too many, a few dice at a time."""
    die = pool.die
    if isinstance(die, CountedDie) and pool.size < _MOST_COUNTED and not thrown:
        rolls = [die.counted(successes, pool.size) for successes in range(pool.size + 1)]
        question = f"How many {die.success}s? On a plain die, {die.least} or more."
        return question, [Tile(roll, die.write(roll), is_drawn=False) for roll in rolls]
    fitting = [size for size in range(1, 7) if math.comb(len(die.values) + size - 1, size) <= _MOST_TILES]
    at_once = min(max(fitting, default=1), pool.size - thrown)
    rolls = list(combinations_with_replacement(die.values, at_once))
    if at_once == 1:
        is_lit = pool.size == 1 and {pool.worth(value) for value in die.values} == {0, 1}
        tiles = [Tile(roll, die.show(roll), succeeds=is_lit and pool.score(roll) > 0) for roll in sorted(rolls)]
        return f"What does the {'next ' if pool.size > 1 else ''}{die.name} show?", tiles
    show = signed if pool.worth is face_value and die.values[-1] < 0 else str
    question = "What do the dice show?" if at_once == pool.size else f"What do the next {at_once} dice show?"
    return question, [Tile(roll, die.show(roll), show(pool.score(roll))) for roll in sorted(rolls, key=pool.score)]
