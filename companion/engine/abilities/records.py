"""What card texts keep in a game's state. It is stored, and is empty in a game that has no such text."""

from msgspec import Struct, field

from ..boosts import Boost
from ..language.meaning import PIECE, Condition


class Thing(Struct, frozen=True, omit_defaults=True):
    """A piece, a player, a space or a card in a pile, as it was when it was looked at."""

    id: str
    """The same for as long as it is in play, and no other thing's."""
    name: str
    seat: int
    spot: str = ""
    """Where it is touched, and how a line names it. Without one, it is offered as a button and named by its name."""
    sort: str = PIECE
    kinds: str = ""
    """Its race, element, class and so on, as words."""


class Text(Struct, frozen=True, omit_defaults=True):
    """One cell of a card that is in play, or is being played."""

    words: str
    card: str
    role: str
    seat: int
    this: Thing | None = None
    """The piece that it is on."""
    key: str = ""
    """What tells this copy from others, for "once per turn". Without it, `this` does, or else the seat."""


class Happening(Struct, frozen=True, omit_defaults=True):
    event: str
    actor: Thing | None = None
    target: Thing | None = None
    tags: tuple[str, ...] = ()
    amount: int = 0


class Lasting(Boost, frozen=True, omit_defaults=True):
    conditions: tuple[Condition, ...] = ()
    is_once: bool = False
    """True if it is used up."""
    floor: int = 0
    is_waiting: bool = False
    """True until the turn that it is for has begun."""


class Marks(Struct):
    boosts: list[Lasting]


class Due(Struct, frozen=True, omit_defaults=True):
    """An ability that is about to be carried out, or a passage that is about to be shown."""

    text: Text
    number: int
    """Among the text's abilities, or among its passages that are played by hand."""
    happening: Happening | None = None
    by_hand: bool = False
    picks: tuple[str, ...] = ()
    """The ids of things that were chosen beforehand, in the order in which they are wanted."""
    part: str = ""
    """Empty for all of it, or "costs" or "steps"."""
    causes: tuple[str, ...] = ()
    """The abilities that led to it. None is set off by its own doing, so two that answer each other stop."""
    stats: tuple[tuple[str, int], ...] = ()
    """The numbers that it will ask for, of things that may have left play by then."""
    is_excused: bool = False
    """True if it was declared with costs that could not be met, as by a waiver. It pays those that it can."""


class Records(Struct, omit_defaults=True):
    marks: dict[str, Marks] = field(default_factory=dict)
    """By the id of the thing that has them."""
    uses: dict[str, dict[str, int]] = field(default_factory=dict)
    """For "turn", "game" and so on, how often each limited ability has been used."""
    due: list[Due] = field(default_factory=list)
    held: list[Due] = field(default_factory=list)
    """Passages that wait for the result of the attack under way."""
    stand_in: str = ""
    """The thing that takes the damage of that attack."""
    rewritten: dict[str, str] = field(default_factory=dict)
    """Passages that players have taught or silenced in this game."""
    dealt: int | None = None
    """Only while a step deals damage: how much has got through."""
    past: dict[str, list[Happening]] = field(default_factory=dict)
    """For "turn" and "round", those happenings so far of which some card waits for the first."""

    def __bool__(self) -> bool:
        return bool(self.marks or self.uses or self.due or self.held or self.stand_in or self.rewritten or self.past)
