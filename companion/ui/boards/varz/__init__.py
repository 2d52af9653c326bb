"""VARZ's board: the hexes, and beside them both players' Holders with what is at stake between them."""

from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.games.varz.rules.lands import STAND_IN_NAME, board_of

from ...grid import Grid
from ...widgets import Column, Row
from .. import Board, Mode
from ..tiles import Point
from .sides import HolderStrip, SideView
from .stakes import Stakes, stakes_of
from .tokens import tokens_of


class VarzBoard(Board):
    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
        self.grid, self.stakes = Grid(touch), Stakes()
        self.sides = [SideView(seat, touch) for seat in (1, 2)]
        self._strips = [HolderStrip(), HolderStrip()]
        self._panels = Column(self.sides[1], self.stakes, self.sides[0], width=232, gap=4)
        self._row = Row()

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        self.grid.show(board_of(STAND_IN_NAME, view["board"]), tokens_of(view, guide.focus), guide.marks, guide.astray)
        self.stakes.update(lines=stakes_of(view, guide.focus))
        for panel, strip, side in zip(self.sides, self._strips, view["seats"], strict=True):
            hero = next(
                (unit for unit in view["hexes"].values() if unit["hero"] and unit["seat"] == side["seat"]), None
            )
            is_active = bool(view["turn"]) and view["active"] == side["seat"]
            panel.update(side=side, hero=hero, is_active=is_active, is_chosen=guide.focus == panel.spot)
            strip.update(side=side)
        self._row.hold(self.grid, *([self._panels] if mode == "whole" else []))
        # Beside the card picker there is room for the Holders, which is what a player picks a card by.
        self.hold(*((self._strips[1], self._row, self._strips[0]) if mode == "picking" else (self._row,)))


BOARD = VarzBoard
