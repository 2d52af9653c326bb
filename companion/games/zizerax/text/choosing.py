"""The prompt for a fighter that an effect asks for in passing (Z16, Z17)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from companion.engine.actions import Action, Pick, check, checks, finds
from companion.engine.effects import Effect, Term
from companion.engine.errors import Refusal

from .. import events
from ..rules.reach import aim_objections
from ..rules.slots import ANY_PLACE, TARGET_SEAT, FighterPrompt
from ..state import PLACES, Fighter, Play


class Target(Action, frozen=True):
    """target p2 f1: pick the fighter that an effect asks for, or type skip"""

    weight = 15
    seat: Annotated[int, Pick(TARGET_SEAT, lambda play: [army.seat for army in play.state.armies])]
    place: Annotated[str, Pick(ANY_PLACE, lambda: PLACES, fits=lambda: True)]

    @finds("Z16")
    def aimed_at(play: Play, seat: int, place: str) -> Fighter | str:
        return play.state.at(seat, place) or f"{play.player(seat)} has no fighter on {place}."

    @checks
    def is_within_aim(play: Play, turn: "TargetPrompt", aimed_at: Fighter) -> Iterator[Refusal]:
        return aim_objections(play, turn.user, turn.effect, turn.wanted, aimed_at)

    @check("Z16", waivable=True)
    def is_another(turn: "TargetPrompt", aimed_at: Fighter) -> str | None:
        if aimed_at in turn.taken:
            return f"{turn.user.name}'s effect is for another {turn.wanted.id} than {aimed_at.name}."
        return None

    @staticmethod
    def do(aimed_at: Fighter) -> Fighter:
        return aimed_at


class Skip(Action, frozen=True):
    button = "Skip"

    @staticmethod
    def do(play: Play, turn: "TargetPrompt") -> None:
        play.tell(events.Skipped(turn.user.name))


class TargetPrompt(FighterPrompt):
    key, rule = "target", "Z17"
    takes = (Target, Skip)

    def __init__(
        self, play: Play, user: Fighter, effect: Effect, wanted: Term, taken: Sequence[Fighter | None]
    ) -> None:
        super().__init__(play, user.seat)
        self.user, self.effect, self.wanted, self.taken = user, effect, wanted, taken

    @property
    def text(self) -> str:
        return f"Pick a {self.wanted.id} for {self.user.name}: {self.effect.text}"

    def describe(self, answer: Action) -> str:
        return f"{self.user.name}'s choice"
