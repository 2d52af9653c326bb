"""Text that is not understood stops the game at its moment."""

from companion.engine.layout import Shift
from companion.engine.pointing import Touch
from companion.games.varz import GAME
from tests.support.varz import OPENING, Table, card, spil
from tests.support.varz_sheet import duel

ODD = "The moon decides who suffers 2."
OMEN = card("Omen", kind="Command", effect=ODD)
IMP = spil("Imp", 3, effect=ODD)


def omen():
    return duel("c4 Cinder", "d4 Heron", OMEN).play("cast Omen; pass")


def test_every_tool_works_and_is_one_undo():
    game = omen()
    assert (game.asked, game.said[-1]) == ((1, "by-hand"), f"By hand, for Omen: {ODD}")
    hand = game.side(1)["hand"]
    entry = game.session.submit("hand damage d4 3")
    assert [tally.amount for event in entry.events for tally in event.tallies] == [3]
    assert game.play("hand heal d4 1; hand exhaust d4; hand move d4 to d6; hand draw 1").power("d6") == 2
    assert game.unit("d6")["synced"] and game.side(1)["hand"] == hand + 1
    assert game.play("hand defeat d6").side(2)["abyss"] == ["Heron"]
    assert game.play("undo; hand defeat c7; hand damage b6 1").unit("c7") and game.view["portals"]["b6"]["shield"] == 3
    assert game.resumed().match.digest() == game.match.digest()
    assert game.play("done").asked == (1, "main") and game.side(1)["abyss"] == ["Omen"]


def test_the_next_action_passes_the_window_and_the_step():
    assert omen().play("summon b2 Cinder").asked == (2, "window")
    game = duel("c4 Cinder", "", OMEN).play("cast Omen; shift c4 c5")
    assert f"By hand, for Omen: {ODD}" in game.said and game.unit("c5")


def test_no_touch_passes_the_step_unseen():
    game = duel("c4 Cinder", "", OMEN).play("cast Omen")
    assert "apply Omen by hand" in game.guide.hint
    assert "End turn" not in [each.label for each in game.guide.shortcuts]
    assert game.point("c4", "c5").asked == (2, "window")


def test_an_attacks_result_is_held():
    game = duel("c6 Imp", "", IMP)
    assert game.view["attacks"][0]["by_hand"] == ["Imp"] and game.point("c6").guide.marks["c7"] == "−3☞"
    assert game.play("attack c6 c7; pass").asked == (1, "by-hand") and game.life(2) == 13
    assert game.play("hand sum +2; done").life(2) == 8


def test_a_blocker_holds_the_result_too():
    game = duel("c6 Cinder", "d6 Imp", IMP).play("attack c6 c7; block d6; pass")
    assert game.asked == (2, "by-hand")
    assert game.play("hand sum -2; done").power("d6") == 3


def test_the_end_of_a_turn_is_held():
    game = duel("", "", spil("Owl", effect="At the end of your turn, hoot."), turn=3).play("set p1 spil c4 Owl; end")
    assert (game.asked, game.view["active"]) == ((1, "by-hand"), 1)
    assert game.play("skill Ripple").view["active"] == 2


def test_what_was_done_becomes_the_effect_and_reminders_can_stop():
    game = omen().play("hand damage d4 1; hand always; cast Omen; choose d4; pass")
    assert (game.power("d4"), game.asked) == (2, (1, "main"))
    assert omen().play("hand quiet; cast Omen; pass").asked == (1, "main")
    game = duel("c6 Imp", "", IMP).play("attack c6 c7; pass; hand sum +1; hand always").end(2)
    assert game.play("attack c6 c7; pass").life(2) == 5 and "by_hand" not in game.unit("c6")


def test_a_taught_ability_can_still_be_used():
    game = duel("c4 Seer", "d4 Heron", spil("Seer", effect="Sync: Frown at somebody.")).play("use c4")
    assert game.asked == (1, "by-hand") and game.unit("c4")["synced"]
    game.play("hand damage d4 1; hand always").end(2)
    assert game.play("use c4").power("d4") == 2 and game.unit("c4")["synced"]


def test_a_taught_ability_keeps_its_limit():
    game = duel("c4 Seer", "d4 Heron", spil("Seer", effect="Once per turn, frown.")).play("use c4; done")
    game.refuses("use c4", "V11", "used this turn")
    game.play("undo; hand damage d4 1; hand always").end(2).play("use c4").refuses("use c4", "V11", "1 time in a turn")


def test_nothing_stops_the_setting_up():
    game = Table(card("Pyrra", kind="Hero", life=9, effect=ODD), card("Oak Gate", kind="Portal", shield=2, effect=ODD))
    assert f"By hand, for Pyrra: {ODD}" in game.play(OPENING).said
    assert game.play("keep; keep").asked == (1, "skill")


def test_a_marker_answers_a_texts_question_and_waits_at_the_step():
    def moved(game, to):
        piece = next(each for each in GAME.layout.pieces(game.match.play) if each.cell == "c4")
        return GAME.layout.gesture(game.match.play, game.match.prompt, (), Shift(piece, to))

    assert not moved(omen(), "c5").lines and "Done" in moved(omen(), "c5").remark
    game = duel("c4 Cinder").play("cast Long Stride; choose c4; pass")
    assert moved(game, "b2").lines == game.match.point((), Touch("b2")).lines == ("choose b2",)
