"""The bonuses and penalties of the short phrases: those that always hold, and those that effects have left (Z15)."""

from collections.abc import Iterable
from functools import lru_cache

from companion.engine.boosts import modifiers_of
from companion.engine.effects import Clause, Effect, Term, is_kind
from companion.engine.events import Modifier, total

from ..rules.front_line import in_front_line
from ..state import Fighter, Play, steps_between
from .meanings import AGAINST

_STATS = ("attack", "defence", "block", "move", "pierce")
_Source = tuple[Fighter, Effect, Clause]
_Own = dict[tuple[Fighter, str], list[_Source]]
"""The clauses that are for their own card alone, by its fighter and their stat."""
_Shared = dict[str, list[_Source]]
"""Those that are for other fighters, by stat."""


class PhraseModifiers:
    """Z15: the bonuses and penalties of the fighters that are in play at one moment."""

    def __init__(self, play: Play, *, lasting_only: bool = False) -> None:
        self._play, self._lasting_only = play, lasting_only
        self._own, self._shared = _always_on(frozenset(play.state.everyone()))

    def of(self, fighter: Fighter, stat: str, opponent: Fighter | None = None) -> list[Modifier]:
        """Every stat is summed from this. With no opponent, it gives those that hold whoever the fighter meets."""
        own, shared = self._own.get((fighter, stat), ()), self._shared.get(stat, ())
        if not (own or shared or fighter.boosts):
            return []
        play, given = self._play, []
        for source, effect, clause in (*own, *shared):
            assert clause.target is not None
            applies = _covers(play, source, clause.target, fighter) and meets(clause.conditions, opponent)
            if applies and (amount := clause.amount * multiplier(play, source, clause.conditions)):
                given.append((source, Modifier(amount, _reason(source, fighter, effect, clause))))
        found = [modifier for _, modifier in sorted(given, key=_table_order)] if given else []
        if boosts := fighter.boosts:
            counted = [boost for boost in boosts if boost.until == "game"] if self._lasting_only else boosts
            found += modifiers_of(counted, stat, lambda boost: meets(boost.conditions, opponent))
        return found

    def may_change(self, fighter: Fighter, stat: str) -> bool:
        """By a short phrase."""
        return bool(fighter.boosts) or stat in self._shared or (fighter, stat) in self._own

    def bonuses(self, fighter: Fighter) -> dict[str, int]:
        return {stat: total(self.of(fighter, stat)) for stat in _STATS}


def _table_order(given: tuple[Fighter, Modifier]) -> tuple[int, str]:
    return given[0].seat, given[0].place


@lru_cache(maxsize=64)
def _always_on(fighters: frozenset[Fighter]) -> tuple[_Own, _Shared]:
    """A fighter's text never changes, so this holds until one enters or leaves play."""
    own: _Own = {}
    shared: _Shared = {}
    for source in fighters:
        for effect in source.effects(""):
            for clause in effect.clauses:
                if clause.target and clause.target.id == "this":
                    own.setdefault((source, clause.stat), []).append((source, effect, clause))
                else:
                    shared.setdefault(clause.stat, []).append((source, effect, clause))
    return own, shared


def _covers(play: Play, source: Fighter, target: Term, fighter: Fighter) -> bool:
    if (target.id == "this") != (source is fighter) or (target.kind and not is_kind(target.kind, fighter.race)):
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
    return opponent.is_ranged == (condition.id == "against_ranged")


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
