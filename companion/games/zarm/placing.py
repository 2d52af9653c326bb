"""Standing a figure in its start area: at set-up, and when it comes back (M1, M32, M33)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import listing

from .answers import Place
from .events import Placed
from .state import Figure, Play, State

WAITING = ("arriving", "returning")


def next_to_place(state: State) -> Figure | None:
    for figure in state.figures:
        if figure.away in WAITING and state.teams[figure.seat - 1].ready:
            return figure
    return None


class PlacePrompt(Prompt[Place]):
    key = "place"
    takes = (Place,)
    opens_step = True

    def __init__(self, play: Play, figure: Figure) -> None:
        state, ground = play.state, play.state.ground
        self.figure, self.seat, self._occupants = figure, figure.seat, state.occupants()
        area, returning = state.area(figure.seat), figure.away == "returning"
        self.rule = "M32" if returning else "M1"
        wanted = [cell for cell in ground.areas[area] if cell in ground.first_rows or not returning]
        self.cells = sorted(ground.nearest(wanted, self._occupants), key=lambda cell: cell not in ground.first_rows)
        self._where = f"{'in' if self.cells[0] in wanted else 'beside'} {'the first row of ' * returning}area {area}"

    @property
    def text(self) -> str:
        return f"Stand {self.figure.name} {self._where}"

    def options(self) -> list[Place]:
        return list(map(Place, self.cells))

    def objections(self, answer: Place) -> Iterator[Refusal]:
        if other := self._occupants.get(answer.cell):
            yield Refusal(self.rule, f"{other.name} stands on {answer.cell}.")
        elif answer.cell not in self.cells:
            yield Refusal(self.rule, f"{self.figure.name} goes {self._where}: {listing(self.cells, 'or')}.", True)

    def describe(self, answer: Place) -> str:
        return f"{self.figure.name} stands on {answer.cell}"


async def place(play: Play, figure: Figure) -> None:
    figure.cell, figure.away = (await PlacePrompt(play, figure)).cell, ""
    play.tell(Placed(figure.name, figure.cell))
