"""One player's Hero, Holder and piles."""

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.games.varz.names import COLOURS
from companion.games.varz.screen.guide import LETTERS

from ...drawing import Box, Drawn, fill, write
from ...gauges import write_to_fit
from ...theme import BACKGROUND, GOLD, INK, IVORY, MUTED, RAISED, SEATS, colour, faded, mix
from ..tiles import Point, SeatTile

_PLACES = 9


def _paint_holder(box: Box, holder: list[View]) -> None:
    """A Synced Skill lies on its side, as its card does."""
    share = box.width / max(_PLACES, len(holder))
    for place in range(max(_PLACES, len(holder))):
        slot = box._replace(x=box.x + place * share, width=share).inset(1.5, 0)
        fill(slot, faded(BACKGROUND, 0.8), 3)
        if place >= len(holder):
            write(str(place + 1), slot, 11, faded(MUTED, 0.5), align="center")
            continue
        skill = holder[place]
        ground = mix(colour(COLOURS[skill["colour"]]), IVORY, 0.12) if skill["colour"] else RAISED
        if skill["synced"]:
            slot, ground = slot.inset(-1, 7), mix(ground, BACKGROUND, 0.45)
        fill(slot, ground, 3)
        letter, size = LETTERS.get(skill["colour"], "?"), 11 if skill["synced"] else 15
        if "by_hand" in skill:
            write(BY_HAND_MARK, slot.cut_bottom(11)[0], 13, INK, align="center")
            slot, size = slot.cut_top(13)[0], 11
        write(letter, slot, size, MUTED if skill["synced"] else INK, bold=True, align="center")


def _vaz(side: View) -> str:
    """Three colours would not fit in full."""
    names = LETTERS if len(side["vaz"]) > 2 else {}
    return " + ".join(f"{amount} {names.get(name, name)}" for name, amount in side["vaz"].items()) or "none"


class HolderStrip(Drawn):
    def __init__(self) -> None:
        super().__init__(height=28)
        self.side: View = {}

    def paint(self, box: Box) -> None:
        if self.side:
            name, holder = box.cut_left(70)
            write(self.side["player"], name, 14, SEATS[self.side["seat"] - 1], bold=True)
            _paint_holder(holder, self.side["holder"])


class SideView(SeatTile):
    def __init__(self, seat: int, touch: Point) -> None:
        super().__init__(touch, f"side p{seat}", seat, 112)
        self.side: View = {}
        self.hero: View | None = None

    def paint(self, box: Box) -> None:
        if not (side := self.side):
            return
        self.paint_ground(box)
        heading, rest = box.inset(7, 4).cut_top(19)
        hero_line, rest = rest.cut_top(19)
        piles, rest = rest.cut_bottom(17)
        vaz, holder = rest.cut_bottom(19)
        level, name = heading.cut_right(56)
        self.paint_name(side["player"], name, 15)
        write(f"Level {side['level']}", level, 14, align="right")
        if self.hero:
            life, title = hero_line.cut_right(74)
            face = self.hero["hero"]
            write(self.hero["name"] + (", V face" if face["v_synced"] else ""), title, 14)
            write(f"♥ {face['life']}/{face['full_life']}", life, 14, align="right")
        _paint_holder(holder.inset(0, 1), side["holder"])
        write_to_fit(f"Ready VAZ: {_vaz(side)}", vaz, 14, 11, GOLD if side["vaz"] else MUTED)
        counts = (
            f"Hand {side['hand']} · Deck {side['deck']} · Abyss {len(side['abyss'])} · Banish {len(side['banish'])}"
        )
        write(counts, piles, 12, MUTED)
