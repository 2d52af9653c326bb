"""One place of an army, and the fighter on it."""

from companion.engine.actions import CHOSEN
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import signed
from companion.games.zizerax.rules.slots import MOVE
from companion.games.zizerax.screen.faces import BLOCK, HEALTH, MELEE, RANGED, look
from companion.games.zizerax.state import FRONT

from ...drawing import Box, fill, measure, outline, write
from ...gauges import paint_health, write_to_fit
from ...theme import (
    BACKGROUND,
    BAD,
    GOLD,
    GOOD,
    INK,
    IVORY,
    MUTED,
    PANEL,
    TARGET,
    Colour,
    colour,
    faded,
    mix,
    px,
)
from ..tiles import Point, Tile


class PlaceView(Tile):
    """Its right edge is a button of its own when it offers a move or an ability."""

    def __init__(self, touch: Point) -> None:
        super().__init__(touch)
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

    @property
    def inner(self) -> tuple[str, Box] | None:
        return (f"{self.spot} {self.button}", self.button_box) if self.button else None

    def paint(self, box: Box) -> None:
        if self.fighter:
            self._paint_fighter(box, self.fighter)
        else:
            fill(box, self.surface(PANEL))
            row = "Front" if self.spot[-2:] in FRONT else "Rear"
            label = "Move here" if self.mark == MOVE else "Gap" if self.gap else row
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
        title = f"{BY_HAND_MARK} {fighter['name']}" if fighter.get("by_hand") else fighter["name"]
        cornered = bool(self.button or odds or fighter["exhausted"])
        if self._compact:
            name, rest = (box.cut_right(TARGET - 2)[1] if cornered else box).inset(6, 3).cut_top(20)
            stats, bar = rest.cut_left(36 if cornered else 70)
            write_to_fit(title, name, 13, 11, ink, bold=True)
            self._paint_stats(stats, fighter, 14, ink, with_block=not cornered)
            self._paint_health(bar.inset(0, 3), fighter, short=True)
        else:
            name, rest = box.inset(7, 4).cut_top(21)
            bar, rest = rest.cut_bottom(20)
            stats, text = (rest.cut_right(TARGET - 8)[1] if cornered else rest).cut_top(26)
            write_to_fit(title, name, 15, 12, ink, bold=True)
            self._paint_stats(stats, fighter, 18, ink, with_block=True)
            write(_gist(fighter), text, 12, faded(ink, 0.85), lines=max(2, int(text.height / px(15))), top=True)
            self._paint_health(bar.inset(0, 1.5), fighter, short=False)
            if not cornered:
                write(look(fighter["race"])[0], stats, 22, faded(INK, 0.4), align="right")
        corner = self.button_box.middle(38, 38)
        if odds:
            pill = self.button_box.cut_right(5)[1].middle(42, 26)
            fill(pill, GOLD, 13)
            write(odds, pill, 11 if BY_HAND_MARK in odds else 14, BACKGROUND, bold=True, align="center")
        elif self.button:
            fill(corner, GOLD if self.button == "move" else faded(BACKGROUND, 0.55), 9)
            write(
                *(("⇄", corner, 22, BACKGROUND) if self.button == "move" else ("✦", corner, 22, GOLD)), align="center"
            )
        elif fighter["exhausted"]:
            fill(corner.inset(2), IVORY, 20)
            outline(corner.inset(5), faded(BACKGROUND, 0.5), 20)
            write(
                f"+{MELEE}" if fighter.get("may_attack_again") else "Zz",
                corner,
                14,
                BACKGROUND,
                bold=True,
                align="center",
            )

    def _paint_stats(self, box: Box, fighter: View, size: float, ink: Colour, with_block: bool) -> None:
        bonuses = fighter["bonuses"]
        attack, guard = bonuses.get("attack", 0), bonuses.get("defence", 0) + bonuses.get("block", 0)
        parts = [(RANGED if fighter["ranged"] else MELEE, size - 1, ink), (str(fighter["attack"]), size + 2, ink)]
        parts += [(signed(attack), size - 4, GOOD if attack > 0 else BAD)] if attack else []
        if with_block and (fighter["block"] or guard):
            parts += [(f" {BLOCK}", size - 3, ink), (str(fighter["block"] or ""), size - 1, ink)]
            parts += [(signed(guard), size - 4, GOOD if guard > 0 else BAD)] if guard else []
        for text, type_size, shade in parts:
            width = measure(text, type_size, bold=True)[0]
            write(text, box._replace(width=max(8, width + 1)), type_size, mix(shade, INK, 0.4), bold=True)
            box = box._replace(x=box.x + width)

    def _paint_health(self, bar: Box, fighter: View, short: bool) -> None:
        health, full = fighter["health"], fighter["full_health"]
        of_full = "" if short or health == full else f" of {full}"
        paint_health(bar, health, full, f"{HEALTH} {health}{of_full}", 13)


def _gist(fighter: View) -> str:
    """The card's text, with each named effect cut down to its name; the whole is shown when it is chosen."""
    parts = [part.strip() for part in fighter["text"].replace("\n", ";").split(";")]
    return ", ".join(part.partition(" (")[0] if "):" in part else part for part in parts if part) or fighter["race"]
