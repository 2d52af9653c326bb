"""A board of squares or hexagons on the screen, with its figures, the cells that are lit and those that are astray."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kivy.graphics import Color, Line, Mesh, Rectangle
from kivy.uix.widget import Widget

from companion.engine.boards import Board, Cell

from .drawing import Box, Drawn, fill, measure, outline, write
from .theme import BACKGROUND, BAD, GOLD, GOOD, INK, IVORY, SEATS, TARGET, Colour, colour, faded, mix, px
from .widgets import attempt

_ALARM = colour("#c81e1e")
_ROUNDNESS = (0.16, 0.36, 0.02)
"""Seats differ in the shape of their tokens as well as in colour."""


class Token(NamedTuple):
    name: str
    seat: int
    emblem: str = ""
    """Drawn large, above the name."""
    bar: tuple[int, int] | None = None
    """What is left, and of how much."""
    badges: tuple[str, ...] = ()
    """A character or two for the top left corner, and then the top right. An empty one leaves its corner bare."""
    spent: bool = False
    chosen: bool = False


class Placement:
    """Where each cell falls when a board is fitted into a box."""

    def __init__(self, board: Board, box: Box, turned: bool) -> None:
        self.board, self._turned = board, turned
        # A quarter turn clockwise puts the board's near edge on the left.
        points = {name: (-cell.y, -cell.x) if turned else (cell.x, -cell.y) for name, cell in board.cells.items()}
        xs, ys = zip(*points.values(), strict=True)
        reach = [max(corner[axis] for corner in self._unit_corners()) * board.pitch for axis in (0, 1)]
        scale = min(box.width / (max(xs) - min(xs) + 2 * reach[0]), box.height / (max(ys) - min(ys) + 2 * reach[1]))
        left = box.x + (box.width - (max(xs) + min(xs)) * scale) / 2
        bottom = box.y + (box.height - (max(ys) + min(ys)) * scale) / 2
        self.pitch: float = board.pitch * scale
        self.middles = {name: (left + x * scale, bottom + y * scale) for name, (x, y) in points.items()}

    def _unit_corners(self) -> list[tuple[float, float]]:
        if self.board.shape == "square":
            return [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        angles = (math.radians(60 * corner + (0 if self._turned else 30)) for corner in range(6))
        return [(math.cos(angle) / math.sqrt(3), math.sin(angle) / math.sqrt(3)) for angle in angles]

    def corners(self, cell: str, inset: float = 0) -> list[float]:
        """As x, y, x, y…, drawn in by so many pixels."""
        (x, y), size = self.middles[cell], self.pitch - 2 * inset
        return [value for dx, dy in self._unit_corners() for value in (x + dx * size, y + dy * size)]

    def box(self, cell: str) -> Box:
        """The square that a token may fill."""
        (x, y), size = self.middles[cell], self.pitch * (1 if self.board.shape == "square" else 0.84)
        return Box(x - size / 2, y - size / 2, size, size)

    def offset(self, cell: str, x: float, y: float) -> tuple[float, float]:
        return abs(self.middles[cell][0] - x), abs(self.middles[cell][1] - y)

    @property
    def units(self) -> float:
        """A cell's width in layout units."""
        return self.pitch * 100 / px(100)


class Grid(Widget):
    """The cells are painted once for a board and a size; a move repaints only what stands on them."""

    def __init__(self, touch: Callable[[str], None], *, turned: bool = False, named: bool = True) -> None:
        """`touch` takes a cell's name. `turned` is a quarter turn clockwise, and `named` writes each cell's name."""
        super().__init__()
        self._touch, self._turned = touch, turned
        self._ground, self._figures = _Ground(named), _Figures()
        self.board: Board | None = None
        self.placement: Placement | None = None
        self.add_widget(self._ground)
        self.add_widget(self._figures)
        self.bind(pos=self._place, size=self._place)

    @property
    def tokens(self) -> Mapping[str, Token]:
        return self._figures.tokens

    @property
    def marks(self) -> Mapping[str, str]:
        return self._figures.marks

    @property
    def astray(self) -> Mapping[str, str]:
        return self._figures.astray

    def show(
        self,
        board: Board,
        tokens: Mapping[str, Token],
        marks: Mapping[str, str] | None = None,
        astray: Mapping[str, str] | None = None,
    ) -> None:
        """All by cell. A key that is no cell is passed over, so a guide's marks can be handed on as they are."""
        if board != self.board:
            self.board = board
            self._place()
        self._figures.update(
            **{
                layer: {cell: value for cell, value in (values or {}).items() if cell in board.cells}
                for layer, values in (("tokens", tokens), ("marks", marks), ("astray", astray))
            }
        )

    def cell_at(self, x: float, y: float) -> str | None:
        """Where cells are smaller than a fingertip, a lit one reaches into its empty, unlit neighbours."""
        if (placement := self.placement) is None:
            return None
        by_distance = sorted(placement.middles, key=lambda cell: math.hypot(*placement.offset(cell, x, y)))
        nearest = by_distance[0]
        if nearest not in self.tokens:
            for cell in by_distance[:9]:
                if cell in self.marks and max(placement.offset(cell, x, y)) <= px(TARGET) / 2:
                    return cell
        reach = placement.pitch * (0.5 if placement.board.shape == "square" else 0.58)
        return nearest if max(placement.offset(nearest, x, y)) <= reach else None

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos) or touch.is_mouse_scrolling:
            return False
        if (cell := self.cell_at(*touch.pos)) is not None:
            attempt(lambda: self._touch(cell))
        return True

    def _place(self, *_: object) -> None:
        if self.board and self.board.cells:
            self.placement = Placement(self.board, Box(*self.pos, *self.size), self._turned)
        else:
            self.placement = None
        for layer in (self._ground, self._figures):
            layer.update(placement=self.placement)


def _polygon(corners: list[float], shade: Colour) -> None:
    Color(*shade)
    vertices = [value for at in range(0, len(corners), 2) for value in (*corners[at : at + 2], 0, 0)]
    Mesh(vertices=vertices, indices=list(range(len(corners) // 2)), mode="triangle_fan")


def _edge(corners: list[float], shade: Colour, width: float) -> None:
    Color(*shade)
    Line(points=corners, close=True, width=max(1, px(width * 10) / 10), joint="miter")


def _pill(text: str, middle: tuple[float, float], size: float, ground: Colour, ink: Colour) -> Box:
    width, height = measure(text, size, True)
    width = max(width + px(6), height)
    box = Box(middle[0] - width / 2, middle[1] - height / 2, width, height)
    fill(box, ground)
    write(text, box, size, ink, bold=True, align="center")
    return box


class _Ground(Drawn):
    def __init__(self, named: bool) -> None:
        super().__init__()
        self.placement: Placement | None = None
        self._named = named

    def paint(self, box: Box) -> None:
        if placement := self.placement:
            levels = sorted({0, *(cell.height for cell in placement.board.cells.values())})
            for name, cell in placement.board.cells.items():
                self._paint_cell(placement, name, cell, levels.index(cell.height) - levels.index(0))

    def _paint_cell(self, placement: Placement, name: str, cell: Cell, level: int) -> None:
        # Printed colours are pale, and would glare on a dark screen.
        ground = mix(colour(cell.colour), BACKGROUND, 0.2)
        _polygon(placement.corners(name, 0.5), ground)
        # Contour lines: one for each step above the lowest ground.
        for ring in range(min(4, abs(level))):
            _edge(placement.corners(name, px(2 + 2.5 * ring)), faded(BACKGROUND, 0.5), 0.5)
        room, size = placement.box(name).inset(2), min(13, max(8, placement.units * 0.22))
        if self._named and placement.units >= 30:
            write(name, room, size - 1, faded(BACKGROUND, 0.5), top=True)
        write(cell.note, room, size, faded(BACKGROUND, 0.8), align="center")


class _Figures(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.placement: Placement | None = None
        self.tokens: Mapping[str, Token] = {}
        self.marks: Mapping[str, str] = {}
        self.astray: Mapping[str, str] = {}

    def paint(self, box: Box) -> None:
        if (placement := self.placement) is None:
            return
        size = min(15, max(9, placement.units * 0.27))
        for cell in self.marks:
            # Terrain has to show through, since it is a reason for going there.
            _polygon(placement.corners(cell, 0.5), faded(GOLD, 0.2 if placement.board.cells[cell].note else 0.5))
        for cell, token in self.tokens.items():
            _paint_token(placement.box(cell), token, placement.units)
        for cell, caption in self.marks.items():
            _edge(placement.corners(cell, px(1.5)), GOLD, 1.5)
            room = placement.box(cell)
            if placement.board.cells[cell].note and cell not in self.tokens:
                room = room._replace(height=room.height * 0.44)
            if caption:
                _pill(caption, (room.x + room.width / 2, room.y + room.height / 2), size, faded(BACKGROUND, 0.9), GOLD)
            elif cell not in self.tokens:
                fill(room.middle(size * 0.8, size * 0.8), faded(BACKGROUND, 0.7), size)
        for cell in self.astray:
            _paint_astray(placement, cell)
        # Captions are wider than a cell, so they go on last and are kept inside the board.
        for cell, caption in self.astray.items():
            (x, y), text = placement.middles[cell], f"! {caption}".strip()
            half = measure(text, size, True)[0] / 2 + px(3)
            xs = [middle[0] for middle in placement.middles.values()]
            x = min(max(x, min(xs) - placement.pitch / 2 + half), max(xs) + placement.pitch / 2 - half)
            outline(_pill(text, (x, y), size, _ALARM, INK), INK)


def _paint_astray(placement: Placement, cell: str) -> None:
    """A cross in a double frame, which is seen without its colour."""
    x, y, width, height = placement.box(cell).inset(3)
    Color(*_ALARM)
    Line(points=[x, y, x + width, y + height], width=px(2))
    Line(points=[x, y + height, x + width, y], width=px(2))
    _edge(placement.corners(cell, px(2)), INK, 3)
    _edge(placement.corners(cell, px(2)), _ALARM, 1.6)


def _paint_token(cell: Box, token: Token, units: float) -> None:
    seat = SEATS[(token.seat - 1) % len(SEATS)]
    box, radius = cell.inset(units * 0.04), units * _ROUNDNESS[(token.seat - 1) % len(_ROUNDNESS)]
    # Odd seats are light on dark and even seats dark on light, as chessmen are.
    ground, ink = (mix(seat, BACKGROUND, 0.62), INK) if token.seat % 2 else (seat, BACKGROUND)
    if token.spent:
        ground, ink = mix(ground, (0.45, 0.45, 0.48, 1), 0.6), faded(ink, 0.75)
    fill(box, ground, radius)
    outline(box, IVORY if token.chosen else faded(BACKGROUND, 0.8), radius, 2.4 if token.chosen else 0.8)
    room, small = box.inset(1), max(8, min(14, units * 0.21))
    if token.bar:
        bar, room = room.cut_bottom(max(4, units * 0.25))
        _paint_bar(bar.inset(units * 0.04, 0), *token.bar, small if units >= 34 else 0)
    if token.emblem and units >= 34:
        name, room = room.cut_bottom(small + 1)
        fit = next((size for size in (small, small - 1) if measure(token.name, size)[0] <= name.width), small - 2)
        write(token.name, name, max(8, fit), ink, align="center")
    if token.emblem:
        write(token.emblem, room, units * (0.42 if units >= 34 else 0.55), ink, align="center")
    else:
        write(token.name, room, small + 1, ink, bold=True, align="center")
    for badge, x in zip(token.badges, (box.x + px(small / 2), box.x + box.width - px(small / 2)), strict=False):
        if badge and units >= 30:
            _pill(badge, (x, box.y + box.height - px(small / 2)), small, IVORY, BACKGROUND)


def _paint_bar(bar: Box, left: int, full: int, size: float) -> None:
    share = min(1, max(0, left / max(1, full)))
    Color(*BACKGROUND)
    Rectangle(pos=bar[:2], size=bar[2:])
    Color(*mix(GOOD if share == 1 else GOLD if share > 0.5 else BAD, BACKGROUND, 0.4))
    Rectangle(pos=bar[:2], size=(bar.width * share, bar.height))
    if size:
        write(str(left), bar, size + 1, bold=True, align="center")
