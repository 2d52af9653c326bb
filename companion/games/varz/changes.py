"""The small things that happen to cards: drawing, damage, leaving the board, and triggering (V10, V19, V20, V28)."""

from companion.engine.effects import Effect
from companion.engine.events import Reminded

from . import events
from .profiles import Front
from .state import Act, Side, Stack, Unit
from .survey import Source, Survey, measure_of, source_of


def draw(survey: Survey, side: Side, wanted: int) -> None:
    cards = min(wanted, side.deck)
    side.deck, side.hand = side.deck - cards, side.hand + cards
    side.ran_out |= cards < wanted and survey.play.is_on("deck_out_loses")
    survey.play.tell(events.Drew(survey.play.player(side.seat), cards, side.hand))


def hurt(survey: Survey, thing: Unit | Stack, amount: int, seat: int, source: str) -> None:
    """What it finishes is cleared away afterwards, so that all of a fight's damage is dealt first."""
    if amount > 0 and thing.name:
        survey.play.tell(events.Hit(seat, source, survey.label(thing), measure_of(thing), survey.left(thing), amount))
        thing.damage += amount
        survey.state.damaged_on = survey.state.turn


def heal(survey: Survey, thing: Unit | Stack, amount: int) -> None:
    if amount > 0 and thing.name:
        survey.play.tell(events.Healed(survey.label(thing), measure_of(thing), survey.left(thing), amount))
        thing.damage -= amount


def clear_away(survey: Survey, things: list[Unit | Stack]) -> None:
    for thing in sorted(things, key=lambda each: each.seat != survey.state.active):
        if isinstance(thing, Unit):
            remove(survey, thing, "abyss")
        else:
            _break_portal(survey, thing)


def _break_portal(survey: Survey, stack: Stack) -> None:
    stack.left -= 1
    survey.play.tell(events.PortalBroken(stack.seat, stack.name, survey.ground.land[stack.cell], stack.left))
    trigger(survey, stack, "broken")
    remind(survey, stack.name, survey.front(stack))
    stack.name, stack.damage = "", -survey.left(stack) * survey.play.is_on("portal_overflow")
    survey.refresh()


def remove(survey: Survey, unit: Unit, to: str) -> None:
    """To "abyss", "banish" or "hand"."""
    side = survey.state.side(unit.seat)
    del survey.state.units[unit.cell]
    survey.refresh()
    survey.play.tell(events.Left(unit.seat, unit.name, unit.cell, to))
    if to == "hand":
        side.hand += 1
    elif to == "banish":
        side.banish.append(unit.name)
    else:
        side.abyss.append(unit.name)
        trigger(survey, unit, "dropped")
        remind(survey, unit.name, survey.front(unit))


def move(survey: Survey, unit: Unit, to: str) -> None:
    units = survey.state.units
    units[to] = units.pop(unit.cell)
    unit.cell = to
    survey.refresh()


def arrive(survey: Survey, unit: Unit) -> None:
    survey.state.units[unit.cell] = unit
    survey.refresh()
    trigger(survey, unit, "summoned")
    remind(survey, unit.name, survey.front(unit))


def trigger(survey: Survey, thing: Unit | Stack, moment: str) -> None:
    for effect in survey.front(thing).text.automatic if thing.name else ():
        if effect.trigger == moment:
            queue(survey, source_of(thing), effect)


def trigger_all(survey: Survey, side: Side, moment: str) -> None:
    things: list[Unit | Stack] = [*survey.state.units.values(), *survey.state.stacks.values()]
    for thing in things:
        if thing.seat == side.seat and thing.name and survey.cards[thing.name].has_triggers:
            trigger(survey, thing, moment)
    for skill in side.holder:
        for effect in survey.cards[skill.name].text.automatic if skill.name else ():
            if effect.trigger == moment:
                queue(survey, Source(side.seat, skill.name), effect)


def queue(survey: Survey, source: Source, effect: Effect) -> None:
    survey.play.tell(events.Triggered(source.name, effect.text))
    survey.state.pending.append(Act(source.seat, source.name, effect.clauses, source=source.id, origin=source.cell))


def remind(survey: Survey, name: str, front: Front) -> None:
    if text := "; ".join(filter(None, (*survey.cards[name].strange_keywords, front.text.reminder))):
        survey.play.tell(Reminded(name, text))
