"""The demo's stand-in for the real mat. It moves the figures under the simulated camera, never those of the game."""

from companion.engine.boards import Board
from companion.engine.layout import Piece
from companion.table.demo import Demo
from companion.table.table import Table

from .dialogs import MAX_BODY, Dialog
from .grid import Grid
from .theme import MUTED
from .tokens import Token
from .widgets import Column, PushButton, Row, Text


def _by_ring(table: Table) -> dict[int | None, Piece]:
    layout, rings = table.game.layout, table.rings()
    pieces = layout.pieces(table.session.match.play) if layout else ()
    return {rings[piece.cell]: piece for piece in pieces if piece.cell}


class DemoMat(Dialog):
    def __init__(self, demo: Demo, board: Board, table: Table | None) -> None:
        self._demo, self._board, self._lifted = demo, board, ""
        self._pieces = _by_ring(table) if table else {}
        self.grid = Grid(self._touch)
        self._take_off = PushButton("Take it off")
        how = "Touch a figure and then a cell to move it, or an empty cell to stand a new one there."
        side = Column(
            Text(how, 15, MUTED, wrap=True),
            self._take_off,
            PushButton("Follow the screen", self.then(lambda: demo.follow_the_screen(table)) if table else None),
            PushButton("Nudge the mat", self.then(demo.nudge)),
            width=170,
        )
        super().__init__("The real table, under the camera", Row(self.grid, side), 740, MAX_BODY)
        self._draw()

    def _draw(self) -> None:
        tokens = {}
        for cell, base in self._demo.bases.items():
            piece = self._pieces.get(base) or Piece("", "New", cell)
            tokens[cell] = Token(piece.name, piece.seat, badges=(str(base),), chosen=cell == self._lifted)
        self.grid.show(self._board, tokens)
        self._take_off.update(action=self.then(lambda: self._demo.move(self._lifted, None)) if self._lifted else None)

    def _touch(self, cell: str) -> None:
        if cell in self._demo.bases:
            self._lifted = "" if cell == self._lifted else cell
            self._draw()
        else:
            self.close()
            self._demo.move(self._lifted or None, cell)
