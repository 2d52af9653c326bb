"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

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
