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
        return self.may_stop(path[-1], cost, wet=wet, is_far=len(path) > 2)

    def may_stop(self, cell: str, cost: int, *, wet: bool, is_far: bool) -> bool:
        """`is_far` after more than one step."""
        lands_in_water = self.minds_water and not self.swims and self.ground.terrain[cell] == WATER
        return cost <= self.movement + wet and not (lands_in_water and is_far)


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


class Reach(Struct, frozen=True, gc=False):
    """The ways that a search has tried, by number. A move takes only one, so a path is not written out until then."""

    cheapest: dict[str, int]
    """For each space on which a move can end, the cheapest way there."""
    ends: tuple[str, ...]
    costs: tuple[int, ...]
    before: tuple[int, ...]
    """The way that each adds a step to. Way 0 is to stay."""

    def path_to(self, cell: str) -> Path:
        way, cells = self.cheapest[cell], [cell]
        while way:
            way = self.before[way]
            cells.append(self.ends[way])
        return tuple(reversed(cells))


@lru_cache(maxsize=8192)
def reach_of(gait: Gait, barred: tuple[str, ...] = ()) -> Reach:
    """By ways that keep off the barred spaces."""
    start, most, swims, starts_wet = gait.start, gait.most, gait.swims, gait.is_wet(gait.start)
    first, later = gait.exits()
    ends, costs, before, wets = [start], [0], [0], [starts_wet]
    found: dict[str, int] = {}
    # The least cost so far, by dry ways and by wet ones. No way beats 0, which closes a space.
    by_land = dict.fromkeys((start, *barred), 0)
    by_water = dict.fromkeys((start, *barred) if starts_wet else barred, 0)
    # Only these can reach a space on which they may not stop.
    may_overshoot = swims or gait.flies
    for way, here in enumerate(ends):
        cost, wet = costs[way], wets[way]
        is_cheapest = here not in found or cost < costs[found[here]]
        if is_cheapest and (not may_overshoot or gait.may_stop(here, cost, wet=wet, is_far=before[way] > 0)):
            found[here] = way
        if cost == most:
            continue
        for there, price in (later if cost else first)[here]:
            total, is_wet = cost + price, wet or (swims and gait.is_wet(there))
            least = by_water if is_wet else by_land
            if total <= most and (there not in least or total < least[there]):
                least[there] = total
                ends.append(there)
                costs.append(total)
                before.append(way)
                wets.append(is_wet)
    return Reach(found, tuple(ends), tuple(costs), tuple(before))


def cheapest(gait: Gait, barred: tuple[str, ...] = ()) -> dict[str, tuple[int, Path]]:
    """For each space within reach, the cost and the path of the cheapest way that keeps off the barred spaces."""
    reach = reach_of(gait, barred)
    return {cell: (reach.costs[way], reach.path_to(cell)) for cell, way in reach.cheapest.items()}
