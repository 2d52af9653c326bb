"""Where a set of cards prints its numbers, as a player has pointed out on one of them."""

import math
from collections.abc import Sequence

from msgspec import Struct

from .numbers import Number
from .printed import Point

_NEAR = 0.1
"""As a share of the card. A sleeve, or a frame taken for the edge, moves everything by about half of this."""
_ICON_REACH = 0.75
_SAME_ICON = 0.75
_MOST_LAYOUTS = 40


class Slot(Struct, frozen=True):
    key: str
    x: float
    y: float
    icon: bytes = b""


class Layout(Struct, frozen=True):
    name_height: float
    """How far down the card its name is."""
    slots: tuple[Slot, ...]


class Fit(Struct, frozen=True):
    layout: Layout
    numbers: dict[str, Number]
    unsure: frozenset[str] = frozenset()


def _likeness(one: bytes, other: bytes) -> float:
    """The correlation of two thumbnails, which is 0 if either is plain."""
    if not one or len(one) != len(other):
        return 0
    first, second = ([level - sum(each) / len(each) for level in each] for each in (one, other))
    spread = math.hypot(*first) * math.hypot(*second)
    return sum(a * b for a, b in zip(first, second, strict=True)) / spread if spread > 100 * len(one) else 0


def _fit(layout: Layout, numbers: Sequence[Number]) -> Fit:
    """A number is a slot's if it is in that place, or if it has that slot's icon and has only moved along."""
    choices = []
    for slot in layout.slots:
        for number in numbers:
            distance = math.dist((slot.x, slot.y), (number.x, number.y))
            likeness = _likeness(slot.icon, number.icon)
            rival = max((_likeness(each.icon, number.icon) for each in layout.slots if each is not slot), default=0)
            has_its_icon = likeness > max(_SAME_ICON, rival + 0.1)
            has_another = rival > max(_SAME_ICON, likeness + 0.1)
            is_in_line = min(abs(slot.x - number.x), abs(slot.y - number.y)) < _NEAR / 2 and distance < _ICON_REACH
            if (distance < _NEAR and not has_another) or (has_its_icon and is_in_line):
                choices.append((distance - 0.05 * likeness, slot.key, number))
    taken: dict[str, Number] = {}
    unsure = set()
    for cost, key, number in sorted(choices, key=lambda choice: choice[0]):
        if number not in taken.values() and key not in taken:
            taken[key] = number
        elif number not in taken.values() and cost < _NEAR / 2:
            unsure.add(key)
    return Fit(layout, taken, frozenset(unsure))


def best_fit(layouts: Sequence[Layout], name_height: float, numbers: Sequence[Number]) -> Fit | None:
    """Of those that fit equally well, the latest."""
    fits = [_fit(each, numbers) for each in reversed(layouts) if abs(each.name_height - name_height) < 0.08]
    good = [fit for fit in fits if 2 * len(fit.numbers) >= len(fit.layout.slots)]
    return max(good, key=lambda fit: 3 * len(fit.numbers) - len(fit.layout.slots), default=None)


def taught(
    layouts: Sequence[Layout], name_height: float, numbers: Sequence[Number], key: str | None, place: Point
) -> tuple[Layout, ...]:
    """With the number at this place as that field, or with None as no field's."""
    fit, pointed = best_fit(layouts, name_height, numbers), nearest(numbers, place)
    known = {each: number for each, number in (fit.numbers if fit else {}).items() if each != key and number != pointed}
    slots = [Slot(each, number.x, number.y, number.icon) for each, number in known.items()]
    key = key or f"no field at {place[0]:.2f}, {place[1]:.2f}"
    slots.append(Slot(key, pointed.x, pointed.y, pointed.icon) if pointed else Slot(key, *place))
    # A layout that this card fits only in part is another set's, and stays.
    kept = [each for each in layouts if not (fit and each is fit.layout and len(fit.numbers) == len(each.slots))]
    return (*kept, Layout(name_height, tuple(slots)))[-_MOST_LAYOUTS:]


def nearest(numbers: Sequence[Number], place: Point) -> Number | None:
    near = [number for number in numbers if math.dist(place, (number.x, number.y)) < _NEAR]
    return min(near, key=lambda number: math.dist(place, (number.x, number.y)), default=None)
