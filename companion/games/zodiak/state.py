"""All that there is to know about a game. Hands, decks and Benches are counts, and a set card has no name."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from companion.engine import play as engine
from companion.engine.abilities.records import Happening, Text
from companion.engine.boosts import ConditionalBoost
from companion.engine.windows import Chain

from .facts import CardFacts, facts_by_name
from .names import ARTIFACT, EQUIPMENT, HERO
from .rules.decks import BENCH, DECK_SIZE

SEATS = (1, 2)
MOVES, ACTIVATIONS, OPENING_HAND, HAND_LIMIT, DEAD_TURNS = 3, 3, 4, 5, 3
DRAW, ACTION_1, COMBAT, ACTION_2, END = "Draw", "Action 1", "Combat", "Action 2", "End"

Stage = Literal["mat", "set-up", "play", "advance?", "advance", "stalemate"]


class UnitBoost(ConditionalBoost, frozen=True):
    until: str = field(name="duration")


class Unit(Struct, omit_defaults=True, eq=False):
    """Each field that ends in `_on` is the last turn in which that happened, or 0."""

    id: int
    seat: int
    name: str
    unit_class: str
    cell: str
    """Empty in the Grave."""
    copy: int | None = None
    level: int = 1
    damage: int = 0
    boosts: list[UnitBoost] = []
    moved_on: int = 0
    attacked_on: int = 0
    used_on: int = 0
    healed_on: int = 0
    lent_on: int = 0
    has_shielded: bool = False
    stepped_on: int = 0
    """By the power of Taurus."""
    felled_by: Happening | None = None
    """The blow that left it with no HP, until it is taken off."""


class ZoneCard(Struct, omit_defaults=True, eq=False):
    id: int
    name: str = ""
    """Empty while it lies face down."""
    kind: str = ""
    set_on: int = 0
    turns: int = 0
    bearer: int = 0
    waiting: bool = False
    """Activated, but still open to an answer."""
    used_on: int = 0

    @property
    def place(self) -> tuple[str, int]:
        """The same for cards that are stacked (K21)."""
        return self.kind, self.bearer if self.kind == EQUIPMENT else 0 if self.kind == ARTIFACT else self.id


class Side(Struct, omit_defaults=True, eq=False):
    seat: int
    deck: int = DECK_SIZE
    hand: int = 0
    bench: int = BENCH
    zone: list[ZoneCard] = []
    grave: list[Unit] = []
    shown: dict[str, int] = {}
    """The Enchantments that have been activated, by name."""
    powers: dict[str, int] = {}
    """The last turn in which each sign's power was used."""
    dead_position: bool = False
    countdown: int = 0
    counting: bool = False
    """Whether this turn is one of the countdown's."""
    was_dead: bool = False
    spared: bool = False
    """Alone on the field with no countdown (K43)."""
    drawn: int = 0
    """Cards drawn for a Stalemate or an advance, and still in the hand."""
    showing: bool = False
    has_called: bool = False
    hero_fell: bool = False
    conceded: bool = False

    @property
    def places(self) -> set[tuple[str, int]]:
        return {card.place for card in self.zone}


class Link(Struct, omit_defaults=True, eq=False):
    """An attack, a card or an ability that can still be answered. Units and Zone cards are given by their ids."""

    kind: Literal["attack", "card", "ability"]
    seat: int
    name: str
    unit: int = 0
    zone_card: int = 0
    again: bool = False
    """A card that was face up in the Zone already."""
    picks: tuple[int, ...] = ()
    """For an attack, its target."""
    strike: int = 0
    cells: tuple[str, ...] = ()
    """Where attacker and target stood."""
    waived: bool = False
    """The attack was allowed although its Unit could not make it."""
    shield: int = 0
    """The Cancer that takes its damage."""
    cancelled: bool = False
    shielded: int = 0
    """For a card or an ability, the Unit whose damage that is."""
    text: Text | None = None
    """Its text, if that is read in the shared language."""
    part: int = 0
    """Which of that text's abilities is used."""
    about: Happening | None = None
    """What it was activated in answer to."""


class Call(Struct, frozen=True, omit_defaults=True):
    """A Unit that is to be brought on."""

    seat: int
    rule: str
    kind: str = ""
    from_grave: bool = False
    squares: tuple[str, ...] = ()
    """Where it may stand, if a text names a place other than the Summoning Line."""


class State(Struct, omit_defaults=True):
    sides: list[Side]
    stage: Stage = "mat"
    mat: str = ""
    units: dict[str, Unit] = {}
    """By square."""
    turn: int = 0
    active: int = 1
    phase: str = DRAW
    moves: int = MOVES
    activations: int = ACTIVATIONS
    chain: Chain[Link] = field(default_factory=Chain)
    calls: list[Call] = []
    locked_until: int = -1
    """The last turn in which no Zone card can be activated (K38)."""
    sudden_death: bool = False
    quiet_turns: int = 0
    last_id: int = 0
    resolving: Link | None = None
    """The link that has left the chain and is taking effect, for the texts that it sets off."""
    recent: list[Happening] = []
    """What has happened since the last action, as far as some card could be activated in answer to it."""

    @property
    def own(self) -> Side:
        return self.sides[self.active - 1]

    @property
    def attack(self) -> Link | None:
        """The attack that is waiting for its damage."""
        links = self.chain.links
        return links[0] if links and links[0].kind == "attack" else None

    @property
    def setting_up(self) -> bool:
        return self.stage in ("mat", "set-up")

    def side(self, seat: int) -> Side:
        return self.sides[seat - 1]

    def army(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def hero(self, seat: int) -> Unit | None:
        for unit in self.units.values():
            if unit.unit_class == HERO and unit.seat == seat:
                return unit
        return None

    def unit(self, id: int) -> Unit | None:
        """If it is on the field."""
        for unit in self.units.values() if id else ():
            if unit.id == id:
                return unit
        return None

    def everyone(self) -> Iterator[Unit]:
        yield from self.units.values()
        for side in self.sides:
            yield from side.grave

    def close_combat(self) -> None:
        """K5: what belongs to an Action phase opens Action 2, once there has been an attack."""
        if self.phase == COMBAT:
            self.phase = ACTION_2

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def stand(self, unit: Unit, cell: str) -> None:
        """With no square, it leaves the field."""
        self.units.pop(unit.cell, None)
        unit.cell = cell
        if cell:
            self.units[cell] = unit


Play = engine.Play[State]


def other(seat: int) -> int:
    return 3 - seat


def seat_mark_of(state: State, seat: int) -> int:
    """A seat as a line names it: 0, which is left out, for the player whose turn it is."""
    return 0 if seat == state.active else seat


def facts(play: Play, name: str) -> CardFacts:
    return facts_by_name(play.cards, play.setup.edition)[name]


def zone_spot(index: int) -> str:
    return f"z{index + 1}"


def zone_card(side: Side, spot: str) -> ZoneCard | None:
    return next((card for index, card in enumerate(side.zone) if zone_spot(index) == spot), None)
