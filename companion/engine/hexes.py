"""Boards of hexagons that players design: a plan whose odd ranks lie half a cell to the right."""

from msgspec.structs import replace

from .boards import Board, hex_board
from .plans import Plan, Plans


def axial(name: str) -> tuple[int, int]:
    """A hexagon is named like a square, with a1 at the bottom left."""
    file, rank = ord(name[0]) - ord("a"), int(name[1:])
    return file + (rank + 1) // 2, -rank


def distance(one: str, other: str) -> int:
    (q, r), (other_q, other_r) = axial(one), axial(other)
    return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))


class HexPlans(Plans):
    def board(self, title: str, plan: Plan) -> Board:
        """Every hexagon of the plan, as the editor shows it."""
        painted = super().board(title, plan).cells
        board = hex_board(title, {name: axial(name) for name in painted}, self.pitch)
        for name, cell in board.cells.items():
            board.cells[name] = replace(painted[name], x=cell.x, y=cell.y)
        return board

    def trimmed(self, title: str, plan: Plan) -> Board:
        """Without the hexagons that were left bare."""
        board, marks = self.board(title, plan), plan.squares()
        return replace(board, cells={name: cell for name, cell in board.cells.items() if marks[name]})
