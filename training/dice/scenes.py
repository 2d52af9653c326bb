"""Rendered pictures to learn from, with what is in each."""

import math
import random
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from calibration.pictures import Picture
from drivers.camera.dice import props
from drivers.camera.dice.cube import Lamp, Markings
from drivers.camera.dice.networks import CLASSES, ODD
from drivers.camera.dice.painting import Eye, PaintedDie, paint_dice, scatter
from drivers.camera.dice.pyramid import Pyramid

SIZE = 256


@dataclass(frozen=True)
class Truth:
    x: float
    y: float
    side: float
    label: int
    """Its place in `CLASSES`."""


@dataclass
class Example:
    pyramid: Pyramid
    dice: list[Truth]
    decoys: list[tuple[float, float, float]] = field(default_factory=list)
    """The place and side of things that might be taken for a die."""


def render(seed: int) -> Example:
    chance = random.Random(seed)
    # Close views teach that a pip, or a corner, is not a die.
    side = math.exp(chance.uniform(*map(math.log, (48, 170) if chance.random() < 0.16 else (16, 40))))
    picture = props.table((SIZE, SIZE), side if chance.random() < 0.8 else 25, chance)
    for _ in range(chance.randint(0, 5)):
        props.furnish(picture, side, chance)
    lamp, eye = _lamp(chance), _eye(chance)
    dice = _dice(side, chance)
    decoys = _tokens(picture, dice, side, lamp, chance)
    dice = [_cocked(die, eye, chance) for die in dice]
    paint_dice(picture, dice, eye, lamp)
    hidden = np.zeros((SIZE, SIZE), np.uint8)
    if chance.random() < 0.15:
        tip = chance.uniform(0, SIZE), chance.uniform(0, SIZE)
        towards = math.atan2(tip[1] - SIZE / 2, tip[0] - SIZE / 2) + chance.gauss(0, 0.7)
        hidden = props.paint_hand(picture, tip, towards, side * chance.uniform(0.8, 1.5), seed)
    truths = [truth for die in dice if (truth := _truth(die, eye, hidden))]
    return Example(Pyramid(_photographed(picture, side, chance)), truths, decoys)


def _lamp(chance: random.Random) -> Lamp:
    length, turn = abs(chance.gauss(0, 0.8)), chance.uniform(0, math.tau)
    return Lamp(
        (length * math.cos(turn), length * math.sin(turn)), chance.uniform(0.05, 0.6), chance.uniform(0.03, 0.3)
    )


def _eye(chance: random.Random) -> Eye:
    height, turn = chance.uniform(700, 2000), chance.uniform(0, math.tau)
    away = height * chance.triangular(0, 0.8, 0.15)
    return Eye((SIZE / 2 + away * math.cos(turn), SIZE / 2 + away * math.sin(turn)), height)


def _dice(side: float, chance: random.Random) -> list[PaintedDie]:
    dice: list[PaintedDie] = []
    look, is_one_set, huddle = chance.getrandbits(30), chance.random() < 0.25, chance.uniform(0, 0.7)
    kinds: list[Markings] = ["d6", "fudge", "emblem", "numerals"]
    for _ in range(min(chance.randint(4, 20), math.ceil(0.3 * (SIZE / side) ** 2))):
        kind = chance.choices(kinds, [70, 20, 8, 2])[0]
        face = chance.randint(-1, 1) if kind == "fudge" else chance.randint(1, 6)
        size, turn = side * (1 if is_one_set else chance.uniform(0.88, 1.15)), chance.uniform(0, math.tau)
        if dice and chance.random() < huddle:
            placed = [_beside(chance.choice(dice), PaintedDie(kind, face, 0, 0, size, turn), chance)]
        else:
            placed = scatter(kind, [face], (-size, -size, SIZE + size, SIZE + size), size, chance, dice)
        for die in placed:
            if 0 < die.x < SIZE and 0 < die.y < SIZE and not any(die.overlaps(other) for other in dice):
                dice.append(replace(die, look=look if is_one_set or chance.random() < 0.2 else chance.getrandbits(30)))
    return dice


def _beside(other: PaintedDie, die: PaintedDie, chance: random.Random) -> PaintedDie:
    """Touching, and often square on, as dice come to rest along the wall of a tray."""
    way = other.turn + chance.randrange(4) * math.pi / 2 + chance.gauss(0, 0.3)
    if chance.random() < 0.6:
        die = replace(die, turn=other.turn + chance.randrange(4) * math.pi / 2 + chance.gauss(0, 0.08))
    for apart in np.arange(0.95, 1.7, 0.04) * other.side:
        die = replace(die, x=other.x + apart * math.cos(way), y=other.y + apart * math.sin(way))
        if not die.overlaps(other):
            break
    return die


def _cocked(die: PaintedDie, eye: Eye, chance: random.Random) -> PaintedDie:
    is_cocked = math.hypot(*eye.lean(die)) < 0.25 and chance.random() < 0.04
    return replace(die, tilt=math.radians(chance.uniform(39, 51))) if is_cocked else die


def _tokens(
    picture: Picture, dice: list[PaintedDie], side: float, lamp: Lamp, chance: random.Random
) -> list[tuple[float, float, float]]:
    tokens: list[PaintedDie] = []
    for _ in range(chance.randint(0, 7)):
        across = side * chance.uniform(0.7, 2.1)
        room = PaintedDie("d6", 1, chance.uniform(0, SIZE), chance.uniform(0, SIZE), across)
        if not any(room.overlaps(other) for other in (*dice, *tokens)):
            props.paint_token(picture, (room.x, room.y), across, lamp, chance)
            tokens.append(room)
    return [(token.x, token.y, token.side * 0.85) for token in tokens]


def _truth(die: PaintedDie, eye: Eye, hidden: Picture) -> Truth | None:
    # With two of the places of its corner pips out of sight, a face cannot be told.
    pips = die.corners(0.5) + np.multiply(eye.lean(die), die.side / 2)
    columns, rows = np.round(pips).astype(int).T
    is_outside = (pips.min(axis=1) < 0) | (pips.max(axis=1) > SIZE - 1)
    is_covered = hidden[rows.clip(0, SIZE - 1), columns.clip(0, SIZE - 1)] > 0
    if is_covered.all():
        return None
    is_plain = (die.kind, die.face) in CLASSES and not die.tilt and (is_outside | is_covered).sum() < 2
    return Truth(die.x, die.y, die.side, CLASSES.index((die.kind, die.face)) if is_plain else ODD)


def _photographed(picture: Picture, side: float, chance: random.Random) -> Picture:
    level = chance.choice([chance.uniform(0.35, 1), chance.uniform(0.8, 1.45)])
    picture = cv2.multiply(picture, props.lighting((SIZE, SIZE), level, chance), scale=1 / 128)
    if chance.random() < 0.3:
        # Phones and webcams sharpen, which leaves a halo at each edge.
        amount = chance.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), 1.5), -amount, 0)
    blur = max(0.3, side * chance.triangular(0.005, 0.05, 0.015))
    jpeg = props.expose(picture, chance, blur, chance.triangular(0, 7, 1), chance.randint(50, 95))
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
