"""The well-known keywords of other card games, for which VARZ has no rule of its own."""

import re
from functools import partial

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.words import fold

from ..names import OVERSTRIKE
from .traits import (
    CANNOT_ATTACK,
    DEATHTOUCH,
    FIRST_STRIKE,
    HASTE,
    INDESTRUCTIBLE,
    LIFESTEAL,
    MORE_ATTACKS,
    REACH,
    UNBLOCKABLE,
)
from .triggers import STARTS

_TRAITS = {
    HASTE: "haste|rush|charge",
    FIRST_STRIKE: "first strike / quick attack",
    LIFESTEAL: "lifesteal|lifelink / life steal|link",
    DEATHTOUCH: "deathtouch|poisonous|venomous|lethal",
    INDESTRUCTIBLE: "indestructible",
    UNBLOCKABLE: "unblockable",
    MORE_ATTACKS: "windfury",
    OVERSTRIKE: "trample",
}
_NAMES = (
    "haste|rush|charge|first strike|quick attack|life ?steal|life ?link|deathtouch|poisonous|venomous|lethal"
    "|indestructible|unblockable|windfury|trample|defender|hexproof|shroud|barrier|divine shield|armou?r|tough"
    "|ranged?|reach|thorns|regenerate|regeneration|regen|spell damage"
)
_EXPLAINED = re.compile(rf"\b({_NAMES})( \+?\d+)?\.? ?\(([^()]{{8,}}?)\.?\)\.?", re.IGNORECASE)
OWN_WORD = " keyword"
_PLAIN = "a an the this that it its is are as by in of to s spil spils unit you your they their deal deals dealt damage"
_FIRST = (
    "before first",
    "if drops dropped destroyed takes none no back "
    "combat fight fights battle other does do strikes hits opponent enemy without strike",
)
_STEALS = ("heal heals gain gains restores", "also hero life much many equal same amount when whenever causes for")
_TOUCH = ("destroy destroys destroyed drop drops dropped kills", "any amount enough damaged damages")
_HASTE = ("attack", "can may on turn same when arrives enters play summoned played immediately right away")
_USUAL = {
    "haste": _HASTE,
    "rush": _HASTE,
    "charge": _HASTE,
    "firststrike": _FIRST,
    "lifesteal": _STEALS,
    "lifelink": _STEALS,
    "deathtouch": _TOUCH,
}
"""Words of which the usual explanation has one, and the others that it may have."""


def with_borrowed_explained(text: str) -> str:
    """Games differ on these words, so brackets after one say what it means, unless they say just the usual."""

    def explained(found: re.Match[str]) -> str:
        telling, others = _USUAL.get(fold(found[1]).replace(" ", ""), ("", ""))
        words = set(re.findall(r"\w+", fold(found[3])))
        is_usual = words & set(telling.split()) and words <= set(f"{telling} {others} {_PLAIN}".split())
        # "Can attack Spils the turn it arrives" leaves Heroes and Portals out.
        is_usual = is_usual and "spils" not in words
        if is_usual:
            return found[1] + ("." if found[0].endswith((".", ".)")) else "")
        # With another word in its name, the language takes it for a keyword of the players' own.
        return f"{found[1]}{found[2] or ''}{OWN_WORD} ({found[3]}.)"

    return _EXPLAINED.sub(explained, text)


def _has(what: str, n: int = 1, conditions: tuple[Condition, ...] = ()) -> tuple[Step, ...]:
    return (Step(BOOST, SUBJECT, Amount(n), what, conditions=conditions),)


def _thorns(n: int) -> Ability:
    attacked = Trigger("attack", target=THIS, about_target=True)
    return Ability((Step("damage", ACTOR, Amount(n)),), (attacked,))


def _regenerates(n: int) -> Ability:
    return Ability((Step("heal", THIS, Amount(n)),), (Trigger(STARTS, YOU),))


def add_borrowed(matcher: Matcher) -> None:
    add = matcher.add
    for trait, words in _TRAITS.items():
        add("keyword", words, constant((trait, 1)))
    add("steps", "is indestructible", constant(_has(INDESTRUCTIBLE)))
    add("steps", "is unblockable", constant(_has(UNBLOCKABLE)))
    add("bonus", "defender", constant(_has(CANNOT_ATTACK)))
    add("bonus", "(armor|armour) {n}", lambda n: _has("damage taken", -n))
    add("bonus", "(range|ranged|reach) {n}", partial(_has, REACH))
    by_foes = (Condition("versus", Who(sort="", side="foe"), words=("effect",)),)
    add("bonus", "hexproof", constant(_has("cannot be targeted", conditions=by_foes)))
    add("bonus", "shroud", constant(_has("cannot be targeted", conditions=(Condition("versus", words=("effect",)),))))
    barrier = "(barrier / divine shield)"
    add("sentence", barrier, constant(Ability(_has("immune"), limit=Limit(1, "game"))))
    add(
        "steps",
        f"(get~ / give~ {{who}}) [a] {barrier}",
        lambda who=SUBJECT: (Step(BOOST, who, what="immune", until="used up"),),
    )
    for word in ("charge", "armor", "armour", "barrier", "shield", "level", "rush", "thorns"):
        add("counters", f"{word} counter~|marker~", constant(f"{word} counters"))
    add("sentence", "thorns {n}", _thorns)
    add("sentence", "(regeneration|regen) {n}", _regenerates)
