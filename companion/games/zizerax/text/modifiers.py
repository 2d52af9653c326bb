"""Bonuses and penalties: those that a card's text always gives, and the boosts that effects have left (Z15)."""

from collections.abc import Iterable
from functools import lru_cache

from companion.engine.effects import Clause, Effect, Term, is_kind
from companion.engine.events import Modifier

from ..rules.reach import in_front_line
from ..state import Fighter, Play, steps_between
from .meanings import AGAINST

_Source = tuple[Fighter, Effect, Clause]


class Modifiers:
    """Z15: the bonuses and penalties of the fighters that are in play at one moment."""

    def __init__(self, play: Play, only: str = "") -> None:
        """With `only`, it is to be asked about that one stat."""
        self._play = play
        self._clauses: tuple[_Source, ...] = ()
        for army in play.state.armies:
            self._clauses += _always_on(tuple(army.places.values()), only)

    def bonuses(self, fighter: Fighter) -> dict[str, int]:
        """By stat, the modifiers that hold whoever it meets."""
        totals: dict[str, int] = {}
        for stat, modifier in self.of(fighter, None):
            totals[stat] = totals.get(stat, 0) + modifier.amount
        return totals

    def speed(self, fighter: Fighter) -> int:
        return max(0, 1 + self.bonuses(fighter).get("move", 0)) if fighter.boosts or self._clauses else 1

    def of(self, fighter: Fighter, opponent: Fighter | None, lasting_only: bool = False) -> list[tuple[str, Modifier]]:
        """Each with its stat. Every stat is summed from this."""
        play, found = self._play, []
        for source, effect, clause in self._clauses:
            assert clause.target is not None
            if (clause.target.id == "this") != (source is fighter):
                continue
            applies = _covers(play, source, clause.target, fighter) and meets(clause.conditions, opponent)
            if applies and (amount := clause.amount * multiplier(play, source, clause.conditions)):
                found.append((clause.stat, Modifier(amount, _reason(source, fighter, effect, clause))))
        for boost in fighter.boosts:
            if meets(boost.conditions, opponent) and (boost.until == "game" or not lasting_only):
                found.append((boost.stat, Modifier(boost.amount, boost.source)))
        return found


@lru_cache(maxsize=64)
def _always_on(army: tuple[Fighter | None, ...], only: str) -> tuple[_Source, ...]:
    """A fighter's text never changes, so this holds until the army's places do."""
    return tuple(
        (source, effect, clause)
        for source in filter(None, army)
        for effect in source.effects("")
        for clause in effect.clauses
        if clause.target and only in ("", clause.stat)
    )


def _covers(play: Play, source: Fighter, target: Term, fighter: Fighter) -> bool:
    if target.kind and not is_kind(target.kind, fighter.race):
        return False
    match target.id:
        case "friends":
            return source.seat == fighter.seat
        case "neighbours":
            return source.seat == fighter.seat and steps_between(source.place, fighter.place) == 1
        case "foes":
            return source.seat != fighter.seat and not play.state.army(source.seat).conceded
    return True


def _reason(source: Fighter, fighter: Fighter, effect: Effect, clause: Clause) -> str:
    if effect.name or source is not fighter:
        return effect.name or source.name
    for condition in clause.conditions:
        if condition.id in AGAINST:
            return f"against {condition.kind.title() or condition.id.removeprefix('against_')}"
    return "own bonus"


def meets(conditions: Iterable[Term], opponent: Fighter | None) -> bool:
    """Whether the opponent is what the "against" conditions ask for."""
    for condition in conditions:
        if condition.id in AGAINST and not (opponent and _is(condition, opponent)):
            return False
    return True


def _is(condition: Term, opponent: Fighter) -> bool:
    match condition.id:
        case "against_kind":
            return is_kind(condition.kind, opponent.race)
        case "against_wounded":
            return opponent.wounds > 0
        case "against_exhausted":
            return opponent.exhausted
    return opponent.ranged == (condition.id == "against_ranged")


def multiplier(play: Play, source: Fighter, conditions: Iterable[Term]) -> int:
    """How many times a clause counts, by the conditions on its own card: 0 while one fails."""
    times = 1
    for condition in conditions:
        times *= _count(play, source, condition)
    return times


def _count(play: Play, source: Fighter, condition: Term) -> int:
    army, holds = play.state.army(source.seat), True
    match condition.id:
        case "per_kind":
            return len([each for each in army.fighters if each is not source and is_kind(condition.kind, each.race)])
        case "per_fallen":
            return len(army.fallen_friends(source))
        case "in_front" | "in_rear":
            holds = in_front_line(play, source) == (condition.id == "in_front")
        case "wounded":
            holds = source.wounds > 0
        case "beside_kind":
            holds = any(is_kind(condition.kind, each.race) for each in army.neighbours(source))
    return 1 if holds else 0
