"""V1 to V29, each as a short scene."""

import pytest

from companion.cards.decks import deck_problems
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog, Deck
from companion.games.varz import GAME
from tests.support.varz import OPENING, Duel, Table, card, spil

KILN, TIDE = GAME.starter_decks
KNOWN = Catalog(starter_cards(GAME))


def test_v1_the_starter_decks_are_legal_and_use_up_the_starter_set():
    assert [deck_problems(GAME, deck, KNOWN) for deck in (KILN, TIDE)] == [[], []]
    printed = {each.name: each.copies for each in KNOWN if not each.text("board")}
    assert printed == {name: KILN.counts.get(name, 0) + TIDE.counts.get(name, 0) for name in printed}


def test_v1_an_illegal_deck_lists_every_problem():
    deck = Deck("Odd", KILN.counts | {"Marrow": 1, "Cinder": 4, "Reed Gate": 3, "Ember": 5, "Cindre": 1})
    assert deck_problems(GAME, deck, KNOWN) == [
        "V1: The deck has 2 Heroes, not 1.",
        "V1: The deck has 31 Spells, not 30.",
        "V1: The deck has 9 Portals, not 8.",
        "V1: The deck has 8 Skills, not 9.",
        "V2: Portals add up to 21, not 20.",
        "There is no card called “Cindre”. Did you mean Cinder?",
    ]


def test_v1_a_deck_list_names_the_hero_and_limits_what_is_shown():
    game = Table(decks={1: KILN, 2: TIDE})
    assert (game.unit("c1")["name"], game.unit("c7")["name"]) == ("Pyrra", "Marrow")
    game.play(OPENING.partition("Marrow;")[2] + "; keep; keep; skill Forge")
    game.refuses("skill Forge", "V1", "has no Forge left")
    game.refuses("skill Ripple", "V1", "has no Ripple.")
    game.play("skill Ember; set p1 to abyss Cinder; set p1 to abyss Cinder; summon c4 Cinder")
    game.refuses("summon b4 Cinder", "V1", "no Cinder left")


def test_v2_portals_that_cannot_add_up_to_20_are_refused_as_they_are_shown():
    game = Table(card("Wall", shield=11)).play("hero Pyrra; hero Marrow; portal Wall")
    game.refuses("portal Moon Gate", "V2", "add up to at least 21, not 20")
    game.play("portal Iron Gate")


def test_v3_heroes_stand_at_home_and_each_land_has_four_portals():
    game = Duel()
    assert {cell: unit["name"] for cell, unit in game.view["hexes"].items()} == {"c1": "Pyrra", "c7": "Marrow"}
    stacks = {cell: (each["seat"], each["left"]) for cell, each in game.view["portals"].items()}
    assert stacks == {"b3": (1, 4), "e2": (1, 4), "b6": (2, 4), "d5": (2, 4)}
    game.refuses("set c1 abyss", "V3")
    Table().refuses("hero Cinder", "V3", "Cinder is no Hero")


def test_v4_a_tie_rolls_again_and_the_winner_chooses():
    game = Table().play(OPENING.partition("roll")[0] + "roll 3; roll 3")
    assert game.said[-1] == "Player 2 rolls 3: a tie, so both roll again"
    assert game.play("roll 2; roll 5").asked == (2, "order")
    game.refuses("keep", "V4")
    assert game.play("second").view["active"] == 1


def test_v5_the_face_down_skill_counts_for_the_level_and_pays_nothing():
    game = Duel(turn=2)
    assert (game.side(2)["level"], game.side(2)["vaz"]) == (3, {"Blue": 2})
    game.refuses("summon d6 Skipper", "V12")
    game.end(5).play("end; skill Ripple; skill Ripple")
    assert game.match.prompt.text == "Turn up your face-down Skill"
    assert game.play("skill Sprout").side(2)["vaz"] == {"Green": 1, "Blue": 8}


def test_v5_bonus_skill_pays():
    game = Duel(turn=2, bonus_skill_pays="on").play("summon d6 Otter")
    assert "Turn the face-down Skill (1) and Ripple (2) for Otter" in game.said


def test_v6_each_draws_five_and_may_redraw_once():
    game = Table().play(OPENING)
    game.refuses("mulligan 6", "V6")
    assert game.play("mulligan 2; keep").said[0] == "Player 1 shuffles back 2 cards and draws 2"
    assert [(side["hand"], side["deck"]) for side in game.view["seats"]] == [(5, 25), (5, 25)]
    game.refuses("mulligan 1", "V9")


def test_v7_the_upkeep_phases_run_by_themselves_in_order():
    clock = spil("Clock", effect="At the start of your turn: gain 1 Life")
    game = Duel("c4 Clock", "", clock).play("summon b4 Cinder").end(2)
    assert game.said == [
        "Turn 5: Player 1",
        "Unsync: turn 1 Skill upright",
        "Ember (Red) enters the Holder: level 5",
        "Ember (Red) enters the Holder: level 6",
        "Player 1 draws 1 card, and holds 7",
        "Clock: At the start of your turn: gain 1 Life",
        "Pyrra recovers: Life 13 + 1 = 14",
    ]
    game.refuses("skill Ember", "V7")


def test_v8_unsync_readies_only_the_players_own_cards():
    game = Duel("b5 Cinder").play("attack b5 b6; summon b4 Fizzle")
    assert game.end().unit("b5")["synced"] and game.side(1)["vaz"] == {"Red": 3}
    assert not game.end().unit("b5")["synced"] and game.side(1)["vaz"] == {"Red": 6}


def test_v9_levels():
    game, levels = Duel(), []
    for _ in range(12):
        levels.append(game.side(game.view["active"])["level"])
        game.end()
    assert (levels[::2], levels[1::2]) == ([2, 4, 6, 8, 9, 9], [3, 5, 7, 9, 9, 9])


def test_v10_the_first_turn_draws_and_an_empty_deck_is_no_loss():
    game = Duel()
    assert (game.side(1)["hand"], game.side(1)["deck"]) == (6, 24)
    assert "Player 2 has no card left to draw" in game.play("set p2 deck 0").end().said
    game.play("set p2 hand 0").refuses("summon d6 Minnow", "V10")
    assert Duel(deck_out_loses="on").play("set p2 deck 0").end().match.outcome.winners == (1,)


def test_v11_end_effects_and_a_skills_own_effect():
    game = Duel("c4 Old Yew").play("set c4 power 2; set p1 skill 1 Forge; use Forge; choose c4")
    assert (game.power("c4"), game.side(1)["vaz"]) == (3, {"Red": 3})
    game.refuses("use 1", "V17")
    game.refuses("use 2", "V11")
    game.refuses("cast Scorch", "V11", "needs an enemy Spil")
    assert "Old Yew recovers: Power 3 + 1 = 4" in game.end().said
    assert game.power("c4") == 3


def test_v12_a_coloured_cost_needs_its_colour_and_the_skills_are_named():
    game = Duel()
    game.refuses("summon c4 Minnow", "V12", "Minnow costs 1 Blue, and Player 1 has 2 Red ready")
    assert game.play("summon c4 Kestrel").said[1] == "Turn Ember (1) and Ember (2) for Kestrel"
    game.refuses("summon b4 Cinder", "V12", "no VAZ")


def test_v12_the_player_is_asked_only_when_the_choice_matters():
    game = Duel(turn=3).play("set p1 skill 1 Forge; set p1 skill 4 Sunbeam; summon b4 Cinder")
    assert game.said[-1] == "Turn Ember (2) for Cinder"
    assert game.play("summon c4 Kestrel").asked == (1, "pay")
    assert game.match.prompt.outline() == ["pay 1 3   (1 Red + Forge)", "pay 3 4   (1 Red + 1 Yellow)"]
    game.refuses("pay 2 3", "V12", "Place 2")
    game.refuses("pay 4", "V12", "that gives 1 Yellow")
    assert game.play("pay 1 3").side(1)["vaz"] == {"Yellow": 1}


def test_v13_a_card_can_need_a_level():
    game = Duel("", "", spil("Sage", level=4, cost=1))
    game.refuses("summon c4 Sage", "V13", "needs level 4, and Player 1 is at level 2")
    assert game.end(2).play("summon c4 Sage; pass").unit("c4")


@pytest.mark.parametrize(
    ("cell", "why"), [("d4", "not on a land"), ("b3", "Portals"), ("c1", "Pyrra stands"), ("c4", "Cinder")]
)
def test_v14_a_spil_is_summoned_onto_an_empty_hex_of_an_own_land(cell, why):
    game = Duel().play("summon c4 Cinder")
    game.refuses(f"summon {cell} Fizzle", "V14", why)
    game.refuses("summon p2 d4 Minnow", "V14", "own Main phase")
    assert game.play("summon f2 Fizzle; pass").unit("f2")["name"] == "Fizzle"


def test_v15_a_command_is_never_an_answer():
    game = Duel(turn=3).play("summon c4 Cinder")
    game.refuses("cast p2 Scry", "V15", "never in answer")
    assert game.end().play("cast Scry; pass").said[-1] == "Player 2 draws 2 cards, and holds 8"


def test_v16_a_slash_answers_a_slash_and_the_last_resolves_first():
    game = Duel("c4 Cinder", "d6 Wisp").play("cast Scorch; choose d6; cast p2 Riptide; choose c4")
    game.play("cast Fury; choose c4")
    assert "Player 1 casts Fury, in answer to Riptide" in game.said
    assert game.play("pass").said == [
        "Cinder gets +2 Power this turn",
        "Cinder gets Overstrike this turn",
        "Riptide comes to nothing: its target no longer fits",
        "Scorch hits Wisp: Power 2 − 2 = 0",
        "Wisp on d6 drops to the Abyss",
    ]


def test_v16_a_cancelled_cancel_lets_the_spell_through():
    game = Duel(turn=3).play("set p1 skill 3 Ripple; set p1 skill 4 Ripple; summon c4 Cinder; cast p2 Hush")
    assert game.play("pass").unit("c4") is None and game.side(1)["abyss"] == ["Cinder"]
    assert game.play("undo; cast Hush; pay 3 4; pass").unit("c4")["name"] == "Cinder"
    Duel(turn=2).refuses("cast Hush", "V16", "there is none to answer")


def test_v16_windows_open_for_spells_attacks_and_blocks_and_for_nothing_else():
    game = Duel("c5 Cinder", "d4 Wisp")
    game.refuses("cast p2 Riptide", "V16")
    assert game.play("attack c5 d5").asked == (2, "window")
    assert game.play("block d4").asked == (1, "window")
    assert game.play("cast Fury; choose c5; pass; pass").view["portals"]["d5"]["name"] is None
    assert game.play("portal Oak Gate; summon c4 Cinder; shift c4 b4").asked == (1, "main")


def test_v16_a_window_does_not_nag_and_a_late_answer_goes_in_by_undo():
    game = Duel(turn=3).play("summon c4 Cinder; summon b4 Fizzle")
    assert game.unit("c4")
    assert game.play("undo; cast p2 Hush; end").unit("c4") is None


def test_v16_a_window_is_the_same_whatever_the_deck_holds():
    no_slashes = Deck("Slow", {"Wisp": 30})
    asked = [Duel(turn=3, decks=decks).play("summon c4 Cinder") for decks in (None, {2: no_slashes})]
    assert asked[0].view == asked[1].view and asked[0].guide == asked[1].guide
    assert Duel().play("set p2 hand 0; summon c4 Cinder").asked == (1, "main")


def test_v17_a_synced_spil_cannot_attack_shift_or_block():
    game = Duel("b5 Cinder", "a5 Minnow").play("attack b5 b6; pass")
    game.refuses("attack b5 b6", "V17")
    game.refuses("shift b5 c6", "V17")
    game.play("set p1 spil c5 Cinder").end().play("attack a5 b5")
    game.refuses("block b5", "V25", "in this fight")
    game.play("set c5 synced yes").refuses("block c5", "V17")


def test_v18_v_sync_needs_its_condition_happens_once_and_keeps_damage():
    game = Duel("", "d6 Wisp").play("set c1 life 8")
    game.refuses("vsync", "V18", "from level 6, and is at level 4")
    assert game.end(2).play("vsync").said[0] == "Pyrra V-Syncs: turn its card over. Life 15 − 4 = 11, Power 3"
    assert (game.unit("c1")["synced"], game.power("d6")) == (False, 1)
    game.refuses("vsync", "V18", "already")
    game.end().refuses("vsync", "V18", "3 cards in the Abyss, which has 0")


def test_v19_a_dropped_spil_triggers_and_can_be_brought_back():
    game = Duel("c4 Fizzle", "d4 Minnow").play("attack c4 d4; pass")
    assert (game.life(2), game.side(2)["hand"]) == (12, 7)
    game.play("cast Rekindle; choose Fizzle").end()
    assert (game.side(1)["abyss"], game.side(1)["hand"]) == (["Rekindle"], 7)
    assert game.play("cast Dredge; choose Minnow; choose e6; pass").unit("e6")["new"]
    assert game.side(2)["abyss"] == ["Dredge"]


def test_v20_a_banished_spil_triggers_nothing_and_only_a_card_that_names_banish_reaches_it():
    game = Duel("", "d4 Minnow").play("set p1 skill 1 Sunbeam; cast Sunlance; choose d4; pass")
    assert [game.side(2)[key] for key in ("abyss", "banish", "hand")] == [[], ["Minnow"], 6]
    game.end().refuses("cast Dredge", "V11")
    game.play("set p2 to abyss Otter; cast Dredge").refuses("choose Minnow", "V20")
    assert game.play("undo; cast Salvage; choose Minnow; pass").side(2)["banish"] == []


def test_v21_a_spil_shifts_one_hex_once_even_on_arrival_and_a_hero_stays():
    game = Duel().play("summon c4 Cinder")
    game.refuses("shift c4 c6", "V21", "Cinder shifts 1 hex; c4 to c6 is 2")
    game.refuses("shift c4 b3", "V21", "Portals")
    assert not game.play("shift c4 c5").unit("c5")["synced"]
    game.refuses("shift c5 c6", "V21", "has shifted")
    game.refuses("shift c1 c2", "V21", "Hero")


def test_v21_a_hero_attacks_when_its_card_says_so():
    game = Duel("", "c2 Otter")
    game.refuses("attack c1 c2", "V21")
    assert game.play("set c1 vsync yes; attack c1 c2; pass").life(1) == 15 - 2
    assert game.unit("c2") is None


def test_v22_a_new_spil_waits_a_turn():
    game = Duel().play("summon c4 Cinder; shift c4 b5")
    game.refuses("attack b5 b6", "V22")
    game.end(2).play("attack b5 b6")


def test_v23_reach():
    game = Duel("c4 Cinder, c6 Jackal", "e6 Otter")
    game.refuses("attack c4 e6", "V23", "c4 to e6 is 3")
    game.refuses("attack c4 d5", "V23", "must stand on land D")
    assert [line for line in game.options if line.startswith("attack")] == ["attack c6 c7", "attack c6 b6"]
    Duel("c4 Cinder", portal_reach="on_or_next_to_land").play("attack c4 d5")


def test_v24_an_attack_syncs_and_resolves_before_the_next():
    game = Duel("c6 Cinder, b7 Jackal").play("attack c6 c7")
    assert game.unit("c6")["synced"] and game.life(2) == 13
    assert game.play("attack b7 c7").said[0] == "Cinder hits Marrow: Life 13 − 2 = 11"


def test_v25_blockers_stand_next_to_the_attacker_or_the_target_and_take_the_attack():
    game = Duel("c6 Cinder", "d6 Heron, e4 Otter").play("attack c6 c7")
    game.refuses("block e4", "V25", "next to neither")
    game.refuses("block c7", "V25")
    game.play("block d6; pass")
    assert (game.life(2), game.power("d6"), game.unit("d6")["synced"]) == (13, 2, False)


def test_v25_several_block_and_the_attacker_divides():
    game = Duel("c6 Jackal", "d6 Otter, b7 Skipper, b5 Wisp").play("attack c6 c7; block b7 d6; block b5; pass")
    game.refuses("assign d6 3", "V25", "2 more at most")
    game.play("assign b7 1; assign d6 2")
    assert (game.power("b7"), game.unit("d6"), game.power("b5"), game.unit("c6")) == (2, None, 2, None)


def test_v25_passing_on_a_slash_keeps_the_block_and_a_blocked_attack_stays_blocked():
    game = Duel("c6 Cinder", "d6 Otter, b7 Wisp").play("attack c6 c7")
    game.play("cast Fury; choose c6; pass")
    assert "block d6" in game.options
    game.play("undo; undo; undo; block d6; cast Scorch; choose d6; pass").refuses("block b7", "V25", "no more blockers")
    assert game.play("pass").life(2) == 13


def test_v26_damage_is_simultaneous_and_stays():
    game = Duel("c4 Jackal", "d4 Otter").play("attack c4 d4; pass")
    assert game.said[1:3] == ["Jackal hits Otter: Power 2 − 3 = −1", "Otter hits Jackal: Power 3 − 2 = 1"]
    assert game.end(2).power("c4") == 1
    assert Duel("c4 Jackal", "d4 Otter", power_recovers="on").play("attack c4 d4").end().power("c4") == 3


def test_v27_damage_comes_off_a_heros_life_and_it_deals_none():
    game = Duel("c6 Jackal").play("attack c6 c7; pass")
    assert (game.life(2), game.power("c7"), game.power("c6")) == (10, 1, 3)


@pytest.mark.parametrize(("portal_overflow", "shield"), [("off", 3), ("on", 2)])
def test_v28_the_top_portal_takes_the_damage(portal_overflow, shield):
    game = Duel("c5 Jackal", portal_overflow=portal_overflow).play("attack c5 d5; portal Iron Gate")
    assert (game.view["portals"]["d5"]["left"], game.view["portals"]["d5"]["shield"]) == (3, shield)


def test_v29_the_last_portal_or_the_last_life_loses():
    game = Duel("c5 Jackal").play("set d5 portals 1; attack c5 d5; pass")
    assert game.match.outcome.winners == (1,)
    game.refuses("end", "V29")
    assert Duel("c6 Jackal").play("set c7 life 3; attack c6 c7; pass").match.outcome.winners == (1,)


def test_v29_losing_together_and_ten_quiet_turns_are_draws():
    doom = card("Doom", kind="Command", effect="Deal 20 damage to your Hero and deal 9 damage to an enemy Portal")
    assert Duel("", "", doom).play("set d5 portals 1; cast Doom; choose d5; pass").match.outcome.winners == ()
    game = Duel().play("set p1 deck 0; set p2 deck 0").end(9)
    assert game.match.outcome is None and game.end().match.outcome.winners == ()


def test_v14_a_spil_is_summoned_though_its_ability_has_no_target_yet():
    game = Duel("", "", spil("Archer", effect="Sync: deal 1 damage to an adjacent enemy Spil"))
    assert "summon c4 Archer" in game.options
    assert game.play("summon c4 Archer; pass").unit("c4")["name"] == "Archer"
