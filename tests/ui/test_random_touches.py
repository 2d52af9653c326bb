"""Touches at random, on every screen that they reach. A fault in a screen fails the test."""

import os
import random
from types import SimpleNamespace

import pytest

from companion.cards.games import all_games
from tests.support.played import played

TOUCHES = int(os.environ.get("RANDOM_TOUCHES", 120))
NEVER = ("Switch off", "Replace everything", "Which printer?", "Find Pixels")
"""Nothing that reaches outside the test: the machine's power, a printer's address, Bluetooth."""


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_touch_crashes_a_screen(sit, store, game, monkeypatch, tmp_path):
    from companion.ui.grid import Grid
    from companion.ui.widgets import Touchable, attempt

    played(store, game.id, 30).submit("draw")
    played(store, game.id, 30)
    player, chance = sit(), random.Random(game.id + os.environ.get("RANDOM_SEED", ""))
    monkeypatch.setenv("PATH", str(tmp_path))
    for _ in range(TOUCHES):
        dialogs = player.app.dialogs()
        if dialogs and (dialogs[0].title.text in NEVER or chance.random() < 0.05):
            dialogs[0].close()
        targets = [
            each
            for each in player.widgets(Touchable)
            if each.action and not str(getattr(each, "text", "")).startswith(NEVER)
        ]
        grids = [each for each in player.widgets(Grid) if each.placement]
        if grids and chance.random() < 0.5:
            cell = chance.choice(sorted({*grids[0].marks, *grids[0].tokens} or grids[0].board.cells))
            player.touch_widget(grids[0], grids[0].placement.middles[cell])
        elif targets:
            # Straight to the widget, since a list holds a real touch back for a quarter of a second.
            target = chance.choice(targets)
            place = (start + chance.random() * size for start, size in zip(target.pos, target.size, strict=True))
            target.last_touch = SimpleNamespace(pos=tuple(place))
            attempt(target.action)
        player.frames(2)
    assert store.database.rows("PRAGMA integrity_check") == [("ok",)]
