"""The arithmetic of an attack (Z10 to Z13, Z15)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from companion.engine.dice import FUDGE, Pool
from companion.engine.effects import Clause, Effect, Term, is_kind
from companion.engine.events import Modifier

from .meanings import AGAINST
from .reach import in_front_line
from .state import Fighter, Play, steps_between
from .vocabulary import GRAMMAR


def _plus(face: int) -> int:
    return max(face, 0)


ATTACK_DICE = Pool(FUDGE, 4)
_PLUSES = Pool(FUDGE, 4, _plus)


class Sums(Struct, frozen=True):
    """Everything about an attack but the dice."""

    attack: int
    attack_modifiers: tuple[Modifier, ...]
    defence_modifiers: tuple[Modifier, ...]
    """Block is among them."""

    @property
    def offence(self) -> int:
        return self.attack + sum(modifier.amount for modifier in self.attack_modifiers)

    @property
    def defence(self) -> int:
        return sum(modifier.amount for modifier in self.defence_modifiers)


def defence_dice(play: Play) -> Pool:
    return _PLUSES if play.rules["defence_dice"] == "pluses" else ATTACK_DICE


def damage_to_defeat(play: Play, target: Fighter) -> int:
    return max(1, target.health + (0 if play.is_on("tie_defeats") else 1))


def sums(play: Play, attacker: Fighter, target: Fighter, lasting_only: bool = False) -> Sums:
    ours = list(modifiers(play, attacker, target, lasting_only))
    theirs = list(modifiers(play, target, attacker, lasting_only))
    defence = [modifier for stat, modifier in theirs if stat == "defence"]
    block = target.block + sum(modifier.amount for stat, modifier in theirs if stat == "block")
    if block > 0 and not any(stat == "pierce" for stat, _ in ours):
        defence.append(Modifier(block, "block"))
    return Sums(attacker.attack, tuple(modifier for stat, modifier in ours if stat == "attack"), tuple(defence))


def bonuses(play: Play, fighter: Fighter) -> dict[str, int]:
    """By stat, the modifiers that hold whoever it meets."""
    totals: dict[str, int] = {}
    for stat, modifier in modifiers(play, fighter, None):
        totals[stat] = totals.get(stat, 0) + modifier.amount
    return totals


def modifiers(
    play: Play, fighter: Fighter, opponent: Fighter | None, lasting_only: bool = False
) -> Iterator[tuple[str, Modifier]]:
    for source in play.state.everyone():
        for effect, clause in _standing(source.text, source is fighter):
            if _covers(play, source, clause, fighter) and meets(clause.conditions, opponent):
                amount = clause.amount * multiplier(play, source, clause.conditions)
                if amount:
                    yield clause.stat, Modifier(amount, _reason(source, fighter, effect, clause))
    for boost in fighter.boosts:
        if meets(boost.against, opponent) and (boost.until == "game" or not lasting_only):
            yield boost.stat, Modifier(boost.amount, boost.source)


@lru_cache(maxsize=1024)
def _standing(text: str, for_itself: bool) -> tuple[tuple[Effect, Clause], ...]:
    return tuple(
        (effect, clause)
        for effect in GRAMMAR.read(text)
        if isinstance(effect, Effect) and not effect.trigger
        for clause in effect.clauses
        if clause.target and (clause.target.id == "this") == for_itself
    )


def _covers(play: Play, source: Fighter, clause: Clause, fighter: Fighter) -> bool:
    assert clause.target is not None
    if clause.target.kind and not is_kind(clause.target.kind, fighter.race):
        return False
    match clause.target.id:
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
    times, army = 1, play.state.army(source.seat)
    for condition in conditions:
        match condition.id:
            case "in_front" | "in_rear":
                times *= in_front_line(play, source) == (condition.id == "in_front")
            case "wounded":
                times *= source.wounds > 0
            case "beside_kind":
                times *= any(is_kind(condition.kind, each.race) for each in army.neighbours(source))
            case "per_kind":
                times *= sum(each is not source and is_kind(condition.kind, each.race) for each in army.fighters)
            case "per_fallen":
                times *= len(army.fallen_friends(source))
    return times
