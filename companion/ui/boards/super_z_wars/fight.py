"""A fight as two totals, each built line by line."""

from fractions import Fraction

from companion.engine.dice import D6
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import number, percent, signed
from companion.games.super_z_wars.cards import LOOKS, ZOMBIE

from ...drawing import Box, Drawn, fill, write
from ...theme import GOLD, GOOD, MUTED, PANEL, SEATS, colour, mix
from ..working import Line, lines_of, paint_lines, paint_pool

_MOST_MODIFIERS = 8


class FightView(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.fight: View | None = None

    def paint(self, box: Box) -> None:
        if not self.fight:
            return
        middle = box.middle(62, 70)
        _paint_side(box._replace(width=middle.x - box.x), self.fight["attack"])
        _paint_side(box._replace(x=middle.x + middle.width, width=middle.x - box.x), self.fight["defence"])
        if "chance" in self.fight:
            odds, caption = middle.cut_top(42)
            write(percent(Fraction(*self.fight["chance"])), odds, 21, GOLD, bold=True, align="center")
            words = f"to win {BY_HAND_MARK}" if "odds_leave_out" in self.fight else "to win"
            write(words, caption, 13, MUTED, align="center", top=True)
        else:
            lead = self.fight["attack"]["total"] - self.fight["defence"]["total"]
            write(">" if lead > 0 else "<" if lead else "=", middle, 40, GOLD, bold=True, align="center")


def working(side: View) -> list[Line]:
    dice = "Dice", str(sum(side["faces"])) if side["faces"] else "?"
    nuked = [("☢ Nuked", "")] if side["nuked"] else []
    return [dice, *lines_of(side["modifiers"], _MOST_MODIFIERS), *nuked]


def _paint_side(box: Box, side: View) -> None:
    accent = SEATS[side["seat"] - 1] if side["seat"] else GOOD
    fill(box, mix(PANEL, accent if side["seat"] else colour(LOOKS[ZOMBIE][2]), 0.14 if side["seat"] else 0.4), 10)
    name, rest = box.inset(10, 5).cut_top(24)
    write(side["name"], name, 17, accent, bold=True)
    left, lines = rest.cut_left(88)
    dice, total = left.cut_right(8)[1].cut_top(56)
    paint_pool(dice.cut_top(4)[1], D6, side["dice"], side["faces"])
    if side["faces"]:
        write(number(side["total"]), total, 46, bold=True, align="center")
    else:
        write("?" + (signed(side["total"]) if side["total"] else ""), total, 28, MUTED, bold=True, align="center")
    paint_lines(lines, working(side))
