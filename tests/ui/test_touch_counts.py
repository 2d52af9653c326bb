"""How the touches benchmark finds a route, and judges the counts."""

from collections import Counter

from benchmarks.routes import Routes, Step
from benchmarks.touches import Cost, judge
from companion.games.zizerax.rules.attacks import Attack
from tests.ui.test_play import lay_out


def test_an_attack_is_two_touches_and_with_a_reader_two_scans(store):
    table = lay_out(store, names=("Titan", *["Pawn"] * 5))
    attack, spots = Attack("f1", "f1"), ["p1 f1", "p1 f2", "p2 f1"]
    assert Routes(table, attack, spots, None).shortest() == [Step("spot", "p1 f1"), Step("spot", "p2 f1")]
    assert Routes(table, attack, spots, Counter()).shortest() == [Step("scan", "Titan", 1)] * 2
    assert Routes(table, attack, [], None).shortest() is None


def test_a_target_is_missed_by_too_many_touches():
    turn = [Cost("attack", 2), Cost("roll", 1), Cost("play", 3)]
    finding, is_met = judge([turn, [Cost("end", 1)]], False)
    assert is_met and finding.startswith("3.5 a turn, 2.0 an action, 1.0 a roll, in 2 turns; 1 of 3 actions")
    assert not judge([turn], False)[1]
    sensed = [Cost("attack", 0), Cost("move", 0), Cost("end", 1)]
    assert judge([sensed], True)[1] and not judge([[*sensed, Cost("roll", 1)]], True)[1]
