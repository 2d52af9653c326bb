"""All that a game supplies. Everything outside its package goes through this class."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic

from . import house_rules
from .campaign import Campaign
from .cards import MAX_NAME, Card, Catalog, Deck, Face, Field, Schema
from .errors import Problem
from .events import Record
from .formation import Formation
from .house_rules import Switch
from .layout import Layout
from .lessons import Lesson
from .opening import Opening
from .plans import Plans
from .play import EDITION, Outcome, Play, S, Setup
from .pointing import Details, Gesture, Guide, Held, Pointer, Shortcut
from .portrait import Portrait
from .primer import Primer
from .prompts import Answer, Prompt
from .results import Result
from .scene import AT_REST, Mark, Moment, Scene
from .words import fold, one_line

View = dict[str, Any]


class Game(ABC, Generic[S]):
    id: str
    title: str
    tagline: str
    emblem: str
    colour: str
    """As #rrggbb."""
    seats: range
    schema: Schema
    switches: tuple[Switch, ...]
    rulebook: Mapping[str, str]
    """The text of each rule, by its id."""
    primer: Primer = Primer()
    """How to play, the rules by topic, and the key. With none, the rules are one list."""
    lesson: Lesson | None = None
    end_rule: str
    """The rule that is named when a move is made after the end."""
    notation: tuple[tuple[str, str], ...]
    """Example lines and their meanings, for `help`."""
    state_type: type[S]
    edit_verbs: tuple[str, ...] = ("set",)
    """First words of the lines that `edit` takes, at any time."""
    simulation_rules: Mapping[str, str] = MappingProxyType({})
    """House rules without which random play would never end."""
    figures: tuple[str, ...] = ()
    """The tallies that the log adds up, in order."""
    deck_size: int = 0
    """0 if the game has no decks."""
    starter_decks: tuple[Deck, ...] = ()
    layout: Layout[S] | None = None
    """For a game whose figures stand on a board."""
    terrain: tuple[tuple[str, Mark], ...] = ()
    """The mark for each word in the notes of its boards' cells."""
    formation: Formation[S] | None = None
    """For a game with no board, whose cards lie in rows."""
    plans: Plans | None = None
    """For a game whose boards players design."""
    campaign: Campaign | None = None
    """For a game whose characters keep something from one game to the next."""
    opening: Opening | None = None
    """What a rematch sets up by itself. Without it, the first turn is passed on by moving the players up a seat."""

    # Rules

    @abstractmethod
    def start(self, setup: Setup) -> S: ...

    @abstractmethod
    async def step(self, play: Play[S]) -> None:
        """Move the game on by one action, or one automatic stage. It is called again until the end."""

    @abstractmethod
    def outcome(self, play: Play[S]) -> Outcome | None:
        """Asked between steps, and again after an edit, which may reopen a finished game."""

    @abstractmethod
    def concede(self, play: Play[S], seat: int) -> None:
        """Take the seat out of the game. A step under way is dropped, unless its prompt's `parties` lack the seat."""

    def deck_problems(self, deck: Deck, known: Catalog) -> Iterable[str]:
        return ()

    def needs_no_deck(self, card: Card, deck: Deck, known: Catalog) -> bool:
        """Whether a player with this deck may show the card though it is not listed, as with a board's card."""
        return False

    # Notation

    @abstractmethod
    def read(self, play: Play[S], words: Sequence[str]) -> Answer:
        """The answer that these words spell, legal or not. Raises `Unreadable`."""

    @abstractmethod
    def edit(self, play: Play[S], words: Sequence[str], mid_step: bool) -> str:
        """Carry out an any-time line, tell an event, and return the line in its standard spelling.

        Raises `Refused` before changing anything.
        """

    # Showing

    @abstractmethod
    def view(self, play: Play[S], viewer: int | None) -> View:
        """What this seat may see, as JSON data. With no viewer, what everyone may."""

    def short_view(self, play: Play[S], viewer: int | None) -> View:
        """For `scene`, `portrait`, `sketch` and `put_back`. It may cut short a list that is slow to find."""
        return self.view(play, viewer)

    def scene(self, table: View, viewer: int | None = None, moment: Moment = AT_REST) -> Scene | None:
        """The view as zones, cards and figures. With None, its board and `portrait` are shown, or else its `sketch`."""
        return None

    def result(self, record: Record) -> Result | None:
        """An event's dice, sum and verdict. With None, its sentence is shown."""
        return None

    def portrait(self, table: View) -> Portrait | None:
        """The view as the log's picture, and who is ahead."""
        return None

    @abstractmethod
    def sketch(self, table: View) -> Iterable[str]:
        """The view as lines of text."""

    @abstractmethod
    def put_back(self, before: View, after: View) -> Iterable[str]:
        """What to do on the table so that it goes from one view to the other."""

    @abstractmethod
    def face(self, card: Card) -> Face: ...

    def fields_for(self, card: Card) -> tuple[Field, ...]:
        """The fields that a form shows for a card like this one, with those required that it must ask for."""
        return self.schema.fields

    # Pointing

    @abstractmethod
    def point(self, play: Play[S], prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture: ...

    @abstractmethod
    def guide(self, play: Play[S], prompt: Prompt[Any], held: Held) -> Guide: ...

    @abstractmethod
    def details(self, play: Play[S], spot: str) -> Details:
        """The empty spot stands for the game as a whole."""

    def menu(self, play: Play[S]) -> Mapping[str, Sequence[Shortcut]]:
        """The game's own any-time commands, as entries for the screen's menu, each with its choices."""
        return {}

    def piles(self, play: Play[S], prompt: Prompt[Any]) -> Sequence[Sequence[str]] | None:
        """For the demo, the cards that each seat has within reach now. With None, the starter set is dealt out."""
        return None

    def set_up(
        self,
        players: Sequence[str] = (),
        rules: Mapping[str, str] | None = None,
        decks: Mapping[int, Deck] | None = None,
    ) -> Setup:
        """A checked set-up. Players without a name are called after their seat."""
        names = [one_line(name) for name in players] + [""] * (self.seats[0] - len(players))
        if len(names) not in self.seats:
            raise Problem(f"{self.title} is for {self.seats[0]} to {self.seats[-1]} players, not {len(names)}.")
        names = [name or f"Player {seat}" for seat, name in enumerate(names, 1)]
        if any(len(name) > MAX_NAME for name in names):
            raise Problem(f"A player's name can be at most {MAX_NAME} characters long.")
        if len(set(map(fold, names))) < len(names):
            raise Problem("Two players have the same name, so the log could not tell them apart.")
        settled = house_rules.settle(self.switches, rules or {})
        return Setup(self.id, tuple(names), settled, dict(decks or {}), edition=EDITION)
