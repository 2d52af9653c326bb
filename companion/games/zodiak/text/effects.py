"""Carries out what a text says, and sets off the texts that act by themselves."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect

from .. import events
from ..rules import changes
from ..rules.field import distance, way_home
from ..rules.position import Position
from ..state import Call, Link, Play, Unit, UnitBoost, facts, other
from . import standing
from .in_play import Source
from .texts import Act
from .vocabulary import CHOICES, OWN_TRIGGERS, needs_pick

_CANCELS = {
    "cancel_attack": ("attack",),
    "cancel_card": ("card",),
    "cancel_ability": ("ability",),
    "cancel_either": ("card", "ability"),
}


def carry_out(play: Play, source: Source, clauses: Sequence[Clause], picks: Sequence[int] = ()) -> None:
    """`picks` are ids, one for each clause that asks. One that has gone in the meantime is passed over."""
    left, pick = iter(picks), 0
    for clause in clauses:
        if needs_pick(clause):
            pick = next(left, 0)
        if clause.target is None or clause.action == "call":
            _on_players(play, source, clause, pick)
            continue
        position = Position(play)
        units = _aimed_at(position, source, clause, pick)
        if play.setup.edition >= 2:
            # K15: nothing reaches a Unit that is destroyed, though it has yet to be taken off.
            units = [unit for unit in units if position.hp(unit) > 0 and not position.is_spared(unit, source)]
        if clause.action == "boost":
            _boost(play, source, clause, units)
        for unit in units:
            if unit.cell:
                _on_unit(position, source, clause, unit)


def victims(position: Position, link: Link) -> list[Unit]:
    """The Units to which a waiting card or ability would deal damage."""
    source, picks_left, pick, found = source_of(position.play, link), iter(link.picks), 0, []
    for clause in act_of_link(position.play, link).clauses:
        if needs_pick(clause):
            pick = next(picks_left, 0)
        if clause.action == "damage":
            found += _aimed_at(position, source, clause, pick)
    return list(dict.fromkeys(found))


def act_of_link(play: Play, link: Link) -> Act:
    text = facts(play, link.name).text
    return (text.on_use or Act()) if link.again else text.at_once


def source_of(play: Play, link: Link) -> Source:
    source = Source(link.seat, link.name, play.state.unit(link.unit), shield=link.shield, shielded=link.shielded)
    return in_battle(play, source)


def _aimed_at(position: Position, source: Source, clause: Clause, pick: int) -> list[Unit]:
    if clause.target and clause.target.id in CHOICES:
        return [unit] if (unit := position.state.unit(pick)) else []
    return position.reached(source, clause)


def _on_players(play: Play, source: Source, clause: Clause, pick: int) -> None:
    state, amount = play.state, clause.amount
    side, foe = state.side(source.seat), state.side(other(source.seat))
    match clause.action:
        case "draw":
            changes.draw(play, side, amount, source.name)
        case "discard" | "foe_discards":
            changes.discard(play, side if clause.action == "discard" else foe, amount, f"for {source.name}")
        case "hasten" if source.seat == state.active:
            state.moves += amount
            play.tell(events.Noted(f"{source.name} leaves {play.player(side.seat)} with {state.moves} to move"))
        case "call":
            state.calls.append(Call(source.seat, "K25", clause.target.kind if clause.target else ""))
        case "revive":
            state.calls.append(Call(source.seat, "K25", from_grave=True))
        case "shatter":
            for card in [card for card in foe.zone if card.id == pick]:
                changes.shatter(play, foe, card, source.name)
        case "pay" if payer := source.unit or state.hero(source.seat):
            play.tell(events.Paid(payer.name, amount, Position(play).hp(payer)))
            payer.damage += amount
        case action if action in _CANCELS:
            for link in [link for link in state.chain.links if link.kind in _CANCELS[action]][-1:]:
                changes.cancel(play, source.name, link)


def _on_unit(position: Position, source: Source, clause: Clause, unit: Unit) -> None:
    play = position.play
    match clause.action:
        case "damage":
            # K30: a Cancer takes what the other Unit would have.
            victim = (unit.id == source.shielded and play.state.unit(source.shield)) or unit
            changes.harm(
                position, source, victim, clause.amount, changes.protection(position, source, unit, clause.amount)
            )
        case "heal":
            changes.heal(position, source.name, unit, clause.amount)
        case "destroy" if not changes.withstands(position, source, unit):
            changes.blame(position, source, unit)
            destroy(play, unit)
        case "tribute":
            changes.bury(play, unit, given_up=True)
        case "push":
            push(play, source, unit, clause.amount)
        case "level":
            changes.raise_level(play, unit)
        case "ready" if unit.attacked_on == play.state.turn:
            unit.attacked_on = 0
            play.tell(events.Noted(f"{unit.name} may attack again"))


def _boost(play: Play, source: Source, clause: Clause, units: Sequence[Unit]) -> None:
    boost = UnitBoost(clause.stat, clause.amount, source.name, clause.duration, source.seat, clause.conditions)
    for unit in units:
        unit.boosts.append(boost)
    if units:
        names = tuple(unit.name for unit in units)
        play.tell(events.Boosted(source.name, names, clause.stat, clause.amount, clause.duration))


def stands_fast(position: Position, source: Source, unit: Unit) -> bool:
    """Whether no effect can move it (K44)."""
    is_rooted = "cannot be moved" in position.granted
    if card := is_rooted and position.table.has(unit, "cannot be moved", position.doing_of(source)):
        position.play.tell(events.Noted(f"{card} keeps {unit.name} on its square"))
    return bool(card) or (position.state.sudden_death and unit is position.state.hero(unit.seat))


def push(play: Play, source: Source, unit: Unit, squares: int, way: Sequence[str] | None = None) -> bool:
    """With no `way`, toward its Summoning Line. Returns whether it moved."""
    state, start = play.state, unit.cell
    is_worded = changes.is_worded(play)
    if is_worded:
        standing.note(play, "blocked")
    if stands_fast(Position(play), source, unit):
        return False
    for cell in (way_home(start, unit.seat) if way is None else way)[:squares]:
        if cell in state.units or Position(play).hp(unit) <= 0:
            break
        state.stand(unit, cell)
    if is_worded and distance(start, unit.cell) == squares:
        standing.note(play, "blocked", 0)
    if unit.cell != start:
        play.tell(events.Moved(unit.name, start, unit.cell, "is pushed"))
    elif Position(play).hp(unit) > 0:
        play.tell(events.Noted(f"{unit.name} has no room to be pushed back"))
    return unit.cell != start


def in_battle(play: Play, source: Source) -> Source:
    """With the two Units of the attack that is waiting, if one is."""
    state = play.state
    if attack := state.attack:
        return replace(source, attacker=state.unit(attack.unit), defender=state.unit(attack.picks[0]))
    return source


def _due(position: Position, seat: int, triggers: Sequence[str], about: Unit | None) -> list[tuple[Source, Effect]]:
    return [
        (in_battle(position.play, replace(source, seat=source.seat or seat)), effect)
        for source, effect in position.automatic
        if effect.trigger in triggers
        and (source.unit is about if effect.trigger in OWN_TRIGGERS else source.seat in (0, seat))
    ]


def fire(position: Position, seat: int, *triggers: str, about: Unit | None = None) -> None:
    for source, effect in _due(position, seat, triggers, about) if position.automatic else ():
        carry_out(position.play, source, effect.clauses)


def destroy(play: Play, unit: Unit) -> None:
    if (position := Position(play)).granted and changes.is_rescued(position, unit):
        return
    due, cell = _due(position, unit.seat, ("destroyed",), unit), unit.cell
    changes.bury(play, unit)
    # Its last words are spoken from where it fell.
    fallen = Unit(unit.id, unit.seat, unit.name, unit.unit_class, cell, level=unit.level)
    for source, effect in due:
        carry_out(play, replace(source, unit=fallen), effect.clauses)


def reward(play: Play, unit: Unit) -> None:
    """K15, for one foe that its attack has destroyed."""
    if unit.cell:
        changes.raise_level(play, unit)
        fire(Position(play), unit.seat, "destroys", about=unit)


def clear_the_fallen(play: Play) -> None:
    while fallen := Position(play).fallen():
        destroy(play, fallen[0])
