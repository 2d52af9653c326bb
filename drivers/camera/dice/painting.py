"""Paints dice, with their shadows, into a picture of a table."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.mat import Point
from calibration.pictures import Floats, Picture

from .cube import REACH, Lamp, Markings, sprite

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
_TRIES = 300
PLAIN = 11
"""The look of white dice with black pips."""


@dataclass(frozen=True)
class PaintedDie:
    kind: Markings
    face: int
    x: float
    y: float
    side: float
    """In pixels, as its place is."""
    turn: float = 0
    look: int = 0
    """Seeds its colours and its shape."""
    tilt: float = 0
    """In radians, for a die that is cocked."""

    def corners(self, share: float = 1) -> Floats:
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        return np.asarray(_SQUARE @ np.array([[cos, sin], [-sin, cos]]) * self.side * share / 2 + (self.x, self.y))

    def overlaps(self, other: "PaintedDie") -> bool:
        if math.dist((self.x, self.y), (other.x, other.y)) > 0.71 * (self.side + other.side):
            return False
        ours, theirs = (die.corners().astype(np.float32) for die in (self, other))
        return cv2.intersectConvexConvex(ours, theirs)[0] > 0


@dataclass(frozen=True)
class Eye:
    """The camera, in pixels: the point that it hangs over, and how high."""

    over: Point
    height: float

    def lean(self, die: PaintedDie) -> Point:
        return (die.x - self.over[0]) / self.height, (die.y - self.over[1]) / self.height


def scatter(
    kind: Markings,
    faces: Sequence[int],
    bounds: Bounds,
    side: float,
    chance: random.Random,
    avoid: Sequence[PaintedDie] = (),
    look: int = PLAIN,
) -> list[PaintedDie]:
    """Dice of one set at free places. Any for which there is no room are left out."""
    left, top, right, bottom = bounds
    dice: list[PaintedDie] = []
    for face in faces:
        for _ in range(_TRIES):
            x, y = chance.uniform(left + side, right - side), chance.uniform(top + side, bottom - side)
            die = PaintedDie(kind, face, x, y, side, chance.uniform(0, math.tau), look)
            if not any(die.overlaps(other) for other in (*avoid, *dice)):
                dice.append(die)
                break
    return dice


def paint_dice(picture: Picture, dice: Sequence[PaintedDie], eye: Eye | None = None, lamp: Lamp | None = None) -> None:
    height, width = picture.shape[:2]
    eye, lamp = eye or Eye((width / 2, height / 2), 1.2 * max(width, height)), lamp or Lamp()
    for die in dice:
        foot = die.corners(0.92) - np.multiply(eye.lean(die), die.side / 2)
        cast = np.vstack([foot, foot + np.multiply(lamp.fall, die.side)])
        shade(picture, cast, lamp.share, die.side * lamp.softness)
        shade(picture, foot, 0.45, die.side * 0.08)
    # A die's top leans outwards, over whatever lies further out.
    for die in sorted(dice, key=lambda die: -math.hypot(*eye.lean(die))):
        pixels = round(2 * REACH * die.side)
        turned = cv2.Rodrigues(np.array([0.0, 0, die.turn]))[0] @ cv2.Rodrigues(np.array([die.tilt, 0.0, 0]))[0]
        fine = max(96, pixels) if pixels < 180 else 180
        layers = sprite(die.kind, die.face, die.look, turned.astype(np.float32), eye.lean(die), lamp, fine)
        layers = cv2.resize(
            layers, (pixels, pixels), interpolation=cv2.INTER_AREA if fine > pixels else cv2.INTER_LINEAR
        )
        lay_over(picture, layers, round(die.x - (pixels - 1) / 2), round(die.y - (pixels - 1) / 2))


def lay_over(picture: Picture, layers: Floats, left: int, top: int) -> None:
    """`layers` holds colours that are already multiplied by their cover, and then that cover."""
    window = picture[max(top, 0) : max(top + len(layers), 0), max(left, 0) : max(left + layers.shape[1], 0)]
    shown = layers[max(-top, 0) :, max(-left, 0) :][: window.shape[0], : window.shape[1]]
    if window.size:
        window[:] = np.clip(window * (1 - shown[..., 3:]) + shown[..., :3], 0, 255)


def shade(picture: Picture, points: Floats, depth: float, softness: float) -> None:
    """Darkens what lies among some points."""
    spread = int(softness * 1.5) * 2 + 1
    left, top = np.maximum(points.min(axis=0) - spread, 0).astype(int)
    right, bottom = np.maximum(points.max(axis=0) + spread + 1, 0).astype(int)
    window = picture[top:bottom, left:right]
    if window.size:
        light = np.full(window.shape, 255, np.uint8)
        outline = cv2.convexHull(np.round(points - (left, top)).astype(np.int32))
        cv2.fillConvexPoly(light, outline, (255 * (1 - depth),) * 3)
        window[:] = cv2.multiply(window, cv2.blur(cv2.blur(light, (spread, spread)), (3, 3)), scale=1 / 255)
