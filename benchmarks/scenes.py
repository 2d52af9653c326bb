"""Seeded tables for the camera's benchmarks and tests."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace

from calibration import rings
from calibration.mat import Mat
from drivers.camera.scene import Figure, Light, Viewpoint

FRAMINGS = ("filling", "webcam")


def viewpoint(mat: Mat, framing: str, chance: random.Random) -> Viewpoint:
    """`filling` has the mat just fill the frame's height; `webcam` is a 70° camera at 700 to 900 mm."""
    distance = chance.uniform(700, 900)
    view = Viewpoint(
        distance=distance,
        tilt=chance.uniform(0, 15),
        tilt_towards=chance.uniform(0, 360),
        roll=chance.choice((90, 270) if mat.height > mat.width else (0, 180)) + chance.uniform(-4, 4),
        aim=(chance.uniform(-8, 8), chance.uniform(-8, 8)),
        k1=chance.uniform(-0.2, 0.03),
        blur=chance.uniform(0.5, 1.1),
        noise=chance.uniform(2, 5),
        quality=chance.randint(65, 90),
    )
    if framing == "webcam":
        return view
    across = min(mat.width, mat.height) * 1.08 * view.size[0] / view.size[1]
    return replace(view, view_degrees=2 * math.degrees(math.atan(across / 2 / distance)))


def light(chance: random.Random) -> Light:
    return Light(chance.randrange(2**30), chance.uniform(0.55, 1.05))


def stand(
    mat: Mat, cell: str, base: int | None, chance: random.Random, others: Iterable[Figure] = (), base_mm: float = 25
) -> Figure:
    """Up to 6 mm off the cell's middle. Discs may overlap, but bases cannot."""
    space, neighbours = mat.spaces[cell], list(others)
    while True:
        off, turn = 6 * math.sqrt(chance.random()), chance.uniform(0, math.tau)
        x, y = space.x + off * math.cos(turn), space.y + off * math.sin(turn)
        if all(math.hypot(x - other.x, y - other.y) > base_mm for other in neighbours):
            return Figure(base, x, y, space.height, chance.randrange(2**30), base_mm)


def cluster(mat: Mat, count: int, chance: random.Random, base_mm: float = 25) -> dict[str, Figure]:
    """Figures on about two in three of the cells nearest to some cell."""
    middle = mat.spaces[chance.choice(list(mat.spaces))]
    nearest = mat.nearest((middle.x, middle.y))
    figures: dict[str, Figure] = {}
    for cell, base in zip(
        chance.sample(nearest[: count * 3 // 2], count), chance.sample(rings.NUMBERS, count), strict=True
    ):
        figures[cell] = stand(mat, cell, base, chance, figures.values(), base_mm)
    return figures
