"""Declared actions, on the manual's example game, installed as an outside plug-in."""

import random
import weakref
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from companion.cards.library import starter_cards
from companion.engine.actions import CHOSEN, Action
from companion.engine.actions.declaration import declaration_of
from companion.engine.layout import Shift
from companion.engine.playout import play_out
from companion.engine.pointing import CANCEL, Scan, Touch
from tests.support.scene import Scene

ROOT = Path(__file__).parents[2]


@pytest.fixture
def scene(crossing):
    return Scene(crossing, starter_cards(crossing)).play("enter c1 Otter; enter c5 Bear; swim c1 c3; swim c5 c4")


def pointed(scene, *pointers):
    gesture, held, play, prompt = None, (), scene.match.play, scene.match.prompt
    for pointer in pointers:
        gesture = scene.game.point(play, prompt, held, Touch(pointer) if isinstance(pointer, str) else pointer)
        held = gesture.held
    return gesture, scene.game.guide(play, prompt, held)


def test_the_example_is_short_and_the_manual_quotes_it_as_it_is():
    source = (ROOT / "examples/crossing/crossing/__init__.py").read_text()
    quoted = [block.split("```")[0] for block in (ROOT / "docs/add-a-game.md").read_text().split("```python\n")[1:]]
    assert len(source.splitlines()) < 200
    assert quoted
    # The formatter moves a quoted method to the margin, so the spacing differs.
    assert [block for block in quoted if " ".join(block.split()) not in " ".join(source.split())] == []


def test_an_answered_prompt_is_freed_without_waiting_for_the_garbage_collector(scene):
    answered = weakref.ref(scene.match.prompt)
    assert answered().turn is answered()
    scene.match.answer(scene.match.prompt.options()[0])
    assert answered() is None


def test_the_options_are_exactly_the_lines_that_are_accepted(scene):
    cells, prompt = scene.game.layout.board(scene.match.play).cells, scene.match.prompt
    lines = [f"{verb} {start} {end}" for verb, start, end in product(("swim", "shove"), cells, cells)]
    lines += [f"enter {cell} {card.name}" for cell, card in product(cells, scene.cards)]
    accepted = [line for line in lines if not prompt.why_not(scene.match.read(line.split()))]
    assert sorted(accepted) == sorted(scene.options)
    assert len(accepted) == 10 + 1 + 20 + 1


def test_a_refusal_has_its_rule_and_can_be_waived_only_if_its_check_says_so(scene):
    assert not scene.refuses("swim c3 c4", "C2", "c4 is taken").waivable
    assert not scene.refuses("swim a1 a2", "C2", "You have no animal on a1").waivable
    assert not scene.refuses("enter a3 Hare", "C1", "a3 is not on your bank").waivable
    assert scene.refuses("swim c3 a1", "C2", "Otter has Speed 2; c3 to a1 is 4").waivable
    assert scene.play("allow").view["a1"][0] == "Otter"


def test_a_line_that_fits_no_form_is_shown_the_example(scene):
    scene.refuses("swim c3", None, "written like this: swim c1 c3")
    scene.refuses("swim c3 z9", None, "“z9” is not a square. They run from a1 to e5.")
    scene.refuses("swum c3 c2", None, "Did you mean swim?")
    assert scene.play("ENTER A1 “hare”").session.last.line == "enter a1 Hare"
    assert ("shove c3 c4", "try to push a foe off the board") in scene.game.notation


def test_touches_fill_slots_and_light_what_may_come_next(scene):
    _, guide = pointed(scene, "c3")
    assert (guide.marks["c3"], guide.marks["c4"], guide.marks["c1"], guide.focus) == (CHOSEN, "50%", "", "c3")
    assert "a1" not in guide.marks
    assert scene.match.prompt.odds() == {"shove c3 c4": Fraction(1, 2)}
    assert pointed(scene, "c3", "b3")[0].lines == ("swim c3 b3",)
    assert pointed(scene, "c3", "c4")[0].lines == ("shove c3 c4",)
    assert pointed(scene, "c3", "a5")[0].lines == ("swim c3 a5",), "An illegal move is played, and then refused."
    assert pointed(scene, "c3", "c3")[0].held == ()


def test_a_chosen_card_is_named_and_a_square_that_starts_nothing_hides_nothing(scene):
    guide = pointed(scene, Scan("Otter"))[1]
    assert guide.hint == "Otter is chosen" and CANCEL in guide.shortcuts
    at_rest, reading = pointed(scene)[1], scene.game.guide(scene.match.play, scene.match.prompt, ("nowhere",))
    assert reading.cards == at_rest.cards and reading.marks == at_rest.marks | {"nowhere": CHOSEN}


def test_a_slip_in_a_declaration_is_named():
    class Hop(Action, frozen=True):
        weight: int = 5

    class Rest(Action, frozen=True):
        pass

    with pytest.raises(TypeError, match=r"Hop\.weight has a type, so it is a slot"):
        str(Hop())
    with pytest.raises(TypeError, match="Rest: a function asks for “square”"):
        declaration_of(Rest).run(lambda square: square, {})


def test_a_scan_is_the_card_itself_or_the_place_where_it_stands(scene):
    assert pointed(scene, Scan("Hare"), "a1")[0].lines == ("enter a1 Hare",)
    assert pointed(scene, "a1", Scan("Hare"))[0].lines == ("enter a1 Hare",)
    assert pointed(scene, "c3", Scan("Bear"))[0].lines == ("shove c3 c4",)
    assert pointed(scene, "a1")[1].cards == ("Hare", "Otter", "Badger", "Bear")


def test_a_moved_figure_is_its_move(scene):
    layout, play = scene.game.layout, scene.match.play
    otter = next(piece for piece in layout.pieces(play) if piece.name == "Otter")
    assert layout.gesture(play, scene.match.prompt, (), Shift(otter, "d4")).lines == ("swim c3 d4",)


def test_set_and_the_dials_share_their_limits(scene):
    speed = scene.game.details(scene.match.play, "c3").dials[0]
    assert (speed.line, speed.value, speed.least, speed.most) == ("set c3 speed", 2, 1, 8)
    assert scene.play("set c3 speed 8").said == ["Set Otter's speed from 2 to 8"]
    scene.refuses("set c3 speed 9", None, "Speed is a whole number from 1 to 8")


def test_a_line_may_start_with_its_seat(scene):
    scene.refuses("p2: swim c3 c2", "C2", "That is for Player 1 to answer, and not for Player 2")
    scene.refuses("p3: swim c3 c2", None, "There is no seat “p3”")
    scene.refuses("p2: concede p1", None, "cannot concede for another")
    assert scene.play("P1: shove c3 c4").session.last.line == "shove c3 c4"
    assert scene.match.prompt.lines_by_seat() == {1: ["roll"]}
    scene.refuses("p2: roll 6", "C3")
    assert "c4" not in scene.play("p1: roll 4").view
    assert scene.play("p2: undo; p2: concede").match.outcome.winners == (1,)


@pytest.mark.parametrize("seed", range(10))
def test_random_play_ends(scene, seed):
    play_out(scene.match, random.Random(seed))
    assert scene.match.outcome.winners
