"""Which side of a die is up, from the direction of gravity."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

Vector = tuple[float, float, float]

MAX_TILT_DEGREES = 15
"""Above a cheap accelerometer's offset (the ADXL345's can reach 0.25 g, about 14°), and below a visible lean."""
RESTING_MILLI_G = (700, 1300)


@dataclass(frozen=True)
class Profile:
    """For each side, the unit vector that the accelerometer reads when that side is up."""

    sides: Mapping[int, Vector]

    def side_up(self, gravity: Vector) -> int | None:
        """None if the die is cocked, or not at rest."""
        strength = math.hypot(*gravity)
        if not RESTING_MILLI_G[0] <= strength <= RESTING_MILLI_G[1]:
            return None
        for side, up in self.sides.items():
            if sum(a * b for a, b in zip(up, gravity, strict=True)) / strength >= math.cos(
                math.radians(MAX_TILT_DEGREES)
            ):
                return side
        return None


CUBE = Profile({1: (0, 0, 1), 2: (1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)})
"""A six-sided die with its accelerometer mounted as docs/hardware.md says."""
