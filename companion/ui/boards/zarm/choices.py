"""The two choices that take the whole board: a map, and a stat for a point."""

from companion.engine.game import View
from companion.engine.notation import split
from companion.games.zarm.cards import STATS
from companion.games.zarm.rules.experience import Raise
from companion.games.zarm.rules.maps import board_of, ground_of
from companion.games.zarm.screen.view import xp_pips

from ...drawing import Box, fill, write
from ...placement import Placement
from ...theme import BACKGROUND, GOLD, MUTED, PANEL, RAISED, colour, faded
from ...widgets import Column, Row, Text
from ..tiles import Point, Tile

_USES = {
    "life": "damage it can take",
    "defense": "dice to defend",
    "attack": "dice to attack",
    "special": "scales special attacks",
    "range": "reach of Range attacks",
    "movement": "steps in a move",
}


class MapTile(Tile):
    def __init__(self, line: str, spaces: str, touch: Point) -> None:
        super().__init__(touch, line)
        self.text, self._spaces = " ".join(split(line)[1:]), spaces

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        board, ground = board_of(self.text, self._spaces), ground_of(self._spaces)
        name, rest = box.inset(7).cut_top(30)
        teams, picture = rest.cut_bottom(26)
        write(self.text, name, 18, bold=True, align="center")
        write(f"Up to {len(ground.areas)} teams", teams, 14, MUTED, align="center")
        placement = Placement(board, picture, turned=False)
        for cell, look in board.cells.items():
            fill(placement.box(cell).inset(0.6), colour(look.colour), 1)
            mark = look.note[:1].upper() if not look.note.startswith("+") else look.note
            write(mark, placement.box(cell), placement.units * 0.5, faded(BACKGROUND, 0.75), align="center")


class StatTile(Tile):
    def __init__(self, card: View, stat: str, touch: Point) -> None:
        super().__init__(touch, str(Raise(stat)))
        self._symbol, self.text = STATS[stat]
        self._value, self._later = card["stats"][stat], stat in card["fixed"]
        self.note = "from the next game" if self._later else _USES[stat]

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        name, rest = box.inset(6).cut_top(26)
        use, change = rest.cut_bottom(20)
        write(f"{self._symbol} {self.text}", name, 17, align="center")
        sum_ = "+ 1" if self._later else f"{self._value} + 1 = {self._value + 1}"
        write(sum_, change, 26, GOLD, bold=True, align="center")
        write(self.note, use, 13, MUTED, align="center")


class SpendingView(Column):
    def __init__(self, card: View, touch: Point) -> None:
        tiles = [StatTile(card, stat, touch) for stat in STATS]
        standing = f"Level {card['level']}  {xp_pips(card)}" if card["earns_xp"] else ""
        super().__init__(
            Row(
                Text(f"{card['emblem']} {card['name']}", 22),
                Text(standing, 17, GOLD, align="right", width=150),
                height=30,
            ),
            Text("\n".join((card["kind"], *card["text"])), 15, MUTED, wrap=True),
            Row(*tiles[:3], height=104),
            Row(*tiles[3:], height=104),
            padding=10,
            ground=PANEL,
        )
