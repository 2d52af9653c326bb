"""The roll that is being asked for: both sides' dice and where they come from, or the Devil's three answers."""

from fractions import Fraction

from companion.engine.dice import D6, CountedDie
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import count, percent
from companion.games.zarm.rules.odds import FORFEITS, SPARED
from companion.games.zarm.rules.rolls import span

from ...drawing import Box, Drawn, fill, outline, write
from ...gauges import write_to_fit
from ...theme import BAD, GOLD, GOOD, INK, PANEL, SEATS, Colour, mix
from ..working import Line, lines_of, paint_lines, paint_pool

_MOST_MODIFIERS = 3
_DIE = CountedDie(D6.name, D6.sides, success="hit", least=0)
"""Only its counts are drawn."""


def _fates(spared: range) -> list[tuple[str, str, Colour]]:
    fates = (
        (spared, "Lives, with 1 Life, on its first row", GOOD),
        (range(spared.stop, FORFEITS.start), "Dies", INK),
        (range(max(spared.stop, FORFEITS.start), FORFEITS.stop), "Dies, and loses its unspent XP", BAD),
    )
    return [(span(faces), fate, shade) for faces, fate, shade in fates if faces]


def working(side: View, stat: str) -> list[Line]:
    return [(stat, str(side["stat"])), *lines_of(side["modifiers"], _MOST_MODIFIERS)]


class ClashView(Drawn):
    def __init__(self) -> None:
        super().__init__(width=350)
        self.view: View | None = None

    def paint(self, box: Box) -> None:
        fill(box, PANEL, 10)
        if self.view and self.view["clash"]:
            _paint_clash(box.inset(6), self.view["clash"])
        elif self.view and self.view["dying"]:
            spared = range(1, self.view.get("survives_on", len(SPARED)) + 1)
            _paint_devil(box.inset(12, 8), self.view["dying"][0], spared)


def _paint_clash(box: Box, clash: View) -> None:
    title, rest = box.cut_top(24)
    odds, sides = rest.cut_bottom(22)
    write(
        "Disengaging" if clash["stage"] == "disengage" else clash["attack"], title, 16, GOLD, bold=True, align="center"
    )
    if clash["hits"] is None:
        outlook = f"These dice wound {percent(Fraction(*clash['dice_wound']))} of the time"
        outlook += f", without {BY_HAND_MARK}" if "by_hand" in clash else ""
    else:
        outlook = f"{count(clash['hits'], 'hit')} to block"
    write(outlook, odds, 14, INK, align="center")
    attacker_throws, half = clash["stage"] in ("special", "attack"), sides.width / 2
    _paint_side(sides._replace(width=half).inset(2), clash["attacker"], "Attack", attacker_throws, clash["hits"])
    _paint_side(
        sides._replace(x=sides.x + half, width=half).inset(2), clash["defender"], "Defense", not attacker_throws
    )


def _paint_side(box: Box, side: View, stat: str, throws: bool, hits: int | None = None) -> None:
    accent = SEATS[side["seat"] - 1]
    fill(box, mix(PANEL, accent, 0.2 if throws else 0.07))
    if throws:
        outline(box, accent, width=1.4)
    name, rest = box.inset(7, 3).cut_top(22)
    life, name = name.cut_right(34)
    dice, rest = rest.cut_top(44)
    write_to_fit(side["name"], name, 15, 12, accent, bold=True)
    write(f"♥{side['life']}", life, 15, align="right")
    paint_pool(dice.inset(0, 2), _DIE, side["dice"], () if hits is None else _DIE.counted(hits, side["dice"]))
    paint_lines(rest, working(side, stat))


def _paint_devil(box: Box, name: str, spared: range) -> None:
    title, rest = box.cut_top(44)
    write(f"{name} would die", title, 20, BAD, bold=True)
    for faces, fate, shade in _fates(spared):
        line, rest = rest.cut_top(38)
        left, right = line.cut_left(66)
        write(faces, left, 18, shade, bold=True)
        write(fate, right, 16)
