"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

from companion.engine.cards import Deck
from tests.support.editions import both
from tests.support.varz import Duel, card, spil

KEEP = card("Keep", kind="Slash", effect="Gain control of an enemy Spil.")
ZAP = card("Zap", kind="Command", effect="Deal 5 damage to a Spil.")
STEAL = "cast Keep; choose c5; pass"


def command(text):
    return card("It", kind="Command", effect=text)


def winners(game):
    return game.match.outcome and game.match.outcome.winners


@pytest.mark.parametrize("edition", [3, 4])
@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("Deal 3 damage to the enemy Hero. You lose 3 Life.", (), (1,)),
        ("Deal 3 damage to the enemy Hero and draw a card", (), (1,)),
        ("Deal 3 damage to your Hero. Gain 3 Life.", None, (2,)),
        ("Deal 3 damage to each Hero.", (), ()),
        ("If you are level 2 or higher, deal 3 damage to the enemy Hero and 3 damage to your Hero.", (), ()),
    ],
)
def test_v29_a_text_stops_when_a_player_has_lost(edition, text, old, new):
    game = Duel("", "", command(text), edition=edition, deck_out_loses="on")
    game.play("set p1 deck 0; set c1 life 2; set c7 life 2; cast It; pass")
    assert winners(game) == (new if edition == 4 else old)


@both("won", (1,), ())
def test_v29_it_stops_at_a_last_portal_too(edition, won):
    game = Duel("", "", command("Deal 9 damage to an enemy Portal. You lose 3 Life."), edition=edition)
    assert winners(game.play("set c1 life 2; set d5 portals 1; cast It; choose d5; pass")) == won


@both("won", (2,), ())
def test_v29_the_last_life_pays_for_nothing(edition, won):
    game = Duel("c4 Leech", "", spil("Leech", effect="Pay 2 Life: Deal 2 damage to the enemy Hero."), edition=edition)
    assert winners(game.play("set c1 life 2; set c7 life 2; use c4")) == won


@both("power", 1, None)
@pytest.mark.parametrize("text", ["Indestructible", "The first time this would drop, it survives with 1 Power."])
@pytest.mark.parametrize("blockers", ["b5 c6", "b5 c6 c4"])
def test_v26_a_spil_that_cannot_drop_outlasts_several_blockers(edition, power, text, blockers):
    game = Duel("c5 Rock", "b5 Otter,c6 Otter,c4 Otter", spil("Rock", 4, effect=text), edition=edition)
    game.play(f"attack c5 d5; block {blockers}; pass")
    while game.asked[1] == "assign":
        game.play(game.options[0])
    assert (game.unit("c5") and game.power("c5")) == power


@both("won", None, (1,))
def test_v24_an_attacker_that_changes_sides_does_no_damage(edition, won):
    game = Duel("c5 Cinder", "", KEEP, edition=edition)
    game.play("set d5 portals 1; attack c5 d5; cast p2 Keep; choose c5; pass")
    assert winners(game if edition == 4 else game.play("pass")) == won


@both("stays", True, False)
def test_v24_nor_does_a_blocker(edition, stays):
    game = Duel("c5 Cinder", "b5 Otter", KEEP, edition=edition)
    game.play("attack c5 d5; block b5; cast Keep; choose b5; pass; pass")
    assert (bool(game.unit("c5")), bool(game.unit("b5"))) == (stays, stays)


@both("may", False, True)
def test_v17_a_second_attack_is_lost_to_an_enemys_sync(edition, may):
    gale, tap = spil("Gale", 1, keywords="Windfury, Vigilance"), card("Tap", kind="Slash", effect="Sync an enemy Spil")
    game = Duel("c5 Gale", "", gale, tap, edition=edition).play("attack c5 d5; cast p2 Tap; choose c5; pass; pass")
    assert ("attack c5 d5" in game.options) == may


@both("may", True, False)
def test_v12_vaz_of_any_colour_and_a_discount_go_to_the_colour_that_is_lacking(edition, may):
    duo, cheap = spil("Duo", cost="1 Red + 1 Blue"), spil("Cheap", cost="1 Red + 1 Blue", effect="Costs 1 less.")
    game = Duel("", "", command("Gain 1 VAZ of any colour."), duo, cheap, edition=edition)
    assert ("summon c4 Cheap" in game.options) == may
    assert ("summon c4 Duo" in game.play("cast It; pass").options) == may


@both("may", True, False)
def test_v1_a_stolen_spil_counts_against_its_owners_list(edition, may):
    decks = {1: Deck("A", {"Keep": 2, "Cinder": 1}), 2: Deck("B", {"Cinder": 1, "Scry": 2})}
    game = Duel("", "c5 Cinder", KEEP, decks=decks, edition=edition).play(STEAL)
    assert ("summon c4 Cinder" in game.options) == may


@both("abyss", [], ["Phoenix"])
def test_v19_a_stolen_spil_comes_back_from_its_owners_abyss(edition, abyss):
    phoenix = spil("Phoenix", effect="When this drops, return it to its owner's hand.")
    game = Duel("", "c5 Phoenix", KEEP, ZAP, phoenix, edition=edition).play(f"{STEAL}; cast Zap; choose c5; pass")
    assert game.side(2)["abyss"] == abyss


@both("drawn", 2, 0)
def test_a_text_counts_the_spils_that_it_has_dropped(edition, drawn):
    text = "Deal 2 damage to all Spils. Draw a card for each Spil that dropped this turn."
    game = Duel("c4 Cinder", "c5 Otter", command(text), edition=edition)
    deck = game.side(1)["deck"]
    assert deck - game.play("cast It; pass").side(1)["deck"] == drawn


@both("drawn", 0, 1)
def test_a_spil_that_goes_to_the_hand_instead_has_not_dropped(edition, drawn):
    eel = spil("Eel", effect="If this would drop, return it to your hand instead.")
    game = Duel("", "c5 Eel", eel, command("Deal 2 damage to target Spil. If it drops, draw a card."), edition=edition)
    deck = game.side(1)["deck"]
    assert deck - game.play("cast It; choose c5; pass").side(1)["deck"] == drawn


@both("won", None, (1,))
def test_v10_a_miscounted_deck_can_be_put_right(edition, won):
    game = Duel("", "", deck_out_loses="on", edition=edition).play("set p2 deck 0").end()
    assert winners(game) == (1,) and winners(game.play("set p2 deck 5")) == won


def test_a_refusal_says_what_keeps_a_spil_from_being_chosen():
    eel = spil("Eel", 1, keywords="Hexproof")
    Duel("c5 Cinder", "b5 Eel", eel).refuses("cast Scorch", "V11", "none that it can choose")
    Duel("c5 Cinder", "b5 Eel,c6 Otter", eel).play("cast Scorch").refuses("choose b5", "V11", "by the text of Eel")


def test_damage_to_a_players_own_spil_is_not_counted_as_dealt():
    def tallied(cell):
        game = Duel("c4 Cinder", "c5 Otter", ZAP).play(f"cast Zap; choose {cell}; pass")
        return [tally.amount for event in game.session.last.events for tally in event.tallies if event.kind == "Hit"]

    assert (tallied("c5"), tallied("c4")) == ([5], [])


@both("powers", [2, 4, 2], [4, 4, 4])
def test_your_opponents_next_turn_is_not_your_own(edition, powers):
    game = Duel("c4 Cinder", "", command("Your Spils get +2 Power during your opponent's next turn."), edition=edition)
    assert [game.play("cast It; pass").power("c4"), game.end().power("c4"), game.end().power("c4")] == powers


@both("power", 2, 1)
def test_only_the_words_on_its_duration_decide_whether_a_bonus_waits(edition, power):
    hex_ = spil("Hex", effect="At the start of your turn, an enemy Spil gets -1 Power during its next turn.")
    assert Duel("c4 Hex", "b5 Otter", hex_, edition=edition).power("b5") == power


@both("may", False, True)
def test_a_condition_that_always_holds_earns_no_third_attack(edition, may):
    tireless = spil("Imp", 1, effect="After this attacks, if it is on an enemy land, it can attack again.")
    game = Duel("c5 Imp", "", tireless, edition=edition).play("set d5 shield 9" + "; attack c5 d5; pass" * 2)
    assert ("attack c5 d5" in game.options) == may


@both("life", 13, 8)
def test_if_you_do_asks_for_every_discard(edition, life):
    imp = spil("Imp", effect="When summoned, you may discard 2 cards. If you do, deal 5 damage to the enemy Hero.")
    assert Duel("", "", imp, edition=edition).play("set p1 hand 2; summon c4 Imp; pass; yes").life(2) == life


def test_another_attack_is_limited_for_each_spil_and_not_for_the_card_that_gives_it():
    herald = spil("Herald", effect="Whenever you summon a Spil, it gains Windfury.")
    game = Duel("b2 Herald", "", herald).play("summon c4 Cinder; pass; summon e3 Cinder; pass")
    assert all(game.unit(cell)["effects"] for cell in ("c4", "e3"))


def test_a_bonus_that_waits_is_shown_as_waiting():
    game = Duel("c4 Cinder", "", command("Your Spils get +2 Power during your opponent's next turn."))
    assert "during your opponent's next turn" in game.play("cast It; pass").unit("c4")["effects"][0]
