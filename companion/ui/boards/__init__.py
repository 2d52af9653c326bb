"""One board view a game, in a module named after the game's package, which defines `BOARD`."""

from importlib import import_module
from typing import Any, Literal

from kivy.uix.widget import Widget

from companion.engine.game import Game, View
from companion.engine.pointing import Guide

from ..theme import HEIGHT, TARGET
from ..widgets import Column
from .tiles import Point

FIELD_HEIGHT = HEIGHT - 2 * TARGET
Mode = Literal["whole", "picking", "rolling"]
"""The board has all of its room, half of its width beside the card picker, or a strip above the dice."""


class Board(Column):
    aside: Widget | None = None
    """What does not fit on the board. It stands above the running log, and has a fixed height."""

    def __init__(self, touch: Point) -> None:
        super().__init__()
        self.touch = touch

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        raise NotImplementedError


def board_for(game: Game[Any], touch: Point) -> Board:
    board: Board = import_module(f"{__name__}.{game.id.replace('-', '_')}").BOARD(touch)
    return board
