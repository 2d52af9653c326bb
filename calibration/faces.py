"""Which side of a die is up, from the direction of gravity."""

import math
from dataclasses import dataclass

Vector = tuple[float, float, float]

MAX_TILT_DEGREES = 15
"""Above a cheap accelerometer's offset (the ADXL345's can reach 0.25 g, about 14°), and below a visible lean."""
RESTING_MILLI_G = (700, 1300)


@dataclass(frozen=True)
class DieProfile:
    """For each side, the unit vector that the accelerometer reads when that side is up."""

    sides: dict[int, Vector]
    offset: Vector = (0, 0, 0)
    """What the accelerometer adds to every reading."""

    def side_up(self, gravity: Vector) -> int | None:
        """None if the die is cocked, or not at rest."""
        gravity = gravity[0] - self.offset[0], gravity[1] - self.offset[1], gravity[2] - self.offset[2]
        strength = math.hypot(*gravity)
        if not RESTING_MILLI_G[0] <= strength <= RESTING_MILLI_G[1]:
            return None
        for side, up in self.sides.items():
            if sum(a * b for a, b in zip(up, gravity, strict=True)) / strength >= math.cos(
                math.radians(MAX_TILT_DEGREES)
            ):
                return side
        return None


CUBE = DieProfile({1: (0, 0, 1), 2: (1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)})
"""A six-sided die with its accelerometer mounted as docs/dice.md says."""


def _icosahedron() -> DieProfile:
    """Side 20 is along +z, its neighbour 2 leans toward +x, and opposite sides add up to 21."""
    near, far, turn = math.acos(math.sqrt(5) / 3), math.acos(1 / 3), math.acos(math.sqrt(5 / 8))
    tilts = {20: (0.0, 0.0)}
    for third, (neighbour, before, after) in enumerate(((2, 18, 12), (8, 10, 16), (14, 6, 4))):
        bearing = third * math.tau / 3
        tilts |= {neighbour: (near, bearing), before: (far, bearing - turn), after: (far, bearing + turn)}
    sides: dict[int, Vector] = {}
    for side, (tilt, bearing) in tilts.items():
        x, y, z = math.sin(tilt) * math.cos(bearing), math.sin(tilt) * math.sin(bearing), math.cos(tilt)
        sides |= {side: (x, y, z), 21 - side: (-x, -y, -z)}
    return DieProfile(sides)


SHAPES = {6: CUBE, 20: _icosahedron()}
"""By the number of sides."""
