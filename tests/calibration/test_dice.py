import math
import random

import cv2
import numpy as np
import pytest

from calibration.errors import CalibrationProblem
from calibration.faces import SHAPES
from calibration.fairness import judge
from calibration.sides import SIDE_NAMES, SideRun
from companion.engine.dice import D6, D20, FUDGE
from companion.table.dice_box import COCKED, DiceBox
from drivers.observations import DieThrown

TURN, OFFSET = cv2.Rodrigues(np.array([0.7, -1.1, 0.4]))[0], (140, -110, 230)


def reading(up):
    """From an accelerometer that sits askew, with nearly the largest offsets that its datasheet allows."""
    return tuple(round(axis) for axis in (TURN @ up / np.linalg.norm(up) * 1000 + OFFSET).tolist())


@pytest.mark.parametrize(("kind", "die"), [("d6", D6), ("fudge", FUDGE), ("d20", D20)])
def test_a_die_is_learnt_however_it_was_built_and_an_edge_is_cocked(store, kind, die):
    ups = list(SHAPES[len(SIDE_NAMES[kind])].sides.values())
    random.Random(1).shuffle(ups)
    run, box = SideRun(kind), DiceBox(store)
    for up in ups:
        run.take(reading(up))
    box.calibrate("7", run)

    def face(up):
        return DiceBox(store).landing(DieThrown("7", reading(up), 3000)).face_for(die)

    assert list(map(face, ups)) == list(die.sides)
    assert {face(np.add(up, sorted(ups, key=lambda other: math.dist(up, other))[1])) for up in ups} == {COCKED}


def test_a_side_that_is_given_twice_or_in_motion_is_refused():
    run = SideRun("d6")
    run.take((0, 0, 1000))
    for gravity, words in (
        ((40, 0, 990), "as it did for the 1"),
        (None, "not at rest"),
        ((0, 4200, 300), "not at rest"),
    ):
        with pytest.raises(CalibrationProblem, match=words):
            run.take(gravity)
    assert run.wanted == "the 2"


def test_a_side_that_was_taken_in_mid_air_spoils_the_calibration():
    run = SideRun("d6")
    for gravity in ((0, 0, 1000), (300, 0, 0), (0, 1000, 0), (0, -1000, 0), (-1000, 0, 0), (0, 0, -1000)):
        run.take(gravity)
    with pytest.raises(CalibrationProblem, match="not at rest"):
        run.profile()


def test_a_side_that_was_propped_up_spoils_the_calibration():
    run = SideRun("d6")
    for gravity in ((0, 0, 1000), (800, 0, 600), (0, 1000, 0), (0, -1000, 0), (-1000, 0, 0), (0, 0, -1000)):
        run.take(gravity)
    with pytest.raises(CalibrationProblem, match="the 1 and the 2"):
        run.profile()


@pytest.mark.parametrize(
    ("counts", "p", "words"),
    [
        ([9] * 6, None, "Too few throws to judge: 54 of the 60"),
        ([10] * 6, 1, "No sign of bias"),
        # Chi-squared is 13.4, with 5 degrees of freedom.
        ([5, 8, 9, 8, 10, 20], 0.0199, "No sign of bias"),
        ([10] * 16 + [0, 1, 13, 26], None, "It looks uneven"),
    ],
)
def test_fairness(counts, p, words):
    fairness = judge(counts)
    assert words in fairness.verdict
    assert p is None or fairness.p == pytest.approx(p, abs=1e-4)


@pytest.mark.parametrize("sides", [6, 20])
def test_one_fair_die_in_a_hundred_is_suspected_and_a_loaded_one_is_caught(sides):
    chance = np.random.default_rng(1)

    def suspected(weights):
        throws = chance.multinomial(100 * sides, np.divide(weights, sum(weights)), 3000)
        return np.mean([judge(counts.tolist()).p < 0.01 for counts in throws])

    assert suspected([1] * sides) == pytest.approx(0.01, abs=0.005)
    assert suspected([1.8] + [1] * (sides - 1)) > 0.99
