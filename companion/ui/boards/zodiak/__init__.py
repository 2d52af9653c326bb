"""Zodiak's board: the field lies across the screen, with the first seat on the left, and both sides beside it."""

from functools import lru_cache

from msgspec.structs import replace

from companion.engine import boards
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.engine.words import count, signed
from companion.games.zodiak.names import CHESSMEN, GLYPHS
from companion.games.zodiak.rules.field import POINTS, RANKS, line_owner
from companion.games.zodiak.rules.terrain import BARE, board_of

from ...grid import Grid
from ...tokens import Token
from ...widgets import Column
from .. import Board, Mode
from ..tiles import Point
from .sides import SideView


@lru_cache(maxsize=8)
def _half(terrain: str, names: tuple[tuple[str, str], ...], seat: int) -> boards.Board:
    board = board_of(BARE, terrain, names)
    cells = {name: cell for name, cell in board.cells.items() if (POINTS[name][1] < RANKS / 2) == (seat == 1)}
    return replace(board, cells=cells)


def _token(unit: View, then: View | None, active: int, *, chosen: bool) -> Token:
    """`then` is the Unit as it will be if nobody answers, so that the table need not wait to see a result."""
    shown = then or unit
    change = shown["hp"] - unit["hp"] if shown["level"] == unit["level"] else 0
    return Token(
        name=unit["name"],
        seat=unit["seat"],
        emblem=CHESSMEN[unit["class"]] if then else "☠",
        bar=(shown["hp"] if then else 0, shown["full_hp"]),
        badges=(
            (f"L{shown['level']}" if shown["level"] > 1 else "") + (BY_HAND_MARK if unit.get("by_hand") else ""),
            signed(change) if change else GLYPHS.get(unit["sign"], ""),
        ),
        spent=not then or (unit["seat"] == active and unit["moved"]),
        chosen=chosen,
    )


class ZodiakBoard(Board):
    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
        self.grid = Grid(touch, turned=True)
        self.sides = [SideView(seat, touch) for seat in (1, 2)]
        self.aside = Column(*self.sides, height=2 * SideView.HEIGHT + 4, gap=4)
        self.hold(self.grid)

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        tokens = {
            cell: _token(unit, view["coming"].get(cell, unit), view["active"], chosen=cell == guide.focus)
            for cell, unit in view["field"].items()
        }
        # Beside the card picker there is room for half of the field: the half on which a Unit is to be stood.
        seat = next(filter(None, map(line_owner, guide.marks)), None) if mode == "picking" else None
        terrain, names = view["terrain"], tuple(view.get("terrain_names", {}).items())
        board = _half(terrain, names, seat) if seat and not guide.astray else board_of(BARE, terrain, names)
        self.grid.show(board, tokens, guide.marks, guide.astray)
        left = f"{count(view['moves'], 'move')}, {count(view['activations'], 'play')}"
        for side, values in zip(self.sides, view["seats"], strict=True):
            ours = left if view["turn"] and view["active"] == values["seat"] else ""
            side.update(side=values, left=ours, locked=view["zones_locked"])
            side.update(is_active=bool(ours), is_chosen=guide.focus == side.spot)


BOARD = ZodiakBoard
