"""Printed text in scenes. Test stands on c3 with Life 4, Attack 1 and Range 2, and an Ogre with Life 5 on c4."""

from fractions import Fraction

import pytest

from companion.engine.pointing import Touch
from companion.games.zarm import GAME
from tests.support.zarm import KILL, NO_EVASION, Skirmish
from tests.support.zarm import with_text as scene

HIT = f"{NO_EVASION}; roll 1 hit; roll 0 blocks"
THEIRS = "set turn p2"


def dice(game, attack="attack c3 c4"):
    """Of both sides."""
    clash = game.play(attack).view["clash"]
    return clash["attacker"]["dice"], clash["defender"]["dice"]


@pytest.mark.parametrize(
    ("effect", "setting", "expected"),
    [
        ("+1 attack die while in water.", {"ground": "c3:W"}, (2, 1)),
        ("+1 attack die while in water.", {"ground": "c4:W"}, (1, 1)),
        ("If the target is a Champion, roll 2 extra attack dice.", {"theirs": "Hero c4"}, (3, 1)),
        ("If the target is a Champion, roll 2 extra attack dice.", {}, (1, 1)),
        ("Enemy figures within 2 spaces roll one fewer defense die.", {}, (1, 0)),
        ("Height advantage gives this figure +3 attack dice instead of +1.", {"ground": "c3:1"}, (4, 1)),
        ("Height advantage gives this figure +3 attack dice instead of +1.", {}, (1, 1)),
        ("+1 Attack for each other ally adjacent to the target.", {"ours": "King b4, Test c3"}, (2, 1)),
        ("+1 Attack for each other ally adjacent to the target.", {"ours": "King b3, Test c3"}, (1, 1)),
        ("Cannot be blocked.", {}, (1, 0)),
        ("Gets +1 attack die against Ogres.", {}, (2, 1)),
        ("Gets +1 attack die against flying figures.", {}, (1, 1)),
    ],
)
def test_a_bonus_to_the_dice_holds_just_where_it_says(effect, setting, expected):
    assert dice(scene(effect, **setting)) == expected


@pytest.mark.parametrize(("to", "expected"), [("c5", 2), ("c4", 1)])
def test_a_charge_counts_the_steps_of_this_turn(to, expected):
    game = scene("If this figure moved at least 2 spaces this turn, add 1 die to its attack.", theirs=f"Ogre d{to[1]}")
    assert dice(game.play(f"move c3 {to}"), f"attack {to} d{to[1]}")[0] == expected


@pytest.mark.parametrize(
    ("effect", "melee", "ranged"),
    [
        ("Takes 2 less damage from ranged attacks.", 3, 1),
        ("Immune to damage from melee attacks.", 0, 3),
        ("Never takes more than 1 damage from a single attack.", 1, 1),
        ("Takes 5 less damage, to a minimum of 1.", 1, 1),
    ],
)
def test_less_damage(effect, melee, ranged):
    for attack, expected in (("attack c4 c3", melee), ("attack a3 c3", ranged)):
        game = scene(effect, theirs="Hero c4, Archer a3").play(f"{THEIRS}; set Archer attack 3")
        assert 4 - game.play(f"{attack}; {NO_EVASION}; roll 3 hits; roll 0 blocks").life("Test") == expected


def test_the_odds_count_texts_exactly():
    def odds(effect):
        return scene(effect).match.prompt.odds()["attack c3 c4 Plain attack"]

    unblocked = Fraction(2, 3)
    assert odds("This figure's attacks cannot be evaded.") == Fraction(1, 2) * unblocked
    assert odds("May reroll 1 attack die.") == Fraction(9, 10) * Fraction(3, 4) * unblocked
    assert odds("Hits on 3+.") == Fraction(9, 10) * Fraction(2, 3) * unblocked
    assert odds("Deals 1 less damage.") == 0


def test_a_reroll_is_offered_for_a_failure_and_used_up():
    game = scene("Once per game, you may reroll one of your defense dice.")
    attack = f"{THEIRS}; attack c4 c3; {NO_EVASION}; roll 6"
    assert game.play(f"{attack}; roll 6").match.prompt.key == "action"
    assert game.play(f"{attack}; roll 1; yes; roll 5").life("Test") == 4
    assert game.play(f"{attack}; roll 1").life("Test") == 3


def test_texts_change_what_a_d20_needs():
    game = scene("Evades melee attacks on a roll of 1-5.", theirs="Ogre c4, Archer a3").play(THEIRS)
    assert game.play("attack c4 c3").asked == "d20 to evade, on 1–5"
    assert game.play("undo; attack a3 c3").asked == "d20 to evade, on 1–4"
    assert scene("Special attacks succeed on 7-14.", "Zap (special)").play("attack c3 c4 Zap").asked.endswith("7–14")
    game = scene("Survives the Devil's roll on 1-8.").play("set c3 life 0")
    assert (game.view["survives_on"], game.play("roll 8; place").life("Test")) == (8, 1)
    game = scene("Adjacent enemies can't disengage unless they roll 1-4.").play(f"{THEIRS}; move c4 c6")
    assert game.asked.endswith("on 1–4")


def test_reach_and_bans_decide_the_targets():
    assert scene("Can attack enemies up to 2 spaces away.", theirs="Ogre c5, Foe d4").targets("c3") == {"c5"}
    assert scene("May attack diagonally.", theirs="Ogre c5, Foe d4").targets("c3") == {"d4"}
    game = scene("Can't be targeted by Range attacks.", theirs="Ogre c4, Archer a3").play(THEIRS)
    assert game.targets("c4") == {"c3"} and "c3" not in game.targets("a3")
    assert game.refuses("attack a3 c3", "M36", "because of Test").waivable
    game = scene("Enemies must attack this if able.", ours="King b4, Test c3").play(THEIRS)
    assert game.targets("c4") == {"c3"}


def test_texts_decide_where_a_figure_can_walk():
    assert "c5" in scene("Can move through enemy figures.").reach("c3") - scene().reach("c3")
    assert "d3" in scene("Ignores elevation when moving.", ground="d3:3").reach("c3")
    assert "d3" not in scene("Cannot enter water.", ground="d3:W").reach("c3")
    assert scene("Adjacent enemies cannot disengage.").play(THEIRS).reach("c4") == set()
    game = scene(attacks="Net: the target cannot move next turn").play(f"attack c3 c4; {HIT}; end")
    assert game.reach("c4") == set() and "From Test" in game.card("Ogre")["figures"][0]["effects"][0]
    assert game.play("activate Queen; end; activate King; end").reach("c4")


def test_more_attacks_and_no_sitting_out():
    game = scene("May attack twice per turn.").play("attack c3 c4; roll 1")
    assert game.targets("c3") == {"c4"} and not game.reach("c3")
    assert not game.play("attack c3 c4; roll 1").targets("c3")
    game = scene("If this kills an enemy, it may attack again.", theirs="Foe c4, Ogre d3")
    assert game.play(f"attack c3 c4; {KILL}; yes").targets("c3") == {"d3"}
    assert not scene("Does not sit out after being used.").play("attack c3 c4; roll 1; end").card("Test")["sits_out"]


def test_a_free_attack_is_a_whole_attack():
    game = scene("When this evades an attack, it makes a free attack against the attacker.")
    assert game.play(f"{THEIRS}; attack c4 c3; roll 1; {HIT}").life("Ogre") == 4


def test_dice_can_be_bought_once_the_attack_is_not_evaded():
    game = scene("Spend 1 Life to add 2 attack dice.")
    assert game.play("attack c3 c4; roll 1").life("Test") == 4
    assert (game.play(f"undo; {NO_EVASION}; yes").match.prompt.pool.size, game.life("Test")) == (3, 3)
    assert game.play("undo; no").match.prompt.pool.size == 1


def test_damage_is_redirected():
    game = scene(
        "When an adjacent ally is attacked, you may have this take the damage instead.",
        ours="King b3, Test c3",
        theirs="Ogre b4",
    )
    game.play(f"{THEIRS}; attack b4 b3; yes; {HIT}")
    assert (game.life("King"), game.life("Test")) == (1, 3)


def test_figures_are_pushed_pulled_and_moved():
    assert scene("On a hit, push the target up to 3 spaces.").play(f"attack c3 c4; {HIT}; choose 2").cells("Ogre") == [
        "c6"
    ]
    game = scene("Hook: Pull an enemy within 3 spaces next to this figure.", theirs="Ogre c6")
    assert game.play("ability c3 hook").cells("Ogre") == ["c4"]
    game = scene("After attacking, may move 1 space.").play("attack c3 c4; roll 1; yes; choose c2")
    assert (game.cells("Test"), game.match.prompt.key) == (["c2"], "disengage")
    game = scene("Once per game: Swap places with a friendly Leader.").play("ability c3")
    assert (game.cells("Test"), game.cells("King")) == (["a1"], ["c3"])


def test_a_figure_that_cannot_be_pushed_stays():
    cards = ['Ram attacks "Horn: push the target 1"', 'Rock life 3 effect "Cannot be pushed or pulled."']
    game = Skirmish("King a1, Ram c3", "Queen h8, Rock c4", extra=cards).play(f"attack c3 c4; {HIT}")
    assert game.cells("Rock") == ["c4"]


def test_m36_an_ability_takes_the_attack_and_its_kill_earns_xp():
    game = scene("Zap: Deal 1 damage to an enemy within 2 spaces.", theirs="Foe c6, Ogre d4")
    game.play("move c3 c4; ability c4; choose c6; roll 10")
    assert (game.cells("Foe"), game.xp("Test"), game.targets("c4")) == ([None], (0, 1), set())
    scene("Zap: Deal 1 damage to an enemy within 2 spaces.", theirs="Foe c7").refuses("ability c3", "M36", "nothing")
    assert scene("Once per turn: Deal 1 damage to an adjacent enemy.").play("ability c3").targets("c3") == {"c4"}


def test_m36_a_special_ability_takes_the_d20_and_no_fire():
    for cells in (
        {"effect": "Special Attack: Heal an adjacent ally for 1."},
        {"attacks": "Mend (special): Heal an adjacent ally for 1."},
    ):
        game = scene(ours="King a1, Test c3, Hero b3", **cells).play("set b3 life 1")
        assert game.play("ability c3; roll 9").life("Hero") == 1
        game.refuses("ability c3", "M23", "has been tried")
        assert game.play("undo; roll 10").life("Hero") == 2
        scene(ours="King b3, Test c3", ground="c3:F", **cells).refuses("ability c3", "M24")


def test_an_ability_has_a_button():
    match = scene("Zap: Deal 1 damage to an adjacent enemy.").match
    buttons = match.guide(match.point((), Touch("c3")).held).shortcuts
    assert [each.line for each in buttons if each.label == "Use Zap"] == ["ability c3 Zap"]


def test_m37_this_is_the_figure_and_the_card_counts_once():
    pair = {"ours": "King b4, Test c3 b3", "more": "figures 2"}
    assert dice(scene("Friendly Leaders get +1 attack die.", **pair), "attack b4 c4")[0] == 2
    game = scene("At the end of your turn, heal 1 Life.", **pair).play(
        "set c3 life 1; set b3 life 2; activate King; end"
    )
    assert [figure["life"] for figure in game.card("Test")["figures"]] == [2, 3]
    game = scene("At the end of your turn, deal 1 damage to each enemy Ogre.", **pair).play("activate King; end")
    assert game.life("Ogre") == 4
    game = scene("When this dies, each adjacent enemy takes 1 damage.", **pair)
    assert game.play("set b3 life 0; roll 10").life("Ogre") == 5
    assert game.play("set c3 life 0; roll 2").life("Ogre") == 5
    assert game.play("undo; roll 10").life("Ogre") == 4


def test_texts_give_and_take_xp():
    assert scene("Gains 1 additional XP for each kill.", theirs="Foe c4").play(f"attack c3 c4; {KILL}").xp("Test") == (
        0,
        2,
    )
    game = scene("On a hit, steal 1 XP from the target.").play(f"pity Ogre 2; attack c3 c4; {HIT}")
    assert (game.xp("Test"), game.xp("Ogre")) == ((0, 1), (0, 1))
    deeds = [(deed.character, deed.what, deed.amount) for event in game.journal.last().events for deed in event.deeds]
    assert deeds == [("Ogre", "forfeited", 1), ("Test", "earned", 1)]


def test_a_kill_of_a_friend_earns_nothing():
    game = scene("Deal 1 damage to each adjacent figure.", ours="King a1, Test c3, Pawn b3").play("ability c3; roll 10")
    assert (game.cells("Pawn"), game.xp("Test")) == ([None], (0, 0))


def test_an_attacks_text_is_for_that_attack_even_after_the_devil():
    for attack, life in (("Fang", 3), ("Claw", 1)):
        game = scene(attacks="Claw; Fang: If this attack kills the target, heal 2 Life.", theirs="Foe c4")
        assert game.play(f"set c3 life 1; attack c3 c4 {attack}; {KILL}").life("Test") == life


def test_a_text_changes_the_terrain():
    game = scene("Turn an adjacent space into fire terrain.").play("ability c3; choose c4; end; activate Ogre; end")
    assert (game.view["map"]["terrain"], game.life("Ogre")) == ({"c4": "fire"}, 4)


def test_a_map_has_terrain_kinds_of_its_own():
    rules = "X is ice. Y = bog\nFigures on ice get +2 attack dice.\nA figure that enters bog takes 1 damage."
    game = scene(ground="c3:X b3:Y", map_text=rules)
    assert dice(game) == (3, 1)
    assert game.play("undo; move c3 b3; roll 1").life("Test") == 3
    assert dice(game.play("undo; undo; set c3 terrain open")) == (1, 1)
    assert dice(scene(ground="c3:X", map_text=rules, edition=1)) == (1, 1)


def test_a_keyword_that_restates_a_column_counts_once():
    game = scene("Reborn (This card may come back after it dies.)", more="reborn yes").play("set c3 life 0; roll 10")
    assert game.play("reborn; place").match.prompt.key == "action"
    assert scene("Reborn.").play("set c3 life 0; roll 10").match.prompt.key == "rebirth"


def test_their_turn_is_that_of_the_figures_that_are_named():
    game = scene("Adjacent enemies take 1 damage at the start of their turn.")
    assert game.life("Ogre") == 5
    assert game.play("activate King; end").life("Ogre") == 4
    assert game.play("activate Queen; end").life("Ogre") == 4


def test_poison_waits_for_the_end_of_the_targets_turn_and_its_kill_is_the_cards():
    game = scene("Venom: On a hit, the target loses 1 Life at the end of its next turn.").play(
        f"set c4 life 2; attack c3 c4; {HIT}"
    )
    assert game.play("end").life("Ogre") == 1
    assert game.play("activate Queen; end; roll 10").xp("Test") == (0, 1)


def test_a_last_stand_comes_before_the_devil_once():
    game = scene("The first time this figure would die, it stays at 1 Life instead.").play("set c3 life 0")
    assert (game.life("Test"), game.match.prompt.key) == (1, "action")
    assert game.play("set c3 life 0").match.prompt.key == "devil"


def test_a_whole_throw_is_made_again_only_if_that_is_wanted():
    game = scene("Once per turn, you may reroll your attack roll.", more="attack 2").play(f"attack c3 c4; {NO_EVASION}")
    assert game.play("roll 6 1; yes; roll 1 1").life("Ogre") == 5
    assert game.play("undo; undo; no; roll 1").life("Ogre") == 4


def test_a_friend_that_takes_the_targets_place_is_attacked():
    game = scene("When your Leader is attacked, you may swap places with it.", ours="King b4, Test c2")
    game.play(f"{THEIRS}; attack c4 b4; yes; {HIT}")
    assert (game.life("Test"), game.cells("Test"), game.life("King")) == (3, ["b4"], 1)


def test_another_enemy_is_not_the_target():
    game = scene("On a hit, deal 1 damage to another adjacent enemy.", theirs="Ogre c4, Hero d3").play(
        f"attack c3 c4; {HIT}"
    )
    assert (game.life("Ogre"), game.life("Hero")) == (4, 2)


def test_air_is_an_element_that_texts_can_name():
    text = "Friendly air creatures get +1 attack die."
    assert [dice(scene(text, more=f"element {element}"))[0] for element in ("air", "fire")] == [2, 1]


def test_the_first_edition_plays_none_of_it():
    game = scene("Cannot be blocked.", edition=1)
    assert dice(game) == (1, 1) and b"has_texts" not in game.match.snapshot()


def test_every_phrase_that_the_editor_offers_is_understood():
    phrases = {heading: [each.replace("#", "2") for each in offered] for heading, offered in GAME.schema.phrases}
    texts = [*phrases["Does"], *phrases["Always"], *(f"+1 attack dice {each}" for each in phrases["If"])]
    texts += (f"{when} {phrases['Does'][0]}" for when in phrases["When"])
    assert [text for text in texts if GAME.schema.explain(GAME.schema.card("Test", {"effect": text})).by_hand] == []


@pytest.mark.parametrize(
    "cells",
    [
        {"effect": "-1 damage in water"},
        {"effect": "+1 attack against Leaders in water at night"},
        {"effect": "+1 attack die on difficult terrain."},
        {"effect": "Evades on 1-25."},
        {"effect": "When an adjacent enemy moves, it takes 1 damage."},
        {"effect": "Deal 1 damage to another enemy."},
        {"effect": "Water creatures gain +1 defense die while in water."},
        {"effect": "May attack twice per turn, but not on Sundays."},
        {"effect": "When this is damaged, an adjacent ally takes the damage instead."},
        {"attacks": "Axe: the target gets -1 attack"},
        {"attacks": "Axe: +1 attack if it is wounded"},
        {"attacks": "Axe: +1 defense"},
        {"attacks": "Axe: +1 range and +1 attack per Special Attack"},
    ],
)
def test_what_could_be_misread_is_by_hand(cells):
    explanation = GAME.schema.explain(GAME.schema.card("Test", cells))
    assert explanation.by_hand and not explanation.readings
