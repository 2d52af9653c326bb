"""The actions that aim at a fighter: an attack, and an ability (Z8, Z16)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Self

from msgspec.structs import replace

from companion.engine.actions import Pick, derives, explains, finds
from companion.engine.effects import Effect, Reminder, Term
from companion.engine.errors import Ambiguous, Refusal, Unreadable
from companion.engine.words import count, listing

from ..state import PLACES, Fighter, Play
from .acting import FighterAction, Targets, Turn, spend_action
from .odds import ability_chance, attack_chance
from .reach import aim_objections, behind, chosen_by, in_front_line, within_aim
from .resolution import Resolution, ability_name
from .slots import ANY_PLACE, TARGET_SEAT, AbilityButton, AbilityNumber


def _seat_as_written(play: Play, seat: int, side: str) -> int:
    """0 if it goes without saying."""
    state = play.state
    seats = [army.seat for army in state.foes_of(state.active)] if side == "foe" else [state.active]
    if not seat and len(seats) > 1:
        marks = listing([f"p{each}" for each in seats], "or")
        raise Ambiguous(f"Which foe? Put {marks} before the target's place.")
    return 0 if seats == [seat] else seat


def _seats_in_reach(reach: Targets, target: str) -> Sequence[int]:
    return reach.get(target, ())


class Attack(FighterAction, frozen=True):
    """attack f1 f2: your f1 attacks the foe's f2; with several foes, attack f1 p3 f2"""

    form, weight = "attack {place} {seat} {target}", 60
    target: Annotated[str, Pick(ANY_PLACE, lambda reach: list(reach))]
    seat: Annotated[int, Pick(TARGET_SEAT, _seats_in_reach)] = 0

    @derives
    def reach(play: Play, turn: Turn, fighter: Fighter) -> Targets:
        """Z8: a melee attacker must stand in the front line."""
        return turn.targets(ranged=fighter.ranged) if fighter.ranged or in_front_line(play, fighter) else {}

    @derives
    def aimed_at(play: Play, turn: Turn, target: str, seat: int) -> Fighter | None:
        return play.state.at(seat or turn.foes[0].seat, target)

    @explains("seat", "Z8")
    def is_in_reach(play: Play, turn: Turn, fighter: Fighter, target: str, seat: int) -> Iterator[str | Refusal]:
        army = play.state.army(seat or turn.foes[0].seat)
        if army is turn.army or army.is_out:
            yield "An attack is on a foe that is still in the game."
        elif not (foe := army.places[target]):
            yield f"{play.player(army.seat)} has no fighter on {target}."
        elif not fighter.ranged:
            if not in_front_line(play, fighter):
                yield behind(play, fighter, "Z8", "and melee attacks come from the front line")
            if not in_front_line(play, foe):
                yield behind(play, foe, "Z8", f"and {fighter.name} reaches only the front line")

    def settled(self, play: Play) -> Self:
        return replace(self, seat=_seat_as_written(play, self.seat, "foe"))

    @staticmethod
    def label(fighter: Fighter, aimed_at: Fighter) -> str:
        return f"{fighter.name} attacks {aimed_at.name}"

    @staticmethod
    def odds(play: Play, fighter: Fighter, aimed_at: Fighter) -> Fraction | None:
        return attack_chance(play, fighter, aimed_at)

    @staticmethod
    async def do(play: Play, fighter: Fighter, aimed_at: Fighter) -> None:
        spend_action(play, fighter)
        await Resolution(play).attack(fighter, aimed_at)


def _ready_with_abilities(turn: Turn) -> list[str]:
    return [place for place in turn.ready if (fighter := turn.army.places[place]) and fighter.abilities()]


_NUMBER = AbilityNumber(range(1, 100), "An ability's number")


class Ability(FighterAction, frozen=True):
    """ability f1 f2: use f1's ability, on f2 if it needs a target; ability f1 2 f2 for its second"""

    form, weight = "ability {place} {number} {seat} {target}", 10
    place: Annotated[str, Pick(AbilityButton(), _ready_with_abilities)]
    number: Annotated[int, Pick(_NUMBER, lambda fighter: range(1, len(fighter.abilities()) + 1))] = 1
    # With nobody in reach a touch must still wait for a target, so that the refusal can say why not.
    target: Annotated[str, Pick(ANY_PLACE, lambda reach: list(reach) or PLACES)] = ""
    seat: Annotated[int, Pick(TARGET_SEAT, _seats_in_reach)] = 0

    @finds("Z4")
    def ability(fighter: Fighter, number: int) -> Effect | Reminder | str:
        abilities = fighter.abilities()
        if number <= len(abilities):
            return abilities[number - 1]
        has = f"only {count(len(abilities), 'ability', 'abilities')}" if abilities else "no ability to use"
        return f"{fighter.name} has {has}."

    @derives
    def wanted(ability: Effect | Reminder) -> Term | None:
        return chosen_by(ability)

    @derives
    def reach(play: Play, turn: Turn, fighter: Fighter, ability: Effect, wanted: Term | None) -> Targets:
        return turn.as_written(within_aim(play, fighter, ability, wanted)) if wanted else {"": (0,)}

    @derives
    def aimed_at(play: Play, turn: Turn, wanted: Term | None, target: str, seat: int) -> Fighter | None:
        if not (wanted and target):
            return None
        return play.state.at(seat or (turn.foes[0].seat if wanted.id == "foe" else turn.seat), target)

    @explains("seat", "Z16")
    def is_in_reach(
        play: Play, fighter: Fighter, ability: Effect, wanted: Term | None, target: str, aimed_at: Fighter | None
    ) -> str | Iterator[Refusal]:
        if wanted is None:
            return f"{fighter.name}'s ability takes no target."
        if aimed_at:
            return aim_objections(play, fighter, ability, wanted, aimed_at)
        missing = f"there is none on {target}" if target else "its place goes at the end of the line"
        return f"{fighter.name}'s ability needs a {wanted.id}; {missing}."

    def settled(self, play: Play) -> Self:
        if not self.target:
            if self.seat:
                raise Unreadable(f"The target's place goes after p{self.seat}.")
            return self
        fighter = play.state.own.places[self.place]
        abilities = fighter.abilities() if fighter else ()
        wanted = chosen_by(abilities[self.number - 1]) if self.number <= len(abilities) else None
        return replace(self, seat=_seat_as_written(play, self.seat, wanted.id if wanted else "friend"))

    @staticmethod
    def label(fighter: Fighter, ability: Effect | Reminder) -> str:
        return f"{fighter.name} uses {ability_name(ability)}"

    @staticmethod
    def odds(play: Play, fighter: Fighter, ability: Effect, aimed_at: Fighter | None) -> Fraction | None:
        return ability_chance(play, fighter, ability, aimed_at) if aimed_at else None

    @staticmethod
    async def do(play: Play, fighter: Fighter, ability: Effect | Reminder, aimed_at: Fighter | None) -> None:
        spend_action(play, fighter)
        await Resolution(play).use(fighter, ability, aimed_at)
