"""Old names change today's classes once they are asked for, so each program here has a process of its own."""

import json
import os
import subprocess
import sys
from importlib.machinery import PathFinder
from pathlib import Path

from companion.released import STILL_HERE, finding

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def printed_by(*arguments):
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_released_name_can_be_imported():
    """A line of `names.txt` is a module, and the public names that any release defined in it."""
    program = """
import importlib, sys
for module, *names in map(str.split, open(sys.argv[1])):
    found = importlib.import_module(module)
    print(*(f"{module}.{name}" for name in names if not hasattr(found, name)))
"""
    assert printed_by("-c", program, HERE / "names.txt").split() == []


def test_the_rules_answer_a_program_as_the_first_release_did():
    assert json.loads(printed_by(HERE / "first_program.py")) == json.loads((HERE / "first_program.json").read_text())


def test_a_device_keeps_its_old_names_in_a_program_that_imports_nothing_else():
    program = """
from drivers.census import *
from calibration.faces import Profile
print(Census.__name__, Profile.__name__)
"""
    assert printed_by("-c", program).split() == ["DeviceStates", "DieProfile"]


def test_a_name_that_is_patched_in_an_old_module_reaches_the_rules_until_it_is_undone():
    program = """
from unittest.mock import patch
from companion.games.zizerax import resolution
from companion.games.zizerax.rules import resolution as today
with patch.object(resolution, "ability_name", "patched"):
    print(today.ability_name)
print(today.ability_name.__name__)
"""
    assert printed_by("-c", program).split() == ["patched", "ability_name"]


def test_no_table_of_old_names_is_loaded_by_a_game():
    program = """
import sys, companion.cli.main, companion.table.table
from companion.cards.games import all_games
all_games()
print(*(name for name in sys.modules if name.startswith("companion.released")))
"""
    assert printed_by("-c", program).split() == ["companion.released"]


def test_a_module_that_is_still_here_is_listed_if_it_has_lost_a_name():
    def exists(module):
        return PathFinder.find_spec(module, [str(ROOT.joinpath(*module.split(".")[:-1]))])

    assert set(filter(exists, {*finding.MOVED, *(name.rpartition(".")[0] for name in finding.RENAMED)})) <= STILL_HERE


def test_a_boost_is_built_with_its_released_keywords():
    program = """
from companion.games.varz import state as varz
from companion.games.zizerax import state as zizerax
from companion.games.zodiak import state as zodiak
print(varz.Boost(what="power", amount=1, reason="Forge").reason)
print(zizerax.Boost(stat="attack", amount=1, source="Imp", until="turn", giver=2, against=()).giver)
print((boost := zodiak.Boost("atk", 1, "Sun", duration="turn")).duration, isinstance(boost, zodiak.Boost))
"""
    assert printed_by("-c", program).split() == ["Forge", "2", "turn", "True"]


def test_a_character_is_recruited_with_no_word_of_its_role():
    program = """
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.games.zarm import GAME
from companion.games.zarm.rules.teams import Recruit, TeamPrompt, card_called, past_of
match = Match(GAME, GAME.set_up(), Catalog(starter_cards(GAME)))
while not isinstance(match.prompt, TeamPrompt):
    match.answer(match.prompt.options()[0])
character = card_called(match.play, match.prompt.cards()[0])
Recruit.do(match.play, match.prompt, character, past_of(match.play, character))
print(*(f"{unit.card is character} {unit.is_guest}" for unit in match.play.state.units))
"""
    assert printed_by("-c", program).split() == ["True", "False"]
