"""Everything that is known about a game. Hands and decks are only counts."""

from typing import Literal

from msgspec import Struct, field

from companion.engine import boosts, play
from companion.engine.abilities.records import Happening, Text
from companion.engine.effects import Clause
from companion.engine.windows import Chain

from .names import SKILL
from .rules.decks import SECTIONS
from .rules.lands import STAND_IN, STAND_IN_NAME

UNSYNC, LEVEL_UP, DRAW, START, MAIN, END = "Unsync", "Level Up", "Draw", "Start", "Main", "End"
SEATS = (1, 2)
OPENING_HAND, PORTALS_A_LAND, SKILLS_A_TURN = 5, 4, 2


class UnitBoost(boosts.Boost, frozen=True):
    stat: str = field(name="what")
    """Power, or a keyword. A keyword that is given as 0 is taken away."""
    source: str = field(name="reason")
    until: str = "game"


class Unit(Struct, omit_defaults=True):
    """A Spil or a Hero on the board. A field that ends in `_on` is the number of a turn."""

    id: int
    seat: int
    name: str
    cell: str
    copy: int | None = None
    is_hero: bool = False
    evolved: bool = False
    damage: int = 0
    synced: bool = False
    arrived_on: int = 0
    shifted_on: int = 0
    attacked_on: int = 0
    used_on: int = 0
    boosts: list[UnitBoost] = []
    more_attacks: int = 0
    """Beyond the first, in the turn of `attacked_on`."""
    more_shifts: int = 0
    last_blow: Happening | None = None
    """What has finished it, until it is cleared away. It is kept only for printed texts."""
    known_as: str = ""
    """Its earlier id, if it has brought itself back from the Abyss."""
    owner: int = 0
    """Whose card it is, if the other player controls it."""
    goes_back_to: int = 0
    """The seat that controls it again when this turn ends."""


class Stack(Struct, omit_defaults=True):
    """The Portals of one land."""

    seat: int
    cell: str
    left: int = PORTALS_A_LAND
    name: str = ""
    """The top one, once it has been shown."""
    damage: int = 0
    last_blow: Happening | None = None
    spare_blow: Happening | None = None
    """Until the next Portal is shown: the blow of which `damage` is the rest."""


class Skill(Struct, omit_defaults=True):
    name: str = ""
    """Empty while it is face down."""
    synced: bool = False
    flipped: str = ""
    """Its name, if a text has turned it face down for good."""


class Past(Struct, frozen=True):
    """A card that was played, or a Spil that dropped."""

    name: str
    turn: int


class Side(Struct, omit_defaults=True):
    seat: int
    hand: int = 0
    deck: int = SECTIONS["Spell"]
    skill_deck: int = SECTIONS[SKILL]
    holder: list[Skill] = []
    abyss: list[str] = []
    banish: list[str] = []
    portals: list[str] = []
    """Every one that has been shown."""
    roll: int = 0
    has_kept: bool = False
    ran_out: bool = False
    conceded: bool = False
    returning: dict[str, str] = {}
    """By its name, the id of a Spil that has brought itself back from the Abyss, until it is summoned."""
    played: list[Past] = []
    dropped: list[Past] = []
    spare_vaz: list[str] = []
    """The colours of what texts have added in this turn."""
    skills_owed: list[bool] = []
    """For each Skill that a text adds to the Holder, whether it comes in Synced."""

    @property
    def level(self) -> int:
        return len(self.holder)


class Act(Struct, tag=True, omit_defaults=True):
    """A Spell or an effect, from its first choice until it resolves."""

    seat: int
    name: str
    clauses: tuple[Clause, ...] = ()
    is_spell: bool = False
    source: int = 0
    """The Spil or Hero whose text it is."""
    origin: str = ""
    """Where that stood."""
    picks: list[str] = []
    """One for each of its needs, in order. An empty one had nothing to choose from."""
    arrival: Unit | None = None
    """The Spil that it brings, whose hex is kept free meanwhile."""
    cancelled: bool = False
    paid_with: tuple[int, ...] = ()
    """The places of the Skills, in a game with printed texts."""


class Assault(Struct, tag=True, omit_defaults=True):
    """An attack that has been declared."""

    seat: int
    name: str
    attacker: int
    target: str
    """As `key_of` gives it."""
    target_name: str
    blockers: list[int] = []
    sealed: bool = False
    """A Spell has been played since the block, so no more blockers may join."""
    shares: dict[int, int] | None = None
    """The damage given to each blocker so far, once the attacker has begun to divide it."""
    change: int = 0
    """What players have added to its damage by hand."""
    ended_by: str = ""


Link = Act | Assault


def title_of(link: Link) -> str:
    return link.name if isinstance(link, Act) else f"{link.name}'s attack"


class State(Struct, omit_defaults=True):
    sides: list[Side]
    stage: Literal["board", "heroes", "order", "mulligan", "play"] = "board"
    board_name: str = STAND_IN_NAME
    board: str = STAND_IN
    active: int = 1
    turn: int = 0
    phase: str = UNSYNC
    skills_due: int = 0
    units: dict[str, Unit] = {}
    stacks: dict[str, Stack] = {}
    pending: list[Act] = []
    """What still needs choices or payment, and effects that wait their turn."""
    chain: Chain[Link] = field(default_factory=Chain)
    attacker: int = 0
    """Who is attacking, until all that the attack sets off has resolved."""
    figures: list[str] = []
    """The name of every Spil and Hero that has been stood on the board. Its id is its place here, from 1."""
    damaged_on: int = 0
    quiet_turns: int = 0
    using: Text | None = None
    """A card with printed text that is being used, until it is known which of its abilities."""
    resolving: Act | None = None
    """A Spell whose printed text is being carried out. It reaches the Abyss afterwards."""
    brought: list[int] = []
    """The Spils that the text which is being carried out has summoned."""
    captives: dict[str, list[tuple[int, str]]] = {}
    """By the id of a card, the seats and names of the Spils that stay banished until it leaves."""
    owners: dict[str, int] = {}
    """By its id, the owner of each Spil that has left play under the other player's control."""
    breaking: list[Stack] = []
    """The Portals that the text under way has destroyed, as they were. Their own texts hold until it ends."""

    def side(self, seat: int) -> Side:
        return self.sides[seat - 1]

    @property
    def own(self) -> Side:
        return self.sides[self.active - 1]

    @property
    def assault(self) -> Assault | None:
        links = self.chain.links
        return links[0] if links and isinstance(links[0], Assault) else None

    def portals_lost(self, seat: int) -> int:
        return sum(max(0, PORTALS_A_LAND - stack.left) for stack in self.stacks.values() if stack.seat == seat)

    def hero(self, seat: int) -> Unit | None:
        for unit in self.units.values():
            if unit.is_hero and unit.seat == seat:
                return unit
        return None

    def first_spil(self, seat: int) -> Unit | None:
        for unit in self.units.values():
            if unit.seat == seat and not unit.is_hero:
                return unit
        return None

    def unit(self, number: int) -> Unit | None:
        for unit in self.units.values():
            if unit.id == number:
                return unit
        return None

    def find(self, key: str) -> Unit | Stack | None:
        return self.unit(int(key)) if key.isdigit() else self.stacks.get(key)

    def acts(self) -> list[Act]:
        return [each for each in (*self.chain.links, *self.pending) if isinstance(each, Act)]

    def arrivals(self) -> dict[str, Unit]:
        if not (self.pending or self.chain.links):
            return {}
        return {act.arrival.cell: act.arrival for act in self.acts() if act.arrival}

    def new_unit(self, seat: int, name: str, cell: str, copy: int | None = None) -> Unit:
        self.figures.append(name)
        known_as = self.side(seat).returning.pop(name, "")
        return Unit(len(self.figures), seat, name, cell, copy, arrived_on=self.turn, known_as=known_as)


Play = play.Play[State]


def other(seat: int) -> int:
    return 3 - seat


def key_of(thing: Unit | Stack) -> str:
    """It stays the same if a Spil is moved."""
    return str(thing.id) if isinstance(thing, Unit) else thing.cell
