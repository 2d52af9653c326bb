"""`--computer` and `--skill`."""

from functools import partial

import pytest

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.cli.computers import with_computers
from companion.engine.errors import Problem
from companion.engine.play import Computer
from tests.support.command import objects, run


def test_it_plays_each_of_its_moves_as_an_object_and_is_still_seated_after_a_resume():
    first, *moves = objects("play", "zizerax", "--computer", 1, "--skill", "keen", "--seed", 1)
    assert first["computer"]["thinking"] and first["prompt"]["seats"] == [{"seat": 1, "options": []}]
    assert [each["events"][0].startswith("Computer places") for each in moves] == [True] * 6
    assert moves[-1]["prompt"]["seat"] == 2 and not moves[-1]["computer"]["thinking"]
    assert "Turn 1: Computer" in (text := run("resume", lines="deal\n" * 6).stdout) and "Player 2: " in text[-400:]


def test_two_computers_finish_a_game_alone():
    arguments = "--computer", 1, "--computer", "p2", "--skill", "random", "--skill", "sharp", "--seed", 1
    assert objects("play", "super-z-wars", "--rule", "tokens_to_win=2", *arguments)[-1]["outcome"] == {"winners": [2]}


def test_skills_go_to_the_computers_seats_and_a_wrong_seat_or_a_stray_skill_is_named():
    game = find_game("zizerax")
    seated = partial(with_computers, game, game.set_up([""] * 3), starter_cards(game))
    assert seated(["3", "1"], ["easy", "KEEN"]).computers == {1: Computer("keen"), 3: Computer("easy")}
    assert seated(["2"], ["easy", "keen", "sharp"]).computers == {2: Computer("keen")}
    with pytest.raises(Problem, match="no seat “4”"):
        seated(["4"], None)
    with pytest.raises(Problem, match="--computer 2"):
        seated(None, ["keen"])
