"""Rendered video of a dice area: throws, and all else that hands do there."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2

from calibration.mat import Point
from calibration.pictures import Picture
from drivers.camera.dice import props
from drivers.camera.dice.cube import Lamp
from drivers.camera.dice.networks import Kind
from drivers.camera.dice.painting import Eye, PaintedDie, paint_dice, scatter
from drivers.camera.frames import FRAMES_A_SECOND

DIE_MM = 16
AREA_MM = (280, 210)
_CAMERA_PIXELS = 1370
"""The focal length of a 1080p webcam that sees 70°."""
_REST = 6


@dataclass(frozen=True)
class Shot:
    jpeg: bytes
    time: float
    landed: tuple[int, ...] = ()
    """The faces of a throw, in the first frame in which they are still."""
    is_after_throw: bool = False


class Film:
    """The part of a webcam's picture that is the area. Each method is one thing that happens, as its frames."""

    def __init__(self, seed: str, kind: Kind, pixels_a_mm: float = 1.8) -> None:
        self.kind, self.side, self.chance = kind, DIE_MM * pixels_a_mm, random.Random(seed)
        chance = self.chance
        self.size = width, height = round(AREA_MM[0] * pixels_a_mm), round(AREA_MM[1] * pixels_a_mm)
        self.dice: list[PaintedDie] = []
        self.look, self.level = chance.getrandbits(30), chance.uniform(0.7, 1.1)
        self._tokens: list[PaintedDie] = []
        self._eye = Eye((width / 2 + chance.uniform(-500, 500), height / 2 + chance.uniform(-250, 250)), _CAMERA_PIXELS)
        self._lamp = Lamp((chance.gauss(0, 0.5), chance.gauss(0, 0.5)), chance.uniform(0.2, 0.5))
        self._table = props.table(self.size, self.side, chance)
        self._light = props.lighting(self.size, self.level, chance)
        self._frames = 0
        for _ in range(3):
            self._add_token()

    def evening(self, throws: int) -> Iterator[Shot]:
        chance = self.chance
        yield from self.rest()
        for _ in range(throws):
            if chance.random() < 0.6:
                yield from chance.choice([self.cover, self.cast_shadow, self.put_token, self.jog, self.sweep])()
            if len(self.dice) > 6 or chance.random() < 0.7:
                yield from self.gather()
                if chance.random() < 0.7:
                    yield from self.rest()
            yield from self.throw(self.faces(4 if self.kind == "fudge" else chance.randint(1, 6)))

    def rest(self, frames: int = 4) -> Iterator[Shot]:
        yield from self._shots(self._staged(self.dice), frames)

    def throw(self, faces: Sequence[int]) -> Iterator[Shot]:
        for _ in range(2):
            tumbling = [replace(die, tilt=self.chance.uniform(0, 1)) for die in self.scattered(faces)]
            yield from self._shots(self._staged([*self.dice, *tumbling], self._anywhere(0.05)), 1)
        thrown = self.scattered(faces)
        self.dice += thrown
        for number, shot in enumerate(self.rest(_REST)):
            yield replace(shot, landed=() if number else tuple(die.face for die in thrown), is_after_throw=True)

    def gather(self) -> Iterator[Shot]:
        yield from self._reach(self._anywhere())
        self.dice = []
        yield from self._reach(self._anywhere())

    def cover(self) -> Iterator[Shot]:
        """A hand rests over the dice, and leaves them as they were."""
        die = self.chance.choice(self.dice) if self.dice else None
        yield from self._reach((die.x, die.y - self.chance.uniform(0, 4) * self.side) if die else self._anywhere(), 4)
        yield from self.rest()

    def show_on_palm(self, faces: Sequence[int]) -> Iterator[Shot]:
        """An open hand pauses with dice on it."""
        x, y = self.size[0] / 2, self.size[1] / 2
        picture = self._staged(self.dice)
        props.paint_hand(picture, (x, y - 7 * self.side), math.pi / 2, self.side, self.look)
        bounds = x - 2 * self.side, y - 2 * self.side, x + 2 * self.side, y + 2 * self.side
        paint_dice(picture, scatter(self.kind, faces, bounds, self.side, self.chance, look=self.look), self._eye)
        return self._shots(picture, 8)

    def cast_shadow(self) -> Iterator[Shot]:
        self._light = props.lighting(self.size, self.level, self.chance)
        return self.rest()

    def put_token(self) -> Iterator[Shot]:
        yield from self._reach(self._anywhere())
        if len(self._tokens) < 7:
            self._add_token()
        yield from self.rest()

    def jog(self) -> Iterator[Shot]:
        """A finger catches one die."""
        if self.dice:
            self._push(self.chance.randrange(len(self.dice)), 0.4)
        yield from self._reach(self._anywhere())
        yield from self.rest()

    def sweep(self) -> Iterator[Shot]:
        """The old dice are pushed aside, and keep their faces."""
        for index in range(len(self.dice)):
            self._push(index, 3)
        yield from self._reach(self._anywhere())
        yield from self.rest()

    def _push(self, index: int, sides: float) -> None:
        die, others = self.dice[index], [*self.dice[:index], *self.dice[index + 1 :], *self._tokens]
        reach, (width, height) = (sides + 1) * self.side, self.size
        bounds = max(0, die.x - reach), max(0, die.y - reach), min(width, die.x + reach), min(height, die.y + reach)
        for moved in scatter(self.kind, [die.face], bounds, self.side, self.chance, others, self.look):
            self.dice[index] = moved

    def faces(self, many: int) -> list[int]:
        return [self.chance.randint(-1, 1) if self.kind == "fudge" else self.chance.randint(1, 6) for _ in range(many)]

    def scattered(self, faces: Sequence[int]) -> list[PaintedDie]:
        taken = [*self.dice, *self._tokens]
        return scatter(self.kind, faces, (0, 0, *self.size), self.side, self.chance, taken, self.look)

    def _add_token(self) -> None:
        across = self.side * self.chance.uniform(1, 2.3)
        for room in scatter("d6", [1], (0, 0, *self.size), across, self.chance, [*self.dice, *self._tokens]):
            props.paint_token(self._table, (room.x, room.y), across, self._lamp, self.chance)
            self._tokens.append(room)

    def _anywhere(self, depth: float = 0.9) -> Point:
        return self.chance.uniform(0, self.size[0]), self.size[1] * (1 - self.chance.uniform(0, depth))

    def _reach(self, tip: Point, frames: int = 1) -> Iterator[Shot]:
        return self._shots(self._staged(self.dice, tip), frames)

    def _staged(self, dice: Sequence[PaintedDie], hand: Point | None = None) -> Picture:
        picture = self._table.copy()
        paint_dice(picture, dice, self._eye, self._lamp)
        if hand:
            props.paint_hand(picture, hand, self.chance.gauss(math.pi / 2, 0.3), self.side, self.look)
        return picture

    def _shots(self, staged: Picture, frames: int) -> Iterator[Shot]:
        lit = cv2.multiply(staged, self._light, scale=1 / 128)
        for _ in range(frames):
            self._frames += 1
            yield Shot(props.expose(lit, self.chance, blur=0.8, noise=3, quality=80), self._frames / FRAMES_A_SECOND)
