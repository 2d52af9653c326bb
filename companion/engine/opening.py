"""Answering a game's set-up with what was chosen before it: under New game, or in the game that is played again."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from .boards import Board
from .events import Event, Record
from .prompts import Prompt


class Choices(Struct, frozen=True):
    board: str = ""
    """Its title. Without one, the game asks."""
    teams: dict[int, tuple[str, ...]] = {}
    """By seat, the names of its cards."""
    earlier: tuple[Record, ...] = ()
    """For a rematch, what happened before the first turn of the last game."""


class Opening:
    """A game that has one lets `Setup.first` start. This one suits a game that has nothing else to set up."""

    chooses_who_starts = False
    """True if its rules settle who starts, as by a roll, when the set-up names nobody."""

    def lines(self, prompt: Prompt[Any], choices: Choices) -> Iterable[str]:
        """Answers to a question before the first turn, the best first. None for what chance or the players decide."""
        return ()

    def board_in(self, earlier: Sequence[Record]) -> str:
        """The title of the board that these events chose."""
        return ""

    def has_room(self, board: Board, players: int) -> bool:
        return True

    def team_in(self, earlier: Sequence[Record], player: str) -> tuple[str, ...]:
        """The roster's characters that a player fielded in these events."""
        return ()


def told(records: Iterable[Record], *kinds: type[Event]) -> list[dict[str, Any]]:
    """The fields of the stored events of these kinds."""
    names = [kind.__name__ for kind in kinds]
    return [record.data for record in records if record.kind in names]
