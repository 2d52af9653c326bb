"""How a roll is entered by touch, on the screen and on a phone alike: how many dice at once, and what is asked."""

import math
from collections.abc import Callable

from companion.engine.dice import CountedDie, Pool, face_value
from companion.engine.words import signed

_MOST_TILES, _MOST_COUNTED = 21, 29


def is_counted(pool: Pool) -> bool:
    """Whether there is room for a tile for each number of successes."""
    return isinstance(pool.die, CountedDie) and pool.size <= _MOST_COUNTED


def dice_a_touch(pool: Pool, thrown: int) -> int:
    """The whole roll if its tiles fit and no die is in yet, and else as many of the dice that are left as do."""
    if is_counted(pool) and not thrown:
        return pool.size
    fitting = [size for size in range(1, 7) if math.comb(len(pool.die.values) + size - 1, size) <= _MOST_TILES]
    return min(max(fitting, default=1), pool.size - thrown)


def is_check(pool: Pool) -> bool:
    """A single die that either succeeds or fails, which has its successes marked."""
    return pool.size == 1 and set(map(pool.worth, pool.die.values)) == {0, 1}


def score_writer(pool: Pool) -> Callable[[int], str]:
    return signed if pool.worth is face_value and pool.die.values[-1] < 0 else str


def count_question(die: CountedDie) -> str:
    return f"How many {die.success}s? On a plain die, {die.least} or more."


def face_question(pool: Pool) -> str:
    return f"What does the {'next ' if pool.size > 1 else ''}{pool.die.noun} show?"
