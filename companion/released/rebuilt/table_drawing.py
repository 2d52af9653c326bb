"""The first release's plain drawing of the table. Logs now show the scene's own picture."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from calibration.mat import BORDER_MM, Mat, Point
from calibration.shapes import GREY, WHITE, Polygon, Shape, rectangle
from companion.engine.boards import Board
from companion.engine.portrait import Tile
from companion.reports.drawings import INKS, Drawing, charts, fitted, mark, measured
from companion.reports.log import GameLog

_TINTS = ("#dbe8fa", "#fbe0d8", "#dcf2e2", "#ebdffa", "#faf0c8", "#d5f1f3")


def table_and_charts(log: GameLog, width: float) -> list[Drawing]:
    if not log.tiles:
        return charts(log, width)
    title = "The table so far" if log.winners is None else "The table at the end"
    shapes = _on_board(log.board, log.tiles, width) if log.board else _in_rows(log.tiles, log.players, width)
    return [measured(title, width, [*shapes], log.players if log.board else ()), *charts(log, width)]


def _on_board(board: Board, tiles: Sequence[Tile], width: float) -> Iterator[Shape]:
    mat = Mat(board)
    scale = (width - 0.4) / (mat.width - 2 * BORDER_MM)
    pitch = board.pitch * scale

    def place(point: Point) -> Point:
        return (point[0] - BORDER_MM) * scale + 0.2, (point[1] - BORDER_MM) * scale + 0.2

    for name, space in mat.spaces.items():
        yield Polygon([*map(place, mat.outline(name))], space.colour, GREY, 0.15)
    for name in mat.spaces.keys() - {tile.cell for tile in tiles}:
        space = mat.spaces[name]
        yield fitted(space.note or name, place((space.x, space.y)), pitch * 0.2, pitch * 0.95, "#8c8678")
    for tile in tiles:
        x, y = place((mat.spaces[tile.cell].x, mat.spaces[tile.cell].y))
        yield mark(tile.seat, (x, y), pitch * 0.48, _TINTS[tile.seat - 1], INKS[tile.seat - 1])
        yield fitted(tile.name.split()[0], (x, y - pitch * 0.12), pitch * 0.24, pitch * 0.88)
        yield fitted(tile.note, (x, y + pitch * 0.18), pitch * 0.26, pitch * 0.8)


def _in_rows(tiles: Sequence[Tile], players: Sequence[str], width: float) -> Iterator[Shape]:
    across, tall, y = width / 3, 11, 0.0
    for seat, group in groupby(tiles, lambda tile: tile.seat):
        yield fitted(players[seat - 1], (width / 2, y + 2), 3, width, INKS[seat - 1])
        for index, tile in enumerate(group):
            left, top = index % 3 * across, y + 4.5 + index // 3 * tall
            fill = _TINTS[seat - 1] if tile.name else WHITE
            yield Polygon(rectangle(left + 0.4, top, across - 0.8, tall - 0.8), fill, INKS[seat - 1], 0.25)
            lines = [*textwrap.wrap(tile.name, int(across / 1.5), break_long_words=False)[:2], tile.note]
            for row, line in enumerate(lines):
                yield fitted(
                    line,
                    (left + across / 2, top + tall / 2 - 0.4 + (row - (len(lines) - 1) / 2) * 3),
                    2.5,
                    across - 1.6,
                )
        y = top + tall + 1
