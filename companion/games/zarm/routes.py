"""Where a figure can go, and which enemies it must roll for on the way (M14 to M19)."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from companion.engine.errors import Refusal
from companion.engine.words import count

from .maps import WATER
from .odds import weigh
from .powers import Moment, always
from .state import Figure, Play
from .vocabulary import SLIP

Danger = tuple[int, int, int, bool]
"""An enemy's attack, in numbers of which less is better for the mover."""


class Route(NamedTuple):
    path: tuple[str, ...]
    """From the space that it leaves to the space that it reaches."""
    cost: int
    wet: bool
    threats: dict[str, str]
    """For the space of each enemy that is rolled for, the first space beside it that is left."""


class Mover:
    """One figure's move, as the board stands."""

    def __init__(self, play: Play, figure: Figure, occupants: Mapping[str, Figure]) -> None:
        state, unit = play.state, play.state.units[figure.unit]
        self.play, self.figure, self.occupants, self.ground = play, figure, occupants, state.ground
        self.flies, self.swims = unit.flies, unit.element == WATER
        self.movement = Moment(state, figure, figure.cell).total("movement").value
        self.enemies = {cell for cell, other in occupants.items() if other.seat != figure.seat}
        self._dangers: dict[tuple[str, str], Danger] = {}

    def destinations(self) -> list[str]:
        return [cell for cell in self._costs(self.enemies, self.movement, True) if cell not in self.occupants]

    def routes(self, goal: str = "") -> dict[str, list[Route]]:
        """For each destination, or for the goal alone, every route that no other is as safe as."""
        ground, start, slips = self.ground, self.figure.cell, always(self.play.state, self.figure, SLIP)
        edge = [Route((start,), 0, self.swims and self._is_water(start), {})]
        found = {start: edge[:]}
        for route in edge:
            here = route.path[-1]
            beside = () if slips else self.enemies.intersection(ground.beside[here]).difference(route.threats)
            threats = route.threats | dict.fromkeys(sorted(beside), here) if beside else route.threats
            for there in ground.beside[here]:
                cost = route.cost + self._price(here, there)
                too_far = cost + (ground.distance(there, goal) if goal else 0) > self.movement + self.swims
                if too_far or there in self.enemies or there in route.path or not self._may_step(here, there):
                    continue
                onward = Route((*route.path, there), cost, route.wet or (self.swims and self._is_water(there)), threats)
                rivals = found.setdefault(there, [])
                if not any(self._beats(each, onward) for each in rivals):
                    rivals.append(onward)
                    edge.append(onward)
        ends = [cell for cell in found if cell not in self.occupants and goal in ("", cell)]
        arrivals = {cell: self._safest(found[cell]) for cell in ends}
        return {cell: routes for cell, routes in arrivals.items() if routes}

    def routes_to(self, to: str) -> list[Route]:
        return self.routes(to).get(to) or [self._forced(to)]

    def _forced(self, to: str) -> Route:
        """For a move that the players allowed against the rules, whose path is theirs to know."""
        start = self.figure.cell
        beside = () if always(self.play.state, self.figure, SLIP) else self.ground.beside[start]
        return Route((start, to), 0, False, {cell: start for cell in beside if cell in self.enemies})

    def why_not(self, to: str) -> Refusal:
        """For an empty space that is not among the destinations."""
        name, start, movement = self.figure.name, self.figure.cell, self.movement
        if to in self._costs(self.enemies, movement, False):
            return Refusal("M17", f"For {name}, one step into or out of water is the whole move.", True)
        if to in self._costs(set(), movement, False):
            return Refusal("M14", f"Enemies bar the way from {start} to {to}.", True)
        steps = self.ground.distance(start, to)
        if steps <= movement:
            cost = self._costs(set(), 99, False)[to]
            return Refusal(
                "M15", f"{name} has Movement {movement}; with the climb, {start} to {to} costs {cost}.", True
            )
        rule, extra = ("M16", ", and 1 more by water") if self.swims else ("M14", "")
        return Refusal(rule, f"{name} has Movement {movement}{extra}; {start} to {to} is {count(steps, 'step')}.", True)

    def _is_water(self, cell: str) -> bool:
        return self.ground.terrain[cell] == WATER

    def _price(self, here: str, there: str) -> int:
        return 1 if self.flies else 1 + max(0, self.ground.height[there] - self.ground.height[here])

    def _may_step(self, here: str, there: str) -> bool:
        """M17, but for where a winged figure may land."""
        start = self.figure.cell
        if self.swims or here == start:
            return True
        return not self._is_water(start) and (self.flies or not (self._is_water(here) or self._is_water(there)))

    def _may_land(self, cell: str) -> bool:
        return self.swims or not self._is_water(cell) or cell in self.ground.beside[self.figure.cell]

    def _costs(self, barred: set[str], movement: int, mind_water: bool) -> dict[str, int]:
        """The cheapest way to each space within reach, whoever has to be rolled for."""
        ground, start, swims = self.ground, self.figure.cell, self.swims
        edge = [(start, swims and self._is_water(start), 0)]
        best = {edge[0][:2]: 0}
        for here, wet, cost in edge:
            for there in ground.beside[here] if cost < movement + swims else ():
                if there in barred or (mind_water and not self._may_step(here, there)):
                    continue
                key, total = (there, wet or (swims and self._is_water(there))), cost + self._price(here, there)
                if total <= movement + swims and total < best.get(key, total + 1):
                    best[key] = total
                    edge.append((*key, total))
        return {
            cell: cost
            for (cell, wet), cost in best.items()
            if cost <= movement + wet and (not mind_water or self._may_land(cell))
        }

    def _danger(self, enemy: str, at: str) -> Danger:
        if (enemy, at) not in self._dangers:
            weighing = weigh(self.play, self.occupants[enemy], self.figure, at=at)
            extra = sum(each.amount for each in weighing.extra)
            self._dangers[enemy, at] = weighing.attack.value, -weighing.defence.value, extra, not weighing.armoured
        return self._dangers[enemy, at]

    def _as_safe(self, one: Route, other: Route) -> bool:
        return one.threats.keys() <= other.threats.keys() and all(
            at == other.threats[enemy]
            or all(
                a <= b for a, b in zip(self._danger(enemy, at), self._danger(enemy, other.threats[enemy]), strict=True)
            )
            for enemy, at in one.threats.items()
        )

    @cached_property
    def _places_differ(self) -> bool:
        """Whether it matters, for any enemy within reach, beside which of its sides the mover is struck."""
        ground, reach = self.ground, self.movement + self.swims
        near = (cell for cell in self.enemies if ground.distance(cell, self.figure.cell) <= reach)
        return any(len({self._danger(enemy, at) for at in ground.beside[enemy]}) > 1 for enemy in near)

    def _beats(self, one: Route, other: Route) -> bool:
        """Whatever the second can go on to, the first can too, and as safely."""
        as_good = one.cost <= other.cost and one.wet >= other.wet and self._as_safe(one, other)
        # An enemy that only the second has rolled for might yet strike the first at a worse place.
        return as_good and (one.threats.keys() == other.threats.keys() or not self._places_differ)

    def _safest(self, routes: list[Route]) -> list[Route]:
        kept: list[Route] = []
        for route in sorted(routes, key=lambda each: each.cost):
            to = route.path[-1]
            single_step = len(route.path) == 2 or self.swims or not self._is_water(to)
            if route.cost > self.movement + route.wet or not single_step:
                continue
            if not any(self._as_safe(each, route) for each in kept):
                kept = [each for each in kept if not self._as_safe(route, each)] + [route]
        return kept
