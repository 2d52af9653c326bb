"""Teaching Tableside a die: each side is laid up in turn, however the accelerometer happens to sit inside."""

import math
from itertools import combinations
from typing import Literal

from .errors import CalibrationProblem
from .faces import RESTING_MILLI_G, DieProfile, Vector

Kind = Literal["d6", "fudge", "d20"]

SIDE_NAMES: dict[Kind, tuple[str, ...]] = {
    "d6": tuple(f"the {number}" for number in range(1, 7)),
    "fudge": ("a plus", "a minus", "a blank", "the other blank", "the other minus", "the other plus"),
    "d20": tuple(f"the {number}" for number in range(1, 21)),
}
_NEIGHBOURS_DEGREES = {6: 90, 20: 41.8}
_SLACK_DEGREES = 10
_STRONGEST_MILLI_G = 4000
"""A copy of the ADXL345 can be out by more than gravity itself."""


class SideRun:
    def __init__(self, kind: Kind) -> None:
        self.kind, self._names = kind, SIDE_NAMES[kind]
        self.taken: list[Vector] = []

    @property
    def wanted(self) -> str | None:
        """The side to lay up now, or None when all are done."""
        return self._names[len(self.taken)] if len(self.taken) < len(self._names) else None

    def take(self, gravity: Vector | None) -> None:
        if gravity is None or math.hypot(*gravity) > _STRONGEST_MILLI_G:
            raise CalibrationProblem("The die is not at rest. Let go of it, and wait a moment.")
        for name, earlier in zip(self._names, self.taken, strict=False):
            # By distance, which the sensor's offset leaves alone, and not by angle.
            if math.dist(earlier, gravity) < 2000 * math.sin(math.radians(_NEIGHBOURS_DEGREES[len(self._names)] / 4)):
                raise CalibrationProblem(f"It lies as it did for {name}. Pick it up, and lay it with {self.wanted} up.")
        self.taken.append(gravity)

    def back(self) -> None:
        del self.taken[-1:]

    def profile(self) -> DieProfile:
        # A die's sides point every way alike, so what their readings have in common is the sensor's own error.
        x, y, z = (sum(axis) / len(self.taken) for axis in zip(*self.taken, strict=True))
        ups = [_unit((a - x, b - y, c - z)) for a, b, c in self.taken]
        is_steady = all(RESTING_MILLI_G[0] <= math.dist(each, (x, y, z)) <= RESTING_MILLI_G[1] for each in self.taken)
        apart, a, b = min((_degrees(ups[a], ups[b]), a, b) for a, b in combinations(range(len(ups)), 2))
        if apart < _NEIGHBOURS_DEGREES[len(ups)] - _SLACK_DEGREES:
            sides = f"{self._names[a]} and {self._names[b]}"
            raise CalibrationProblem(
                f"For {sides} it lay too much alike to be a {self.kind}. Start again, on a level table."
            )
        if not is_steady:
            raise CalibrationProblem("For one side the die was not at rest. Start again, and let go of it each time.")
        return DieProfile(dict(enumerate(ups, 1)), (x, y, z))


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector) or 1
    return vector[0] / length, vector[1] / length, vector[2] / length


def _degrees(a: Vector, b: Vector) -> float:
    return math.degrees(2 * math.asin(min(1, math.dist(_unit(a), _unit(b)) / 2)))
