"""Text that is not understood is a step of the game."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.layout import Shift
from companion.engine.pointing import Touch
from companion.games.zodiak import GAME
from tests.support.scene import Scene
from tests.support.zodiak import PLAIN_UNITS, unit, with_spell, with_texts

ODD = "The moon decides who suffers 40."


def test_a_played_card_waits_and_its_tools_are_its_effect():
    game = with_spell("Normal", ODD).play(
        "play It; hand damage d6 40; hand heal d6 10; hand move d6 to h8; hand draw 1"
    )
    assert (game.asked, game.hp("h8"), game.seat()["hand"]) == ("by-hand", 70, 5)
    assert "It's effect, as the players apply it: 40 damage to Guard" in game.said
    assert game.play("hand defeat e6").at("e6") is None and game.play("undo").at("e6")
    assert game.play("hand exhaust e6; done; end").reach("e6") == set()


def test_the_next_action_passes_the_step_whichever_it_is():
    assert with_spell("Normal", ODD).play("play It; play Meteor at d6").hp("d6") == 70
    assert with_texts(ability=ODD).play("end; lay; end; attack d5 d6; end").hp("d6") == 70


def test_an_attacks_damage_is_held_and_can_be_changed():
    game = with_texts(ability=ODD).settle("end; attack d6 d5")
    assert (game.hp("d5"), game.match.prompt.seat) == (100, 1)
    assert game.play("hand sum -20; done").hp("d5") == 90
    assert game.settle("attack e6 d5; pass; hand sum -10; hand always; end; end; attack d6 d5").hp("d5") == 50
    assert (game.asked, "by_hand" in game.at("d5")) == ("action", False)


def test_a_trap_is_shown_with_the_damage_that_it_answers():
    game = with_spell("Trap", ODD).settle("lay; end; attack d6 d5; flip p1 It")
    assert game.play("hand sum -30; done").hp("d5") == 100


def test_k15_what_an_attacks_effect_destroys_by_hand_is_a_level():
    assert with_texts(attack1_effect=ODD).play("attack d5 d6; pass; hand defeat e6; done").at("d5")["level"] == 2


def test_the_end_of_the_turn_is_held():
    game = with_texts(ability="At the end of your turn, the moon weeps.").play("attack d5 d6; end")
    assert (game.asked, game.view["active"], game.play("done").view["active"]) == ("by-hand", 1, 2)


def test_an_ability_can_be_used_taught_and_silenced():
    game = with_texts(ability=ODD).play("ability d5; hand damage d6 40; hand always; end; end; ability d5 at e6")
    assert (game.hp("d6"), game.hp("e6"), game.asked) == (60, 60, "action")
    assert with_texts(ability=ODD).play("attack d5 d6; pass; hand quiet; end; attack d6 d5; pass").asked == "action"


def test_nothing_waits_during_set_up():
    game = Scene(GAME, [*PLAIN_UNITS, unit("Odd", more=f'ability "{ODD}"')]).play("place a1 Odd")
    assert (game.match.prompt.key, game.said[-1]) == ("set-up", f"By hand, for Odd: {ODD}")


def test_the_card_and_the_damage_that_ignores_it_are_marked():
    game = with_texts(ability=ODD)
    assert (game.at("d5")["by_hand"], "by_hand" in game.at("d6")) == (True, False)
    assert game.match.guide(("d5",)).marks["d6"] == f"−30{BY_HAND_MARK}"
    assert any(note.startswith(BY_HAND_MARK) for note in GAME.details(game.match.play, "d5").notes)
    assert with_spell("Continuous", ODD).play("play It; done").seat()["zone"][0]["by_hand"]


def test_a_lasting_bonus_is_in_the_details():
    game = with_spell("Normal", "Target Unit takes half damage until your next turn.").play("play It at d5")
    assert game.at("d5")["effects"][0] in GAME.details(game.match.play, "d5").notes


def test_no_touch_plays_on_past_a_step_that_waits_behind_a_window():
    game = with_texts(attack1_effect=ODD).play("end; lay; end; attack d5 d6")
    guide = game.match.guide(())
    assert ODD in guide.hint and "End turn" not in [each.label for each in guide.shortcuts]
    assert game.match.point(("d1",), Touch("d2")).lines == ()
    assert game.play("pass").asked == "by-hand"


def test_the_camera_tells_the_next_move_from_the_cards_doing():
    game = with_texts(attack1_effect=ODD).settle("set d6 hp 5; attack d5 d6")

    def lines(start, to):
        piece = next(each for each in GAME.layout.pieces(game.match.play) if each.cell == start)
        return GAME.layout.gesture(game.match.play, game.match.prompt, (), Shift(piece, to)).lines

    assert lines("d1", "d2") == ("move d1 d2",)
    assert lines("e6", "h8") == ("hand move e6 to h8",)
    assert (lines("d6", None), lines("e6", None)) == (("done",), ())


def test_a_cards_question_can_be_answered_from_the_window_before_it():
    game = with_texts(attack1_effect="Heal a friend 10.").play("set c5 hp 50; end; lay; end; attack d5 d6")
    assert (game.asked, game.match.point(("d1",), Touch("d2")).lines) == ("window", ())
    assert (game.play("choose c5").hp("c5"), game.hp("d6"), game.asked) == (60, 70, "action")
    assert game.resumed().match.digest() == game.match.digest()
    assert game.play("undo").asked == "window"
