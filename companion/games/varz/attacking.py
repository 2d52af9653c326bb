"""Declaring an attack (V21 to V24, V31, V32, V36)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.errors import Refusal
from companion.engine.words import listing

from . import changes, events
from .answers import Attack
from .lands import Ground
from .names import MAY_ATTACK, STEALTH, TAUNT, VIGILANCE
from .state import Assault, Stack, Unit, key_of
from .survey import Survey


def _hindrances(survey: Survey, unit: Unit) -> Iterator[Refusal]:
    turn = survey.state.turn
    if unit.is_hero and MAY_ATTACK not in survey.keywords(unit):
        yield Refusal("V21", f"{unit.name} is a Hero, and its card does not let it attack.", True)
    if unit.synced:
        yield Refusal("V17", f"{unit.name} is Synced, and cannot attack.", True)
    elif unit.attacked_on == turn:
        rule = "V36" if VIGILANCE in survey.keywords(unit) else "V24"
        yield Refusal(rule, f"{unit.name} has attacked this turn.", True)
    if unit.arrived_on == turn:
        yield Refusal("V22", f"{unit.name} was summoned this turn, and can attack from the next.", True)


def _adjacent_foes(survey: Survey, unit: Unit) -> list[Unit]:
    units = survey.state.units
    return [units[cell] for cell in survey.ground.beside[unit.cell] if cell in units and units[cell].seat != unit.seat]


def _stacks_in_reach(survey: Survey, unit: Unit) -> list[Stack]:
    return [survey.state.stacks[cell] for cell in _portal_reach(survey, unit.seat).get(unit.cell, ())]


def _portal_reach(survey: Survey, seat: int) -> dict[str, list[str]]:
    return _portals_by_hex(survey.ground, seat, survey.play.rules["portal_reach"] == "on_or_next_to_land")


@lru_cache(maxsize=32)
def _portals_by_hex(ground: Ground, seat: int, from_beside: bool) -> dict[str, list[str]]:
    """For each hex from which the seat can attack Portals, where those stand."""
    reached: dict[str, list[str]] = {}
    for portals in sorted(ground.portals, key=ground.land.__getitem__):
        for cell, beside in ground.beside.items() if ground.owner(portals) != seat else ():
            if ground.land[portals] in map(ground.land.get, (cell, *beside * from_beside)):
                reached.setdefault(cell, []).append(portals)
    return reached


def _exposed(survey: Survey, foes: list[Unit]) -> list[Unit]:
    return [foe for foe in foes if STEALTH not in survey.keywords(foe)]


def _taunters(survey: Survey, foes: list[Unit]) -> list[Unit]:
    return [foe for foe in foes if TAUNT in survey.keywords(foe)]


def _aim(survey: Survey, unit: Unit, target: Unit | Stack) -> Iterator[Refusal]:
    ground = survey.ground
    if isinstance(target, Stack):
        if target not in _stacks_in_reach(survey, unit):
            how = survey.play.rules["portal_reach"].removesuffix("_land").replace("_", " ")
            yield Refusal(
                "V23", f"{unit.name} must stand {how} land {ground.land[target.cell]} to attack its Portals.", True
            )
    else:
        if (steps := ground.steps[unit.cell][target.cell]) > 1:
            yield Refusal("V23", f"{unit.name} reaches 1 hex; {unit.cell} to {target.cell} is {steps}.", True)
        if STEALTH in survey.keywords(target):
            yield Refusal("V31", f"{target.name} has Stealth, so no attack can be aimed at it.", True)
    taunters = _taunters(survey, _exposed(survey, _adjacent_foes(survey, unit)))
    if taunters and target not in taunters:
        names = listing([f"{foe.name} on {foe.cell}" for foe in taunters], "or")
        yield Refusal("V32", f"{unit.name} is next to Taunt, and must attack {names}.", True)


def _open_to(survey: Survey, unit: Unit) -> list[Unit | Stack]:
    """The targets to which `_aim` has no objection."""
    if foes := _adjacent_foes(survey, unit):
        foes = _exposed(survey, foes)
        if taunters := _taunters(survey, foes):
            return [*taunters]
    return [*foes, *_stacks_in_reach(survey, unit)]


def targets(survey: Survey, unit: Unit) -> list[Unit | Stack]:
    return [] if any(_hindrances(survey, unit)) else _open_to(survey, unit)


def legal(survey: Survey) -> list[Attack]:
    seat, turn, units = survey.state.active, survey.state.turn, survey.state.units
    foes, ready = set(), []
    for cell, unit in units.items():
        if unit.seat != seat:
            foes.add(cell)
        elif not unit.synced and unit.arrived_on != turn and unit.attacked_on != turn:
            ready.append(unit)
    beside, near_portals = survey.ground.beside, _portal_reach(survey, seat)
    return [
        Attack(unit.cell, target.cell)
        for unit in ready
        if unit.cell in near_portals or not foes.isdisjoint(beside[unit.cell])
        if not unit.is_hero or MAY_ATTACK in survey.keywords(unit)
        for target in _open_to(survey, unit)
    ]


def objections(survey: Survey, answer: Attack) -> Iterator[Refusal]:
    unit, target = survey.state.units.get(answer.start), survey.at(answer.target)
    if unit is None or unit.seat != survey.state.active:
        yield Refusal("V23", f"{survey.play.player(survey.state.active)} has no Spil on {answer.start}.")
    elif target is None or target.seat == unit.seat:
        yield Refusal("V23", f"Nothing of the enemy's stands on {answer.target}.")
    else:
        yield from _hindrances(survey, unit)
        yield from _aim(survey, unit, target)


def assault_of(survey: Survey, answer: Attack) -> Assault:
    unit, target = survey.state.units[answer.start], survey.at(answer.target)
    assert target is not None
    return Assault(unit.seat, unit.name, unit.id, key_of(target), survey.label(target))


def declare(survey: Survey, answer: Attack) -> None:
    unit, assault = survey.state.units[answer.start], assault_of(survey, answer)
    unit.attacked_on, survey.state.attacker = survey.state.turn, unit.id
    unit.synced |= VIGILANCE not in survey.keywords(unit)
    survey.play.tell(events.Attacked(unit.name, assault.target_name, unit.synced))
    survey.state.chain.add(assault)
    changes.trigger(survey, unit, "attacks")
