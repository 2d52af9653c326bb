"""A player or a Zombie that a card's text can be aimed at."""

from companion.games.super_z_wars.cards import LOOKS, ZOMBIE

from ...drawing import Box, fill, largest_fit, outline, write
from ...theme import GOLD, PANEL, SEATS, colour, mix
from ..tiles import Point, Tile


class PickTile(Tile):
    def __init__(self, spot: str, name: str, seat: int, touch: Point) -> None:
        """`seat` is 0 for a Zombie."""
        super().__init__(touch, spot)
        self.text, self.seat = name, seat

    def paint(self, box: Box) -> None:
        fill(box, self.surface(mix(PANEL, SEATS[self.seat - 1], 0.25) if self.seat else colour(LOOKS[ZOMBIE][2])))
        outline(box.inset(1), GOLD, 8, 1.2)
        room = box.inset(6, 4)
        write(self.text, room, largest_fit(self.text, room, 16, 10, bold=True), bold=True, align="center", lines=2)
