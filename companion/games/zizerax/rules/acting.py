"""What every action of a fighter costs, and the three that aim at nobody (Z4, Z6, Z7)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from companion.engine.abilities.records import Happening
from companion.engine.actions import Action, Pick, check, derives, explains
from companion.engine.errors import Refusal
from companion.engine.events import total
from companion.engine.words import count

from .. import events
from ..state import FRONT, PLACES, Fighter, Play, steps_between
from ..text.modifiers import Modifiers
from ..text.table import Battlefield, thing_of
from ..text.terms import FREE, SLOW, TIRELESS
from . import permits
from .front_line import in_front_line
from .resolution import Resolution
from .slots import MOVE, OWN_PLACE, Destination

Targets = dict[str, tuple[int, ...]]
"""Fighters as a line names them: for each place its seats, with 0 for a seat that goes without saying."""


class Turn:
    """What the checks of the active player's actions share, until one is taken."""

    def __init__(self, play: Play) -> None:
        self.play, self.seat, self.army = play, play.state.active, play.state.own
        self.ready = [place for place, fighter in self.army.places.items() if fighter and not fighter.exhausted]
        self.is_diagonal = play.is_on("diagonal_moves")
        self.foes = play.state.foes_of(self.seat)
        self._targets: dict[bool, Targets] = {}
        self._modifiers: Modifiers | None = None

    @property
    def modifiers(self) -> Modifiers:
        self._modifiers = self._modifiers or Modifiers(self.play)
        return self._modifiers

    def speed(self, fighter: Fighter) -> int:
        """Z6: one place, unless an effect says otherwise."""
        speed, changes = 1, self.modifiers.of(fighter, "move")
        if table := self.modifiers.table:
            if table.has(fighter, "cannot move"):
                return 0
            speed = max([speed, *(grant.amount for grant in table.grants(thing_of(fighter), "speed"))])
        return max(0, speed + total(changes)) if changes else speed

    def moves_diagonally(self, fighter: Fighter) -> bool:
        return self.is_diagonal or bool(permits.reason_for(self.play, fighter, "diagonal"))

    def attackers(self) -> list[str]:
        if not self.play.state.has_printed_text:
            return self.ready
        fighters = self.army.fighters
        return [each.place for each in fighters if not each.exhausted or permits.may_attack_again(self.play, each)]

    def movers(self) -> list[str]:
        if not self.play.state.has_printed_text:
            return self.ready
        fighters, play = self.army.fighters, self.play
        return [
            each.place for each in fighters if not each.exhausted or permits.reason_for(play, each, "moves exhausted")
        ]

    def targets(self, *, ranged: bool) -> Targets:
        """Z8: a ranged attack reaches every foe, and a melee attack their front line."""
        if ranged not in self._targets:
            reached = [
                each
                for army in self.foes
                for place, each in army.places.items()
                if each and (ranged or place in FRONT or in_front_line(self.play, each))
            ]
            self._targets[ranged] = self.as_written(reached)
        return self._targets[ranged]

    def as_written(self, fighters: list[Fighter], side: str = "foe") -> Targets:
        """`side` is whose place a line means if it names no seat."""
        unsaid = self.seat if side == "friend" else self.foes[0].seat if len(self.foes) == 1 else 0
        targets: Targets = {}
        for each in fighters:
            seat = 0 if each.seat == unsaid else each.seat
            targets[each.place] = (*targets[each.place], seat) if each.place in targets else (seat,)
        return targets


class FighterAction(Action, frozen=True):
    place: Annotated[str, Pick(OWN_PLACE, lambda turn: turn.ready)]

    @explains("place", "Z4", waivable=True)
    def is_ready(play: Play, turn: Turn, place: str) -> str | Refusal | None:
        if not (fighter := turn.army.places[place]):
            return Refusal("Z4", f"{play.player(turn.seat)} has no fighter on {place}.")
        return f"{fighter.name} is exhausted until the round ends." if fighter.exhausted else None

    @derives
    def fighter(turn: Turn, place: str) -> Fighter | None:
        return turn.army.places[place]


def spend_action(play: Play, fighter: Fighter, kind: str = "", marks: Sequence[str] = ()) -> None:
    """Z4: an action exhausts the fighter that took it. A text may spare it either cost, as may an ability's marks."""
    state, was_ready = play.state, not fighter.exhausted
    is_asked = kind and state.has_printed_text
    if not (TIRELESS in marks or (is_asked and permits.spends(play, fighter, f"tireless {kind}"))):
        fighter.exhausted = True
    if not (FREE in marks or (is_asked and permits.spends(play, fighter, f"free {kind}"))):
        state.actions_left -= min(2, state.actions_left) if SLOW in marks else 1
    state.stage = "reckon"
    if state.has_printed_text:
        table = Battlefield(play)
        table.note(thing_of(fighter), "acted")
        table.note(table.player(fighter.seat), "actions")
        # It is the kind of action that "your first move each turn" counts, whether or not this one was free.
        table.remember(Happening(f"free {kind}", table.player(fighter.seat)))
        if was_ready and fighter.exhausted and kind != "substitution":
            table.happened("exhausted", None, thing_of(fighter))


@lru_cache(maxsize=256)
def _places_within(place: str, speed: int, diagonal: bool) -> tuple[str, ...]:
    return tuple(to for to in PLACES if 0 < steps_between(place, to, diagonal) <= speed)


def _destinations(turn: Turn, fighter: Fighter) -> tuple[str, ...]:
    if turn.play.state.has_printed_text or turn.modifiers.may_change(fighter, "move"):
        return _places_within(fighter.place, turn.speed(fighter), turn.moves_diagonally(fighter))
    return _places_within(fighter.place, 1, turn.is_diagonal)


class Move(FighterAction, frozen=True):
    """move f1 r1: move one place, swapping with a fighter that stands there"""

    weight = 5
    place: Annotated[str, Pick(OWN_PLACE, lambda turn: turn.movers())]
    to: Annotated[str, Pick(Destination(), _destinations)]

    @explains("to", "Z6", waivable=True)
    def is_near(turn: Turn, fighter: Fighter, place: str, to: str) -> str | Refusal:
        if to == place:
            return Refusal("Z6", f"{fighter.name} is on {to} already.")
        if reason := permits.reason_for(turn.play, fighter, "cannot move"):
            return f"{fighter.name} cannot move ({reason})."
        is_diagonal = turn.moves_diagonally(fighter)
        steps, how = steps_between(place, to, is_diagonal), "" if is_diagonal else ", never diagonally"
        speed = turn.speed(fighter)
        return f"{fighter.name} moves {count(speed, 'place')}{how}; {place} to {to} is {steps}."

    @staticmethod
    def label(fighter: Fighter, to: str) -> str:
        return f"{fighter.name} moves to {to}"

    @staticmethod
    def caption() -> str:
        return MOVE

    @staticmethod
    def do(play: Play, fighter: Fighter, to: str) -> None:
        if fighter.exhausted:
            permits.spends(play, fighter, "moves exhausted")
        spend_action(play, fighter, "move")
        Resolution(play).move(fighter, to)


class Substitute(FighterAction, frozen=True):
    """sub f1: send f1 under the Reserves, then place the top card"""

    synonyms, button, button_after = ("substitute",), "Substitute", 1

    @check("Z7", waivable=True)
    def has_a_reserve(turn: Turn, fighter: Fighter) -> str | None:
        return None if turn.army.reserves else f"There is no Reserve to take {fighter.name}'s place."

    @check("Z7", waivable=True)
    def may_leave(play: Play, fighter: Fighter) -> str | None:
        reason = permits.reason_for(play, fighter, "cannot be substituted")
        return f"{fighter.name} cannot be substituted ({reason})." if reason else None

    @staticmethod
    def label(fighter: Fighter) -> str:
        return f"{fighter.name} is substituted"

    @staticmethod
    def do(play: Play, fighter: Fighter, place: str) -> None:
        spend_action(play, fighter, "substitution")
        Resolution(play).withdraw(fighter)


class Exhaust(FighterAction, frozen=True):
    """exhaust f1: exhaust a fighter and do nothing else"""

    button, button_after, weight = "Exhaust", 1, 2

    @staticmethod
    def label(fighter: Fighter) -> str:
        return f"{fighter.name} is exhausted"

    @staticmethod
    def do(play: Play, fighter: Fighter, place: str) -> None:
        spend_action(play, fighter)
        play.state.rested = place
        Resolution(play).happened("rest", None, fighter)
        play.tell(events.TokenChanged(fighter.name, exhausted=True))
