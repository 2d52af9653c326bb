"""The board widget by itself, in the real window."""

import pytest
from msgspec.structs import replace

from companion.engine.boards import hex_board, square_board

SQUARES = square_board("Squares", 8, 12, 38.1, {"c3": 10, "c4": 20})
HEXES = hex_board("Hexes", {f"h{q}{r}": (q, r) for q in range(5) for r in range(4)}, 40)


@pytest.fixture
def lay_out(sit):
    def lay_out(board, turned=False):
        player, touched = sit(), []
        from kivy.core.window import Window

        from companion.ui.grid import Grid

        grid = Grid(touched.append, turned=turned)
        grid.size_hint, grid.pos, grid.size = (None, None), (10, 10), (540, 360)
        Window.add_widget(grid)
        grid.show(board, {})
        player.frames()
        return player, grid, touched

    return lay_out


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("board", [SQUARES, HEXES], ids=["squares", "hexes"])
def test_every_cell_lies_inside_and_answers_a_touch(lay_out, board, turned):
    player, grid, touched = lay_out(board, turned)
    for cell, middle in grid.placement.middles.items():
        corners = grid.placement.corners(cell, 0.1)
        assert all(grid.collide_point(*corner) for corner in zip(corners[::2], corners[1::2], strict=True))
        assert grid.cell_at(*middle) == cell
    last = list(board.cells)[-1]
    player.touch_at(*grid.placement.middles[last])
    assert touched == [last]


def test_a_quarter_turn_puts_the_near_edge_on_the_left_without_mirroring(lay_out):
    middles = lay_out(SQUARES, turned=True)[1].placement.middles
    assert middles["a1"] == pytest.approx((32.5, 347.5))
    assert middles["h12"] == pytest.approx((527.5, 32.5))


def test_a_small_lit_cell_takes_a_near_miss_but_not_from_a_figure(lay_out):
    _, grid, _ = lay_out(SQUARES)
    from companion.ui.tokens import Token

    x, y = grid.placement.middles["d4"]
    assert grid.cell_at(x + 22, y) == "e4"
    grid.show(SQUARES, {}, {"d4": "", "no cell": ""})
    assert grid.cell_at(x + 22, y) == "d4"
    grid.show(SQUARES, {"e4": Token("Wolf", 1)}, {"d4": ""})
    assert grid.cell_at(x + 22, y) == "e4"
    assert grid.cell_at(15, 15) is None


def test_a_move_leaves_the_ground_as_it_was_painted_and_new_terrain_does_not(lay_out):
    player, grid, _ = lay_out(SQUARES)
    from companion.ui.tokens import Token

    figures, ground = grid.children
    painted = list(ground.canvas.children)
    grid.show(SQUARES, {"a1": Token("Wolf", 2, "♞", (3, 9), ("2", "!"))}, {"a2": "50%"}, {"b2": "Put back"})
    player.frames()
    assert list(ground.canvas.children) == painted
    assert figures.canvas.children
    grid.show(replace(SQUARES, cells=SQUARES.cells | {"a1": replace(SQUARES.cells["a1"], note="Lava")}), {})
    player.frames()
    assert list(ground.canvas.children) != painted
