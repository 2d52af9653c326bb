"""One player's counts, Zone and sign powers."""

from collections.abc import Sequence

from kivy.graphics import Color, Line

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.games.zodiak.names import GLYPHS
from companion.games.zodiak.screen.faces import LOOKS

from ...drawing import Box, fill, write
from ...gauges import write_to_fit
from ...theme import BACKGROUND, BAD, GOLD, INK, MUTED, PANEL, RAISED, colour, faded, mix, px
from ..tiles import Point, SeatTile


class SideView(SeatTile):
    HEIGHT = 108

    def __init__(self, seat: int, touch: Point) -> None:
        super().__init__(touch, f"side p{seat}", seat, self.HEIGHT)
        self.side: View = {}
        self.left = ""
        """What remains of the turn, if it is this player's."""
        self.locked = False

    def paint(self, box: Box) -> None:
        if not (side := self.side):
            return
        countdown = side["dead_position"]
        self.paint_ground(box, mix(PANEL, BAD, 0.25) if countdown else PANEL)
        heading, rest = box.inset(6, 3).cut_top(18)
        piles, rest = rest.cut_top(16)
        powers, zone = rest.cut_bottom(24)
        piles_text = f"Hand {side['hand']} · Deck {side['deck']} · Bench {side['bench']}"
        left = f"Dead Position: {countdown}" if countdown else self.left
        right, name = heading.cut_right(110 if left else 0)
        self.paint_name(side["player"], name, 14)
        write(left, right, 13, GOLD if countdown else INK, bold=bool(countdown), align="right")
        write(piles_text, piles, 13)
        grave, powers = powers.cut_right(34)
        write(f"☠{len(side['grave'])}", grave, 13, MUTED, align="right")
        self._paint_zone(zone.inset(0, 1), side)
        self._paint_powers(powers, side["powers"])

    def _paint_zone(self, box: Box, side: View) -> None:
        places = max([side["zone_size"], *(card["place"] for card in side["zone"])])
        for at in range(places):
            slot = box._replace(x=box.x + at * box.width / places, width=box.width / places).inset(1, 0)
            if stack := [card for card in side["zone"] if card["place"] == at + 1]:
                _paint_stack(slot, stack)
            else:
                fill(slot, faded(BACKGROUND, 0.6), 4)
        if self.locked:
            fill(box.middle(110, 20), GOLD, 10)
            write("♓ Zone locked", box, 13, BACKGROUND, align="center")

    def _paint_powers(self, box: Box, powers: dict[str, str]) -> None:
        """A spent power is struck through, and a blocked one crossed out."""
        share = min(px(24), box.width / max(1, len(powers)))
        for at, (sign, status) in enumerate(powers.items()):
            x, y, width, height = slot = box._replace(x=box.x + at * share, width=share).inset(1, 2)
            fill(slot, GOLD if status == "ready" else RAISED, 10)
            write(GLYPHS[sign], slot, 15, BACKGROUND if status == "ready" else MUTED, align="center")
            Color(*(BAD if status == "blocked" else INK))
            if status in ("spent", "blocked"):
                Line(points=[x + 2, y + 2, x + width - 2, y + height - 2], width=px(1))
            if status == "blocked":
                Line(points=[x + 2, y + height - 2, x + width - 2, y + 2], width=px(1))


def _paint_stack(slot: Box, stack: Sequence[View]) -> None:
    top = stack[-1]
    emblem, shade = LOOKS.get(top["kind"], ("?", "#3b3558"))
    fill(slot, colour(shade), 4)
    foot, head = slot.inset(1).cut_bottom(15)
    turns = "·".join(str(card["turns"]) for card in stack if card["turns"])
    note = f"◷{turns}" if turns else top["bearer"] or ("new" if top["just_set"] else "" if top["name"] else "set")
    mark = BY_HAND_MARK if any(card.get("by_hand") for card in stack) else ""
    write_to_fit(f"{emblem}×{len(stack)}{mark}" if stack[1:] else emblem + mark, head, 19, 9, align="center")
    write_to_fit(note or top["name"].split()[0], foot, 12, 9, GOLD if turns else INK, bold=bool(note), align="center")
