"""Each recorded playthrough gives what it gave when it was recorded. A view may have gained keys, and lost none."""

import pytest

from companion.cards.games import find_game
from tests.support import golden
from tests.support.games import BUILT_IN

FILES = sorted(golden.FOLDER.glob("*.jsonl"))
MISSING = object()


def assert_plays_as_recorded(setup, cards, steps):
    playthrough, view = golden.Playthrough(setup, cards), {}
    for number, expected in enumerate(steps, 2):
        found = playthrough.step(expected["in"])
        view |= expected.pop("view", {})
        for at in (gone := expected.pop("gone", ())):
            del view[at]
        assert {key: found.get(key) for key in expected} == expected, f"line {number}: {found.get('refused')}"
        assert {at: playthrough.view.get(at, MISSING) for at in view} == view, f"line {number}"
        assert not playthrough.view.keys() & gone, f"line {number}"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_stored_game_plays_as_it_was_recorded(path):
    assert_plays_as_recorded(*golden.read(path))


@pytest.mark.parametrize("path", [path for path in FILES if path.stem.endswith("-plain")], ids=lambda path: path.stem)
def test_a_move_file_plays_as_it_was_recorded_in_a_new_game(path):
    old, cards, steps = golden.read(path)
    assert_plays_as_recorded(find_game(old.game).set_up(old.players, old.rules, old.decks), cards, steps)


def test_every_game_has_a_playthrough_that_reaches_its_end():
    ended = {setup.game for setup, _, steps in map(golden.read, FILES) if steps[-1].get("asks", True) is None}
    assert ended == {game.id for game in BUILT_IN}
