"""From a serial die at rest to a face of the die that the rules ask for."""

from calibration.faces import SHAPES
from companion.engine.dice import Die
from drivers.observations import DieThrown


def face_of(throw: DieThrown, die: Die) -> int | str:
    """The face, or a sentence on why the throw does not count."""
    if throw.sides != len(die.sides) or throw.sides not in SHAPES:
        return f"That die has {throw.sides} sides, so it does not count: this roll needs a {die.name}."
    side = SHAPES[throw.sides].side_up(throw.gravity)
    return "That die is cocked. Throw it again." if side is None else die.sides[side - 1]
