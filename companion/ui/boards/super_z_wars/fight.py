"""A fight as two totals, each built line by line."""

from fractions import Fraction

from companion.engine.dice import D6
from companion.engine.game import View
from companion.engine.words import number, percent, signed
from companion.games.super_z_wars.cards import LOOKS, ZOMBIE

from ...dice_views import paint_die
from ...drawing import Box, Drawn, fill, outline, write
from ...theme import GOLD, GOOD, INK, MUTED, PANEL, SEATS, colour, faded, mix, px

_MOST_LINES = 9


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
            write("to win", caption, 13, MUTED, align="center", top=True)
        else:
            lead = self.fight["attack"]["total"] - self.fight["defence"]["total"]
            write(">" if lead > 0 else "<" if lead else "=", middle, 40, GOLD, bold=True, align="center")


def working(side: View) -> list[tuple[str, str]]:
    """The lines of one total, as label and amount."""
    modifiers = side["modifiers"]
    if len(modifiers) >= _MOST_LINES:
        rest = modifiers[_MOST_LINES - 2 :]
        modifiers = [*modifiers[: _MOST_LINES - 2], (f"{len(rest)} more", sum(amount for _, amount in rest))]
    lines = [("Dice", str(sum(side["faces"])) if side["faces"] else "?")]
    lines += [(reason[:1].upper() + reason[1:], signed(amount)) for reason, amount in modifiers]
    return lines + [("☢ Nuked", "")] * side["nuked"]


def _paint_side(box: Box, side: View) -> None:
    accent = SEATS[side["seat"] - 1] if side["seat"] else GOOD
    fill(box, mix(PANEL, accent if side["seat"] else colour(LOOKS[ZOMBIE][2]), 0.14 if side["seat"] else 0.4), 10)
    name, rest = box.inset(10, 5).cut_top(24)
    write(side["name"], name, 17, accent, bold=True)
    left, lines = rest.cut_left(88)
    dice, total = left.cut_right(8)[1].cut_top(56)
    _paint_dice(dice, side)
    if side["faces"]:
        write(number(side["total"]), total, 46, bold=True, align="center")
    else:
        write("?" + (signed(side["total"]) if side["total"] else ""), total, 28, MUTED, bold=True, align="center")
    steps = working(side)
    pitch = min(22, int(lines.height / px(100) * 100 / len(steps)))
    for label, amount in steps:
        line, lines = lines.cut_top(pitch)
        figure, words = line.cut_right(34)
        size = min(15, pitch - 2)
        write(label, words, size, faded(INK, 0.85))
        write(amount, figure, size, bold=True, align="right")


def _paint_dice(box: Box, side: View) -> None:
    across = 2 if side["dice"] <= 2 else 3 if side["dice"] <= 6 else 4
    pitch = box.width // across
    left = box.x + (box.width - pitch * min(across, side["dice"])) // 2
    for i in range(side["dice"]):
        slot = Box(
            left + i % across * pitch, box.y + box.height - px(4) - (i // across + 1) * pitch, pitch, pitch
        ).inset(2)
        if side["faces"][i:]:
            paint_die(slot, D6, side["faces"][i])
        else:
            outline(slot, MUTED, 5)
