"""Everything that there is to know about a game in progress."""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct, field

from companion.engine import play
from companion.engine.abilities.records import Happening
from companion.engine.boosts import ConditionalBoost
from companion.engine.cards import Card
from companion.engine.effects import Effect, Reminder, Term
from companion.engine.words import fold

from .cards import DECK_SIZE
from .text.meanings import ABILITIES
from .text.vocabulary import GRAMMAR

FRONT = ("f1", "f2", "f3")
REAR = ("r1", "r2", "r3")
PLACES = FRONT + REAR
ACTIONS_A_TURN = 3


@cache
def steps_between(start: str, end: str, diagonal: bool = False) -> int:
    rows, columns = 0 if start[0] == end[0] else 1, abs(int(start[1]) - int(end[1]))
    return max(rows, columns) if diagonal else rows + columns


@lru_cache(maxsize=4096)
def _effects(text: str, trigger: str) -> tuple[Effect, ...]:
    return tuple(GRAMMAR.effects(text, trigger))


@lru_cache(maxsize=1024)
def _abilities(text: str) -> tuple[Effect | Reminder, ...]:
    """Text that was not understood may be an ability too, so it can be used as one."""
    return tuple(each for each in GRAMMAR.read(text) if isinstance(each, Reminder) or each.trigger in ABILITIES)


class Copy(Struct, frozen=True, omit_defaults=True):
    """A physical card. Only a tag tells one copy of a name from another."""

    name: str
    number: int | None = None
    serial: int = 0
    """What printed texts know it by, wherever it goes. The first edition gives none."""

    def is_same(self, other: "Copy") -> bool:
        return self.number is not None and self.number == other.number and self.has_name(other.name)

    def has_name(self, name: str) -> bool:
        return self.name == name or fold(self.name) == fold(name)


class FighterBoost(ConditionalBoost, frozen=True):
    seat: int = field(default=0, name="giver")
    conditions: tuple[Term, ...] = field(default=(), name="against")


class Fighter(Struct, omit_defaults=True, eq=False):
    card: Copy
    seat: int
    place: str
    """Empty once it has left play."""
    attack: int
    full_health: int
    block: int = 0
    ranged: bool = False
    race: str = ""
    text: str = ""
    wounds: int = 0
    exhausted: bool = False
    boosts: tuple[FighterBoost, ...] = ()
    printed: str | None = None
    """What the language of printed cards reads of its text. None if the short phrases read it."""
    more_health: int = 0
    more_range: int = 0
    """What printed texts add just now to its full health, and to its ranged mark."""
    scars: int = 0
    """Wounds that do not heal when the turn ends."""

    @classmethod
    def of(cls, card: Card, copy: int | None, seat: int, place: str) -> "Fighter":
        numbers = card.number("attack"), card.number("health"), card.number("block")
        ranged = bool(card.values["ranged"])
        return cls(Copy(card.name, copy), seat, place, *numbers, ranged, card.text("race"), card.text("effect"))

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def most_health(self) -> int:
        return self.full_health + self.more_health

    @property
    def health(self) -> int:
        return self.full_health + self.more_health - self.wounds

    @property
    def is_ranged(self) -> bool:
        return self.ranged + self.more_range > 0

    def effects(self, trigger: str) -> tuple[Effect, ...]:
        return _effects(self.text, trigger) if self.printed is None else ()

    def abilities(self) -> tuple[Effect | Reminder, ...]:
        return _abilities(self.text) if self.printed is None else ()


class Army(Struct, omit_defaults=True):
    seat: int
    places: dict[str, Fighter | None] = field(default_factory=lambda: dict.fromkeys(PLACES))
    reserves: list[Copy | None] = field(default_factory=lambda: [None] * DECK_SIZE)
    """Top card first. None is a card that has never been shown."""
    gaps: tuple[str, ...] = ()
    """Places emptied by a defeat."""
    defeated: tuple[Copy, ...] = ()
    conceded: bool = False
    actions_lost: int = 0
    """Of its next turn."""

    @property
    def fighters(self) -> list[Fighter]:
        return [fighter for fighter in self.places.values() if fighter]

    @property
    def is_out(self) -> bool:
        return self.conceded or not (self.reserves or any(self.places.values()))  # Z21

    def neighbours(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if fighter.place and steps_between(fighter.place, each.place) == 1]

    def fallen_friends(self, fighter: Fighter) -> list[Copy]:
        return [card for card in self.defeated if card is not fighter.card]

    def enter(self, fighter: Fighter) -> None:
        self.places[fighter.place] = fighter
        self.gaps = tuple(gap for gap in self.gaps if gap != fighter.place)

    def swap(self, start: str, end: str) -> None:
        """A gap changes places too, so that the Reserve it is owed still comes."""
        places = self.places
        places[start], places[end] = places[end], places[start]
        for place in (start, end):
            if fighter := places[place]:
                fighter.place = place
        if self.gaps:
            self.gaps = tuple(sorted({start: end, end: start}.get(gap, gap) for gap in self.gaps))

    def remove(self, fighter: Fighter) -> str:
        place, fighter.place = fighter.place, ""
        self.places[place] = None
        return place

    def bury(self, fighter: Fighter) -> None:
        self.gaps = tuple(sorted((*self.gaps, self.remove(fighter))))
        self.defeated += (fighter.card,)


class Clash(Struct, omit_defaults=True):
    """The attack that the dice are deciding."""

    attacker: tuple[int, str]
    target: tuple[int, str]
    attack_faces: tuple[int, ...] = ()


class State(Struct, omit_defaults=True):
    armies: list[Army]
    stage: Literal["set-up", "refill", "action", "substitute", "reckon", "new round", "ending"] = "set-up"
    active: int = 1
    turn: int = 0
    round: int = 1
    actions_left: int = 0
    vacated: str = ""
    """The place that a substitute is about to take."""
    rested: str = ""
    """The place of the fighter that the last action exhausted by hand."""
    clash: Clash | None = None
    draw_offered: bool = False
    serials: int = 0
    has_printed_text: bool = False
    """Whether any has entered play, or could ask what happened before it did. Until then the rules need not ask."""
    fight: Happening | None = None
    """The attack under way, as printed texts see it: from its declaration to its result."""
    thrown: tuple[int, ...] = ()
    """The Fudge dice that a text last asked for."""
    rolls: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The "attack" and "defence" dice of the latest attack, for texts that ask what they show."""

    @property
    def own(self) -> Army:
        return self.armies[self.active - 1]

    def army(self, seat: int) -> Army:
        return self.armies[seat - 1]

    def at(self, seat: int, place: str) -> Fighter | None:
        return self.armies[seat - 1].places[place]

    def foes_of(self, seat: int) -> list[Army]:
        return [army for army in self.armies if army.seat != seat and not army.is_out]

    def everyone(self) -> list[Fighter]:
        return [fighter for army in self.armies for fighter in army.places.values() if fighter]

    def boosted(self) -> list[Fighter]:
        return [fighter for army in self.armies for fighter in army.places.values() if fighter and fighter.boosts]


Play = play.Play[State]
