"""Renders one die, by casting parallel rays at a cube whose corners a sphere has cut off."""

import colorsys
import math
import random
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import cv2
import numpy as np

from calibration.mat import Point
from calibration.pictures import Floats, Picture

Markings = Literal["d6", "fudge", "emblem", "numerals"]
Colour = tuple[float, float, float]

REACH = 1.25
"""From the middle of a sprite to its edge, in sides."""
_TILE = 64
_SHIFT = 4
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@dataclass(frozen=True)
class Make:
    """What dice of one set have in common. Lengths are in half sides, and colours run from 0 to 1."""

    body: Colour
    swirl: Colour
    ink: Colour
    pip: float
    spread: float
    sphere: float
    bevel: float
    gloss: float
    has_big_one: bool


@dataclass(frozen=True)
class Lamp:
    fall: Point = (0.3, 0.4)
    """How far the shadow of a die's top lies from its foot, in sides."""
    share: float = 0.4
    """Of all the light. The rest comes from everywhere."""
    softness: float = 0.15


def any_colour(chance: random.Random) -> Colour:
    saturation = chance.choice([chance.uniform(0, 0.2), chance.uniform(0.2, 1), chance.uniform(0.7, 1)])
    return colorsys.hsv_to_rgb(chance.random(), saturation, chance.uniform(0.08, 1))


@lru_cache(maxsize=64)
def make_of(look: int) -> Make:
    chance = random.Random(look)
    white = colorsys.hsv_to_rgb(chance.random(), chance.uniform(0, 0.2), chance.uniform(0.8, 1))
    black = colorsys.hsv_to_rgb(chance.random(), chance.uniform(0, 0.5), chance.uniform(0.02, 0.16))
    body = chance.choices([white, black, any_colour(chance)], [3, 1, 7])[0]
    ink = body
    while math.dist(ink, body) < 0.42:
        ink = chance.choices([white, black, any_colour(chance)], [4, 3, 2])[0]
    other = any_colour(chance)
    swirl = chance.choices([body, _mixed(body, white, 0.35), _mixed(body, black, 0.5), other], [12, 2, 2, 1])[0]
    spread = chance.uniform(0.38, 0.58)
    return Make(
        body=body,
        swirl=swirl if math.dist(swirl, ink) > 0.4 else body,
        ink=ink,
        pip=min(chance.uniform(0.13, 0.25), spread * 0.53),
        spread=spread,
        sphere=chance.choice([chance.uniform(1.33, 1.48), chance.uniform(1.4, 1.7)]),
        bevel=chance.uniform(0.05, 0.28),
        gloss=chance.uniform(0, 1),
        has_big_one=chance.random() < 0.12,
    )


def _mixed(one: Colour, other: Colour, share: float) -> Colour:
    blue, green, red = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return blue, green, red


def sprite(markings: Markings, face: int, look: int, pose: Floats, lean: Point, lamp: Lamp, pixels: int) -> Floats:
    """Colours multiplied by their cover, and that cover. `lean` is how far the top appears from the foot, in sides."""
    make, chance = make_of(look), random.Random(f"{look} {face} {pose[0, 0]:.4f}")
    cover, points = _hits(make.sphere, pose, lean, pixels)
    axis = np.abs(points).argmax(axis=0)
    height = np.choose(axis, points)
    across = np.where(axis == 0, points[1], points[0])
    along = np.where(axis == 2, points[1], points[2])
    column = (axis * 2 + (height < 0)).astype(np.float32) * _TILE + (across + 1) * (_TILE - 1) / 2
    atlas = _atlas(markings, face, make, chance)
    ink, slope_across, slope_along = cv2.remap(
        atlas, column[None], (along[None] + 1) * (_TILE - 1) / 2, cv2.INTER_LINEAR
    )[0].T

    normals = np.sign(points) * np.maximum(np.abs(points) - 1 + make.bevel, 0) / make.bevel
    normals = np.where(np.abs(height) < 0.999, points, normals)
    normals[0] += slope_across * (axis != 0)
    normals[1] += np.where(axis == 0, slope_across, slope_along * (axis == 2))
    normals = pose @ (normals / np.sqrt((normals * normals).sum(axis=0)))

    waves = np.array([[chance.gauss(0, 2.2) for _ in range(3)] for _ in range(2)], np.float32) @ points
    marbling = 0.5 + 0.5 * np.sin(waves[0] + 2 * np.sin(waves[1]) + chance.uniform(0, 6))
    body, swirl, paint = (np.array(colour, np.float32)[:, None] for colour in (make.body, make.swirl, make.ink))
    if make.has_big_one and markings == "d6" and face in (1, 4) and min(make.body) > 0.6:
        paint = np.array([[0.1], [0.1], [0.75]], np.float32)
    colours = body + (swirl - body) * marbling
    colours += (paint - colours) * ink
    colours = _lit(colours, normals, make, lean, lamp, chance)

    layers = np.zeros((pixels * pixels, 4), np.float32)
    layers[cover, :3], layers[cover, 3] = colours.T * 255, 1
    return layers.reshape(pixels, pixels, 4)


@lru_cache(maxsize=16)
def _grid(pixels: int) -> Floats:
    steps = ((np.arange(pixels, dtype=np.float32) + 0.5) / pixels * 2 - 1) * REACH * 2
    x, y = np.meshgrid(steps, steps)
    return np.stack([x.ravel(), y.ravel(), np.zeros(x.size, np.float32)])


def _hits(sphere: float, pose: Floats, lean: Point, pixels: int) -> tuple[Picture, Floats]:
    """Which pixels show the die, and where on it each falls, in its own axes."""
    way = pose.T @ _unit(-lean[0], -lean[1], 1)
    way[np.abs(way) < 1e-4] = 1e-4
    starts = pose.T @ _grid(pixels)
    middles, halves = -starts / way[:, None], np.abs(1 / way[:, None])
    nearest = -(way @ starts)
    gap = nearest * nearest - (starts * starts).sum(axis=0) + sphere * sphere
    chord = np.sqrt(np.maximum(gap, 0))
    front = np.minimum((middles + halves).min(axis=0), nearest + chord)
    back = np.maximum((middles - halves).max(axis=0), nearest - chord)
    cover = np.flatnonzero(front > back)
    return cover, starts[:, cover] + way[:, None] * front[cover]


def _unit(x: float, y: float, z: float) -> Floats:
    return np.asarray(np.array([x, y, z], np.float32) / np.float32(math.hypot(x, y, z)))


def _lit(colours: Floats, normals: Floats, make: Make, lean: Point, lamp: Lamp, chance: random.Random) -> Floats:
    to_lamp, to_eye = _unit(-lamp.fall[0], -lamp.fall[1], 1), _unit(-lean[0], -lean[1], 1)
    sides = chance.uniform(0.45, 1)
    all_round = sides + (1 - sides) * normals[2]
    direct = np.maximum(to_lamp @ normals, 0) / max(to_lamp[2], 0.6)
    colours = colours * ((1 - lamp.share) * all_round + lamp.share * direct)
    for source in (to_lamp, _unit(chance.gauss(0, 1), chance.gauss(0, 1), 0.7)):
        halfway = _unit(*(source + to_eye))
        # A lamp that is mirrored in the flat top would blot it out, where a real one only veils it.
        strength = make.gloss * chance.uniform(0.2, 1) * (0.2 if halfway[2] > 0.95 else 1)
        colours += strength * np.exp((halfway @ normals - 1) * chance.uniform(25, 90))
    return np.asarray(colours)


def _atlas(markings: Markings, face: int, make: Make, chance: random.Random) -> Floats:
    """The six faces side by side, with the top fifth: their ink, and the slopes of its hollows."""
    if markings == "fudge":
        faces = [chance.choice((-1, 0, 1)) for _ in range(4)]
    else:
        one, other = chance.sample([low for low in (1, 2, 3) if low not in (face, 7 - face)], 2)
        faces = [*chance.sample([one, 7 - one], 2), *chance.sample([other, 7 - other], 2)]
    ink = np.zeros((_TILE, 6 * _TILE), np.uint8)
    for place, shown in enumerate([*faces, face]):
        tile = ink[:, place * _TILE : (place + 1) * _TILE]
        if markings == "fudge":
            _draw_sign(tile, shown, make)
        elif markings == "numerals":
            cv2.putText(tile, str(shown), (17, 47), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (255,), 3, cv2.LINE_AA)
        elif (markings == "emblem" and place == 4) or (place < 4 and chance.random() < 0.03):
            draw_emblem(tile, chance)
        else:
            _draw_pips(tile, shown, make, chance)
    cover = ink.astype(np.float32) / 255
    depth = cv2.blur(cover, (9, 9))
    steepness = chance.uniform(0.2, 1.4) * cover
    return cv2.merge([cover, cv2.Sobel(depth, -1, 1, 0) * steepness, cv2.Sobel(depth, -1, 0, 1) * steepness])


def _fixed(x: float, y: float) -> tuple[int, int]:
    return round((x + 1) * (_TILE - 1) / 2 * 2**_SHIFT), round((y + 1) * (_TILE - 1) / 2 * 2**_SHIFT)


def _draw_pips(tile: Picture, face: int, make: Make, chance: random.Random) -> None:
    radius = make.pip * (1.7 if face == 1 and make.has_big_one else 1)
    across = make.spread * (chance.uniform(0.8, 1) if face == 6 else 1)
    is_turned = chance.random() < 0.5
    for x, y in _PIPS[face]:
        middle = _fixed(y * make.spread, -x * across) if is_turned else _fixed(x * across, y * make.spread)
        cv2.circle(tile, middle, round((radius * _TILE / 2 - 0.5) * 2**_SHIFT), (255,), -1, cv2.LINE_AA, _SHIFT)


def _draw_sign(tile: Picture, face: int, make: Make) -> None:
    long, wide = make.spread * 1.25, make.pip * 0.7 - 0.02
    for x, y in ((long, wide), (wide, long))[: {1: 2, -1: 1, 0: 0}[face]]:
        cv2.rectangle(tile, _fixed(-x, -y), _fixed(x, y), (255,), -1, cv2.LINE_AA, _SHIFT)


def draw_emblem(tile: Picture, chance: random.Random) -> None:
    """A crest, a star or a skull, as makers put in the place of a one or a six."""
    arms, reach = chance.choice([1, 2, 3, 3, 5, 6]), chance.uniform(0.55, 0.85)
    for stroke in range(chance.randint(3, 6)):
        corners = np.array([(chance.uniform(-0.6, 0.6), chance.uniform(-0.3, 0.9)) for _ in range(4)]) * reach
        corners[0] = (chance.uniform(-0.3, 0.3), reach)
        is_solid, shade = chance.random() < 0.4, 0 if stroke > 1 and chance.random() < 0.3 else 255
        for arm in range(arms):
            cos, sin = math.cos(math.tau * arm / arms), math.sin(math.tau * arm / arms)
            for mirror in (1, -1):
                line = np.array([_fixed(mirror * x * cos - y * sin, mirror * x * sin + y * cos) for x, y in corners])
                if is_solid:
                    cv2.fillPoly(tile, [line], (shade,), cv2.LINE_AA, _SHIFT)
                else:
                    cv2.polylines(tile, [line], isClosed=False, color=(shade,), lineType=cv2.LINE_AA, shift=_SHIFT)
    if chance.random() < 0.4:
        cv2.circle(tile, (_TILE // 2, _TILE // 2), chance.randint(5, 26), (255,), chance.randint(1, 3), cv2.LINE_AA)
