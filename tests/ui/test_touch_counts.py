"""How the touches benchmark finds a route, and judges the counts."""

from collections import Counter

import pytest

from benchmarks.choices import choices_in
from benchmarks.routes import Routes, Step
from benchmarks.touches import Cost, judge
from companion.games.zizerax.rules.attacks import Attack
from tests.support.zodiak import Duel
from tests.ui.test_play import lay_out


def test_an_attack_is_two_touches_and_with_a_reader_two_scans(store):
    table = lay_out(store, names=("Titan", *["Pawn"] * 5))
    attack, spots = Attack("f1", "f1"), ["p1 f1", "p1 f2", "p2 f1"]
    assert Routes(table, attack, spots, None).shortest() == [Step("spot", "p1 f1"), Step("spot", "p2 f1")]
    assert Routes(table, attack, spots, Counter()).shortest() == [Step("scan", "Titan", 1)] * 2
    assert Routes(table, attack, [], None).shortest() is None


@pytest.mark.parametrize(
    ("line", "choices"),
    [
        ("end", 0),
        ("move d1 d2", 2),
        ("attack d5 d6 1", 2),  # One foe is in reach, so the Unit and its attack are all that is chosen.
        ("play War Drum", 2),
        ("play Meteor at d6", 3),
        ("power taurus d1 e2", 3),
    ],
)
def test_a_slot_is_a_choice_only_if_it_could_have_been_filled_otherwise(line, choices):
    match = Duel("Taurus Hero d1, Guard d5", "Hero d12, Guard d6").play("set d5 level 2").match
    assert choices_in(match.read(line.split()), match.prompt.options()) == choices


def test_one_action_of_three_touches_and_two_choices_misses_the_target():
    turn = [Cost("attack", 2, 2), Cost("roll", 3, 1), Cost("play", 3, 3)]
    finding, is_met = judge([turn, [Cost("end", 1, 0)]], False)
    assert is_met and finding.startswith("4.5 a turn, 2.0 an action, 3.0 a roll, in 2 turns; 1 of 3 actions took 3")
    finding, is_met = judge([[Cost("end", 1, 0)] * 20, [Cost("power", 3, 2)]], False)
    assert not is_met and "1 of those had fewer than 3 choices (at most: power 3)" in finding


def test_with_sensors_no_roll_and_few_actions_may_take_a_touch():
    sensed = [Cost("attack", 0, 2), Cost("move", 0, 2), Cost("end", 1, 0)]
    assert judge([sensed], True)[1] and not judge([[*sensed, Cost("roll", 1, 1)]], True)[1]
    assert not judge([[*sensed, *sensed, Cost("power", 3, 2)]], True)[1]
