"""Maps: what can be painted on one, the three that are shipped, and a map as the rules read it."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain

from msgspec.structs import replace

from companion.engine.boards import Board
from companion.engine.errors import Unreadable
from companion.engine.plans import Layer, Paint, Plan, Plans

WATER, FIRE, EARTH = "water", "fire", "earth"
AIR = "air"
"""An element that the book lacks and players' cards have. Only their texts give it a meaning."""
OPEN = "open"
"""How a line says that a space has no terrain."""
AREAS, FIRST_ROW = "ABCD", "*"
OWN_MARKS = "XYZ"
"""For kinds of terrain that a map's own text names."""
OWN_COLOURS = ("#d9f3ee", "#e8cfe6", "#d5d5d5")
PITCH_MM, LEVEL_MM = 38.1, 10
SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))

_TERRAIN = Layer(
    "Terrain",
    (
        Paint("", "Open"),
        Paint("W", "Water", "#b5dcf5", WATER),
        Paint("F", "Fire", "#fbbfa0", FIRE),
        Paint("E", "Earth", "#cfdc9f", EARTH),
        *(
            Paint(mark, f"Own kind {mark}", shade, mark.lower())
            for mark, shade in zip(OWN_MARKS, OWN_COLOURS, strict=True)
        ),
    ),
)
_START = Layer("Start area", (Paint("", "None"), *(Paint(area, f"Area {area}", "#e4dcf2", area) for area in AREAS)))
_FIRST = Layer("First row", (Paint("", "Not first row"), Paint(FIRST_ROW, "First row ★", note="★")))
_HEIGHT = Layer(
    "Height",
    (
        Paint("", "Level 0"),
        *(
            Paint(str(level), f"Level {level}", shade, f"+{level}", level * LEVEL_MM)
            for level, shade in enumerate(("#f3e6bd", "#f0dba0", "#ecd088", "#e8c674"), 1)
        ),
    ),
)


def read_terrain(word: str) -> str:
    if not (word.isalpha() and len(word) <= 20):
        raise Unreadable(f"A terrain is one word, such as water, fire, earth or ice, or {OPEN} for none.")
    return word.casefold()


class Ground:
    def __init__(self, plan: Plan) -> None:
        squares = plan.squares()
        self.xy = {cell: (ord(cell[0]) - ord("a"), int(cell[1:]) - 1) for cell in squares}
        self.height = {cell: int(_HEIGHT.paint_of(marks).mark or 0) for cell, marks in squares.items()}
        self.terrain = {cell: _TERRAIN.paint_of(marks).note for cell, marks in squares.items()}
        self.areas = {area: cells for area in AREAS if (cells := [cell for cell in squares if area in squares[cell]])}
        self.first_rows = {cell for cell, marks in squares.items() if FIRST_ROW in marks}
        self._at = {xy: cell for cell, xy in self.xy.items()}
        self.rays = {cell: {way: tuple(self._ray(cell, *way)) for way in (*SIDES, *DIAGONALS)} for cell in squares}
        """From each space, the spaces in each of the eight directions."""
        self.beside = {cell: tuple(rays[way][0] for way in SIDES if rays[way]) for cell, rays in self.rays.items()}
        self.touching = {cell: frozenset(beside) for cell, beside in self.beside.items()}
        """The same, for asking whether a space is among them."""
        self.in_line = {cell: frozenset(chain(*rays.values())) for cell, rays in self.rays.items()}
        self._walks: dict[str, dict[str, int]] = {}

    def _ray(self, cell: str, across: int, up: int) -> Iterator[str]:
        x, y = self.xy[cell]
        while (x := x + across, y := y + up) in self._at:
            yield self._at[x, y]

    def line(self, origin: str, target: str) -> tuple[tuple[int, int], tuple[str, ...]] | None:
        """The direction, and the spaces as far as the target, if it lies in a straight line."""
        (x, y), (to_x, to_y) = self.xy[origin], self.xy[target]
        across, up = to_x - x, to_y - y
        steps = max(abs(across), abs(up))
        if not steps or (across and up and abs(across) != abs(up)):
            return None
        way = across // steps, up // steps
        return way, self.rays[origin][way][:steps]

    def distance(self, one: str, other: str) -> int:
        (x, y), (other_x, other_y) = self.xy[one], self.xy[other]
        return abs(x - other_x) + abs(y - other_y)

    @cached_property
    def steps_from(self) -> dict[str, dict[str, int]]:
        """Every `distance`, since each move asks for several."""
        return {one: {other: self.distance(one, other) for other in self.xy} for one in self.xy}

    def walks_to(self, goal: str) -> dict[str, int]:
        """The steps from each space that can reach the goal with Movement 2, which climbs one level at a time."""
        if goal not in self._walks:
            steps, edge = {goal: 0}, [goal]
            for cell in edge:
                for before in self.beside[cell]:
                    if before not in steps and self.height[cell] - self.height[before] <= 1:
                        steps[before] = steps[cell] + 1
                        edge.append(before)
            self._walks[goal] = steps
        return self._walks[goal]

    def nearest(self, wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
        """The empty ones among the wanted spaces, or else the empty spaces that are nearest to them."""
        ring, full = list(wanted), set(taken)
        seen = set(ring)
        while ring and full.issuperset(ring):
            ring = list(dict.fromkeys(near for cell in ring for near in self.beside[cell] if near not in seen))
            seen.update(ring)
        return [cell for cell in ring if cell not in full]

    def area_of(self, seat: int, seats: int) -> str:
        """Two teams on a map for four start in opposite areas."""
        areas = list(self.areas)
        return areas[(seat - 1) * (2 if (seats, len(areas)) == (2, 4) else 1)]


def _problems(plan: Plan) -> Iterator[str]:
    ground = Ground(plan)
    if len(ground.areas) < 2:
        yield "Paint at least two start areas."
    for area, cells in ground.areas.items():
        if ground.first_rows.isdisjoint(cells):
            yield f"Start area {area} needs a first row."
    in_areas = [cell for cells in ground.areas.values() for cell in cells]
    if stray := sorted(ground.first_rows.difference(in_areas)):
        yield f"{stray[0]} is marked as a first row, but is in no start area."
    for area, cells in ground.areas.items():
        if cut_off := [cell for cell in in_areas if cell not in ground.walks_to(cells[0])]:
            yield f"Start area {area} cannot be reached from {cut_off[0]} by climbing one level at a time."
            return


_SHIPPED = {
    "Heron Ford": """
        1  1  .  W  W  .  E  E
        1  .  .  .  .  .  .  E
        A  A* .  W  E  .  B* B
        A  A* .  W  W  .  B* B
        A  A* .  E  W  .  B* B
        E  .  .  .  .  .  .  1
        E  E  .  W  W  .  1  1
    """,
    "Cinder Steps": """
        B  B  B* .  .  C* C  C
        B* B* B* F  1  C* C* C*
        .  .  1  2  2  1  F  .
        E  .  F1 3  3  F1 .  E
        .  F  1  2  2  1  .  .
        A* A* A* 1  F  D* D* D*
        A  A  A* .  .  D* D  D
    """,
    "Flooded Quarry": """
        B2  B2  B*2 2  2  C*2 C2  C2
        B*2 B*2 B*1 E1 1  C*1 C*2 C*2
        2   E1  E   .  W  .   E1  1
        3   1   .   W  W  .   1   3
        1   E1  .   W  .  E   E1  2
        A*2 A*2 A*1 1  E1 D*1 D*2 D*2
        A2  A2  A*2 2  2  D*2 D2  D2
    """,
}

MAP_FORMAT = Plans(
    noun="map",
    files=range(6, 13),
    ranks=range(6, 13),
    usual=(8, 7),
    pitch=PITCH_MM,
    layers=(_TERRAIN, _START, _FIRST, _HEIGHT),
    problems=_problems,
    starters=_SHIPPED,
    text_field="effect",
)


Changes = tuple[tuple[str, str], ...]
"""Spaces whose terrain is not as it is painted, each with its kind."""


@lru_cache(maxsize=64)
def ground_of(text: str, changes: Changes = ()) -> Ground:
    ground = Ground(MAP_FORMAT.read(text))
    ground.terrain.update(changes)
    return ground


@lru_cache(maxsize=64)
def board_of(name: str, text: str, changes: Changes = ()) -> Board:
    plan = MAP_FORMAT.read(text)
    usual = {paint.note: paint for paint in _TERRAIN.paints if paint.mark not in tuple(OWN_MARKS)}
    for cell, kind in changes:
        painted = _TERRAIN.paint_of(plan.squares()[cell])
        own = painted if painted.mark in tuple(OWN_MARKS) else _TERRAIN.paints[-1]
        plan = MAP_FORMAT.painted(plan, cell, _TERRAIN, usual.get(kind, own))
    board = MAP_FORMAT.board(name, plan)
    for cell, kind in changes:
        if kind not in usual:
            board.cells[cell] = replace(board.cells[cell], note=kind + board.cells[cell].note[1:])
    return board
