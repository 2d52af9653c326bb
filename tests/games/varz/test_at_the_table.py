"""Scans, touches and markers as lines, boards as data, and random play."""

import random
from collections import Counter

import pytest

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.errors import Unreadable
from companion.engine.hexes import axial
from companion.engine.layout import Shift
from companion.engine.match import Match
from companion.engine.playout import play_out
from companion.engine.pointing import Scan
from companion.games.varz import GAME
from companion.games.varz.rules.lands import STAND_IN, ground_of
from tests.support.varz import OPENING, Duel, Table, card


def marker(game, start, to):
    piece = next((each for each in GAME.layout.pieces(game.match.play) if start and each.cell == start), None)
    gesture = GAME.layout.gesture(game.match.play, game.match.prompt, game.held, Shift(piece, to))
    game.held = gesture.held
    return game.play(";".join(gesture.lines))


def test_a_spil_is_summoned_by_card_and_marker_in_either_order():
    game = marker(Duel().point("Cinder"), None, "c4")
    marker(game, None, "b4").point("Fizzle")
    marker(game, "b4", "b5")
    assert (game.unit("c4")["name"], game.unit("b5")["name"]) == ("Cinder", "Fizzle")


def test_a_tag_tells_a_spil_on_the_board_from_another_copy_in_the_hand():
    game = Duel().point(Scan("Cinder", 1), "c4", Scan("Cinder", 2), "b4", Scan("Cinder", 1))
    assert game.guide.focus == "c4"
    assert game.point("c5").unit("b4")["name"] == "Cinder"


def test_a_fight_by_scans_alone():
    game = Duel("c6 Jackal", "d6 Otter, b7 Wisp").point("Jackal", "Marrow", "Otter")
    assert "Menace" in game.guide.hint
    assert game.point("Wisp", "Fury", "Jackal").view["unanswered"]["hexes"]["c7"]["hero"]["life"] == 13 - 1
    assert game.point("Riptide", "Jackal").view["unanswered"]["hexes"].keys() == {"c1", "c7", "d6", "b7"}


def test_a_scanned_slash_belongs_to_whoever_could_play_it():
    game = Duel("c4 Cinder", "d4 Otter").point("Fizzle", "b4", "Scorch")
    assert game.said == ["Player 1 casts Scorch"]
    assert game.point("Otter", "Hush").said[0] == "Player 2 casts Hush, in answer to Scorch"


def test_a_marker_on_the_defenders_land_flashes_a_spil_in():
    game = marker(Duel("c6 Cinder").point("Cinder", "Marrow"), None, "d6").point("Otter", "Otter")
    assert game.said == ["Otter blocks Cinder"]


def test_scanning_skills_pays_and_uses_them_and_the_first_keeps_both_hands():
    game = Table().play(OPENING).point("Forge", "Sunbeam")
    assert game.asked == (1, "main")
    game.end(2).point("Kestrel", "c4")
    assert [each.label for each in game.guide.shortcuts] == ["1 Red\n+ 1 Yellow", "2 Red"]
    assert game.point("Ember").asked == (1, "pay")
    assert game.point("Sunbeam", "Forge", "Kestrel").power("c4") == 3
    assert "End turn first" in game.point("Ripple").remark


def test_lifting_a_marker_passes_only_if_its_spil_is_about_to_drop():
    game = Duel("c4 Jackal", "d4 Otter").play("attack c4 d4")
    assert marker(game, "c4", None).asked == (2, "window")
    assert marker(game, "d4", None).unit("d4") is None


def test_no_lifted_or_knocked_marker_passes_a_block():
    game = Duel("c4 Cinder, b2 Jackal", "d4 Otter, c5 Wisp").play("attack c4 d4")
    for start, to in (("d4", None), ("c4", None), ("c5", "b5"), ("d4", "e4"), ("b2", "c2")):
        assert marker(game, start, to).said == [] and game.held == ()
    assert game.point("Wisp").said == ["Wisp blocks Cinder"]
    assert marker(game, "b2", "c2").said[-1] == "Jackal shifts from b2 to c2"


def test_no_lifted_marker_ends_the_game():
    game = Duel("c6 Rammer", "d6 Minnow").play("set c7 life 1; attack c6 c7; block d6")
    assert marker(game, "d6", None).match.outcome is None


def test_a_table_that_is_right_about_a_dropped_spil_lets_the_fight_happen():
    game = Duel("c4 Jackal", "d4 Otter, c5 Wisp, e4 Heron").play("attack c4 d4")
    otter = next(each for each in GAME.layout.pieces(game.match.play) if each.cell == "d4")
    game.play(GAME.layout.correction(game.match.play, Shift(otter, None)))
    assert (game.unit("d4"), game.power("c4")) == (None, 1)


def test_a_card_that_is_on_the_board_is_not_summoned_again_by_a_stray_marker():
    game = Duel().point(Scan("Cinder", 1), "c4")
    assert marker(game, None, "b4").point(Scan("Cinder", 1)).guide.focus == "c4"


def test_a_blocker_can_be_touched_while_the_attacker_is_being_read():
    assert Duel("c6 Cinder", "d6 Otter").point("c6", "c7", "c6", "d6").said == ["Otter blocks Cinder"]


def test_a_spil_can_be_read_and_edited_as_soon_as_it_is_played():
    game = Duel().play("summon c4 Cinder")
    assert GAME.details(game.match.play, "c4").title == "Cinder on c4"
    assert game.play("set c4 card Fizzle; set c4 power 5; set c4 at b4").asked == (2, "window")
    assert (game.play("pass").unit("b4")["name"], game.power("b4")) == ("Fizzle", 5)
    assert game.play("summon c4 Cinder; set c4 banish").side(1)["banish"] == ["Cinder"]
    assert (game.unit("c4"), game.asked) == (None, (1, "main"))


def test_a_spil_that_is_coming_back_can_be_sent_elsewhere():
    game = Duel(turn=4).play("set p2 to abyss Wisp; cast Dredge; choose Wisp; choose e6; set e6 hand; pass")
    assert (game.unit("e6"), game.side(2)["abyss"]) == (None, ["Dredge"])


def test_a_spell_or_an_attack_can_be_cancelled_by_hand():
    game = Duel("c6 Cinder").play("attack c6 c7; cast Fury; choose c6")
    for title in ("Fury", "Cinder's attack"):
        button = GAME.details(game.match.play, "side p1").shortcuts[0]
        assert button.label == f"Cancel {title}"
        game.play(button.line)
    assert (game.asked, game.life(2), game.power("c6"), game.side(1)["abyss"]) == ((1, "main"), 13, 2, ["Fury"])
    game.refuses("set p1 cancel", None, "no Spell or attack")


def test_a_marker_brings_a_spil_back():
    game = Duel(turn=4).play("set p2 to abyss Wisp").point("Dredge", "Wisp")
    assert marker(game, None, "e6").view["arriving"]["e6"]["name"] == "Wisp"


def test_the_outcome_of_an_attack_is_shown_before_it_is_declared():
    game = Duel("c5 Jackal", "d4 Otter")
    assert game.view["attacks"][0] == {"from": "c5", "to": "d4", "unblocked": ["Otter 2 − 3 = −1", "Jackal 3 − 2 = 1"]}
    assert game.point("c5").guide.marks["d4"] == "☠3"


def test_an_undo_says_what_to_put_back():
    game = Duel("c4 Jackal", "d4 Otter").play("attack c4 d4; summon b4 Cinder")
    before = game.view
    assert list(GAME.put_back(before, game.play("undo").view)) == [
        "Take Cinder off b4.",
        "Stand Otter on d4.",
        "Unsync Player 1's Skill 1.",
        "Player 1 holds 7 cards.",
        "Take Otter out of Player 2's Abyss.",
    ]


def test_the_logs_picture_counts_life_and_portals():
    picture = GAME.portrait(Duel("c5 Jackal").play("attack c5 d5; pass").view)
    assert picture.standings == (12 + 8, 13 + 7)
    assert {("Jackal", "3", "c5"), ("Portals", "×3", "d5")} <= {(it.name, it.note, it.cell) for it in picture.tiles}


def test_the_stand_in_board_is_four_flowers_of_seven():
    ground = ground_of(STAND_IN)

    def place(cell):
        return tuple(a - b for a, b in zip(axial(cell), axial("b6"), strict=True))

    assert sorted(map(place, ground.portals)) == [(-1, 3), (0, 0), (1, 4), (2, 1)]
    assert [place(ground.homes[seat][0]) for seat in (2, 1)] == [(2, -1), (-1, 5)]
    assert all(
        [ground.land.get(near) for near in ground.beside[cell]] == [ground.land[cell]] * 6 for cell in ground.portals
    )
    assert len(GAME.layout.boards([])[0].cells) == 30


def test_a_board_of_ones_own_is_checked_chosen_and_played_on():
    with pytest.raises(Unreadable, match="Land B needs one hex with Portals, not 0"):
        card("Bad", board=STAND_IN.replace("B*", "B"))
    game = Table(card("Strait", board="C* 2 D* / C C D / A B B / A* 1 B*"))
    game.play(f"board Strait; {OPENING}; keep; keep").level_up().play("summon a2 Cinder; shift a2 a3")
    assert GAME.layout.board(game.match.play).title == "Strait"
    assert play_out(game.match, random.Random(1)) and game.match.outcome


@pytest.mark.parametrize("decks", [None, dict(enumerate(GAME.starter_decks, 1))], ids=["any cards", "starter decks"])
def test_random_games_are_won_in_both_ways(decks):
    ends, cards = Counter(), Catalog(starter_cards(GAME))
    for seed in range(20):
        match = Match(GAME, GAME.set_up(decks=decks), cards)
        play_out(match, random.Random(seed))
        ends.update(each["by"] for each in match.view()["defeats"])
    assert ends.keys() == {"hero", "portals"}


def test_a_touched_hex_waits_for_a_card_only_where_a_spil_could_be_summoned():
    game = Duel("c4 Cinder")
    assert game.point("e6", "Cinder").guide.focus == "c4"
    assert game.point("back", "b4", "Cinder").view["arriving"].keys() == {"b4"}
