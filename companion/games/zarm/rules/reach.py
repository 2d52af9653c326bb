"""How far a figure can walk, swim or fly (M14 to M17)."""

from functools import lru_cache

from msgspec import Struct

from .maps import WATER, Ground

Steps = tuple[tuple[str, int], ...]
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
    """False where a text lifts M17, and for a refusal that asks what would be so without it."""
    climbs_freely: bool = False
    closed: tuple[str, ...] = ()
    """Spaces that a text keeps it out of."""
    sticky: tuple[str, ...] = ()
    """Spaces that a text keeps it from leaving."""
    sidles: bool = False
    """Whether a text lets it step diagonally."""
    confines: tuple[str, ...] = ()
    """Terrains that a text keeps it in, once it is there."""

    @property
    def most(self) -> int:
        """What a move can cost, if it touches water."""
        return self.movement + self.swims  # M16

    @property
    def stride(self) -> int:
        """The most that one step can cover, counted along rows and columns."""
        return 2 if self.sidles else 1

    def is_wet(self, cell: str) -> bool:
        """Whether the space earns the extra Movement."""
        return self.swims and self.ground.terrain[cell] == WATER

    def steps(self, here: str) -> Steps:
        """Each space that it can go on to, with the cost."""
        first, later = self.exits()
        return (first if here == self.start else later)[here]

    def exits(self) -> tuple[dict[str, Steps], dict[str, Steps]]:
        """The `steps` from each space: as the first of a move, and as a later one."""
        first, later = self._open_exits()
        return (
            (self._narrowed(first), self._narrowed(later))
            if self.closed or self.sticky or self.confines
            else (first, later)
        )

    def _narrowed(self, exits: dict[str, Steps]) -> dict[str, Steps]:
        return {
            here: () if here in self.sticky else tuple(step for step in steps if self._is_open(here, step[0]))
            for here, steps in exits.items()
        }

    def _is_open(self, here: str, there: str) -> bool:
        terrain = self.ground.terrain
        return there not in self.closed and (terrain[here] not in self.confines or terrain[there] == terrain[here])

    def _open_exits(self) -> tuple[dict[str, Steps], dict[str, Steps]]:
        ground, hindered, is_level = self.ground, self.minds_water and not self.swims, self.flies or self.climbs_freely
        free = _exits(ground, is_level, keeps_dry=False, sidles=self.sidles)
        if hindered and ground.terrain[self.start] == WATER:
            return free, dict.fromkeys((self.start, *dict(free[self.start])), ())
        return free, _exits(ground, is_level, keeps_dry=hindered and not self.flies, sidles=self.sidles)

    def may_end(self, path: Path, cost: int, wet: bool) -> bool:
        lands_in_water = self.minds_water and not self.swims and self.ground.terrain[path[-1]] == WATER
        return cost <= self.movement + wet and not (lands_in_water and len(path) > 2)


@lru_cache(maxsize=64)
def _exits(ground: Ground, flies: bool, keeps_dry: bool, sidles: bool) -> dict[str, Steps]:
    terrain, height = ground.terrain, ground.height
    return {
        here: tuple(
            (there, 1 if flies else 1 + max(0, height[there] - height[here]))  # M15
            for there in ([ray[0] for ray in ground.rays[here].values() if ray] if sidles else beside)
            if not (keeps_dry and WATER in (terrain[here], terrain[there]))  # M17
        )
        for here, beside in ground.beside.items()
    }


@lru_cache(maxsize=8192)
def cheapest(gait: Gait, barred: tuple[str, ...] = ()) -> dict[str, tuple[int, Path]]:
    """For each space within reach, the cost and the path of the cheapest way that keeps off the barred spaces."""
    start, most, swims = gait.start, gait.most, gait.swims
    first, later = gait.exits()
    edge: list[tuple[Path, bool, int]] = [((start,), gait.is_wet(start), 0)]
    found: dict[str, tuple[int, Path]] = {}
    # The least cost so far, by dry ways and by wet ones. No way beats 0, which closes a space.
    dry_costs = dict.fromkeys((start, *barred), 0)
    wet_costs = dict.fromkeys((start, *barred) if gait.is_wet(start) else barred, 0)
    # Only these can reach a space on which they may not stop.
    may_overshoot = swims or gait.flies
    for path, wet, cost in edge:
        here = path[-1]
        if (here not in found or cost < found[here][0]) and (not may_overshoot or gait.may_end(path, cost, wet)):
            found[here] = cost, path
        if cost == most:
            continue
        for there, price in (later if cost else first)[here]:
            total, is_wet = cost + price, wet or (swims and gait.is_wet(there))
            costs = wet_costs if is_wet else dry_costs
            if total <= most and (there not in costs or total < costs[there]):
                costs[there] = total
                edge.append(((*path, there), is_wet, total))
    return found
