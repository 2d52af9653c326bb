"""A Zombie, a group or a player that could be attacked, with the odds."""

from fractions import Fraction

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import number, percent
from companion.games.super_z_wars.cards import LOOKS, POWER, ZOMBIE
from companion.games.super_z_wars.screen.gestures import NUKE_FIRST
from companion.games.super_z_wars.screen.marks import marked
from companion.games.super_z_wars.screen.view import target_label

from ...drawing import Box, fill, largest_fit, outline, write
from ...theme import BACKGROUND, GOLD, INK, MUTED, PANEL, SEATS, TARGET, colour, faded, mix
from ..tiles import Point, Tile


class TargetTile(Tile):
    """For a player who holds The Nuke, its right edge is a button that attacks with it."""

    def __init__(self, target: View, touch: Point) -> None:
        super().__init__(touch, target["line"])
        self.target, self.text = target, target["name"]

    @property
    def nuke_box(self) -> Box:
        return self.box.cut_right(TARGET)[0]

    @property
    def inner(self) -> tuple[str, Box] | None:
        return (NUKE_FIRST + self.spot, self.nuke_box) if self.target["armed"] else None

    def paint(self, box: Box) -> None:
        target, barred = self.target, bool(self.target["barred_by"])
        ground = mix(PANEL, SEATS[target["seat"] - 1], 0.25) if target["seat"] else colour(LOOKS[ZOMBIE][2])
        fill(box, self.surface(mix(ground, BACKGROUND, 0.65 if barred else 0.15)))
        ink = MUTED if barred else INK
        name, figures = box.cut_right(TARGET - 4)[1].inset(6, 4).cut_top(31)
        label = marked(target_label(target), target["by_hand"])
        write(label, name, largest_fit(label, name, 15, 10, bold=True), ink, bold=True, lines=2)
        odds, stats = figures.cut_right(62 if "odds_leave_out" in target else 48)
        tier = "" if target["seat"] else f" ★{target['tier']}"
        write(f"⚔{number(target['strength'])}{tier}" + (" ⊘" if barred else ""), stats, 14, ink)
        fill(odds, faded(BACKGROUND, 0.5) if barred else GOLD, 12)
        chance = (BY_HAND_MARK if "odds_leave_out" in target else "") + percent(Fraction(*target["chance"]))
        write(chance, odds, 14, MUTED if barred else BACKGROUND, bold=True, align="center")
        self._paint_nuke(self.nuke_box.inset(2), lit=target["armed"] and not barred)

    def _paint_nuke(self, box: Box, *, lit: bool) -> None:
        fill(box, colour(LOOKS[POWER][2]) if lit else faded(BACKGROUND, 0.35), 7)
        if lit:
            outline(box, GOLD, 7)
        odds, emblem = box.inset(0, 3).cut_bottom(22)
        write("☢", emblem, 24, INK if lit else MUTED, align="center")
        write(percent(Fraction(*self.target["chance_with_nuke"])), odds, 13, INK if lit else MUTED, align="center")
