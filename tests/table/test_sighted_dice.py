"""What a camera reads of plain dice goes into the open roll only where it is sure, and can be put right."""

import time
from itertools import count

import pytest

from companion.engine.dice import D6, D20, FUDGE, CountedDie, Pool
from companion.games.zizerax import GAME
from companion.table.sighted import judge
from companion.table.table import Table
from drivers.observations import DiceSeen, SightedDie
from tests.support.zizerax import CARDS

_NUMBERS = count(1)


def dice(marks):
    """Fudge signs or pips, with ? for a die that could not be read."""
    shown = {"+": ("fudge", 1), "-": ("fudge", -1), "0": ("fudge", 0), "?": (None, None)}
    return tuple(SightedDie(next(_NUMBERS), *(shown.get(mark) or ("d6", int(mark)))) for mark in marks)


@pytest.fixture
def table(store):
    table = Table.start(store, GAME.set_up(), CARDS)
    while table.prompt.key != "action":
        table.submit(f"place {table.prompt.lines()[0].split()[1]} Pawn")
    table.submit("attack f1 f1")
    return table


def throw(table, marks):
    return table.observe(DiceSeen(dice(marks)))[-1].notice


def played(table):
    return table.session.last.line


def test_a_whole_throw_answers_the_roll(table):
    assert throw(table, "+-0+") == ""
    assert (played(table), table.prompt.key) == ("roll + - 0 +", "defence-roll")


def test_a_pool_may_be_thrown_in_parts(table):
    assert throw(table, "++") == throw(table, "-") == ""
    assert table.draft.faces == (1, 1, -1)
    throw(table, "0")
    assert played(table) == "roll + + - 0"


@pytest.mark.parametrize("rest", [lambda table: table.add_face(-1), lambda table: throw(table, "-")])
@pytest.mark.parametrize("marks", ["+?0+", "+50+"])
def test_what_is_sure_is_filled_in_and_the_rest_is_touched_or_thrown_again(table, marks, rest):
    assert "not sure of 1 die" in throw(table, marks)
    assert table.draft.faces == (1, 0, 1)
    rest(table)
    assert played(table) == "roll + 0 + -"


def test_after_a_doubt_the_whole_pool_may_be_thrown_afresh(table):
    throw(table, "+?0+")
    throw(table, "----")
    assert played(table) == "roll - - - -"


@pytest.mark.parametrize(
    ("before", "marks", "words"),
    [
        ("", "+++--", "sees 5 dice, and this roll needs 4."),
        ("", "+++-?", "what may be 5 dice"),
        ("++", "----", "needs only 2 more. Touch the faces, or throw all 4 again to start afresh."),
        ("", "1234", "needs Fudge dice"),
    ],
)
def test_none_is_taken_from_too_many_dice_or_the_wrong_kind(table, before, marks, words):
    table.observe(DiceSeen(dice(before)))
    assert words in throw(table, marks)
    assert (table.prompt.key, len(table.draft.faces)) == ("attack-roll", len(before))


def test_unread_dice_count_once_a_hand_has_left_them(table):
    thrown = dice("+??+")
    table.observe(DiceSeen(thrown))
    for die in thrown[1:3]:
        table.observe(DiceSeen((), (SightedDie(die.number, "fudge", 0),)))
    assert played(table) == "roll + + 0 0"


@pytest.mark.parametrize("touches", [1, 2])
def test_a_die_that_was_entered_by_touch_is_not_counted_again_when_it_is_read(table, touches):
    thrown = dice("+??+")
    table.observe(DiceSeen(thrown))
    for _ in range(touches):
        table.add_face(-1)
    before = table.seq, table.draft
    assert table.observe(DiceSeen((), (SightedDie(thrown[1].number, "fudge", -1),))) == []
    assert (table.seq, table.draft) == before


def test_dice_that_nobody_asked_for_are_nothing_then_or_later(table):
    table.submit("undo")
    assert "No roll is being asked for" in throw(table, "++++")
    assert table.observe(DiceSeen(dice("?"))) == []
    table.submit("attack f1 f1")
    assert "landed before" in table.observe(DiceSeen(dice("++++"), landed=time.monotonic() - 5))[0].notice
    assert (table.prompt.key, table.draft.faces) == ("attack-roll", ())


def test_a_die_of_the_open_roll_is_corrected(table):
    throw(table, "++")
    table.correct_die(0, -1)
    assert table.draft.faces == table.correctable().faces == (-1, 1)


def test_a_die_is_corrected_just_after_the_roll_was_played_and_the_log_says_so(table):
    throw(table, "++++")
    undone, _ = table.correct_die(2, 0)
    assert undone.events[0].tone == "correction"
    table.correct_die(0, -1)
    assert (played(table), table.prompt.key) == ("roll - + 0 +", "defence-roll")
    table.submit("undo")
    assert (table.prompt.key, table.correctable()) == ("attack-roll", None)


@pytest.mark.parametrize(("index", "face"), [(4, 0), (-1, 0), (0, 2)])
def test_a_correction_to_no_die_or_no_face_changes_nothing(table, index, face):
    throw(table, "++++")
    assert "no such die" in table.correct_die(index, face)[0].notice
    assert played(table) == "roll + + + +"


def test_only_a_roll_that_the_camera_read_stays_open_to_correction(table):
    throw(table, "++++")
    stale = table.seq
    table.submit("roll")
    assert table.correctable() is None and table.correct_die(0, 0, stale) == []


def test_pips_serve_any_roll_of_d6_and_nothing_serves_a_d20():
    hits = CountedDie("d6", D6.sides, success="hit", least=4)
    assert judge(Pool(hits, 3), (2,), dice("61")).faces == (2, 6, 1)
    assert judge(Pool(D6, 2), (), dice("30")).faces == (3,)
    assert judge(Pool(FUDGE, 1), (), dice("3")).faces == ()
    verdict = judge(Pool(D20, 1), (), dice("6"))
    assert verdict.faces == () and "does not read a d20" in verdict.notice
