"""What a game with a board supplies, so that its mat can be printed and its figures followed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from msgspec import Struct

from .boards import Board
from .cards import Card
from .play import Play, S
from .pointing import Gesture, Held
from .prompts import Prompt


class Piece(Struct, frozen=True):
    """A figure. Which base it stands on is the table's business, and no part of a game."""

    id: str
    """The same for the whole game, on the board or off it."""
    name: str
    cell: str | None
    """Where it should be standing now, or None if it is off the board."""
    seat: int = 1


class Shift(Struct, frozen=True):
    """A figure that stands elsewhere than the game has it."""

    piece: Piece | None
    """None for a figure that the game has not met."""
    to: str | None
    """None if it has left the board."""


class Layout(ABC, Generic[S]):
    @abstractmethod
    def boards(self, cards: Sequence[Card]) -> Sequence[Board]:
        """Every board that can be printed, given the players' library. The usual one comes first."""

    @abstractmethod
    def board(self, play: Play[S]) -> Board | None:
        """The board of this game, or None while it has not been chosen."""

    @abstractmethod
    def pieces(self, play: Play[S]) -> Sequence[Piece]: ...

    @abstractmethod
    def gesture(self, play: Play[S], prompt: Prompt[Any], held: Held, shift: Shift) -> Gesture:
        """The lines that a player would mean by this shift, legal or not, so that a refusal can say why.

        Give no lines, and a remark if there is advice, where it means nothing. It changes nothing: several
        readings of one change may be tried out. A figure that has left the board may only be in a thinking player's
        hand, so give lines for that only where nothing else can be meant.
        """

    @abstractmethod
    def correction(self, play: Play[S], shift: Shift) -> str | None:
        """The any-time line that makes the game agree with the table, if there is one."""
