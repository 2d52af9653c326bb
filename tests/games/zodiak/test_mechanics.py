"""Keywords, statuses and changes to the rules. It on d5 faces a Guard on d6, and each hits for 30."""

import pytest

from companion.engine.actions.slots import card_spot
from companion.engine.pointing import Scan, Touch
from companion.games.zodiak import GAME
from tests.support.zodiak import FACING, Duel, unit, with_spell, with_texts

ATTACK, ATTACKED, ROUND = "attack d5 d6", "end; attack d6 d5", "end; end"


def wounds(game):
    assert game.resumed().match.digest() == game.match.digest()
    lost = {cell: each["full_hp"] - each["hp"] for cell, each in game.view["field"].items()}
    return {cell: amount for cell, amount in lost.items() if amount}


@pytest.mark.parametrize(
    ("text", "script", "lost"),
    [
        ("Lifesteal", f"set d5 hp 50; {ATTACK}", {"d5": 20, "d6": 30}),
        ("Lifesteal (When this Unit hits, heal it 5 HP.)", f"set d5 hp 50; {ATTACK}", {"d5": 45, "d6": 30}),
        ("Thorns 10", f"{ATTACKED}; play Meteor at d5", {"d5": 60, "d6": 10}),
        ("Regenerate 10", f"set d5 hp 50; {ROUND}", {"d5": 40}),
        ("Armor 10, Thorns 5", ATTACKED, {"d5": 20, "d6": 5}),
        ("Double strike", f"{ATTACK}; {ATTACK}", {"d6": 60}),
        ("Heals 10 HP each turn.", f"set d5 hp 50; {ROUND}; end", {"d5": 40}),
        ("This Unit can't take more than 20 damage from a single attack.", ATTACKED, {"d5": 20}),
        ("This Unit can't take more than 20 damage from a single attack.", "end; play Meteor at d5", {"d5": 30}),
        ("Reflects half of the damage it takes back to the attacker.", ATTACKED, {"d5": 30, "d6": 15}),
        ("When this Unit is attacked, it strikes back for 20.", ATTACKED, {"d5": 30, "d6": 20}),
        ("Blocks 10 damage from every attack.", f"{ATTACKED}; play Meteor at d5", {"d5": 50}),
        ("If this Unit would take damage, prevent 10 of it.", f"{ATTACKED}; play Meteor at d5", {"d5": 40}),
        ("Water attacks deal no damage to this Unit.", f"{ATTACKED}; attack e6 d5", {"d5": 30}),
        ("Enchantments have no effect on this Unit.", "end; play Meteor at d5", {}),
        ("Double strike\nIts first attack each turn deals 20 more damage.", f"{ATTACK}; {ATTACK}", {"d6": 80}),
        ("Can attack through friendly Units.", "set d5 at d4; set c5 at d5; attack d4 d6", {"d6": 30}),
        ("Can move through enemy Units.", "set d5 hp 90; move d5 d7", {"d7": 10}),
        ("While this is your only Guard, it takes 20 less damage.", ATTACKED, {"d5": 10}),
        ("Deals 20 more damage to Units of a higher level than itself.", ATTACK, {"d6": 30}),
        ("Deals 20 more damage to Units of a higher level than itself.", f"set d6 level 2; {ATTACK}", {"d6": 50}),
        ("Adjacent foes deal 40 less damage (minimum 10).", ATTACKED, {"d5": 10}),
        ("Resists Fire and Water.", "end; attack e6 d5", {"d5": 10}),
        ("Regenerate 10\nHealing on this Unit is doubled.", f"set d5 hp 50; {ROUND}", {"d5": 30}),
        ("Deals 20 more damage if the target is a Monk.", ATTACK, {"d6": 30}),
        ("Deals 20 more damage if the target is a Monk.", "attack d5 e6", {"e6": 50}),
        ("Deals 10 more damage for every 20 HP it is missing.", f"set d5 hp 55; {ATTACK}", {"d5": 45, "d6": 50}),
        ("Friends that share this Unit's element deal 10 more damage.", "attack c5 d6", {"d6": 40}),
        ("Units of the same class as this Unit deal 10 more damage.", "attack c5 d6", {"d6": 30}),
        ("Deals 20 more damage while it is alone.", ATTACK, {"d6": 30}),
        ("Deals 20 more damage while it is alone.", f"set c5 at a1; {ATTACK}", {"d6": 50}),
        ("Takes 20 less damage while on your half of the field.", ATTACKED, {"d5": 10}),
        ("Takes 20 less damage while on your opponent's half of the field.", ATTACKED, {"d5": 30}),
        ("At Level 2, this Unit deals 10 more damage.", ATTACK, {"d6": 30}),
        ("At Level 2, this Unit deals 10 more damage.", f"set d5 level 2; {ATTACK} 1", {"d6": 40}),
        ("This Unit may use its attacks regardless of Level.", ATTACK, {"d6": 70}),
        ("+10 damage if you activated an Enchantment this turn.", ATTACK, {"d6": 30}),
        ("+10 damage if you activated an Enchantment this turn.", f"play Meteor at e6; {ATTACK}", {"d6": 40, "e6": 30}),
        ("Enemy Units take 10 damage whenever they move.", "move d1 d2; end; move d12 d11", {"d11": 10}),
        ("Foes that start their turn next to this Unit take 10 damage.", ROUND, {"d6": 10, "e6": 10}),
        ("When an enemy enters your half of the field, it takes 10 damage.", "end; move e6 f5", {}),
        (
            "When an enemy enters your half of the field, it takes 10 damage.",
            "set e6 at e7; end; move e7 f6",
            {"f6": 10},
        ),
        ("Whenever your opponent draws a card, their Hero takes 10 damage.", ROUND, {"d12": 10}),
        ("Whenever you set a card, deal 10 damage to your opponent.", "lay; end; lay", {"d12": 10}),
        ("At the start of each player's turn, that player's Hero takes 10 damage.", "end", {"d1": 10, "d12": 10}),
        (
            "Once per game, when this Unit is destroyed, return it to your Summoning Line with 30 HP.",
            f"set d5 hp 5; {ATTACKED}; choose a1",
            {"a1": 70},
        ),
    ],
)
def test_an_ability(text, script, lost):
    game = with_texts(ability=text).settle(script)
    assert (wounds(game), game.asked) == (lost, "action")


@pytest.mark.parametrize(
    ("text", "script", "lost"),
    [
        ("Poison 10", f"{ATTACK}; {ROUND}; end", {"d6": 50}),
        ("Poison the target (10 damage each turn until healed).", f"{ATTACK}; {ROUND}; {ROUND}", {"d6": 50}),
        ("The target burns for 10 at the start of its next turn.", f"{ATTACK}; {ROUND}; {ROUND}", {"d6": 40}),
        ("Splash 10", ATTACK, {"d6": 30, "e6": 10}),
        ("Recoil 10", ATTACK, {"d5": 10, "d6": 30}),
        ("Also hits every enemy next to the target for half damage.", ATTACK, {"d6": 30, "e6": 15}),
        ("Also hits all adjacent enemies.", ATTACK, {"d6": 30, "e6": 30}),
        ("Deal 10 damage to another enemy.", f"{ATTACK}; choose e6", {"d6": 30, "e6": 10}),
        ("Drain 10 HP from the target.", f"set d5 hp 50; {ATTACK}", {"d5": 40, "d6": 40}),
        ("Deals half damage to Guards.", ATTACK, {"d6": 15}),
        ("Deals half damage to Heroes.", ATTACK, {"d6": 30}),
        ("Does nothing against Guards.", ATTACK, {}),
        ("Each enemy in a line behind the target takes 10 damage.", ATTACK, {"d6": 30, "d12": 10}),
        ("+20 vs Monks.", ATTACK, {"d6": 30}),
        ("Deals 60 damage instead if the target is a Guard.", ATTACK, {"d6": 60}),
        ("+10 damage, or +30 if the target is a Guard.", ATTACK, {"d6": 60}),
        ("+10 damage, or +30 if the target is a Guard.", "attack d5 e6", {"e6": 40}),
        ("+10 damage for each space this Unit moved this turn.", f"set d5 at d3; move d3 d5; {ATTACK}", {"d6": 50}),
        ("+10 damage for each space between this Unit and the target.", "set d6 at d7; attack d5 d7", {"d7": 40}),
        ("+20 if the target has already been attacked this turn.", ATTACK, {"d6": 30}),
        ("+20 if the target has already been attacked this turn.", f"attack c5 d6; {ATTACK}", {"d6": 80}),
        ("Flip 2 coins. This attack does 20 more damage for each heads.", f"{ATTACK}; roll 6; roll 1", {"d6": 50}),
        ("Costs 10 HP to use.", f"{ATTACK}; yes", {"d5": 10, "d6": 30}),
        ("Discard a card, or this attack does nothing.", f"{ATTACK}; no", {}),
        ("This attack has +1 Range.", "set d6 at d8; attack d5 d8", {"d8": 30}),
        ("Knock the target back 1 space. If it can't move, it takes 20 more damage.", ATTACK, {"d7": 30}),
        (
            "Push the target back 1 space. If it can't move, it takes 20 more damage.",
            f"set e6 at d7; {ATTACK}",
            {"d6": 50},
        ),
        ("During your next turn, this Unit deals 20 more damage.", f"{ATTACK}; {ROUND}; {ATTACK}", {"d6": 80}),
        ("If this destroys the target, move into its space.", f"set d5 hp 90; set d6 hp 5; {ATTACK}", {"d6": 10}),
    ],
)
def test_an_attacks_effect(text, script, lost):
    game = with_texts(attack1_effect=text).settle(script)
    assert (wounds(game), game.asked) == (lost, "action")


def test_a_status_lasts_through_the_next_turn_unless_the_card_explains_it():
    game = with_texts(attack1_effect="Stun the target.").settle(f"{ATTACK}; end")
    assert game.reach("d6") == game.reach("d6", "attack") == set() != game.play(ROUND).reach("d6")
    game = with_texts(attack1_effect="Stun the target. (It can't move next turn.)").settle(f"{ATTACK}; end")
    assert game.reach("d6") == set() != game.reach("d6", "attack")


def test_a_ban_on_its_own_next_turn_leaves_this_one_alone():
    game = with_texts(attack1_effect="This Unit must rest next turn.").settle(ATTACK)
    assert game.reach("d5") != set() == game.play(ROUND).reach("d5") != game.play(ROUND).reach("d5")


def test_healing_and_cleansing_end_a_poison():
    cure = GAME.schema.card("Cure", {"type": "Normal", "effect": "Remove all negative effects from a Unit."})
    balm = GAME.schema.card("Balm", {"type": "Normal", "effect": "Heal a Unit 10."})
    snake = unit("It", more='attack1_effect "Poison the target (10 damage each turn until healed)."')
    for name, lost in (("Cure", 30), ("Balm", 20)):
        assert wounds(Duel(*FACING, [snake, cure, balm]).settle(f"{ATTACK}; end; play {name} at d6; end")) == {
            "d6": lost
        }


def test_an_attacks_own_limits_hold_in_options_and_refusals():
    game = with_texts(attack1_effect="Can only be used once per game.").settle(f"{ATTACK}; {ROUND}")
    assert game.reach("d5", "attack") == set()
    game.refuses(ATTACK, "K12", "once in a game")
    assert game.settle(f"set d5 level 2; {ATTACK}").hp("d6") == 20
    game = with_texts(attack1_effect="Can't be used two turns in a row.").settle(f"{ATTACK}; {ROUND}")
    assert game.reach("d5", "attack") == set() != game.play(ROUND).reach("d5", "attack")
    assert with_texts(attack1_effect="Can only hit diagonally.").reach("d5", "attack") == {"e6"}
    game = with_texts(attack1_effect="This attack has a Range of 4.").play("set d5 level 2; set d6 at d9")
    game.refuses("attack d5 d9 2", "K13", "Range 2")
    assert game.settle("attack d5 d9").hp("d9") == 70


@pytest.mark.parametrize(
    ("text", "script", "cell", "foes"),
    [
        ("Can only attack Monks.", "", "d5", {"e6"}),
        ("Cannot attack adjacent Units.", "set d6 at d7", "d5", {"d7"}),
        ("Can only be attacked by adjacent Units.", "set d6 at d7; end", "d7", set()),
        ("Can only be attacked by adjacent Units.", "end", "d6", {"c5", "d5"}),
        ("This Unit can't move and attack in the same turn.", "move d5 e5", "e5", set()),
        ("Your Hero can't be attacked while this Unit is next to it.", "set d1 at e5; end", "e6", {"d5"}),
        ("Your Hero can't be attacked while this Unit is next to it.", "set d1 at f5; end", "e6", {"d5", "f5"}),
    ],
)
def test_who_may_be_attacked(text, script, cell, foes):
    game = with_texts(ability=text)
    assert (game.play(script) if script else game).reach(cell, "attack") == foes


def test_moves_that_are_free_doubled_or_taken_away():
    assert with_texts(ability="This Unit moves for free.").play("set moves 0; move d5 d4").reach("d4") == set()
    game = with_texts(ability="This Unit can move twice each turn.").play("move d5 d4; move d4 d3")
    assert (game.reach("d3"), game.match.play.state.moves) == (set(), 2)
    game = with_spell("Continuous", "Your opponent can only move 1 Unit per turn.").settle("play It; end")
    assert (game.match.play.state.moves, game.play("end").match.play.state.moves) == (1, 3)


@pytest.mark.parametrize(
    ("text", "script", "lost"),
    [
        ("Deal 30 damage to a foe, or 50 if it is a Monk.", "at d6", {"d6": 30}),
        ("Deal 30 damage to a foe, or 50 if it is a Monk.", "at e6", {"e6": 50}),
        ("Deal 20 damage to all enemy Units in a row of your choice.", "; choose a6", {"d6": 20, "e6": 20}),
        ("Choose a space. Each Unit on or next to it takes 10 damage.", "; choose e6", {"d5": 10, "d6": 10, "e6": 10}),
        ("Give a Unit a 20 HP shield.", "at d6; attack d5 d6", {"d6": 10}),
    ],
)
def test_a_spell(text, script, lost):
    assert wounds(with_spell("Normal", text).settle(f"play It {script}")) == lost


def test_elements_of_a_card_and_of_an_attack():
    fern = unit("Fern", more="weak Water resist Fire")
    wave = GAME.schema.card("Wave", {"type": "Normal", "effect": "Deal 30 Water damage to a foe."})
    for effect, lost in (("This attack counts as Water.", 50), ("Ignores Resist and Weakness.", 30), ("Recoil 5", 10)):
        attacker = unit("It", more=f'element Fire attack1_effect "{effect}"')
        game = Duel(FACING[0], "Hero d12, Fern d6, Monk a12", [attacker, fern, wave])
        assert wounds(game.settle(ATTACK))["d6"] == lost
    assert wounds(game.settle("play Wave at d6"))["d6"] == 60


@pytest.mark.parametrize(
    ("text", "stat", "value"),
    [
        ("Target Unit's Range becomes 5 this turn.", "range", 5),
        ("Halve an enemy Unit's Agility this turn.", "agility", 2),
        ("Target Unit loses a level.", "level", 1),
        ("Set a Unit's level to 3.", "level", 3),
    ],
)
def test_a_number_is_set(text, stat, value):
    assert with_spell("Normal", text).settle("set d6 level 2; play It at d6").at("d6")[stat] == value


@pytest.mark.parametrize(
    ("text", "hands", "deck"),
    [
        ("Shuffle your hand into your deck, then draw that many cards plus one.", [5, 4], 24),
        ("Discard your hand, then draw the same number of cards.", [4, 4], 21),
        ("Draw 2 cards, then put 1 card from your hand on the bottom of your deck.", [5, 4], 24),
        ("Look at the top 3 cards of your deck and put one into your hand.", [5, 4], 24),
        ("Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.", [5, 4], 24),
        ("Your opponent discards down to 1 card.", [4, 1], 25),
        ("Look at your opponent's hand and choose a card. They discard it.", [4, 3], 25),
    ],
)
def test_hands_and_decks(text, hands, deck):
    game = with_spell("Normal", text).settle("play It")
    assert ([game.seat(seat)["hand"] for seat in (1, 2)], game.seat()["deck"]) == (hands, deck)


def test_a_penalty_stops_at_its_minimum():
    for text, agility in (("Foes get -5 Agility (minimum 1).", 1), ("Foes get -1 Agility (minimum 1).", 2)):
        assert with_spell("Continuous", text).settle("play It").at("d6")["agility"] == agility
    game = with_spell("Normal", "Target Unit gets -5 Range this turn (minimum 1).").settle("play It at d6")
    assert game.at("d6")["range"] == 1


def test_what_follows_only_if_the_unit_falls():
    for hp, hand in ((100, 4), (20, 5)):
        game = with_spell("Normal", "Deal 30 damage to a foe. If that destroys it, draw a card.")
        assert game.settle(f"set d6 hp {hp}; play It at d6").seat()["hand"] == hand


def test_bans_on_a_player():
    assert with_spell("Continuous", "Your opponent can't draw cards.").settle("play It; end").seat(2)["hand"] == 4
    assert (
        with_spell("Normal", "Your opponent cannot attack next turn.").play("play It; end").reach("d6", "attack")
        == set()
    )
    hush = GAME.schema.card("Hush", {"type": "Continuous", "effect": "Sign powers cannot be used."})
    peace = GAME.schema.card("Peace", {"type": "Continuous", "effect": "You ignore sign conflicts."})
    game = Duel("Libra Hero d1, Aries Guard a1", extra=[hush, peace])
    game.refuses("power libra", "K26")
    assert "power libra" in game.settle("play Peace").options
    game.settle("play Hush").refuses("power libra", "K29", "Hush")


def test_a_card_hears_of_its_own_leaving_alone():
    game = with_spell("Artifact", "When this card expires, deal 10 damage to each foe.", turns="2")
    assert wounds(game.settle(f"play It; {ROUND}; play It; end")) == {"d6": 10, "e6": 10, "d12": 10}
    game = with_spell("Equipment", "When the equipped Unit is destroyed, return this card to your hand.")
    assert game.settle(f"play It at d5; set d5 hp 5; {ATTACKED}").seat()["hand"] == 5


def test_equipment_is_counted_and_destroyed():
    ring = GAME.schema.card("Ring", {"type": "Equipment", "effect": "+1 Range"})
    texts = (
        'ability "+10 damage for each Equipment attached to it." attack1_effect "Destroy one Equipment on the target."'
    )
    game = Duel(*FACING, [unit("It", more=texts), ring])
    game.settle(f"play Ring at d5; play Ring at c5; end; play Ring at d6; play Ring at e6; end; {ATTACK}")
    assert (game.hp("d6"), game.at("d6")["range"], game.at("e6")["range"]) == (60, 2, 3)


def test_who_may_carry_a_card():
    with_spell("Equipment", "+1 Range. Can't be equipped to a Hero.").refuses("play It at d1", "K16")
    with_spell("Equipment", "The equipped Monk gets +1 Range.").refuses("play It at d5", "K16")
    with_spell("Equipment", "Attach to a non-Hero Unit. It gets +1 Range.").refuses("play It at d6", "K16")
    game = with_spell("Equipment", "Attach to a non-Hero Unit. It cannot attack.").settle("play It at d6; end")
    assert game.reach("d6", "attack") == set()


def test_a_trap_saves_one_unit_from_what_it_answers():
    game = with_spell("Trap", "If a Unit you control would be destroyed, it survives with 10 HP.")
    game.play("set d5 hp 5; set c5 hp 5; lay; end").refuses("flip p1 It", "K16")
    assert game.settle("attack d6 d5; flip p1 It").hp("d5") == 10
    assert game.settle("play Meteor at c5").at("c5") is None


def test_a_trap_prevents_the_damage_of_a_card_as_of_an_attack():
    for script in ("play Meteor at d5", "attack d6 d5"):
        game = with_spell("Trap", "When a Unit you control would take damage, prevent that damage.")
        assert wounds(game.settle(f"lay; end; {script}; flip p1 It at d5")) == {}
        assert wounds(game.settle("attack e6 d5")) == {"d5": 30}


def test_the_opponent_picks_what_they_give_up():
    game = with_spell("Normal", "Your opponent sacrifices a Unit.").settle("play It")
    assert (game.match.prompt.seat, game.options) == (2, ["choose d6", "choose e6"])
    assert game.play("choose e6").at("e6") is None


def test_a_trap_answers_only_the_card_that_is_aimed_at_its_side():
    text = "When a Unit you control is targeted by an Enchantment, negate it."
    trap = GAME.schema.card("It", {"type": "Trap", "level": "3", "effect": text})
    potion = GAME.schema.card("Potion", {"type": "Normal", "effect": "Draw a card"})
    game = Duel(FACING[0].replace("It", "Guard"), FACING[1], [trap, potion]).play("lay; end")
    game.play("play Potion").refuses("flip p1 It", "K16")
    game.play("pass; play Gust at d5")
    assert game.settle("flip p1 It").at("d5")


def test_a_unit_that_is_not_destroyed_outright_or_goes_to_the_bench():
    doom = GAME.schema.card("Doom", {"type": "Normal", "effect": "Destroy a foe"})
    for text, is_there, benched in (
        ("Cannot be destroyed by Enchantments.", True, 0),
        ("Cannot be destroyed by abilities.", False, 0),
        ("When this Unit is destroyed, return it to your Bench.", False, 1),
        ("If this Unit would be destroyed, return it to your Bench instead.", False, 1),
    ):
        game = Duel(*FACING, [unit("It", more=f'ability "{text}"'), doom])
        before = game.seat()["bench"]
        game.settle("end; play Doom at d5")
        assert (bool(game.at("d5")), game.seat()["bench"] - before) == (is_there, benched), text


def test_what_is_doomed_falls_at_the_end_phase():
    game = with_spell("Normal", "A friendly Unit gains +40 damage this turn. Destroy it at the end of the turn.")
    assert (game.settle(f"play It at d5; {ATTACK}").hp("d6"), game.play("end").at("d5")) == (30, None)


def test_a_call_to_another_place():
    game = with_spell("Unit Call", "Call a Unit to an empty space next to your Hero.").settle("play It")
    game.refuses("place a1 Monk", "K25")
    assert game.match.point((card_spot(Scan("Monk")),), Touch("d2")).lines == ("place d2 Monk",)
    assert (game.play("place d2 Monk").at("d2")["seat"], game.asked) == (1, "action")
    game = with_spell("Unit Call", "Swap one of your Units with a benched Unit.").settle("play It at d5")
    assert (game.play("place d5 Paladin").at("d5")["name"], game.asked) == ("Paladin", "action")


def test_a_unit_ignores_the_mat_and_gains_no_level():
    rows = " / ".join(["FFFFFFFF"] * 12)
    mat = GAME.schema.card("Pit", {"mat": rows, "effect": "Units on Fire get -1 Agility.\nUnits on lava get +1 Range."})
    game = Duel(*FACING, [mat, unit("It", more='ability "Ignores terrain effects. This Unit cannot level up."')], "Pit")
    assert [(game.at(cell)["agility"], game.at(cell)["range"]) for cell in ("d5", "d6")] == [(3, 2), (2, 3)]
    assert game.settle(f"set d6 hp 5; {ATTACK}").at("d5")["level"] == 1


def test_the_turn_as_a_cost():
    game = with_spell("Normal", "Draw 2 cards", cost="Skip your Combat Phase").settle("play It")
    assert game.reach("d5", "attack") == set()
    game.refuses("play It", "K24")
    assert with_spell("Normal", "Draw 2 cards", cost="Give up 2 moves").settle("play It").match.play.state.moves == 1


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("ability", "Flying (Only those who sing can reach it.)"),
        ("ability", "+20"),
        ("attack1_effect", "Stun the target. (Stunned Units lose their way home.)"),
        ("attack1_effect", "The target is poisoned."),
        ("Normal", "Their Hero takes 10 damage."),
        ("Normal", "Draw that many cards."),
        ("Normal", "Choose a card. Discard it."),
        ("Normal", "Call a Unit to that space."),
        ("Normal", "Destroy a Unit. Its owner draws a card."),
    ],
)
def test_what_leans_on_something_unsaid_is_by_hand(cell, text):
    cells = {"type": cell, "effect": text} if cell.istitle() else {"type": "Unit", cell: text}
    explanation = GAME.schema.explain(GAME.schema.card("It", cells))
    assert (explanation.readings, bool(explanation.by_hand)) == ((), True)
