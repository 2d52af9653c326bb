"""Each player's ledger at a glance, and the tiles that change one with a touch."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import signed
from companion.games.super_z_wars.cards import (
    COMPONENT,
    LOOKS,
    MOVE,
    POWER,
    STANDARD,
    TRAIT,
    UPGRADE,
    several,
    standard_card,
)
from companion.games.super_z_wars.screen.gestures import TILES
from companion.games.super_z_wars.screen.marks import marked

from ...drawing import Box, fill, outline, write
from ...theme import BACKGROUND, BAD, GOLD, INK, MUTED, SEATS, colour, faded, mix, px
from ..tiles import Point, SeatTile, Tile

_TILED = STANDARD["nuke"], STANDARD["move"]
_TILE_LOOKS = {tile: LOOKS[{"nuke": POWER, "tier": TRAIT}.get(tile, tile.title())] for tile in TILES}


def _has_no_tile(card: View) -> bool:
    return card["kind"] in (TRAIT, POWER, MOVE, UPGRADE, COMPONENT) and standard_card(card["name"]) not in _TILED


def other_holdings(seat: View) -> list[str]:
    """What has no tile of its own."""
    named = [card for card in seat["cards"] if card.get("by_hand") or _has_no_tile(card)]
    other = [f"other {signed(seat['other'])}"] if seat["other"] else []
    return [*(several(marked(card["name"], card.get("by_hand")), card["copies"]) for card in named), *other]


class SeatView(SeatTile):
    def __init__(self, seat: int, touch: Point) -> None:
        super().__init__(touch, f"p{seat}", seat)
        self.seat: View = {}
        self.goal: int | None = None

    def paint(self, box: Box) -> None:
        seat, wide = self.seat, box.width > px(170)
        self.paint_ground(box)
        name, rest = box.inset(8 if wide else 5, 3).cut_top(20)
        self.paint_name(seat["player"], name, 15 if wide else 12)
        if seat["out"]:
            write("Out", rest, 16, MUTED, align="center")
            return
        figures, cards = rest.cut_top(26 if wide else 24)
        bonus, tokens = figures.cut_left(50 if wide else 36)
        write(signed(seat["bonus"]) if seat["bonus"] else "+0", bonus, 23 if wide else 18, bold=True)
        score = f"☣{seat['tokens']}" + (f"/{self.goal}" if self.goal else "")
        write(score, tokens, 18 if wide else 13, GOLD, align="right")
        held = " ".join(f"{_TILE_LOOKS[tile][1]}{seat[tile]}" for tile in TILES if seat[tile])
        if wide:
            write(" · ".join([held, *other_holdings(seat)]), cards, 13, MUTED, lines=2, top=True)
        else:
            more = BY_HAND_MARK if any(card.get("by_hand") for card in seat["cards"]) else "…"
            write(f"{held} {more}" if other_holdings(seat) else held, cards, 12, MUTED, lines=2, top=True)


class LedgerTile(Tile):
    def __init__(self, tile: str, touch: Point) -> None:
        super().__init__(touch)
        self.tile, self.seat, self.value, self.removing = tile, 1, 0, False

    def paint(self, box: Box) -> None:
        _, emblem, code = _TILE_LOOKS[self.tile]
        fill(box, self.surface(mix(colour(code), BACKGROUND, 0.1 if self.value else 0.6)))
        fill(box.inset(8, 0).cut_top(3)[0], SEATS[self.seat - 1], 2)
        label, figure = box.inset(2, 3).cut_bottom(16)
        ink = INK if self.value else MUTED
        write(f"{emblem} {self.value}", figure, 19, ink, align="center")
        write(self.tile.title(), label, 12, ink, align="center")
        write("−" if self.removing else "+", figure.inset(2), 13, faded(INK, 0.7), align="right", top=True)
        if self.removing:
            outline(box.inset(1), BAD, 8, 1.4)


class DiscardTile(Tile):
    def __init__(self, spot: str, card: View, look: tuple[str, str, str], touch: Point) -> None:
        super().__init__(touch, spot)
        self.text, self.copies, self.look = card["name"], card["copies"], look

    def paint(self, box: Box) -> None:
        fill(box, self.surface(colour(self.look[2])), 10)
        outline(box.inset(1), GOLD, 10, 1.2)
        working, rest = box.inset(6).cut_bottom(20)
        name, emblem = rest.cut_bottom(24)
        write(self.look[1], emblem, 40, align="center")
        write(self.text, name, 16, bold=True, align="center")
        write(f"{self.copies} − 1 = {self.copies - 1}", working, 14, align="center")
