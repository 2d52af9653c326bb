"""What scans, touches and moved figures come to, and the edits that put a table right."""

import pytest

from companion.engine.layout import Shift
from companion.engine.pointing import Scan, Touch
from companion.engine.scene import Moment, pieces_in
from companion.games.zodiak import GAME
from tests.support.scene import Scene
from tests.support.zodiak import PLAIN_UNITS, Duel

FACING = "Hero d1, Fire Guard d5, Monk a1", "Hero d12, Water Guard d6, Paladin h12"


def gesture(game, *things):
    """A square or other spot is touched, a capitalised name is scanned, and a pair of squares is a figure's shift."""
    play, prompt, made = game.match.play, game.match.prompt, None
    for thing in things:
        held = made.held if made else ()
        if isinstance(thing, tuple):
            made = GAME.layout.gesture(play, prompt, held, shift(game, *thing))
        else:
            made = GAME.point(play, prompt, held, Scan(thing) if thing[0].isupper() else Touch(thing))
    return made


def shift(game, start, to):
    pieces = GAME.layout.pieces(game.match.play)
    return Shift(next((each for each in pieces if start and start in (each.cell, each.name)), None), to)


def guide(game, *things):
    return GAME.guide(game.match.play, game.match.prompt, gesture(game, *things).held if things else ())


@pytest.mark.parametrize("things", [("Monk", "c12"), ("c12", "Monk"), ("Monk", (None, "c12")), ((None, "c12"), "Monk")])
def test_a_stat_card_and_a_square_in_either_order_stand_a_unit(things):
    assert gesture(Scene(GAME, PLAIN_UNITS), *things).lines == ("place c12 Monk",)


def test_figures_can_be_shuffled_along_the_line_during_set_up():
    game = Scene(GAME, PLAIN_UNITS).play("place a1 Monk")
    assert gesture(game, ("a1", "c1")).lines == ("set a1 at c1",)
    assert "stays on its Summoning Line" in gesture(game, ("a1", "b2")).remark
    game.refuses("set a1 at a12", "K3", "kept for Player 2's set-up")


@pytest.mark.parametrize("things", [("Fire Guard", "Water Guard"), ("d5", "d6"), ("Fire Guard", "d6")])
def test_attacker_then_target_is_an_attack(things):
    assert gesture(Duel(*FACING), *things).lines == ("attack d5 d6",)


def test_the_same_card_on_both_sides_is_told_apart_by_its_part_in_the_attack():
    game = Duel("Hero d1, Guard d5, Guard a1", "Hero d12, Guard d6, Guard h12")
    assert gesture(game, "Guard", "Guard").lines == ("attack d5 d6",)
    assert "More than one Guard" in gesture(game.play("move d5 d2"), "Guard").remark


def test_a_chosen_unit_lights_its_squares_and_the_damage_that_it_would_do():
    game = Duel(*FACING).play("set d5 level 2; set d6 hp 50")
    marks = guide(game, "d5").marks
    assert (marks.pop("d6"), set(marks)) == ("☠50", game.reach("d5"))
    assert gesture(game, "d5", "strike 1").lines == ("attack d5 d6 1",), "It has only one foe in reach"
    game.play("set h12 at e5")
    assert guide(game, "d5", "strike 1").marks["d6"] == "−30"
    assert gesture(game, "d5", "strike 1", "d6").lines == ("attack d5 d6 1",)


def test_a_scanned_enchantment_is_played_once_its_choices_are_made():
    game = Duel(*FACING)
    assert gesture(game, "War Drum").lines == ("play War Drum",)
    assert set(guide(game, "Meteor").marks) == {"d12", "d6", "h12"}
    assert gesture(game, "Meteor", "Paladin").lines == ("play Meteor at h12",)
    assert gesture(game, "Black Bargain", "a1", "d6").lines == ("play Black Bargain at a1 d6",)
    game.play("end; play Spring Tide; end")
    assert (
        gesture(game, "Unravel", "Spring Tide").lines == gesture(game, "Unravel", "z1").lines == ("play Unravel at z1",)
    )


def test_a_scanned_trap_is_the_answerers_and_a_touch_can_say_otherwise():
    game = Duel(*FACING).play("lay; end; lay; end; attack d5 d6")
    assert gesture(game, "Pitfall").lines == ("flip p2 Pitfall",)
    assert gesture(game, "Healing Rain", "d5").lines == ("play Healing Rain at d5",)
    assert gesture(game, "pile flip 2", "Healing Rain", "d6").lines == ("flip p2 Healing Rain at d6",)
    assert gesture(game.play("flip p2 Mirage"), "Null Rune").lines == ("flip Null Rune",)


def test_powers_are_offered_only_when_they_can_be_used():
    game = Duel("Taurus Hero d1, Guard d5", "Hero d6, Cancer Guard h12")
    assert [each.label for each in guide(game, "menu").shortcuts] == ["Cancel", "♉ Taurus"]
    assert gesture(game, "power taurus", ("d1", "e2")).lines == ("power taurus d1 e2",)
    assert "♋ Cancer" in [each.label for each in guide(game.play("attack d5 d6"), "menu").shortcuts]


def test_each_power_that_can_be_used_has_a_tile_in_its_owners_colour():
    game = Duel("Taurus Hero d1, Guard d5", "Hero d6, Cancer Guard h12").play("attack d5 d6")
    scene = GAME.scene(game.view, None, Moment(guide(game)))
    tiles = {each.spot: (each.name, each.seat) for each in pieces_in(scene.table) if each.spot}
    assert tiles == {"power cancer": ("Cancer", 2), "power taurus": ("Taurus", 1)}


def test_nothing_is_lit_once_a_call_has_its_square_so_that_the_bench_has_the_whole_screen():
    game = Duel("Taurus Hero d1, Guard d5").play("end; lay; end; play Muster")
    assert game.match.prompt.key == "window"
    assert guide(game, "c1").cards and not guide(game, "c1").marks


def test_a_choice_with_one_answer_is_not_asked_but_one_touch_spends_nothing_unseen():
    game = Duel("Aries Hero d1, Guard d5", "Hero d12").play("set d1 hp 10")
    assert set(guide(game, "power aries").marks) == {"d5"}
    assert gesture(game, "power aries", "d5").lines == ("power aries d1 d5",)
    assert gesture(game, "pile play 1", "Meteor").lines == ("play Meteor at d12",)
    assert set(guide(game, "Meteor").marks) == {"d12"}


def test_each_seat_reveals_by_its_own_button_and_a_full_zone_offers_to_make_room():
    game = Duel(*FACING).play("end; lay; end; set p1 hand 9" + "; lay" * 5)
    buttons = {each.label: each.spot for each in guide(game).shortcuts}
    assert (buttons["Player 1 reveals"], buttons["Player 2 reveals"]) == ("pile flip 1", "pile flip 2")
    assert "Set a card" not in buttons and guide(game, buttons["Make room"]).shortcuts[1].line == "discard z2"


def test_lifting_the_figure_that_an_attack_would_destroy_passes_the_window():
    game = Duel(*FACING).play("set d6 hp 10; attack d5 d6")
    assert game.view["coming"]["d6"] is None
    assert gesture(game, ("d6", None)).lines == ("pass",)
    assert gesture(game, ("h12", None)).lines == ()
    assert gesture(game, ("d5", "d6")).lines == ("move d5 d6",)
    assert game.play("move d5 d6").at("d6")["level"] == 2


@pytest.mark.parametrize(
    ("script", "ends"),
    [
        ("move d1 d2; move a1 b2", False),
        ("move d1 d2; move a1 b2; move d5 d4", False),
        ("move d1 d2; move a1 b2; move d5 d4; attack d4 d6", True),
        ("move d1 d2; move a1 b2; move d5 d3", True),
        ("set a1 grave; move d1 d2; move d5 d3", True),
    ],
)
def test_the_others_move_ends_a_turn_only_when_no_move_or_attack_is_left(script, ends):
    assert gesture(Duel(*FACING).play(script), ("d12", "d11")).lines == (*["end"] * ends, "move d12 d11")


def test_a_figure_from_the_grave_comes_back_as_the_same_piece():
    game = Duel(*FACING).play("set a1 grave")
    assert gesture(game, ("Monk", "b1")).remark == "Monk is in the Grave."
    piece = shift(game, "Monk", None).piece
    game.play("play Rebirth").play(*gesture(game, ("Monk", "b1")).lines)
    assert shift(game, "b1", None).piece.id == piece.id


@pytest.mark.parametrize(("start", "to"), [("a1", "h5"), ("a1", None), ("Paladin", "c7")])
def test_a_correction_makes_the_game_agree_with_the_table(start, to):
    game = Duel(*FACING).play("set h12 grave")
    moved = shift(game, start, to)
    game.play(GAME.layout.correction(game.match.play, moved))
    assert [each.cell for each in GAME.layout.pieces(game.match.play) if each.id == moved.piece.id] == [to]


def test_the_terminal_outlines_the_options_without_naming_every_card():
    game = Duel("Hero a1, Guard d5", "Hero d12, Cancer Guard h12, Monk d6").play("end; lay; end; set moves 1")
    assert "attack d5 d6 1" in game.match.prompt.outline()
    assert game.play("attack d5 d6").match.prompt.outline()[:4] == [
        "To answer:",
        "  power cancer h12   (another Cancer that has not done so yet)",
        "  play NAME [at …], flip p2 NAME [at …]",
        "Or pass, or just play on:",
    ]
    assert "  move d5 to one of: a5 b5 c5 d2 d3 d4 e5 f5 g5" in game.match.prompt.outline()


def test_an_undo_says_what_to_put_back():
    game = Duel(*FACING)
    before = game.view
    game.play("move a1 b2; play War Drum; set h12 grave")
    assert list(GAME.put_back(game.view, before)) == [
        "Stand Monk on a1.",
        "Stand Paladin on h12.",
        "Take War Drum out of Player 1's Zone.",
        "Player 1 should hold 5 cards, with 25 in the deck.",
    ]


def test_a_draw_and_a_look_at_the_hand_are_marked_since_no_undo_takes_them_back():
    game = Duel("Capricorn Hero d1, Libra Guard a1, Taurus Monk b1")
    lines = ("power taurus b1 b2", "power libra", "power capricorn draw", "lay", "end")
    assert [game.play(line).session.last.reveals for line in lines] == [False, True, True, False, True]


def test_every_dial_and_button_of_the_details_is_accepted():
    game = Duel("Virgo Hero d1, Guard a1, Monk b1", "Hero d12").play("set b1 grave; play War Drum; lay")
    tried = 0
    for spot in ("a1", "side p1", "side p2", ""):
        details = GAME.details(game.match.play, spot)
        for dial in details.dials:
            wanted = not dial.value if isinstance(dial.value, bool) else 2
            game.play(f"{dial.line} {'yes' if wanted is True else wanted}")
            assert [each.value for each in GAME.details(game.match.play, spot).dials if each.line == dial.line] == [
                wanted
            ]
            game.play("undo")
            tried += 1
        for button in details.shortcuts:
            assert game.play(button.line + " Monk" * button.takes_card).session.last.kind == "adjustment"
            game.play("undo")
    assert tried > 25


@pytest.mark.parametrize(
    ("line", "rule", "saying"),
    [
        ("set c4 hp 10", None, "No Unit stands on c4"),
        ("set a1 hp 0", None, "HP is a whole number from 1"),
        ("set a1 at d1", "K10", "Hero stands on d1"),
        ("set p1 countdown 2", "K40", "not in Dead Position"),
        ("set p1 z1 gone", None, "no z1"),
        ("set p1 unit c1 Hero", "K25", "a Hero already"),
        ("set p3 hand 2", None, "no seat"),
        ("power ofiuco", None, "not a sign"),
        ("play Meteorr at h12", None, "Did you mean Meteor?"),
        ("play Meteor at z1", "K16", "needs a foe"),
        ("move a1", None, "move d1 d4"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, rule, saying):
    Duel().refuses(line, rule, saying)


def test_a_name_that_looks_like_notation_reads_back():
    game = Duel().play('card "p2 Strike at a1" type Normal effect "Deal 10 damage to a foe"')
    line = next(line for line in game.options if "Strike" in line and line.endswith("h12"))
    assert game.play(line).hp("h12") == 90
