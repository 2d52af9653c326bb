"""Text that is worded as printed cards are does what it says, and no more."""

import pytest

from companion.games.varz import GAME
from companion.games.varz.names import POWER
from companion.games.varz.rules.position import Position
from companion.games.varz.text.lexicon import PHRASES
from companion.games.varz.text.live import LiveTable
from tests.support.varz import card, spil
from tests.support.varz_sheet import duel


def having(text, ours="c4 Imp", theirs="d4 Otter, e6 Heron", power=3, **more):
    return duel(ours, theirs, spil("Imp", power, effect=text), **more)


def casting(text, kind="Command", ours="c4 Cinder, b2 Kestrel", theirs="d4 Otter, e6 Heron"):
    return duel(ours, theirs, card("Test", kind=kind, effect=text))


def powers(game, cells="c4 b2 d4 e6"):
    return [game.unit(cell) and game.power(cell) for cell in cells.split()]


@pytest.mark.parametrize(
    ("text", "script", "expected"),
    [
        ("Deal 1 damage to all Spils without Flying.", "pass", [1, 2, 1, 4]),
        ("Destroy all Spils with cost 2 or less.", "pass", [None, None, None, 4]),
        ("Deal 1 damage to up to two enemy Spils.", "choose e6; skip", [2, 2, 2, 3]),
        ("Choose one: draw a card; or destroy a Blue Bird.", "choose 2", [2, 2, 2, None]),
        ("Target Spil you control fights target enemy Spil.", "choose c4; choose e6", [None, 2, 2, 2]),
        ("Swap the positions of two enemy Spils.", "choose d4", [2, 2, 4, 2]),
        ("Deal 1 damage to a Spil. If it is Blue, deal 3 damage instead.", "choose e6; pass", [2, 2, 2, 1]),
        ("Deal 1 damage to a Spil. If it is Blue, deal 3 damage instead.", "choose c4; pass", [1, 2, 2, 4]),
        ("Draw a card.\nIf you control a Dragon, destroy all enemy Spils.", "pass", [2, 2, 2, 4]),
        ("Roll a d6. On a 4+, deal 1 damage to each enemy Spil.", "pass; roll 4", [2, 2, 1, 3]),
    ],
)
def test_a_spell_does_what_it_says(text, script, expected):
    game = casting(text).play(f"cast Test; {script}")
    assert (powers(game), game.asked, game.side(1)["abyss"][-1]) == (expected, (1, "main"), "Test")
    assert game.resumed().match.digest() == game.match.digest()


@pytest.mark.parametrize(("target", "drawn"), [("d4", 1), ("e6", 0)])
def test_if_it_drops_asks_how_the_blow_went(target, drawn):
    game = duel("", "d4 Otter, e6 Heron")
    hand = game.side(1)["hand"]
    assert game.play(f"cast Finisher; choose {target}; pass").side(1)["hand"] == hand - 1 + drawn


def test_the_power_of_a_spil_that_was_given_up_is_what_it_had():
    game = casting("Sacrifice a Spil. Gain Life equal to that Spil's Power.").play("set c4 power 5")
    assert game.play("cast Test; choose c4; pass").life(1) == 17


def test_the_power_of_a_spil_that_was_worn_down_is_the_printed_one():
    game = having("When this drops, deal damage equal to its Power to the enemy Hero.", theirs="d4 Heron")
    assert game.play("attack c4 d4; pass").life(2) == 10


def test_an_amount_is_counted_on_the_spil_before():
    game = casting("Sacrifice a Spil. Deal damage equal to that Spil's Power to each enemy Spil.")
    assert powers(game.play("cast Test; choose b2; pass")) == [2, None, None, 2]


def test_a_target_is_named_before_the_window_and_is_not_replaced():
    game = casting("Destroy target Spil that costs 2 or less.").play("cast Test")
    assert game.options == ["choose c4", "choose b2", "choose d4"]
    assert game.play("choose d4").view["chain"][0]["text"] == "Test on Otter"
    assert powers(game.play("set d4 hand; pass")) == [2, 2, None, 4] and game.asked == (1, "main")
    casting("Destroy target Synced Spil.").refuses("cast Test", "V11", "needs a Synced Spil")


def test_a_spell_is_not_in_the_abyss_while_it_resolves():
    game = duel("", "", turn=3).play("set p1 to abyss Cinder; set p1 to abyss Fizzle; cast Grave Count; pass")
    assert game.life(2) == 11
    game = casting("Return up to two cards from your Abyss to your hand.").play("set p1 to abyss Fury; cast Test; pass")
    assert game.options == ["choose Fury", "skip"]


def test_an_added_cost_is_paid_before_the_window():
    duel("", "d4 Otter").refuses("cast Blood Price", "V11", "cannot be paid")
    game = duel("c4 Cinder").play("cast Blood Price")
    assert (game.unit("c4"), game.asked) == (None, (2, "window"))
    casting("As an additional cost, discard a card. Draw 3 cards.").play("set p1 hand 1").refuses("cast Test", "V11")


def test_hands_and_decks_are_counted():
    game = duel("", "", turn=3)
    hand, deck = game.side(1)["hand"], game.side(1)["deck"]
    assert (game.play("cast Sift; pass").side(1)["hand"], game.side(1)["deck"]) == (hand, deck - 1)
    assert game.play("set p2 hand 3; cast Mind Fog; pass").side(2)["hand"] == 2


def test_slashes_answer_what_they_name():
    game = duel("c4 Jackal", "d4 Otter", turn=5).play("set p2 synced 2 no")
    game.refuses("cast Ambush", "V11", "is cast when an enemy Spil attacks")
    assert powers(game.play("attack c4 d4; cast p2 Not Today; pass"), "c4 d4") == [3, 2]
    game = duel("c4 Jackal", "d4 Otter", turn=5).play("attack c4 d4; cast p2 Ambush; pass")
    assert game.power("c4") == 1


@pytest.mark.parametrize(("answer", "drawn"), [("yes", 2), ("no", 0)])
def test_a_spell_is_cancelled_unless_its_owner_pays(answer, drawn):
    game = casting("Draw 2 cards").play("set p1 hand 3; cast Test; cast p2 Toll Gate; pass")
    assert game.asked == (1, "effect")
    assert game.play(answer).side(1)["hand"] == 2 + drawn


def test_keywords_stand_beside_other_text():
    game = having("Flash, Menace. Taunt (Adjacent enemies must attack this if they can.) The moon decides.")
    assert game.unit("c4")["keywords"] == ["Flash", "Taunt", "Menace"]
    assert game.unit("c4")["by_hand"] == ["The moon decides."]
    assert having("Flying. Only while you are at level 5.").unit("c4")["keywords"] == []
    assert having("Flying (Shifts anywhere on its land, and cannot be blocked.)").unit("c4")["keywords"] == []


def test_a_keyword_of_the_players_own_in_the_keywords_column():
    game = duel("c4 Imp", "d4 Cinder", spil("Imp", 3, keywords="Taunt, Armour (This takes 1 less damage.)"))
    assert (game.play("attack c4 d4; pass").power("c4"), game.unit("c4")["keywords"]) == (2, ["Taunt"])


def test_a_standing_bonus_follows_its_condition():
    game = having("Gets +2 Power while on an enemy land. Has Taunt while on your land.", theirs="")
    assert (game.power("c4"), game.unit("c4")["keywords"]) == (3, ["Taunt"])
    assert (game.play("shift c4 c5").power("c5"), game.unit("c5")["keywords"]) == (5, [])
    assert game.match.game.details(game.match.play, "c5").notes[0].startswith("Power 3 + 2")


def test_a_bonus_in_a_fight_is_for_the_fighters_alone():
    game = having("+2 Power against Birds.", "c4 Imp, c5 Imp", "d4 Heron", power=5)
    assert game.play("attack c4 d4").power("c4") == 7 and game.power("c5") == 5
    assert game.play("pass").power("c4") == 1


def test_less_damage_is_in_the_forecast_and_in_a_block():
    game = duel("c6 Rammer", "d6 Imp", spil("Imp", 3, effect="Takes 1 less damage from attacks."))
    assert {"from": "c6", "to": "d6", "unblocked": ["Imp 3 − 4 = −1", "Rammer 5 − 3 = 2"]} in game.view["attacks"]
    assert (game.play("attack c6 c7; block d6; pass").unit("d6"), game.life(2)) == (None, 12)
    assert having("Takes 1 less damage from attacks.").play("attack c4 d4; pass").power("c4") == 1


def test_a_shield_is_used_up_by_any_damage():
    text = "Prevent the next 3 damage that would be dealt to the enemy Hero this turn."
    game = casting(text, ours="c6 Cinder, b7 Cinder", theirs="").play("cast Test; attack c6 c7; pass")
    assert game.life(2) == 13 and game.play("attack b7 c7; pass").life(2) == 12


def test_damage_is_redirected():
    game = duel("c4 Cinder", "d4 Heron, e4 Shield Squire").play("set e4 power 5; attack c4 d4")
    assert game.asked == (2, "effect")
    before = game.power("e4")
    assert game.play("yes; pass").power("d4") == 4 and game.power("e4") == before - 2


def test_what_cannot_be_targeted_is_offered_by_neither_reader():
    game = duel("c4 Cinder", "d4 Veil Dancer, e6 Heron")
    assert game.play("cast Scorch").options == ["choose e6"]
    assert "choose d4" not in game.play("undo; cast Finisher").options
    assert "attack c4 d4" in game.play("undo").options


def test_bans_are_refusals():
    having("Can't attack.").refuses("attack c4 d4", "V11", "by the text of Imp")
    having("Can't shift.").refuses("shift c4 c5", "V11", "cannot shift")
    game = having("Can only attack Portals.", "c6 Imp", "")
    assert [line for line in game.options if line.startswith("attack")] == ["attack c6 b6"]
    game = duel("c6 Mist Fox", "d6 Heron, b7 Otter").play("attack c6 c7")
    game.refuses("block d6", "V11", "cannot block Mist Fox")
    assert "block b7" in game.options


def test_haste_reach_and_second_goes():
    game = duel("", "d4 Otter").play("summon c4 Dust Hare; pass")
    assert "attack c4 d4" in game.options
    game.play("shift c4 c5; shift c5 c6").refuses("shift c6 c5", "V21", "has shifted")
    assert "attack c4 c6" in duel("c4 Cliff Archer", "c6 Otter").options
    duel("c5 Cliff Archer").refuses("attack c5 c7", "V23")
    duel("c6 Twin Adder").play("attack c6 c7; attack c6 c7; pass").refuses("attack c6 c7", "V17")


def test_damage_and_drops_set_text_off():
    assert duel("c4 Bog Asp", "d4 Kraken").play("attack c4 d4; pass").unit("d4") is None
    game = duel("c4 Cinder, b2 Grave Tender", "d4 Otter")
    before = game.power("b2")
    assert game.play("attack c4 d4; pass").power("b2") == before + 1
    game = having("When this destroys a Spil, draw a card.", power=2).play("set p1 hand 0; attack c4 d4; pass")
    assert (game.unit("c4"), game.side(1)["hand"]) == (None, 1)


def test_once_a_game_stays_spent_when_a_spil_brings_itself_back():
    game = having("Once per game, when this drops, return it to your hand.").play("set p1 hand 0; set c4 abyss")
    assert (game.side(1)["hand"], game.side(1)["abyss"]) == (1, [])
    assert game.play("summon c4 Imp; pass; set c4 abyss").side(1)["abyss"] == ["Imp"]


def test_a_spil_that_comes_back_with_no_power_comes_back_once():
    blight = spil("Blight", effect="Enemy Spils get -3 Power")
    game = duel("c4 Imp", "", blight, spil("Imp", effect="When this drops, return it to the battlefield."))
    assert game.play("set p2 spil d4 Blight; choose b2").side(1)["abyss"] == ["Imp"]


def test_whose_summoning_and_casting_it_is():
    game = duel("c4 Harbour Crier", "d4 Harbour Crier").play("summon b2 Cinder; pass")
    assert game.power("b2") == 3
    game = having("Whenever you cast a Slash, this gets +2 Power this turn.", theirs="d4 Imp")
    assert powers(game.play("cast Scorch; choose d4"), "c4 d4") == [5, 3]


def test_a_spil_misses_one_unsync():
    game = casting("Sync an enemy Spil. It doesn't Unsync during its owner's next Unsync Phase.")
    assert game.play("cast Test; choose d4; pass").end().unit("d4")["synced"]
    assert not game.end(2).unit("d4")["synced"]


def test_spils_are_moved():
    game = casting("Shift one of your Spils up to 2 hexes.").play("cast Test; choose c4; pass")
    assert "choose c6" in game.options and "choose d4" not in game.options
    assert "shift c6 c5" in game.play("choose c6").options
    game = having("Sync: Push an adjacent enemy Spil 1 hex.").play("use c4")
    assert game.options == ["choose d3", "choose e4"] and game.play("choose e4").unit("e4")["name"] == "Otter"


def test_a_discount_is_used_up():
    game = casting("The next Spil you summon this turn costs 1 less.").play("cast Test; summon b4 Kestrel; pass")
    assert game.side(1)["vaz"] == {"Red": 3}
    assert game.play("summon a3 Kestrel; pass").side(1)["vaz"] == {"Red": 1}
    game = having("The first Spil you summon each turn costs 1 less.").play("summon b4 Kestrel; summon a3 Kestrel")
    assert game.side(1)["vaz"] == {"Red": 1}


def test_set_expressions():
    assert having("Arrives Synced.").play("summon b2 Imp; pass").unit("b2")["synced"]
    game = having("Lifelink (Damage this deals also heals your Hero.)").play("set c1 life 5; attack c4 d4; pass")
    assert game.life(1) == 8
    assert (
        having("When this drops, deal damage equal to its Power to the enemy Hero.").play("set c4 abyss").life(2) == 10
    )
    game = having("Whenever an enemy Spil shifts next to this, deal 1 damage to it.").end()
    assert game.play("shift e6 d6").power("d6") == 4 and game.play("shift d4 c5").power("c5") == 1
    assert having("Whenever you draw a card, gain 1 Life.").life(1) == 13
    assert casting("Your opponent sacrifices a Spil.").play("cast Test; pass").asked == (2, "effect")
    assert casting("Double target Spil's Power this turn.").play("cast Test; choose e6; pass").power("e6") == 8
    game = casting("Prevent all combat damage this turn.").play("cast Test; attack c4 d4; pass")
    assert powers(game) == [2, 2, 2, 4]


def test_only_the_first_damage_of_a_turn_is_prevented():
    game = having("Prevent the first damage dealt to this each turn.").play("attack c4 d4; pass")
    assert game.power("c4") == 3 and game.play("cast Finisher; choose c4; pass").power("c4") == 1


def test_costs_change():
    game = duel("c4 Sentry, b2 Sentry").play("".join(f"set p1 synced {place} yes;" for place in (1, 2, 3, 4)))
    assert "summon b4 Imp" not in game.play('card Imp kind Spil power 1 cost 2 effect "Flying"').options
    game.play('card Imp kind Spil power 1 cost 2 effect "Costs 1 less for each Golem you control."')
    assert game.play("summon b4 Imp; pass").unit("b4")


@pytest.mark.parametrize(
    "text", ["Pay 1 Life: Draw a card.", "Once per game: draw a card.", "Sync, pay 1 VAZ: Draw 1.", "Hex: Sing a song."]
)
def test_v17_a_synced_card_uses_no_printed_ability(text):
    game = having(text).play("set c4 synced yes")
    assert "use c4" not in game.options
    assert game.refuses("use c4", "V17", "Imp is Synced").waivable
    assert "use c4" in game.play("set c4 synced no").options


def test_what_an_ability_costs():
    assert having("Zap: Deal 1 damage to the enemy Hero.").play("use c4").unit("c4")["synced"]
    game = having("Pay 2 Life: Draw a card.").play("use c4")
    assert (game.life(1), game.unit("c4")["synced"]) == (10, False)
    assert having("Pay 3 VAZ: Draw a card.").play("use c4").refuses("use c4", "V11", "cannot be paid")
    game = having("Sync: Gain 2 Life.\nOnce per turn, pay 1 Life: Draw a card.").play("use c4")
    assert game.play("choose 2; use c4").life(1) == 13


def test_skills_and_portals():
    game = duel("", "", turn=3).play("set c1 life 5; set p1 skill 1 Last Resort; use 1")
    assert (game.life(1), game.end(2).side(1)["holder"][0]["name"], game.side(1)["level"]) == (9, None, 6)
    game = duel("c6 Rammer").play("set b6 card Nettle Gate; attack c6 b6; portal Dawn Gate")
    assert (game.power("c6"), game.life(2)) == (4, 15)
    red, blue = (card("A", kind="Skill", colour=colour, effect="Sync: Add 1 Red VAZ.") for colour in ("Red", "Blue"))
    assert GAME.schema.explain(red).is_understood and not GAME.schema.explain(red).readings
    assert "1 more Red VAZ" in GAME.schema.explain(blue).readings[0]


def test_v_sync_has_its_printed_condition_and_is_no_sync():
    game = duel("c4 Cinder, b2 Cinder, b4 Cinder").play("set c1 card Sella Brightoar")
    game.refuses("vsync", "V18", "4 or more friendly Spils")
    game.play("set p1 spil a3 Cinder; set c1 synced yes; vsync")
    assert game.unit("c4")["keywords"] == ["Vigilance"]


@pytest.mark.parametrize("columns", [["effect"], ["v_effect"], ["effect", "v_effect"]])
@pytest.mark.parametrize("other", ["", "V-Sync: gain 2 Life"])
def test_a_printed_v_sync_effect_happens_once(columns, other):
    texts = {"effect": other, "v_effect": other} | dict.fromkeys(columns, "When you V-Sync, you gain 2 Life.")
    game = duel("", "", card("Sage", kind="Hero", life=9, **texts))
    assert game.play("set c1 card Sage; vsync").life(1) == 11


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Spil", "Draw a card."),
        ("Spil", "Your Spils have Flash."),
        ("Spil", "When this drops, it gets +2 Power."),
        ("Spil", "When summoned, draw a card. Your Spils get +1 Power."),
        ("Spil", "When this V-Syncs, draw a card."),
        ("Spil", "Menace (pay 2 VAZ)"),
        ("Portal", "Draw a card."),
        ("Command", "Whenever a Spil drops, draw a card."),
        ("Command", "Deal 3 damage to an attacking Spil."),
        ("Command", "Banish a card."),
        ("Command", "Summon a Command from your Abyss."),
        ("Command", "Summon a Spil from your hand."),
        ("Command", "Destroy a Spil and banish it."),
        ("Command", "Target Spil can't block."),
        ("Command", "Draw a card for each Spil in your hand."),
        ("Slash", "Deal 2 damage to a random enemy Spil."),
        ("Slash", "Destroy the enemy Hero."),
    ],
)
def test_what_cannot_be_played_as_written_is_by_hand(kind, text):
    explanation = GAME.schema.explain(card("Test", kind=kind, effect=text))
    assert explanation.by_hand and not explanation.readings


def test_every_offered_phrase_is_understood():
    (_, openings), (_, deeds), (_, standing) = PHRASES
    for text in (*(f"{opening} {deed}" for opening in openings for deed in deeds), *standing):
        assert GAME.schema.explain(spil("Imp", effect=text.replace("#", "2"))).is_understood, text


def test_the_first_edition_reads_none_of_it():
    game = having("Flying. Can't attack.", edition=1)
    assert game.unit("c4")["keywords"] == [] and "by_hand" not in game.unit("c4")
    assert game.play("attack c4 d4; pass").unit("d4") is None and b"records" not in game.match.snapshot()


def test_opening_a_hand_prices_each_card_a_few_times_however_many_there_are(monkeypatch):
    cheaper = spil("Imp", effect="Your Spils cost 1 less.")
    game = duel("c4 Imp", "d4 Otter", cheaper, *(spil(f"Extra {number}", cost=number % 9) for number in range(100)))
    priced, price = [], Position.price
    monkeypatch.setattr(Position, "price", lambda *given: priced.append(given[-1].name) or price(*given))
    guide = game.match.guide(("hand 1",))
    assert "Extra 1" in set(guide.cards) - guide.barred and "Extra 8" in guide.barred
    assert 1 <= priced.count("Extra 8") <= 8


def test_a_table_that_outlasts_its_questions_sees_a_bonus_go_with_its_card():
    game = having("Other Spils you control with cost 9 or less get +1 Power.", ours="c4 Imp, b2 Kestrel")
    table = LiveTable(play := game.match.play)
    kestrel = table.thing_of(play.state.units["b2"])
    assert table.total(kestrel, POWER) == 1
    del play.state.units["c4"]
    assert table.total(kestrel, POWER) == 0
