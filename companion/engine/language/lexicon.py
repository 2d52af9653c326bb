"""What a game adds to the language: its nouns and stats, and the mechanics that it can play.

Phrases are written as `matcher` describes, in standard words and without "the". They may use `{n}` (a number),
`{amount}`, `{who}`, `{whom:who}`, `{what:stat}`, `{what:kind}`, `{what:ground}`, `{what:tag}` and `{spaces}` (the word
for a space). What `says` gives is our own wording, with `{n}`, `{who}`, `{whom}` and `{what}`; `{s}` is a plural's s.
`{signed}` is "+2", and `{change}` is "2 more" or "2 less".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ..play import EDITION
from .matcher import Matcher
from .meaning import PIECE, Ability, Who


@dataclass(frozen=True)
class Noun:
    one: str
    many: str
    who: Who = field(default_factory=Who)
    """What it stands for, such as a piece of the kind "hero"."""
    is_unique: bool = False
    """True if a side has one, so that "your Hero" asks for no choice."""


@dataclass(frozen=True)
class Stat:
    """A number that "+2" can go before. The game asks `World.modifiers` for it wherever it counts."""

    name: str
    phrases: Sequence[str]
    _: KW_ONLY
    label: str = ""
    in_fight: bool = False
    """True if it is always asked for in a fight, so that it can hang on the opponent."""
    sorts: Sequence[str] = (PIECE,)
    can_change: bool = True
    """False for one that can only be tested or counted, such as a cost."""


@dataclass(frozen=True)
class Trait:
    """A ban, a permission or a change to a rule. It is a stat whose amount is 1, unless its phrase has `{n}`."""

    name: str
    phrases: Sequence[str]
    """What follows its subject, as in `cannot move`."""
    says: str
    _: KW_ONLY
    about: Sequence[str] = ()
    """Whole clauses, which have `{who}` in them."""
    in_fight: bool = False
    sorts: Sequence[str] = (PIECE,)
    is_spent: bool = False
    """True if the game calls `World.spend` each time it is used, so that it can be "once per turn"."""
    is_harmful: bool = False
    until: str = ""
    """How long it lasts, where its phrases say so themselves."""
    is_keyword: bool = False
    """Then its phrases are its name, which a piece has, gains or loses."""


@dataclass(frozen=True)
class Verb:
    """Something that happens once. The game's `World` carries it out in a method called `do_` and its name."""

    name: str
    phrases: Sequence[str]
    """Orders, as in `exhaust~ {who}`. Without `{who}`, one is done to or by its subject, as in `draw~ {n} card~`."""
    says: str
    _: KW_ONLY
    sorts: Sequence[str] = (PIECE,)
    whom_sorts: Sequence[str] = (PIECE,)
    is_harmful: bool = False
    is_cost: bool = False
    """True if it can stand before a colon, as the price of an ability."""


@dataclass(frozen=True)
class Moment:
    """Something that sets text off. The game tells `World.happened` of it, with its actor and its target."""

    name: str
    phrases: Sequence[str]
    """What follows "when", with `{actor:who}`, `{target:who}` and `{tags}`. The first of them is its subject."""
    says: str
    """With `{actor}` and `{target}`. A part in square brackets is left out if its party is not named."""
    _: KW_ONLY
    headings: Sequence[str] = ()
    """Words that stand alone before a colon or a comma, such as `on hit`. They are about the card's own piece."""
    about_target: bool = False
    """Whether that piece is its target."""
    parties: Sequence[str] = (PIECE, PIECE)
    """The sorts of its actor and its target, with "" for one that it has not got."""
    in_fight: bool = False
    """True if it comes before an attack's result, so that a bonus gained then is for that attack."""
    has_amount: bool = False


@dataclass(frozen=True)
class Term:
    """A state ("wounded"), a relation ("behind"), a fact ("it is your turn"), a duration or a label on an ability."""

    name: str
    phrases: Sequence[str]
    says: str = ""


@dataclass(frozen=True)
class Role:
    """Where a text is printed, which decides what it can mean."""

    this: str = PIECE
    """The sort of thing that "this" is, or "" for a card that is on nothing."""
    stays: bool = True
    """False for a card that is played and gone."""
    doing: Literal["used", "hit", "none"] = "used"
    """What an order with no trigger is: an ability or the card's play; what its attack does on a hit; or senseless."""
    until: str = ""
    """How long a bonus from an order lasts if the text does not say. With "", it has to say."""
    follows_up: bool = True
    """Whether "more damage" that hangs on a roll or a choice may be dealt just after the blow that it adds to."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Lexicon:
    nouns: Sequence[Noun]
    """The first is the plain word for a piece. That of each other sort is the first with that sort."""
    roles: Mapping[str, Role]
    stats: Sequence[Stat] = ()
    life: Sequence[str] = ("hp", "health", "life")
    traits: Sequence[Trait] = ()
    verbs: Sequence[Verb] = ()
    moments: Sequence[Moment] = ()
    kinds: Sequence[str] = ()
    """Races, elements and the like that need no capital letter."""
    reserved: Sequence[str] = ()
    """The game's own terms that are in none of its phrases, so that a capital does not make a race of one."""
    states: Sequence[Term] = ()
    """Adjectives, for `World.is_in_state`."""
    places: Sequence[Term] = ()
    """States that follow a noun, such as `in front row`."""
    relations: Sequence[Term] = ()
    """For `World.relates`, besides "adjacent" and "within". Each phrase has `{anchor:who}`, and may have `{n}`."""
    has_distance: bool = True
    grounds: Sequence[str] = ()
    """Terrains that need no "space" after them. If there are any, a player's own word will do before "space"."""
    piles: Sequence[Term] = ()
    """Each is a sort. "A Spil from your Abyss" is of the sort "abyss"; `says` is "in {whose} Abyss"."""
    piled: Mapping[str, str] = field(default_factory=dict)
    """Adjectives that mean a pile, such as "benched"."""
    tags: Sequence[Term] = ()
    """Kinds of attack, such as `melee`. A phrase that ends in ! is a noun by itself, as `spell~ !` is."""
    hit_tag: str = "attack"
    """The tag of all damage that counts as a hit."""
    facts: Sequence[Term] = ()
    """Whole clauses that follow "if", for `World.is_so`. One may have `{bound}`, as in "3 or more"."""
    durations: Sequence[Term] = ()
    """Besides for good, and until the game's call of `World.expire` with each of these names."""
    limits: Sequence[str] = ("turn", "game")
    never_for_good: Sequence[tuple[str, str]] = ()
    """Moments, each with a stat or "" for any, at which nobody means a bonus to stay. It must say how long."""
    marks: Sequence[Term] = ()
    """Labels before a colon that are neither a name nor a cost, such as `ranged ability`."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    spellings: Sequence[tuple[str, str]] = ()
    """Patterns, in any letter case, and what each is replaced by before a sentence is parted into words."""
    more_phrases: Callable[[Matcher], None] = lambda matcher: None
    """Adds to the grammar's own rules, for a turn of phrase that only this game has."""
    prepare: Callable[[Ability, str], Ability] = lambda ability, role: ability
    """The game's first word on an ability as it is written, before `sense` settles it. It may raise `Senseless`."""
    check: Callable[[Ability, str], Ability] = lambda ability, role: ability
    """The game's last word on an ability in a role. It raises `Senseless` for one that it cannot play as written."""
    edition: int = EDITION
    """The latest that reads cards in this way. `Language.in_edition` sets it."""
