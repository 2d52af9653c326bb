"""Declaring an attack (V21 to V24, V31, V32, V36)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal
from companion.engine.words import listing

from . import changes, events
from .answers import Attack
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
    ground, cells = survey.ground, [unit.cell]
    if survey.play.rules["portal_reach"] == "on_or_next_to_land":
        cells += ground.beside[unit.cell]
    lands = [ground.land.get(cell) for cell in cells]
    return [each for each in survey.state.stacks.values() if each.seat != unit.seat and ground.land[each.cell] in lands]


def _aim(survey: Survey, unit: Unit, target: Unit | Stack) -> Iterator[Refusal]:
    ground, foes = survey.ground, _adjacent_foes(survey, unit)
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
    taunters = [foe for foe in foes if TAUNT in (keywords := survey.keywords(foe)) and STEALTH not in keywords]
    if taunters and target not in taunters:
        names = listing([f"{foe.name} on {foe.cell}" for foe in taunters], "or")
        yield Refusal("V32", f"{unit.name} is next to Taunt, and must attack {names}.", True)


def targets(survey: Survey, unit: Unit) -> list[Unit | Stack]:
    reached: list[Unit | Stack] = [*_adjacent_foes(survey, unit), *_stacks_in_reach(survey, unit)]
    if not reached or any(_hindrances(survey, unit)):
        return []
    return [target for target in reached if not any(_aim(survey, unit, target))]


def legal(survey: Survey) -> list[Attack]:
    ours = (unit for unit in survey.state.units.values() if unit.seat == survey.state.active and not unit.synced)
    return [Attack(unit.cell, target.cell) for unit in ours for target in targets(survey, unit)]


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
