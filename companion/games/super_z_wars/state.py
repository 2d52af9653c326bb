"""Everything that changes during a game. Cards are held by their keys, and looked up when they are needed."""

from msgspec import Struct

from companion.engine import play as engine
from companion.engine.cards import Card
from companion.engine.dice import Faces
from companion.engine.events import Modifier, total

from .box import Box, box_of

Pile = dict[str, int]
"""How many of each card, by its key."""


class Ledger(Struct):
    seat: int
    cards: Pile = {}
    tier: int = 1
    other: int = 0
    tokens: int = 0
    conceded: bool = False


class Fight(Struct):
    zombies: tuple[str, ...] = ()
    defender: int = 0
    """A seat, in a fight between players."""
    waiting: tuple[str, ...] = ()
    """The rest of a group that is fought one by one."""
    begun: bool = False
    """Whether a roll has been made, which fixes the group and its price."""
    declared: tuple[tuple[int, str], ...] = ()
    """The seat and the card of each effect declared in Modify."""
    attack_faces: Faces = ()
    defence_faces: Faces = ()

    @property
    def group(self) -> tuple[str, ...]:
        return self.zombies + self.waiting


class Side(Struct, frozen=True):
    """One of a fight's two totals."""

    name: str
    seat: int
    """0 for Zombies."""
    dice: int
    modifiers: tuple[Modifier, ...]
    faces: Faces = ()
    nuked: bool = False

    @property
    def bonus(self) -> int:
        return total(self.modifiers)

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


class State(Struct):
    ledgers: list[Ledger]
    active: int = 1
    turn: int = 0
    horde: Pile = {}
    """The Zombies in play."""
    collected: Pile = {}
    drawing: bool = False
    beaten: bool = False
    """Whether the active player has lost a fight this turn."""
    fight: Fight | None = None
    last_fight: tuple[Side, Side] | None = None
    discarding: int = 0
    """The seat that owes an Upgrade."""

    @property
    def own(self) -> Ledger:
        return self.ledgers[self.active - 1]

    def ledger(self, seat: int) -> Ledger:
        return self.ledgers[seat - 1]

    def playing(self) -> list[Ledger]:
        return [ledger for ledger in self.ledgers if not ledger.conceded]


Play = engine.Play[State]


def add(pile: Pile, key: str, amount: int) -> None:
    pile[key] = pile.get(key, 0) + amount
    if not pile[key]:
        del pile[key]


def box_for(play: Play) -> Box:
    return box_of(play.cards, play.setup.edition)


def is_decided(state: State) -> bool:
    """Whether the fight under way has its result, and only card texts are still being settled."""
    return bool(state.fight and state.fight.defence_faces and state.last_fight)


def active_player(play: Play) -> str:
    return play.player(play.state.active)


def card_of(play: Play, name: str) -> Card:
    return box_for(play).card(name)


def cards_in(play: Play, pile: Pile, *kinds: str) -> list[tuple[Card, int]]:
    box = box_for(play)
    return [(box.known[key], copies) for key, copies in pile.items() if not kinds or box.kinds[key] in kinds]


def count_of(play: Play, ledger: Ledger, *kinds: str) -> int:
    return sum(copies for _, copies in cards_in(play, ledger.cards, *kinds))
