"""One picture of plain dice is read at any size, and what cannot be read is counted and not guessed."""

import json
import math
import random
from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest

from benchmarks.dice_film import Film
from drivers.camera.dice import networks, props
from drivers.camera.dice.cube import Lamp
from drivers.camera.dice.painting import PLAIN, PaintedDie, paint_dice, scatter
from drivers.camera.dice.pyramid import Pyramid
from drivers.camera.dice.reader import read_dice
from drivers.camera.frames import Frame
from tests.support.samples import sample

PIPS = [1, 2, 3, 4, 5, 6]
MISLABELLED = "nell_20191208_111730.jpg"
"""A maroon die in it shows two pips, and its labels have no two."""


def felt(side):
    return np.full((round(side * 8), round(side * 10), 3), (70, 110, 60), np.uint8)


def photograph(picture, dice=()):
    paint_dice(picture, dice)
    return Frame(props.expose(picture, random.Random(0), blur=0.7, noise=2, quality=85), 0).colour()


def thrown(kind, faces, side=30, avoid=()):
    return scatter(kind, faces, (0, 0, side * 10, side * 8), side, random.Random(kind), avoid)


def read(dice, kind="d6", side=30):
    reading = read_dice(photograph(felt(side), dice), kind)
    return reading.faces, reading.unread


@pytest.mark.parametrize("side", [22, 29, 45, 70, 150])
@pytest.mark.parametrize(("kind", "faces"), [("d6", PIPS), ("fudge", [-1, 0, 0, 1])])
def test_dice_are_read_at_any_size(kind, faces, side):
    assert read(thrown(kind, faces, side), kind, side) == (faces, 0)


def test_dice_that_touch_square_on_are_told_apart():
    dice = [
        PaintedDie("d6", face, 110 + 31 * (at % 3), 100 + 31 * (at // 3), 30, look=PLAIN)
        for at, face in enumerate(PIPS)
    ]
    assert read(dice) == (PIPS, 0)


@pytest.mark.parametrize(
    "odd",
    [
        PaintedDie("emblem", 6, 150, 120, 30, look=PLAIN),
        PaintedDie("numerals", 3, 150, 120, 30, look=PLAIN),
        PaintedDie("fudge", 1, 150, 120, 30, look=PLAIN),
        PaintedDie("d6", 4, 150, 120, 30, look=PLAIN, tilt=math.pi / 4),
        PaintedDie("d6", 4, 3, 120, 30, look=PLAIN),
    ],
    ids=["emblem", "numeral", "other kind", "cocked", "cut off"],
)
def test_a_die_that_cannot_be_read_is_counted(odd):
    assert read([odd, *thrown("d6", [2, 5], avoid=[odd])]) == ([2, 5], 1)


def test_dice_that_are_too_small_are_counted():
    dice = [replace(die, side=11) for die in thrown("d6", [2, 3, 5])]
    assert read(dice) == ([], 3)


@pytest.mark.parametrize("kind", ["d6", "fudge"])
def test_tokens_rings_and_hands_are_not_dice(kind):
    chance = random.Random(1)
    for _ in range(5):
        picture = felt(30)
        for room in scatter("d6", [1] * 8, (0, 0, 300, 240), 42, chance):
            props.paint_token(picture, (room.x, room.y), room.side, Lamp(), chance)
        props.paint_hand(picture, (250, 180), 1, 30, chance.randrange(99))
        assert read_dice(photograph(picture), kind).faces == []


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (64, 64), (2400, 3200)])
def test_a_bare_picture_of_any_shape_has_no_dice(shape):
    assert read_dice(np.full((*shape, 3), 90, np.uint8), "d6").dice == ()


@pytest.mark.parametrize(("prefixes", "least_whole"), [(("pitray", "red"), 0.85), (("nell",), 0.4), (("blue",), 0)])
def test_no_real_photo_is_misread(prefixes, least_whole):
    folder = sample("sight/dice")
    labels = json.loads((folder / "labels.json").read_text())
    whole = []
    for name in (name for name in labels if name.startswith(prefixes)):
        reading = read_dice(cv2.imread(str(folder / name)), "d6")
        assert Counter(reading.faces) <= Counter(labels[name]) or name == MISLABELLED, name
        assert reading.unread or reading.faces == labels[name], name
        whole.append(not reading.unread)
    assert sum(whole) >= least_whole * len(whole)


def test_the_middle_of_a_token_is_not_given_as_a_one():
    film = Film("benchmark d6 23", "d6")
    film.dice = film.scattered(film.faces(4))
    assert read_dice(Frame(next(film.rest(1)).jpeg, 0).colour(), "d6").faces == [1, 2, 5, 6]


@pytest.mark.parametrize(("side", "doubts"), [(17, 1), (29, 0)])
def test_a_picture_of_very_small_dice_is_never_given_as_whole(side, doubts):
    reading = read_dice(photograph(felt(side), thrown("d6", [2, 3, 5], side)))
    assert (reading.faces, reading.doubts) == ([2, 3, 5], doubts)


@pytest.mark.parametrize(
    ("seed", "kind"),
    [pytest.param("unseen d6 4", "d6", id="faint dice"), pytest.param("last fudge 18", "fudge", id="a busy mat")],
)
def test_a_picture_in_which_a_die_is_overlooked_is_not_given_as_whole(seed, kind):
    film = Film(seed, kind)
    film.dice = film.scattered(film.faces(4))
    reading = read_dice(Frame(next(film.rest(1)).jpeg, 0).colour())
    assert (len(reading.faces), reading.unread, reading.doubts) == (3, 0, 1)


@pytest.mark.parametrize("tile", [37, 100])
def test_a_picture_that_is_searched_in_tiles_gives_the_same_places_as_in_one_piece(tile, monkeypatch):
    pyramid = Pyramid(photograph(felt(15)[:-1, :-3].copy(), thrown("d6", PIPS, 15)))
    monkeypatch.setattr(networks, "_TILE", 1000)
    whole = networks.find(pyramid, 0, 0.001)
    monkeypatch.setattr(networks, "_TILE", tile)
    assert len(whole) >= len(PIPS) and np.allclose(networks.find(pyramid, 0, 0.001), whole, atol=1e-3)
