"""Carries out a Spell or an effect whose choices have been made (V11, V14, V19, V20)."""

from collections.abc import Sequence

from companion.engine.abilities.table import is_one_blow
from companion.engine.effects import Clause

from .. import events
from ..rules import changes
from ..rules.ending import is_decided
from ..rules.position import Position
from ..state import Act, Stack, Unit, UnitBoost, other
from . import using
from .choosing import can_target, cause_of, pile_of, source_of_act
from .needs import needs_of
from .triggers import PAID_FOR
from .vocabulary import CHOSEN_PORTALS, CHOSEN_SPILS, FROM_A_PILE, LEAVES_FOR, sort_of


def resolve(position: Position, act: Act) -> None:
    side = position.state.side(act.seat)
    if act.arrival and not act.clauses and not act.cancelled:
        changes.arrive(position, act.arrival)
        for place in act.paid_with:
            if (table := position.table) and place <= side.level and side.holder[place - 1].name:
                table.happened(PAID_FOR, table.skill_at(act.seat, place), table.thing_of(act.arrival))
        return
    if not act.cancelled:
        _carry_out(position, act)
    if act.is_spell and not act.cancelled and position.table and position.cards[act.name].faces[0].words:
        using.resolve(position.table, act)
        position.state.resolving = act
    elif act.is_spell:
        side.abyss.append(act.name)


def _carry_out(position: Position, act: Act) -> None:
    picks, subjects = iter(act.picks), list[Unit | Stack]()
    if act.is_spell:
        changes.remind(position, act.name, position.cards[act.name].faces[0])
    actions = [clause.action for clause in act.clauses]
    for at, clause in enumerate(act.clauses):
        if at and not is_one_blow(actions, at) and is_decided(position):
            return
        made = [next(picks) for _ in needs_of(clause)]
        if clause.action in FROM_A_PILE:
            _fetch(position, act, clause.action, made[0])
        elif clause.action == "draw":
            changes.draw(position, position.state.side(act.seat), clause.amount)
        elif clause.action == "cancel":
            changes.cancel(position, act.name)
        else:
            if not clause.same_target or sort_of(clause.target) == "this":
                subjects = _subjects(position, act, clause, "".join(made))
            _apply_to_all(position, act, clause, [thing for thing in subjects if position.at(thing.cell) is thing])


def _subjects(position: Position, act: Act, clause: Clause, pick: str) -> list[Unit | Stack]:
    target, source = clause.target, source_of_act(position, act)
    assert target is not None
    if sort_of(target) not in (*CHOSEN_SPILS, *CHOSEN_PORTALS):
        return [*position.fitting(target, source)]
    thing = position.state.find(pick)
    fits = isinstance(thing, Stack) or (thing and position.fitting(target, source, (thing,)))
    if thing and fits and can_target(position, source, thing):
        return [thing]
    if pick:
        position.play.tell(events.Fizzled(act.name, "its target no longer fits" if thing else "its target is gone"))
    return []


def _apply_to_all(position: Position, act: Act, clause: Clause, things: Sequence[Unit | Stack]) -> None:
    if len(things) > 1 and position.play.setup.edition < 5:
        for thing in things:
            _apply_to_all(position, act, clause, [thing])
    elif clause.action == "damage":
        cause = cause_of(position, source_of_act(position, act))
        harms = [changes.Harm(thing, clause.amount, act.seat, act.name, cause) for thing in things]
        changes.strike_together(position, harms)
    elif clause.action in LEAVES_FOR:
        units = [thing for thing in things if isinstance(thing, Unit) and not _resists(position, act, clause, thing)]
        for unit in units:
            unit.last_blow = cause_of(position, source_of_act(position, act))
        changes.take_off(position, units, LEAVES_FOR[clause.action])
    else:
        for thing in things:
            _apply(position, act, clause, thing)


def _apply(position: Position, act: Act, clause: Clause, thing: Unit | Stack) -> None:
    match clause.action:
        case "heal":
            changes.heal(position, thing, min(clause.amount, thing.damage))
        case "gain":
            changes.heal(position, thing, clause.amount)
        case "boost" if isinstance(thing, Unit):
            thing.boosts.append(UnitBoost(clause.stat, clause.amount, act.name, clause.duration, act.seat))
            position.play.tell(events.Boosted(thing.name, clause.stat, clause.amount, clause.duration))
        case "sync" if isinstance(thing, Unit) and _resists(position, act, clause, thing):
            pass
        case "sync" | "unsync" if isinstance(thing, Unit):
            was_synced, thing.synced = thing.synced, clause.action == "sync"
            position.play.tell(events.Turned(thing.name, thing.synced))
            if thing.synced != was_synced:
                changes.happened(position, clause.action, target=thing)


def _resists(position: Position, act: Act, clause: Clause, unit: Unit) -> bool:
    cause = cause_of(position, source_of_act(position, act))
    return changes.resists(position, unit, LEAVES_FOR.get(clause.action, clause.action), cause)


def _fetch(position: Position, act: Act, action: str, name: str) -> None:
    pile, tell = pile_of(position, act.seat, action), position.play.tell
    if not name or (action == "revive" and act.arrival is None):
        return
    if name not in pile:
        tell(events.Fizzled(act.name, f"{name} is no longer there"))
        return
    pile.remove(name)
    if action == "revive" and act.arrival:
        tell(events.Fetched(name, "the Abyss", act.arrival.cell))
        changes.arrive(position, act.arrival)
    elif action == "purge":
        position.state.side(other(act.seat)).banish.append(name)
        tell(events.Fetched(name, "the Abyss", "Banish"))
    else:
        position.state.side(act.seat).hand += 1
        tell(events.Fetched(name, "Banish" if action == "reclaim" else "the Abyss", "the hand"))
