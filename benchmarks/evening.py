"""A seeded video of figures being moved, with all that else goes on over a mat."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from calibration.mat import Mat, Point
from drivers.camera.scene import Arm, Figure, Scene
from drivers.observations import Change

from . import scenes

FRAMES_A_SECOND = 10


@dataclass(frozen=True)
class Shot:
    jpeg: bytes
    time: float
    done: Change | None = None
    """Set on the first frame after the hand that made this move has left."""


class Evening:
    def __init__(self, mat: Mat, framing: str, seed: object, figures: int = 20) -> None:
        self.mat, self._chance = mat, random.Random(str(seed))
        self._view = scenes.viewpoint(mat, framing, self._chance)
        self.scene, self.light = Scene(mat, self._view), scenes.light(self._chance)
        self.figures = scenes.cluster(mat, figures, self._chance)
        self._count = 0
        self._restage()

    def shots(self, moves: int) -> Iterator[Shot]:
        yield from self.wait(0.6)
        for _ in range(moves):
            luck = self._chance.random()
            if luck < 0.08:
                yield from self.change_light()
            elif luck < 0.14:
                yield from self.nudge()
            elif luck < 0.24:
                yield from self.hover()
            origin = self._chance.choice(sorted(self.figures))
            figure = self.figures[origin]
            near = [cell for cell in self.mat.nearest((figure.x, figure.y))[:25] if cell not in self.figures]
            yield from self.move(origin, self._chance.choice(near), slides=self._chance.random() < 0.3)

    def wait(self, seconds: float, arm: Arm | None = None, done: Change | None = None) -> Iterator[Shot]:
        for index in range(round(seconds * FRAMES_A_SECOND)):
            self._count += 1
            jpeg = self.scene.expose(self._staged, self.light, arm)
            yield Shot(jpeg, self._count / FRAMES_A_SECOND, None if index else done)

    def change_light(self) -> Iterator[Shot]:
        self.light = scenes.light(self._chance)
        self._restage()
        return self.wait(0.6)

    def nudge(self) -> Iterator[Shot]:
        chance = self._chance
        aim, roll = (chance.uniform(-12, 12), chance.uniform(-12, 12)), self._view.roll + chance.uniform(-2, 2)
        self.scene.look_from(replace(self._view, aim=aim, roll=roll))
        self._restage()
        return self.wait(0.6)

    def hover(self) -> Iterator[Shot]:
        """A hand that thinks better of it."""
        figure = self.figures[self._chance.choice(sorted(self.figures))]
        arm = self._arm((figure.x, figure.y))
        yield from self._reach(arm, 120)
        yield from self.wait(0.8, arm)
        yield from self._reach(arm, 120)
        yield from self.wait(0.5)

    def move(self, origin: str, to: str, slides: bool = False) -> Iterator[Shot]:
        figure = self.figures.pop(origin)
        placed = replace(scenes.stand(self.mat, to, figure.base, self._chance, self.figures.values()), look=figure.look)
        arm = self._arm((figure.x, figure.y))
        yield from self._reach(arm, 100)
        yield from self._reach(arm, 0)
        if slides:
            # It is pushed by a fingertip, with its ring in full view, and rests on the way.
            halfway = replace(figure, x=(figure.x + placed.x) / 2, y=(figure.y + placed.y) / 2)
            self._restage(halfway)
            yield from self._reach(replace(arm, hand=(halfway.x, halfway.y)), 24, seconds=0.5)
        self.figures[to] = placed
        self._restage()
        arm = replace(arm, hand=(placed.x, placed.y))
        yield from self._reach(arm, 0)
        yield from self._reach(arm, 60)
        yield from self.wait(0.7, done=Change(figure.base, origin, to))

    def _arm(self, hand: Point) -> Arm:
        return Arm(hand, self._chance.choice((90, 270, 90, 270, 0, 180)) + self._chance.uniform(-35, 35), self._count)

    def _reach(self, arm: Arm, short_by: float, seconds: float = 0.1) -> Iterator[Shot]:
        way = math.radians(arm.towards)
        hand = arm.hand[0] + short_by * math.cos(way), arm.hand[1] + short_by * math.sin(way)
        return self.wait(seconds, replace(arm, hand=hand))

    def _restage(self, *others: Figure) -> None:
        self._staged = self.scene.stage([*self.figures.values(), *others], self.light)
