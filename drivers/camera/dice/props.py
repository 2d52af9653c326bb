"""Renders what dice are thrown on and among, none of which may be taken for one."""

import math
import random
import string
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from calibration.artwork import disc_picture
from calibration.mat import Point
from calibration.pictures import Floats, Picture

from .cube import Lamp, any_colour, draw_emblem
from .painting import lay_over, shade

_SKINS = ((150, 175, 225), (95, 130, 185), (45, 65, 100), (185, 205, 235), (120, 150, 215))
_ROUND = np.array([(math.cos(math.tau * i / 32), math.sin(math.tau * i / 32)) for i in range(32)])
_TOKEN = 96
"""The side of the picture in which a token is drawn."""


def _paint(chance: random.Random) -> tuple[float, ...]:
    return tuple(255 * part for part in any_colour(chance))


def _noise(chance: random.Random, cells: tuple[int, int], size: tuple[int, int]) -> Floats:
    coarse = np.random.default_rng(chance.getrandbits(32)).standard_normal(cells, np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def table(size: tuple[int, int], side: float, chance: random.Random) -> Picture:
    """Paper, felt, wood or a patterned cloth. `side` is that of the dice that it is for."""
    width, height = size
    kind = chance.choices(["paper", "felt", "wood", "cloth", "print"], [3, 4, 3, 1, 1])[0]
    colour = np.array(_paint(chance))
    if kind == "paper":
        colour = chance.uniform(130, 245) + colour * 0.06
    grain = _noise(chance, (4, 4), size) * 0.05
    if kind == "wood":
        colour = np.array([chance.uniform(0.25, 0.6), chance.uniform(0.6, 0.8), 1]) * chance.uniform(70, 225)
        for lines in (14, 60, height // 2):
            grain += _noise(chance, (lines, chance.randint(2, 24)), size) * chance.uniform(0.02, 0.14)
    elif kind == "felt":
        fineness = chance.randint(1, 6)
        grain += _noise(chance, (height // fineness, width // fineness), size) * chance.uniform(0, 0.09)
    picture = cv2.merge([cv2.convertScaleAbs(np.maximum(grain + 1, 0), alpha=part) for part in colour])
    if kind == "cloth":
        _weave(picture, side * chance.uniform(0.5, 2.5), chance)
    elif kind == "print":
        for _ in range(chance.randint(20, 90)):
            _scribble(picture, side, chance)
    return picture


def _weave(picture: Picture, pitch: float, chance: random.Random) -> None:
    pattern, colour, step = chance.choice(["grid", "dots", "checks"]), _paint(chance), max(6, round(pitch))
    weight = chance.uniform(0.08, 0.3)
    for row, y in enumerate(range(0, picture.shape[0], step)):
        for column, x in enumerate(range(0, picture.shape[1], step)):
            if pattern == "dots":
                cv2.circle(picture, (x, y), round(step * weight), colour, -1, cv2.LINE_AA)
            elif pattern == "grid":
                cv2.rectangle(picture, (x, y), (x + step, y + step), colour, max(1, round(step * weight / 3)))
            elif (row + column) % 2:
                cv2.rectangle(picture, (x, y), (x + step, y + step), colour, -1)


def _scribble(picture: Picture, side: float, chance: random.Random) -> None:
    x, y = chance.randrange(picture.shape[1]), chance.randrange(picture.shape[0])
    colour, reach = _paint(chance), side * math.exp(chance.uniform(-2, 1))
    match chance.choice(["words", "blot", "shard"]):
        case "words":
            words = "".join(chance.choices(string.ascii_letters + string.digits + " +-.:", k=chance.randint(1, 14)))
            cv2.putText(picture, words, (x, y), chance.choice([0, 2, 3]), side * chance.uniform(0.01, 0.04), colour, 1)
        case "blot":
            axes = round(reach), round(reach * chance.uniform(0.2, 1))
            cv2.ellipse(picture, (x, y), axes, chance.uniform(0, 180), 0, 360, colour, -1, cv2.LINE_AA)
        case _:
            corners = [(chance.gauss(x, reach), chance.gauss(y, reach)) for _ in range(chance.randint(3, 7))]
            cv2.fillPoly(picture, [np.array(corners, np.int32)], colour, cv2.LINE_AA)


def furnish(picture: Picture, side: float, chance: random.Random) -> None:
    """Adds the rim of a tray, a cable, a strip of lamps or some crumbs."""
    height, width = picture.shape[:2]
    x, y, colour = chance.randrange(width), chance.randrange(height), _paint(chance)
    thickness, turn = max(1, round(side * math.exp(chance.uniform(-2.5, 0.5)))), chance.uniform(0, math.tau)
    match chance.choice(["bowl", "box", "lamps", "crumbs", "scribble"]):
        case "bowl":
            radius = side * chance.uniform(1.5, 8)
            middle = round(x + radius * math.cos(turn)), round(y + radius * math.sin(turn))
            for step in range(chance.randint(1, 3)):
                tone = np.multiply(colour, chance.uniform(0.4, 1.3)).tolist()
                cv2.circle(picture, middle, round(radius + step * thickness), tone, thickness, cv2.LINE_AA)
        case "box":
            size = side * chance.uniform(2.5, 10), side * chance.uniform(2.5, 10)
            corners = cv2.boxPoints(((x, y), size, math.degrees(turn)))
            shade(picture, corners, chance.uniform(0, 0.5), side * 0.1)
            cv2.polylines(picture, [corners.astype(np.int32)], isClosed=True, color=colour, thickness=thickness)
        case "lamps":
            way = np.array([math.cos(turn), math.sin(turn)]) * side * chance.uniform(0.3, 1)
            _stroke(picture, (x, y), (x, y) + way * 7, side * chance.uniform(0.2, 0.6), np.multiply(colour, 0.3))
            for step in range(8):
                start = (x, y) + way * (step + chance.uniform(-0.2, 0.2))
                glow = np.add(colour, chance.uniform(100, 255))
                _stroke(picture, start, start + way * chance.uniform(0, 0.7), side * chance.uniform(0.04, 0.2), glow)
        case "crumbs":
            for _ in range(chance.randint(1, 14)):
                crumb = np.array([chance.gauss(x, side), chance.gauss(y, side)])
                _stroke(picture, crumb, crumb + chance.gauss(0, side * 0.05), side * chance.uniform(0.02, 0.13), colour)
        case _:
            for _ in range(chance.randint(1, 5)):
                _scribble(picture, side, chance)


def _stroke(picture: Picture, start: Point | Floats, end: Point | Floats, radius: float, colour: object) -> None:
    one, other = ((round(x * 16), round(y * 16)) for x, y in (start, end))
    cv2.line(picture, one, other, np.asarray(colour, float).tolist(), max(1, round(2 * radius)), cv2.LINE_AA, 4)


@lru_cache(maxsize=32)
def _ring(number: int) -> Picture:
    return cv2.resize(np.asarray(disc_picture(number, 3)), (_TOKEN, _TOKEN), interpolation=cv2.INTER_AREA)


def paint_token(picture: Picture, place: Point, across: float, lamp: Lamp, chance: random.Random) -> None:
    """A counter, a coin, a chip, a glass bead, a marker, a d20, or one of our rings with a figure on it."""
    kind = chance.choices(["plain", "coin", "chip", "bead", "ring", "marker", "d20"], [3, 3, 1, 2, 2, 1, 1])[0]
    colour, ink, half = _paint(chance), _paint(chance), _TOKEN // 2
    face: Picture = np.full((_TOKEN, _TOKEN, 3), colour, np.uint8)
    cover = cv2.circle(np.zeros((_TOKEN, _TOKEN), np.uint8), (half, half), half - 2, (255,), -1, cv2.LINE_AA)
    if kind == "ring":
        face = np.ascontiguousarray(_ring(chance.randint(1, 24))[..., :3] * 0.78 + 34, np.uint8)
        for radius in range(chance.choice([0, 30, 30]), 4, -4):
            middle = round(chance.gauss(half, 5)), round(chance.gauss(half, 5))
            cv2.circle(face, middle, radius, _paint(chance) if radius < 30 else (30, 30, 30), -1)
    elif kind == "marker":
        bits = np.pad(np.array(chance.choices([30, 225], k=16), np.uint8).reshape(4, 4), 1, constant_values=30)
        face[:] = cv2.resize(bits, (_TOKEN, _TOKEN), interpolation=cv2.INTER_NEAREST)[..., None]
        cover = np.pad(np.full((66, 66), 255, np.uint8), 15)
        face[15:81, 15:81] = cv2.resize(face, (66, 66))
    elif kind == "bead":
        face = cv2.GaussianBlur(cv2.circle(face // 2, (half + 9, half), 28, colour, -1), (0, 0), 7)
        for _ in range(chance.randint(1, 2)):
            glint = chance.randint(22, 74), chance.randint(22, 74)
            cv2.ellipse(face, glint, (chance.randint(3, 12), chance.randint(3, 7)), 0, 0, 360, (255, 255, 255), -1)
    elif kind == "d20":
        cover = _facet(face, colour, ink, chance)
    elif kind != "plain":
        _stamp(face, ink, chance, has_spots=kind == "chip")
    if kind != "marker":
        outline = _ROUND * across / 2 + place
        thick = np.multiply(lamp.fall, across * chance.uniform(0, 0.3))
        shade(picture, np.vstack([outline, outline + thick]), lamp.share, across * 0.05)
    turning = cv2.getRotationMatrix2D((half, half), chance.uniform(0, 360), 1)
    layers: Floats = cv2.warpAffine(np.dstack([face, cover]), turning, (_TOKEN, _TOKEN)).astype(np.float32)
    layers[..., 3] /= 255
    layers[..., :3] *= layers[..., 3:]
    pixels = max(2, round(across))
    layers = cv2.resize(layers, (pixels, pixels), interpolation=cv2.INTER_AREA)
    lay_over(picture, layers, round(place[0] - across / 2), round(place[1] - across / 2))


def _facet(face: Picture, colour: Sequence[float], ink: Sequence[float], chance: random.Random) -> Picture:
    """Draws the ten faces of a d20 that show from above, and returns what they cover."""
    ways = np.array([(math.cos(math.tau * i / 6), math.sin(math.tau * i / 6)) for i in range(6)])
    outer, inner = ways * 46 + _TOKEN / 2, ways[::2] * 28 + _TOKEN / 2
    facets = [[inner[(i + 1) // 2 % 3], outer[i], outer[(i + 1) % 6]] for i in range(6)]
    facets += [[inner[i], inner[(i + 1) % 3], outer[2 * i + 1]] for i in range(3)]
    for number, corners in enumerate([*facets, list(inner)]):
        cv2.fillConvexPoly(face, np.array(corners, np.int32), np.multiply(colour, chance.uniform(0.6, 1.1)).tolist())
        x, y = np.mean(corners, axis=0).astype(int)
        size = 0.25 if number < 6 else 0.5
        cv2.putText(face, str(chance.randint(1, 20)), (x - 7, y + 4), cv2.FONT_HERSHEY_SIMPLEX, size, ink, 2)
    return cv2.fillConvexPoly(np.zeros(face.shape[:2], np.uint8), outer.astype(np.int32), (255,))


def _stamp(face: Picture, ink: Sequence[float], chance: random.Random, has_spots: bool) -> None:
    half = _TOKEN // 2
    cv2.circle(face, (half, half), chance.randint(26, 45), ink, chance.randint(1, 6), cv2.LINE_AA)
    for x, y in _ROUND[::4] * 41 + half if has_spots else ():
        cv2.circle(face, (round(x), round(y)), 7, ink, -1)
    if chance.random() < 0.4:
        emblem = np.zeros((64, 64), np.uint8)
        draw_emblem(emblem, chance)
        face[16:80, 16:80][emblem > 100] = ink
    elif chance.random() < 0.7:
        cv2.putText(face, chance.choice("1235X+-o"), (31, 64), cv2.FONT_HERSHEY_SIMPLEX, 1.6, ink, 4, cv2.LINE_AA)


def paint_hand(picture: Picture, tip: Point, towards: float, side: float, look: int) -> Picture:
    """An arm that reaches in from `towards`, in radians, with its shadow. Returns what it covers."""
    chance = random.Random(look)
    skin = np.multiply(chance.choice(_SKINS), chance.uniform(0.7, 1.05))
    way = np.array([math.cos(towards), math.sin(towards)]) * side
    aside, fan = way[::-1] * (1, -1), chance.uniform(1, 1.7)
    knuckles = tip + way * 5
    limbs = [(knuckles + way * 1.5, knuckles + way * 3, 2.5), (knuckles + way * 4, knuckles + way * 40, 1.9)]
    for finger in range(-2, 3):
        end = tip + way * (abs(finger) * 0.6 + chance.uniform(0, 2.2)) + aside * finger * fan
        limbs.append((end, knuckles + aside * finger, chance.uniform(0.48, 0.62)))
    cover = np.zeros(picture.shape[:2], np.uint8)
    for start, end, radius in limbs:
        _stroke(cover, start, end, radius * side, (255,))
    moving = np.array([[1, 0, chance.gauss(0, side)], [0, 1, chance.gauss(0, side)]])
    shadow = cv2.blur(cv2.warpAffine(cover, moving, cover.shape[::-1]), (round(side) | 1,) * 2)
    picture[:] = cv2.multiply(picture, cv2.cvtColor(255 - shadow // 3, cv2.COLOR_GRAY2BGR), scale=1 / 255)
    for share, tone in ((1, 0.72), (0.85, 0.86), (0.6, 0.96), (0.3, 1)):
        for start, end, radius in limbs:
            _stroke(picture, start, end, radius * side * share, skin * tone)
    nail = chance.choice([skin * 0.8 + 55, skin * 0.8 + 55, np.array(_paint(chance))])
    for start, end, radius in limbs[2:]:
        _stroke(picture, start, start + (end - start) * 0.08, radius * side * 0.62, nail)
    return cover


def expose(staged: Picture, chance: random.Random, blur: float, noise: float, quality: int) -> bytes:
    """As a cheap camera sends it."""
    picture = cv2.GaussianBlur(staged, (0, 0), blur)
    grain = np.random.default_rng(chance.getrandbits(32)).standard_normal(picture.shape[:2], np.float32) * noise
    picture = cv2.add(picture, cv2.merge([grain] * 3), dtype=cv2.CV_8U)
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def lighting(size: tuple[int, int], level: float, chance: random.Random) -> Picture:
    """Uneven, tinted light, with somebody's shadow across it. 128 is full light."""
    x, y = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(-1, 1, 64))
    turn = chance.uniform(0, math.tau)
    edge = (x * math.cos(turn) + y * math.sin(turn) - chance.uniform(-1, 1)) / chance.uniform(0.02, 0.3)
    field = 1 + chance.uniform(-0.2, 0.2) * x + chance.uniform(-0.2, 0.2) * y
    field *= 1 - max(0, chance.uniform(-0.4, 0.55)) * (1 + np.tanh(edge)) / 2
    tint = np.array([chance.uniform(0.85, 1.08) for _ in range(3)])
    return np.asarray(cv2.resize(np.clip(field[..., None] * tint * level * 128, 0, 255).astype(np.uint8), size))
