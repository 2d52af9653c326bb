"""Zizerax's board: the armies face each other across the screen, as they do across the table."""

from collections.abc import Callable
from fractions import Fraction

from companion.engine.dice import FUDGE
from companion.engine.game import View
from companion.engine.pointing import Guide
from companion.engine.words import count, number, percent, signed
from companion.games.zizerax.cards import BLOCK, HEALTH, MELEE, RANGED, look
from companion.games.zizerax.guide import CHOSEN, MOVE
from companion.games.zizerax.state import FRONT, REAR

from ..dice_views import paint_die
from ..drawing import Box, Drawn, fill, measure, outline, write
from ..theme import BACKGROUND, BAD, GOLD, GOOD, INK, IVORY, MUTED, PANEL, SEATS, TARGET, Colour, colour, faded, mix, px
from ..widgets import Column, Row, Touchable
from . import Board, Mode


class PlaceView(Touchable):
    """One place of an army. Its right edge is a button of its own when it offers a move or an ability."""

    def __init__(self, touch: Callable[[str], None], spot: str = "") -> None:
        super().__init__(lambda: touch(self._touched_spot()))
        self.spot = spot
        self.fighter: View | None = None
        self.gap = self.may_act = False
        self.mark: str | None = None

    def follow(self, seat: View, place: str, mark: str | None = None, may_act: bool = False) -> None:
        fighter = seat["army"][place] and seat["army"][place] | seat["cards"][place]
        gap = place in seat["gaps"] and seat["reserves"] > 0
        self.update(spot=f"p{seat['seat']} {place}", fighter=fighter, gap=gap, mark=mark, may_act=may_act)

    @property
    def button(self) -> str:
        if self.fighter and self.mark == MOVE:
            return "move"
        ready = self.fighter and self.may_act and not self.fighter["exhausted"] and self.mark in (None, CHOSEN)
        return "ability 1" if ready and self.fighter and self.fighter["abilities"] else ""

    @property
    def button_box(self) -> Box:
        edge = self.box.cut_right(TARGET)[0]
        return edge if self._compact else edge.cut_top(22)[1].cut_top(TARGET)[0]

    @property
    def _compact(self) -> bool:
        return bool(self.height < px(90))

    def _touched_spot(self) -> str:
        return (
            f"{self.spot} {self.button}" if self.button and self.button_box.holds(*self.last_touch.pos) else self.spot
        )

    def paint(self, box: Box) -> None:
        if self.fighter:
            self._paint_fighter(box, self.fighter)
        else:
            fill(box, self.surface(PANEL))
            label = "Move here" if self.mark == MOVE else "Gap" if self.gap else ""
            write(
                f"{self.spot[-2:]}  {label}".strip(),
                box,
                15,
                GOLD if self.mark is not None else faded(MUTED, 0.6),
                align="center",
            )
        if self.mark is not None and (self.mark != MOVE or not self.fighter):
            outline(box.inset(1), INK if self.mark == CHOSEN else GOLD, 8, 2 if self.mark == CHOSEN else 1.4)

    def _paint_fighter(self, box: Box, fighter: View) -> None:
        ground = mix(colour(look(fighter["race"])[1]), BACKGROUND, 0.68 if fighter["exhausted"] else 0.12)
        ink = MUTED if fighter["exhausted"] else INK
        fill(box, self.surface(ground))
        odds = self.mark if self.mark not in (None, CHOSEN, MOVE) else ""
        cornered = bool(self.button or odds or fighter["exhausted"])
        if self._compact:
            name, rest = (box.cut_right(TARGET - 6)[1] if cornered else box).inset(6, 3).cut_top(20)
            stats, bar = rest.cut_left(40 if cornered else 70)
            write(fighter["name"], name, 13, ink, bold=True)
            self._paint_stats(stats, fighter, 14, ink, with_block=not cornered)
            self._paint_health(bar.inset(0, 3), fighter, short=True)
        else:
            name, rest = box.inset(7, 4).cut_top(21)
            bar, rest = rest.cut_bottom(20)
            stats, text = (rest.cut_right(TARGET - 8)[1] if cornered else rest).cut_top(26)
            write(fighter["name"], name, 15, ink, bold=True)
            self._paint_stats(stats, fighter, 18, ink, with_block=True)
            write(_gist(fighter), text, 11, faded(ink, 0.85), lines=max(2, int(text.height / px(14))), top=True)
            self._paint_health(bar.inset(0, 1.5), fighter, short=False)
            if not cornered:
                write(look(fighter["race"])[0], stats, 22, faded(INK, 0.4), align="right")
        corner = self.button_box.middle(38, 38)
        if odds:
            fill(corner.middle(44, 26), GOLD, 13)
            write(odds, corner.middle(44, 26), 14, BACKGROUND, bold=True, align="center")
        elif self.button:
            fill(corner, GOLD if self.button == "move" else faded(BACKGROUND, 0.55), 9)
            write(
                *(("⇄", corner, 22, BACKGROUND) if self.button == "move" else ("✦", corner, 22, GOLD)), align="center"
            )
        elif fighter["exhausted"]:
            fill(corner.inset(2), IVORY, 20)
            outline(corner.inset(5), faded(BACKGROUND, 0.5), 20)
            write("Zz", corner, 14, BACKGROUND, bold=True, align="center")

    def _paint_stats(self, box: Box, fighter: View, size: float, ink: Colour, with_block: bool) -> None:
        bonuses = fighter["bonuses"]
        attack, guard = bonuses.get("attack", 0), bonuses.get("defence", 0) + bonuses.get("block", 0)
        parts = [(RANGED if fighter["ranged"] else MELEE, size - 1, ink), (str(fighter["attack"]), size + 2, ink)]
        parts += [(signed(attack), size - 4, GOOD if attack > 0 else BAD)] if attack else []
        if with_block and (fighter["block"] or guard):
            parts += [(f" {BLOCK}", size - 3, ink), (str(fighter["block"] or ""), size - 1, ink)]
            parts += [(signed(guard), size - 4, GOOD if guard > 0 else BAD)] if guard else []
        for text, type_size, shade in parts:
            width = measure(text, type_size, True)[0]
            write(text, box._replace(width=max(8, width + 1)), type_size, mix(shade, INK, 0.4), bold=True)
            box = box._replace(x=box.x + width)

    def _paint_health(self, bar: Box, fighter: View, short: bool) -> None:
        health, full = fighter["health"], fighter["full_health"]
        fill(bar, faded(BACKGROUND, 0.75), 8)
        if health > 0:
            shade = mix(GOOD if health >= full else GOLD if 2 * health > full else BAD, BACKGROUND, 0.4)
            fill(bar._replace(width=bar.width * min(1, health / full)), shade, 8)
        write(
            f"{HEALTH} {health}" + (f" of {full}" if health != full and not short else ""),
            bar,
            13,
            bold=True,
            align="center",
        )


def _gist(fighter: View) -> str:
    """The card's text, with each named effect cut down to its name; the whole is shown when it is chosen."""
    parts = [part.strip() for part in fighter["text"].replace("\n", ";").split(";")]
    return ", ".join(part.partition(" (")[0] if "):" in part else part for part in parts if part) or fighter["race"]


class ArmyHeading(Drawn):
    def __init__(self) -> None:
        super().__init__(height=20)
        self.seat, self.player, self.piles, self.active = 1, "", "", False

    def paint(self, box: Box) -> None:
        piles, name = box.cut_right(150)
        write(("▶ " if self.active else "") + self.player, name, 14, SEATS[self.seat - 1], bold=True)
        write(self.piles, piles, 13, MUTED, align="right")


class ArmyView(Column):
    def __init__(self, seat: int, touch: Callable[[str], None]) -> None:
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


class ZizeraxBoard(Board):
    def __init__(self, touch: Callable[[str], None]) -> None:
        super().__init__(touch)
        self._armies: list[ArmyView] = []
        self._rows = [Row(gap=14), Row(gap=14)]
        self._duellists, self._summary = (PlaceView(touch), PlaceView(touch)), ClashSummary()
        self._duel = Row(self._duellists[0], self._summary, self._duellists[1])
        self._summary.size_hint_x = 1.6

    def show(self, view: View, guide: Guide, mode: Mode) -> None:
        seats = view["seats"]
        self._armies = self._armies or [ArmyView(seat["seat"], self.touch) for seat in seats]
        if mode == "rolling" and (clash := view["clash"]):
            for duellist, side in zip(self._duellists, (clash["attacker"], clash["target"]), strict=True):
                duellist.follow(seats[side["seat"] - 1], side["place"])
                # Its token is on already, but this is its moment.
                duellist.update(fighter={**(duellist.fighter or {}), "exhausted": False})
            target = self._duellists[1].fighter
            self._summary.update(clash=clash, health=target["health"] if target else 0)
            self.hold(self._duel)
            return
        for army, seat in zip(self._armies, seats, strict=True):
            army.follow(seat, guide, seat["seat"] == view["active"], mode == "whole")
        shown = [self._armies[view["active"] - 1]] if mode == "picking" else self._armies
        self._rows[0].hold(*shown[:2])
        self._rows[1].hold(*shown[2:])
        self._rows[1].size_hint_x = 0.488 if len(shown) == 3 else 1
        self.hold(*self._rows[: 1 + (len(shown) > 2)])


BOARD = ZizeraxBoard
