"""What a game supplies if each seat's cards lie in rows, so that a camera can follow them with no mat."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic

from msgspec import Struct

from .play import Play, S
from .prompts import Prompt

Laid = Mapping[str, str]
"""The name of the card on each of a seat's places that has one."""


class Meaning(Struct, frozen=True):
    """What a player may have meant by moving cards."""

    line: str
    places: tuple[str, ...]
    """Those that it changes. The card that acts lay on the first."""


class Formation(ABC, Generic[S]):
    title: str
    """What the seats' cards are called together, on the camera's screen."""
    rows: tuple[tuple[str, ...], ...]
    """The places from front to back, and from their owner's left to right."""

    def spot(self, seat: int, place: str) -> str:
        return f"p{seat} {place}"

    @abstractmethod
    def cards(self, play: Play[S], seat: int) -> Laid: ...

    @abstractmethod
    def awaits(self, play: Play[S], seat: int, place: str) -> bool:
        """Whether a card on this empty place is merely early."""

    @abstractmethod
    def meanings(self, play: Play[S], prompt: Prompt[Any], seat: int, seen: Laid) -> Iterable[Meaning]:
        """Each next step towards what is seen, legal or not, so that a refusal can say why. It changes nothing.

        A card that is missing may only be in its owner's hand, so give nothing for a move that is half made.
        """

    @abstractmethod
    def correction(self, play: Play[S], seat: int, place: str, card: str | None) -> str:
        """The any-time line that puts this card on the place, or clears it."""
