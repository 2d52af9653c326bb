"""Text as it is printed does what it says, and nothing else. It on d5 faces a Guard on d6, and each hits for 30."""

import pytest

from companion.games.zodiak import GAME
from tests.support.zodiak import Duel, card, unit, with_spell, with_texts

ATTACKED = "end; attack d6 d5"


def wounds(game):
    assert game.resumed().match.digest() == game.match.digest()
    lost = {cell: each["full_hp"] - each["hp"] for cell, each in game.view["field"].items()}
    return {cell: amount for cell, amount in lost.items() if amount}


@pytest.mark.parametrize(
    ("text", "script", "lost"),
    [
        ("Takes 10 less damage from ranged attacks.", ATTACKED, {"d5": 30}),
        ("Takes 10 less damage from ranged attacks.", f"set d6 at d7; {ATTACKED.replace('d6', 'd7')}", {"d5": 20}),
        ("This Unit takes half damage from attacks.", f"{ATTACKED}; play Meteor at d5", {"d5": 45}),
        ("This Unit is immune to Water damage.", f"{ATTACKED}; attack e6 d5", {"d5": 30}),
        ("This Unit is resistant to Water.", "end; attack e6 d5", {"d5": 10}),
        ("When this Unit survives an attack, deal 20 damage back.", ATTACKED, {"d5": 30, "d6": 20}),
        ("When this Unit survives an attack, deal 20 damage back.", f"set d5 hp 5; {ATTACKED}", {}),
        ("When this Unit reaches Level 3, deal 10 damage to each foe.", "set d6 hp 5; attack d5 d6", {}),
        ("When this Unit reaches Level 2, the enemy Hero takes 10 damage.", "set d6 hp 5; attack d5 d6", {"d12": 10}),
        ("Unaffected by Enchantments.", "end; play Meteor at d5", {}),
        ("Unaffected by Trap cards.", "end; play Meteor at d5", {"d5": 30}),
        ("Other Fire Units you control deal 10 more damage.", "attack d5 d6; attack c5 d6", {"d6": 70}),
        ("Deals 10 more damage with its attacks.", "attack d5 d6; play Meteor at e6", {"d6": 40, "e6": 30}),
        ("Any Unit that attacks this Unit takes 10 damage.", ATTACKED, {"d5": 30, "d6": 10}),
        (
            "Once per turn, when this Unit is attacked, reduce the damage by 20.",
            f"{ATTACKED}; attack e6 d5",
            {"d5": 40},
        ),
        ("This Unit may take damage in place of an adjacent ally.", "end; attack d6 c5; yes", {"d5": 30}),
        ("This Unit may take damage in place of an adjacent ally.", "end; attack d6 c5; no", {"c5": 30}),
        ("When this Unit is attacked, flip a coin. If heads, the attack misses.", f"{ATTACKED}; roll 4", {}),
        ("When this Unit is attacked, flip a coin. If heads, the attack misses.", f"{ATTACKED}; roll 3", {"d5": 30}),
        ("Pay 20 HP: This Unit's next attack deals 40 extra damage.", "ability d5; attack d5 d6", {"d5": 20, "d6": 70}),
        ("Whenever an enemy Unit moves next to this Unit, deal 10 damage to it.", "end; move e6 f7", {}),
        (
            "When an enemy Unit moves next to this Unit, deal 10 damage to it.",
            "set d6 at d8; end; move d8 d6",
            {"d6": 10},
        ),
        (
            "If this Unit is destroyed: Inflict 30 damage to the Unit that destroyed it.",
            f"set d5 hp 5; {ATTACKED}",
            {"d6": 30},
        ),
        (
            "When this takes damage, put a rage counter on it.\n+10 damage for each rage counter on this Unit.",
            f"{ATTACKED}; end; attack d5 d6",
            {"d5": 30, "d6": 40},
        ),
        ("Zap: Deal 10 damage to a foe.\nMend: Heal this Unit for 20.", "ability d5; choose 1; choose e6", {"e6": 10}),
        (
            "The first time this Unit would be destroyed, it survives with 10 HP.",
            f"set d5 hp 5; {ATTACKED}",
            {"d5": 90},
        ),
    ],
)
def test_an_ability(text, script, lost):
    game = with_texts(ability=text).settle(script)
    assert (wounds(game), game.asked) == (lost, "action")


@pytest.mark.parametrize(
    ("text", "then", "lost"),
    [
        ("Inflict 10 damage to all Units adjacent to the target.", "", {"d6": 30, "e6": 10, "d5": 10, "c5": 10}),
        ("Deals 20 extra damage if the target is wounded.", "", {"d6": 30}),
        ("If the target is a Guard, deal double damage.", "", {"d6": 60}),
        ("Flip a coin. If heads, this attack deals 30 more damage.", "roll 6", {"d6": 60}),
        ("You may discard a card to deal 20 more damage.", "no", {"d6": 30}),
        ("Push the defending Unit back 2 spaces.", "", {"d8": 30}),
        ("If the target survives, push it back 1 space.", "", {"d7": 30}),
        ("If the target is a Guard, deal 10 damage to it.", "", {"d6": 40}),
        ("Swap places with the target.", "", {"d5": 30}),
        ("Burn (The target takes 10 damage at the end of each of its next 2 turns.)", "end; " * 7, {"d6": 50}),
        ("The target is burned and takes 10 damage each End Phase.", "end; end; end", {"d6": 60}),
    ],
)
def test_an_attacks_effect(text, then, lost):
    game = with_texts(attack1_effect=text).settle(f"attack d5 d6; {then}")
    assert (wounds(game), game.asked) == (lost, "action")


@pytest.mark.parametrize(
    ("kind", "text", "script", "lost"),
    [
        (
            "Normal",
            "Deal 20 damage to an enemy Unit. If it is a Water Unit, deal 40 damage to it instead.",
            "play It at e6; play It at d6",
            {"e6": 40, "d6": 20},
        ),
        (
            "Normal",
            "Your opponent's Hero takes 30 damage unless they discard a card.",
            "play It; yes; play It; no",
            {"d12": 30},
        ),
        (
            "Normal",
            "Prevent the next 40 damage that would be dealt to target Unit.",
            f"play It at d5; {ATTACKED}; attack e6 d5",
            {"d5": 20},
        ),
        (
            "Normal",
            "Target Unit gets +30 damage until end of turn.",
            "play It at d5; end; end; attack d5 d6",
            {"d6": 30},
        ),
        ("Normal", "You get an additional Combat Phase this turn.", "attack d5 d6; play It; attack d5 d6", {"d6": 60}),
        (
            "Trap",
            "Halve the damage from the next attack against one of your Units.",
            f"lay; {ATTACKED}; flip p1 It at d5; attack e6 d5",
            {"d5": 45},
        ),
        (
            "Trap",
            "When your Hero is attacked, redirect the attack to one of your Guards.",
            "set d1 at e5; lay; end; attack d6 e5; flip p1 It at d5",
            {"d5": 30},
        ),
        (
            "Trap",
            "When one of your Units takes damage from an attack, deal that much damage to the attacker.",
            f"lay; {ATTACKED}; flip p1 It",
            {"d5": 30, "d6": 30},
        ),
        (
            "Trap",
            "Negate the activation of an Enchantment card and destroy it.",
            "lay; end; play Meteor at d5; flip p1 It",
            {},
        ),
        (
            "Continuous",
            "Whenever your opponent activates an Enchantment, their Hero takes 10 damage.",
            "play It; play War Drum; end; play War Drum",
            {"d12": 10},
        ),
        (
            "Equipment",
            "Discard this card: the equipped Unit regains 50 HP.",
            "set d5 hp 20; play It at d5; use It",
            {"d5": 30},
        ),
    ],
)
def test_an_enchantment(kind, text, script, lost):
    game = with_spell(kind, text).settle(script)
    assert (wounds(game), game.asked) == (lost, "action")


def test_a_trap_for_a_moment_with_no_window_is_turned_up_just_after_it():
    text = "When one of your Units is destroyed by an attack, destroy the attacking Unit unless it is a Hero."
    game = with_spell("Trap", text).play("set d5 hp 5; set c5 hp 5; lay; end").settle("play Meteor at c5")
    game.refuses("flip p1 It", "K16", "only just when a friendly Unit is destroyed")
    assert game.settle("attack d6 d5; flip p1 It").at("d6") is None
    game.play("undo; undo; move d12 d11").refuses("flip p1 It", "K16")


def test_a_typed_answer_is_for_that_type_alone():
    game = with_spell("Trap", "Counter target Normal Enchantment.").play("lay; end; play War Drum")
    game.refuses("flip p1 It", "K16")
    assert game.settle("play Meteor at d5; flip p1 It").hp("d5") == 100


def test_bans_and_permissions_are_in_the_options_and_the_refusals():
    game = with_texts(ability="Enemies must attack this Unit if able.").play("end")
    assert game.reach("d6", "attack") == {"d5"}
    game.refuses("attack d6 c5", "K12", "has to attack the Unit on d5")
    game = with_texts(ability="This Unit can't be attacked by Guards.").play("end")
    assert (game.reach("d6", "attack"), game.reach("e6", "attack")) == ({"c5"}, {"d5"})
    game = with_texts(ability="Cannot be targeted by your opponent's Enchantments.")
    assert "play Healing Rain at d5" in game.options and "play Meteor at d5" not in game.play("end").options
    assert {"d7", "d8", "b5"} <= with_texts(ability="This Unit can move through other Units.").reach("d5")
    assert "d7" not in with_texts(ability="This Unit can move through friendly Units.").reach("d5")
    assert with_texts(ability="Moves like a Monk.").reach("d5") >= {"c6", "f3"}
    game = with_spell("Continuous", "Your opponent cannot activate Normal cards.").settle("play It; end")
    assert "play War Drum" in game.options and "play Meteor at d5" not in game.options
    game.refuses("play Meteor at d5", "K16", "It keeps")


def test_a_second_attack_is_the_last():
    game = with_texts(ability="This Unit can attack twice each turn.").settle("attack d5 d6")
    assert not game.at("d5")["attacked"]
    game.settle("attack d5 d6").refuses("attack d5 d6", "K12", "has attacked")


@pytest.mark.parametrize(
    ("text", "stat", "values"),
    [
        ("All Units have their Range reduced to 1 this turn.", "range", [1, 2, 2, 2]),
        ("Double the Agility of your Guards until the end of your next turn.", "agility", [6, 6, 6, 3]),
        ("Your Guards get +1 Range for 2 turns.", "range", [3, 3, 3, 2]),
    ],
)
def test_a_change_to_a_number_lasts_as_long_as_it_says(text, stat, values):
    game = with_spell("Normal", text)
    assert [game.settle(line).at("d5")[stat] for line in ("play It", "end", "end", "end")] == values


def test_the_hand_and_the_turn():
    assert (
        with_spell("Continuous", "Your maximum hand size is 7.").play("play It; set p1 hand 9; end").seat()["hand"] == 7
    )
    game = with_spell("Continuous", "You may move 1 additional Unit each turn.")
    assert [game.play(line).view["moves"] for line in ("play It", "end", "end")] == [4, 3, 4]
    game = with_spell("Normal", "Your opponent skips their next Draw Phase.").play("play It; end")
    assert (game.seat(2)["hand"], game.play("end; end").seat(2)["hand"]) == (4, 5)
    assert (
        "Player 2 shows Player 1 their hand"
        in with_spell("Normal", "Look at your opponent's hand.").play("play It").said
    )


def test_a_negated_ability_is_gone_whichever_way_it_is_read():
    for ability in ("+1 Range", "While you control a Monk, this Unit has +1 Range."):
        spell = card('Hush type Normal level 1 effect "Negate target Unit\'s ability until end of turn."')
        game = Duel("Hero d1, It d5, Monk a1", extra=[spell, unit("It", more=f'ability "{ability}"')])
        assert [game.play(line).at("d5")["range"] for line in ("play Hush at d5", "end")] == [2, 3]


def test_a_call_asks_for_its_kind_and_goes_on_with_those_that_came():
    game = with_spell("Unit Call", "Call up to 2 benched Fire or Dark Units. They cannot move this turn.").play(
        "play It"
    )
    game.refuses("place a1 Water Monk", "K25", "no Fire Or Dark".replace("Or", "or"))
    game.play("place a1 Dark Guard; done")
    assert (game.reach("a1"), game.seat()["bench"], bool(game.reach("d1"))) == (set(), 12, True)


def test_equipment_goes_only_to_whom_it_names():
    game = with_spell("Equipment", "Attach to an enemy non-Hero Unit. That Unit cannot move.")
    assert [line for line in game.options if " It " in line] == ["play It at d6", "play It at e6"]
    assert game.play("play It at d6; end").reach("d6") == set()


def test_equipment_that_saves_its_bearer_does_so_once():
    text = "If the equipped Unit would be destroyed, destroy this card instead and set that Unit's HP to 10."
    game = with_spell("Equipment", text).settle(f"set d5 hp 5; play It at d5; {ATTACKED}")
    assert (game.hp("d5"), game.zone(), game.at("d6")["level"]) == (10, [], 1)
    assert game.settle("attack e6 d5").at("d5") is None


def test_k15_an_attacks_effect_earns_levels_and_an_ability_does_not():
    game = with_texts(
        attack1_effect="Inflict 20 damage to each enemy adjacent to the target. Then push the target back."
    )
    game.play("set d6 hp 30; set e6 hp 20").settle("attack d5 d6")
    assert (game.at("d6"), game.at("e6"), game.at("d5")["level"]) == (None, None, 3)
    assert not any("pushed" in line for line in game.said)
    game = with_texts(ability="When this Unit hits, deal 20 damage to each enemy adjacent to the target.")
    assert (game.play("set e6 hp 20").settle("attack d5 d6").at("e6"), game.at("d5")["level"]) == (None, 1)


def test_k15_only_the_target_counts_for_a_text_about_the_target():
    game = with_texts(attack1_effect="If this attack destroys the target, draw a card.")
    assert (game.settle("attack d5 d6").seat()["hand"], game.hp("d6")) == (5, 70)
    assert game.play("set d6 hp 5; set d5 attacked no").settle("attack d5 d6").seat()["hand"] == 6


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("Inflict 30 damage to target non-Monk Unit.", "play It at d12; power cancer h12"),
        ("Smite the tallest; it takes 30 damage.", "play It; power cancer h12 d12; hand damage d12 30; done"),
    ],
)
def test_k30_a_cancer_takes_the_damage_of_printed_text(text, script):
    spell = GAME.schema.card("It", {"type": "Normal", "level": "1", "effect": text})
    assert wounds(Duel(second="Hero d12, Cancer Guard h12", extra=[spell]).settle(script)) == {"h12": 30}


def test_k34_what_works_once_a_game_stays_spent_after_the_grave():
    reaper = unit("Reaper", more='ability "Once per game: destroy a non-Hero foe"')
    game = Duel("Scorpio Hero d1, Scorpio Monk c1, Reaper a1", "Hero d12, Guard h12, Monk a12", [reaper])
    assert game.settle("ability a1 at h12").at("h12") is None
    game.play("end; end").refuses("ability a1 at a12", "K16", "1 time in a game")
    game.play("set a1 grave; power scorpio; place a1 Reaper").refuses("ability a1 at a12", "K16", "1 time in a game")


def test_k24_the_cost_column_is_paid_first_and_keeps_its_limit():
    game = with_spell("Normal", "Draw 2 cards", cost="Tribute 1 Monk and pay 30 HP from your Hero").play("play It")
    assert (game.at("c5"), game.hp("d1"), game.seat()["hand"]) == (None, 70, 6)
    game.refuses("play It", "K24", "cannot be paid")
    with_spell("Normal", "Draw 2 cards", cost="Once per game").play("play It").refuses("play It", "K24", "1 time")
    game = with_texts(ability="When this Unit is attacked: deal 10 damage to the attacker", cost="Discard 1 card")
    assert (game.play(f"{ATTACKED}; yes").hp("d6"), game.seat()["hand"]) == (90, 4)


def test_k24_a_card_does_not_pay_for_itself():
    game = with_spell("Normal", "Discard 1 card. Each player draws 2 cards.").play("set p1 hand 1")
    game.refuses("play It", "K24")


def test_twice_a_turn_is_twice():
    game = with_texts(ability="Twice per turn: Deal 10 damage to an adjacent enemy.")
    game.play("ability d5 at d6; ability d5 at e6").refuses("ability d5 at d6", "K16")


def test_a_mat_names_terrain_of_its_own_and_the_books_names_need_none():
    rows = " / ".join(["........"] * 11 + ["1..F...."])
    text = "Terrain 1 is swamp.\nUnits on swamp squares get -1 Agility.\nUnits on lava get +1 Range."
    game = Duel(extra=[GAME.schema.card("Fen", {"mat": rows, "effect": text})], mat="Fen")
    assert [(game.at(cell)["agility"], game.at(cell)["range"]) for cell in ("a1", "d1")] == [(2, 2), (3, 3)]
    assert GAME.layout.board(game.match.play).cells["a1"].note == "Swamp"


def test_the_damage_shown_counts_what_is_sure_to_happen():
    game = with_texts(attack1_effect="If the target is a Guard, deal double damage.")
    assert {cell: mark for cell, mark in game.match.guide(("d5",)).marks.items() if mark} == {"d6": "−60", "e6": "−30"}


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("attack1_effect", "Both Units take 10 damage."),
        ("attack1_effect", "The target loses 1 Agility."),
        ("ability", "Skip your attack: draw a card."),
        ("ability", "Once per game (passive): destroy a non-Hero foe"),
        ("ability", "When this Unit is hit, it deals 10 extra damage."),
        ("Normal", "Target takes 20 damage."),
        ("attack1_effect", "Deals 20 more damage if it is a Dragon."),
        ("ability", "If an enemy is adjacent to this Unit, deal 10 damage to it."),
        ("Normal", "Discard an Enchantment."),
        ("Normal", "Destroy a flying foe"),
        ("Normal", "When this card is destroyed, draw a card."),
    ],
)
def test_what_could_be_misread_is_by_hand(cell, text):
    cells = {"type": cell, "effect": text} if cell.istitle() else {"type": "Unit", cell: text}
    explanation = GAME.schema.explain(GAME.schema.card("It", cells))
    assert (explanation.readings, explanation.by_hand) == ((), (text,))


def test_every_offered_phrase_is_understood():
    (_, openings), (_, orders), (_, standing) = GAME.schema.phrases
    for text in (*orders, *standing, *(f"{opening} {order}" for opening in openings for order in orders)):
        made = GAME.schema.card("It", {"type": "Unit", "ability": text.replace("#", "2")})
        assert GAME.schema.explain(made).is_understood, text
