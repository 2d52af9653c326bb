"""What the boards are built of, besides a grid: things that stand for a spot, and the panel of a seat."""

from collections.abc import Callable

from ..drawing import Box, fill, outline, write
from ..theme import IVORY, PANEL, SEATS, Colour, mix
from ..widgets import Touchable

Point = Callable[[str], None]
"""Takes a spot that was touched, in the game's own words."""


class Tile(Touchable):
    def __init__(self, touch: Point, spot: str = "", height: float | None = None) -> None:
        super().__init__(lambda: touch(self._touched()), height=height)
        self.spot = spot

    @property
    def inner(self) -> tuple[str, Box] | None:
        """A part of it that is a spot of its own."""
        return None

    def _touched(self) -> str:
        return self.inner[0] if self.inner and self.inner[1].holds(*self.last_touch.pos) else self.spot


class SeatTile(Tile):
    """One player's counts. Whose turn it is shows by a tint and by an arrow."""

    def __init__(self, touch: Point, spot: str, seat: int, height: float | None = None) -> None:
        super().__init__(touch, spot, height)
        self.accent = SEATS[seat - 1]
        self.is_active = self.is_chosen = False

    def paint_ground(self, box: Box, ground: Colour = PANEL) -> None:
        fill(box, self.surface(mix(ground, self.accent, 0.14 if self.is_active else 0.04)))
        if self.is_chosen:
            outline(box.inset(1), IVORY, 8, 1.2)

    def paint_name(self, player: str, box: Box, size: float) -> None:
        write_player(player, box, size, self.accent, self.is_active)


def write_player(player: str, box: Box, size: float, accent: Colour, is_active: bool) -> None:
    if is_active:
        # Written apart, since the font that has it has no bold.
        arrow, box = box.cut_left(size + 1)
        write("▶", arrow, size - 2, accent)
    write(player, box, size, accent, bold=True)
