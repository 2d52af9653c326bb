"""Text that is not understood holds the game until it has been applied."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.layout import Shift
from companion.engine.pointing import Touch
from companion.games.zarm import GAME
from tests.support.zarm import NO_EVASION
from tests.support.zarm import with_text as scene

ODD = "The moon decides who suffers."
HIT = f"attack c3 c4; {NO_EVASION}; roll 1 hit; roll 0 blocks"


def key(game):
    return game.match.prompt.key


def tallies(game):
    return [(each.seat, each.figure, each.amount) for event in game.journal.last().events for each in event.tallies]


def test_the_result_is_held_and_can_be_changed():
    game = scene(ODD)
    assert key(game) == "action"
    assert (key(game.play(HIT)), game.life("Ogre")) == ("by-hand", 5)
    assert game.play("hand sum +2; done").life("Ogre") == 2
    assert tallies(game) == [(1, "Damage dealt", 3)]
    assert game.play("undo; undo; end").life("Ogre") == 4


def test_a_kill_by_hand_is_the_cards_and_earns_its_xp():
    game = scene(ODD, theirs="Foe f6").play("ability c3; hand damage f6 1")
    assert tallies(game) == [(1, "Damage dealt", 1)]
    game.play("roll 10")
    assert (game.xp("Test"), tallies(game)) == ((0, 1), [(1, "Kills", 1), (1, "XP earned", 1)])
    assert game.play("undo; undo").life("Foe") == 1


def test_a_target_that_is_killed_by_hand_dies_once():
    game = scene(ODD).play(f"{HIT}; hand defeat c4; done; roll 10")
    assert (key(game), game.xp("Test")) == ("action", (0, 1))


def test_each_tool_works():
    game = scene(ODD).play("set c3 life 1; ability c3; hand heal c3 2; hand move c4 to e5; hand exhaust e5")
    game.play("hand xp c3 +2; hand xp c3 -1; hand terrain d4 ice")
    game.refuses("hand xp a1 +1", "M36", "Leader")
    game.refuses("hand xp c3 -2", "M36", "1 unspent")
    game.refuses("hand draw 1", "M36")
    assert (game.life("Test"), game.cells("Ogre"), game.xp("Test")) == (3, ["e5"], (0, 1))
    assert game.view["map"]["terrain"] == {"d4": "ice"}
    assert game.play("done; end").card("Ogre")["sits_out"]
    assert game.resumed().match.digest() == game.match.digest()


def test_a_card_that_does_not_attack_is_shown_before_its_turn_ends():
    game = scene(ODD, theirs="Ogre g7", ours="Test c3, King a1")
    assert key(game.play("move c3 c2")) == "by-hand"
    assert key(game.play("move a1 a2")) == "action" and game.view["active"] == 2
    game.play("undo; undo; activate Test; end")
    assert (key(game), game.view["active"]) == ("by-hand", 1)
    assert game.play("move g7 g6").cells("Ogre") == ["g6"]


def test_an_attacks_text_is_not_shown_when_it_is_evaded():
    game = scene(attacks=f"Hex: {ODD}")
    assert key(game.play("attack c3 c4; roll 1")) == "action"
    assert key(game.play(f"undo; undo; {HIT}")) == "by-hand"


def test_a_known_moment_is_shown_once_for_a_card_of_several_figures():
    game = scene("At the end of your turn, the moon weeps.", ours="King a1, Test c3 b3", more="figures 2")
    assert key(game.play("activate King; end")) == "by-hand"
    assert (key(game.play("done")), game.view["active"]) == ("action", 2)


def test_what_was_done_becomes_the_effect_or_stops_reminding():
    again = f"set turn p1; set Test resting no; {HIT}"
    game = scene(ODD).play(f"{HIT}; hand sum +1; hand always; {again}")
    assert (key(game), game.life("Ogre"), "by_hand" in game.card("Test")) == ("action", 1, False)
    game = scene(ODD).play(f"{HIT}; hand quiet; {again}")
    assert (key(game), game.life("Ogre"), game.card("Test")["by_hand"]) == ("action", 3, True)


def test_the_card_and_its_odds_carry_the_mark():
    game = scene(ODD)
    assert game.match.guide(game.match.point((), Touch("c3")).held).marks["c4"] == f"30%{BY_HAND_MARK}"
    assert any(BY_HAND_MARK in note and ODD in note for note in GAME.details(game.match.play, "card 1").notes)
    assert "by_hand" not in game.card("Ogre") and "by_hand" not in scene(ODD, edition=1).card("Test")


def test_under_the_camera_a_move_is_the_texts_only_if_it_speaks_of_one():
    for text, line in ((ODD, "move a1 a2"), ("Throw a friend at the moon.", "hand move a1 to a2")):
        match = scene(text).play(HIT).match
        king = GAME.layout.pieces(match.play)[0]
        assert GAME.layout.gesture(match.play, match.prompt, (), Shift(king, "a2")).lines == (line,)
