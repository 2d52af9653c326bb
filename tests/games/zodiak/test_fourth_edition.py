"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

from companion.engine.notation import quote
from tests.support.editions import both
from tests.support.zodiak import Duel, card, unit


@both("winners", (), (1,))
def test_k39_what_an_ability_does_on_a_hit_is_part_of_the_attack(edition, winners):
    hero = unit("It", "Hero", 'ability "Recoil 50"')
    game = Duel("It d5, Guard a1", "Hero d6, Guard h12", [hero], edition=edition)
    assert game.play("set d6 hp 10; set d5 hp 10").settle("attack d5 d6").winners == winners


@both("stays", True, False)
def test_what_no_effect_destroys_is_not_destroyed_later_either(edition, stays):
    rock = unit("Rock", more='ability "Cannot be destroyed by effects."')
    doom = card('Doom type Normal level 1 effect "Destroy target enemy Unit at the end of the turn."')
    game = Duel("Hero d1, Guard d5", "Hero d12, Rock d6, Guard a12", [rock, doom], edition=edition)
    assert bool(game.play("play Doom at d6; end").at("d6")) == stays


@both("may", True, False)
def test_k12_another_combat_brings_a_second_attack_back_too(edition, may):
    again = card('Again type Normal level 1 effect "You get an additional Combat Phase."')
    cards = [unit("It", more='ability "Double strike"'), again]
    game = Duel("Hero d1, It d5", "Hero d12, Guard d6", cards, edition=edition)
    game.play("attack d5 d6; attack d5 d6; play Again").settle("attack d5 d6")
    assert bool(game.reach("d5", "attack")) == may


@both("may", False, True)
def test_k28_a_gemini_that_taurus_has_moved_cannot_lend(edition, may):
    game = Duel("Hero d1, Gemini Guard d5, Gemini Guard a1, Taurus Monk c1", edition=edition)
    assert ("power gemini d5 a2" in game.settle("power taurus a1 a2").options) == may


@both("may_end", False, True)
def test_k44_the_close_of_combat_does_not_spare_the_hero_its_attack(edition, may_end):
    game = Duel("Hero d1, Guard d5", "Hero d12, Guard d6", edition=edition)
    game.play("set d6 grave; set d5 grave; done; done; play Muster; place d1 Guard; set d1 at c7")
    game.play("attack c7 d7; move c7 c8")
    assert ("end" in game.options, bool(game.reach("d6", "attack"))) == (may_end, not may_end)
    assert may_end or "end" in game.settle("attack d6 d7").options


def facing(edition, ours="", theirs="", *cards):
    units = [unit("It", more=f"ability {quote(ours)}"), unit("Foe", more=f"ability {quote(theirs)}")]
    return Duel("Hero d1, It d5", "Hero d12, Foe d6, Monk e6", [*units, *cards], edition=edition)


@both("may", False, True)
def test_another_attack_does_not_earn_a_third(edition, may):
    game = facing(edition, "After this Unit attacks, it may attack again.")
    assert bool(game.settle("attack d5 d6").settle("attack d5 d6").reach("d5", "attack")) == may


@both("hp", 70, 50)
def test_a_bonus_for_its_next_turn_waits_for_that(edition, hp):
    later = card('Later type Normal level 1 effect "Target Unit gets +20 damage during its next turn."')
    game = facing(edition, "", "", later).settle("play Later at d5").settle("attack d5 d6")
    assert game.hp("d6") == hp
    game.play("set d6 hp 100").settle("end").settle("end").settle("attack d5 d6")
    assert game.hp("d6") == 50


@pytest.mark.parametrize("edition", [3, 4])
def test_one_until_the_end_of_that_turn_does_not(edition):
    now = card('Now type Normal level 1 effect "Target Unit gets +20 damage until the end of its next turn."')
    assert facing(edition, "", "", now).settle("play Now at d5").settle("attack d5 d6").hp("d6") == 50


@both("drawn", 1, 0)
def test_two_abilities_that_begin_alike_have_a_limit_each(edition, drawn):
    start = "Once per turn, when this Unit is attacked,"
    game = facing(edition, "", f"{start} the attacker takes 10 damage.\n{start} draw a card.")
    hand = game.seat(2)["hand"]
    assert game.settle("attack d5 d6").seat(2)["hand"] - hand == drawn and game.hp("d5") == 90


@both("winners", (), (1,))
def test_k39_equipment_that_acts_on_a_hit_is_part_of_the_attack_too(edition, winners):
    spike = card('Spike type Equipment level 1 effect "Recoil 50"')
    game = Duel("Hero d5, Guard a1", "Hero d6, Guard h12", [spike], edition=edition).settle("play Spike at d5")
    assert game.play("set d6 hp 10; set d5 hp 10").settle("attack d5 d6").winners == winners


@pytest.mark.parametrize("edition", [3, 4])
def test_what_acts_on_a_hit_knows_that_the_attack_has_destroyed_its_target(edition):
    game = facing(edition, "When this Unit hits, deal 10 damage to the target. If it is destroyed, draw a card.")
    hand = game.seat()["hand"]
    assert game.play("set d6 hp 10").settle("attack d5 d6").seat()["hand"] == hand + 1
