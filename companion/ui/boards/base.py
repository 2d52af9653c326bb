"""What every board view has."""

from kivy.uix.widget import Widget

from companion.engine.boards import Board as Cells
from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.engine.scene import Mode as Mode

from ..theme import HEIGHT, TARGET
from ..widgets import Column
from .tiles import Point

FIELD_HEIGHT = HEIGHT - 2 * TARGET


class Board(Column):
    aside: Widget | None = None
    """What does not fit on the board. It stands to its right, and has a fixed height."""
    laid_out: Cells | None = None
    """The board that the game's `layout` has just now, which is set before each `show`."""

    def __init__(self, touch: Point) -> None:
        super().__init__()
        self.touch = touch

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        raise NotImplementedError
