"""The small things that happen to cards: drawing, damage, leaving the board, and triggering (V10, V19, V20, V28)."""

from companion.engine.effects import Effect
from companion.engine.events import Reminded

from .. import events
from ..state import Act, Side, Stack, Unit
from ..text.facts import Front
from .position import Position, Source, measure_of, source_of


def draw(position: Position, side: Side, wanted: int) -> None:
    cards = min(wanted, side.deck)
    side.deck, side.hand = side.deck - cards, side.hand + cards
    side.ran_out |= cards < wanted and position.play.is_on("deck_out_loses")
    position.play.tell(events.Drew(position.play.player(side.seat), cards, side.hand))


def hurt(position: Position, thing: Unit | Stack, amount: int, seat: int, source: str) -> None:
    """What it finishes is cleared away afterwards, so that all of a fight's damage is dealt first."""
    if amount > 0 and thing.name:
        position.play.tell(
            events.Hit(seat, source, position.label(thing), measure_of(thing), position.left(thing), amount)
        )
        thing.damage += amount
        position.state.damaged_on = position.state.turn


def heal(position: Position, thing: Unit | Stack, amount: int) -> None:
    if amount > 0 and thing.name:
        position.play.tell(events.Healed(position.label(thing), measure_of(thing), position.left(thing), amount))
        thing.damage -= amount


def clear_away(position: Position, things: list[Unit | Stack]) -> None:
    for thing in sorted(things, key=lambda each: each.seat != position.state.active):
        if isinstance(thing, Unit):
            remove(position, thing, "abyss")
        else:
            _break_portal(position, thing)


def _break_portal(position: Position, stack: Stack) -> None:
    stack.left -= 1
    position.play.tell(events.PortalBroken(stack.seat, stack.name, position.ground.land[stack.cell], stack.left))
    trigger(position, stack, "broken")
    remind(position, stack.name, position.front(stack))
    stack.name, stack.damage = "", -position.left(stack) if position.play.is_on("portal_overflow") else 0
    position.refresh()


def remove(position: Position, unit: Unit, to: str) -> None:
    """To "abyss", "banish" or "hand"."""
    side = position.state.side(unit.seat)
    del position.state.units[unit.cell]
    position.refresh()
    position.play.tell(events.Left(unit.seat, unit.name, unit.cell, to))
    if to == "hand":
        side.hand += 1
    elif to == "banish":
        side.banish.append(unit.name)
    else:
        side.abyss.append(unit.name)
        trigger(position, unit, "dropped")
        remind(position, unit.name, position.front(unit))


def move(position: Position, unit: Unit, to: str) -> None:
    units = position.state.units
    units[to] = units.pop(unit.cell)
    unit.cell = to
    position.refresh()


def arrive(position: Position, unit: Unit) -> None:
    position.state.units[unit.cell] = unit
    position.refresh()
    trigger(position, unit, "summoned")
    remind(position, unit.name, position.front(unit))


def trigger(position: Position, thing: Unit | Stack, when: str) -> None:
    for effect in position.front(thing).text.automatic if thing.name else ():
        if effect.trigger == when:
            queue(position, source_of(thing), effect)


def trigger_all(position: Position, side: Side, when: str) -> None:
    things: list[Unit | Stack] = [*position.state.units.values(), *position.state.stacks.values()]
    for thing in things:
        if thing.seat == side.seat and thing.name and position.cards[thing.name].has_triggers:
            trigger(position, thing, when)
    for skill in side.holder:
        for effect in position.cards[skill.name].text.automatic if skill.name else ():
            if effect.trigger == when:
                queue(position, Source(side.seat, skill.name), effect)


def queue(position: Position, source: Source, effect: Effect) -> None:
    position.play.tell(events.Triggered(source.name, effect.text))
    position.state.pending.append(Act(source.seat, source.name, effect.clauses, source=source.id, origin=source.cell))


def remind(position: Position, name: str, front: Front) -> None:
    if text := "; ".join(filter(None, (*position.cards[name].strange_keywords, front.text.reminder))):
        position.play.tell(Reminded(name, text))
