"""What a scene is laid out as. A painter knows nothing else. Lengths are in layout units, from the top left."""

from typing import NamedTuple

from msgspec import Struct

from companion.engine.scene import Mark

TARGET = 48
"""The least size of anything that is touched."""
SMALL, MEDIUM, LARGE = 14, 17, 22
"""The three sizes of type."""


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def top(self, height: float) -> tuple["Area", "Area"]:
        """The slice, and the rest."""
        x, y, width, whole = self
        return Area(x, y, width, height), Area(x, y + height, width, whole - height)

    def bottom(self, height: float) -> tuple["Area", "Area"]:
        rest, cut = self.top(self.height - height)
        return cut, rest

    def left(self, width: float) -> tuple["Area", "Area"]:
        x, y, whole, height = self
        return Area(x, y, width, height), Area(x + width, y, whole - width, height)

    def right(self, width: float) -> tuple["Area", "Area"]:
        rest, cut = self.left(self.width - width)
        return cut, rest

    def middle(self, width: float, height: float) -> "Area":
        return Area(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height


class _Kept(Struct, frozen=True, cache_hash=True, gc=False):
    """Thousands are kept as the keys of caches, and none is part of a cycle."""


class Rect(_Kept, frozen=True):
    area: Area
    fill: str = ""
    radius: float = 0
    line: str = ""
    line_width: float = 1
    fades_to: str = ""
    """The fill's colour at the foot."""


class Polygon(_Kept, frozen=True):
    """Convex."""

    points: tuple[tuple[float, float], ...]
    fill: str = ""
    line: str = ""
    line_width: float = 1


class Label(_Kept, frozen=True):
    """One line of plain text. Its area is as wide as it is."""

    text: str
    area: Area
    size: float
    colour: str
    is_bold: bool = False


class Glyph(_Kept, frozen=True):
    icon: str
    centre: tuple[float, float]
    size: float
    colour: str


class Photo(_Kept, frozen=True):
    """A card's picture, cropped to fill its area."""

    card: str
    digest: str
    area: Area
    radius: float = 0
    is_dim: bool = False


Shape = Rect | Polygon | Label | Glyph | Photo


class Part(Struct, frozen=True):
    """Shapes that move, and are painted, together."""

    shapes: tuple[Shape, ...]
    id: str = ""
    spot: str = ""
    origin: tuple[float, float] = (0, 0)
    rises: bool = False
    """It has just happened."""


class Target(_Kept, frozen=True):
    """Something to touch, or with no spot, only to hold."""

    spot: str
    area: Area
    name: str = ""
    card: str = ""
    marks: tuple[Mark, ...] = ()
