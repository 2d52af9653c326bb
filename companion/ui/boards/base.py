"""What every board view has."""

from typing import Literal

from kivy.uix.widget import Widget

from companion.engine.boards import Board as Cells
from companion.engine.game import View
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
    laid_out: Cells | None = None
    """The board that the game's `layout` has just now, which is set before each `show`."""

    def __init__(self, touch: Point) -> None:
        super().__init__()
        self.touch = touch

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        raise NotImplementedError
