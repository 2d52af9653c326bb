"""The parts of the camera's picture that players have marked: for cards, for dice, and for each seat."""

from msgspec import Struct, field

from .errors import CalibrationProblem

Share = tuple[float, float]
"""A point, as shares of the picture's width and height, from its top left."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

LEAST_SIDE = 0.04


class Area(Struct, frozen=True):
    box: Box = (0, 0, 1, 1)
    facing: int = 0
    """For a seat: the way that its owner looks, in quarter turns clockwise from the top of the picture."""

    @classmethod
    def between(cls, one: Share, other: Share) -> "Area":
        if not all(0 <= share <= 1 for share in (*one, *other)):
            raise CalibrationProblem("A corner of that area is outside the picture.")
        (left, right), (top, bottom) = (sorted(each) for each in zip(one, other, strict=True))
        if min(right - left, bottom - top) < LEAST_SIDE:
            raise CalibrationProblem("That area is too narrow. Give two opposite corners of it.")
        return cls((left, top, right, bottom))

    @property
    def middle(self) -> Share:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    def __contains__(self, point: Share) -> bool:
        return all(0 <= share <= 1 for share in self.from_the_seat(point))

    def from_the_seat(self, point: Share) -> Share:
        """How far a point is from its owner's left to right, and from the front to the back."""
        left, top, right, bottom = self.box
        x, y = (point[0] - left) / (right - left), (point[1] - top) / (bottom - top)
        for _ in range(self.facing % 4):
            x, y = y, 1 - x
        return x, y

    def in_the_picture(self, point: Share) -> Share:
        """The reverse of `from_the_seat`."""
        (x, y), (left, top, right, bottom) = point, self.box
        for _ in range(self.facing % 4):
            x, y = 1 - y, x
        return left + x * (right - left), top + y * (bottom - top)

    def turned_to(self, point: Share) -> "Area":
        across, down = point[0] - self.middle[0], point[1] - self.middle[1]
        return Area(self.box, (1 if across > 0 else 3) if abs(across) > abs(down) else (2 if down > 0 else 0))

    def overlaps(self, other: "Area") -> bool:
        """By more than the slip of a finger."""
        low, high = (map(max, self.box[:2], other.box[:2]), map(min, self.box[2:], other.box[2:]))
        return all(end - start > LEAST_SIDE / 2 for start, end in zip(low, high, strict=True))


class Areas(Struct, frozen=True):
    cards: Area | None = None
    dice: Area | None = None
    seats: dict[int, Area] = field(default_factory=dict)
    dice_camera: str = ""
    """The port of a second camera, in whose picture `dice` then lies."""

    def with_seat(self, seat: int, area: Area) -> "Areas":
        """It faces the other seats, or else the middle of the picture. A seat that was alone turns to face it."""
        others = {each: theirs for each, theirs in self.seats.items() if each != seat}
        if any(area.overlaps(each) for each in others.values()):
            raise CalibrationProblem("That overlaps another player's area, so a card there would be both players'.")
        middles = [each.middle for each in others.values()] or [(0.5, 0.5)]
        x, y = (sum(each) / len(middles) for each in zip(*middles, strict=True))
        if len(others) == 1 and seat not in self.seats:
            others = {each: theirs.turned_to(area.middle) for each, theirs in others.items()}
        return Areas(self.cards, self.dice, others | {seat: area.turned_to((x, y))}, self.dice_camera)
