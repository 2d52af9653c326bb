"""The small things that happen to cards: drawing, damage, leaving the board, and triggering (V10, V19, V20, V28)."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Happening
from companion.engine.effects import Effect
from companion.engine.events import Modifier, Reminded
from companion.engine.words import signed

from .. import events
from ..state import Act, Past, Side, Stack, Unit
from ..text.facts import Front
from ..text.printed import is_usable
from ..text.traits import GOES_INSTEAD, LIFESTEAL, PROOF_AGAINST, UNHEALABLE
from ..text.triggers import BANISHED, CROSSES, EVOLVES, LEAVES, LOSES_LIFE, SURVIVES
from .position import Position, Source, measure_of, source_of


def draw(position: Position, side: Side, wanted: int) -> None:
    cards = min(wanted, side.deck)
    side.deck, side.hand = side.deck - cards, side.hand + cards
    side.ran_out |= cards < wanted and position.play.is_on("deck_out_loses")
    position.play.tell(events.Drew(position.play.player(side.seat), cards, side.hand))
    for _ in range(cards):
        if position.table:
            position.table.happened("draw", position.table.player(side.seat))


def happened(position: Position, event: str, actor: Unit | None = None, target: Unit | Stack | None = None) -> None:
    """Tells the printed texts, none of which is set off before the first turn."""
    if (table := position.table) and position.state.stage == "play":
        table.happened(event, table.thing_of(actor) if actor else None, table.thing_of(target) if target else None)


def softened(position: Position, blow: Happening) -> int:
    """What printed texts leave of some damage that is about to be dealt."""
    assert position.table and blow.target
    amount, steps = position.table.damage_to(blow)
    tell_softening(position, blow.target.name, steps)
    return amount


def tell_softening(position: Position, target: str, steps: list[Modifier]) -> None:
    for step in steps:
        position.play.tell(EffectNoted(step.reason, f"{signed(step.amount)} to the damage to {target}"))


class Harm(NamedTuple):
    """An effect's damage to one thing."""

    thing: Unit | Stack
    amount: int
    seat: int
    source: str
    cause: Happening


def strike(position: Position, thing: Unit | Stack, amount: int, seat: int, source: str, cause: Happening) -> None:
    strike_together(position, [Harm(thing, amount, seat, source, cause)])


def strike_together(position: Position, harms: Sequence[Harm]) -> None:
    """All are worked out before any is dealt, so that a wounded Spil protects the others as it did before."""
    for harm in [_past_texts(position, harm) for harm in harms]:
        hurt(position, *harm)


def _past_texts(position: Position, harm: Harm) -> Harm:
    if not (position.table and harm.thing.name):
        return harm
    cause = replace(harm.cause, target=position.table.thing_of(harm.thing), amount=harm.amount)
    return harm._replace(amount=softened(position, cause), cause=cause)


def hurt(
    position: Position, thing: Unit | Stack, amount: int, seat: int, source: str, cause: Happening | None = None
) -> None:
    """What it finishes is cleared away afterwards, so that all of a fight's damage is dealt first."""
    if amount <= 0 or not thing.name:
        return
    label, before = position.label(thing), position.left(thing)
    position.play.tell(events.Hit(seat, source, label, measure_of(thing), before, amount, is_own=thing.seat == seat))
    thing.damage += amount
    position.state.damaged_on = position.state.turn
    if position.table and cause:
        thing.last_blow = cause if position.left(thing) <= 0 else None
        for event in ("hit", "damage") if "combat" in cause.tags else ("damage",):
            position.table.happened(event, cause.actor, cause.target, cause.tags, amount)
        if position.left(thing) > 0:
            position.table.happened(SURVIVES, cause.actor, cause.target, cause.tags, amount)
        if isinstance(thing, Unit) and thing.is_hero:
            position.table.happened(LOSES_LIFE, target=cause.target, amount=amount)
        if cause.actor and position.table.reason_for(cause.actor, LIFESTEAL, cause):
            hero = position.state.hero(cause.actor.seat)
            assert hero is not None
            heal(position, hero, min(amount, hero.damage))


def heal(position: Position, thing: Unit | Stack, amount: int) -> bool:
    if amount <= 0 or not thing.name:
        return False
    table = position.table
    if table and (ban := table.reason_for(table.thing_of(thing), UNHEALABLE)):
        position.play.tell(EffectNoted(ban, f"{thing.name} cannot be healed"))
        return False
    position.play.tell(events.Healed(position.label(thing), measure_of(thing), position.left(thing), amount))
    thing.damage -= amount
    if table:
        table.happened("heal", target=table.thing_of(thing), amount=amount)
    return True


def clear_away(position: Position, things: list[Unit | Stack]) -> None:
    take_off(position, sorted(things, key=lambda each: each.seat != position.state.active), "abyss")


def take_off(position: Position, things: Sequence[Unit | Stack], fate: str) -> None:
    take_off_each(position, [(thing, fate) for thing in things])


def take_off_each(position: Position, fates: Sequence[tuple[Unit | Stack, str]]) -> None:
    """All at once. A Spil that would drop goes where a text sends it instead."""
    ends = [(thing, _resting_place(position, thing) if fate == "abyss" else fate) for thing, fate in fates]
    # Cards that fall together see each other fall.
    for thing, to in ends:
        _goes(position, thing, to)
    for thing, to in ends:
        if isinstance(thing, Unit):
            _leave(position, thing, to)
        else:
            _break_portal(position, thing)


def _resting_place(position: Position, thing: Unit | Stack) -> str:
    """Where it goes when it would drop."""
    if position.table and isinstance(thing, Unit):
        for to, trait in GOES_INSTEAD.items():
            for grant in position.table.grants_to(thing, trait):
                position.table.spend(grant)
                return to
    return "abyss"


def _goes(position: Position, thing: Unit | Stack, to: str) -> None:
    if (table := position.table) and position.state.stage == "play":
        cause, thing.last_blow = thing.last_blow or Happening(""), None
        if isinstance(thing, Stack) and position.play.is_on("portal_overflow") and position.play.setup.edition >= 5:
            thing.spare_blow = cause
        for event in (*{"abyss": ["defeat"], "banish": [BANISHED]}.get(to, []), LEAVES):
            table.happened(event, cause.actor, table.thing_of(thing), cause.tags)


def resists(position: Position, unit: Unit, fate: str, cause: Happening) -> bool:
    """Whether a printed text keeps an effect from sending it to "abyss", "banish" or "hand", or from a "sync"."""
    if (table := position.table) is None or fate not in PROOF_AGAINST:
        return False
    thing = table.thing_of(unit)
    for grant in table.grants(thing, PROOF_AGAINST[fate], replace(cause, target=thing)):
        table.spend(grant)
        position.play.tell(EffectNoted(grant.reason, f"{unit.name} {PROOF_AGAINST[fate]}"))
        return True
    return False


def _forget(position: Position, thing: Unit | Stack) -> None:
    if position.table:
        position.table.forget(position.table.thing_of(thing))


def _break_portal(position: Position, stack: Stack) -> None:
    _forget(position, stack)
    stack.left -= 1
    position.play.tell(events.PortalBroken(stack.seat, stack.name, position.ground.land[stack.cell], stack.left))
    trigger(position, stack, "broken")
    remind(position, stack.name, position.front(stack))
    stack.name, stack.damage = "", -position.left(stack) if position.play.is_on("portal_overflow") else 0
    position.refresh()


def overflow(position: Position, stack: Stack, amount: int) -> None:
    """V28: onto a Portal that has just been shown. It was tallied with the blow that it is the rest of."""
    table, blow, stack.spare_blow = position.table, stack.spare_blow, None
    if table and blow:
        blow = replace(blow, target=table.thing_of(stack), amount=amount)
        amount, steps = table.damage_passed_on(blow)
        tell_softening(position, stack.name, steps)
    if not amount:
        return
    position.play.tell(events.Overflowed(stack.name, position.left(stack), amount))
    stack.damage = amount
    position.refresh()
    if table and blow:
        stack.last_blow = blow if position.left(stack) <= 0 else None
        # With no dealer, whose own texts have had this damage once.
        for event in ("damage",) if stack.last_blow else ("damage", SURVIVES):
            table.happened(event, None, blow.target, blow.tags, amount)


def remove(position: Position, unit: Unit, to: str) -> None:
    """To "abyss", "banish", "hand", or the "deck" or its "top" or "bottom"."""
    _goes(position, unit, to)
    _leave(position, unit, to)


def drop(position: Position, unit: Unit) -> None:
    take_off(position, [unit], "abyss")


def _leave(position: Position, unit: Unit, to: str) -> None:
    state, is_token = position.state, position.cards[unit.name].is_token
    side, face = state.side(unit.owner or unit.seat), position.front(unit)
    _forget(position, unit)
    del state.units[unit.cell]
    position.refresh()
    position.play.tell(events.Left(unit.seat, unit.name, unit.cell, "nowhere" if is_token else to))
    if to == "abyss" and position.play.setup.edition >= 2:
        state.side(unit.seat).dropped.append(Past(unit.name, state.turn))
    if is_token:
        return
    if unit.owner and position.play.setup.edition >= 4:
        state.owners[str(unit.id)] = unit.owner
    if to == "hand":
        side.hand += 1
    elif to in ("deck", "top", "bottom"):
        side.deck += 1
    elif to == "banish":
        side.banish.append(unit.name)
    else:
        side.abyss.append(unit.name)
        for effect in face.text.automatic:
            if effect.trigger == "dropped":
                queue(position, source_of(unit), effect)
        remind(position, unit.name, face)


def move(position: Position, unit: Unit, to: str) -> None:
    units = position.state.units
    units[to] = units.pop(unit.cell)
    unit.cell = to
    position.refresh()


def shift(position: Position, unit: Unit, to: str) -> None:
    start = unit.cell
    move(position, unit, to)
    position.play.tell(events.Shifted(unit.name, start, to))
    moved(position, unit, start)


def moved(position: Position, unit: Unit, start: str) -> None:
    happened(position, "move", unit)
    if position.table and position.ground.land.get(start) != position.ground.land.get(unit.cell):
        happened(position, CROSSES, unit)


def hand_over(position: Position, unit: Unit, seat: int, source: str) -> None:
    owner = unit.owner or unit.seat
    unit.seat, unit.owner, unit.goes_back_to = seat, 0 if owner == seat else owner, 0
    position.refresh()
    position.play.tell(EffectNoted(source, f"{position.play.player(seat)} controls {unit.name} on {unit.cell}"))


def cancel(position: Position, source: str) -> None:
    """The Spell that is being answered."""
    for answered in position.state.chain.links[-1:]:
        if isinstance(answered, Act) and position.table and not position.table.can_be_cancelled(answered):
            position.play.tell(EffectNoted(answered.name, "it cannot be cancelled"))
        elif isinstance(answered, Act):
            answered.cancelled = True
            position.play.tell(events.Fizzled(answered.name, f"{source} cancels it"))


def _waits_for_v_sync(face: Front) -> bool:
    printed = [trigger.event for ability in face.reading.abilities for trigger in ability.triggers]
    printed += [trigger.event for passage in face.reading.by_hand for trigger in passage.triggers]
    return EVOLVES in printed or any(effect.trigger == "evolved" for effect in face.text.automatic)


def evolve(position: Position, hero: Unit) -> None:
    """Designers print what a V-Sync sets off on either face, or on both. It happens once (V18)."""
    card = position.cards[hero.name]
    is_on_the_front = _waits_for_v_sync(card.faces[0]) and not _waits_for_v_sync(card.faces[-1])
    if is_on_the_front:
        happened(position, EVOLVES, target=hero)
    hero.evolved = True
    position.refresh()
    position.play.tell(events.Evolved(hero.name, position.front(hero).life, hero.damage, position.power(hero)))
    if card.condition is None and not card.printed_ways:
        position.play.tell(Reminded(hero.name, card.card.text("vsync")))
    for effect in card.faces[0 if is_on_the_front else -1].text.automatic:
        if effect.trigger == "evolved":
            queue(position, source_of(hero), effect)
    if not is_on_the_front:
        happened(position, EVOLVES, target=hero)
    remind(position, hero.name, position.front(hero))
    if table := position.table:
        for passage in table.reading(text := table.text_of(hero)).by_hand:
            if not (passage.is_quiet or is_usable(passage, text.role)):
                table.show_by_hand(text, passage)


def arrive(position: Position, unit: Unit) -> None:
    position.state.units[unit.cell] = unit
    position.refresh()
    trigger(position, unit, "summoned")
    happened(position, "enter", target=unit)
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
    if position.table:
        position.table.happened(f"{when} phase", position.table.player(side.seat))


def queue(position: Position, source: Source, effect: Effect) -> None:
    position.play.tell(events.Triggered(source.name, effect.text))
    position.state.pending.append(Act(source.seat, source.name, effect.clauses, source=source.id, origin=source.cell))


def remind(position: Position, name: str, front: Front) -> None:
    if text := "; ".join(filter(None, (*position.cards[name].strange_keywords, front.text.reminder))):
        position.play.tell(Reminded(name, text))
    # The game does not stop for a passage while it is being set up.
    for passage in front.reading.by_hand if position.state.stage != "play" else ():
        if not passage.is_quiet:
            position.play.tell(Reminded(name, passage.text))
