"""Cards and tokens for the rendered table, and made-up cards to lay on it."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.mat import Point
from calibration.pictures import Floats, Picture

from .scene import Scene, as_printed

_WORDS = "draw a card when this enters play each foe takes two damage until the end of your turn gain one life".split()  # noqa: SIM905


@dataclass(frozen=True, eq=False)
class LaidCard:
    face: Picture
    middle: Point
    """On the table, in millimetres."""
    turn: float = 0
    """In degrees."""
    height: float = 0
    width_mm: float = 63.5

    def corners(self) -> Floats:
        half = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * self.face.shape[1::-1] / self.face.shape[1] / 2
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return np.asarray(self.middle + self.width_mm * half @ np.array([[cos, sin], [-sin, cos]]))


@dataclass(frozen=True)
class Token:
    middle: Point
    colour: tuple[int, int, int] = (40, 40, 190)
    radius: float = 8


def lay(scene: Scene, picture: Picture, things: Sequence[LaidCard | Token]) -> None:
    """Onto a staged picture, each over those before it."""
    for thing in things:
        if isinstance(thing, Token):
            scene.blob(picture, np.add(thing.middle, 1).tolist(), 0, thing.radius, (30, 35, 45))
            scene.blob(picture, thing.middle, 3, thing.radius, thing.colour)
            scene.blob(picture, thing.middle, 3, thing.radius / 2, [part * 0.7 for part in thing.colour])
            continue
        (rows, columns), corners = thing.face.shape[:2], thing.corners()
        radius = columns // 20
        shape: Picture = np.zeros((rows, columns), np.uint8)
        shape[radius + 1 : -radius - 1, radius + 1 : -radius - 1] = 255
        shape = cv2.dilate(shape, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))
        scene.paste(picture, np.zeros_like(thing.face), shape // 3, (corners + 0.6 + thing.height / 3).tolist(), 0)
        scene.paste(picture, as_printed(thing.face), shape, corners.tolist(), thing.height)


def made_up_card(seed: int) -> Picture:
    """A trading card with art of its own. All of them share one of a few frames, and their wording."""
    chance = random.Random(seed)

    def colour() -> tuple[int, ...]:
        return tuple(chance.randint(0, 255) for _ in range(3))

    card = np.full((448, 320, 3), 20, np.uint8)
    frame = chance.choice([(170, 110, 50), (50, 60, 170), (70, 130, 70), (150, 160, 165)])
    cv2.rectangle(card, (13, 13), (306, 434), frame, -1)
    for top, bottom in ((20, 48), (276, 420)):
        cv2.rectangle(card, (24, top), (295, bottom), (215, 225, 230), -1)
    art = cv2.resize(np.array([[colour() for _ in range(4)] for _ in range(3)], np.uint8), (272, 212))
    for size in np.geomspace(90, 8, 45):
        x, y = chance.uniform(0, 272), chance.uniform(0, 212)
        points = [(x + chance.uniform(-size, size), y + chance.uniform(-size, size)) for _ in range(4)]
        layer = cv2.fillPoly(art.copy(), [np.array(points, np.int32)], colour(), cv2.LINE_AA)
        art = cv2.addWeighted(art, 0.4, layer, 0.6, 0)
    card[56:268, 24:296] = art
    lines = [(" ".join(chance.sample(_WORDS, 2)).title(), 41, 0.6)]
    lines += [(" ".join(chance.sample(_WORDS, 5)), 302 + 24 * row, 0.5) for row in range(chance.randint(2, 5))]
    for text, y, size in lines:
        cv2.putText(card[:, :292], text, (30, y), cv2.FONT_HERSHEY_SIMPLEX, size, (20, 20, 20), 1, cv2.LINE_AA)
    return card
