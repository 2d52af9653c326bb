"""A seeded video of cards being played into an area, with all else that goes on there."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from calibration.areas import Area
from calibration.mat import Point
from calibration.pictures import Picture
from drivers.camera.scene import Arm, Figure, Light, Scene, Viewpoint
from drivers.camera.things import LaidCard, Token, lay

FRAMES_A_SECOND = 10
AREA = Area((0.1, 0.1, 0.9, 0.9))
SPOTS = ((-58.0, 0.0), (58.0, 0.0))
"""Where the two piles lie, in millimetres from the middle."""
_TABLE_MM, _FOCAL = (300, 200), 1371
_STILL_FRAMES = 3
"""So many are rendered of one stillness, and then shown in turn."""


@dataclass(frozen=True)
class Shot:
    jpeg: bytes
    time: float
    played: str | None = None
    """Set on the first frame in which this card and the hand that brought it are at rest, or the hand has gone."""
    is_held: bool = False


def close_view(pixels_a_mm: float, chance: random.Random, millimetres: tuple[int, int] = _TABLE_MM) -> Viewpoint:
    """A part of what a 1080p webcam with a view of 70° sees."""
    width, height = (round(side * pixels_a_mm / 16) * 16 for side in millimetres)
    degrees = math.degrees(2 * math.atan(width / 2 / _FOCAL))
    tilt, towards, blur = chance.uniform(0, 15), chance.uniform(0, 360), chance.uniform(0.6, 1)
    return Viewpoint((width, height), degrees, _FOCAL / pixels_a_mm, tilt, towards, roll=0, blur=blur)


class Plays:
    def __init__(self, faces: Mapping[str, Picture], seed: object, pixels_a_mm: float = 1.8) -> None:
        self._faces, self._chance = faces, random.Random(str(seed))
        self.scene, self._light = Scene(None, close_view(pixels_a_mm, self._chance)), self._any_light()
        self.piles: list[list[tuple[str, LaidCard]]] = [[], []]
        self._tokens: list[list[Token]] = [[], []]
        self._figures: list[Figure] = []
        self._count = 0

    def shots(self, plays: int) -> Iterator[Shot]:
        chance = self._chance
        yield from self.wait(0.5)
        for _ in range(plays):
            spot = chance.randrange(len(SPOTS))
            distractions = (self.change_light, self.pass_a_card, self.pause_with_a_hand, self.stand_a_figure)
            if chance.random() < 0.4:
                yield from chance.choice(distractions)()
            if self.piles[spot] and chance.random() < 0.35:
                yield from chance.choice((self.drop_a_token, self.nudge))(spot)
            if self.piles[spot] and (len(self.piles[spot]) > 2 or self._tokens[spot] or chance.random() < 0.5):
                yield from self.take(spot, everything=chance.random() < 0.6)
            on_top = [name for name, _ in self.piles[spot][-1:]]
            name = chance.choice([each for each in self._faces if each not in on_top])
            if chance.random() < 0.12 and not on_top:
                yield from self.hold_up(chance.choice(list(self._faces)), spot)
            yield from self.play(name, spot)

    def wait(
        self, seconds: float, arm: Arm | None = None, held: Sequence[LaidCard] = (), played: str | None = None
    ) -> Iterator[Shot]:
        staged = self.scene.stage(self._figures, self._light)
        lay(
            self.scene,
            staged,
            [*(card for pile in self.piles for _, card in pile), *self._tokens[0], *self._tokens[1], *held],
        )
        frames = round(seconds * FRAMES_A_SECOND)
        jpegs = [self.scene.expose(staged, self._light, arm) for _ in range(min(frames, _STILL_FRAMES))]
        for index in range(frames):
            self._count += 1
            yield Shot(jpegs[index % len(jpegs)], self._count / FRAMES_A_SECOND, None if index else played)

    def play(self, name: str, spot: int, rests: float = 0) -> Iterator[Shot]:
        """`rests` is how long the hand stays beside it."""
        card, way = self._card(name, SPOTS[spot]), self._way()
        yield from self._carry([card], way, 70)
        self.piles[spot].append((name, card))
        yield from self.wait(0.1, self._arm(card.middle, way, 0))
        if rests:
            yield from self.wait(rests, self._arm(card.middle, way, 55), played=name)
        yield from self.wait(0.1, self._arm(card.middle, way, 80))
        yield from self.wait(0.6, played=None if rests else name)

    def hold_up(self, name: str, spot: int) -> Iterator[Shot]:
        card, way = self._card(name, SPOTS[spot]), self._way()
        yield from self._carry([card], way, 70)
        for index in range(11):
            x, y = (along + self._chance.uniform(-0.6, 0.6) for along in card.middle)
            shaken = replace(card, middle=(x, y), height=30)
            shot = next(self.wait(0.1, self._arm(shaken.middle, way, 44), [shaken]))
            yield shot if index else replace(shot, played=name, is_held=True)
        yield from self._carry([card], way, 70)
        yield from self.wait(0.4)

    def take(self, spot: int, *, everything: bool = False) -> Iterator[Shot]:
        way = self._way()
        yield from self.wait(0.1, self._arm(SPOTS[spot], way, 0))
        self.piles[spot], self._tokens[spot] = [] if everything else self.piles[spot][:-1], []
        yield from self.wait(0.1, self._arm(SPOTS[spot], way, 70))
        yield from self.wait(0.5)

    def nudge(self, spot: int) -> Iterator[Shot]:
        (name, card), chance = self.piles[spot][-1], self._chance
        yield from self.wait(0.2, self._arm(card.middle, self._way(), 10))
        middle = card.middle[0] + chance.uniform(-6, 6), card.middle[1] + chance.uniform(-6, 6)
        self.piles[spot][-1] = name, replace(card, middle=middle, turn=card.turn + chance.choice((4, -10, 90)))
        yield from self.wait(0.5)

    def drop_a_token(self, spot: int) -> Iterator[Shot]:
        chance = self._chance
        x, y = (along + chance.uniform(-25, 25) for along in SPOTS[spot])
        yield from self.wait(0.2, self._arm((x, y), self._way(), 0))
        self._tokens[spot].append(Token((x, y), (chance.randrange(256), chance.randrange(256), chance.randrange(256))))
        yield from self.wait(0.5)

    def stand_a_figure(self) -> Iterator[Shot]:
        chance = self._chance
        self._figures = [
            Figure(chance.randint(1, 48), chance.uniform(-8, 8), chance.choice((-65, 65)), look=self._count)
        ]
        return self.wait(0.5)

    def change_light(self) -> Iterator[Shot]:
        self._light = self._any_light()
        return self.wait(0.5)

    def pass_a_card(self) -> Iterator[Shot]:
        """Face up, across the area and back, with the moment's stillness of turning round."""
        card, way = self._card(self._chance.choice(list(self._faces)), (0, 0)), self._way()
        for short_by, seconds in ((80, 0.1), (30, 0.1), (0, 0.3), (30, 0.1), (80, 0.1)):
            yield from self._carry([card], way, short_by, seconds)
        yield from self.wait(0.4)

    def pause_with_a_hand(self) -> Iterator[Shot]:
        """A fan of cards, face up, that stays over the area for as long as a card that is shown."""
        names, way = self._chance.sample(list(self._faces), 3), self._way()
        across = np.array([-math.sin(math.radians(way)), math.cos(math.radians(way))])
        fan = [
            LaidCard(self._faces[name], tuple(across * 24 * place), way - 90 - 16 * place)
            for place, name in zip((-1, 0, 1), names, strict=True)
        ]
        for short_by, seconds in ((70, 0.1), (0, 1.0), (70, 0.1)):
            yield from self._carry(fan, way, short_by, seconds)
        yield from self.wait(0.4)

    def _carry(self, cards: Sequence[LaidCard], way: float, short_by: float, seconds: float = 0.1) -> Iterator[Shot]:
        held = [replace(card, middle=_towards(card.middle, way, short_by), height=30) for card in cards]
        return self.wait(seconds, self._arm(held[len(held) // 2].middle, way, 44), held)

    def _card(self, name: str, about: Point) -> LaidCard:
        x, y = (along + self._chance.uniform(-8, 8) for along in about)
        return LaidCard(self._faces[name], (x, y), self._chance.choice((0, 180)) + self._chance.uniform(-25, 25))

    def _way(self) -> float:
        return self._chance.choice((90, 270)) + self._chance.uniform(-25, 25)

    def _arm(self, point: Point, way: float, short_by: float) -> Arm:
        return Arm(_towards(point, way, short_by), way, round(way))

    def _any_light(self) -> Light:
        return Light(self._chance.randrange(10**6), self._chance.uniform(0.6, 1))


def _towards(point: Point, degrees: float, distance: float) -> Point:
    return point[0] + distance * math.cos(math.radians(degrees)), point[1] + distance * math.sin(math.radians(degrees))
