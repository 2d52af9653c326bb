"""What a scene is drawn with, apart from the scene itself: each seat's colour, and each card's picture and emblem."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from companion.engine.cards import Face
from companion.engine.scene import Piece

from . import palette

SEAT_SHAPES = ("square-rounded", "circle", "hexagon", "shield", "pentagon", "rhombus")
"""A side is a shape as well as a colour."""


class CardLook(Struct, frozen=True):
    face: Face
    """With an icon's name for its emblem."""
    picture: str = ""
    """The digest of its picture, if it has one."""


class Look(Struct, frozen=True):
    """One piece's."""

    emblem: str
    colour: str
    accent: str
    """Its seat's colour."""
    picture: str = ""
    face: Face | None = None


@dataclass(frozen=True)
class Setting:
    card: Callable[[str], CardLook | None] = lambda name: None
    art: Callable[[str], bytes | None] = lambda name: None
    colours: tuple[str, ...] = palette.SEATS

    def accent(self, seat: int) -> str:
        return self.colours[(seat - 1) % len(self.colours)] if seat else palette.MUTED

    def look(self, piece: Piece) -> Look:
        accent = self.accent(piece.seat)
        if not (card := piece.card and self.card(piece.card)):
            return Look(piece.emblem or "cards-playing-outline", piece.colour or palette.RAISED, accent)
        picture = "" if piece.emblem else card.picture
        return Look(piece.emblem or card.face.emblem, piece.colour or card.face.colour, accent, picture, card.face)


def seat_shape(seat: int) -> str:
    return SEAT_SHAPES[(seat - 1) % len(SEAT_SHAPES)]
