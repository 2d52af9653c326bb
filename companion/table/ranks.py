"""Which of a seat's places each card lies on. No mat says where they are, so they are learnt from the cards."""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import mean

from drivers.observations import CardSeen

Rows = Sequence[Sequence[str]]
Places = dict[str, tuple[float, float]]
"""The middle of each, as shares of the seat's area."""


def evenly(rows: Rows) -> Places:
    return {
        place: ((across + 0.5) / len(row), (down + 0.5) / len(rows))
        for down, row in enumerate(rows)
        for across, place in enumerate(row)
    }


def learnt(rows: Rows, cards: Sequence[CardSeen]) -> Places | None:
    """From cards that fill every place, in rows and columns that leave no doubt."""
    if len(cards) != sum(map(len, rows)):
        return None
    waiting = iter(sorted((card.y, card.x) for card in cards))
    found = [sorted((x, y) for _, (y, x) in zip(row, waiting, strict=False)) for row in rows]
    downs, acrosses = (
        [[y for _, y in row] for row in found],
        [[x for x, _ in each] for each in zip(*found, strict=False)],
    )
    for near, far in (*pairwise(downs), *pairwise(acrosses)):
        if min(far) - max(near) <= 0.4 * (mean(far) - mean(near)):
            return None
    return {
        place: point for row, points in zip(rows, found, strict=True) for place, point in zip(row, points, strict=True)
    }


def placed(places: Places, cards: Sequence[CardSeen]) -> dict[str, CardSeen]:
    """A card that lies well away from every place, as on a pile beside them, is on none."""
    steps = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(places.values(), 2)]
    # In steps from one place to the next, since an area may be far wider than it is deep.
    across = min((x for x, y in steps if x > y), default=1)
    down = min((y for x, y in steps if y >= x), default=1)
    found: dict[str, CardSeen] = {}
    nearest = (
        min((math.hypot((card.x - x) / across, (card.y - y) / down), place, index) for place, (x, y) in places.items())
        for index, card in enumerate(cards)
    )
    for distance, place, index in sorted(nearest):
        if distance < 0.75:
            found.setdefault(place, cards[index])
    return found
