"""Standing a figure in its start area: at set-up, and when it comes back (M1, M32, M33)."""

from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Pick, explains
from companion.engine.errors import Refusal, Unreadable
from companion.engine.words import listing

from ..events import Placed
from ..state import SPACE, Figure, Play, State
from ..text.arena import Arena
from .maps import Ground

WAITING = ("arriving", "returning")


def next_to_place(state: State) -> Figure | None:
    for figure in state.figures:
        if figure.away in WAITING and state.teams[figure.seat - 1].ready:
            return figure
    return None


def formation(play: Play, seat: int) -> list[str]:
    """A space for each of a seat's waiting figures, in the order of their placing, with the archers furthest back."""
    state, ground = play.state, play.state.ground
    waiting = [each for each in state.figures if each.seat == seat and each.away in WAITING]
    own, taken = ground.areas[state.area(seat)], state.occupants()
    free = [cell for cell in own if cell not in taken]
    if len(free) < len(waiting) or any(each.away == "returning" for each in waiting):
        return [""] * len(waiting)
    foes = [cell for team in state.teams if team.seat != seat for cell in ground.areas[state.area(team.seat)]]
    free.sort(key=lambda cell: (min(ground.distance(cell, foe) for foe in foes), _sum_of_steps(ground, cell, own)))
    return [free.pop(-1 if state.units[each.unit].kit.shoots else 0) for each in waiting]


def _sum_of_steps(ground: Ground, cell: str, others: list[str]) -> int:
    return sum(ground.distance(cell, other) for other in others)


class Place(Action, frozen=True):
    """place b3: stand the figure that is asked for; place alone lets Tableside choose"""

    cell: Annotated[str, Pick(SPACE, lambda turn: turn.cells, fits=lambda: True)] = ""

    def settled(self, play: Play) -> "Place":
        if self.cell:
            return self
        if figure := next_to_place(play.state):
            return Place(PlacePrompt(play, figure).cells[0])
        raise Unreadable("No figure is waiting to be placed.")

    @explains("cell", "M1")
    def is_in_its_area(play: Play, turn: "PlacePrompt", cell: str) -> Refusal:
        if other := play.state.occupants().get(cell):
            return Refusal(turn.rule, f"{other.name} stands on {cell}.")
        return Refusal(turn.rule, f"{turn.figure.name} goes {turn.where}: {listing(turn.cells, 'or')}.", waivable=True)

    @staticmethod
    def label(turn: "PlacePrompt", cell: str) -> str:
        return f"{turn.figure.name} stands on {cell}"

    @staticmethod
    def do(play: Play, turn: "PlacePrompt", cell: str) -> None:
        turn.figure.cell, turn.figure.away = cell, ""
        play.tell(Placed(turn.figure.name, cell))
        if event := turn.figure.back_as:
            turn.figure.back_as = ""
            Arena(play).note(event, turn.figure)


class PlacePrompt(ActionPrompt):
    key = "place"
    takes = (Place,)
    opens_step = True

    def __init__(self, play: Play, figure: Figure) -> None:
        super().__init__(play, figure.seat)
        state, ground = play.state, play.state.ground
        area, returning = state.area(figure.seat), figure.away == "returning"
        self.figure, self.rule = figure, "M32" if returning else "M1"
        wanted = [cell for cell in ground.areas[area] if cell in ground.first_rows or not returning]
        self.cells = sorted(ground.nearest(wanted, state.occupants()), key=lambda cell: cell not in ground.first_rows)
        place = f"the first row of area {area}" if returning else f"area {area}"
        self.where = f"in {place}" if self.cells[0] in wanted else f"beside {place}"

    @property
    def text(self) -> str:
        return f"Stand {self.figure.name} {self.where}"
