"""Levels, answer windows, the Zone and Calls: K16 to K25."""

from companion.engine.cards import Deck
from tests.support.zodiak import AWAY, HOME, Duel, card, unit

FACING = "Hero d1, Guard d5", "Hero d12, Guard d6"
BO_SETS = "end; lay; end"


def test_k16_the_level_says_when_a_card_can_be_activated():
    game = Duel().play("end; lay; lay; end")
    game.refuses("flip p2 Meteor at a1", "K16", "level 1")
    assert game.settle("flip p2 Healing Rain at h12").zone(2) == [None]
    game.play("play Meteor at h12; flip p2 Eclipse")
    assert game.settle("").hp("h12") == 100


def test_k16_level_2_cannot_answer_a_card_and_so_comes_after_it():
    game = Duel().play(f"{BO_SETS}; play Meteor at h12").settle("flip p2 Healing Rain at h12")
    assert game.said[:2] == ["Meteor deals 30 to Guard: 100 − 30 = 70 HP", "Player 2 turns up Healing Rain on Guard"]
    game = Duel(extra=[card('Slow type Trap level 2 effect "Cancel an Enchantment"')])
    game.play(f"{BO_SETS}; play Meteor at h12").refuses("flip p2 Slow", "K16", "only level 3 answers")


def test_k16_abilities_have_levels_too_and_work_once_a_turn():
    extra = [unit(f"Mage{level}", more=f'level {level} ability "Deal 10 damage to the enemy Hero"') for level in "123"]
    game = Duel("Hero d1, Mage1 a1", "Hero d12, Mage1 a12, Mage2 b12, Mage3 c12", extra)
    game.refuses("ability a12", "K16", "level 1")
    game.refuses("ability d1", "K16", "nothing to activate")
    game.play("ability a1; ability c12")
    assert game.said[1] == "Player 2 uses Mage3's ability, in answer to Mage1's ability"
    assert (game.settle("ability b12").hp("d1"), game.hp("d12"), game.view["activations"]) == (80, 90, 3)
    game.refuses("ability a1", "K16", "used this turn")


def test_k17_both_sides_act_between_an_attack_and_its_damage():
    game = Duel(*FACING).play(f"{BO_SETS}; attack d5 d6; play Battle Hymn at d5; flip p2 Pitfall")
    assert (game.hp("d6"), game.view["coming"]["d6"]["hp"]) == (100, 50)
    assert (game.settle("").hp("d5"), game.hp("d6"), game.view["phase"]) == (70, 50, "Combat")
    game.play(f"{BO_SETS}; attack d5 d6").refuses("flip p2 Meteor at d5", "K17", "level 2 or 3")
    game.play("undo; set d6 hp 100; attack d5 d6").settle("play Meteor at d6")
    assert [line.split()[0] for line in game.said] == ["Jab", "Player", "Meteor"]


def test_k17_an_attack_fails_if_an_answer_moves_or_destroys_one_of_the_two():
    game = Duel(*FACING).play(f"{BO_SETS}; attack d5 d6").settle("flip p2 Gust at d5")
    assert (game.hp("d6"), game.at("d3")["attacked"]) == (100, True)
    game = Duel(*FACING).play(f"{BO_SETS}; set d5 hp 30; attack d5 d6").settle("flip p2 Pitfall")
    assert (game.hp("d6"), game.at("d5")) == (100, None)


def test_k18_in_the_others_turn_any_number_of_cards_but_only_from_the_zone():
    game = Duel()
    game.refuses("play p2 Gust at a1", "K18", "only cards in their Zone")
    game.refuses("flip p2 Gust at a1", "K18", "no face-down card")
    game.play("end; lay; lay; lay; lay; end").settle("flip p2 Gust at a1;" * 4)
    assert (game.zone(2), game.view["activations"]) == ([], 3)


def test_k18_a_face_up_card_can_be_used_again_in_each_turn():
    game = Duel().play("end; play Wishing Well; end; set d12 hp 50").settle("use p2 Wishing Well")
    game.refuses("use p2 Wishing Well", "K16", "used this turn")
    assert game.play("end").settle("use Wishing Well").hp("d12") == 70


def test_k19_the_last_answer_resolves_first():
    game = Duel().play(f"{BO_SETS}; play Meteor at h12; flip p2 Null Rune; play Eclipse")
    assert game.said[-3:] == [
        "Eclipse cancels Null Rune",
        "Null Rune leaves Player 2's Zone: it was cancelled",
        "Meteor deals 30 to Guard: 100 − 30 = 70 HP",
    ]


def test_k19_the_next_action_passes_the_window_and_undo_lets_a_late_answer_in():
    game = Duel().play(f"{BO_SETS}; set h12 hp 30; play Meteor at h12")
    assert game.asked == "window"
    assert {"pass", "flip p2 Null Rune", "move a1 a2", "end"} <= set(game.options)
    game.refuses("play Meteor at h12", "K16", "needs a foe, not h12")
    game.refuses("move a1 b2", "K10")
    assert (game.play("move a1 a2").at("h12"), game.session.undo_label) == (None, "Guard to a2")
    assert game.play("undo").settle("flip p2 Null Rune").hp("h12") == 30


def test_k19_whether_a_window_opens_does_not_hang_on_what_is_hidden():
    def seen(deck):
        game = Duel(decks={2: Deck("Bo's", {deck: 30})}).play(f"{BO_SETS}; play Meteor at h12")
        return game.asked, game.match.prompt.text, game.view, game.game.guide(game.match.play, game.match.prompt, ())

    assert seen("Null Rune") == seen("Comet Blade")
    assert Duel().play("play Meteor at h12").asked == "action"


def test_k20_only_lasting_cards_lie_in_the_zone():
    game = Duel().play("set activations 9; set p1 hand 9; play Meteor at h12; play Muster; place b1 Monk")
    assert game.zone() == []
    game.play("play Spyglass at a1; play War Drum; play Spring Tide; lay")
    assert game.zone() == ["Spyglass", "War Drum", "Spring Tide", None]
    assert game.play("end").settle("flip p1 Quicksand at h12").zone() == ["Spyglass", "War Drum", "Spring Tide"]
    game.refuses("move h12 h11", "K8", "Quicksand")
    game.refuses("play Guard", "K20", "no Enchantment")


def test_k21_the_zone_has_five_places_in_which_some_cards_stack():
    game = Duel().play("set activations 20; set p1 hand 20; play Spyglass at a1; play War Drum; play Spring Tide")
    game.refuses("discard z1", "K21", "has room")
    game.play("play Spring Tide; lay; play Comet Blade at a1; play Hourglass")
    assert [each["place"] for each in game.seat()["zone"]] == [1, 2, 3, 4, 5, 1, 2]
    for line in ("lay", "play Spyglass at d1", "play Spring Tide"):
        game.refuses(line, "K21", "5 places, all taken")
    assert len(game.play("discard z3; play Spyglass at d1").zone()) == 7
    Duel(zone_size="1").play("lay").refuses("lay", "K21", "1 place,")


def test_k22_a_trap_is_set_first_has_no_name_and_is_live_from_the_next_turn():
    game = Duel()
    game.refuses("play Quicksand at h12", "K22", "set face down first")
    assert game.play("lay").zone() == [None]
    game.refuses("flip Quicksand at h12", "K22", "set this turn")
    game.play("end").refuses("flip p1 Pitfall", "K16", "answers an attack")
    assert game.play("flip p1 Quicksand at h12").reach("h12") == set()


def test_k23_a_card_lasts_its_owners_turns_and_a_continuous_one_stays():
    game = Duel(extra=[card('Ever type Continuous turns 1 effect "Your Units get +1 Range"')])
    game.play("play Hourglass; play Ever; end")
    assert (game.seat()["zone"][0]["turns"], game.at("h12")["agility"]) == (1, 2)
    assert game.play("end").zone() == ["Hourglass", "Ever"]
    assert (game.play("end").zone(), game.at("h12")["agility"], game.at("a1")["range"]) == (["Ever"], 3, 3)


def test_k24_the_cost_is_paid_first_and_stays_paid():
    game = Duel().play(f"{BO_SETS}; set p1 hand 1")
    game.refuses("play Star Chart", "K24", "costs 1 card, and Player 1 has 0")
    game.play("set d1 hp 20").refuses("play Horn of Dawn", "K24", "costs 20 HP")
    game.play("play Black Bargain at a1 h12")
    assert (game.at("a1"), game.hp("h12")) == (None, 100)
    assert (game.settle("flip p2 Null Rune").at("a1"), game.hp("h12")) == (None, 100)


def test_k25_a_call_brings_a_benched_unit_to_the_line():
    game = Duel().play("play Muster")
    game.refuses("place b2 Monk", "K25", "a1 to h1")
    game.refuses("place b12 Monk", "K25", "a1 to h1")
    game.refuses("place a1 Monk", "K25", "already stands")
    game.refuses("place b1 Fire Hero", "K25", "second")
    assert (game.play("place b1 Monk").at("b1")["seat"], game.seat()["bench"]) == (1, 12)
    game.play("set p1 bench 0").refuses("play Muster", "K25", "Bench is empty")


def test_k25_an_ability_can_call_and_standing_the_unit_passes_the_window():
    game = Duel(f"{HOME}, Herald h1", AWAY, [unit("Herald", more='ability "Call a Fire Unit"')])
    game.play(f"{BO_SETS}; ability h1")
    assert game.asked == "window"
    game.refuses("place b1 Monk", "K25", "no Fire Unit")
    assert game.play("place b1 Fire Monk").said == ["Player 1 Calls Fire Monk to b1"]
