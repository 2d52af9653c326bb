"""Carries out a Spell or an effect whose choices have been made (V11, V14, V19, V20)."""

from companion.engine.effects import Clause

from . import changes, events
from .needs import needs_of
from .picks import pile_of, source_of_act
from .state import Act, Boost, Stack, Unit, other
from .survey import Survey
from .vocabulary import CHOSEN_PORTALS, CHOSEN_SPILS, FROM_A_PILE, LEAVES_FOR, sort_of


def resolve(survey: Survey, act: Act) -> None:
    side = survey.state.side(act.seat)
    if act.arrival and not act.clauses and not act.cancelled:
        changes.arrive(survey, act.arrival)
        return
    if not act.cancelled:
        _carry_out(survey, act)
    if act.is_spell:
        side.abyss.append(act.name)


def _carry_out(survey: Survey, act: Act) -> None:
    picks, subjects = iter(act.picks), list[Unit | Stack]()
    if act.is_spell:
        changes.remind(survey, act.name, survey.cards[act.name].faces[0])
    for clause in act.clauses:
        made = [next(picks) for _ in needs_of(clause)]
        if clause.action in FROM_A_PILE:
            _fetch(survey, act, clause.action, made[0])
        elif clause.action == "draw":
            changes.draw(survey, survey.state.side(act.seat), clause.amount)
        elif clause.action == "cancel":
            _cancel(survey, act)
        else:
            if not clause.same_target or sort_of(clause.target) == "this":
                subjects = _subjects(survey, act, clause, "".join(made))
            for thing in subjects:
                if survey.at(thing.cell) is thing:
                    _apply(survey, act, clause, thing)


def _subjects(survey: Survey, act: Act, clause: Clause, pick: str) -> list[Unit | Stack]:
    target, source = clause.target, source_of_act(survey, act)
    assert target is not None
    if sort_of(target) not in (*CHOSEN_SPILS, *CHOSEN_PORTALS):
        return [*survey.fitting(target, source)]
    thing = survey.state.find(pick)
    if isinstance(thing, Stack) or (thing and survey.fitting(target, source, (thing,))):
        return [thing]
    if pick:
        survey.play.tell(events.Fizzled(act.name, "its target no longer fits" if thing else "its target is gone"))
    return []


def _apply(survey: Survey, act: Act, clause: Clause, thing: Unit | Stack) -> None:
    match clause.action:
        case "damage":
            changes.hurt(survey, thing, clause.amount, act.seat, act.name)
        case "heal":
            changes.heal(survey, thing, min(clause.amount, thing.damage))
        case "gain":
            changes.heal(survey, thing, clause.amount)
        case "boost" if isinstance(thing, Unit):
            thing.boosts.append(Boost(clause.stat, clause.amount, act.name, clause.duration, act.seat))
            survey.play.tell(events.Boosted(thing.name, clause.stat, clause.amount, clause.duration))
        case "sync" | "unsync" if isinstance(thing, Unit):
            thing.synced = clause.action == "sync"
            survey.play.tell(events.Turned(thing.name, thing.synced))
        case "drop" | "banish" | "bounce" if isinstance(thing, Unit):
            changes.remove(survey, thing, LEAVES_FOR[clause.action])


def _fetch(survey: Survey, act: Act, action: str, name: str) -> None:
    pile, tell = pile_of(survey, act.seat, action), survey.play.tell
    if not name or (action == "revive" and act.arrival is None):
        return
    if name not in pile:
        tell(events.Fizzled(act.name, f"{name} is no longer there"))
        return
    pile.remove(name)
    if action == "revive" and act.arrival:
        tell(events.Fetched(name, "the Abyss", act.arrival.cell))
        changes.arrive(survey, act.arrival)
    elif action == "purge":
        survey.state.side(other(act.seat)).banish.append(name)
        tell(events.Fetched(name, "the Abyss", "Banish"))
    else:
        survey.state.side(act.seat).hand += 1
        tell(events.Fetched(name, "Banish" if action == "reclaim" else "the Abyss", "the hand"))


def _cancel(survey: Survey, act: Act) -> None:
    for answered in survey.state.chain.links[-1:]:
        if isinstance(answered, Act):
            answered.cancelled = True
            survey.play.tell(events.Fizzled(answered.name, f"{act.name} cancels it"))
