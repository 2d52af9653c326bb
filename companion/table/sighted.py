"""Plain dice that a camera has read: what of them goes into the open roll, and what must be asked for."""

from collections.abc import Sequence

from msgspec import Struct

from companion.engine.dice import D6, FUDGE, Faces, Pool
from companion.engine.words import count
from drivers.observations import SightedDie

_KINDS = {D6.sides: "d6", FUDGE.sides: "fudge"}


class Verdict(Struct, frozen=True):
    faces: Faces
    """All that the roll has so far."""
    notice: str = ""
    unread: frozenset[int] = frozenset()
    """The numbers of the dice that still count, if the camera comes to read them."""


def judge(pool: Pool, held: Faces, dice: Sequence[SightedDie]) -> Verdict:
    """`held` is what the roll had before these dice."""
    kind, room = _KINDS.get(pool.die.sides), pool.size - len(held)
    if kind is None:
        return Verdict(held, f"The camera does not read a {pool.die.noun}. Touch what it shows.")
    sure = tuple(die.face for die in dice if die.kind == kind and die.face is not None)
    if not sure and all(die.kind for die in dice):
        return Verdict(held, f"This roll needs {pool.die.name} dice, so that throw does not count.")
    if len(dice) > room:
        # Nothing says which of them the player means.
        seen = count(len(dice), "die", "dice") if len(sure) == len(dice) else f"what may be {len(dice)} dice"
        needed = f"only {room} more" if held else str(room)
        again = f"throw all {pool.size} again to start afresh" if held else "throw again"
        return Verdict(held, f"The camera sees {seen}, and this roll needs {needed}. Touch the faces, or {again}.")
    unread = frozenset(die.number for die in dice if die.kind != kind)
    them = "it" if len(unread) == 1 else "them"
    notice = f"The camera is not sure of {count(len(unread), 'die', 'dice')}. Touch the rest, or throw {them} again."
    return Verdict((*held, *sure), notice if unread else "", unread)
