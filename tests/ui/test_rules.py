from companion.cards.games import find_game
from tests.support.looks import undrawn

# isort: split
from companion.ui.screens.rules import RulesScreen


def test_the_rules_open_on_how_to_play_and_go_on_by_topic_to_the_key(sit):
    with undrawn():
        player = sit()
        for label in ("⚙", "Rules of the games", "VARZ"):
            player.touch(label)
        assert player.sees("Pay with Skills") and player.sees("Learn to play") and not player.sees("V1")
        for label in ("Rules", "Keywords"):
            player.touch(label)
        assert player.sees("V37") and not player.sees("V29")
        player.touch("Key")
        assert player.sees("It takes two or more to block it.") and player.sees("By hand")


def test_a_house_rule_stands_under_its_rule(sit):
    with undrawn():
        player, game = sit(), find_game("zizerax")
        player.app.open(RulesScreen(player.app, game, game.set_up(rules={"tie_defeats": "on"}).rules))
        player.frames()
        assert not player.sees("Learn to play")
        for label in ("Rules", "Attacking"):
            player.touch(label)
        assert [text[-35:] for text in player.texts() if "House rule" in text] == [
            " Damage equal to health defeats: on"
        ]


def test_a_game_with_no_primer_still_shows_all_its_rules(sit, camp):
    with undrawn():
        player = sit()
        player.app.open(RulesScreen(player.app, camp, camp.set_up().rules, print))
        player.frames()
        assert all(map(player.sees, camp.rulebook.values())) and not player.sees("How to play")
