"""Moving on the hexes (V21, V33, V34)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.errors import Refusal
from companion.engine.words import count

from . import changes, events
from .answers import Shift
from .casting import no_room
from .lands import Ground
from .names import FLYING, MAY_SHIFT, TELEPORT
from .state import Unit
from .survey import Survey


def _hindrances(survey: Survey, unit: Unit) -> Iterator[Refusal]:
    if unit.seat != survey.state.active:
        yield Refusal("V21", f"{unit.name} shifts in {survey.play.player(unit.seat)}'s turn.", True)
    if unit.is_hero and MAY_SHIFT not in survey.keywords(unit):
        yield Refusal("V21", f"{unit.name} is a Hero, and its card does not let it shift.", True)
    if unit.synced:
        yield Refusal("V17", f"{unit.name} is Synced, and cannot shift.", True)
    if unit.shifted_on == survey.state.turn:
        yield Refusal("V21", f"{unit.name} has shifted this turn.", True)


@lru_cache(maxsize=2048)
def _shifts(ground: Ground, start: str, reach: int, flies: bool) -> list[Shift]:
    """On an empty board."""
    steps, land = ground.steps[start], ground.land.get(start) if flies else None
    return [Shift(start, cell) for cell in ground.open if steps[cell] <= reach or ground.land[cell] == land]


def _in_range(survey: Survey, unit: Unit) -> list[str]:
    keywords = survey.keywords(unit)
    return [shift.to for shift in _shifts(survey.ground, unit.cell, keywords.get(TELEPORT, 1), FLYING in keywords)]


def destinations(survey: Survey, unit: Unit) -> list[str]:
    return [] if any(_hindrances(survey, unit)) else survey.free(_in_range(survey, unit))


def movers(survey: Survey) -> list[Unit]:
    """A quick sieve, which `destinations` refines."""
    state = survey.state
    seat, turn = state.active, state.turn
    return [unit for unit in state.units.values() if unit.seat == seat and unit.shifted_on != turn and not unit.synced]


def legal(survey: Survey) -> list[Shift]:
    """In the Main phase, when no Spil is arriving."""
    units, shifts = survey.state.units, []
    for unit in movers(survey):
        keywords = survey.keywords(unit)
        if not unit.is_hero or MAY_SHIFT in keywords:
            shifts += _shifts(survey.ground, unit.cell, keywords.get(TELEPORT, 1), FLYING in keywords)
    return [shift for shift in shifts if shift.to not in units]


def objections(survey: Survey, answer: Shift) -> Iterator[Refusal]:
    unit = survey.state.units.get(answer.start)
    if unit is None:
        yield Refusal("V21", f"No Spil stands on {answer.start}.")
        return
    yield from _hindrances(survey, unit)
    yield from no_room(survey, answer.to, "V21")
    if answer.to not in _in_range(survey, unit):
        keywords, steps = survey.keywords(unit), survey.ground.steps[unit.cell][answer.to]
        rule = "V34" if TELEPORT in keywords else "V33" if FLYING in keywords else "V21"
        reach = count(keywords.get(TELEPORT, 1), "hex", "hexes") + ", or within its land" * (FLYING in keywords)
        yield Refusal(rule, f"{unit.name} shifts {reach}; {unit.cell} to {answer.to} is {steps}.", True)


def shift(survey: Survey, answer: Shift) -> None:
    unit = survey.state.units[answer.start]
    changes.move(survey, unit, answer.to)
    unit.shifted_on = survey.state.turn
    survey.play.tell(events.Shifted(unit.name, answer.start, answer.to))
