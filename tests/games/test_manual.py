"""The first turn that opens each game's page."""

from pathlib import Path

import pytest

from companion.cards.library import starter_cards
from tests.support.games import BUILT_IN
from tests.support.scene import Scene

PAGES = Path(__file__).parents[2] / "docs" / "games"


@pytest.mark.parametrize("game", BUILT_IN, ids=lambda game: game.id)
def test_the_first_turn_is_legal_and_leaves_the_second_player_to_play(game):
    example = (PAGES / f"{game.id}.md").read_text().partition("```text\n")[2].partition("```")[0]
    lines = [line.partition("#")[0] for line in example.splitlines()]
    scene = Scene(game, starter_cards(game)).play(";".join(lines))
    assert (scene.view["turn"], scene.match.prompt.seat) == (2, 2)
