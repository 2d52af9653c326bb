"""What a card's text means, as data. A game's state may hold some of it, so field names are stored."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

T = TypeVar("T")

PIECE, PLAYER, SPACE = "piece", "player", "space"
"""Sorts of thing. A game adds its own, such as the cards in a pile."""
BOOST = "boost"
"""The verb of every bonus, penalty, ban and permission. `Step.what` names the stat or trait."""
DEALT = "dealt"
"""As an amount's stat: the damage of whatever set the text off."""

Pick = Literal["all", "some", "this", "actor", "target", "chosen", "each", "it", "that", "subject", "both"]
"""`some` are chosen by the card's owner. `actor` and `target` are the two sides of what set the text off, `chosen` is
whatever the step before was aimed at, and `each` is the thing that a condition is being tested on. The last four are
as written, and never outlast `sense`. `both` has its two as the anchors of its tests."""
GONE = "gone"
"""The state of a piece that has left play, which the engine tests itself."""


class Test(Struct, frozen=True, omit_defaults=True):
    name: Literal["kind", "state", "stat", "ground", "relation"]
    words: tuple[str, ...]
    """It passes for any one of them."""
    least: int | None = None
    most: int | None = None
    anchor: "Who | None" = None
    """What a relation such as "adjacent" is to. For a stat, the bounds are then on the difference from that one's."""
    negated: bool = False

    __test__ = False


class Who(Struct, frozen=True, omit_defaults=True):
    pick: Pick = "all"
    sort: str = PIECE
    side: Literal["", "own", "foe"] = ""
    other: bool = False
    """Whether the card's own piece is left out."""
    tests: tuple[Test, ...] = ()
    count: int = 1
    up_to: bool = False
    best: tuple[str, int] | None = None
    """A stat and its sign: only those with the most of it, or the least, can be picked."""


THIS, YOU = Who("this"), Who("all", PLAYER, "own")
IT, SUBJECT, EACH = Who("it"), Who("subject"), Who("each")
ACTOR, TARGET, CHOSEN = Who("actor"), Who("target"), Who("chosen")


class Amount(Struct, frozen=True, omit_defaults=True):
    """`number`, times a stat of `of` if there is a stat, or else times how many `of` there are."""

    number: int = 1
    stat: str = ""
    of: Who | None = None
    halved: bool = False
    most: int | None = None
    floor: int | None = None
    """What a penalty cannot take its stat below."""
    as_dealt: "Amount | None" = None
    """For "the damage dealt" by an earlier step: the amount as written. The rest is what that step prints."""

    @property
    def is_fixed(self) -> bool:
        return not (self.stat or self.of)


class Condition(Struct, frozen=True, omit_defaults=True):
    name: Literal["is", "count", "versus", "fact", "did", "rolled"]
    who: Who | None = None
    tests: tuple[Test, ...] = ()
    words: tuple[str, ...] = ()
    """A fact's name, or the kinds of attack that `versus` means."""
    least: int | None = None
    most: int | None = None
    negated: bool = False
    than: Who | None = None
    """For a count, the bounds are then on how many more there are than of these."""


INSTEAD = Condition("fact", words=("instead",))
"""On a step that takes the place of the one before it. It never outlasts `sense`."""


class Step(Struct, frozen=True, omit_defaults=True):
    verb: str
    who: Who | None = None
    amount: Amount = Amount()
    what: str = ""
    whom: Who | None = None
    """The second party, as in a swap."""
    until: str = ""
    """Empty for a boost that holds while its card is in play."""
    conditions: tuple[Condition, ...] = ()
    optional: bool = False
    options: "tuple[tuple[Step, ...], ...]" = ()
    """For "choose one"."""


class Trigger(Struct, frozen=True, omit_defaults=True):
    event: str
    actor: Who | None = None
    target: Who | None = None
    tags: tuple[str, ...] = ()
    """Any one of them will do, such as "melee"."""
    about_target: bool = False
    """Whether the target is the subject of the sentence, as in "when a friend is attacked"."""


class Limit(Struct, frozen=True):
    times: int
    per: str
    is_first: bool = False
    """True for "the first time each turn", which unlike "once a turn" cannot be kept for a later time."""
    spent_by: tuple[Trigger, ...] = ()
    """What ends that one chance, if a game has moved the ability from the moment that its card names."""


class Ability(Struct, frozen=True, omit_defaults=True):
    steps: tuple[Step, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    costs: tuple[Step, ...] = ()
    limit: Limit | None = None
    conditions: tuple[Condition, ...] = ()
    optional: bool = False
    marks: tuple[str, ...] = ()
    """The game's own labels on it, such as "ranged"."""
    mode: Literal["always", "triggered", "used"] = "used"
    """A used one is an action on a piece, or what a card does when it is played."""
    name: str = ""
    text: str = ""
    stacks: bool = True
    """False if two copies of its bonus on one piece count as one."""
    offers: int = 0
    """How many opening steps of a used one its owner may pass up, and still do the rest."""
    offers_costs: bool = False
    """Whether its costs buy only those steps."""

    def as_offered(self) -> "Ability":
        """With what it offers as steps, of which the first is asked about and the others follow from that."""
        if not (self.offers or self.offers_costs):
            return self
        costs, price = ((), self.costs) if self.offers_costs else (self.costs, ())
        first, *others = *price, *self.steps[: self.offers]
        tied = (replace(step, conditions=(Condition("did"), *step.conditions)) for step in others)
        steps = replace(first, optional=True), *tied, *self.steps[self.offers :]
        return replace(self, costs=costs, steps=steps, offers=0, offers_costs=False)


class ByHand(Struct, frozen=True):
    """A passage that is not understood, and as much as is known of when it matters."""

    text: str
    triggers: tuple[Trigger, ...] = ()
    name: str = ""
    why: str = ""
    is_quiet: bool = False
    """Its owner has asked for no reminders."""
    opening: str = ""
    """The words that give its triggers, if they end at a comma or a colon."""


class Reading(Struct, frozen=True, dict=True):
    abilities: tuple[Ability, ...] = ()
    by_hand: tuple[ByHand, ...] = ()

    @property
    def used(self) -> list[Ability]:
        return [ability for ability in self.abilities if ability.mode == "used"]

    @cached_property
    def standing(self) -> dict[str, list[tuple[Ability, Step]]]:
        """The steps that always hold, by the stat or trait that each gives."""
        by_stat: dict[str, list[tuple[Ability, Step]]] = {}
        for ability in self.abilities:
            for step in ability.steps if ability.mode == "always" else ():
                by_stat.setdefault(step.what, []).append((ability, step))
        return by_stat

    @cached_property
    def events(self) -> frozenset[str]:
        """All that set off an ability, or bring up a passage."""
        return frozenset(trigger.event for trigger in within(self, Trigger))

    def __bool__(self) -> bool:
        return bool(self.abilities or self.by_hand)


def within(meaning: object, kind: type[T]) -> Iterator[T]:
    """Every part of a meaning that is of this kind, however deep."""
    if isinstance(meaning, kind):
        yield meaning
    for part in astuple(meaning) if isinstance(meaning, Struct) else meaning if isinstance(meaning, tuple) else ():
        yield from within(part, kind)
