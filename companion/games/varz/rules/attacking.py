"""Declaring an attack (V21 to V24, V31, V32, V36)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from companion.engine.actions import Action, Pick, derives, explains, finds
from companion.engine.errors import Refusal
from companion.engine.words import count, listing

from .. import events
from ..names import MAY_ATTACK, STEALTH, TAUNT, VIGILANCE
from ..state import Assault, Stack, Unit, key_of
from ..text.traits import (
    CANNOT_ATTACK,
    HASTE,
    IGNORES_STEALTH,
    IGNORES_TAUNT,
    MORE_ATTACKS,
    MUST_ATTACK,
    REACH,
    SIEGE,
    SPIL_REACH,
    UNATTACKABLE,
    UNTARGETABLE,
)
from . import changes
from .lands import Ground
from .position import Position
from .slots import HEX


def _inabilities(turn: Position, unit: Unit) -> Iterator[Refusal | str]:
    if unit.is_hero and MAY_ATTACK not in turn.keywords(unit):
        yield f"{unit.name} is a Hero, and its card does not let it attack."
    has_attacked = unit.attacked_on == turn.state.turn
    if has_attacked and unit.more_attacks < turn.granted(unit, MORE_ATTACKS):
        # With Vigilance, it was not its own attack that Synced it.
        is_held = unit.synced and VIGILANCE in turn.keywords(unit) and turn.play.setup.edition >= 4
        if not is_held:
            return
    if unit.synced:
        yield Refusal("V17", f"{unit.name} is Synced, and cannot attack.", waivable=True)
    elif has_attacked:
        rule = "V36" if VIGILANCE in turn.keywords(unit) else "V24"
        yield Refusal(rule, f"{unit.name} has attacked this turn.", waivable=True)
    if unit.arrived_on == turn.state.turn and not turn.granted(unit, HASTE):
        yield Refusal("V22", f"{unit.name} was summoned this turn, and can attack from the next.", waivable=True)


def _reach(turn: Position, unit: Unit, foe: Unit) -> int:
    if (table := turn.table) is None:
        return 1
    traits = (REACH,) if foe.is_hero else (REACH, SPIL_REACH)
    return max([1, *(grant.amount for trait in traits for grant in table.grants_to(unit, trait))])


def _ban(turn: Position, unit: Unit, foe: Unit | Stack) -> str:
    """The printed text that forbids this attack, if one does."""
    if (table := turn.table) is None or not foe.name:
        return ""
    blow, target = table.blow(unit, foe), table.thing_of(foe)
    bans = ((table.thing_of(unit), CANNOT_ATTACK), (target, UNATTACKABLE), (target, UNTARGETABLE))
    return next(filter(None, (table.reason_for(thing, trait, blow) for thing, trait in bans)), "")


def _attackers(turn: Position) -> list[str]:
    """Those with nothing of the enemy's in reach are left out, since most have not."""
    if turn.table:
        own = [unit for unit in turn.state.units.values() if unit.seat == turn.state.active]
        return [unit.cell for unit in own if not any(_inabilities(turn, unit))]
    seat, now, foes, ready = turn.state.active, turn.state.turn, set(), []
    for cell, unit in turn.state.units.items():
        if unit.seat != seat:
            foes.add(cell)
        elif not unit.synced and unit.arrived_on != now and unit.attacked_on != now:
            ready.append(unit)
    if not ready:
        return []
    beside, portals = turn.ground.beside, _portals_in_reach(turn.ground, seat, turn.play.rules["portal_reach"])
    return [
        unit.cell
        for unit in ready
        if portals[unit.cell] or not foes.isdisjoint(beside[unit.cell])
        if not unit.is_hero or MAY_ATTACK in turn.keywords(unit)
    ]


@lru_cache(maxsize=32)
def _portals_in_reach(ground: Ground, seat: int, portal_reach: str) -> dict[str, list[str]]:
    """For each hex, where the Portals stand that the seat can attack from it."""
    enemy = sorted((each for each in ground.portals if ground.owner(each) != seat), key=ground.land.__getitem__)
    reached = {}
    for cell, beside in ground.beside.items():
        lands = {ground.land.get(each) for each in ([cell] if portal_reach == "on_land" else [cell, *beside])}
        reached[cell] = [each for each in enemy if ground.land[each] in lands]
    return reached


def _is_hidden(position: Position, unit: Unit, foe: Unit) -> bool:
    return STEALTH in position.keywords(foe) and not position.granted(unit, IGNORES_STEALTH)


def _portals_for(turn: Position, unit: Unit) -> list[str]:
    reach = "on_or_next_to_land" if turn.granted(unit, SIEGE) else turn.play.rules["portal_reach"]
    return _portals_in_reach(turn.ground, unit.seat, reach)[unit.cell]


def _exposed_foes(position: Position, unit: Unit) -> list[Unit]:
    """Those next to it at which an attack can be aimed."""
    units, foes = position.state.units, []
    for cell in position.ground.beside[unit.cell]:
        if cell in units and (foe := units[cell]).seat != unit.seat and not _is_hidden(position, unit, foe):
            foes.append(foe)
    return [foe for foe in foes if not _ban(position, unit, foe)] if position.table else foes


def _far_foes(turn: Position, unit: Unit) -> list[Unit]:
    steps, foes = turn.ground.steps[unit.cell], [foe for foe in turn.state.units.values() if foe.seat != unit.seat]
    foes = [foe for foe in foes if 1 < steps[foe.cell] <= _reach(turn, unit, foe)]
    return [foe for foe in foes if not _is_hidden(turn, unit, foe) and not _ban(turn, unit, foe)]


def _taunters(position: Position, unit: Unit, foes: list[Unit]) -> list[Unit]:
    return [foe for foe in foes if TAUNT in position.keywords(foe) and not position.granted(unit, IGNORES_TAUNT)]


def _targets(turn: Position, unit: Unit) -> list[str]:
    others = _portals_for(turn, unit)
    if turn.table:
        others = [cell for cell in others if not _ban(turn, unit, turn.state.stacks[cell])]
        others += [foe.cell for foe in _far_foes(turn, unit)]
    if not (foes := _exposed_foes(turn, unit)):
        return others
    return [foe.cell for foe in _taunters(turn, unit, foes)] or [foe.cell for foe in foes] + others


def bound_to_attack(turn: Position) -> list[Unit]:
    """Those that must attack if they can, and still can."""
    if turn.table is None:
        return []
    own = [unit for unit in turn.state.units.values() if unit.seat == turn.state.active]
    bound = [unit for unit in own if unit.attacked_on != turn.state.turn and turn.granted(unit, MUST_ATTACK)]
    return [unit for unit in bound if not any(_inabilities(turn, unit)) and _targets(turn, unit)]


class Attack(Action, frozen=True):
    """attack c5 b6: attack what stands on a hex: a Spil, the Hero or Portals"""

    weight = 4
    start: Annotated[str, Pick(HEX, _attackers)]
    target: Annotated[str, Pick(HEX, _targets)]

    @finds("V23")
    def unit(turn: Position, start: str) -> Unit | str:
        unit, seat = turn.state.units.get(start), turn.state.active
        return unit if unit and unit.seat == seat else f"{turn.play.player(seat)} has no Spil on {start}."

    @finds("V23")
    def foe(turn: Position, target: str) -> Unit | Stack | str:
        foe = turn.at(target)
        return foe if foe and foe.seat != turn.state.active else f"Nothing of the enemy's stands on {target}."

    @explains("start", "V21", waivable=True)
    def is_able(turn: Position, unit: Unit) -> Iterator[Refusal | str]:
        return _inabilities(turn, unit)

    @explains("target", "V23", waivable=True)
    def can_aim(turn: Position, unit: Unit, foe: Unit | Stack) -> Iterator[Refusal | str]:
        ground, reach = turn.ground, turn.play.rules["portal_reach"]
        if isinstance(foe, Unit):
            if (steps := ground.steps[unit.cell][foe.cell]) > (most := _reach(turn, unit, foe)):
                yield f"{unit.name} reaches {count(most, 'hex', 'hexes')}; {unit.cell} to {foe.cell} is {steps}."
            if _is_hidden(turn, unit, foe):
                yield Refusal("V31", f"{foe.name} has Stealth, so no attack can be aimed at it.", waivable=True)
        elif foe.cell not in _portals_for(turn, unit):
            how = reach.removesuffix("_land").replace("_", " ")
            yield f"{unit.name} must stand {how} land {ground.land[foe.cell]} to attack its Portals."
        if ban := _ban(turn, unit, foe):
            yield Refusal("V11", f"{unit.name} cannot attack {foe.name}, by the text of {ban}.", waivable=True)
        if (taunters := _taunters(turn, unit, _exposed_foes(turn, unit))) and foe not in taunters:
            names = listing([f"{each.name} on {each.cell}" for each in taunters], "or")
            yield Refusal("V32", f"{unit.name} is next to Taunt, and must attack {names}.", waivable=True)

    @derives
    def assault(turn: Position, unit: Unit, foe: Unit | Stack) -> Assault:
        return assault_of(turn, unit, foe)

    @staticmethod
    def label(assault: Assault) -> str:
        return f"{assault.name} attacks {assault.target_name}"

    @staticmethod
    def do(turn: Position, unit: Unit, assault: Assault) -> None:
        was_synced = unit.synced
        if turn.table:
            unit.more_attacks = unit.more_attacks + 1 if unit.attacked_on == turn.state.turn else 0
        unit.attacked_on, turn.state.attacker = turn.state.turn, unit.id
        unit.synced |= VIGILANCE not in turn.keywords(unit)
        turn.play.tell(events.Attacked(unit.name, assault.target_name, unit.synced))
        turn.state.chain.add(assault)
        changes.trigger(turn, unit, "attacks")
        if turn.table and (fight := turn.table.fight()):
            turn.play.records.stand_in = ""
            turn.table.happened("attack", fight.actor, fight.target, fight.tags)
            if unit.synced and not was_synced:
                changes.happened(turn, "sync", target=unit)


def assault_of(position: Position, unit: Unit, target: Unit | Stack) -> Assault:
    return Assault(unit.seat, unit.name, unit.id, key_of(target), position.label(target))
