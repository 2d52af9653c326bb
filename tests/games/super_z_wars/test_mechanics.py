"""Card text that overrules dice, results, turns and other cards. Odd, as a Zombie, has strength 3."""

import pytest

from tests.support.super_z_wars import LOSE, WIN, counted, shown, written

EVEN = "roll 3 4; roll 3 4"
FIGHT = f"attack Two; {EVEN}"
LOW = "attack Two; roll 1 5; roll 1 1"


def held(game, seat=1):
    return {card["name"]: card["copies"] for card in game.seat(seat)["cards"] if card["name"] != "Move Card"}


@pytest.mark.parametrize(
    ("kind", "text", "gains", "script", "totals"),
    [
        ("trait", "If both of your dice are even, add +3.", "", "attack Two; roll 2 4; roll 1 1", (9, 4)),
        ("trait", "If both of your dice are even, add +3.", "", LOW, (6, 4)),
        ("trait", "If you roll an odd total, add +1.", "", FIGHT, (8, 9)),
        ("trait", "If you roll a 7, add +3.", "", FIGHT, (10, 9)),
        ("trait", "Your 1s and 2s count as 3s.", "", "attack Two; roll 1 2; roll 1 1", (6, 4)),
        ("power", "Instead of rolling, take a 7.", "", "attack Two; use Odd; roll 1 1; roll 1 1", (7, 4)),
        ("trait", "If this is your first attack this turn, add +2.", "", FIGHT, (9, 9)),
        ("trait", "If this is your first attack this turn, add +2.", "", f"end; gain move; attack p1; {EVEN}", (7, 7)),
        ("trait", "Add 1 to each of your dice.", "", FIGHT, (9, 9)),
        ("power", "Set the Zombie's strength to 1.", "", f"attack Five; use Odd; {EVEN}", (7, 8)),
        ("power", "Both sides roll only one die.", "", "attack Two; use Odd; roll 5; roll 1", (5, 3)),
        ("power", "Reroll any die.", "", f"{FIGHT}; yes; choose Two; choose 4; roll 1", (7, 6)),
        ("zombie", "Gives other Zombies +1 strength.", "", FIGHT, (7, 10)),
        ("trait", "+1 for each opponent with more tokens than you.", "", f"set p2 tokens 1; {FIGHT}", (8, 9)),
        ("trait", "+1 for each opponent with more tokens than you.", "", FIGHT, (7, 9)),
        (
            "power",
            "Play when an opponent rolls. They reroll their dice.",
            "",
            f"attack p2; {EVEN}; yes; roll 1 1",
            (7, 2),
        ),
        ("trait", "5s count double.", "", LOW, (11, 4)),
        ("trait", "Your lowest die counts twice.", "", LOW, (7, 4)),
        ("trait", "Treat any die below 3 as a 3.", "", LOW, (8, 4)),
        ("trait", "Roll twice and keep the better result.", "", f"{LOW}; roll 2 2", (6, 4)),
        ("trait", "Roll twice and keep the better result.", "", f"{LOW}; roll 6 2", (8, 4)),
        ("trait", "Your 5s explode.", "", f"{LOW}; roll 5; roll 2", (13, 4)),
        ("trait", "If you roll doubles, roll an extra die.", "", "attack Two; roll 2 2; roll 1 1; roll 5", (9, 4)),
        ("trait", "On a tie, reroll both dice.", "", "attack Two; roll 2 2; roll 1 1; roll 5 6", (11, 4)),
        ("trait", "On a tie, reroll both dice.", "", LOW, (6, 4)),
        ("power", "Flip one of your dice over.", "", f"{LOW}; yes; choose 1", (11, 4)),
        ("power", "Adjust one die by 1.", "", f"{LOW}; yes; choose 5; choose 4", (5, 4)),
        ("power", "Set one die to any face.", "", f"{LOW}; yes; choose 1; choose 6", (11, 4)),
        ("power", "Set both of your dice to 4.", "", f"{LOW}; yes", (8, 4)),
        ("power", "Turn one die to match the other.", "", f"{LOW}; yes", (10, 4)),
        ("power", "Swap one of your dice with one of the Zombie's.", "", f"{LOW}; yes; choose 5", (2, 8)),
        ("power", "If you would lose, reroll your dice.", "", f"{FIGHT}; yes; roll 6 6", (12, 9)),
        ("power", "If you would lose, reroll your dice.", "", LOW, (6, 4)),
        ("trait", "+1 for each Armor Upgrade beyond your first.", "armor,armor,armor", FIGHT, (12, 9)),
        ("trait", "+1 for every 3 tokens you have.", "", f"set tokens 7; {FIGHT}", (9, 9)),
        ("trait", "+1 for each type of Upgrade you have.", "armor,armor,weapon", FIGHT, (12, 9)),
        ("trait", "If you lost your last fight, add +2.", "", f"{FIGHT}; end; end; {FIGHT}", (9, 9)),
        ("trait", "If you lost your last fight, add +2.", "", f"attack Five; {WIN}; {FIGHT}", (7, 9)),
        ("trait", "+2 on your second attack each turn.", "", f"attack Five; {WIN}; {FIGHT}", (9, 9)),
        ("trait", "+2 if you didn't attack last turn.", "", f"{FIGHT}; end; end; {FIGHT}", (7, 9)),
        ("trait", "+2 if you have more Upgrades than your opponent.", "armor", f"attack p2; {EVEN}", (10, 7)),
        ("trait", "+2 if you have more Upgrades than your opponent.", "armor", FIGHT, (8, 9)),
        ("trait", "+3 if the target's strength is 3 or lower.", "", f"attack p2; {EVEN}", (7, 7)),
        ("trait", "+3 if the target's strength is 3 or lower.", "", FIGHT, (10, 9)),
        ("power", "The Zombie gets -4 strength (minimum 1).", "", f"attack Two; use Odd; {EVEN}", (7, 8)),
        ("power", "Next turn, add +6 to your roll.", "", f"use Odd; {FIGHT}", (7, 9)),
        ("power", "Next turn, add +6 to your roll.", "", f"use Odd; end; end; {FIGHT}", (13, 9)),
        ("power", "Your next attack this turn gets +2.", "", f"use Odd; {FIGHT}", (9, 9)),
        ("power", "Your next attack this turn gets +2.", "", f"use Odd; end; end; {FIGHT}", (7, 9)),
        ("power", "+3 in your next fight.", "", f"use Odd; end; gain move; attack p1; {EVEN}", (7, 10)),
        ("power", "+3 in your next fight.", "", f"use Odd; attack Five; {WIN}; {FIGHT}", (7, 9)),
        (
            "power",
            "Discard up to 3 Upgrades. Add +3 for each one discarded.",
            "armor,armor,armor",
            f"attack Two; use Odd; choose Armor Upgrade; choose Armor Upgrade; no; {EVEN}",
            (14, 9),
        ),
        ("zombie", "Its strength is equal to the number of Zombies in play.", "", f"attack Odd; {EVEN}", (7, 11)),
        ("zombie", "At the end of each round, this gains 1 strength.", "", f"end; end; attack Odd; {EVEN}", (7, 11)),
        ("zombie", "The attacker's 6s count as 1s.", "", "attack Odd; roll 6 2; roll 1 1", (3, 5)),
        ("zombie", "The attacker's 6s count as 1s.", "", "attack Two; roll 6 2; roll 1 1", (8, 4)),
    ],
)
def test_a_text_changes_the_totals_as_it_says(kind, text, gains, script, totals):
    game = written(text, kind, "Two Five Nine", gains).play(f"set tier 3; {script}")
    assert (game.totals, game.view["fight"]) == (totals, None)
    assert game.resumed().match.digest() == game.match.digest()


@pytest.mark.parametrize(
    ("kind", "text", "gains", "script", "tokens"),
    [
        ("trait", "If you roll doubles, you automatically win.", "", f"attack Two; {LOSE}", 1),
        ("trait", "If you roll doubles, you automatically win.", "", FIGHT, 0),
        ("trait", "If you roll boxcars, you lose the fight.", "", f"attack Two; {WIN}", 0),
        ("trait", "If you lose by 2 or less, you win instead.", "", FIGHT, 1),
        ("trait", "If you lose by 1, you win instead.", "", FIGHT, 0),
        ("trait", "Once per game, when you lose a fight, you win instead.", "", f"{FIGHT}; yes", 1),
        ("trait", "When you defeat a Zombie, collect an extra token.", "", LOW, 2),
        ("power", "Defeat a Tier 1 Zombie.", "", "use Odd", 1),
        ("zombie", "You must beat this by at least 2.", "", "attack Odd; roll 3 3; roll 1 1", 0),
        ("zombie", "You must beat this by at least 2.", "", "attack Odd; roll 3 4; roll 1 1", 1),
        ("zombie", "Can only be defeated by a player with a Weapon Upgrade.", "", f"attack Odd; {WIN}", 0),
        ("zombie", "Can only be defeated by a player with a Weapon Upgrade.", "weapon", f"attack Odd; {WIN}", 1),
        ("zombie", "Can only be defeated if you roll doubles.", "", "attack Odd; roll 5 6; roll 1 1", 0),
        ("zombie", "When defeated, roll a die. On a 5 or 6, it stays in play.", "", f"attack Odd; {WIN}; roll 5", 0),
        ("zombie", "When defeated, roll a die. On a 5 or 6, it stays in play.", "", f"attack Odd; {WIN}; roll 4", 1),
        ("zombie", "When defeated, return it to the bag instead of collecting it.", "", f"attack Odd; {WIN}", 0),
        ("zombie", "Worth no token.", "", f"attack Odd; {WIN}", 0),
    ],
)
def test_a_text_decides_the_result(kind, text, gains, script, tokens):
    game = written(text, kind, gains=gains).play(script)
    assert (game.seat()["tokens"], game.match.prompt.key) == (tokens, "action")


@pytest.mark.parametrize(
    ("kind", "text", "horde"),
    [
        ("trait", "If you lose by 2 or less, you win instead.", "Two"),
        ("trait", "If your dice total 4 or less, add +5.", "Two"),
        ("zombie", "You must beat this by at least 3.", "Odd"),
        ("zombie", "The attacker's 6s don't count.", "Odd"),
    ],
)
def test_the_odds_count_it(kind, text, horde):
    game, line = written(text, kind), f"attack {horde}"
    assert shown(game, line) == counted(game, line) != shown(written("", kind), line)


@pytest.mark.parametrize(
    ("kind", "text", "script", "ours", "theirs"),
    [
        ("power", "Draw 2 Component Cards.", "use Odd; gain component", {"Component Card": 3}, {}),
        (
            "power",
            "Every player draws a Component Card. You draw one more.",
            "use Odd",
            {"Component Card": 2},
            {"Component Card": 1},
        ),
        ("power", "Each opponent gives you a Chip.", "set p2 chip 2; use Odd", {"A.I. Chip": 1}, {"A.I. Chip": 1}),
        ("power", "Gain a Chip or a Weapon Upgrade.", "use Odd; choose A.I. Chip", {"A.I. Chip": 1}, {}),
        ("power", "Destroy an opponent's Chip.", "set p2 chip 1; gain chip; use Odd", {"A.I. Chip": 1}, {}),
        ("power", "Trade an Armor Upgrade for a Chip.", "gain armor; use Odd", {"A.I. Chip": 1}, {}),
        ("power", "Trade an Armor Upgrade for a Chip.", "use Odd", {}, {}),
        ("power", "Target 1 Chip an opponent controls; destroy it.", "set p2 chip 1; use Odd", {}, {}),
        ("power", "Choose an opponent's Chip. Take control of it.", "set p2 chip 1; use Odd", {"A.I. Chip": 1}, {}),
        (
            "power",
            "Discard all your Chips and draw that many Components.",
            "set chip 2; use Odd",
            {"Component Card": 2},
            {},
        ),
        ("power", "Draw Components until you have 3.", "gain component; use Odd", {"Component Card": 3}, {}),
        ("zombie", "Reward: 2 Chips.", f"attack Odd; {WIN}", {"A.I. Chip": 2}, {}),
        (
            "zombie",
            "On a tie, keep your Upgrades.",
            "gain armor; attack Odd; roll 2 2; roll 1 1",
            {"Armor Upgrade": 1},
            {},
        ),
        (
            "zombie",
            "On a tie, keep your Upgrades.",
            "gain armor; attack Two; roll 1 2; roll 1 1; discard armor",
            {},
            {},
        ),
        ("trait", "Start the game with one Chip.", "end; end", {"Odd": 1, "A.I. Chip": 1}, {}),
        ("zombie", "Defeat this to gain a Chip.", f"attack Odd; {WIN}", {"A.I. Chip": 1}, {}),
        ("zombie", "Lose to this and you discard a Chip, if you have one.", f"gain chip; attack Odd; {LOSE}", {}, {}),
        (
            "power",
            "Swap an Upgrade with an opponent.",
            "gain armor; set p2 weapon 1; use Odd",
            {"Weapon Upgrade": 1},
            {"Armor Upgrade": 1},
        ),
        (
            "power",
            "The player with the most Chips discards one.",
            "gain chip; set p2 chip 3; use Odd",
            {"A.I. Chip": 1},
            {"A.I. Chip": 2},
        ),
        ("power", "The player on your left gains a Chip.", "use Odd", {}, {"A.I. Chip": 1}),
        (
            "power",
            "Return a discarded Upgrade to play.",
            f"gain armor; {FIGHT}; discard armor; use Odd",
            {"Armor Upgrade": 1},
            {},
        ),
        (
            "power",
            "Recover an Upgrade you lost this turn.",
            f"gain armor; {FIGHT}; discard armor; end; end; use Odd",
            {},
            {},
        ),
        ("power", "Draw three Power Cards and keep one.", "use Odd; take Overcharge", {"Overcharge": 1}, {}),
        ("move", "Attack with +1. Afterwards, gain a Chip.", f"attack Two; use Odd; {LOSE}", {"A.I. Chip": 1}, {}),
        (
            "trait",
            "Whenever you buy an Upgrade, gain a Chip.",
            "gain armor; gain chip",
            {"Odd": 1, "Armor Upgrade": 1, "A.I. Chip": 2},
            {},
        ),
        (
            "trait",
            "When you lose, you may discard a Chip instead of an Upgrade.",
            f"gain armor; gain chip; attack Two; {LOSE}; yes",
            {"Odd": 1, "Armor Upgrade": 1},
            {},
        ),
        ("armor", "When you discard this, gain a Chip.", f"{FIGHT}; discard Odd", {"A.I. Chip": 1}, {}),
        ("armor", "When you gain this, gain a Chip.", "gain armor", {"Odd": 1, "A.I. Chip": 1, "Armor Upgrade": 1}, {}),
        ("armor", "Can't be discarded.", FIGHT, {"Odd": 1}, {}),
        ("zombie", "A player who loses to this also discards a Chip.", f"gain chip; attack Odd; {LOSE}", {}, {}),
        (
            "zombie",
            "You must discard a Chip to attack this.",
            f"gain chip; gain chip; attack Odd; {WIN}",
            {"A.I. Chip": 1},
            {},
        ),
        ("zombie", "Before the fight, the attacker discards a Chip.", f"gain chip; attack Odd; {WIN}", {}, {}),
    ],
)
def test_a_text_changes_the_ledgers(kind, text, script, ours, theirs):
    game = written(text, kind).play(script)
    assert (held(game), held(game, 2), game.match.prompt.key) == (ours, theirs, "action")


def test_components_are_counted_only_where_a_card_speaks_of_them():
    assert "gain Component Card" in written("Draw a Component Card.").options
    assert "gain Component Card" not in written("Draw a Power Card.").options
    assert "gain Component Card" not in written("Draw a Component Card.", edition=1).options


def with_another(text, kind, line):
    return written(text, kind, more=[line])


@pytest.mark.parametrize("card", ["nuke", "Overcharge"])
def test_a_power_card_can_be_cancelled(card):
    game = written("Cancel another player's Power Card.").play(f"end; gain move; gain {card}; attack Two; use {card}")
    assert game.match.prompt.seat == 1
    assert (game.play(f"yes; {EVEN}").totals, held(game), held(game, 2)) == ((7, 9), {}, {})


def test_a_card_that_is_played_at_its_moment_can_be_cancelled_too():
    game = with_another("Reroll your dice.", "power", 'Veto kind power effect "Cancel a Power Card."')
    game.play(f"set p2 Veto 1; {FIGHT}; yes; yes")
    assert (game.totals, game.match.prompt.key, held(game), held(game, 2)) == ((7, 9), "action", {}, {})


@pytest.mark.parametrize("guard", ["Your Upgrades can't be stolen.", "Immune to Power Cards."])
def test_a_ledger_can_be_guarded(guard):
    game = with_another("Steal an Upgrade from an opponent.", "power", f'Safe kind trait effect "{guard}"')
    assert game.play("set p2 Safe 1; set p2 armor 1; use Odd").seat(2)["armor"] == 1


@pytest.mark.parametrize("bonus", ["+2", "Add +2 to your roll."])
def test_a_trait_can_be_silenced(bonus):
    game = with_another("Super Traits have no effect against this.", "zombie", f'Big kind trait effect "{bonus}"')
    assert game.play(f"gain Big; attack Odd; {WIN}").totals[0] == 12
    assert game.play(f"attack Two; {WIN}").totals[0] == 14


def test_a_zombie_can_be_silenced_and_can_forbid_rerolls():
    game = with_another("Gets +2 to its roll.", "zombie", 'Hush kind power effect "Ignore the Zombie\'s ability."')
    assert game.play(f"gain Hush; attack Odd; use Hush; {EVEN}").totals == (7, 10)
    game = with_another("Players can't reroll against this.", "zombie", 'Luck kind trait effect "Reroll any 1s."')
    assert game.play(f"gain Luck; attack Odd; {LOSE}").match.prompt.key == "action"


def test_a_fight_can_be_called_off_before_or_after_the_dice():
    for text, script in (
        ("Cancel the fight.", "attack Two; use Odd"),
        ("Play after the dice are rolled. Cancel the fight.", f"attack Two; {LOSE}; yes"),
    ):
        game = written(text, gains="armor").play(script)
        assert (game.match.prompt.key, game.view["banned"], held(game)) == ("action", False, {"Armor Upgrade": 1})


def test_an_extra_attack_is_one_and_needs_no_move_card():
    game = written("Make an additional attack this turn.", horde="Two Two", moves=0)
    assert game.attacks == []
    assert game.play(f"use Odd; attack Two; {WIN}").attacks == []
    game = written("Make an additional attack this turn.", moves=2).play(f"{FIGHT}; use Odd; {FIGHT}")
    assert (game.seat()["move"], game.view["banned"]) == (1, True)


def test_a_turn_can_be_missed_or_taken_twice():
    game = written("Target opponent skips their next turn.", players=3).play("use Odd; choose p2")
    assert [game.play("end").view["active"] for _ in range(3)] == [3, 1, 2]
    game = written("Take an extra turn after this one.").play("use Odd")
    assert [game.play("end").view["active"] for _ in range(2)] == [1, 2]


def test_a_zombie_can_shield_the_others_or_ask_a_price():
    assert written("Must be attacked first.", "zombie").attacks == ["Odd", "p2"]
    written("You must discard a Chip to attack this.", "zombie").refuses("attack Odd", "S5", "1 A.I. Chip")
