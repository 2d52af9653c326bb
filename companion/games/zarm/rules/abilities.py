"""The abilities that a figure can use, and what stands against using one (M36)."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.errors import Refusal
from companion.engine.language import common
from companion.engine.language.meaning import Ability, ByHand, Who
from companion.engine.words import fold

from ..rulebook import waivable
from ..state import Figure, Play
from ..text import traits
from ..text.arena import Arena, Blow
from ..text.checking import FOR_MOVE, FOR_TURN, SPECIAL
from ..text.kits import Attack
from .maps import FIRE
from .striking import against_naming, attack_for

BY_HAND = "By hand"
"""The name of a passage that is played by hand and has none of its own."""


class Usable(NamedTuple):
    name: str
    text: Text
    part: Ability | ByHand

    @property
    def marks(self) -> tuple[str, ...]:
        return self.part.marks if isinstance(self.part, Ability) else ()

    def as_a_blow(self, figure: Figure) -> Blow:
        """For all that bears on special attacks."""
        return Blow(figure, None, Attack(self.name, special=True))


def usables_of(play: Play, figure: Figure) -> list[Usable]:
    """Text that is played by hand is among them, unless it is known to wait for a moment."""
    if not play.state.units[figure.unit].kit.words:
        return []
    arena, found = Arena(play), list[Usable]()
    for text in arena.texts_of(figure):
        reading = arena.reading(text)
        parts: list[Ability | ByHand] = [*reading.used, *(each for each in reading.by_hand if not each.triggers)]
        for part in parts:
            name = part.name or (
                BY_HAND if isinstance(part, ByHand) else "Special" if SPECIAL in part.marks else "Effect"
            )
            is_taken = any(fold(each.name) == fold(name) for each in found)
            found.append(Usable(f"{name} {len(found) + 1}" if is_taken else name, text, part))
    return found


def against_using(play: Play, figure: Figure, usable: Usable) -> Iterator[Refusal]:
    state, arena, ability = play.state, Arena(play), usable.part
    if isinstance(ability, ByHand):
        return
    is_acting = figure.unit == state.acting
    if {FOR_MOVE, FOR_TURN} & set(ability.marks) and is_acting and figure.moved:
        yield waivable("M36", f"{usable.name} takes the place of a move, and {figure.name} has had its move.")
    if SPECIAL in ability.marks:
        attacking = Arena(play, usable.as_a_blow(figure))
        if is_acting and usable.name in state.tried:
            yield waivable("M23", f"{usable.name} has been tried this turn.")
        if state.ground.terrain[figure.cell] == FIRE and not attacking.why(figure, traits.SPECIAL_IN_FIRE.name):
            yield waivable("M24", f"{figure.name} stands in fire, where no special attack can be made.")
        if reason := attacking.why(figure, common.CANNOT_ATTACK.name):
            yield waivable("M36", f"{figure.name} cannot make a special attack, because of {reason}.")
    yield from _banned(arena, figure, usable.name, ability)
    if hindrance := arena.hindrance(usable.text, ability):
        yield waivable("M36", hindrance)
    first, scope = ability.steps[0], Scope(arena, usable.text)
    for who in filter(None, (first.who, first.whom)):
        things = arena.candidates(scope, ability, who)
        if who is first.who and first.verb != "boost":
            things = [thing for thing in things if scope.holds(first.conditions, thing)]
        if who.pick != "some" and ability.steps[1:]:
            continue
        if play.setup.edition >= 5 and (refusal := _out_of_bounds(arena, usable, ability, who, things)):
            yield refusal
        elif not things:
            yield waivable("M36", f"There is nothing for {usable.name} to be used on from {figure.cell}.")


def _out_of_bounds(arena: Arena, usable: Usable, ability: Ability, who: Who, things: list[Thing]) -> Refusal | None:
    """Where there are figures that it speaks of, but it may be aimed at none of them."""
    text = usable.text
    if things and (step := attack_for(ability, who)):
        refusals = [against_naming(arena, text, step, thing) for thing in things]
        return refusals[0] if all(refusals) else None
    for thing in Scope(arena, text).named(who) if who.pick == "some" and not things else ():
        aim = Happening("aim", text.this, thing, arena.tags_of(text))
        if reason := arena.reason_for(thing, common.CANNOT_BE_TARGETED.name, aim):
            return waivable("M36", f"{thing.name} cannot be the target of {usable.name}, because of {reason}.")
    return None


def _banned(arena: Arena, figure: Figure, name: str, ability: Ability) -> Iterator[Refusal]:
    """An ability that is a move or an attack is no way round a ban on those."""
    if arena.play.setup.edition < 4:
        return
    if FOR_MOVE in ability.marks and (reason := arena.why(figure, common.CANNOT_MOVE.name)):
        yield waivable("M36", f"{name} takes the place of a move, and {reason} keeps {figure.name} from moving.")
    if ability.steps[0].verb == "assault" and (reason := arena.why(figure, common.CANNOT_ATTACK.name)):
        yield waivable("M36", f"{name} is an attack, and {reason} keeps {figure.name} from attacking.")


def has_an_ability_left(play: Play, figure: Figure) -> bool:
    return play.state.has_texts and any(
        isinstance(usable.part, Ability) and not any(against_using(play, figure, usable))
        for usable in usables_of(play, figure)
    )
