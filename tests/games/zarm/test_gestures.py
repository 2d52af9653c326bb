"""Scans, touches and moved figures, and the edits that put a table right."""

from companion.engine.layout import Shift
from companion.engine.match import Match
from companion.engine.pointing import Scan, Touch
from companion.engine.scene import AT_REST, pieces_in
from companion.games.zarm import GAME
from companion.table.showing import scene_of
from tests.support.zarm import KILL, NO_EVASION, Skirmish


def point(game, *pointers):
    """Words with a capital are scans, and the rest are touches. Returns what is then held."""
    held = ()
    for each in pointers:
        gesture = GAME.point(game.match.play, game.match.prompt, held, Scan(each) if each[0].isupper() else Touch(each))
        held = gesture.held
        game.play(";".join(gesture.lines))
    return held


def guide(game, held=()):
    return GAME.guide(game.match.play, game.match.prompt, held)


def shift(game, name, to):
    piece = next((piece for piece in GAME.layout.pieces(game.match.play) if piece.name == name), None)
    return Shift(piece, to)


def moved(game, name, to):
    return GAME.layout.gesture(game.match.play, game.match.prompt, (), shift(game, name, to)).lines


def test_scanning_the_attacker_and_then_the_target_is_an_attack():
    game = Skirmish("King a1, Twins c3 f3", "Queen h8, Foe c4")
    point(game, "Twins", "Foe")
    assert game.said == ["Twins 1 attacks Foe"]


def test_the_next_players_card_or_figure_passes_up_the_leaders_turn():
    game = Skirmish("King a1, Pawn c3", "Queen h8, Foe e6")
    assert moved(game, "Foe", "e5") == ("move e6 e5",), "Nothing has been done yet, so this is out of turn."
    assert moved(game.play("move c3 c4"), "Foe", "e5") == ("end", "move e6 e5")
    assert moved(game, "King", "a2") == ("move a1 a2",)
    point(game, "Foe")
    assert game.asked == "Foe acts"


def test_an_enemy_that_is_knocked_costs_the_acting_card_no_attack():
    game = Skirmish("King a1, Pawn c3", "Queen h8, Foe c5").play("move c3 c4")
    game.refuses(*moved(game, "Foe", "c6"), "M8", "it is Player 1's turn")
    assert moved(game.play("attack c4 c5; roll 1"), "Foe", "c6") == ("end", "move c5 c6")


def test_a_figure_that_is_shifted_during_set_up_makes_no_move():
    game = Skirmish().play("recruit King; ready;" + "raise life;" * 4 + "place a2")
    assert moved(game, "King", "c3") == ()
    assert game.play(*moved(game, "King", "b1")).cells("King") == ["b1"]


def test_a_touched_figure_shows_its_spaces_with_warnings_and_its_targets_with_odds():
    game = Skirmish("King a1, Pawn c3", "Queen c4, Foe d3").play("set Pawn movement 1")
    assert guide(game).marks == {"a1": "", "c3": ""}
    assert guide(game, point(game, "c3")).marks == {"chosen": "c3", "b3": "⚠2", "c2": "⚠2", "c4": "30%", "d3": "30%"}
    assert guide(game, point(game, "a1")).marks["b2"] == ""


def test_a_roll_that_every_move_takes_is_said_once_and_not_on_each_space():
    game = Skirmish("King a1, Pawn c3", "Queen c4").play("set Pawn movement 1")
    shown = guide(game, point(game, "c3"))
    assert [shown.marks[cell] for cell in ("b3", "c2", "d3")] == ["", "", ""]
    assert shown.hint == "Any move takes a d20 to disengage; % is the chance to wound"


def test_the_terminal_lists_each_figures_moves_on_one_line():
    game = Skirmish("King a1, Pawn c3", "Queen c4").play("set Pawn movement 1; set King movement 1")
    assert game.match.prompt.outline() == [
        "move a1 to a2 b1",
        "attack c3 c4 Plain attack (30%)",
        "move c3 to b3! c2! d3!",
        "Each ! is a roll to disengage.",
        "activate King, activate Pawn",
    ]
    assert "(roll 1 hit)" in game.play(f"attack c3 c4; {NO_EVASION}").match.prompt.outline()[0]


def test_the_terminal_offers_only_cards_that_can_be_recruited():
    how, cards = Skirmish().play("recruit King; recruit Hero").match.prompt.outline()
    assert how.endswith("or ready") and cards.startswith("Cards: Pawn, Foe,")


def test_several_attacks_are_offered_with_their_odds_and_the_target_again_takes_the_likeliest():
    game = Skirmish("King a1, Mage c3", "Queen c4")
    labels = [each.label for each in guide(game, point(game, "c3", "c4")).shortcuts]
    assert labels == ["Plain attack\n30%, kills 26%", "Zap\n17%, kills 14%", "Hex\n8%, kills 6%", "Cancel"]
    point(game, "Mage", "Queen", "Queen")
    assert game.said == ["Mage attacks Queen"]


def test_figures_are_stood_moved_returned_and_corrected_on_the_mat():
    game = Skirmish().play("recruit King; ready;" + "raise life;" * 4)
    assert moved(game, "a new one", "a2") == ("place a2",)
    game = Skirmish("King a1, Pawn c3", "Queen c5, Ghost e3").play("move c3 d4")
    assert shift(game, "Pawn", None).piece.cell == "d4"
    point(game, "d3")
    game.play(f"roll 1; set turn p1; set e3 at e4; set e4 life 1; attack d4 e4; {KILL}")
    assert moved(game, "Ghost", "d8") == ()
    game.play(";".join(moved(game, "Ghost", "h7")))
    assert game.cells("Ghost") == ["h7"]
    for name, to in (("Queen", "f6"), ("Queen", None), ("Queen", "b6")):
        game.play(GAME.layout.correction(game.match.play, shift(game, name, to)))
        assert game.cells(name) == [to]


def test_extracting_takes_a_touch_since_a_lifted_figure_means_nothing():
    game = Skirmish("King a1, Pawn a2", "Queen h8", extraction="on")
    assert moved(game, "Pawn", None) == ()
    assert "extract a2" in [each.line for each in guide(game, point(game, "a2")).shortcuts]


def test_undo_says_what_to_put_back():
    game = Skirmish("King a1, Pawn c3", "Queen h8, Foe c4").play(f"attack c3 c4; {KILL}")
    assert list(GAME.put_back(game.view, game.play("undo").view)) == ["Put Foe on c4."]


def test_an_edit_reaches_dice_that_have_yet_to_be_asked_for_and_no_others():
    game = Skirmish("King c3", "Queen c4").play(f"attack c3 c4; set King attack 4; {NO_EVASION}")
    assert game.asked == "4 d6 to attack"
    game.refuses("set King attack 5", "M26", "have been counted")
    game.refuses("set c4 at d5", "M26", "Finish or undo")
    game.refuses("set c4 life 0", None, "from 1 to 1")
    game.refuses("set Quen life 1", None, "Did you mean Queen?")


def test_taking_xp_back_takes_the_level_with_it():
    game = Skirmish("King a1, Pawn c3", "Queen h8").play("pity Pawn 3; raise life; set Pawn xp 2")
    assert (game.card("Pawn")["stats"]["life"], game.life("Pawn"), game.xp("Pawn")) == (1, 1, (0, 2))
    game.play("pity Pawn; raise life; set Pawn max 1; set Pawn xp 0; draw")
    assert Match(GAME, game.setup, game.cards, game.match.snapshot()).view() == game.view


def test_a_lord_wears_the_crown_as_a_leader_does():
    scene = scene_of(Skirmish("King a1, Pawn c3", "Queen a8").match, None, AT_REST)
    assert {each.card for each in pieces_in(scene.table) if each.rank} == {"King", "Queen"}
