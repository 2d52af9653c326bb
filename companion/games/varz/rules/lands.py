"""Boards: what can be painted on one, the stand-in that is shipped, and a board as the rules read it (V3)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.boards import Board
from companion.engine.hexes import HexPlans, distance
from companion.engine.plans import Layer, Paint, Plan
from companion.engine.words import count

OWNERS = {"A": 1, "B": 1, "C": 2, "D": 2}
"""The seat of each land."""
STAND_IN_NAME = "Stand-in Lands"
STAND_IN = "C C 2 . . . / C C* C D D . / C C D D* D . / . A A D D . / A A* A B B . / . A A B B* B / . . 1 B B ."

_PORTALS = "*"
_SHADES = {"A": "#c3ddf7", "B": "#d3efe9", "C": "#f9d2c4", "D": "#f7e6bd"}
_GROUND = Layer(
    "Ground",
    (
        Paint("", "No hex", "#80858f"),
        *(Paint(land, f"Land {land} (p{seat})", _SHADES[land], land) for land, seat in OWNERS.items()),
        *(Paint(str(seat), f"Hero {seat}", "#e4dcf2", f"Hero {seat}") for seat in (1, 2)),
    ),
)
_STACKS = Layer("Portals", (Paint("", "No Portals"), Paint(_PORTALS, "Portals", note="Portal")))


class Ground:
    def __init__(self, plan: Plan) -> None:
        marks = {cell: each for cell, each in plan.squares().items() if each}
        self.land = {cell: each[0] for cell, each in marks.items() if each[0] in OWNERS}
        self.portals = [cell for cell, each in marks.items() if _PORTALS in each]
        self.homes = {seat: [cell for cell, each in marks.items() if each[0] == str(seat)] for seat in (1, 2)}
        self.open = [cell for cell in self.land if cell not in self.portals]
        """Where a Spil may stand."""
        self.own = {seat: [cell for cell in self.open if OWNERS[self.land[cell]] == seat] for seat in (1, 2)}
        self.steps = {cell: {other: distance(cell, other) for other in marks} for cell in marks}
        self.beside = {cell: [other for other in marks if self.steps[cell][other] == 1] for cell in marks}

    def owner(self, cell: str) -> int:
        return OWNERS.get(self.land.get(cell, ""), 0)

    def is_joined(self) -> bool:
        reached = self.open[:1]
        for cell in reached:
            reached += [near for near in self.beside[cell] if near in self.open and near not in reached]
        return len(reached) == len(self.open)


def _problems(plan: Plan) -> Iterator[str]:
    ground = Ground(plan)
    for land in OWNERS:
        if not any(ground.land[cell] == land for cell in ground.open):
            yield f"Land {land} needs a hex for Spils."
        elif (stacks := sum(ground.land.get(cell) == land for cell in ground.portals)) != 1:
            yield f"Land {land} needs one hex with Portals, not {stacks}."
    yield from (f"The Portals on {cell} are on no land." for cell in ground.portals if cell not in ground.land)
    for seat, cells in ground.homes.items():
        if len(cells) != 1:
            yield f"Hero {seat} has {count(len(cells), 'hex', 'hexes')}, and needs one."
        elif not set(ground.beside[cells[0]]) & set(ground.open):
            yield f"No Spil could stand next to Hero {seat}."
    if not ground.is_joined():
        yield "The lands must join, so that a Spil can shift from any hex to any other."


PLANS = HexPlans(
    "board", range(3, 10), range(3, 10), (6, 7), 42, (_GROUND, _STACKS), _problems, {STAND_IN_NAME: STAND_IN}
)


@lru_cache(maxsize=16)
def ground_of(text: str) -> Ground:
    return Ground(PLANS.read(text))


@lru_cache(maxsize=16)
def board_of(title: str, text: str) -> Board:
    return PLANS.trimmed(title, PLANS.read(text))
