"""A game from outside may bring a board view of its own: a module here, named after its package, that defines `BOARD`.

Every other game is drawn from its scene.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from companion.engine.game import Game

from .. import kivy_style
from .base import FIELD_HEIGHT as FIELD_HEIGHT
from .base import Board as Board
from .base import Mode as Mode
from .tiles import Point


def own_board(game: Game[Any], touch: Point) -> Board | None:
    name = f"{__name__}.{game.id.replace('-', '_')}"
    # A program may have put its own board into `sys.modules`, where it need have no spec.
    spec = None if name in sys.modules else find_spec(name)
    # An upgrade in place can leave a folder that holds only compiled files, which is no module.
    if name not in sys.modules and not (spec and spec.origin):
        return None
    kivy_style.load_the_rest()
    board: Board = import_module(name).BOARD(touch)
    return board


def board_for(game: Game[Any], touch: Point) -> Board:
    """The game's own, or else its scene as a board view."""
    from .drawn import SceneBoard

    return own_board(game, touch) or SceneBoard(touch, game)
