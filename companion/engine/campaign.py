"""What a game supplies if its characters keep something from one game to the next.

A character is a card. Nothing about it is stored as a total: it is worked out afresh from its deeds.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from .cards import Card
from .events import Deed, Record
from .play import Play
from .pointing import Shortcut


class Trait(Struct, frozen=True):
    """A number on a character sheet."""

    symbol: str
    label: str
    value: int
    working: str
    """How it comes about, such as "1 + 2"."""
    more: str = ""
    """The line that raises it, if it can be raised now."""
    less: str = ""


class Chapter(Struct, frozen=True):
    game: int
    """The stored game in which it happened, or 0 for the roster itself."""
    text: str

    def __str__(self) -> str:
        return f"{f'Game {self.game}' if self.game else 'Roster'}: {self.text}"


class CharacterSheet(Struct, frozen=True):
    name: str
    standing: str
    """Such as "Level 2, 1 of 3 XP"."""
    progress: tuple[int, int]
    """Toward the next level: how much, and of how much. 0 of 0 for a character that has none."""
    points: int
    """Still to spend."""
    traits: tuple[Trait, ...]
    notes: tuple[str, ...]
    history: tuple[Chapter, ...]
    shortcuts: tuple[Shortcut, ...]
    owner: str = ""
    """The name of the player whose character it is."""


class Gain(Struct, frozen=True):
    """What one game did for a character."""

    character: str
    player: str
    text: str
    """Such as "+2 XP, level 1", or empty if nothing changed."""
    progress: tuple[int, int]
    is_kept: bool
    """False if the roster leaves it out."""


class Campaign(ABC):
    switch: str
    """The house rule that, when off, keeps a game out of the roster and the roster out of the game."""
    notation: tuple[tuple[str, str], ...]
    """Examples of the lines that `read` takes, and their meanings."""
    team_size = 0
    """The most cards in a saved team. With 0, teams are not saved."""
    has_owners = False
    """True if `read` takes `owner NAME`."""

    @abstractmethod
    def is_character(self, card: Card) -> bool: ...

    @abstractmethod
    def sheet(self, card: Card, deeds: Sequence[Deed]) -> CharacterSheet:
        """The deeds are this character's, oldest first. Any of them may rest on one that has since been undone."""

    @abstractmethod
    def carried(self, card: Card, deeds: Sequence[Deed]) -> str:
        """What a new game needs to know, in the game's own words. It finds them in `Setup.carried`."""

    @abstractmethod
    def read(self, card: Card, deeds: Sequence[Deed], words: Sequence[str]) -> Deed:
        """The deed for a line that was given outside any game. Raises `Refused`."""

    def summed(self, card: Card, deeds: Sequence[Deed]) -> Sequence[Deed]:
        """Fewer deeds that `carried` takes for the same, whatever follows them."""
        return deeds

    def gains(self, play: Play[Any], events: Sequence[Record]) -> Iterable[Gain]:
        """For the end of a game, given the events that are in effect."""
        return ()

    def team_problems(self, cards: Sequence[Card]) -> Iterable[str]:
        return ()
