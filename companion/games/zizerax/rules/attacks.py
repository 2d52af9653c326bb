"""The actions that aim at a fighter: an attack, and an ability (Z8, Z16)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Self

from msgspec.structs import replace

from companion.engine.actions import Pick, check, derives, explains, finds
from companion.engine.errors import Ambiguous, Refusal, Unreadable
from companion.engine.words import count, listing

from ..state import FRONT, PLACES, Fighter, Play
from ..text.table import Battlefield
from ..text.usable import Aim, Usable, abilities_of, aim_of, hindrance, marks_of, objections_to
from . import permits
from .acting import FighterAction, Targets, Turn, spend_action
from .front_line import behind, in_front_line
from .odds import ability_chance, attack_chance
from .resolution import Resolution, ability_name
from .slots import ANY_PLACE, OWN_PLACE, TARGET_SEAT, AbilityButton, AbilityNumber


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


def _stands_to_attack(play: Play, fighter: Fighter) -> bool:
    if fighter.place in FRONT or fighter.is_ranged or in_front_line(play, fighter):
        return True
    return bool(permits.reason_for(play, fighter, "attack from behind"))


def _open_to(play: Play, turn: Turn, fighter: Fighter) -> list[Fighter]:
    return Battlefield(play).open_to(fighter, [each for army in turn.foes for each in army.fighters])


def _objections_of_texts(play: Play, turn: Turn, fighter: Fighter, foe: Fighter) -> Iterator[Refusal]:
    table = Battlefield(play)
    if ban := table.ban(fighter, foe):
        yield Refusal("Z15", ban, waivable=True)
    others = _open_to(play, turn, fighter)
    if others and not table.has(foe, "taunt") and (reason := table.has(others[0], "taunt")):
        yield Refusal("Z15", f"{fighter.name} must attack {others[0].name} ({reason}).", waivable=True)


class Attack(FighterAction, frozen=True):
    """attack f1 f2: your f1 attacks the foe's f2; with several foes, attack f1 p3 f2"""

    form, weight = "attack {place} {seat} {target}", 60
    place: Annotated[str, Pick(OWN_PLACE, lambda turn: turn.attackers())]
    target: Annotated[str, Pick(ANY_PLACE, lambda reach: list(reach))]
    seat: Annotated[int, Pick(TARGET_SEAT, _seats_in_reach)] = 0

    @derives
    def reach(play: Play, turn: Turn, fighter: Fighter) -> Targets:
        """Z8: a melee attacker must stand in the front line."""
        if not _stands_to_attack(play, fighter):
            return {}
        if play.state.has_printed_text:
            return turn.as_written(_open_to(play, turn, fighter))
        return turn.targets(ranged=fighter.ranged)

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
        else:
            if not _stands_to_attack(play, fighter):
                yield behind(play, fighter, "Z8", "and melee attacks come from the front line")
            if not (fighter.is_ranged or in_front_line(play, foe) or permits.reason_for(play, fighter, "reach")):
                yield behind(play, foe, "Z8", f"and {fighter.name} reaches only the front line")
            if play.state.has_printed_text:
                yield from _objections_of_texts(play, turn, fighter, foe)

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
        permits.note_attack(play, fighter)
        spend_action(play, fighter, "attack")
        is_double, resolution = permits.reason_for(play, fighter, "double attack"), Resolution(play)
        await resolution.attack(fighter, aimed_at)
        if is_double and fighter.place and aimed_at.place:
            await resolution.attack(fighter, aimed_at)


def _ready_with_abilities(turn: Turn) -> list[str]:
    return [place for place in turn.ready if (each := turn.army.places[place]) and abilities_of(turn.play, each)]


_NUMBER = AbilityNumber(range(1, 100), "An ability's number")


class Ability(FighterAction, frozen=True):
    """ability f1 f2: use f1's ability, on f2 if it needs a target; ability f1 2 f2 for its second"""

    form, weight = "ability {place} {number} {seat} {target}", 10
    place: Annotated[str, Pick(AbilityButton(), _ready_with_abilities)]
    number: Annotated[int, Pick(_NUMBER, lambda play, fighter: range(1, len(abilities_of(play, fighter)) + 1))] = 1
    # With nobody in reach a touch must still wait for a target, so that the refusal can say why not.
    target: Annotated[str, Pick(ANY_PLACE, lambda reach: list(reach) or PLACES)] = ""
    seat: Annotated[int, Pick(TARGET_SEAT, _seats_in_reach)] = 0

    @finds("Z4")
    def ability(play: Play, fighter: Fighter, number: int) -> Usable | str:
        abilities = abilities_of(play, fighter)
        if number <= len(abilities):
            return abilities[number - 1]
        has = f"only {count(len(abilities), 'ability', 'abilities')}" if abilities else "no ability to use"
        return f"{fighter.name} has {has}."

    @check("Z16", waivable=True)
    def is_unhindered(play: Play, fighter: Fighter, ability: Usable) -> str | None:
        return hindrance(play, fighter, ability)

    @derives
    def wanted(play: Play, fighter: Fighter, ability: Usable) -> Aim | None:
        return aim_of(play, fighter, ability)

    @derives
    def reach(turn: Turn, wanted: Aim | None) -> Targets:
        return turn.as_written(wanted.fighters, wanted.side) if wanted else {"": (0,)}

    @derives
    def aimed_at(play: Play, turn: Turn, wanted: Aim | None, target: str, seat: int) -> Fighter | None:
        if not (wanted and target):
            return None
        return play.state.at(seat or (turn.foes[0].seat if wanted.side == "foe" else turn.seat), target)

    @explains("seat", "Z16")
    def is_in_reach(
        play: Play, fighter: Fighter, ability: Usable, wanted: Aim | None, target: str, aimed_at: Fighter | None
    ) -> str | Iterator[Refusal]:
        if wanted is None:
            return f"{fighter.name}'s ability takes no target."
        if aimed_at:
            return objections_to(play, fighter, ability, aimed_at)
        missing = f"there is none on {target}" if target else "its place goes at the end of the line"
        return f"{fighter.name}'s ability needs a {wanted.side}; {missing}."

    def settled(self, play: Play) -> Self:
        if not self.target:
            if self.seat:
                raise Unreadable(f"The target's place goes after p{self.seat}.")
            return self
        fighter = play.state.own.places[self.place]
        abilities = abilities_of(play, fighter) if fighter else ()
        wanted = (
            aim_of(play, fighter, abilities[self.number - 1]) if fighter and self.number <= len(abilities) else None
        )
        return replace(self, seat=_seat_as_written(play, self.seat, wanted.side if wanted else "friend"))

    @staticmethod
    def label(fighter: Fighter, ability: Usable) -> str:
        return f"{fighter.name} uses {ability_name(ability)}"

    @staticmethod
    def odds(play: Play, fighter: Fighter, ability: Usable, aimed_at: Fighter | None) -> Fraction | None:
        return ability_chance(play, fighter, ability, aimed_at) if aimed_at else None

    @staticmethod
    async def do(play: Play, fighter: Fighter, ability: Usable, aimed_at: Fighter | None) -> None:
        spend_action(play, fighter, "ability", marks_of(ability))
        await Resolution(play).use(fighter, ability, aimed_at)
