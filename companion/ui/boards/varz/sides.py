"""One player's Hero, Holder and piles."""

from collections.abc import Callable

from companion.engine.game import View
from companion.games.varz.names import COLOURS

from ...drawing import Box, Drawn, fill, outline, write
from ...theme import BACKGROUND, GOLD, INK, IVORY, MUTED, PANEL, RAISED, SEATS, colour, faded, mix
from ...widgets import Touchable

_PLACES = 9
_LETTERS = {name: "K" if name == "Black" else name[0] for name in COLOURS}


def _paint_holder(box: Box, holder: list[View]) -> None:
    """A Synced Skill lies on its side, as its card does."""
    share = box.width / max(_PLACES, len(holder))
    for place in range(max(_PLACES, len(holder))):
        slot = box._replace(x=box.x + place * share, width=share).inset(1.5, 0)
        if place >= len(holder):
            fill(slot, faded(BACKGROUND, 0.6), 3)
            write(str(place + 1), slot, 11, faded(MUTED, 0.5), align="center")
            continue
        skill = holder[place]
        ground = mix(colour(COLOURS[skill["colour"]]), IVORY, 0.12) if skill["colour"] else RAISED
        if skill["synced"]:
            slot, ground = slot.inset(-1, 7), mix(ground, BACKGROUND, 0.55)
        fill(slot, ground, 3)
        letter, size = _LETTERS.get(skill["colour"], "?"), 11 if skill["synced"] else 15
        write(letter, slot, size, MUTED if skill["synced"] else INK, bold=True, align="center")


def _vaz(side: View) -> str:
    return " + ".join(f"{amount} {name}" for name, amount in side["vaz"].items()) or "none"


class HolderStrip(Drawn):
    def __init__(self) -> None:
        super().__init__(height=28)
        self.side: View = {}

    def paint(self, box: Box) -> None:
        if self.side:
            name, holder = box.cut_left(70)
            write(self.side["player"], name, 14, SEATS[self.side["seat"] - 1], bold=True)
            _paint_holder(holder, self.side["holder"])


class SideView(Touchable):
    def __init__(self, seat: int, touch: Callable[[str], None]) -> None:
        self.spot = f"side p{seat}"
        super().__init__(lambda: touch(self.spot), height=112)
        self.side: View = {}
        self.hero: View | None = None
        self.is_active = self.chosen = False

    def paint(self, box: Box) -> None:
        if not (side := self.side):
            return
        seat = SEATS[side["seat"] - 1]
        fill(box, self.surface(PANEL))
        if self.chosen or self.is_active:
            outline(box.inset(1), IVORY if self.chosen else seat, 8, 1.2)
        heading, rest = box.inset(7, 4).cut_top(19)
        hero_line, rest = rest.cut_top(19)
        piles, rest = rest.cut_bottom(17)
        vaz, holder = rest.cut_bottom(19)
        level, name = heading.cut_right(56)
        write("▸ " * self.is_active + side["player"], name, 15, seat, bold=True)
        write(f"Level {side['level']}", level, 14, align="right")
        if self.hero:
            life, title = hero_line.cut_right(74)
            face = self.hero["hero"]
            write(self.hero["name"] + ", V face" * face["v_synced"], title, 14)
            write(f"♥ {face['life']}/{face['full_life']}", life, 14, align="right")
        _paint_holder(holder.inset(0, 1), side["holder"])
        write(f"Ready VAZ: {_vaz(side)}", vaz, 14, GOLD if side["vaz"] else MUTED)
        counts = (
            f"Hand {side['hand']} · Deck {side['deck']} · Abyss {len(side['abyss'])} · Banish {len(side['banish'])}"
        )
        write(counts, piles, 12, MUTED)
