"""One army: its owner, its piles and its six places."""

from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.engine.words import count
from companion.games.zizerax.state import FRONT, REAR

from ...drawing import Box, Drawn, write
from ...theme import (
    MUTED,
    SEATS,
)
from ...widgets import Column, Row
from ..tiles import Point, write_player
from .places import PlaceView


class ArmyHeading(Drawn):
    def __init__(self) -> None:
        super().__init__(height=20)
        self.seat, self.player, self.piles, self.active = 1, "", "", False

    def paint(self, box: Box) -> None:
        piles, name = box.cut_right(150)
        write_player(self.player, name, 14, SEATS[self.seat - 1], self.active)
        write(self.piles, piles, 13, MUTED, align="right")


class ArmyView(Column):
    def __init__(self, seat: int, touch: Point) -> None:
        self.heading = ArmyHeading()
        self.places = {place: PlaceView(touch) for place in FRONT + REAR}
        # Odd seats stand on the left, so their front row is the right-hand column.
        files = (REAR, FRONT) if seat % 2 else (FRONT, REAR)
        super().__init__(
            self.heading, Row(*(Column(*map(self.places.get, file), gap=4) for file in files), gap=4), gap=2
        )

    def follow(self, seat: View, guide: Guide, active: bool, acting: bool) -> None:
        piles = "Out" if seat["out"] else f"{count(seat['reserves'], 'Reserve')} · {len(seat['defeated'])} defeated"
        self.heading.update(seat=seat["seat"], player=seat["player"], piles=piles, active=active)
        self.opacity = 0.45 if seat["out"] else 1
        for place, view in self.places.items():
            view.follow(seat, place, guide.marks.get(f"p{seat['seat']} {place}"), active and acting)
