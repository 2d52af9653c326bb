"""What stands between two fighters while their dice are thrown: the odds, and the sum so far."""

from fractions import Fraction

from companion.engine.dice import FUDGE
from companion.engine.explaining import BY_HAND_MARK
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
        side = 36 if len(faces) <= 6 else 27
        tray = dice.middle(len(faces) * side, side)
        for face in faces:
            slot, tray = tray.cut_left(side)
            paint_die(slot.inset(2), FUDGE, face)
        if not faces:
            write("⟶", dice, 30, MUTED, align="center")
        roll = self.clash.get("attack_roll", sum(faces))
        ours = (
            f"{attack} {'+' if roll >= 0 else '−'} {abs(roll)} = {number(attack + roll)}"
            if faces
            else f"{attack} + dice"
        )
        if self.clash.get("ignores_by_hand"):
            caveat, sums = sums.cut_bottom(16)
            write(f"{BY_HAND_MARK} The odds leave out by-hand text", caveat, 12, MUTED, align="center")
        guard = f", guard {number(self.clash['defence'])}" if self.clash["defence"] else ""
        write(f"Attack {ours}\nagainst health {self.health}{guard}", sums, 16, align="center", lines=2)
