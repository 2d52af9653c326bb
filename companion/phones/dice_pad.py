"""The rolls that a phone offers: the fewest targets that give the faces that count."""

from itertools import combinations_with_replacement
from typing import NamedTuple

from companion.engine.dice import CountedDie, Faces, Pool
from companion.looks import roll_entry


class Tile(NamedTuple):
    faces: Faces
    name: str
    score: str = ""
    is_drawn: bool = True
    succeeds: bool = False


def pad_for(pool: Pool, thrown: int) -> tuple[str, list[Tile]]:
    """Its question, and every possible roll. Where those are too many, a few dice at a time."""
    die, at_once = pool.die, roll_entry.dice_a_touch(pool, thrown)
    if isinstance(die, CountedDie) and roll_entry.is_counted(pool) and at_once == pool.size:
        rolls = [die.counted(successes, pool.size) for successes in range(pool.size + 1)]
        return roll_entry.count_question(die), [Tile(roll, die.write(roll), is_drawn=False) for roll in rolls]
    rolls = list(combinations_with_replacement(die.values, at_once))
    if at_once == 1:
        is_check = roll_entry.is_check(pool)
        tiles = [Tile(roll, die.show(roll), succeeds=is_check and pool.score(roll) > 0) for roll in sorted(rolls)]
        return roll_entry.face_question(pool), tiles
    show = roll_entry.score_writer(pool)
    question = "What do the dice show?" if at_once == pool.size else f"What do the next {at_once} dice show?"
    return question, [Tile(roll, die.show(roll), show(pool.score(roll))) for roll in sorted(rolls, key=pool.score)]
