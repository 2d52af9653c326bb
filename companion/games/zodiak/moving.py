"""Where a Unit may go (K8, K10, K11, K35), and its going there."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.errors import Refusal
from companion.engine.words import count

from . import events, signs
from .answers import Move
from .field import JUMPS, LINES, POINTS, RAYS, jumps
from .names import AGILITY, GUARD, HELD, HERO, MONK, PALADIN, SAGITTARIUS
from .state import ACTION_2, COMBAT, Play, Unit
from .survey import Survey

_LINES = {HERO: "a rank, a file or a diagonal", GUARD: "a rank or a file", MONK: "a diagonal"}


def agility(survey: Survey, unit: Unit) -> int:
    usual = survey.stat(unit, AGILITY)
    first = not unit.moved_on and survey.cards[unit.name].sign == SAGITTARIUS
    if first and not signs.conflict(survey, unit.seat, SAGITTARIUS):
        return max(usual, 2 * survey.printed(unit, AGILITY))
    return usual


def _most_jumps(play: Play, squares: int) -> int:
    return max(1, squares // 3) if play.rules["paladin_jumps"] == "by_agility" else 1


@lru_cache(maxsize=4096)
def _lanes(unit_class: str, start: str, squares: int) -> list[list[Move]]:
    """On an empty field. A Unit that stands in a lane closes the rest of it."""
    rays = [(to,) for to in JUMPS[start]] if unit_class == PALADIN else RAYS[unit_class][start]
    return [[Move(start, to) for to in ray[:squares]] for ray in rays if ray]


def _moves(survey: Survey, unit: Unit, squares: int) -> list[Move]:
    units, start, moves = survey.state.units, unit.cell, []
    if unit.unit_class == PALADIN and (squares := _most_jumps(survey.play, squares)) > 1:
        return [Move(start, to) for to in jumps(start, squares, units)]
    for lane in _lanes(unit.unit_class, start, squares):
        for move in lane:
            if move.to in units:
                break
            moves.append(move)
    return moves


def _within(survey: Survey, unit: Unit, squares: int) -> list[str]:
    return [move.to for move in _moves(survey, unit, squares)]


def legal(survey: Survey) -> list[Move]:
    state, moves = survey.state, []
    seat, turn = state.active, state.turn
    for unit in state.units.values() if state.moves > 0 else ():
        if unit.seat == seat and unit.moved_on != turn and may_leave(survey, unit):
            moves += _moves(survey, unit, agility(survey, unit))
    return moves


def may_leave(survey: Survey, unit: Unit) -> bool:
    """Whether it is free of the `_hindrances` that hold a Unit to its square, whoever moves it."""
    state = survey.state
    stands_fast = state.sudden_death and unit.unit_class == HERO
    return not (stands_fast or unit.lent_on == state.turn or survey.is_under(unit, HELD))


def destinations(survey: Survey, unit: Unit) -> list[str]:
    return [] if any(_hindrances(survey, unit)) else _within(survey, unit, agility(survey, unit))


def _hindrances(survey: Survey, unit: Unit) -> Iterator[Refusal]:
    state, player = survey.state, survey.play.player
    if unit.seat != state.active:
        yield Refusal("K8", f"{unit.name} is {player(unit.seat)}'s, and it is {player(state.active)}'s turn.", True)
    elif unit.moved_on == state.turn:
        yield Refusal("K8", f"{unit.name} has moved this turn.", True)
    elif state.moves <= 0:
        yield Refusal("K8", f"{player(unit.seat)} has no moves left this turn.", True)
    if unit.lent_on == state.turn:
        yield Refusal("K28", f"{unit.name} has lent its stats, and sits this turn out.", True)
    if state.sudden_death and unit.unit_class == HERO:
        yield Refusal("K44", "In Sudden Death the Heroes cannot move.", True)
    for ban in survey.modifiers(unit, HELD):
        yield Refusal("K8", f"{ban.reason} keeps {unit.name} from moving.", True)


def objections(survey: Survey, move: Move) -> Iterator[Refusal]:
    units = survey.state.units
    if not (unit := units.get(move.start)):
        yield Refusal("K8", f"No Unit stands on {move.start}.")
    elif occupant := units.get(move.to):
        rule = "K11" if unit.unit_class == PALADIN else "K10"
        yield Refusal(rule, f"{occupant.name} stands on {move.to}, and a move ends on an empty square.")
    else:
        yield from _hindrances(survey, unit)
        if move.to not in _within(survey, unit, squares := agility(survey, unit)):
            yield _out_of_reach(survey, unit, move.to, squares)


def _out_of_reach(survey: Survey, unit: Unit, to: str, squares: int) -> Refusal:
    units, way = survey.state.units, f"{unit.cell} to {to}"
    has = f"{unit.name} has Agility {squares}" + " (doubled)" * (squares > survey.stat(unit, AGILITY))
    if unit.unit_class == PALADIN:
        needed, most = jumps(unit.cell, len(POINTS), units).get(to), _most_jumps(survey.play, squares)
        takes = f"{way} takes {needed}" if needed else f"no jumps over empty squares lead from {way}"
        return Refusal("K11", f"{has}, and makes {count(most, 'knight’s jump')}; {takes}.", True)
    line = LINES[unit.cell].get(to)
    if line is None or unit.unit_class not in line.classes:
        return Refusal("K10", f"A {unit.unit_class} moves along {_LINES[unit.unit_class]}; {way} is not one.", True)
    if blocker := next(filter(None, map(units.get, line.between)), None):
        return Refusal("K10", f"{blocker.name} on {blocker.cell} is in the way from {way}.", True)
    return Refusal("K10", f"{has}; {way} is {line.length}.", True)


def move(survey: Survey, answer: Move) -> None:
    state = survey.state
    unit = state.units[answer.start]
    doubled = (
        not unit.moved_on
        and agility(survey, unit) > (usual := survey.stat(unit, AGILITY))
        and answer.to not in _within(survey, unit, usual)
    )
    survey.play.tell(events.Moved(unit.name, answer.start, answer.to, note="Sagittarius doubles its Agility" * doubled))
    state.stand(unit, answer.to)
    unit.moved_on = state.turn
    if unit.seat == state.active:
        state.moves = max(0, state.moves - 1)
        if state.phase == COMBAT:
            state.phase = ACTION_2
