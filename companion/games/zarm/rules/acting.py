"""The card that acts, and what each of its figures may still do (M8, M12)."""

from collections.abc import Sequence
from typing import Annotated

from companion.engine.actions import Action, Pick, check, derives, explains, finds
from companion.engine.actions.slots import CardName
from companion.engine.errors import Refusal
from companion.engine.notation import spell
from companion.engine.words import fold

from .. import events
from ..state import SPACE, Figure, Play, State, Unit, take_off
from ..text.arena import Arena
from ..text.powers import remind
from .abilities import has_an_ability_left
from .aiming import Aims, aims_of
from .order import Order
from .routes import Mover


def is_done(state: State, figure: Figure, play: Play | None = None) -> bool:
    """For a figure of the acting card."""
    if figure.attacked or not figure.moved:
        return figure.attacked
    return not (aims_of(state, figure, state.occupants(), play) or (play and has_an_ability_left(play, figure)))


def has_finished(state: State, unit: Unit, play: Play | None = None) -> bool:
    undecided = []
    for figure in state.figures:
        if figure.unit == unit.index and figure.cell and not figure.attacked:
            # One that has yet to move settles it, with no need to look for the others' targets.
            if not figure.moved:
                return False
            undecided.append(figure)
    return all(is_done(state, figure, play) for figure in undecided)


class Turn:
    """The board as the active player finds it, with what is worked out once for all their actions."""

    def __init__(self, play: Play, order: Order) -> None:
        state = self.state = play.state
        self.play, self.seat = play, state.active
        self.occupants, self.order, self.others = state.occupants(), order, order.may_start
        self.has_begun = bool(order.used)
        self.acting = None if state.acting is None else state.units[state.acting]
        standing = () if self.acting is None else order.standing.get(self.acting.index, ())
        self.able = [each for each in standing if not each.attacked]
        """The figures that may still do something, the acting card's first."""
        for unit in self.others:
            self.able += order.standing[unit.index]
        self.origins = [figure.cell for figure in self.able]
        self._movers: dict[int, Mover] = {}
        self._aims: dict[int, Aims] = {}

    def may_move(self, figure: Figure) -> bool:
        return figure.unit != self.state.acting or not figure.moved

    def mover(self, figure: Figure) -> Mover:
        if figure.index not in self._movers:
            self._movers[figure.index] = Mover(self.play, figure, self.occupants)
        return self._movers[figure.index]

    def aims(self, figure: Figure) -> Aims:
        if figure.index not in self._aims:
            self._aims[figure.index] = aims_of(self.state, figure, self.occupants, self.play)
        return self._aims[figure.index]

    def walks_to_enemies(self) -> list[dict[str, int]]:
        ground = self.state.ground
        return [ground.walks_to(cell) for cell, figure in self.occupants.items() if figure.seat != self.seat] or [{}]

    def not_theirs(self, name: str, seat: int) -> str:
        return f"{name} plays for {self.play.player(seat)}, and it is {self.play.player(self.seat)}'s turn."

    def use(self, figure: Figure) -> None:
        """Doing anything with a figure activates its card, and uses it."""
        unit = self.state.units[figure.unit]
        if unit is not self.acting:
            Activate.do(self.play, unit)
        unit.used = True


class _FieldedName(CardName):
    def read(self, play: Play, words: Sequence[str]) -> str:
        key = fold(" ".join(words))
        return next((unit.name for unit in play.state.units if unit.card.key == key), "") or super().read(play, words)

    def write(self, value: str) -> str:
        return spell(value)


class Activate(Action, frozen=True):
    """activate Moss Troll: choose the card that acts; moving or attacking with a figure does so too"""

    synonyms = ("use",)
    card: Annotated[str, Pick(_FieldedName(), lambda turn: [unit.name for unit in turn.others])]

    @explains("card", "M8")
    def may_start(play: Play, turn: Turn, card: str) -> str | Refusal:
        unit = play.state.unit_called(card)
        if unit is None:
            return Refusal("M1", f"{card} is in no team.")
        if unit.seat != turn.seat:
            return turn.not_theirs(card, unit.seat)
        if unit not in turn.order.present:
            return f"{card} has no figure on the board."
        return f"{card} is acting already." if unit is turn.acting else turn.order.why_not(unit)

    @derives
    def unit(play: Play, card: str) -> Unit | None:
        return play.state.unit_called(card)

    @staticmethod
    def label(card: str) -> str:
        return f"{card} acts"

    @staticmethod
    def do(play: Play, unit: Unit) -> None:
        """A card that has done nothing yet is simply put back, unless it is the escort that a Leader must have."""
        state = play.state
        if state.acting is not None and unit.leads and play.rules["leader_escort"] == "required":  # M10
            state.units[state.acting].used = True
        state.acting, state.tried, state.reminded = unit.index, [], False
        for figure in state.figures_of(unit):
            figure.moved = figure.attacked = False
        play.tell(events.Activated(unit.name))
        remind(play, unit)
        waiting = len(play.records.due)
        for figure in state.standing(unit) if state.has_texts else ():
            Arena(play).note("activate", figure)
        # Or it could be put back and chosen again, for its text each time.
        if len(play.records.due) > waiting and play.setup.edition >= 4:
            unit.used = True


class ByFigure(Action, frozen=True):
    origin: Annotated[str, Pick(SPACE, lambda turn: turn.origins)]

    @finds("M8")
    def figure(turn: Turn, origin: str) -> Figure | str:
        if (figure := turn.occupants.get(origin)) is None:
            return f"No figure stands on {origin}."
        return figure if figure.seat == turn.seat else turn.not_theirs(figure.name, figure.seat)

    @explains("origin", "M8", waivable=True)
    def may_act(play: Play, turn: Turn, figure: Figure) -> str | Refusal:
        unit = play.state.units[figure.unit]
        if unit is turn.acting:
            return f"{figure.name} has attacked, which ends its part in this turn."
        return turn.order.why_not(unit)


class AsItsMove(ByFigure, frozen=True):
    @check("M8", waivable=True)
    def has_not_moved(turn: Turn, figure: Figure) -> str | None:
        if turn.may_move(figure) or figure.attacked:
            return None
        return f"{figure.name} has had its move, and can only attack now."


class Extract(AsItsMove, frozen=True):
    """extract b3: leave the game alive, if extraction is on"""

    button, button_after = "Extract", 1

    @check("M12", waivable=True)
    def is_played(play: Play) -> str | None:
        return None if play.is_on("extraction") else "Extraction is off in this game."

    @check("M12", waivable=True)
    def is_home_and_leads_nobody(play: Play, turn: Turn, figure: Figure) -> str | None:
        state, area = play.state, play.state.area(turn.seat)
        if not play.is_on("extraction"):
            return None
        if figure.cell not in state.ground.areas[area]:
            return f"{figure.name} is on {figure.cell}, outside start area {area}."
        others = [each for each in turn.occupants.values() if each.seat == turn.seat and each.unit != figure.unit]
        if others and state.units[figure.unit].leads:
            return f"A Leader cannot extract while {others[0].name} is in play."
        return None

    @staticmethod
    def label(figure: Figure) -> str:
        return f"{figure.name} extracts"

    @staticmethod
    def do(play: Play, turn: Turn, figure: Figure) -> None:
        turn.use(figure)
        take_off(figure, "extracted")
        if (unit := play.state.units[figure.unit]).leads and play.setup.edition >= 4:
            unit.declined = True  # M35 is for a dead Leader.
        Arena(play).forget(Arena(play).thing(figure))
        play.tell(events.Extracted(figure.name))
