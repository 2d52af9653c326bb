"""From a serial die at rest to a face of the die that the rules ask for."""

from calibration.faces import CUBE
from companion.engine.dice import Die
from drivers.observations import DieThrown


def face_of(throw: DieThrown, die: Die) -> int | str:
    """The face, or a sentence on why the throw does not count."""
    if len(die.sides) != len(CUBE.sides):
        return f"Serial dice are read as six-sided, and this roll needs a {die.name}."
    side = CUBE.side_up(throw.gravity)
    return "That die is cocked. Throw it again." if side is None else die.sides[side - 1]
