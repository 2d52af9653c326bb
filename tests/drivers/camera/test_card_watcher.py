"""Rendered video of a marked area, through the watchers."""

import pytest

from benchmarks.card_plays import AREA, Plays
from calibration.areas import Area, Areas
from calibration.errors import CalibrationProblem
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reference import Reference, from_jpeg
from drivers.camera.cards.watcher import PlayWatcher, SeatWatcher
from drivers.camera.frames import Frame
from drivers.camera.scene import Light
from tests.support.card_table import FACES, STRANGER, gallery, photo, references


class Watch:
    def __init__(self, area=AREA, seed=1):
        self.video = Plays(FACES | {"Stranger": STRANGER}, seed)
        self.watcher, self.gallery = PlayWatcher(area), gallery()
        self.names(self.video.wait(0.4))

    def names(self, *shots):
        self.reports, self.delays, played = [], [], 0
        for shot in (shot for some in shots for shot in some):
            played = shot.time if shot.played else played
            reports = self.watcher.see(Frame(shot.jpeg, shot.time), self.gallery)
            self.reports += reports
            self.delays += [shot.time - played] * len(reports)
        return [each.name for each in self.reports]


@pytest.fixture
def watch():
    return Watch()


def test_a_resting_card_is_one_scan_whatever_happens_to_it_and_another_once_it_has_been_away(watch):
    video = watch.video
    assert watch.names(video.play("Card 0", 0)) == ["Card 0"] and watch.delays[0] < 0.25
    assert watch.names(video.drop_a_token(0), video.nudge(0), video.play("Card 1", 0), video.take(0)) == ["Card 1"]
    assert watch.names(video.take(0), video.play("Card 0", 0), video.play("Card 0", 1)) == ["Card 0", "Card 0"]


def test_a_card_that_passes_a_fan_that_lingers_and_a_change_of_light_give_nothing_away(watch):
    video = watch.video
    assert watch.names(video.pass_a_card(), video.pause_with_a_hand(), video.stand_a_figure()) == []
    assert watch.names(video.change_light(), video.play("Card 2", 1)) == ["Card 2"]


def test_a_card_that_is_held_up_or_has_a_hand_beside_it_is_one_scan(watch):
    assert watch.names(watch.video.hold_up("Card 3", 0)) == ["Card 3"]
    assert watch.names(watch.video.play("Card 3", 1, rests=0.8)) == ["Card 3"] and watch.delays[0] < 0.45


def test_only_the_marked_area_counts():
    watch = Watch(Area((0.5, 0.1, 0.95, 0.9)))
    assert watch.names(watch.video.play("Card 0", 0), watch.video.play("Card 1", 1)) == ["Card 1"]


def test_an_unknown_card_is_reported_once_and_known_by_that_picture_from_then_on(watch):
    video = watch.video
    assert watch.names(video.play("Stranger", 0), video.nudge(0)) == [""]
    watch.gallery = Gallery([*references(), Reference.of("Taught", from_jpeg(watch.reports[0].picture))])
    assert watch.names(video.wait(0.3), video.take(0)) == []
    assert watch.names(video.play("Stranger", 1)) == ["Taught"]


def test_what_lay_there_at_first_is_no_play_and_what_came_while_the_pictures_were_made_ready_is(watch):
    video = watch.video
    watch.names(video.play("Card 0", 0))
    watch.watcher, watch.gallery = PlayWatcher(AREA), None
    assert watch.names(video.wait(0.4), video.play("Card 1", 1)) == []
    watch.gallery = gallery()
    assert watch.names(video.wait(0.3)) == ["Card 1"]


def test_a_seats_cards_are_told_from_its_owners_side():
    watcher = SeatWatcher(Area(facing=2), 2)
    jpeg = photo((FACES["Card 0"], (-90, 48), 180), (FACES["Card 1"], (90, -48), 180))
    (laid,) = watcher.see(Frame(jpeg, 0, is_settled=True), gallery())
    assert {each.name: (each.x > 0.5, each.y > 0.5) for each in laid.cards} == {
        "Card 0": (True, False),
        "Card 1": (False, True),
    }
    assert watcher.see(Frame(jpeg, 1, is_settled=True), gallery()) == []


def test_advice_on_small_cards_and_poor_light(watch):
    watch.names(watch.video.play("Card 0", 0))
    scene, watcher = watch.video.scene, PlayWatcher(AREA)
    assert watch.watcher.advice(Frame(next(watch.video.wait(0.1)).jpeg, 0)) == []
    assert watch.watcher.advice(Frame(scene.render([], Light(1, 0.2)), 0)) == ["Too dark. Add light over the table."]
    watcher.see(far := Frame(photo((FACES["Card 0"], (0, 0)), pixels_a_mm=1.3), 0, is_settled=True), gallery())
    assert watcher.advice(far) == ["The cards are too small, at 1.3 pixels a millimetre. Lower the camera."]


def test_seats_face_each_other_and_may_not_overlap():
    areas = Areas().with_seat(1, Area((0, 0.6, 0.3, 0.9))).with_seat(2, Area((0.35, 0.6, 0.6, 0.9)))
    assert [area.facing for area in areas.seats.values()] == [1, 3]
    assert areas.seats[1].from_the_seat((0.3, 0.6)) == (0, 0)
    with pytest.raises(CalibrationProblem, match="overlaps"):
        areas.with_seat(3, Area((0.2, 0.5, 0.5, 0.8)))


def test_a_card_or_a_fan_gives_nothing_away_even_when_the_arm_cannot_be_seen(watch, monkeypatch):
    video = watch.video
    assert watch.names(video.play("Card 0", 0)) == ["Card 0"]
    monkeypatch.setattr(video, "_arm", lambda *_: None)
    assert watch.names(video.pass_a_card(), video.pause_with_a_hand()) == []
    assert watch.names(video.play("Card 1", 1)) == ["Card 1"] and watch.delays[0] < 0.45


@pytest.mark.parametrize("seed", [1, 8])
def test_a_fan_over_cards_that_lie_there_is_no_play(seed):
    # With 8, the fan's print falls where there was print already.
    watch = Watch(seed=seed)
    video = watch.video
    assert watch.names(video.play("Card 0", 0), video.play("Card 1", 1)) == ["Card 0", "Card 1"]
    assert watch.names(*(video.pause_with_a_hand() for _ in range(4))) == []
