"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

import pytest

from companion.games.varz.screen.details import details
from tests.support.editions import both
from tests.support.varz import Duel, card, spil

SPARING = "Other friendly Spils can't be destroyed."
# The game's own grammar reads the second, and the language of printed cards the first.
every_wipe = pytest.mark.parametrize("wipe", ["Destroy each Spil that costs 9 or less.", "Drop all enemy Spils"])


def command(text):
    return card("It", kind="Command", effect=text)


def under_a_lord(edition, text, spell, ours=""):
    """The Lord comes first, so it is the first to go when they go one by one."""
    return Duel(ours, "b5 Lord,c6 Otter", spil("Lord", effect=text), command(spell), edition=edition)


def behind_a_ward(edition, text, *cards):
    ward = card("Ward", kind="Portal", shield=2, effect=text)
    return Duel("c5 Cinder", "b5 Otter", ward, *cards, edition=edition).play("set d5 shield 0; portal Ward")


@both("abyss", ["Lord"], ["Lord", "Otter"], since=5)
@every_wipe
@pytest.mark.parametrize("text", [SPARING, "If another friendly Spil would drop, return it to your hand instead."])
def test_v19_a_spil_protects_those_that_would_drop_with_it(edition, abyss, wipe, text):
    assert under_a_lord(edition, text, wipe).play("cast It; pass").side(2)["abyss"] == abyss


@both("lost", 1, 0, since=5)
@pytest.mark.parametrize(
    ("spell", "event"),
    [
        ("Destroy all Spils.", "drops"),
        ("Drop all enemy Spils", "drops"),
        ("Banish all Spils.", "is banished"),
        ("Return all Spils to their owners' hands.", "leaves play"),
    ],
)
def test_v19_spils_that_go_together_see_each_other_go(edition, lost, spell, event):
    game = under_a_lord(edition, f"Whenever another Spil {event}, you lose 1 Life.", spell)
    assert game.life(2) - game.play("cast It; pass").life(2) == lost


@both("lost", 1, 0, since=5)
def test_v19_so_do_those_that_each_player_gives_up(edition, lost):
    lord = spil("Lord", effect="Whenever another Spil drops, you lose 1 Life.")
    game = Duel("c4 Lord", "c6 Otter", lord, command("Each player sacrifices a Spil."), edition=edition)
    assert game.life(1) - game.play("cast It; pass").life(1) == lost


@both("power", 2, 1, since=5)
@pytest.mark.parametrize(
    ("spell", "picks"),
    [
        ("Deal 1 damage to each Spil that costs 9 or less.", ""),
        ("Deal 1 damage to all enemy Spils", ""),
        ("Deal 2 damage divided among enemy Spils.", "; choose b5; choose c6"),
    ],
)
def test_v26_damage_to_several_is_worked_out_before_any_is_dealt(edition, power, spell, picks):
    game = under_a_lord(edition, "While this is undamaged, other friendly Spils take 1 less damage.", spell)
    assert game.play(f"cast It; pass{picks}").power("c6") == power


@both("lost", 2, 3, since=5)
def test_v28_a_portal_protects_until_the_text_that_destroys_it_ends(edition, lost):
    spell = command("Destroy an enemy Portal. Deal 3 damage to the enemy Hero.")
    game = behind_a_ward(edition, "Your Hero takes 1 less damage.", spell)
    assert game.life(2) - game.play("cast It; choose d5; pass; portal Oak Gate").life(2) == lost
    assert game.life(2) - game.play("cast It; choose d5; pass").life(2) == 3


@both("stays", True, False, since=5)
def test_v28_so_does_the_power_that_it_gives(edition, stays):
    spell = command("Destroy an enemy Portal. Destroy all enemy Spils with 2 or less Power.")
    game = behind_a_ward(edition, "Your Spils get +1 Power", spell).play("cast It; choose d5; pass")
    assert (game.unit("b5") and game.power("b5")) == (2 if stays else None)


@pytest.mark.parametrize("edition", [4, 5])
def test_v28_and_it_protects_through_the_damage_that_breaks_it(edition):
    spell = command("Deal 5 damage to an enemy Portal. Destroy all enemy Spils.")
    game = behind_a_ward(edition, "Your Spils can't be destroyed.", spell)
    assert game.play("cast It; choose d5; pass").unit("b5")


@pytest.mark.parametrize("edition", [4, 5])
@pytest.mark.parametrize(
    ("ours", "theirs", "gain", "new"),
    [
        ("", "Takes 1 less damage.", "Gain Life equal to the damage dealt.", 3),
        ("", "Barrier", "Gain that much Life.", 0),
        ("Your Spells deal 1 more damage.", "", "Gain Life equal to the damage dealt.", 5),
        ("", "", "Gain Life equal to half the damage dealt.", 2),
        ("", "", "Gain Life equal to the damage dealt.", 4),
    ],
)
def test_the_damage_dealt_is_what_got_through(edition, ours, theirs, gain, new):
    cards = spil("Mage", effect=ours), spil("Rock", effect=theirs), command(f"Deal 4 damage to an enemy Spil. {gain}")
    game = Duel("c4 Mage", "b5 Rock", *cards, edition=edition)
    before = game.life(1)
    assert game.play("cast It; choose b5; pass").life(1) - before == (new if edition == 5 else 4)


@both("gained", 0, 4, since=5)
def test_none_is_dealt_to_a_target_that_has_gone(edition, gained):
    drain = command("Deal 4 damage to an enemy Spil. Gain Life equal to the damage dealt.")
    flee = card("Flee", kind="Slash", effect="Return one of your Spils to its owner's hand")
    game = Duel("", "b5 Otter", drain, flee, edition=edition)
    before = game.life(1)
    assert game.play("cast It; choose b5; cast p2 Flee; choose b5; pass").life(1) - before == gained


@both("words", "1 more Life for each point of damage dealt", "2 more Life", since=5)
def test_a_question_says_which_number_counts(edition, words):
    text = "When summoned, deal 2 damage to an enemy Spil. You may gain that much Life."
    game = Duel("", "b5 Otter", spil("Bat", effect=text), edition=edition).play("summon c4 Bat; pass")
    assert words in game.match.prompt.text


def drawn_by(game, script):
    deck = game.side(1)["deck"]
    return deck - game.play(script).side(1)["deck"]


ATTACK = "attack c5 d5; pass"
AGAIN = "attack d4 d5; pass"


def with_a_scout(edition, text, ours=""):
    """Two Spils stand ready to attack Portals that will outlast them."""
    game = Duel(f"c5 Cinder,d4 Cinder,{ours}", "", spil("Scout", effect=text), command("Gain 1 Life"), edition=edition)
    return game.play("set d5 shield 20")


@both("drawn", 0, 1, since=5)
@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("The first time a Spil attacks each turn, draw a card.", ATTACK, AGAIN),
        ("The first time each turn that one of your Spils attacks, draw a card.", ATTACK, AGAIN),
        ("The first time you cast a Command each turn, draw a card.", "cast It; pass", "cast It; pass"),
    ],
)
def test_the_first_of_a_turn_may_come_before_the_card(edition, drawn, text, first, second):
    game = with_a_scout(edition, text).play(f"{first}; summon c4 Scout; pass")
    assert drawn_by(game, second) == drawn
    assert drawn_by(game.end(2), f"{first}; {second}") == 1


@pytest.mark.parametrize("edition", [4, 5])
def test_what_a_text_is_not_about_is_not_its_first(edition):
    game = with_a_scout(edition, "The first time a Spil attacks the enemy Hero each turn, draw a card.")
    assert drawn_by(game.play(f"{ATTACK}; summon c4 Scout; pass; set d4 at c6"), "attack c6 c7; pass") == 1


@both("is_asked", False, True, since=5)
def test_a_first_that_is_declined_is_gone(edition, is_asked):
    game = with_a_scout(edition, "The first time a Spil attacks each turn, you may draw a card.", "c4 Scout")
    assert ("choose yes" in game.play("attack c5 d5; skip; pass; attack d4 d5").options) == is_asked


@both("drawn", 0, 1, since=5)
def test_so_is_one_whose_condition_failed(edition, drawn):
    text = "The first time a Spil attacks each turn, if you have 20 or more Life, draw a card."
    assert drawn_by(with_a_scout(edition, text, "c4 Scout").play(f"{ATTACK}; set c1 life 20"), AGAIN) == drawn


def test_once_a_turn_can_still_be_kept_for_later():
    game = with_a_scout(5, "Once per turn, when a Spil attacks, you may draw a card.", "c4 Scout")
    assert drawn_by(game.play("attack c5 d5; skip; pass"), "attack d4 d5; yes") == 1


@pytest.mark.parametrize("edition", [4, 5])
@pytest.mark.parametrize(
    ("sort", "earlier", "is_cheap"), [("Command", "cast It; pass", False), ("Command", "", True), ("Spell", "", False)]
)
def test_v12_only_the_first_card_of_its_kind_costs_less(edition, sort, earlier, is_cheap):
    scout = spil("Scout", effect=f"The first {sort} you cast each turn costs 9 less.")
    dear = card("Dear", kind="Command", cost=9, effect="Gain 1 Life")
    game = Duel("", "", scout, dear, command("Gain 1 Life"), edition=edition).play(f"{earlier}; summon c4 Scout; pass")
    assert ("cast Dear" in game.options) == (is_cheap or edition == 4)
    assert "cast Dear" in game.end(2).options
    assert "cast Dear" not in game.play("cast Dear; pass").options


@both("power", 2, 3, since=5)
def test_the_first_spil_summoned_may_be_an_earlier_one(edition, power):
    game = with_a_scout(edition, "The first Spil you summon each turn gets +1 Power.")
    assert game.play("summon b4 Cinder; pass; summon c4 Scout; pass").power("c4") == power


@both("lost", 1, 0, since=5)
def test_v18_the_first_damage_may_come_before_the_face_that_prevents_it(edition, lost):
    hero = card(
        "Pyrra", kind="Hero", life=12, vsync="Level 1", v_effect="Prevent the first damage dealt to this each turn."
    )
    game = Duel("", "", hero, command("Deal 1 damage to your Hero"), edition=edition).play("cast It; pass; vsync")
    assert game.life(1) - game.play("cast It; pass").life(1) == lost


# Costs


def with_a_priest(edition, cost, ours="", *cards):
    priest = spil("Priest", effect=f"{cost}: Draw a card.")
    return Duel(f"c4 Priest,{ours}", "", priest, *cards, edition=edition)


@both("may", False, True, since=5)
@pytest.mark.parametrize(
    ("cost", "edit"),
    [
        ("Discard a card and discard a card", "set p1 hand 1"),
        ("Discard a card and discard a card at random", "set p1 hand 1"),
        ("Discard a card at random", "set p1 hand 0"),
        ("Pay 2 Life and pay 2 Life", "set c1 life 3"),
        ("Sacrifice a Spil and sacrifice this", ""),
        ("Sync this and Sync a Spil", ""),
    ],
)
def test_nothing_pays_for_two_costs(edition, may, cost, edit):
    assert ("use c4" in with_a_priest(edition, cost).play(edit).options) == may


@both("may", False, True, since=5)
def test_v12_nor_does_a_skill(edition, may):
    vaz = with_a_priest(edition, "").side(1)["level"]
    assert "use c4" in with_a_priest(edition, f"Pay {vaz - 1} VAZ and pay 1 Red").options
    assert ("use c4" in with_a_priest(edition, f"Pay {vaz} VAZ and pay 1 Red").options) == may
    assert ("use c4" in with_a_priest(edition, f"Pay {vaz} VAZ and Sync a Skill").options) == may


@both("may", False, True, since=5)
def test_v12_an_additional_cost_comes_on_top_of_the_price(edition, may):
    vaz = Duel().side(1)["level"]
    spell = card("It", kind="Command", cost=vaz, effect="As an additional cost, pay 1 VAZ. Draw a card.")
    assert ("cast It" in Duel("", "", spell, edition=edition).options) == may


def test_a_pick_leaves_enough_for_the_other_costs():
    game = with_a_priest(5, "Sacrifice a Spil and sacrifice this", "c5 Cinder")
    assert (drawn_by(game, "use c4"), game.side(1)["abyss"]) == (1, ["Cinder", "Priest"])


def test_a_spil_leaves_when_it_has_paid_the_rest():
    assert drawn_by(with_a_priest(5, "Sacrifice this and Sync this"), "use c4") == 1


@both("drawn", 0, 1, since=5)
@pytest.mark.parametrize("cost", ["a Spil", "two Spils"])
def test_a_cost_that_is_withstood_buys_nothing(edition, drawn, cost):
    game = with_a_priest(edition, f"Destroy {cost} you control", "c5 Rock", spil("Rock", effect="Can't be destroyed."))
    assert drawn_by(game, "use c4; choose c5") == drawn


@both("drawn", 0, 1, since=5)
def test_nor_does_it_for_a_spell(edition, drawn):
    spell = command("As an additional cost, destroy a Spil you control. Draw a card.")
    game = Duel("c5 Rock", "", spell, spil("Rock", effect="Can't be destroyed."), edition=edition)
    assert (drawn_by(game, "cast It; pass" if drawn else "cast It"), game.side(1)["abyss"]) == (drawn, ["It"])


def test_an_empty_hand_can_be_discarded():
    assert drawn_by(with_a_priest(5, "Discard your hand").play("set p1 hand 0"), "use c4") == 1


def test_a_cost_that_is_waived_buys_the_effect():
    game = with_a_priest(5, "Discard 2 cards").play("set p1 hand 1")
    game.refuses("use c4", "V11")
    assert drawn_by(game, "allow") == 1


@pytest.mark.parametrize(("hand", "answer", "drawn", "life"), [(1, "", 0, 6), (2, "yes", 2, 4), (2, "skip", 0, 6)])
def test_an_offer_is_for_all_of_its_costs(hand, answer, drawn, life):
    game = Duel("", "", command("You may pay 2 Life and discard a card to draw 2 cards. Gain 1 Life."))
    game.play(f"set c1 life 5; set p1 hand {hand}")
    assert (drawn_by(game, f"cast It; pass; {answer}"), game.life(1)) == (drawn, life)


@both("may", False, True, since=5)
def test_v16_a_slash_answers_only_the_first(edition, may):
    parry = card("Parry", kind="Slash", effect="The first time an enemy Spil attacks each turn, draw a card.")
    game = Duel("c5 Cinder,d4 Cinder", "", parry, edition=edition).play("set d5 shield 20")
    assert "cast p2 Parry" in game.play("attack c5 d5").options
    assert ("cast p2 Parry" in game.play("pass; attack d4 d5").options) == may


# Spare damage


def shield(game):
    return game.view["portals"]["d5"]["shield"]


def overflowing(edition, text, ours=""):
    """A Spell deals 3 more than the first Portal of d5 has left, and a Ward lies under it."""
    cards = card("Ward", kind="Portal", shield=5, effect=text), spil("Mage", effect=ours)
    zap = command("Deal 4 damage to an enemy Portal.")
    game = Duel("c5 Mage", "", *cards, zap, edition=edition, portal_overflow="on")
    return game.play("set d5 shield 1; cast It; choose d5; pass; portal Ward")


@pytest.mark.parametrize("edition", [4, 5])
@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("Takes 1 less damage.", 2),
        ("Takes 9 less damage.", 0),
        ("Takes 1 less damage from Spells.", 2),
        ("Takes 1 less damage from attacks.", 3),
    ],
)
def test_v28_spare_damage_meets_the_next_portals_text(edition, text, taken):
    assert 5 - shield(overflowing(edition, text)) == (taken if edition == 5 else 3)


def test_v28_its_dealers_bonus_counts_once():
    assert shield(overflowing(5, "", "Your Spells deal 1 more damage.")) == 1


@both("gained", 2, 0, since=5)
def test_v28_the_next_portal_counts_as_damaged(edition, gained):
    assert overflowing(edition, "When this takes damage, gain 2 Life.").life(2) - Duel().life(2) == gained


@both("opening", "Only the first time in a turn", "Once a turn", since=5)
def test_a_game_shows_the_reading_that_it_plays_by(edition, opening):
    game = under_a_lord(edition, "The first time this attacks each turn, draw a card.", "Draw a card.")
    assert any(note.startswith(f"Applies by itself. {opening}") for note in details(game.match.play, "b5").notes)


@both("lost", 1, 0, since=5)
@pytest.mark.parametrize("fate", ["Destroy them", "Banish them", "Return them to their owner's hand"])
def test_v19_spils_that_go_as_the_turn_ends_see_each_other_go(edition, lost, fate):
    spell = f"All enemy Spils get +1 Power this turn. {fate} at end of turn."
    game = under_a_lord(edition, "Whenever another Spil leaves play, you lose 1 Life.", spell).play("cast It; pass")
    assert game.life(2) - game.end().life(2) == lost


@both("abyss", ["Lord"], ["Lord", "Otter"], since=5)
def test_v19_and_one_goes_where_another_sends_it_instead(edition, abyss):
    text = "If another friendly Spil would drop, return it to your hand instead."
    game = under_a_lord(edition, text, "All enemy Spils get +1 Power this turn. Destroy them at end of turn.")
    assert game.play("cast It; pass").end().side(2)["abyss"] == abyss


def test_more_damage_on_a_hit_is_dealt_by_a_blow_in_return_too():
    def power_left(text):
        game = Duel("c5 Giant", "b5 Imp", spil("Giant", power=9), spil("Imp", power=2, effect=text))
        return game.play("set b5 at c6; attack c5 c6; pass").power("c5")

    assert power_left("") - power_left("When this deals combat damage, it deals 1 more damage.") == 1
