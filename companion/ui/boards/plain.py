"""The board of a game that has drawn none of its own: its cells and figures, or else its table as text."""

from typing import Any

from companion.engine.actions import CHOSEN
from companion.engine.game import Game, View
from companion.engine.pointing import Guide

from ..grid import Grid
from ..theme import TARGET
from ..tokens import Token
from ..widgets import Paragraph, PushButton, Scroll
from .base import Board, Mode
from .tiles import Point


class PlainBoard(Board):
    def __init__(self, touch: Point, game: Game[Any]) -> None:
        super().__init__(touch)
        self._game, self.grid, self._list = game, Grid(touch), Scroll()

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        portrait = self._game.portrait(view)
        if self.laid_out and portrait:
            tokens = {tile.cell: Token(tile.name, tile.seat, badges=(tile.note,)) for tile in portrait.tiles}
            marks = {cell: "" if caption == CHOSEN else caption for cell, caption in guide.marks.items()}
            self.grid.show(self.laid_out, tokens, marks, guide.astray)
            self.hold(self.grid)
            return
        lit = [self._button(spot, caption) for spot, caption in guide.marks.items()]
        self._list.column.hold(*lit, *map(Paragraph, self._game.sketch(view)))
        self.hold(self._list)

    def _button(self, spot: str, caption: str) -> PushButton:
        return PushButton(f"{spot} {caption}".strip(), lambda: self.touch(spot), primary=True, height=TARGET)
