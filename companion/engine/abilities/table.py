"""What a game says of its table, so that card texts can be played on it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from ..actions import Action
from ..language.meaning import PIECE, PLAYER, Ability, Reading, Step, Trigger
from ..language.reader import Language
from ..play import Play, S
from .firsts import Watched, usual_firsts
from .records import Happening, Text, Thing


class Deed(NamedTuple):
    """One verb, done to one thing that is in play."""

    text: Text
    name: str
    """What the log calls its cause: the ability's name, or else the card's."""
    thing: Thing
    amount: int = 1
    what: str = ""
    whom: Thing | None = None
    """The second party, or the space that players have named for a move by hand."""
    happening: Happening | None = None

    def where_to(self, piece: str) -> str:
        """The question, which names its cause unless that is the piece itself."""
        return f"Where does {piece} go?" if piece.startswith(self.name) else f"For {self.name}, where does {piece} go?"


class Bill(NamedTuple):
    """What one cost asks of one thing."""

    verb: str
    thing: Thing
    amount: int
    what: str = ""


def is_one_blow(verbs: Sequence[str], at: int) -> bool:
    """Damage that follows damage is dealt with it, so the game cannot end between the two."""
    return at > 0 and verbs[at] == verbs[at - 1] == "damage"


class Table(ABC, Generic[S]):
    """For each verb of its lexicon, a subclass has `do_VERB(deed)`. That may be `async`, and returns False if nothing
    came of it. A table keeps nothing of its own, so one can be made at any time.
    """

    language: ClassVar[Language]
    rule: ClassVar[str]
    """The rule under which a text asks its questions."""
    usual_amounts: ClassVar[Sequence[int]] = range(1, 6)
    """What the buttons of the by-hand step offer, after the numbers on the card."""
    once_more: ClassVar[Sequence[str]] = ()
    """The verbs and traits that give a piece another attack or move."""
    at_once: ClassVar[Sequence[str]] = ()
    """The verbs in which what happens to one of several things must not change what happens to the others."""
    removals: ClassVar[Sequence[str]] = ("defeat", "give_up")
    """The costs that take their payer away."""
    turnings: ClassVar[Sequence[str]] = ("exhaust",)
    """The other costs that have no amount, and that a thing can pay only once."""
    paid_by_trying: ClassVar[Sequence[str]] = ("damage",)
    """The costs that count as paid even if nothing came of them."""
    result_noun: ClassVar[str] = "damage"
    """What `World.held_result` holds."""
    own_tools: ClassVar[tuple[type[Action], ...]] = ()
    """More for the by-hand step. Their lines start with `hand`, and they tell `Tools.note` what they did."""

    def __init__(self, play: Play[S]) -> None:
        self.play, self.records = play, play.records

    @abstractmethod
    def things(self, sort: str) -> Sequence[Thing]:
        """All of one sort that are in play. It is never asked for the players."""

    @abstractmethod
    def texts(self) -> Sequence[Text]:
        """Every text in play that is read in the language. It is asked often, and should be quick if there is none."""

    @abstractmethod
    def stat(self, thing: Thing, name: str) -> int:
        """As it is now, with all its bonuses. "life" is what it has left. For a thing that has left play, 0 will do."""

    def is_in_state(self, thing: Thing, state: str) -> bool:
        return False

    def ground(self, thing: Thing) -> str:
        return ""

    def distance(self, one: Thing, other: Thing) -> int | None:
        """By their spots, as one of them may have left play. None if there is no way between them."""
        return None

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool:
        steps = self.distance(thing, anchor)
        return steps is not None and (steps == 1 if relation == "adjacent" else steps <= (most or 0))

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int:
        """True or false, or the number that the fact's bound is on."""
        return False

    def fight(self) -> Happening | None:
        """The attack under way. Its tags include "attack"."""
        return None

    def reaches(self, text: Text, ability: Ability, thing: Thing) -> bool:
        """Whether the rules let this ability pick the thing, or take it in as one of a group."""
        return True

    def can_pay(self, verb: str, thing: Thing, amount: int) -> bool:
        """For a cost, such as cards to discard or a piece to exhaust."""
        return True

    def purse(self, bill: Bill) -> tuple[str, str]:
        """Whose it is, and what it holds. `can_pay` is asked for the sum of the bills that share one."""
        return bill.thing.id, bill.what or bill.verb

    def can_pay_together(self, text: Text, bills: Sequence[Bill]) -> bool:
        """For what sums cannot tell, as where one card could pay into either of two purses."""
        return True

    def place_in_paying(self, cost: Step) -> int:
        """The lowest is paid first. A piece is turned while it is ready, and leaves when it has paid the rest."""
        return -10 if cost.verb in self.turnings else 10 if cost.verb in self.removals else 0

    def withdraw(self, text: Text) -> None:
        """Where a card waits to be answered between its costs and its steps: the costs have not been paid."""
        raise NotImplementedError

    def is_gone(self, thing: Thing) -> bool:
        """For "if it dies"."""
        return self.find(thing) is None

    async def settle_fates(self) -> None:
        """Before a text asks whether something has died, in a game in which that takes a roll."""

    def is_decided(self) -> bool:
        """Whether the game has just been won or lost, so that no more of a text is carried out."""
        return False

    async def do_together(self, verb: str, deeds: Sequence[Deed]) -> bool:
        """For a verb in `at_once` that is done to several things. False if nothing came of it."""
        raise NotImplementedError

    def watched(self) -> Watched:
        """From `firsts.watched_by`, for all of the game's cards, as any of them may yet come into play."""
        return set()

    def firsts_of(self, ability: Ability) -> Sequence[Trigger]:
        """What an ability is for the first of. A game may have wordings of its own that always hold."""
        return usual_firsts(ability)

    def occasions(self) -> Sequence[Happening]:
        """All that a card could be answering now, in a game in which that can be more than one thing."""
        return ()

    def tags_of(self, text: Text) -> tuple[str, ...]:
        """What its doing counts as, for "cannot be targeted by Spells" and the like."""
        return ("ability",)

    def by_hand_things(self) -> Sequence[Thing]:
        """What players can aim at, with `do_damage`, `do_heal`, `do_exhaust`, `do_defeat` and `do_place`."""
        return self.things(PIECE)

    def by_hand_spaces(self, thing: Thing) -> Sequence[Thing]:
        """Where they can move it. `do_place` gets the space as the deed's `whom`."""
        return ()

    def words_for_sum(self, change: int, *, is_target: bool) -> str:
        """A change to the held result, as a card would print it."""
        return f"this {'takes' if is_target else 'deals'} {abs(change)} {'more' if change > 0 else 'less'} damage."

    def seats(self) -> Sequence[int]:
        """Those that are still in the game."""
        return range(1, len(self.play.setup.players) + 1)

    def player(self, seat: int) -> Thing:
        return Thing(f"p{seat}", self.play.player(seat), seat, sort=PLAYER)

    def every(self, sort: str) -> Sequence[Thing]:
        return [self.player(seat) for seat in self.seats()] if sort == PLAYER else self.things(sort)

    def find(self, thing: Thing) -> Thing | None:
        """As it is now, or None if it has left play."""
        return next((each for each in self.every(thing.sort) if each.id == thing.id), None)

    @property
    def reader(self) -> Language:
        """The language as this game's edition has it."""
        return self.language.in_edition(self.play.setup.edition)

    def reading(self, text: Text) -> Reading:
        if lessons := self.records.rewritten:
            return self.reader.read_taught(text.words, text.card, text.role, *lessons.items())
        return self.reader.read(text.words, text.card, text.role)

    def method_for(self, verb: str) -> Any:
        return getattr(self, f"do_{verb}", None)
