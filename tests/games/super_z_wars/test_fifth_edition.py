"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

import pytest

from companion.engine.notation import quote
from tests.support.editions import both
from tests.support.super_z_wars import LOSE, WIN, City, counted, shown, written

EVEN = "roll 3 4; roll 1 1"
FIRST_IS_FREE = "Your first attack each turn does not need a Move Card."
BURN = "Discard a Move Card: +3 this fight."


def copies(game, name="Move Card", seat=1):
    return sum(card["copies"] for card in game.seat(seat)["cards"] if card["name"] == name)


def two_attacks(game, before_the_dice):
    first = game.play(f"attack Two; {before_the_dice}; {EVEN}").totals[0]
    return first, game.play(f"attack Two; {EVEN}").totals[0]


# What a text allows in an attack


@both("left", [5, 4, 4], [4, 3, 2], since=5)
@pytest.mark.parametrize(
    "text",
    [
        FIRST_IS_FREE,
        "On your first attack each turn, you do not need a Move Card.",
        "If this is your first attack this turn, you don't need a Move Card.",
    ],
)
def test_s5_the_first_attack_of_each_turn_is_free(text, edition, left):
    game = written(text, "trait", "Two Two Two", edition=edition)
    assert [copies(game.play(f"{start}; attack Two; {WIN}")) for start in ("", "", "end; end")] == left


@both("attacks", ["Two", "p2"], [], since=5)
def test_s5_a_free_attack_is_offered_to_a_player_with_no_move_card(edition, attacks):
    assert written(FIRST_IS_FREE, "trait", moves=0, edition=edition).attacks == attacks


@both("attacks", ["Two", "p2"], [], since=5)
@pytest.mark.parametrize("words", ["needs no", "costs no", "does not require a"])
def test_more_wordings_of_a_free_attack_are_read(words, edition, attacks):
    game = written(f"Your first attack each turn {words} Move Card.", "trait", moves=0, edition=edition)
    assert (game.play("" if attacks else "done").attacks) == attacks


@both("may", True, False, since=5)
@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("On your first attack each turn, you may attack Zombies one tier higher.", "Five"),
        ("On your first attack each turn, attack up to two Super Zombies at once.", "Two + Two"),
    ],
)
def test_s5_the_first_attack_reaches_further(text, line, edition, may):
    game = written(text, "trait", "Zero Two Two Five", edition=edition)
    assert (line in game.attacks) == may
    assert line not in game.play(f"attack Zero; {WIN}").attacks


@both("is_free", True, False, since=5)
@pytest.mark.parametrize(("words", "free", "dear"), [("a Tier 1 Zombie", "Two", "Five"), ("a player", "p2", "Two")])
def test_s5_an_attack_is_free_against_some_targets_only(words, free, dear, edition, is_free):
    text = f"When you attack {words}, you do not need a Move Card."
    game = written(text, "trait", "Two Five", moves=0, edition=edition).play("set tier 2")
    assert (free in game.attacks) == is_free
    game.refuses(f"attack {dear}", "S5", "takes 1 Move Card")
    assert copies(game.play(f"gain move; gain move; attack {free}; {WIN}")) == 1 + is_free
    assert copies(game.play(f"attack {dear}; {WIN}")) == is_free


def test_s5_the_odds_leave_out_a_move_card_that_a_free_attack_does_not_spend():
    charge = 'Charge kind move effect "+2 attack"'
    game = written(FIRST_IS_FREE, "trait", gains="Charge", more=[charge], moves=0)
    assert shown(game, "attack Two") == counted(game, "attack Two") == shown(written("", "trait"), "attack Two")


@both("left", 5, 4, since=5)
def test_s5_an_attack_that_is_free_anyway_uses_up_no_additional_one(edition, left):
    again = 'Again kind power effect "Make an additional attack."'
    game = written(FIRST_IS_FREE, "trait", "Two Two", "Again", [again], edition=edition)
    assert copies(game.play(f"use Again; attack Two; {WIN}; attack Two; {WIN}")) == left


@both("tokens", [2, 3], [1, 2], since=5)
def test_an_attack_is_still_the_first_once_it_has_its_result(edition, tokens):
    text = "When you win a fight, if this is your first attack this turn, gain a token."
    game = written(text, "trait", "Two Two", edition=edition)
    assert [game.play(f"attack Two; {WIN}").seat()["tokens"] for _ in tokens] == tokens


@both("prompt", "action", "discard", since=5)
def test_s15_a_text_spares_the_loser_of_a_first_attack(edition, prompt):
    game = written("On your first attack each turn, you discard no Upgrade.", "trait", gains="armor", edition=edition)
    assert game.play(f"attack Two; {LOSE}").match.prompt.key == prompt


@both("is_shown", True, False, since=5)
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("move", "You do not need a Move Card to attack."),
        ("trait", "When you attack a Tier 1 Zombie, you may attack again after a defeat."),
    ],
)
def test_what_could_never_apply_is_left_to_the_players(kind, text, edition, is_shown):
    cards = written(text, kind, edition=edition).seat()["cards"]
    assert any(card.get("by_hand") for card in cards) == is_shown


def test_a_card_that_itself_costs_no_move_card_makes_no_attack_free():
    assert written("This costs no Move Card.", "armor", moves=0).play("done").attacks == []


# No card pays twice


@both("may", False, True, since=5)
@pytest.mark.parametrize("kind", ["trait", "power"])
def test_s5_the_move_card_that_an_attack_needs_pays_no_cost(kind, edition, may):
    assert ("use Odd" in written(BURN, kind, moves=1, edition=edition).play("attack Two").options) == may


@pytest.mark.parametrize(("kind", "moves"), [("trait", 2), ("power", 2), ("move", 1)])
def test_s5_a_spare_move_card_pays_a_cost(kind, moves):
    game = written(BURN, kind, moves=moves).play(f"attack Two; use Odd; {EVEN}")
    assert (game.totals[0], copies(game)) == (10, 0)


def test_s5_no_move_card_is_spoken_for_where_attacks_cost_none():
    assert written(BURN, "trait", moves=1, check_targets="off").play(f"attack Two; use Odd; {EVEN}").totals[0] == 10


def test_s5_the_refusal_says_that_a_card_would_pay_twice():
    written(BURN, "trait", moves=2).play("attack Two; use Odd").refuses("use Odd", "S7", "pay for two things")


@both("prompt", "attack", "effect", since=5)
def test_s5_the_move_card_that_an_attack_asks_for_by_name_is_kept(edition, prompt):
    leap = 'Leap kind move effect "You may attack Zombies one tier higher."'
    game = written(BURN, "trait", "Five", "Leap", [leap], moves=1, edition=edition)
    assert game.play("attack Five; use Odd").match.prompt.key == prompt


@both("total", 7, 10, since=5)
@pytest.mark.parametrize(
    "text",
    [
        "Discard a Move Card. If you do, add +3 to your roll.",
        "Discard all your Move Cards. If you do, add +3 to your roll.",
    ],
)
def test_s5_an_order_to_discard_leaves_the_price_of_the_attack(text, edition, total):
    assert written(text, moves=1, edition=edition).play(f"attack Two; use Odd; {EVEN}").totals[0] == total


@both("stolen", 0, 1, since=5)
def test_s5_a_defender_cannot_steal_the_price_of_the_attack(edition, stolen):
    game = written("Steal a Move Card from another player.", moves=1, edition=edition)
    game.play(f"set p2 Odd 1; attack p2; use p2 Odd; {WIN}")
    assert (copies(game), copies(game, seat=2)) == (0, stolen)


@both("is_told", True, False, since=5)
def test_s5_the_log_says_why_a_zombie_gets_no_move_card(edition, is_told):
    game = written("When attacked, the attacker discards a Move Card.", "zombie", moves=1, edition=edition)
    assert ("keeps what the attack will cost" in game.play("attack Odd").said[-1]) == is_told == copies(game)


@both("tokens", 1, 3, since=5)
def test_one_move_card_pays_for_one_of_two_abilities(edition, tokens):
    text = "Discard a Move Card: Gain a token.\nDiscard a Move Card: Gain 2 tokens."
    assert written(text, moves=1, edition=edition).play("use Odd").seat()["tokens"] == tokens


@both("may", False, True, since=5)
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("trait", "Discard an Upgrade and discard a Weapon Upgrade: Gain a token."),
        ("power", "Discard a Power Card: Gain a token."),
    ],
)
def test_one_card_meets_one_cost(kind, text, edition, may):
    assert ("use Odd" in written(text, kind, gains="weapon", edition=edition).options) == may


def test_the_narrower_of_two_costs_is_paid_first():
    game = written("Discard an Upgrade and discard a Weapon Upgrade: Gain a token.", "trait", gains="weapon,armor")
    assert (game.play("use Odd").seat()["tokens"], copies(game, "Armor Upgrade")) == (1, 0)


@both("may", False, True, since=5)
def test_the_upgrade_that_a_toll_needs_pays_no_cost(edition, may):
    burner = 'Burner kind trait effect "Discard an Upgrade: +4 this fight."'
    game = written("To attack this, discard an Upgrade.", "zombie", "", "armor,Burner", [burner], edition=edition)
    assert ("use Burner" in game.play("attack Odd").options) == may
    assert copies(game.play(WIN), "Armor Upgrade") == 0


# This attack and the next


@both("totals", (9, 8), (10, 7), since=5)
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("power", "You get +2 on this attack and +1 on your next attack."),
        ("power", "Add +2 to your roll. Your next attack gets +1."),
        ("power", "You get +1 on your next attack and +2 on this attack."),
        ("power", "Add +2 to this roll and +1 to your next roll."),
        ("power", "Add +2 to your roll. Your next attack this turn gets +1."),
        ("move", "+2 attack. You get +1 on your next attack."),
        ("trait", "Once per turn, you get +2 on this attack and +1 on your next attack."),
    ],
)
def test_a_bonus_for_this_attack_and_one_for_the_next(kind, text, edition, totals):
    assert two_attacks(written(text, kind, "Two Two", edition=edition), "use Odd") == totals


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("+2 on this attack and your next.", (9, 9)),
        ("Add +2 to this attack and the next.", (9, 9)),
        ("You get +2 on this attack and your next attack.", (9, 9)),
        ("Add +2 to this attack and +1 to your next.", (9, 8)),
    ],
)
def test_shorter_wordings_of_that_are_read(text, totals):
    game = written(text, horde="Two Two Two")
    assert two_attacks(game, "use Odd") == totals
    assert game.play(f"attack Two; {EVEN}").totals[0] == 7
    assert any(card.get("by_hand") for card in written(text, edition=4).seat()["cards"])


@both("totals", (7, 9), (9, 7), since=5)
def test_the_bonus_of_an_additional_attack_is_for_that_one(edition, totals):
    assert two_attacks(written("Attack again with +2.", horde="Two Two", edition=edition), "use Odd") == totals


@both("may", True, False, since=5)
@pytest.mark.parametrize(("kind", "moves"), [("power", 1), ("move", 0)])
def test_s16_an_additional_attack_is_not_the_one_in_which_it_is_given(kind, moves, edition, may):
    game = written("Make an additional attack.", kind, moves=moves, edition=edition)
    assert ("Two" in game.play(f"attack Two; use Odd; {LOSE}").attacks) == may
    assert not may or not game.play(f"attack Two; {LOSE}").attacks


def test_s5_an_attack_for_no_move_card_may_be_the_one_declared():
    game = written("You may attack without spending a Move Card.", moves=1)
    assert copies(game.play(f"attack Two; use Odd; {WIN}")) == 1


@both("first", 7, 8, since=5)
@pytest.mark.parametrize("line", ["join Zero", "use Gift"])
def test_nothing_done_before_the_dice_brings_the_next_attacks_bonus_forward(line, edition, first):
    text, gift = "When you attack, you get +1 on your next attack.", 'Gift kind power effect "Gain a token."'
    game = written(text, "trait", "Zero Two Two", "Gift", [gift], edition=edition).play("set tier 2")
    assert two_attacks(game, line) == (first, 15 - first)


def test_two_gifts_to_the_next_attack_stay_together():
    game = written("Your next attack gets +2 and wins ties.", horde="Two Two")
    assert two_attacks(game, "use Odd") == (9, 7)


def test_a_card_that_speaks_only_of_the_next_attack_is_for_the_one_declared():
    both_ways = 'Both kind power effect "+2 on this attack and +1 on your next attack."'
    game = written("+4 on your next attack.", horde="Two Two", gains="Both", more=[both_ways])
    assert two_attacks(game, "use Both; use Odd") == (13, 8)


# The first time each turn


def not_yet_held(text, edition, kind="trait"):
    return City("Two Two Two", extra=[f"Odd kind {kind} effect {quote(text)}"], edition=edition)


def won_by(game, script):
    tokens = game.seat()["tokens"]
    return game.play(script).seat()["tokens"] - tokens


@both("tokens", 1, 2, since=5)
def test_the_first_of_a_turn_may_come_before_the_card(edition, tokens):
    game = not_yet_held("The first time you win a fight each turn, gain a token.", edition)
    assert won_by(game.play(f"attack Two; {WIN}; gain Odd"), f"attack Two; {WIN}") == tokens
    assert won_by(game.play("end; end"), f"attack Two; {WIN}") == 2


@both("is_asked", False, True, since=5)
@pytest.mark.parametrize("moment", ["roll", "attack"])
def test_a_first_that_is_declined_is_gone(moment, edition, is_asked):
    game = written(f"The first time you {moment} each turn, reroll one die.", "trait", "Two Two", edition=edition)
    assert ("skip" in game.play(f"attack Two; {WIN}; skip; attack Two; {WIN}").options) == is_asked


def test_a_roll_in_defence_is_not_the_first_attack_of_the_round():
    game = not_yet_held("The first time you attack each round, reroll one die.", 5)
    game.play(f"set p2 Odd 1; attack p2; {WIN}; end; gain move")
    assert "skip" in game.play(f"attack Two; {WIN}").options


@both("may", False, True, since=5)
def test_a_power_card_for_the_first_attack_is_for_no_other(edition, may):
    game = written("The first time you attack each turn, add +2 to your roll.", horde="Two Two", edition=edition)
    assert "use Odd" in game.play("attack Two").options
    assert ("use Odd" in game.play(f"{WIN}; attack Two").options) == may


@both("is_asked", False, True, since=5)
def test_the_first_win_of_all_is_not_the_first_of_each_fight(edition, is_asked):
    game = written("The first time you win a fight, you may gain a token.", "trait", "Two Two", edition=edition)
    assert ("skip" in game.play(f"attack Two; {WIN}; yes; attack Two; {WIN}").options) == is_asked
