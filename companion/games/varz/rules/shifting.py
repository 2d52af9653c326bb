"""Moving on the hexes (V21, V33, V34)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from companion.engine.actions import Action, Pick, explains, finds
from companion.engine.errors import Refusal
from companion.engine.words import count

from ..names import FLYING, MAY_SHIFT, TELEPORT
from ..state import Unit
from ..text.traits import CANNOT_SHIFT, HIT_AND_RUN, KEPT_OUT, MORE_SHIFTS, MORE_STEPS, STAYS_HOME, STAYS_ON_LAND
from . import changes
from .lands import Ground
from .position import Position
from .slots import HEX


def _has_shifted(turn: Position, unit: Unit) -> bool:
    """As often as it may."""
    return unit.shifted_on == turn.state.turn and unit.more_shifts >= turn.granted(unit, MORE_SHIFTS)


def _is_spent(turn: Position, unit: Unit) -> bool:
    return unit.synced and not (unit.attacked_on == turn.state.turn and turn.granted(unit, HIT_AND_RUN))


def _movers(turn: Position) -> list[str]:
    seat, now, is_plain = turn.state.active, turn.state.turn, turn.table is None
    return [
        unit.cell
        for unit in turn.state.units.values()
        if unit.seat == seat and not (unit.synced and _is_spent(turn, unit))
        if (unit.shifted_on != now if is_plain else not (_has_shifted(turn, unit) or turn.ban(unit, CANNOT_SHIFT)))
        if (not unit.is_hero or MAY_SHIFT in turn.keywords(unit))
    ]


@lru_cache(maxsize=2048)
def _in_range(ground: Ground, start: str, reach: int, flies: bool) -> list[str]:
    steps, land = ground.steps[start], ground.land.get(start) if flies else None
    return [cell for cell in ground.open if steps[cell] <= reach or ground.land[cell] == land]


def destinations(turn: Position, unit: Unit) -> list[str]:
    keywords, units = turn.keywords(unit), turn.state.units
    in_range = _in_range(turn.ground, unit.cell, keywords.get(TELEPORT, 1), FLYING in keywords)
    if turn.table is None:
        return [cell for cell in in_range if cell not in units]
    if more := turn.granted(unit, MORE_STEPS):
        hop = keywords.get(TELEPORT, 0)
        further = _in_range(turn.ground, unit.cell, hop + more, flies=False) if hop else turn.walk(unit.cell, 1 + more)
        in_range = [cell for cell in turn.ground.open if cell in in_range or cell in further]
    return [cell for cell in in_range if cell not in units and not _barrier(turn, unit, cell)]


def _barrier(turn: Position, unit: Unit, to: str) -> str:
    """The printed text that keeps it off that hex's land, or on its own, if one does."""
    ground, table = turn.ground, turn.table
    if table is None or ground.land.get(to) == ground.land.get(unit.cell):
        return ""
    if ground.owner(to) != unit.seat and (ban := turn.ban(unit, STAYS_HOME)):
        return ban
    keepers = [grant.text.this for grant in table.grants_to(unit, KEPT_OUT) if grant.text and grant.text.this]
    kept_out = next((each.name for each in keepers if ground.land.get(each.spot) == ground.land.get(to)), "")
    return kept_out or turn.ban(unit, STAYS_ON_LAND)


def _is_own(turn: Position, unit: Unit) -> bool:
    return unit.seat == turn.state.active


class Shift(Action, frozen=True):
    """shift c4 c5: shift a Spil"""

    synonyms, moves_figure, weight = ("move",), True, 12
    start: Annotated[str, Pick(HEX, _movers, fits=_is_own)]
    to: Annotated[str, Pick(HEX, destinations)]

    @finds("V21")
    def unit(turn: Position, start: str) -> Unit | str:
        return turn.state.units.get(start) or f"No Spil stands on {start}."

    @explains("start", "V21", waivable=True)
    def is_able(turn: Position, unit: Unit) -> Iterator[Refusal | str]:
        if not _is_own(turn, unit):
            yield f"{unit.name} shifts in {turn.play.player(unit.seat)}'s turn."
        if unit.is_hero and MAY_SHIFT not in turn.keywords(unit):
            yield f"{unit.name} is a Hero, and its card does not let it shift."
        if _is_spent(turn, unit):
            yield Refusal("V17", f"{unit.name} is Synced, and cannot shift.", waivable=True)
        if ban := turn.ban(unit, CANNOT_SHIFT):
            yield Refusal("V11", f"{unit.name} cannot shift, by the text of {ban}.", waivable=True)
        if _has_shifted(turn, unit):
            yield f"{unit.name} has shifted this turn."

    @explains("to", "V21")
    def is_free_and_in_range(turn: Position, unit: Unit, to: str) -> Refusal | str:
        keywords, steps = turn.keywords(unit), turn.ground.steps[unit.cell][to]
        rule = "V34" if TELEPORT in keywords else "V33" if FLYING in keywords else "V21"
        if not turn.why_taken(to) and (ban := _barrier(turn, unit, to)):
            return Refusal("V11", f"{unit.name} cannot shift to {to}, by the text of {ban}.", waivable=True)
        reach = count(keywords.get(TELEPORT, 1) + turn.granted(unit, MORE_STEPS), "hex", "hexes")
        if FLYING in keywords:
            reach += ", or within its land"
        too_far = Refusal(rule, f"{unit.name} shifts {reach}; {unit.cell} to {to} is {steps}.", waivable=True)
        return turn.why_taken(to) or too_far

    @staticmethod
    def label(unit: Unit, to: str) -> str:
        return f"{unit.name} to {to}"

    @staticmethod
    def do(turn: Position, unit: Unit, start: str, to: str) -> None:
        if turn.table:
            unit.more_shifts = unit.more_shifts + 1 if unit.shifted_on == turn.state.turn else 0
        unit.shifted_on = turn.state.turn
        changes.shift(turn, unit, to)
