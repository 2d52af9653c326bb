"""What printed texts do beyond the book's own cards: tokens, control, VAZ, the past and borrowed keywords."""

import pytest

from companion.games.varz import GAME
from tests.support.varz import card, spil
from tests.support.varz_sheet import duel


def having(text, ours="c4 Imp", theirs="d4 Otter, e6 Heron", power=3, **more):
    return duel(ours, theirs, spil("Imp", power, effect=text), **more)


def casting(text, kind="Command", ours="c4 Cinder, b2 Kestrel", theirs="d4 Otter, e6 Heron"):
    return duel(ours, theirs, card("Test", kind=kind, effect=text))


def powers(game, cells="c4 d4"):
    return [game.unit(cell) and game.power(cell) for cell in cells.split()]


def resumes(game):
    return game.resumed().match.digest() == game.match.digest()


@pytest.mark.parametrize(
    ("text", "foe", "expected"),
    [
        ("First Strike", "Otter", [3, None]),
        ("First Strike", "Heron", [2, 1]),
        ("Deathtouch", "Heron", [None, None]),
        ("Indestructible", "Heron", [1, 1]),
        ("Can't be destroyed by effects.", "Heron", [None, 1]),
        ("Armor 1", "Otter", [2, None]),
        ("Barrier", "Heron", [3, 1]),
        ("Barrier (Can't be blocked.)", "Heron", [None, 1]),
        ("Spils it attacks don't hit back.", "Heron", [3, 1]),
        ("When this survives a fight, it gets +2 Power.", "Otter", [3, None]),
        ("When this survives damage, it gets +2 Power.", "Heron", [None, 1]),
        ("When this fights a Spil, destroy that Spil.", "Heron", [None, None]),
    ],
)
def test_a_fight(text, foe, expected):
    assert powers(having(text, theirs=f"d4 {foe}").play("attack c4 d4; pass")) == expected


@pytest.mark.parametrize(("text", "answer"), [("First Strike", "pass"), ("Thorns 2", "")])
def test_a_defender_hurts_the_attacker_first(text, answer):
    game = having(text, "c4 Cinder", "d4 Imp", power=2).play("attack c4 d4").play(answer)
    assert powers(game) == [None, 2]


def test_lifesteal_and_regeneration_heal():
    assert having("Lifesteal").play("set c1 life 5; attack c4 d4; pass").life(1) == 8
    assert having("Regenerate 1").play("attack c4 d4; pass").end(2).power("c4") == 2


def test_a_token_fights_and_leaves_no_card():
    game = casting("Create two 1-Power Sapling tokens with Taunt.").play("cast Test; pass; choose c3; choose b4")
    assert powers(game, "c3 b4") == [1, 1] and game.unit("c3")["name"] == "Sapling token (1 Power, Taunt)"
    assert resumes(game) and GAME.details(game.match.play, "c3")
    hand = game.side(1)["hand"]
    game.play("set c3 abyss; set b4 hand")
    assert (game.side(1)["abyss"], game.side(1)["hand"]) == (["Test"], hand)
    game = having("Dropped: Summon a 2-Power Ghost token in its place.", theirs="d4 Heron").play("attack c4 d4; pass")
    assert (game.unit("c4")["name"], game.unit("c4")["seat"]) == ("Ghost token (2 Power)", 1)


def test_it_is_the_spil_that_was_summoned():
    game = casting("Summon a Spil from your Abyss. It gets +2 Power.").play("set p1 to abyss Cinder")
    assert powers(game.play("cast Test; choose Cinder; pass; choose c3"), "c3 c4") == [4, 2]


def test_a_card_of_the_abyss_is_picked_and_then_summoned():
    game = casting("Choose a Spil in your Abyss and summon it.").play("set p1 to abyss Cinder")
    assert game.play("cast Test; choose Cinder; pass; choose c3").power("c3") == 2 and game.side(1)["abyss"] == ["Test"]


def test_a_spil_is_summoned_from_the_hand():
    game = casting("Summon a Spil costing 2 or less from your hand for free.").play("set p1 hand 3; cast Test; pass")
    assert "choose Cinder" in game.options and "choose Kraken" not in game.options and "skip" in game.options
    assert game.play("choose Cinder; choose c3").power("c3") == 2 and game.side(1)["hand"] == 1


def test_control_lasts_as_long_as_it_says():
    game = casting("Gain control of an enemy Spil until end of turn.").play("cast Test; choose d4; pass")
    assert (game.unit("d4")["seat"], game.end().unit("d4")["seat"]) == (1, 2)
    game = casting("Gain control of an enemy Spil.").play("cast Test; choose d4; pass").end()
    assert game.unit("d4")["seat"] == 1 and game.play("set d4 abyss").side(2)["abyss"] == ["Otter"]


def test_a_captive_comes_back_when_its_keeper_leaves():
    game = having("Sync: Banish an enemy Spil until this leaves the board.").play("use c4; choose d4")
    assert game.side(2)["banish"] == ["Otter"]
    assert game.play("set c4 hand").asked == (2, "effect")
    assert game.play("choose d4").unit("d4")["name"] == "Otter" and not game.side(2)["banish"]


def test_spare_vaz_is_spent_first_and_is_gone_with_the_turn():
    cards = card("Test", kind="Command", effect="Gain 2 Blue VAZ."), spil("Imp", cost="2 Blue + 1")
    duel("", "", *cards).refuses("summon c4 Imp", "V12")
    game = duel("", "", *cards).play("cast Test; pass; summon c4 Imp; pass")
    assert game.unit("c4") and game.side(1)["vaz"] == {"Red": 1} and "spare_vaz" not in game.side(1)
    game = duel("", "", *cards).play("cast Test; pass")
    assert game.side(1)["spare_vaz"] == ["Blue", "Blue"]
    game.end(2).refuses("summon c4 Imp", "V12")


def test_a_skill_pays_for_any_colour_and_knows_that_it_paid():
    prism = card(
        "Prism", kind="Skill", colour="Red", effect="Counts as any colour.\nWhen this pays for a Spil, gain 1 Life."
    )
    game = duel("", "", prism, spil("Imp", cost="1 Blue"), spil("Ogre", cost="2 Blue")).play("set p1 skill 1 Prism")
    life = game.life(1)
    game.refuses("summon c4 Ogre", "V12")
    assert game.play("summon c4 Imp; pass").life(1) == life + 1


def test_a_text_adds_a_skill_and_mills():
    game = casting("Put the top card of your Skill deck into your Holder, Synced.").play("cast Test; pass; skill Ember")
    assert (game.side(1)["level"], game.side(1)["holder"][-1]["synced"], game.asked) == (5, True, (1, "main"))
    assert game.end(2).side(1)["level"] == 7
    game = casting("Mill 2.")
    deck = game.side(1)["deck"]
    game.play("cast Test; pass; choose Fury; choose Cinder")
    assert (game.side(1)["abyss"], game.side(1)["deck"]) == (["Fury", "Cinder", "Test"], deck - 2)


@pytest.mark.parametrize(
    ("text", "script", "expected"),
    [
        ("Set a Spil's Power to 1.", "choose e6; pass", [2, 2, 2, 1]),
        ("Halve target Spil's Power.", "choose e6; pass", [2, 2, 2, 2]),
        ("Deal 3 damage divided among enemy Spils.", "pass; choose e6; choose d4; choose e6", [2, 2, 1, 2]),
        ("Deal 1 damage to each Spil on target land.", "pass; choose b3", [1, 1, 2, 4]),
        ("Deal X damage to a Spil, where X is the number of Spils you control.", "choose e6; pass", [2, 2, 2, 2]),
        ("A Spil you control deals its Power to an enemy Spil.", "choose c4; pass; choose e6", [2, 2, 2, 2]),
        (
            "Deal 2 damage to a Spil. If that destroys it, deal 1 damage to each Bird.",
            "choose d4; pass",
            [2, 1, None, 3],
        ),
        ("Deal 1 damage to a Spil. If that destroys it, deal 1 damage to each Bird.", "choose d4; pass", [2, 2, 1, 4]),
        (
            "Sacrifice a Spil. Deal damage equal to its Power to an enemy Spil.",
            "choose c4; pass; choose e6",
            [None, 2, 2, 2],
        ),
    ],
)
def test_a_spell_does_what_it_says(text, script, expected):
    game = casting(text).play(f"cast Test; {script}")
    assert (powers(game, "c4 b2 d4 e6"), game.asked) == (expected, (1, "main")) and resumes(game)


def test_its_owner_is_the_other_player():
    game = casting("Destroy a Spil. Its owner draws a card.").play("set p2 hand 1; set p1 hand 1")
    game.play("cast Test; choose d4; pass")
    assert (game.side(1)["hand"], game.side(2)["hand"]) == (0, 2)


def test_where_a_spil_goes_and_when():
    game = casting("Deal 2 damage to a Spil. If it would drop, banish it instead.").play("cast Test; choose d4; pass")
    assert (game.side(2)["abyss"], game.side(2)["banish"]) == ([], ["Otter"])
    game = casting("A Spil gets +2 Power this turn. Destroy it at end of turn.").play("cast Test; choose c4; pass")
    assert (game.power("c4"), game.end().unit("c4")) == (4, None)
    game = duel("", "d4 Imp", spil("Imp", effect="Indestructible"), card("Test", kind="Command", effect="Drop a Spil"))
    assert game.play("cast Test; choose d4; pass").unit("d4")


def test_a_silenced_spil_loses_its_keywords_and_its_text():
    cards = (
        spil("Imp", keywords="Taunt", effect="Gets +2 Power while ready."),
        card("Test", kind="Command", effect="Silence a Spil."),
    )
    game = duel("c4 Cinder", "d4 Imp", *cards)
    assert game.power("d4") == 4
    assert game.play("cast Test; choose d4; pass").power("d4") == 2 and not game.unit("d4")["keywords"]


def test_a_card_does_not_count_its_own_playing():
    game = having("When summoned, if you have cast a Spell this turn, gain 2 Life.", "", "")
    life = game.life(1)
    assert game.play("summon c4 Imp; pass").life(1) == life
    assert game.play("summon c3 Imp; pass").life(1) == life + 2
    assert game.end(2).play("summon b2 Imp; pass").life(1) == life + 2


def test_a_v_sync_waits_for_what_has_happened():
    sage = card("Sage", kind="Hero", life=9, vsync="2 or more of your Spils have dropped this game.")
    game = duel("c4 Cinder, b2 Kestrel", "d4 Otter", sage).play("set c1 card Sage; set c4 abyss; set d4 abyss")
    game.refuses("vsync", "V18")
    assert game.play("set b2 abyss; vsync").unit("c1")["hero"]


def test_what_a_card_says_of_its_own_playing():
    having("To summon this, sacrifice a Spil.", "", "").refuses("summon c3 Imp", "V11", "cannot be paid")
    assert powers(having("To summon this, sacrifice a Spil.", "c4 Cinder").play("summon c3 Imp; pass"), "c3 c4") == [
        3,
        None,
    ]
    having("Summon this only if you control a Dragon.", "").refuses("summon c3 Imp", "V11", "Dragon")
    assert having("May be summoned on an enemy land.", "").play("summon c6 Imp; pass").unit("c6")
    having("Can't block.", "").refuses("summon c6 Imp", "V14")
    dear = card("Test", kind="Command", cost=5, effect="Draw a card. Costs 1 less if a Spil dropped this turn.")
    game = duel("c4 Cinder", "", dear)
    game.refuses("cast Test", "V12")
    assert game.play("set c4 abyss; cast Test; pass").side(1)["abyss"] == ["Cinder", "Test"]
    game = casting("This can't be countered. Draw 2 cards.").play("set p1 hand 1; cast Test; cast p2 Hush; pass")
    assert game.side(1)["hand"] == 2


def test_a_ban_on_slashes_and_more_damage_from_spells():
    game = duel(
        "c4 Imp",
        "d4 Otter",
        spil("Imp", effect="Your opponent can't cast Slashes during your turn."),
        card("Test", kind="Slash", effect="Draw a card"),
    )
    game.play("attack c4 d4").refuses("cast p2 Test", "V11", "Imp")
    cards = (
        spil("Imp", effect="Your Commands deal 1 extra damage."),
        card("Test", kind="Command", effect="Deal 1 damage to a Spil"),
    )
    assert duel("c4 Imp", "e6 Heron", *cards).play("cast Test; choose e6; pass").power("e6") == 2


def test_shifting():
    having("Can't block.", "b2 Imp").refuses("shift b2 c4", "V21")
    assert having("Can shift up to 3 hexes.", "b2 Imp").play("shift b2 c4").unit("c4")
    assert having("Can shift after attacking.").play("attack c4 d4; pass; shift c4 c3").unit("c3")
    having("Can shift after attacking.").play("set c4 synced yes").refuses("shift c4 c3", "V17")
    having("Can't leave your lands.", theirs="").refuses("shift c4 d4", "V11", "Imp")
    having("Enemy Spils can't shift onto this land.", "c4 Cinder", "e6 Imp").refuses("shift c4 d4", "V11", "Imp")
    game = having("Whenever this shifts onto an enemy land, it gets +1 Power.", theirs="")
    assert game.play("shift c4 d4").power("d4") == 4
    assert game.end(2).play("shift d4 e4").power("e4") == 4


def test_attacking_and_blocking():
    game = having("Must attack each turn if able.")
    game.refuses("end", "V11", "must attack")
    assert game.play("attack c4 d4; pass").end().asked == (2, "main")
    hidden = spil("Shade", keywords="Stealth")
    assert "attack c4 d4" in duel("c4 Imp", "d4 Shade", hidden, spil("Imp", effect="Ignores Stealth.")).options
    game = having("Can block any attack on its land.", "c4 Cinder", "d4 Otter, e6 Imp").play("attack c4 d4")
    assert "block e6" in game.options
    assert "block e6" not in having("Haste", "c4 Cinder", "d4 Otter, e6 Imp").play("attack c4 d4").options


@pytest.mark.parametrize(
    ("text", "refused"), [("Beasts cost you 2 less.", False), ("Your Beasts cost 2 less (minimum 1).", True)]
)
def test_a_discount_has_its_side_and_its_floor(text, refused):
    game = duel("c4 Imp", "", spil("Imp", effect=text), spil("Cub", cost=2, type="Beast"))
    game.play(";".join(f"set p1 synced {place} yes" for place in range(1, 5)))
    assert ("summon c3 Cub" not in game.options) == refused
    assert "friendly" in GAME.schema.explain(spil("Imp", effect=text)).readings[0]


def test_a_skill_helps_the_spil_that_it_paid_for():
    skill = card("Kindle", kind="Skill", colour="Blue", effect="Spils summoned with this Skill get +1 Power.")
    game = duel("", "", skill, spil("Imp", cost="1 Blue"), spil("Cub", cost="1 Red")).play("set p1 skill 1 Kindle")
    assert powers(game.play("summon c4 Imp; pass; summon c3 Cub; pass"), "c4 c3") == [3, 2]


def test_the_rest_go_to_the_abyss_and_a_spil_deals_no_damage():
    game = casting("Look at the top 2 cards of your deck. Put one into your hand and the other into your Abyss.")
    deck = game.side(1)["deck"]
    assert game.play("cast Test; pass; choose Fury").side(1)["abyss"] == ["Fury", "Test"]
    assert game.side(1)["deck"] == deck - 2
    game = casting("Target Spil deals no damage this turn.").play("cast Test; choose d4; pass; attack c4 d4; pass")
    assert powers(game) == [2, None]


def test_a_v_sync_may_have_two_ways():
    sage = card("Sage", kind="Hero", life=12, vsync="Level 8 or 10 or less Life.")
    game = duel("", "", sage).play("set c1 card Sage")
    game.refuses("vsync", "V18", "or")
    assert "vsync" in game.play("set c1 life 10").options


@pytest.mark.parametrize(
    "text",
    [
        "Immune to Commands.",
        "Ward 2",
        "Sync: Deal X damage to a Spil.",
        "Sync: Summon a Spil from your Abyss with 1 Power.",
        "Sync: This can't be blocked this turn and gets +2 Power.",
        "Enemy Spils lose First Strike.",
        "Rush (Can attack Spils the turn it arrives.)",
        "Lifesteal (Only on your turn.)",
        "When summoned, create a Sapling token.",
        "Whenever you cast a Slash, if you have cast another Slash this turn, draw a card.",
    ],
)
def test_what_could_mean_something_else_is_played_by_hand(text):
    assert not GAME.schema.explain(spil("Imp", effect=text)).is_understood
