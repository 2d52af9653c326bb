"""What stands between two fighters while their dice are thrown: the odds, and the sum so far."""

from fractions import Fraction

from companion.engine.dice import FUDGE
from companion.engine.game import View
from companion.engine.words import number, percent

from ...dice_views import paint_die
from ...drawing import Box, Drawn, write
from ...theme import (
    GOLD,
    MUTED,
)


class ClashSummary(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.clash: View = {}
        self.health = 0

    def paint(self, box: Box) -> None:
        if not self.clash:
            return
        faces, attack = self.clash["attack_faces"], self.clash["attack"]
        odds, rest = box.cut_top(40)
        dice, sums = rest.cut_top(42)
        write(f"{percent(Fraction(*self.clash['chance']))} to defeat", odds, 22, GOLD, bold=True, align="center")
        tray = dice.middle(4 * 36, 36)
        for face in faces:
            slot, tray = tray.cut_left(36)
            paint_die(slot.inset(2), FUDGE, face)
        if not faces:
            write("⟶", dice, 30, MUTED, align="center")
        ours = (
            f"{attack} {'+' if sum(faces) >= 0 else '−'} {abs(sum(faces))} = {number(attack + sum(faces))}"
            if faces
            else f"{attack} + dice"
        )
        guard = f", guard {number(self.clash['defence'])}" if self.clash["defence"] else ""
        write(f"Attack {ours}\nagainst health {self.health}{guard}", sums, 16, align="center", lines=2)
