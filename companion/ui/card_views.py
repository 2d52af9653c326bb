"""Cards drawn from their `Face`: small and large."""

from companion.engine.cards import Face
from companion.engine.explaining import BY_HAND_MARK, Explanation

from .drawing import Box, Drawn, fill, largest_fit, measure, outline, write
from .gauges import write_to_fit
from .theme import BACKGROUND, GOLD, GOOD, INK, IVORY, MUTED, colour, faded, mix, px
from .widgets import Action, Paragraph, Touchable


def reading_of(explanation: Explanation) -> list[Paragraph]:
    """What a card does by itself, in our own words, and what is left to the players."""
    understood = [Paragraph(f"✓ {each}", 15, GOOD) for each in explanation.readings]
    return understood + [Paragraph(f"{BY_HAND_MARK} By hand: {each}", 15, GOLD) for each in explanation.by_hand]


class CardTile(Touchable):
    def __init__(self, face: Face, action: Action | None, badge: str = "", is_barred: bool = False) -> None:
        super().__init__(action)
        self.face, self.text, self.badge, self.is_barred = face, face.name, badge, is_barred

    def paint(self, box: Box) -> None:
        fill(box, self.surface(mix(colour(self.face.colour), BACKGROUND, 0.7 if self.is_barred else 0.2)))
        name, rest = box.inset(7, 4).cut_top(22)
        ink, corner = (MUTED, "⊘") if self.is_barred else (INK, self.badge or self.face.emblem)
        write_to_fit(self.face.name, name, 14, 11, ink, bold=True)
        stats = [f"{symbol}{value}" for symbol, value, _ in self.face.stats]
        while stats[1:] and measure("  ".join(stats), 14)[0] > rest.width - measure(corner, 15)[0] - px(4):
            stats.pop()
        write("  ".join(stats), rest, 14, ink)
        write(corner, rest, 15, GOLD if self.badge else faded(INK, 0.5), align="right")


class LargeCard(Drawn):
    def __init__(self, face: Face, width: float = 230, height: float = 322) -> None:
        super().__init__(width, height)
        self.face, self.pos_hint = face, {"center_y": 0.5, "center_x": 0.5}

    def paint(self, box: Box) -> None:
        face, ground = self.face, colour(self.face.colour)
        fill(box, ground, 14)
        outline(box, mix(ground, INK, 0.4), 14)
        name, rest = box.inset(10).cut_top(36)
        write(face.name, name, largest_fit(face.name, name, 21, 10, bold=True), bold=True, align="center", lines=3)
        picture, rest = rest.cut_top(60 if len(face.text) > 150 else 110 if face.text else 200)
        fill(picture.inset(0, 3), faded(BACKGROUND, 0.35))
        kind, emblem = picture.inset(4).cut_bottom(20)
        write(
            face.emblem,
            emblem,
            24 if len(face.text) > 150 else 62 if face.text else 110,
            faded(INK, 0.9),
            align="center",
        )
        write(face.kind, kind, 14, align="center")
        stats, text = rest.cut_top(54)
        for i, (symbol, value, label) in enumerate(face.stats):
            share = stats.width / len(face.stats)
            caption, figure = stats._replace(x=stats.x + i * share, width=share).cut_bottom(20)
            reading = f"{symbol} {value}" if len(face.stats) <= 4 else symbol + value
            write_to_fit(reading, figure.inset(4, 0), 23, 9, align="center")
            write(label, caption, 12, faded(INK, 0.8), align="center", top=True)
        fill(text, faded(IVORY, bool(face.text)))
        words, room = face.text.replace("; ", "\n"), text.inset(6, 3)
        write(words, room, largest_fit(words, room, 15, 9), BACKGROUND, align="center", lines=2)
