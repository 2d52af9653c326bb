"""The question of the Action phases and Combat: what does the player do next? (K5, K21, K22)"""

from typing import Annotated, Any, ClassVar

from msgspec.structs import replace

from companion.engine.actions import Action, ActionPrompt, Pick, check, explains
from companion.engine.errors import Refusal
from companion.engine.words import count

from .. import events
from ..state import END, Play, ZoneCard, seat_mark_of, zone_card, zone_spot
from ..text import effects
from ..text.deeds import Deeds
from . import activating, attempts, changes, powers
from .activating import Ability, Activate
from .attempts import Attempt
from .combat import Attack
from .field import POINTS
from .hidden_cards import piles_open
from .moving import Move
from .picks import Need
from .position import Position
from .powers import Power
from .slots import ZoneSpot

Special = Activate | Ability | Power
"""What can be an answer, and takes choices."""


class Lay(Action, frozen=True):
    """lay: set a card face down in your Zone"""

    weight = 0.25

    @check("K6", waivable=True)
    def has_a_card(play: Play) -> str | None:
        return None if play.state.own.hand else f"{play.player(play.state.active)} has no card in hand."

    @check("K21")
    def has_room(play: Play) -> Refusal | None:
        return attempts.zone_is_full(play, play.state.active) if attempts.is_full(play, play.state.own) else None

    @staticmethod
    def label(play: Play) -> str:
        return f"{play.player(play.state.active)} sets a card"

    @staticmethod
    def do(play: Play) -> None:
        state, side = play.state, play.state.own
        side.hand = max(0, side.hand - 1)
        side.zone.append(ZoneCard(state.new_id(), set_on=state.turn))
        state.close_combat()
        play.tell(events.Laid(play.player(side.seat)))
        changes.notice_player(play, "set", side.seat)


def _spots_if_full(play: Play) -> list[str]:
    side = play.state.own
    return list(map(zone_spot, range(len(side.zone)))) if attempts.is_full(play, side) else []


class Discard(Action, frozen=True):
    """discard z2: make room in your full Zone"""

    weight = 0.25
    spot: Annotated[str, Pick(ZoneSpot(), _spots_if_full)]

    @explains("spot", "K21")
    def makes_room(play: Play, spot: str) -> Refusal:
        side, player = play.state.own, play.player(play.state.active)
        if zone_card(side, spot):
            return Refusal("K21", f"{player}'s Zone has room, and only a full one is discarded from.", waivable=True)
        return Refusal("K21", f"{player}'s Zone has {count(len(side.zone), 'card')}, so no {spot}.")

    @staticmethod
    def label(play: Play) -> str:
        return f"{play.player(play.state.active)} makes room"

    @staticmethod
    def do(play: Play, spot: str) -> None:
        if card := zone_card(play.state.own, spot):
            changes.leave_zone(play, play.state.own, card, "it makes room")


class End(Action, frozen=True):
    """end: end your turn"""

    synonyms, weight = ("end turn",), 2
    reveals = True  # The next turn begins with a draw.

    @check("K44", waivable=True)
    def hero_has_attacked(turn: Position) -> str | None:
        hero = turn.state.sudden_death and turn.state.hero(turn.state.active)
        if hero and any(attack.start == hero.cell for attack in TurnPrompt(turn).listed(Attack)):
            return f"In Sudden Death {hero.name} has to attack before the turn ends."
        return None

    @staticmethod
    def label(play: Play) -> str:
        return f"{play.player(play.state.active)} ends the turn"

    @staticmethod
    def do(turn: Position) -> None:
        turn.state.phase = END
        effects.fire(turn, turn.state.active, "end")
        if turn.has_words:
            Deeds(turn.play).reach_end_phase()


class SpecialsPrompt(ActionPrompt):
    """Cards, abilities and powers. By itself it is the replies of an answer window."""

    key, rule = "window", "K19"
    takes: ClassVar[tuple[type[Action], ...]] = (Ability, Power, Activate)
    turn: Position

    def __init__(self, position: Position) -> None:
        super().__init__(position.play, position.state.active, position)

    def listed(self, *actions: type[Action]) -> list[Any]:
        if actions[-1:] == (Activate,):
            return super().listed(*actions[:-1]) + activating.every_activation(self.turn)
        return super().listed(*actions)

    def in_view(self) -> dict[Special, Special]:
        """The abilities, face-up cards and powers that can be used: each without its choices, and one way to use it."""
        found: dict[Special, Special] = {}
        for answer in (*self.listed(Ability), *activating.every_use(self.turn), *self.listed(Power)):
            found.setdefault(replace(answer, at=()), answer)
        return found

    def attempt(self, subject: Activate | Ability) -> Attempt:
        attempt: Attempt = self.run(_attempt, subject)
        return attempt

    def needs(self, subject: Special) -> list[Need]:
        return powers.needs(self.turn, subject.sign) if isinstance(subject, Power) else self.attempt(subject).needs()

    def outline(self) -> list[str]:
        lines = []
        for subject, example in self.in_view().items():
            wanted = "; ".join(need.what for need in self.needs(subject))
            lines.append(f"{example}   ({wanted})" if wanted else str(example))
        piles = [Activate(how, "NAME", seat_mark_of(self.turn.state, seat)) for how, seat in piles_open(self.turn)]
        return [*lines, ", ".join(f"{pile} [at …]" for pile in piles)] if piles else lines


def _attempt(attempt: Attempt) -> Attempt:
    return attempt


class TurnPrompt(SpecialsPrompt):
    key, rule, opens_step = "action", "K5", True
    takes = (Attack, Move, End, Lay, Discard, *SpecialsPrompt.takes)

    async def ask(self) -> Any:
        answer, state = await self, self.turn.state
        if state.recent and not isinstance(answer, Activate | Ability):
            state.recent = []
        return await self.carry_out(answer)

    @property
    def text(self) -> str:
        state = self.turn.state
        return f"{state.phase}, {count(state.moves, 'move')} and {count(state.activations, 'activation')} left"

    def outline(self) -> list[str]:
        ends: dict[str, list[str]] = {}
        for move in sorted(self.listed(Move), key=self.rank):
            ends.setdefault(move.start, []).append(move.to)
        moves = [
            f"move {start} to one of: {' '.join(sorted(to, key=POINTS.__getitem__))}" for start, to in ends.items()
        ]
        attacks, plain = (", ".join(map(str, each)) for each in (self.listed(Attack), self.listed(End, Lay, Discard)))
        return list(filter(None, (attacks, *moves, *super().outline(), plain)))
