"""Where a Unit may go (K8, K10, K11, K35), and its going there."""

from functools import lru_cache
from itertools import takewhile
from typing import Annotated

from companion.engine.actions import Action, Pick, checks, explains, finds
from companion.engine.errors import Refusal
from companion.engine.words import count, listing

from .. import events
from ..names import AGILITY, CLASSES, GUARD, HELD, HERO, MONK, PALADIN, SAGITTARIUS
from ..state import Play, Unit, other
from ..text import standing
from . import changes, signs
from .field import JUMPS, LINES, POINTS, RAYS, jumps, nearest
from .position import Position
from .slots import SQUARE

_LINES = {HERO: "a rank, a file or a diagonal", GUARD: "a rank or a file", MONK: "a diagonal"}


def agility(position: Position, unit: Unit) -> int:
    """K35: a Sagittarius may double it for its first move."""
    usual = position.stat(unit, AGILITY)
    first = not unit.moved_on and position.cards[unit.name].sign == SAGITTARIUS
    if first and not signs.conflict(position, unit.seat, SAGITTARIUS):
        return max(usual, 2 * position.printed(unit, AGILITY))
    return usual


def _most_jumps(play: Play, squares: int) -> int:
    return max(1, squares // 3) if play.rules["paladin_jumps"] == "by_agility" else 1


@lru_cache(maxsize=4096)
def _lanes(unit_class: str, start: str, squares: int) -> list[tuple[str, ...]]:
    """On an empty field. A Unit that stands in a lane closes the rest of it."""
    return [ray[:squares] for ray in RAYS[unit_class][start] if ray]


def _within(position: Position, unit: Unit, squares: int) -> list[str]:
    units = position.state.units
    if position.granted:
        return _within_by_texts(position, unit, squares)
    if unit.unit_class == PALADIN:  # K11
        if (most := _most_jumps(position.play, squares)) > 1:
            return list(jumps(unit.cell, most, units))
        return [to for to in JUMPS[unit.cell] if to not in units]
    reached = []
    for lane in _lanes(unit.unit_class, unit.cell, squares):  # K10
        for to in lane:
            if to in units:
                break
            reached.append(to)
    return reached


def _passable(position: Position, unit: Unit) -> set[str]:
    """The squares of the Units that it may move through."""
    if position.has(unit, "passes Units"):
        return set(position.state.units)
    sides = {"passes friends": unit.seat, "passes foes": other(unit.seat)}
    return {
        each.cell for trait, seat in sides.items() if position.has(unit, trait) for each in position.state.army(seat)
    }


def _manners(position: Position, unit: Unit) -> list[str]:
    """The classes whose moves it has."""
    instead = [each for each in CLASSES if position.has(unit, f"moves as {each}")]
    return [*(instead or [unit.unit_class]), *(each for each in CLASSES if position.has(unit, f"also moves as {each}"))]


def _within_by_texts(position: Position, unit: Unit, squares: int) -> list[str]:
    closed, reached = position.state.units.keys() - _passable(position, unit), list[str]()
    for manner in _manners(position, unit):
        if manner == PALADIN:
            reached += jumps(unit.cell, _most_jumps(position.play, squares), closed)
        for lane in _lanes(manner, unit.cell, squares):
            reached += takewhile(lambda cell: cell not in closed, lane)
    return [to for to in dict.fromkeys(reached) if to not in position.state.units]


def _destinations(turn: Position, unit: Unit) -> list[str]:
    return _within(turn, unit, agility(turn, unit))


def _unmoved(turn: Position) -> list[str]:
    state = turn.state
    if "moves free" in turn.granted or "moves twice" in turn.granted:
        return [unit.cell for unit in state.army(state.active) if _may_move(turn, unit)]
    if state.moves <= 0:
        return []
    return [cell for cell, unit in state.units.items() if unit.seat == state.active and unit.moved_on != state.turn]


def _may_move(position: Position, unit: Unit) -> bool:
    """A Unit that moves twice is still one of the three (K8)."""
    if unit.moved_on == position.state.turn:
        return bool(position.has(unit, "moves twice")) and standing.this_turn(position.play, f"{unit.id} moves") == 1
    return position.state.moves > 0 or bool(position.has(unit, "moves free"))


def is_active_players(turn: Position, unit: Unit) -> bool:
    return unit.seat == turn.state.active


def restraints(turn: Position, unit: Unit) -> list[Refusal]:
    """What holds a Unit to its square, whoever moves it."""
    state, found = turn.state, []
    if unit.lent_on == state.turn:
        found.append(Refusal("K28", f"{unit.name} has lent its stats, and sits this turn out.", waivable=True))
    if state.sudden_death and unit.unit_class == HERO:
        found.append(Refusal("K44", "In Sudden Death the Heroes cannot move.", waivable=True))
    for ban in turn.bans(unit, HELD):
        found.append(Refusal("K8", f"{ban.reason} keeps {unit.name} from moving.", waivable=True))
    return found


class Move(Action, frozen=True):
    """move d1 d4: move a Unit"""

    weight = 12
    start: Annotated[str, Pick(SQUARE, _unmoved, fits=is_active_players)]
    to: Annotated[str, Pick(SQUARE, _destinations)]

    @finds("K8")
    def unit(turn: Position, start: str) -> Unit | str:
        return turn.state.units.get(start) or f"No Unit stands on {start}."

    @explains("start", "K8", waivable=True)
    def has_a_move(turn: Position, unit: Unit) -> str:
        state, player = turn.state, turn.play.player
        if unit.seat != state.active:
            return f"{unit.name} is {player(unit.seat)}'s, and it is {player(state.active)}'s turn."
        if unit.moved_on == state.turn:
            return f"{unit.name} has moved this turn."
        return f"{player(unit.seat)} has no moves left this turn."

    is_free = checks(restraints)

    @explains("to", "K10")
    def is_within_reach(turn: Position, unit: Unit, to: str) -> Refusal:
        if occupant := turn.state.units.get(to):
            rule = "K11" if unit.unit_class == PALADIN else "K10"
            return Refusal(rule, f"{occupant.name} stands on {to}, and a move ends on an empty square.")
        return _out_of_reach(turn, unit, to, agility(turn, unit))

    @staticmethod
    def rank(turn: Position, start: str, to: str) -> int:
        """Those that close in on a foe the most come first."""
        foes = turn.squares_of(other(turn.state.active))
        return nearest(to, foes) - nearest(start, foes)

    @staticmethod
    def label(unit: Unit, to: str) -> str:
        return f"{unit.name} to {to}"

    @staticmethod
    def do(turn: Position, unit: Unit, start: str, to: str) -> None:
        state, note = turn.state, ""
        if not unit.moved_on and agility(turn, unit) > (usual := turn.stat(unit, AGILITY)):
            note = "" if to in _within(turn, unit, usual) else "Sagittarius doubles its Agility"
        turn.play.tell(events.Moved(unit.name, start, to, note=note))
        is_free = turn.has(unit, "moves free") or (unit.moved_on == state.turn and turn.has(unit, "moves twice"))
        state.stand(unit, to)
        unit.moved_on = state.turn
        if unit.seat == state.active:
            state.moves = max(0, state.moves - (not is_free))
            state.close_combat()
        if turn.has_words:
            standing.note(turn.play, f"{unit.id} moves", standing.this_turn(turn.play, f"{unit.id} moves") + 1)
            changes.notice_move(turn.play, unit, start)


def _out_of_reach(position: Position, unit: Unit, to: str, squares: int) -> Refusal:
    passable, way = _passable(position, unit), f"{unit.cell} to {to}"
    units = {cell: each for cell, each in position.state.units.items() if cell not in passable}
    has = f"{unit.name} has Agility {squares}" + (" (doubled)" if squares > position.stat(unit, AGILITY) else "")
    if (manners := _manners(position, unit)) != [unit.unit_class]:
        return Refusal(
            "K10", f"{has}, and moves as a {listing(manners, 'or a')}; {way} is no such move.", waivable=True
        )
    if unit.unit_class == PALADIN:
        needed, most = jumps(unit.cell, len(POINTS), units).get(to), _most_jumps(position.play, squares)
        takes = f"{way} takes {needed}" if needed else f"no jumps over empty squares lead from {way}"
        return Refusal("K11", f"{has}, and makes {count(most, 'knight’s jump')}; {takes}.", waivable=True)
    line = LINES[unit.cell].get(to)
    if line is None or unit.unit_class not in line.classes:
        return Refusal(
            "K10", f"A {unit.unit_class} moves along {_LINES[unit.unit_class]}; {way} is not one.", waivable=True
        )
    if blocker := next(filter(None, map(units.get, line.between)), None):
        return Refusal("K10", f"{blocker.name} on {blocker.cell} is in the way from {way}.", waivable=True)
    return Refusal("K10", f"{has}; {way} is {line.length}.", waivable=True)
