"""The arithmetic of an attack (Z10 to Z13, Z15)."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.dice import FUDGE, Pool
from companion.engine.effects import Clause, Effect, Term, is_kind
from companion.engine.events import Modifier, total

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
    offence: int
    defence: int


def defence_dice(play: Play) -> Pool:
    return _PLUSES if play.rules["defence_dice"] == "pluses" else ATTACK_DICE


def damage_to_defeat(play: Play, target: Fighter) -> int:
    return max(1, target.health + (0 if play.is_on("tie_defeats") else 1))


class Standing:
    """The bonuses that always apply, of the fighters that are in play at one moment."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._clauses = [
            (source, effect, clause)
            for army in play.state.armies
            for source in army.places.values()
            if source and source.text
            for effect, clause in _standing(source.text)
        ]
        self._alters_moves = "move" in [clause.stat for _, _, clause in self._clauses]

    def sums(self, attacker: Fighter, target: Fighter, lasting_only: bool = False, foreseen: bool = False) -> Sums:
        """An attack that is `foreseen` has yet to exhaust its attacker."""
        attack, defence, block, pierces = [], [], target.block, False
        for stat, modifier in self._modifiers(attacker, target, lasting_only):
            if stat == "attack":
                attack.append(modifier)
            pierces |= stat == "pierce"
        seen = replace(attacker, exhausted=True) if foreseen else attacker
        for stat, modifier in self._modifiers(target, seen, lasting_only):
            if stat == "defence":
                defence.append(modifier)
            elif stat == "block":
                block += modifier.amount
        if block > 0 and not pierces:
            defence.append(Modifier(block, "block"))
        return Sums(attacker.attack, tuple(attack), tuple(defence), attacker.attack + total(attack), total(defence))

    def bonuses(self, fighter: Fighter) -> dict[str, int]:
        """By stat, the modifiers that hold whoever it meets."""
        totals: dict[str, int] = {}
        for stat, modifier in self._modifiers(fighter, None):
            totals[stat] = totals.get(stat, 0) + modifier.amount
        return totals

    def speed(self, fighter: Fighter) -> int:
        return max(0, 1 + self.bonuses(fighter).get("move", 0)) if fighter.boosts or self._alters_moves else 1

    def _modifiers(
        self, fighter: Fighter, opponent: Fighter | None, lasting_only: bool = False
    ) -> list[tuple[str, Modifier]]:
        play, found = self._play, []
        for source, effect, clause in self._clauses:
            assert clause.target is not None
            if (clause.target.id == "this") != (source is fighter):
                continue
            applies = _covers(play, source, clause.target, fighter) and meets(clause.conditions, opponent)
            if applies and (amount := clause.amount * multiplier(play, source, clause.conditions)):
                found.append((clause.stat, Modifier(amount, _reason(source, fighter, effect, clause))))
        for boost in fighter.boosts:
            if meets(boost.against, opponent) and (boost.until == "game" or not lasting_only):
                found.append((boost.stat, Modifier(boost.amount, boost.source)))
        return found


@lru_cache(maxsize=1024)
def _standing(text: str) -> tuple[tuple[Effect, Clause], ...]:
    return tuple((effect, clause) for effect in GRAMMAR.effects(text, "") for clause in effect.clauses if clause.target)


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
