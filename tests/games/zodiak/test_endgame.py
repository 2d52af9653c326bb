"""Dead Position, Stalemate and Sudden Death: K39 to K44."""

import random
from collections import Counter
from functools import partial

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.games.zodiak import GAME
from companion.games.zodiak.rules.field import POINTS
from companion.table.simulation import simulate
from tests.support.cores import on_two_cores
from tests.support.zodiak import AWAY, Duel, Prepared, card

HEROES = "Hero d1", "Hero d12"
CALL = "play Muster; place a1 Monk"
BO_CALLS = "play p2 Muster; place a12 Monk"


def sudden_death():
    return Duel(*HEROES).play("done; done")


def test_k39_destroying_the_hero_wins():
    game = Duel("Hero d1, Guard d11").play("set d12 hp 30; attack d11 d12")
    game.refuses("end", "K19", "can be answered")
    assert game.play("pass").winners == (1,)
    game.refuses("end", "K39", "over")
    assert game.play("set p2 unit d12 Hero").winners is None
    doom = card('Doom type Normal effect "Deal 100 damage to all Units"')
    assert Duel(extra=[doom]).play("play Doom").winners == ()


def test_k40_a_lone_hero_has_three_of_its_own_turns():
    game = Duel().play("set a1 grave")
    assert game.seat()["dead_position"] == 3
    assert game.play("end; end; wait; end; end; end; end").seat()["dead_position"] == 1
    assert game.play("end").winners == (2,)
    assert game.play(f"undo; {CALL}; end").seat()["dead_position"] is None
    assert game.play("set a1 grave").seat()["dead_position"] == 3


def test_k41_the_advance_draws_three_and_leaves_one_turn():
    game = Duel("Hero d1", AWAY)
    game.refuses("move d1 d2", "K41", "advance")
    assert game.play("advance").seat()["hand"] == 7
    game.refuses("play Meteor at h12", "K41", "only to Call")
    assert (game.play("done").seat()["hand"], game.play("end").winners) == (5, (2,))
    assert game.play(f"undo; {CALL}; end").winners is None
    game = Duel("Hero d1", AWAY).play(f"advance; {CALL}; done")
    assert (game.seat()["hand"], game.seat()["dead_position"], game.view["activations"]) == (4, None, 2)
    Duel("Hero d1", AWAY).play("wait; end; end").refuses("advance", "K5")


def test_k42_if_both_call_in_a_stalemate_play_goes_on():
    game = Duel().play("set a1 grave; set h12 grave")
    assert (game.asked, game.seat()["dead_position"], game.seat()["hand"]) == ("stalemate", None, 10)
    game.refuses("play Meteor at d12", "K42", "no Unit Call")
    game.refuses("end", "K42")
    game.play(f"{CALL}; play Muster; place b1 Guard; done; {BO_CALLS}; done")
    assert [(side["hand"], side["dead_position"]) for side in game.view["seats"]] == [(5, None), (4, None)]
    assert (game.asked, game.view["activations"], game.view["sudden_death"]) == ("action", 3, False)


def test_k42_if_one_calls_the_other_is_in_dead_position_from_their_next_turn():
    swap = card('Swap type Normal cost "Give up a Unit" effect "Destroy a foe"')
    game = Duel(extra=[swap]).play(f"play Swap at a1 h12; done; {BO_CALLS}; done; end")
    assert game.seat()["dead_position"] == 3
    assert game.play("end").asked == "advance"


def test_k42_an_empty_bench_counts_as_no_call_and_the_five_stay_for_sudden_death():
    game = Duel().play("set p1 bench 0; set a1 grave; set h12 grave")
    assert game.match.prompt.seat == 2
    assert (game.play("done").view["sudden_death"], game.seat()["hand"], game.seat(2)["hand"]) == (True, 10, 9)


def test_k43_a_stalemate_does_not_repeat_a_dead_position():
    game = Duel().play(f"set a1 grave; set h12 grave; done; {BO_CALLS}; done")
    assert "Player 1 has been in Dead Position, so there is no countdown" in game.said
    assert (game.play("end;" * 10).winners, game.seat()["dead_position"]) == (None, None)
    assert game.play(f"{CALL}; set a1 grave").seat()["dead_position"] == 3


def test_k44_the_heroes_stand_in_the_centre_and_must_attack():
    game = sudden_death()
    assert {cell: each["seat"] for cell, each in game.view["field"].items()} == {"d6": 1, "d7": 2}
    game.refuses("move d6 d5", "K44", "cannot move")
    game.refuses("end", "K44", "has to attack")
    game.play("attack d6 d7; play p2 Meteor at d6; play Null Rune; play p2 Gust at d6")
    assert (game.settle("").hp("d6"), game.hp("d7")) == (100, 70)
    game.play("end" + "; attack d7 d6; end; attack d6 d7; end" * 2 + "; attack d7 d6; end")
    assert game.settle("attack d6 d7").winners == (1,)


def test_k44_five_turns_each_with_no_damage_is_a_draw():
    game = sudden_death().play("set d6 armor 50; set d7 armor 50")
    game.play("attack d6 d7; end; attack d7 d6; end;" * 4 + "attack d6 d7; end; attack d7 d6")
    assert game.winners is None
    assert game.play("end").winners == ()


def test_a_thousand_random_games_end():
    batches = on_two_cores(partial(simulate, GAME, GAME.set_up(), starter_cards(GAME), 100), range(10))
    assert sum(each.finished for each in batches) == 1000
    assert all(sum(each.wins[seat] for each in batches) > 300 for seat in (0, 1))


def test_a_thousand_prepared_endgames_end_and_reach_every_ending():
    cards, chance = starter_cards(GAME), random.Random(1)
    catalog, reached = Catalog(cards), Counter()
    heroes = [each.name for each in cards if each.text("class") == "Hero"]
    others = [each.name for each in cards if each.text("class") not in ("", "Hero")]
    signs = ("is in Dead", "is out of Dead", "not escaped", "the advance", "left: Stalemate", "no countdown", "Sudden")
    for _ in range(1000):
        cells = iter(chance.sample([cell for cell, (_, rank) in POINTS.items() if 3 <= rank <= 8], 4))
        armies = [[chance.choice(heroes), *chance.sample(others, chance.choice([0, 0, 1]))] for _ in range(2)]
        game = Prepared([",".join(f"{name} {next(cells)}" for name in army) for army in armies], cards, "Ember Ford")
        rules = {switch.name: chance.choice(switch.values) for switch in GAME.switches}
        match = Match(game, game.set_up(rules=rules), catalog)
        events = list(match.opening)
        while match.prompt and len(events) < 100_000:
            events += match.answer(match.prompt.sample(chance))
        assert match.outcome is not None
        told = " ".join(event.text() for event in events)
        reached.update(sign for sign in signs if sign in told)
    assert min(reached[sign] for sign in signs) >= 5, reached
