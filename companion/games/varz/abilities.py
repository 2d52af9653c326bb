"""What a Skill, a Spil or a Hero can be made to do in its owner's Main phase, and V-Sync (V11, V18)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.words import count

from . import changes, events, picks
from .answers import Use, VSync
from .profiles import Front
from .state import Skill, Unit
from .survey import Source, Survey, source_of


def bearer(survey: Survey, answer: Use) -> tuple[Unit | Skill, Source, Front] | None:
    state, holder = survey.state, survey.state.own.holder
    if (unit := state.units.get(answer.cell)) and unit.seat == state.active:
        return unit, source_of(unit), survey.front(unit)
    if 0 < answer.place <= len(holder) and (skill := holder[answer.place - 1]).name:
        return skill, Source(state.active, skill.name), survey.cards[skill.name].faces[0]
    return None


def legal(survey: Survey) -> list[Use | VSync]:
    state, cards, seat = survey.state, survey.cards, survey.state.active
    found: list[Use | VSync] = []
    for place, skill in enumerate(state.sides[seat - 1].holder, 1):
        if skill.name and not skill.synced and (front := cards[skill.name].faces[0]).text.ability:
            found += [] if picks.lacking(survey, Source(seat, skill.name), front.needs) else [Use("", place)]
    has_evolved = True
    for unit in state.units.values():
        if unit.seat == seat:
            if ability := (front := cards[unit.name].faces[-unit.evolved]).text.ability:
                is_spent = unit.used_on == state.turn if ability.trigger == "once" else unit.synced
                found += [] if is_spent or picks.lacking(survey, source_of(unit), front.needs) else [Use(unit.cell)]
            if unit.is_hero:
                has_evolved = unit.evolved
    return found if has_evolved or any(vsync_objections(survey)) else [*found, VSync()]


def objections(survey: Survey, answer: Use) -> Iterator[Refusal]:
    if (found := bearer(survey, answer)) is None:
        where = f"no card on {answer.cell}" if answer.cell else f"no face-up Skill at place {answer.place}"
        yield Refusal("V11", f"{survey.play.player(survey.state.active)} has {where}.")
        return
    card, source, front = found
    if (ability := front.text.ability) is None:
        yield Refusal("V11", f"{card.name} has no ability that Tableside can use.")
        return
    if isinstance(card, Unit) and ability.trigger == "once":
        if card.used_on == survey.state.turn:
            yield Refusal("V11", f"{card.name}'s ability has been used this turn.", True)
    elif card.synced:
        yield Refusal("V17", f"{card.name} is Synced.", True)
    if need := picks.lacking(survey, source, front.needs):
        yield Refusal("V11", f"{card.name} needs {need.what}, and there is none.", True)


def use(survey: Survey, answer: Use) -> None:
    found = bearer(survey, answer)
    assert found is not None and found[2].text.ability is not None
    card, source, ability = found[0], found[1], found[2].text.ability
    if isinstance(card, Unit) and ability.trigger == "once":
        card.used_on = survey.state.turn
    else:
        card.synced = True
        survey.play.tell(events.Turned(card.name, True))
    if ability.clauses:
        changes.queue(survey, source, ability)
    else:
        changes.remind(survey, card.name, found[2])


def vsync_objections(survey: Survey) -> Iterator[Refusal]:
    side, hero = survey.state.own, survey.state.hero(survey.state.active)
    assert hero is not None
    if hero.evolved:
        yield Refusal("V18", f"{hero.name} has V-Synced already.")
    if (needs := survey.cards[hero.name].condition) is None:
        return
    if side.level < needs.level:
        yield Refusal("V18", f"{hero.name} V-Syncs from level {needs.level}, and is at level {side.level}.", True)
    if needs.life and (life := survey.left(hero)) > needs.life:
        yield Refusal("V18", f"{hero.name} V-Syncs at {needs.life} Life or less, and has {life}.", True)
    if len(side.abyss) < needs.abyss:
        wanted = count(needs.abyss, "card")
        yield Refusal("V18", f"{hero.name} V-Syncs with {wanted} in the Abyss, which has {len(side.abyss)}.", True)


def vsync(survey: Survey) -> None:
    hero = survey.state.hero(survey.state.active)
    assert hero is not None
    hero.evolved, card = True, survey.cards[hero.name]
    survey.refresh()
    survey.play.tell(events.Evolved(hero.name, survey.front(hero).life, hero.damage, survey.power(hero)))
    if card.condition is None:
        survey.play.tell(Reminded(hero.name, card.card.text("vsync")))
    # Designers print it on either face, or on both.
    front, back = ([it for it in card.faces[side].text.automatic if it.trigger == "evolved"] for side in (0, -1))
    for effect in back or front:
        changes.queue(survey, source_of(hero), effect)
    changes.remind(survey, hero.name, survey.front(hero))
