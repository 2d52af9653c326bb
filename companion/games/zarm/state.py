"""Everything that changes during a game. Units and figures refer to each other by their places in the state's lists."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from msgspec import Struct

from companion.engine import play as engine
from companion.engine.actions import Cell
from companion.engine.cards import Card
from companion.engine.events import Modifier, total

from .cards import element_of, leads
from .rules.growth import Growth
from .rules.maps import Ground, ground_of
from .text.kits import Kit, kit_of, more_elements

MOST_DICE = 50
DISENGAGEMENT, FREE_ATTACK = "disengagement", "free attack"
Stage = Literal["special", "disengage", "evade", "attack", "defence"]


def bounded(stat: int) -> int:
    return 0 if stat < 0 else MOST_DICE if stat > MOST_DICE else stat


class Figure(Struct, omit_defaults=True, eq=False):
    index: int
    unit: int
    seat: int
    name: str
    life: int
    cell: str = ""
    """Empty while it is off the board."""
    away: Literal["", "arriving", "returning", "dead", "extracted"] = "arriving"
    """Why it is off the board."""
    moved: bool = False
    attacked: bool = False
    walked_in: bool = False
    """Into fire, during this turn."""
    steps: int = 0
    attacks: int = 0
    last_target: int | None = None
    struck: bool = False
    """With the three before it, what it has done and met in this turn. They are kept only while `State.has_texts`."""
    strode: bool = False
    """Whether it took a step in its owner's last turn."""
    kills: int = 0
    """In this game. These two are likewise kept only then."""
    back_as: Literal["", "spared", "reborn"] = ""
    """Why it is returning, for texts that wait for that."""

    @property
    def is_standing(self) -> bool:
        """On the board, and not waiting for the Devil."""
        return bool(self.cell and self.life)


class Unit(Struct, omit_defaults=True, eq=False, dict=True):
    """A card in a team."""

    index: int
    seat: int
    card: Card
    growth: Growth
    stats: dict[str, int]
    owes_choice: bool
    """Whether it has a point to spend."""
    began: tuple[int, int] = (1, 1)
    """Its Attack and Special Attack at the first turn."""
    used: bool = False
    """During this turn."""
    resting: bool = False
    reborn: bool = False
    earns_xp: bool = True
    declined: bool = False
    """A Leader that was offered its last chance, and stayed dead, or that has left the game alive."""
    edition: int = 1
    """Of its text's reading, where a later one reads it otherwise."""
    made_to_rest: bool = False
    """A text has it sit out its owner's next turn, used or not."""
    rests_by: str = ""
    """The text that has it sit out."""
    is_guest: bool = False
    """It was dealt, so it plays as printed and stays out of the roster."""

    def __post_init__(self) -> None:
        # Random play asks for these at every step.
        self.name: str = self.card.name
        self.leads: bool = leads(self.card)
        self.element: str = element_of(self.card)
        self.flies = bool(self.card.values["wings"])
        self.kit: Kit = kit_of(self.card.text("attacks"), self.card.text("effect"), self.edition)
        self.elements: tuple[str, ...] = (
            *filter(None, [self.element]),
            *more_elements(self.kit, self.name, self.edition),
        )


class Team(Struct, omit_defaults=True):
    seat: int
    ready: bool = False
    conceded: bool = False


class Total(Struct, frozen=True):
    """A stat and what is added to it."""

    base: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def value(self) -> int:
        return bounded(self.base + total(self.modifiers))


class Throw(Struct, frozen=True, omit_defaults=True):
    """How one side's d6 count, where a text may have changed that."""

    least: int
    rerolls: int
    sure: int
    """Successes that need no die, less any that are cancelled."""
    again: bool
    """Whether all of it may be thrown again."""
    afresh: bool = False
    """Whether it is thrown again if no die succeeds."""
    ones: bool = False
    """Whether each 1 is rerolled."""
    doubted: int = 0
    """Successes that must be rerolled."""
    sixes: bool = False
    """Whether a 6 counts twice."""


class Weighing(Struct, frozen=True, omit_defaults=True):
    """All that decides an attack, apart from the dice."""

    attack: Total
    defence: Total
    extra: tuple[Modifier, ...]
    """To the damage."""
    armoured: bool
    throws: tuple[Throw, Throw] | None = None
    """The attacker's and the defender's, while `State.has_texts`."""
    damages: tuple[int, ...] = ()
    """With `throws`, the damage that 1, 2 and more unblocked hits come to."""
    least: int = 0
    """The unblocked hits that a text makes sure of."""
    wins_ties: bool = False

    def unblocked(self, hits: int, blocks: int) -> int:
        return max(hits - blocks, self.least, int(self.wins_ties and 0 < hits == blocks))


class Clash(Struct, omit_defaults=True):
    """An attack, or the threat of one, while its dice are being thrown."""

    attacker: int
    defender: int
    attack: str
    at: str
    """Where the defender is struck, which for one that disengages is the space it left."""
    stage: Stage
    weighing: Weighing | None = None
    """Fixed once the d6 are asked for."""
    hits: int | None = None
    kind: str = ""
    """`DISENGAGEMENT` or `FREE_ATTACK`, while `State.has_texts`."""
    dealt: int = 0
    """Its damage, likewise."""
    dice: int = 0
    is_special: bool = False
    """With `dice`, for an attack that a text makes with dice of its own."""
    cause: str = ""
    """The key of the ability that makes it."""
    is_paused: bool = False
    """A text is waiting for the Devil's roll, which is no part of the attack."""


class Doom(Struct, frozen=True, omit_defaults=True):
    """A figure that has yet to roll with the Devil."""

    figure: int
    killer: int | None = None
    earns_xp: bool = False
    attack: str = ""
    """The attack that did it, while `State.has_texts`."""
    at: str = ""
    """Where it was struck, if that was on its way to the space on which it stands."""


class State(Struct, omit_defaults=True, dict=True):
    teams: list[Team]
    map_name: str = ""
    map: str = ""
    units: list[Unit] = []
    figures: list[Figure] = []
    turn: int = 0
    active: int = 1
    acting: int | None = None
    tried: list[str] = []
    """The acting card's special attacks of this turn."""
    closing: bool = False
    route: tuple[int, str] | None = None
    """A figure and the end of its move, while the path is being asked for."""
    clash: Clash | None = None
    dying: list[Doom] = []
    may_return: list[int] = []
    """Units with reborn that have just lost a figure."""
    has_texts: bool = False
    """Whether any card in the game is read in the shared language. Without one, all that follows stays as it is."""
    map_rules: str = ""
    terrain: dict[str, str] = {}
    """Where it is not as the map paints it. Change it with `set_terrain`."""
    strikes: list[Clash] = []
    """Attacks that texts have set off, and that wait for the one under way."""
    lane: tuple[str, ...] = ()
    """The line of spaces that an ability was last aimed along."""
    reminded: bool = False
    """Whether the acting card's by-hand text has been shown."""
    ending: bool = False
    """The turn has been ended, and waits for that text."""

    @cached_property
    def ground(self) -> Ground:
        """Nearly every rule asks for it, so it is kept until `set_terrain`."""
        return ground_of(self.map, tuple(self.terrain.items())) if self.terrain else ground_of(self.map)

    def set_terrain(self, kinds: Mapping[str, str]) -> None:
        self.terrain.update(kinds)
        vars(self).pop("ground", None)

    def occupants(self) -> dict[str, Figure]:
        return {figure.cell: figure for figure in self.figures if figure.cell}

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units if unit.seat == seat]

    def unit_called(self, name: str) -> Unit | None:
        return next((unit for unit in self.units if unit.name == name), None)

    def figures_of(self, unit: Unit) -> list[Figure]:
        return [figure for figure in self.figures if figure.unit == unit.index]

    def standing(self, unit: Unit) -> list[Figure]:
        index = unit.index
        return [figure for figure in self.figures if figure.unit == index and figure.cell]

    def on_board(self) -> set[int]:
        """The seats that have a figure there."""
        return {figure.seat for figure in self.figures if figure.cell}

    def is_contested(self) -> bool:
        """Whether more than one team has a figure there. It is asked at every step, so it stops at the second."""
        seat = 0
        for figure in self.figures:
            if figure.cell and figure.seat != seat:
                if seat:
                    return True
                seat = figure.seat
        return False

    def parties(self) -> tuple[int, ...]:
        """The seats of the clash, if there is one."""
        clash = self.clash
        return (self.figures[clash.attacker].seat, self.figures[clash.defender].seat) if clash else ()

    def area(self, seat: int) -> str:
        return self.ground.area_of(seat, len(self.teams))


Play = engine.Play[State]
SPACE = Cell(lambda play: play.state.ground.xy if play.state.map else (), "space")


def set_stat(state: State, unit: Unit, stat: str, value: int) -> None:
    """Wounds stay as they are when Life changes, but a change never kills."""
    if stat == "life":
        for figure in state.figures_of(unit):
            if figure.life:
                figure.life = max(1, figure.life + value - unit.stats[stat])
    unit.stats[stat] = value


def take_off(figure: Figure, why: Literal["returning", "dead", "extracted"]) -> None:
    figure.cell, figure.away, figure.walked_in = "", why, False
    figure.moved = figure.attacked = True
    if why == "dead":
        figure.life = 0
