"""Rendered video of a dice area: each throw is reported once, and nothing else is."""

import time
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.dice_film import Film
from drivers.camera.dice import reader
from drivers.camera.dice.lying import Lying
from drivers.camera.dice.networks import refine
from drivers.camera.dice.painting import PLAIN
from drivers.camera.dice.watcher import DiceWatcher
from drivers.camera.frames import Frame


class Area:
    def __init__(self, kind="d6", pixels_a_mm=1.8, area=(0, 0, 1, 1)):
        self.film, self.watcher = Film("dev evening 7", kind, pixels_a_mm), DiceWatcher(area)
        self.film.look = PLAIN

    def reports(self, *happenings):
        shots = (shot for shots in happenings for shot in shots)
        return [seen for shot in shots if (seen := self.watcher.see(Frame(shot.jpeg, shot.time)))]

    def faces(self, *happenings):
        return [sorted((die.face for die in seen.thrown), key=str) for seen in self.reports(*happenings)]


@pytest.fixture
def area():
    """With a two and a five lying in it."""
    area = Area()
    area.film.dice = area.film.scattered([2, 5])
    assert area.faces(area.film.rest()) == []
    return area


@pytest.mark.parametrize(("kind", "faces"), [("d6", [1, 3, 6]), ("fudge", [-1, 0, 0, 1])])
def test_a_throw_is_reported_once_and_soon_after_it_is_still(kind, faces):
    area = Area(kind)
    area.reports(area.film.rest())
    shots = list(area.film.throw(faces))
    ((shot, seen),) = [(shot, seen) for shot in shots for seen in area.reports([shot])]
    assert sorted((die.kind, die.face) for die in seen.thrown) == [(kind, face) for face in faces]
    assert shot.time - next(each.time for each in shots if each.landed) < 0.35
    assert seen.began < seen.landed < time.monotonic() < seen.began + 60


def test_dice_left_lying_are_no_part_of_the_next_throw(area):
    assert area.faces(area.film.throw([2, 4]), area.film.throw([5])) == [[2, 4], [5]]


def test_the_same_faces_may_be_thrown_again(area):
    assert area.faces(area.film.gather(), area.film.rest(), area.film.throw([2, 5])) == [[2, 5]]


def test_dice_may_be_picked_up_and_thrown_with_no_pause(area):
    assert area.faces(area.film.gather(), area.film.throw([3, 5])) == [[3, 5]]


@pytest.mark.parametrize("happening", [Film.cover, Film.cast_shadow, Film.put_token, Film.jog])
def test_nothing_else_is_a_throw(area, happening):
    assert area.faces(happening(area.film), happening(area.film)) == []


def test_old_dice_that_are_swept_aside_are_never_given_as_sure(area):
    assert {face for faces in area.faces(area.film.sweep()) for face in faces} <= {None}


def test_dice_on_an_open_hand_have_not_been_thrown(area):
    assert area.faces(area.film.show_on_palm([3, 4]), area.film.rest()) == []


def test_dice_that_lay_in_the_dark_were_not_thrown_when_the_lamp_is_lit():
    area = Area()
    area.film.dice = area.film.scattered([2, 5])
    for step in range(4):
        area.watcher.see(Frame(np.full((*area.film.size[::-1], 3), 4, np.uint8), step / 10 - 1))
    assert "too dark" in area.watcher.advice()[0]
    assert area.faces(area.film.rest()) == []
    assert area.watcher.reading.faces == [2, 5] and "too dark" not in str(area.watcher.advice())


def test_a_die_that_was_unread_is_cleared_up_under_its_own_number(area):
    film, (die,) = area.film, area.film.scattered([4])
    film.dice.append(replace(die, kind="emblem"))
    (first,) = area.reports(film.rest(6))
    film.dice[-1] = die
    (second,) = area.reports(film.cast_shadow())
    assert [each.face for each in first.thrown] == [None]
    assert (second.thrown, [(each.number, each.face) for each in second.cleared_up]) == (
        (),
        [(first.thrown[0].number, 4)],
    )


def test_only_the_marked_area_counts():
    area = Area(area=(0.5, 0, 1, 1))
    area.reports(area.film.rest())
    outside, inside = area.film.scattered([3, 6])
    area.film.dice = [replace(outside, x=60), replace(inside, x=400)]
    assert area.faces(area.film.rest()) == [[6]]
    assert [die.x for die in area.watcher.reading.dice if die.face] == [pytest.approx(400, abs=5)]


def test_set_up_is_told_when_dice_are_too_small():
    area = Area(pixels_a_mm=1.1)
    area.film.dice = area.film.scattered([2, 5])
    area.reports(area.film.rest())
    assert "too small" in area.watcher.advice()[0]


def test_dice_on_a_dark_spotted_cloth_are_not_taken_for_dice_on_a_palm():
    area = Area()
    area.film = Film("dev evening 0", "d6")
    assert [len(seen.thrown) for seen in area.reports(area.film.evening(1))] == [5]


@pytest.mark.parametrize(
    ("evening", "kind", "throws"),
    [
        pytest.param("benchmark evening 6", "d6", 2, id="the light changes its tint too gently to be a movement"),
        pytest.param("benchmark evening 22", "d6", 4, id="a hand rests over half of a die"),
        pytest.param("benchmark evening 28", "d6", 8, id="a fingertip hides a die and nothing round it"),
        pytest.param("benchmark evening 29", "fudge", 3, id="the spots of an empty cloth pass for tiny dice"),
        pytest.param("unseen evening 38", "d6", 1, id="a small marker passes for a five"),
        pytest.param("benchmark evening 33", "fudge", 2, id="a black tray is full of noise"),
    ],
)
def test_each_throw_of_an_evening_is_reported_in_time_and_no_other(evening, kind, throws):
    watcher, landed, reported = DiceWatcher((0, 0, 1, 1)), None, 0
    for shot in Film(evening, kind).evening(throws):
        landed = shot if shot.landed else landed
        if (seen := watcher.see(Frame(shot.jpeg, shot.time))) and landed:
            assert len(seen.thrown) == len(landed.landed) and shot.time - landed.time < 0.35
            landed, reported = None, reported + 1
        elif seen:
            assert {die.face for die in seen.thrown} <= {None}
    assert reported == throws


def test_an_overlooked_die_that_is_swept_aside_with_the_rest_is_no_throw(area):
    film = area.film
    film.dice += film.scattered([3, 6])
    before = Frame(next(film.rest()).jpeg, 0).colour()
    lying = Lying(before, [die for die in reader.read_dice(before).dice if die.face != 6])
    after = Frame(list(film.sweep())[-1].jpeg, 0).colour()
    thrown, _ = lying.follow(after, reader.read_dice(after).dice)
    assert {die.face for die in thrown} == {None}


def test_a_patterned_cloth_is_not_searched_again_at_each_throw(monkeypatch):
    film, watcher, looked_at = Film("fresh evening 20", "d6"), DiceWatcher((0, 0, 1, 1)), []
    monkeypatch.setattr(reader, "refine", lambda pyramid, spot: looked_at.append(spot) or refine(pyramid, spot))
    assert not any(watcher.see(Frame(shot.jpeg, shot.time)) for shot in film.rest())
    at_first = len(looked_at)
    (seen,) = filter(None, [watcher.see(Frame(shot.jpeg, shot.time)) for shot in film.throw([3, 5])])
    assert sorted(die.face for die in seen.thrown) == [3, 5]
    assert len(looked_at) - at_first < at_first / 5
