"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

import pytest

from companion.engine.explaining import BY_HAND_MARK
from companion.games.zarm.screen.details import details
from tests.support.editions import both
from tests.support.zarm import Skirmish, with_text

HIT = "roll 20; roll 1 hit; roll 0 blocks"
SPARED, DIES = "roll 1", "roll 10"
FEEDS = "deal 1 damage to the target. If it dies, heal 1."


@both("life", 1, 2, since=5)
@pytest.mark.parametrize(
    ("text", "script"),
    [
        (f"When this attacks, {FEEDS}", "set c4 life 1; attack c3 c4"),
        (f"When this hits, {FEEDS}", f"set c4 life 2; attack c3 c4; {HIT}"),
        (f"After attacking, {FEEDS}", "set c4 life 1; attack c3 c4; roll 1"),
        (
            "When attacked, deal 1 damage to the attacker. If it dies, heal 1.",
            "set c4 life 1; set turn p2; attack c4 c3",
        ),
        (
            "When an enemy disengages from this, deal 1 damage to it. If it dies, heal 1.",
            "set c4 life 1; set turn p2; move c4 c5",
        ),
    ],
)
def test_m32_a_figure_that_is_spared_in_an_attack_has_not_died(edition, life, text, script):
    game = with_text(text, edition=edition).play(f"set c3 life 1; {script}")
    assert game.match.prompt.key == "devil" and game.view["clash"] is None
    assert (game.play(SPARED).match.prompt.key, game.life("Test")) == ("place", life)


def test_m32_one_that_dies_in_an_attack_counts_after_the_roll():
    game = with_text(f"When this hits, {FEEDS}").play(f"set c3 life 1; set c4 life 2; attack c3 c4; {HIT}")
    assert game.life("Test") == 1
    game.session = game.resumed()
    assert (game.play(DIES).life("Test"), game.xp("Test")) == (2, (0, 1))


@both("cell", "c4", "c3", since=5)
def test_m32_its_space_is_empty_by_then(edition, cell):
    game = with_text("When this hits, deal 1 damage to the target. If it dies, move into its space.", edition=edition)
    assert game.play(f"set c4 life 2; attack c3 c4; {HIT}; {DIES}").cells("Test") == [cell]


def test_m32_the_attack_goes_on_after_the_roll_of_a_bystander():
    text = "When this attacks, deal 1 damage to each adjacent friend. If it dies, this gets +2 attack."
    game = with_text(text, ours="King a1, Test c3, Pawn b3")
    assert game.play(f"attack c3 c4; {DIES}; roll 20").asked.startswith("3 d6 to attack")


def test_m32_a_later_text_knows_where_the_target_stood():
    text = f"When this hits, {FEEDS}\nAfter attacking, deal 1 damage to each enemy adjacent to the target."
    game = with_text(text, theirs="Pawn c4, Ogre c5")
    assert game.play(f"attack c3 c4; {HIT}; {DIES}").life("Ogre") == 4


def test_m32_an_attacker_that_is_spared_has_no_second_attack():
    cards = [
        'Twin effect "Double strike"',
        'Briar effect "When attacked, deal 1 damage to the attacker. If it dies, heal 1."',
    ]
    game = Skirmish("King a1, Twin c3", "Queen h8, Briar c4, Foe a3", extra=cards)
    assert not game.play(f"attack c3 c4; {SPARED}; place a2").targets("a2")


@pytest.mark.parametrize(
    ("edition", "word", "devil", "life"),
    [
        (5, "dies", DIES, 2),
        (5, "dies", SPARED, 1),
        (5, "survives", DIES, 1),
        (4, "dies", DIES, 1),
        (4, "survives", DIES, 2),
    ],
)
def test_m32_a_text_waits_for_its_own_attack(edition, word, devil, life):
    game = with_text(f"Roll 3 attack dice against an adjacent enemy. If it {word}, heal 1.", edition=edition)
    assert game.play(f"set c3 life 1; set c4 life 1; ability c3; {HIT}; {devil}").life("Test") == life


def test_m36_an_attack_keeps_its_bonus_while_a_text_strikes_back():
    cards = [
        'Brute life 3 effect "When this attacks, it gets +2 attack dice."',
        'Briar effect "When attacked, make a free attack against the attacker. If it dies, heal 1."',
    ]
    game = Skirmish("King a1, Brute c3", "Queen h8, Briar c4", extra=cards)
    assert game.play(f"attack c3 c4; {HIT}; roll 20").asked.startswith("3 d6 to attack")
    assert game.life("Brute") == 2


ASSAULT = "Roll 3 attack dice against an enemy within 3 spaces."


def facing_a_shade(text, ban="Cannot be attacked.", theirs="Shade c4", edition=5):
    cards = [f'Test life 4 effect "{text}"', f'Shade life 4 effect "{ban}"']
    return Skirmish("King a1, Test c3", f"Queen h8, {theirs}", extra=cards, edition=edition)


@both("may", False, True, since=5)
@pytest.mark.parametrize(
    ("text", "ban", "theirs"),
    [
        (ASSAULT, "Cannot be attacked.", "Shade c4"),
        (ASSAULT, "Cannot be targeted by ranged attacks.", "Shade c5"),
        ("Roll 2 attack dice against each adjacent enemy.", "Cannot be attacked.", "Shade c4"),
        ("Choose an enemy within 3 spaces. Roll 2 attack dice against it.", "Cannot be attacked.", "Shade c4"),
        ("Make a free attack against an adjacent enemy.", "Cannot be attacked.", "Shade c4"),
        ("Make a free attack.", "Cannot be attacked.", "Shade c4"),
    ],
)
def test_m36_an_ability_that_could_attack_nobody_is_refused(edition, may, text, ban, theirs):
    game = facing_a_shade(text, ban, theirs, edition)
    assert ("ability c3 Effect" in game.options) == may
    if not may:
        game.refuses("ability c3", "M36", "Shade cannot be the target of that attack, because of Shade.")


def test_m36_a_ban_on_shots_leaves_the_ability_for_an_adjacent_figure():
    assert (
        facing_a_shade(ASSAULT, "Cannot be targeted by ranged attacks.").play("ability c3").match.prompt.key == "evade"
    )


def test_m20_a_free_attack_needs_an_adjacent_enemy():
    with_text("Make a free attack against an enemy.", theirs="Ogre c6").refuses("ability c3", "M20")


@both("why", "because of Shade", "There is nothing", since=5)
def test_m36_a_refusal_names_the_text_that_hides_the_only_target(edition, why):
    facing_a_shade(ASSAULT, "Hexproof", edition=edition).refuses("ability c3", "M36", why)


@both("key", "evade", "effect", since=5)
def test_m36_only_a_figure_that_can_be_attacked_is_picked(edition, key):
    game = facing_a_shade(ASSAULT, theirs="Shade c4, Ogre d3", edition=edition)
    assert game.play("ability c3").match.prompt.key == key


@both("is_asked", False, True, since=5)
def test_m36_a_counterattack_that_could_not_be_made_is_not_offered(edition, is_asked):
    game = facing_a_shade("Counterattack", edition=edition).play(f"set turn p2; attack c4 c3; {HIT}")
    assert (game.match.prompt.key == "effect") == is_asked


@both("is_told", True, False, since=5)
def test_m36_the_log_says_why_a_later_attack_is_not_made(edition, is_told):
    game = facing_a_shade("Deal 1 damage to an adjacent enemy, then roll 2 attack dice against it.", edition=edition)
    assert any("Test does not attack Shade. Shade cannot" in each for each in game.play("ability c3").said) == is_told


@both("life", 3, 4, since=5)
@pytest.mark.parametrize(
    "cells",
    [
        {"effect": "When this hits, deal 1 more damage."},
        {"effect": "When this hits with a melee attack, it deals 1 extra damage."},
        {"effect": "When this hits an Ogre, deal 1 more damage."},
        {"effect": "When this hits, you may deal 1 more damage."},
        {"effect": "Once per game, when this hits, deal 1 more damage."},
        {"attacks": "Slam: When this hits, deal 1 more damage."},
        {"attacks": "Slam: Deal 1 more damage and gain 1 XP."},
    ],
)
def test_m36_more_damage_on_a_hit_is_dealt_by_that_hit(edition, life, cells):
    game = with_text(**cells, edition=edition).play(f"attack c3 c4; {HIT}")
    game.play("yes" * ("yes" in game.options))
    assert game.life("Ogre") == life
    assert ("effects" in game.card("Test")["figures"][0]) == (edition == 4)


@pytest.mark.parametrize(
    "text", ["When this hits a Leader, deal 1 more damage.", "When this hits, it deals 1 more damage for good."]
)
def test_m36_but_not_where_the_text_says_otherwise(text):
    assert with_text(text).play(f"attack c3 c4; {HIT}").life("Ogre") == 4


@both("shown", "30%, kills 26%", "30%, kills 0%", since=5)
def test_the_odds_count_more_damage_on_a_hit(edition, shown):
    game = with_text("When this hits, deal 1 more damage.", "Slam; Kick", edition=edition).play("set c4 life 2")
    assert game.match.guide(("c3",)).shortcuts[0].label.endswith(shown)


@pytest.mark.parametrize(
    ("ours", "theirs", "is_left_out"),
    [
        ("When this hits, roll a d6. On a 6, deal 2 more damage.", "", True),
        ("When this hits a wounded enemy, deal 1 damage to the target.", "", True),
        ("When this hits, deal 1 damage to each adjacent enemy.", "", True),
        ("When this hits, choose one: deal 1 damage to the target; or heal 1.", "", True),
        ("On a miss, deal 1 damage to the target.", "", True),
        ("After attacking, deal 1 damage to the target.", "", True),
        ("Before rolling its attack dice, you may pay 1 Life to get +2 attack.", "", True),
        ("", "When this takes damage, it loses 1 Life.", True),
        ("", "Once per game, negate all damage from an attack.", True),
        ("", "Once per game, cancel an attack.", True),
        ("", "First strike", True),
        ("When this hits, deal 1 more damage.", "", False),
        ("When this hits, deal 1 damage to each enemy adjacent to the target.", "", False),
        ("Lifesteal", "Thorns", False),
    ],
)
def test_odds_say_when_they_leave_out_a_text(ours, theirs, is_left_out):
    game = facing_a_shade(ours, theirs)
    assert "by_hand" not in game.card("Test") | game.card("Shade")
    assert game.match.guide(("c3",)).marks["c4"].endswith(BY_HAND_MARK) == is_left_out
    assert any(f"%{BY_HAND_MARK})" in line for line in game.match.prompt.outline()) == is_left_out


@both("life", 3, 4, since=5)
@pytest.mark.parametrize("more", ["it deals 1 more damage", "deal 1 additional damage"])
def test_m36_more_damage_on_dealing_damage_is_dealt_by_that_blow(edition, life, more):
    game = with_text(f"When this deals damage, {more}.", edition=edition)
    assert game.play(f"attack c3 c4; {HIT}").life("Ogre") == life


@both("is_asked", False, True, since=5)
def test_m36_a_first_that_is_declined_is_gone(edition, is_asked):
    text = "The first time a friendly figure attacks each turn, you may deal 1 damage to the target."
    game = with_text(text, ours="King c5, Test d4", edition=edition)
    game.play(f"attack d4 c4; skip; {HIT}; attack c5 c4")
    assert ("choose yes" in game.options) == is_asked


@both("life", 4, 3, since=5)
def test_m36_an_attacks_text_knows_of_the_hit_that_another_attack_made(edition, life):
    attacks = "Kick; Slam: The first time this hits each turn, this loses 1 Life."
    game = with_text("May attack twice each turn.", attacks, edition=edition)
    assert game.play(f"attack c3 c4 Kick; {HIT}; attack c3 c4 Slam; {HIT}").life("Test") == life


@both("opening", "Only the first time in a turn", "Once a turn", since=5)
def test_a_game_shows_the_reading_that_it_plays_by(edition, opening):
    game = with_text("The first time this hits each turn, heal 1.", edition=edition)
    assert any(note.startswith(f"Read as: {opening}") for note in details(game.match.play, "card 1").notes)
