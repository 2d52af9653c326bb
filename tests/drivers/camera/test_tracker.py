import random
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from benchmarks import scenes
from benchmarks.evening import Evening
from calibration.artwork import marker, mat_shapes
from calibration.errors import CalibrationProblem
from calibration.mat import STRIP_IDS, Mat
from calibration.profiles import CameraProfile
from calibration.shapes import Polygon, rectangle
from drivers.camera.frames import Frame
from drivers.camera.ring_reader import RingReader
from drivers.camera.scene import Arm, Figure, Light, Scene, Viewpoint
from drivers.camera.tracker import PATIENCE_SECONDS, Tracker
from drivers.observations import BoardSeen, Change, MatLost
from tests.support.camp import FIELD, HEXES, HILLS

MAT = Mat(FIELD)
VIEW = Viewpoint(tilt=10, tilt_towards=30)
LIGHT = Light(5)


@cache
def usual_scene():
    return Scene(MAT, VIEW)


class Watch:
    def __init__(self, scene=None, profiles=None, **bases):
        self.scene = scene or usual_scene()
        self.tracker, self.time = Tracker(self.scene.mat, profiles or CameraProfile()), 0
        self.first = self.show(bases)

    def figures(self, bases):
        spaces = self.scene.mat.spaces
        return [
            Figure(base, spaces[at].x + 2, spaces[at].y - 1, spaces[at].height, base or 3) for at, base in bases.items()
        ]

    def show(self, bases, light=LIGHT, arm=None, seconds=0.6, cover=None):
        """The reports that come of this much stillness."""
        staged, reports = self.scene.stage(self.figures(bases), light), []
        if cover:
            cv2.fillConvexPoly(staged, self.scene.pixels(cover, 50).astype(np.int32), (40, 30, 110))
        jpegs = [self.scene.expose(staged, light, arm) for _ in range(2)]
        for count in range(round(seconds * 10)):
            self.time += 0.1
            self.frame = Frame(jpegs[count % 2], self.time)
            reports.append(self.tracker.see(self.frame))
        return list(filter(None, reports))

    def changes(self, bases, **how):
        return [change for report in self.show(bases, **how) for change in report.changes]

    def advice(self):
        return " ".join(self.tracker.advice(self.frame))


def at(cell):
    return MAT.spaces[cell].x, MAT.spaces[cell].y


@pytest.mark.parametrize(("board", "base_mm"), [(FIELD, 25), (FIELD, 32), (FIELD, 20), (HILLS, 25), (HEXES, 25)])
def test_clustered_figures_are_read_and_none_misread(board, base_mm):
    mat, read = Mat(board), 0
    for framing in scenes.FRAMINGS:
        chance = random.Random(f"test {framing} {base_mm}")
        figures = scenes.cluster(mat, 20, chance, base_mm)
        picture = Scene(mat, scenes.viewpoint(mat, framing, chance)).render(
            list(figures.values()), scenes.light(chance)
        )
        grey = Frame(picture, 0).grey
        found = RingReader(mat, base_mm).read(grey, CameraProfile().locate(grey, mat)[0])
        assert all(figures[each.cell].base == each.base for each in found if each.base)
        read += sum(bool(each.base) for each in found)
    assert read >= 37


def test_a_base_on_high_ground_is_read_though_it_appears_elsewhere():
    scene, bases = (
        Scene(Mat(HILLS), replace(VIEW, distance=560, tilt=15, tilt_towards=210)),
        {"a1": 1, "h8": 2, "g8": 3, "c3": 4},
    )
    top = scene.mat.spaces["h8"]
    assert np.linalg.norm(scene.pixels([(top.x, top.y)], top.height) - scene.pixels([(top.x, top.y)])) > 25
    watch = Watch(scene, **bases)
    assert watch.first[-1].figures == bases
    assert watch.changes({"a1": 1, "h7": 2, "g8": 3, "c3": 4}) == [Change(2, "h8", "h7")]


def test_placed_moved_swapped_and_removed():
    watch = Watch(a1=1, b1=2)
    assert watch.first == [BoardSeen("Camp", {"a1": 1, "b1": 2}, (Change(1, None, "a1"), Change(2, None, "b1")))]
    assert watch.changes({"a1": 1, "b1": 2, "h12": 48}) == [Change(48, None, "h12")]
    assert watch.changes({"a1": 2, "b1": 1, "h12": 48}) == [Change(2, "b1", "a1"), Change(1, "a1", "b1")]
    assert watch.changes({"a1": 2, "b1": 48}) == [Change(48, "h12", "b1"), Change(1, "b1", None)]
    assert watch.changes({"b1": 48}) == [Change(2, "a1", None)]


def test_a_figure_with_no_ring_and_a_second_figure_on_the_same_ring():
    watch = Watch(a1=None, d4=5)
    assert watch.changes({"c6": None, "d4": 5}) == [Change(None, "a1", "c6")]
    assert watch.show({"c6": None, "d4": 5, "g9": 5})[-1].figures == {"c6": None, "d4": 5, "g9": None}


def test_a_still_frame_is_never_decoded_in_full():
    watch = Watch(a1=1)
    assert watch.show({"a1": 1}) == []
    assert "grey" not in vars(watch.frame)


def test_nothing_is_read_under_a_resting_hand():
    watch = Watch(d6=1, d5=2)
    x, y = at("d7")
    assert watch.show({"d7": 1, "d5": 2}, arm=Arm((x, y + 24), 90), seconds=PATIENCE_SECONDS - 0.5) == []
    assert watch.changes({"d9": 1, "d5": 2}) == [Change(1, "d6", "d9")]


def test_what_stays_across_the_edge_hides_figures_but_does_not_stop_play():
    watch, box = Watch(a6=1, h1=2), rectangle(-40, at("a6")[1] - 60, 170, 120)
    assert watch.show({"a6": 1, "h1": 2}, cover=box, seconds=PATIENCE_SECONDS + 1) == []
    assert "markers are covered" in watch.advice()
    assert watch.changes({"a6": 1, "h3": 2}, cover=box) == [Change(2, "h1", "h3")]
    assert watch.changes({"h3": 2}) == [Change(1, "a6", None)]


def test_a_covered_figure_stays_where_it_was():
    watch, (x, y) = Watch(d6=1), at("d6")
    assert watch.show({"d6": 1}, cover=rectangle(x - 45, y - 45, 90, 90)) == []
    assert watch.show({"d6": 1}) == []


def test_a_nudge_and_new_light_are_nothing_and_the_next_move_is_found():
    scene = Scene(MAT, VIEW)
    watch = Watch(scene, a1=1, d6=None)
    scene.look_from(replace(VIEW, aim=(38, -20), roll=97))
    assert watch.show({"a1": 1, "d6": None}, light=Light(8, 0.5)) == []
    assert watch.changes({"a2": 1, "d6": None}) == [Change(1, "a1", "a2")]


def test_darkness_loses_the_mat_and_no_figure():
    watch = Watch(a1=1)
    (lost,) = watch.show({"a1": 1}, light=Light(5, 0.01), seconds=3)
    assert isinstance(lost, MatLost) and "Too dark" in lost.message
    assert watch.show({"a1": 1}) == [BoardSeen("Camp", {"a1": 1})]


@pytest.mark.parametrize(
    ("view", "light", "words"),
    [
        (VIEW, LIGHT, ""),
        (replace(VIEW, distance=1250), LIGHT, "Too far"),
        (replace(VIEW, aim=(230, 0)), LIGHT, "Outside the picture"),
        (VIEW, Light(5, 0.2), "Too dark"),
        (VIEW, replace(LIGHT, glare=at("d6")), "Glare on"),
    ],
)
def test_advice(view, light, words):
    watch = Watch(Scene(MAT, view))
    watch.show({}, light=light)
    assert watch.advice().startswith(words) and bool(watch.advice()) == bool(words)


@pytest.mark.parametrize("strips", [True, False])
def test_an_own_mat_is_followed_by_its_strips_or_else_must_not_move(strips):
    shapes = [Polygon(rectangle(0, 0, MAT.width, MAT.height), "#9fbf8f"), *mat_shapes(MAT, with_markers=False)]
    for number, corners in zip(STRIP_IDS, list(MAT.markers.values())[1::2] * strips, strict=False):
        left, top = corners[0]
        shapes += [Polygon(rectangle(left - 6, top - 6, 42, 42), "#ffffff"), *marker(number, left, top)]
    scene, profiles, bases = Scene(MAT, VIEW, shapes), CameraProfile(), {"a1": 1, "d6": 2, "h12": 3}
    touched = scene.pixels([at(cell) for cell in MAT.corner_spaces]) + np.array([(2, 1), (-2, 2), (1, -2), (-1, -1)])
    profiles.point_out(Frame(scene.render([], LIGHT), 0).grey, MAT, touched.tolist())
    watch = Watch(scene, profiles, **bases)
    assert watch.first[-1].figures == bases
    x, y = at("d7")
    assert watch.show({"a1": 1, "d7": 2, "h12": 3}, arm=Arm((x, y + 24), 90)) == []
    assert watch.show(bases) == []
    scene.look_from(replace(VIEW, aim=(22, 25)))
    assert [type(report) for report in watch.show(bases)] == [MatLost] * (not strips)
    if not strips:
        scene.look_from(VIEW)
    assert watch.changes({"a1": 1, "d9": 2, "h12": 3}) == [Change(2, "d6", "d9")]


@pytest.mark.parametrize("board", [FIELD, HEXES])
def test_a_short_evening(board):
    evening, made, reported = Evening(Mat(board), "webcam", "test", figures=14), [], []
    tracker = Tracker(evening.mat, CameraProfile())
    for shot in evening.shots(8):
        made += [shot.done] * bool(shot.done)
        if (report := tracker.see(Frame(shot.jpeg, shot.time))) and made:
            reported += report.changes
    assert reported == made


@pytest.mark.parametrize("axis", [0, 1])
def test_a_mirrored_picture_is_called_mirrored(axis):
    scene = usual_scene()
    grey = Frame(scene.expose(scene.stage([], LIGHT), LIGHT, None), 0).grey
    assert CameraProfile().locate(grey, MAT)
    with pytest.raises(CalibrationProblem, match="mirrored"):
        CameraProfile().locate(cv2.flip(grey, axis), MAT)
    with pytest.raises(CalibrationProblem, match="No mat was found"):
        CameraProfile().locate(np.full_like(grey, 128), MAT)
