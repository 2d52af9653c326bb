"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

from companion.games.zizerax.rules.odds import attack_chance, expected_damage
from tests.support.zizerax import Battle

BLANKS = "roll 0 0 0 0; roll 0 0 0 0"


@pytest.mark.parametrize(("edition", "is_offered"), [(4, False), (3, True)])
@pytest.mark.parametrize("text", ["Zap: Deal 4 damage to an enemy", "Zap: Deal 4 damage to each wounded enemy."])
def test_z21_no_draw_is_offered_while_an_effect_could_defeat_a_fighter(edition, is_offered, text):
    game = Battle("f1 Hero", "", text=text, edition=edition)
    for seat in (1, 2):
        game.reduce(seat, "f1")
        game.play(f"set p{seat} f1 attack 1; set p{seat} f1 block 9")
    assert ("accept draw" in game.play("end; end").options) == is_offered


@pytest.mark.parametrize(("edition", "health"), [(4, 10), (3, 5)])
def test_z14_lasting_wounds_that_were_set_away_do_not_come_back(edition, health):
    game = Battle("f1 Hero", "f1 Hound", text="Damage dealt by this doesn't heal", edition=edition)
    game.play(f"attack f1 f1; {BLANKS}; set p2 f1 health 10; attack f2 f1; {BLANKS}; end")
    assert game.health(2, "f1") == health


@pytest.mark.parametrize(("edition", "stops"), [(4, 1), (3, 2)])
def test_a_keyword_of_two_sentences_is_played_by_hand_once(edition, stops):
    text = "Moonstruck (The moon decides who suffers. The sun decides the rest.)"
    game = Battle("f1 Hero", "f1 Hound", text=text, edition=edition)
    while game.match.prompt.key == "by-hand":
        game.play("done")
    game.play(f"attack f1 f1; {BLANKS}")
    assert 1 + len(game.match.play.records.held) == stops and game.match.prompt.key == "by-hand"


def test_the_log_puts_poison_down_to_the_card_that_gave_it():
    game = Battle("f1 Hero", "f1 Hound", text="Poison 2").play(f"attack f1 f1; {BLANKS}; end")
    assert "Hero hurts Hound: 10 − 2 = 8" in game.said


@pytest.mark.parametrize(("edition", "health"), [(4, 8), (3, 10)])
def test_poison_is_not_damage_that_its_victim_deals(edition, health):
    text = "Poison 2\nWhenever this deals damage, it heals 2"
    game = Battle("f1 Hero", "f1 Hero", text=text, edition=edition).play(f"attack f1 f1; {BLANKS}; end")
    assert game.health(2, "f1") == health


@pytest.mark.parametrize(("text", "health"), [("Deathtouch", 0), ("When this hits, deal 3 damage to the target.", 7)])
def test_the_odds_count_what_a_hit_goes_on_to_do(text, health):
    def chance(game):
        play = game.match.play
        return attack_chance(play, play.state.at(1, "f1"), play.state.at(2, "f1"))

    plain = Battle("f1 Hero", "f1 Hound").play(f"set p2 f1 health {health}")
    assert chance(Battle("f1 Hero", "f1 Hound", text=text)) == chance(plain) > 0


def test_no_mean_damage_is_given_where_another_fighters_text_would_change_it():
    play = Battle("f2 Hero", "", text="When an ally attacks, it gets +2 attack this turn.").match.play
    assert expected_damage(play, play.state.at(1, "f1"), play.state.at(2, "f1")) is None
