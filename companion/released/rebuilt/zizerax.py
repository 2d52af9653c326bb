from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from msgspec import Struct

from companion.engine import boosts
from companion.engine.events import Modifier
from companion.games.zizerax import GAME
from companion.games.zizerax.rules import sums
from companion.games.zizerax.rules.acting import Turn
from companion.games.zizerax.rules.attacks import Ability, Attack
from companion.games.zizerax.rules.resolution import Resolution
from companion.games.zizerax.rules.slots import OWN_PLACE
from companion.games.zizerax.rules.steps import ActionPrompt
from companion.games.zizerax.state import Fighter, FighterBoost, Play, State
from companion.games.zizerax.text.modifiers import Modifiers
from companion.games.zizerax.text.usable import abilities_of, aim_of

from . import OldNames, add_attributes, add_methods, with_stored_names

OLD = OldNames("companion.games.zizerax")
_NO_GAME: Any = None
"""For reading a word that is the same in every game."""


@OLD("resolution.target_seat")
def _target_seat(play: Play, action: Attack | Ability) -> int:
    state, user = play.state, play.state.own.places[action.place]
    if isinstance(action, Ability) and not action.seat:
        wanted = aim_of(play, user, abilities_of(play, user)[action.number - 1]) if user else None
        if wanted is None or wanted.side == "friend":
            return state.active
    return action.seat or state.foes_of(state.active)[0].seat


@OLD("resolution.target_of")
def _target_of(play: Play, action: Attack | Ability) -> Fighter | None:
    return play.state.at(_target_seat(play, action), action.target) if action.target else None


@OLD("odds.chance_to_defeat")
def _chance_to_defeat(play: Play, action: Attack | Ability) -> Fraction | None:
    user, target = play.state.own.places[action.place], _target_of(play, action)
    if user is None or target is None or target.seat == user.seat:
        return None
    chance: Fraction | None = ActionPrompt(play).run(action.odds, action)
    return chance


async def _carry_out(resolution: Resolution, fighter: Fighter, action: Attack | Ability) -> None:
    target = _target_of(resolution.play, action)
    if isinstance(action, Ability):
        await resolution.use(fighter, abilities_of(resolution.play, fighter)[action.number - 1], target)
    elif target:
        await resolution.attack(fighter, target)


def _expire(state: State, until: str, giver: int | None = None, among: Iterable[Fighter] | None = None) -> None:
    boosts.expire(state.everyone() if among is None else among, until, giver)


class Sums(Struct, frozen=True):
    attack: int
    attack_modifiers: tuple[Modifier, ...]
    defence_modifiers: tuple[Modifier, ...]
    offence: int
    defence: int


class Standing(Modifiers):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._game = play

    def sums(self, attacker: Fighter, target: Fighter, lasting_only: bool = False, foreseen: bool = False) -> Sums:
        modifiers = Modifiers(self._game, lasting_only=lasting_only)
        found = sums.sums(modifiers, attacker, target, foreseen=foreseen)
        added = tuple(modifiers.of(attacker, "attack", target))
        return Sums(attacker.attack, added, found.defence_modifiers, found.offence, found.defence)

    def speed(self, fighter: Fighter) -> int:
        return Turn(self._game).speed(fighter)


OLD.add("notation", NOTATION=GAME.notation, read=GAME.read, read_place=lambda word: OWN_PLACE.read(_NO_GAME, [word]))
OLD.add("sums", Standing=Standing, Sums=Sums)

add_attributes(ActionPrompt, army="turn.army")
add_attributes(FighterBoost, giver="seat", against="conditions")
OLD.add("state", Boost=with_stored_names(FighterBoost))
add_methods(Resolution, carry_out=_carry_out)
add_methods(State, expire=_expire)
