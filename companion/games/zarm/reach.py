"""How far a figure can walk, swim or fly (M14 to M17)."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from .maps import WATER, Ground

Path = tuple[str, ...]
"""From the space that is left to the space that is reached."""


class Gait(Struct, frozen=True):
    """All that decides a move, but for the other figures."""

    ground: Ground
    start: str
    movement: int
    flies: bool
    swims: bool
    minds_water: bool = True
    """Only a refusal asks what would be so without M17."""

    @property
    def most(self) -> int:
        """What a move can cost, if it touches water."""
        return self.movement + self.swims

    def is_wet(self, cell: str) -> bool:
        """Whether the space earns the extra Movement."""
        return self.swims and self.ground.terrain[cell] == WATER

    def steps(self, here: str) -> Iterator[tuple[str, int]]:
        """Each space that it can go on to, with the cost."""
        ground, terrain = self.ground, self.ground.terrain
        hindered = self.minds_water and not self.swims and here != self.start
        if hindered and (terrain[self.start] == WATER or (terrain[here] == WATER and not self.flies)):
            return
        for there in ground.beside[here]:
            if not (hindered and terrain[there] == WATER and not self.flies):
                yield there, 1 if self.flies else 1 + max(0, ground.height[there] - ground.height[here])

    def may_end(self, path: Path, cost: int, wet: bool) -> bool:
        lands_in_water = self.minds_water and not self.swims and self.ground.terrain[path[-1]] == WATER
        return cost <= self.movement + wet and not (lands_in_water and len(path) > 2)


@lru_cache(maxsize=8192)
def cheapest(gait: Gait, barred: frozenset[str] = frozenset()) -> dict[str, tuple[int, Path]]:
    """For each space within reach, the cost and the path of the cheapest way that keeps off the barred spaces."""
    edge: list[tuple[Path, bool, int]] = [((gait.start,), gait.is_wet(gait.start), 0)]
    best, found, most = {(gait.start, edge[0][1]): 0}, dict[str, tuple[int, Path]](), gait.most
    for path, wet, cost in edge:
        here = path[-1]
        if gait.may_end(path, cost, wet) and (here not in found or cost < found[here][0]):
            found[here] = cost, path
        for there, price in gait.steps(here) if cost < most else ():
            key, total = (there, wet or gait.is_wet(there)), cost + price
            if total < best.get(key, most + 1) and there not in barred:
                best[key] = total
                edge.append(((*path, there), key[1], total))
    return found
