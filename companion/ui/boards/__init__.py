"""One board view a game, in a module named after the game's package, which defines `BOARD`."""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from companion.engine.game import Game

from .base import FIELD_HEIGHT as FIELD_HEIGHT
from .base import Board as Board
from .base import Mode as Mode
from .tiles import Point


def board_for(game: Game[Any], touch: Point) -> Board:
    name = f"{__name__}.{game.id.replace('-', '_')}"
    # A program may have put its own board into `sys.modules`, where it need have no spec.
    if name not in sys.modules and find_spec(name) is None:
        from .plain import PlainBoard

        return PlainBoard(touch, game)
    board: Board = import_module(name).BOARD(touch)
    return board
