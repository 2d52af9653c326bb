"""A rematch, teams, players and the clock, through the real command."""

import json
import time

from tests.support.command import Conversation, objects, run

TEAMS = "map Heron Ford\n" + "raise\n" * 7 + "place\nplace\ndeal\nready\n" + "raise\n" * 4 + "place\n"


def test_a_saved_team_plays_and_plays_again():
    assert (
        "Watch: Moss Troll and Tide Regent"
        in run("roster", "team", "Watch", "Moss Troll", "Tide Regent", "--game", "zarm").stdout
    )
    options = ("--player", "Ann", "--player", "Bo", "--team", "1=watch", "--first", "Bo", "--clock", "count")
    *_, begun, ended = objects("play", "zarm", *options, lines=TEAMS + "concede\n")
    assert (begun["events"][-1], ended["outcome"]) == ("Turn 1: Bo", {"winners": [1]})
    [opening] = objects("rematch")
    assert (opening["events"][0], opening["events"][-1]) == ("The map is Heron Ford", "Turn 1: Ann")
    assert json.loads(run("players", "--colour", "ann=Teal", "--forget", "Bo", "--json").stdout) == [
        {"name": "Ann", "colour": "teal", "decks": {"zarm": "Watch"}}
    ]
    assert "no team called “Wach”. Did you mean Watch?" in run("play", "zarm", "--team", "1=Wach", status=1).stderr


def test_the_terminal_rings_while_it_waits_and_keeps_its_json_clean():
    with Conversation("play", "super-z-wars", "--clock", "1s/turn") as talk:
        deadline = time.monotonic() + 20
        while not talk.remarked("\aPlayer 1's time is up."):
            assert time.monotonic() < deadline, talk.remarks
            time.sleep(0.05)
        assert talk.say("end")["events"] == ["Turn 2: Player 2"]
