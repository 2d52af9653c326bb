"""Whose line it is, rules that differ by edition, and card sets that lack something."""

import pytest

from companion.games.varz import GAME
from tests.support.scene import Scene
from tests.support.varz import OPENING, Duel, Table, card, spil

SEER = spil("Seer", effect="Once per turn: draw a card")
EXPLAINED = {
    "Flash": "Can be played during a Slash Window.",
    "Stealth": "Can’t be chosen as an attack target.",
    "Taunt": "Adjacent opponent's units must target this when declaring an attack.",
    "Flying": "Can shift to any empty hex on a land this unit is on.",
    "Teleport 2": "Can shift to any empty hex within range 2, ignoring the path",
    "Teleport 3": "Can shift to any empty hex within range N (ignores the path).",
    "Menace": "Can only be blocked by two or more units.",
    "Vigilance": "Does not become Synced when it declares an attack.",
    "Overstrike": "Deals any excess combat damage to the attack target.",
}


def test_a_seat_before_a_card_makes_it_that_seats_reply():
    game = Duel("", "", turn=3).play("summon c4 Cinder")
    game.refuses("p2: cast p1 Hush", "V16")
    game.refuses("p1: cast p2 Hush", "V16", "not for Player 1")
    assert game.session.submit("p2: cast Hush").line == "cast p2 Hush"


def test_a_line_that_names_the_active_player_is_not_the_others():
    game = Duel("c4 Cinder", "d4 Otter").play("attack c4 d4")
    game.refuses("p2: cast p1 Fury", "V16", "not for Player 2")
    assert game.session.submit("p1: cast p1 Fury").line == "cast Fury"


def test_blocks_are_the_defenders_and_the_division_is_the_attackers():
    game = Duel("c6 Cinder", "d6 Otter, b7 Wisp").play("attack c6 c7; p2: block d6")
    offered = game.match.prompt.lines_by_seat()
    assert "block b7" in offered[2] and "block b7" not in offered[1] and "cast Fury" in offered[1]
    game.refuses("p1: block b7", "V16", "not for Player 1")
    game.play("p2: block b7; p2: pass").refuses("p2: assign d6 1", "V25", "not for Player 2")


def test_v17_a_synced_card_uses_no_ability():
    game = Duel("c6 Seer", "", SEER).play("attack c6 c7; pass")
    assert "use c6" not in game.options
    assert game.refuses("use c6", "V17", "Seer is Synced").waivable
    assert Duel("c6 Seer", "", SEER, edition=1).play("attack c6 c7; use c6").side(1)["hand"] == 8


@pytest.mark.parametrize("column", ["keywords", "effect"])
@pytest.mark.parametrize("keyword", EXPLAINED)
def test_a_keyword_with_its_explanation_is_that_keyword(keyword, column):
    imp = spil("Imp", **{column: f"{keyword} ({EXPLAINED[keyword]})"})
    assert GAME.schema.explain(imp).readings == (f"Has {keyword}.",)
    assert Duel("c4 Imp", "", imp).unit("c4")["keywords"] == [keyword]


def test_explained_keywords_are_reminders_in_a_game_of_the_first_edition():
    imp = spil("Imp", keywords=f"Flash ({EXPLAINED['Flash']})", effect=f"Menace ({EXPLAINED['Menace']})")
    assert Duel("c4 Imp", "", imp, edition=1).unit("c4")["keywords"] == []


@pytest.mark.parametrize("column", ["keywords", "effect"])
@pytest.mark.parametrize(
    "text",
    ["Flying (once per game)", "Taunt (only while Synced)", "Menace (pay 2 VAZ)", "Teleport 2 (within range 3)"],
)
def test_a_bracket_that_limits_a_keyword_is_never_dropped(text, column):
    imp = spil("Imp", **{column: text})
    assert GAME.schema.explain(imp).by_hand
    assert Duel("c4 Imp", "", imp).unit("c4")["keywords"] == []


def test_a_limit_is_not_taken_for_an_abilitys_name():
    explanation = GAME.schema.explain(spil("Imp", effect="Once per game (Sync): draw a card"))
    assert explanation.by_hand or explanation.readings[0].startswith("Once a game")


def test_every_mulligan_that_is_offered_can_be_read():
    game = Table().play(f"set p1 hand 99; {OPENING}")
    assert game.options[-1] == "mulligan 104"
    assert game.play("mulligan 101").said == ["Player 1 shuffles back 101 cards and draws 101"]


@pytest.mark.parametrize(
    ("typed", "cost"), [("X", "X"), ("x + red", "1 Red + X"), ("X Red", "X Red"), ("2x Red", "2 Red")]
)
def test_a_cost_keeps_its_x(typed, cost):
    assert card("Zap", kind="Command", cost=typed).text("cost") == cost


def test_an_x_in_a_cost_is_named_at_the_import_and_in_play():
    zap = card("Zap", kind="Command", cost="1 Red + X")
    assert "the X in its cost" in next(GAME.schema.remarks(zap))
    said = Duel("", "", zap).play("cast Zap").said
    assert said[-2:] == ["Turn Ember (1) for Zap", "By hand, for Zap: Sync Skills for the X in its cost"]


def test_a_set_with_no_hero_says_so_and_goes_on_once_it_has_one():
    game = Scene(GAME, [spil("Cinder")])
    assert game.options == [] and "no Hero" in game.match.prompt.lacks()
    assert game.play("card Sage kind Hero life 3").options == ["hero Sage"]


@pytest.mark.parametrize(
    "held", [("selected", "c4"), ("card", "1", "Cinder", "0"), ("hand", "1"), ("hex", "b4"), ("skills", "Ember")]
)
def test_what_the_first_release_held_is_harmless(held):
    game = Duel("c4 Cinder")
    game.held = held
    assert game.guide.hint
    assert game.point("side p1", "c4", "c5").unit("c5")


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        ("set c4 bonus -1", "Cinder's added Power for this turn from 0 to -1"),
        ("set c4 synced yes", "Cinder Synced from no to yes"),
        ("set c4 new yes", "Cinder new from no to yes"),
        ("set c4 flash yes", "Cinder's Flash from no to yes"),
        ("set b3 shield 1", "the Shield Life of Moon Gate of land A from 4 to 1"),
        ("set b3 portals 2", "the Portals of land A from 4 to 2"),
        ("set p1 synced 2 yes", "Player 1's Skill 2 Synced from no to yes"),
    ],
)
def test_an_edit_is_logged_in_the_games_words(line, logged):
    entry = Duel("c4 Cinder").session.submit(line)
    assert (entry.line, entry.events[0].text) == (line, f"Set {logged}")


def test_the_form_in_mid_game_asks_for_both_of_a_heros_numbers():
    asked = [field.key for field in GAME.fields_for(card("Sage", kind="Hero")) if field.required]
    assert asked == ["kind", "life", "power"]


def test_the_form_in_mid_game_asks_for_a_spells_level_and_a_spils_type():
    asked = {field.key: field for field in GAME.fields_for(card("Imp", kind="Spil")) if field.required}
    assert list(asked) == ["kind", "cost", "level", "power", "type"]
    assert (asked["type"].read(""), asked["type"].read("Beast"), asked["level"].read("0")) == ("", "Beast", 0)
    assert [field.key for field in GAME.fields_for(card("Zap", kind="Slash")) if field.required][1:] == [
        "cost",
        "level",
    ]
