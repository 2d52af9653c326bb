"""Renders a table as an unkind camera sees it, for tests, benchmarks and the demo."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from calibration import rings
from calibration.artwork import disc_picture, mat_shapes
from calibration.mat import Mat, Point
from calibration.pictures import Floats, Picture
from calibration.shapes import Shape, rasterise

_SCALE = 4
"""Pixels a millimetre in the textures."""
_SHIFT = 4
"""Binary places in the coordinates that OpenCV draws with."""


@dataclass(frozen=True)
class Figure:
    base: int | None
    x: float
    y: float
    ground: float = 0
    look: int = 0
    """Seeds its height, build, colours and the turn of its disc."""
    base_mm: float = 25


@dataclass(frozen=True)
class Viewpoint:
    """Its own camera model, with a second term of distortion and an off-centre lens that the reader's lacks."""

    size: tuple[int, int] = (1920, 1080)
    view_degrees: float = 70
    distance: float = 750
    tilt: float = 0
    tilt_towards: float = 0
    roll: float = 90
    aim: Point = (0, 0)
    """Where it points, from the mat's middle."""
    k1: float = -0.1
    blur: float = 0.8
    noise: float = 3
    quality: int = 80

    @property
    def focal(self) -> float:
        return self.size[0] / 2 / math.tan(math.radians(self.view_degrees / 2))


@dataclass(frozen=True)
class Light:
    seed: int = 0
    """Seeds its unevenness, its colour, the way shadows fall, and a bystander's shadow."""
    level: float = 0.9
    glare: Point | None = None


@dataclass(frozen=True)
class Arm:
    hand: Point
    towards: float
    """The way to its shoulder, in degrees."""
    look: int = 0


@lru_cache(maxsize=64)
def _disc(number: int) -> Picture:
    return np.asarray(disc_picture(number, _SCALE))


def as_printed(texture: Picture) -> Picture:
    """Toner is not black, nor paper white."""
    return np.asarray(texture * 0.78 + 34, np.uint8)


class Scene:
    def __init__(self, mat: Mat | None, viewpoint: Viewpoint, shapes: Sequence[Shape] | None = None) -> None:
        """`shapes` replaces what is printed on the mat. With no mat, the table is bare."""
        self.mat = mat
        if mat:
            printed = rasterise(mat_shapes(mat) if shapes is None else shapes, mat.width, mat.height, _SCALE)
            self._texture = as_printed(np.asarray(printed)[..., ::-1])
        self._random = np.random.default_rng(0)
        self._grain: Picture | None = None
        self.look_from(viewpoint)

    def look_from(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        towards, tilt, roll = map(math.radians, (viewpoint.tilt_towards, viewpoint.tilt, viewpoint.roll))
        lean = cv2.Rodrigues(np.array([math.cos(towards), math.sin(towards), 0]) * tilt)[0]
        self._turn = cv2.Rodrigues(np.array([0, 0, roll]))[0] @ lean
        middle = (self.mat.width / 2, self.mat.height / 2) if self.mat else (0, 0)
        target = np.array([*np.add(middle, viewpoint.aim), 0])
        self._eye = target - self._turn[2] * viewpoint.distance
        (width, height), focal = viewpoint.size, viewpoint.focal
        self._matrix = np.array([[focal, 0, width * 0.504], [0, focal, height * 0.494], [0, 0, 1]])
        self._distortion = np.array([viewpoint.k1, viewpoint.k1**2 * 1.5, 0.0004, -0.0003])
        coarse = np.stack(
            np.meshgrid(np.arange(width // 8 + 3) * 8 - 4.5, np.arange(height // 8 + 3) * 8 - 4.5), axis=-1
        )
        rays = cv2.undistortPoints(coarse.reshape(-1, 1, 2), self._matrix, self._distortion).reshape(coarse.shape)
        rays = np.dstack([rays, np.ones(coarse.shape[:2])]) @ self._turn
        ground = (self._eye[:2] - rays[..., :2] * self._eye[2] / rays[..., 2:]).astype(np.float32)
        self._ground = cv2.resize(ground, None, fx=8, fy=8)[8 : height + 8, 8 : width + 8]
        self._empty = self._render_table()
        self._lit: tuple[Light, Picture] | None = None

    def pixels(self, points: Sequence[Point] | Floats, height: float = 0) -> Floats:
        placed = np.column_stack([np.asarray(points, float), np.full(len(points), -height)]) - self._eye
        return cv2.projectPoints(placed @ self._turn.T, np.zeros(3), np.zeros(3), self._matrix, self._distortion)[
            0
        ].reshape(-1, 2)

    def under(self, share: Point) -> Point:
        """The point of the table that is seen at these shares of the picture's width and height."""
        x, y = np.round(np.clip(share, 0, 1) * np.subtract(self.viewpoint.size, 1)).astype(int)
        return float(self._ground[y, x, 0]), float(self._ground[y, x, 1])

    def render(self, figures: Sequence[Figure], light: Light, arm: Arm | None = None) -> bytes:
        return self.expose(self.stage(figures, light), light, arm)

    def stage(self, figures: Sequence[Figure], light: Light) -> Picture:
        """The slow half of a picture, which holds as long as no figure moves."""
        picture, shade = self._empty.copy(), np.zeros(self._empty.shape[:2], np.uint8)
        fall = random.Random(light.seed).uniform(0, math.tau)
        for figure in figures:
            if figure.base:
                turn, radius = random.Random(figure.look).uniform(0, math.tau), rings.OUTER_MM / math.sqrt(2)
                corners = [
                    (
                        figure.x + radius * math.cos(turn + i * math.pi / 2),
                        figure.y + radius * math.sin(turn + i * math.pi / 2),
                    )
                    for i in range(4)
                ]
                disc = _disc(figure.base)
                self.paste(picture, as_printed(disc[..., :3]), disc[..., 3], corners, figure.ground)
            for x, y, z, radius, _ in _build(figure)[::3]:
                self.blob(
                    shade, (x + 0.7 * z * math.cos(fall), y + 0.7 * z * math.sin(fall)), figure.ground, radius, (105,)
                )
        picture = cv2.multiply(picture, cv2.cvtColor(255 - cv2.blur(shade, (7, 7)), cv2.COLOR_GRAY2BGR), scale=1 / 255)
        slices = [
            (z + figure.ground, x, y, radius, colour)
            for figure in figures
            for x, y, z, radius, colour in _build(figure)
        ]
        for z, x, y, radius, colour in sorted(slices):
            self.blob(picture, (x, y), z, radius, colour)
        return picture

    def expose(self, staged: Picture, light: Light, arm: Arm | None = None) -> bytes:
        viewpoint = self.viewpoint
        if arm:
            staged = self._with_arm(staged.copy(), arm)
        picture = cv2.GaussianBlur(cv2.multiply(staged, self._lighting(light), scale=1 / 128), (0, 0), viewpoint.blur)
        if light.glare:
            spot = np.exp(-np.sum((self._ground - np.array(light.glare, np.float32)) ** 2, axis=-1) / 60**2) * 400
            picture = cv2.add(picture, cv2.cvtColor(np.minimum(spot, 255).astype(np.uint8), cv2.COLOR_GRAY2BGR))
        height, width = picture.shape[:2]
        if self._grain is None:
            grain = self._random.standard_normal((height + 64, width + 64), np.float32) * viewpoint.noise
            self._grain = cv2.merge([np.round(grain).astype(np.int8)] * 3)
        top, left = self._random.integers(64, size=2)
        picture = cv2.add(picture, self._grain[top : top + height, left : left + width], dtype=cv2.CV_8U)
        return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, viewpoint.quality])[1].tobytes()

    def _render_table(self) -> Picture:
        wood = cv2.resize(
            np.random.default_rng(1).normal(1, 0.12, (160, 12, 1)).astype(np.float32),
            (480, 480),
            interpolation=cv2.INTER_CUBIC,
        )
        table = cv2.remap(
            (wood[..., None] * (62, 96, 138)).astype(np.uint8),
            self._ground / 3,
            None,
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REFLECT,
        )
        if self.mat is None:
            return table
        texture = cv2.GaussianBlur(
            self._texture, (0, 0), 0.35 * _SCALE * self.viewpoint.distance / self.viewpoint.focal
        )
        picture: Picture = cv2.remap(
            texture, self._ground * _SCALE - 0.5, None, cv2.INTER_LINEAR, table, cv2.BORDER_TRANSPARENT
        )
        for name, space in sorted(self.mat.spaces.items(), key=lambda item: item[1].height):
            if space.height:
                outline = self.mat.outline(name)
                block = cv2.convexHull(
                    np.vstack([self.pixels(outline), self.pixels(outline, space.height)]).astype(np.int32)
                )
                cv2.fillConvexPoly(picture, block, (110, 120, 125), cv2.LINE_AA)
                top = np.round(self.pixels(outline, space.height)).astype(np.int32)
                cv2.fillConvexPoly(picture, top, (170, 200, 185), cv2.LINE_AA)
                cv2.polylines(picture, [top], isClosed=True, color=(80, 90, 90), thickness=2, lineType=cv2.LINE_AA)
        return picture

    def paste(self, picture: Picture, sprite: Picture, alpha: Picture, corners: Sequence[Point], height: float) -> None:
        pixels = self.pixels(corners, height)
        left, top = np.maximum(0, np.floor(pixels.min(axis=0))).astype(int)
        right, bottom = np.minimum(self.viewpoint.size, np.ceil(pixels.max(axis=0)) + 1).astype(int)
        if right > left and bottom > top:
            tall, side = sprite.shape[:2]
            square = np.array([(0, 0), (side, 0), (side, tall), (0, tall)], np.float32) - 0.5
            warp = cv2.getPerspectiveTransform(square, (pixels - (left, top)).astype(np.float32))
            soft = cv2.GaussianBlur(np.dstack([sprite, alpha]), (0, 0), 0.35 * side / math.dist(pixels[0], pixels[1]))
            layer = cv2.warpPerspective(soft, warp, (right - left, bottom - top)).astype(np.float32)
            window = picture[top:bottom, left:right]
            window[:] = window + (layer[..., :3] - window) * layer[..., 3:] / 255

    def blob(self, picture: Picture, middle: Point, height: float, radius: float, colour: Sequence[float]) -> None:
        outline = self.pixels(np.add(middle, _ROUND * radius), height)
        cv2.fillConvexPoly(picture, np.round(outline * 2**_SHIFT).astype(np.int32), colour, cv2.LINE_AA, _SHIFT)

    def _with_arm(self, picture: Picture, arm: Arm) -> Picture:
        chance = random.Random(arm.look)
        skin = chance.choice([(150, 175, 225), (95, 130, 185), (45, 65, 100), (185, 205, 235)])
        sleeve = chance.choice([skin, (40, 40, 45), (225, 228, 230), (150, 90, 50)])
        way = np.array([math.cos(math.radians(arm.towards)), math.sin(math.radians(arm.towards))])
        for finger in range(-2, 3):
            for along in range(0, 60, 6):
                x, y = arm.hand + way * (along + 4 * abs(finger)) + way[::-1] * (1, -1) * finger * (9 + along / 12)
                self.blob(picture, (x, y), 25 + along / 2, 8, np.multiply(skin, 1 - 0.05 * abs(finger)).tolist())
        for along in range(75, 640, 12):
            x, y = arm.hand + way * along
            self.blob(
                picture, (x, y), 55 + along / 8, 38 if along < 120 else 26 + along / 40, skin if along < 170 else sleeve
            )
        return picture

    def _lighting(self, light: Light) -> Picture:
        """128 is full light."""
        if self._lit is None or self._lit[0] != light:
            chance = np.random.default_rng(light.seed)
            x, y = np.meshgrid(np.linspace(-1, 1, 192), np.linspace(-0.56, 0.56, 108))
            field = (1 + chance.uniform(-0.3, 0.3) * x + chance.uniform(-0.4, 0.4) * y) * (1 - 0.22 * (x * x + y * y))
            turn, (cx, cy) = chance.uniform(0, math.tau), chance.uniform(-0.4, 0.4, 2)
            edge = ((x - cx) * math.cos(turn) + (y - cy) * math.sin(turn)) / chance.uniform(0.01, 0.1)
            field *= 1 - chance.uniform(0, 0.5) * (1 + np.tanh(edge)) / 2
            coloured = field[..., None] * light.level * chance.uniform(0.88, 1.05, 3) * 128
            self._lit = light, cv2.resize(np.clip(coloured, 0, 255).astype(np.uint8), self.viewpoint.size)
        return self._lit[1]


_ROUND = np.array([(math.cos(math.tau * i / 24), math.sin(math.tau * i / 24)) for i in range(24)])


@lru_cache(maxsize=256)
def _build(figure: Figure) -> list[tuple[float, float, float, float, tuple[int, ...]]]:
    """A miniature as slices, each with its middle, height, radius and colour: a base, a body, and a weapon."""
    chance = random.Random(figure.look)
    tall, broad, turn = chance.uniform(28, 48), chance.uniform(6, 11), chance.uniform(0, math.tau)
    paint = [tuple(chance.randint(15, 235) for _ in range(3)) for _ in range(3)]
    base = chance.choice([(28, 28, 28), (28, 28, 28), (50, 100, 70), (90, 110, 130), (125, 125, 125)])
    slices = [
        (figure.x, figure.y, z, figure.base_mm / 2 - z / 8, tuple(round(c * (0.7 + z / 10)) for c in base))
        for z in (0.1, 1.5, 3.0)
    ]
    for step in range(24):
        share = step / 23
        radius = float(
            np.interp(share, (0, 0.35, 0.72, 0.82, 0.92, 1), (0.75 * broad, 0.7 * broad, broad, 3, 4.2, 2.5))
        )
        colour = tuple(round(part * chance.uniform(0.6, 1.05)) for part in paint[int(share * 2.99)])
        slices.append(
            (figure.x + chance.uniform(-1, 1), figure.y + chance.uniform(-1, 1), 3.1 + share * tall, radius, colour)
        )
    for reach in np.linspace(broad, chance.uniform(12, 21), 7):
        slices.append(
            (
                figure.x + reach * math.cos(turn),
                figure.y + reach * math.sin(turn),
                tall * 0.55 + reach / 2,
                1.7,
                paint[0],
            )
        )
    return slices
