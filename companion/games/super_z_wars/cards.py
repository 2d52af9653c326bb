"""What a card holds. Zombie tokens and the rows of the target table are cards too."""

import re
from functools import lru_cache

from companion.engine.cards import Card, Field, Schema
from companion.engine.words import count, fold

from .text.vocabulary import GRAMMAR

ZOMBIE, ARMOR, MOMENTUM, WEAPON, CHIP = "Zombie", "Armor", "Momentum", "Weapon", "Chip"
SINGULARITY, POWER, MOVE, TRAIT, WILD, TARGETS = "Singularity", "Power", "Move", "Trait", "Wild", "Targets"
UPGRADE = "Upgrade"
"""One of no particular type."""
COMPONENT = "Component"
UPGRADES = (ARMOR, MOMENTUM, WEAPON, UPGRADE)
HOLDABLE = (*UPGRADES, CHIP, SINGULARITY, POWER, MOVE, TRAIT, COMPONENT)
WORTH = {ARMOR: 1, MOMENTUM: 1, WEAPON: 1, UPGRADE: 1, CHIP: 1, SINGULARITY: 5}
TIERS = range(10)
MOST_COPIES = 99

LOOKS = {
    ZOMBIE: ("Super Zombie", "☣", "#4d6b2a"),
    ARMOR: ("Armor Upgrade", "◈", "#35618f"),
    MOMENTUM: ("Momentum Upgrade", "➤", "#2f7278"),
    WEAPON: ("Weapon Upgrade", "⚔", "#93492f"),
    CHIP: ("A.I. Chip", "▣", "#4a569c"),
    SINGULARITY: ("Singularity", "✺", "#654a8c"),
    POWER: ("Power Card", "☢", "#8c3f62"),
    MOVE: ("Move Card", "➜", "#566270"),
    TRAIT: ("Super Trait", "★", "#80632c"),
    WILD: ("Wild Component", "✱", "#3a7550"),
    TARGETS: ("Target table", "◎", "#566270"),
    UPGRADE: ("Upgrade", "▲", "#4f6479"),
    COMPONENT: ("Component Card", "✱", "#5c6b4a"),
}
"""For each kind: its full name, its emblem and its colour."""
_TYPE = re.compile(
    r"(?:counts as an? )?(?:a\.?i\.? )?(armou?r|momentum|weapon|chip)(?: upgrade)?(?:[.:]\s*|\n|$)", re.IGNORECASE
)
_FULL_NAMES = tuple((fold(name), kind) for kind, (name, _, _) in LOOKS.items())


SCHEMA = Schema(
    fields=(
        Field("kind", "Kind", "choice", headers=("type", "card type"), choices=tuple(LOOKS), aliases=_FULL_NAMES),
        Field("strength", "Strength", "number", headers=("str",), guesses=("power", "attack")),
        Field("tier", "Tier", "number", headers=("trait tier",), guesses=("level",), numbers=TIERS),
        Field("reach", "Up to Zombie tier", "number", numbers=TIERS),
        Field("group", "At a time", "number", headers=("group size",), numbers=range(21)),
        Field("moves", "Move Cards", "number", numbers=range(10)),
        Field("needs", "Only this Move Card", "text"),
        Field("effect", "Effect", "effects", headers=("effects", "ability", "rules text"), guesses=("text", "rules")),
    ),
    grammar=GRAMMAR,
    kind_field="kind",
)

STANDARD = {
    word: SCHEMA.card(name, {"kind": kind, "effect": effect})
    for word, name, kind, effect in (
        ("armor", "Armor Upgrade", ARMOR, ""),
        ("momentum", "Momentum Upgrade", MOMENTUM, ""),
        ("weapon", "Weapon Upgrade", WEAPON, ""),
        ("chip", "A.I. Chip", CHIP, ""),
        ("singularity", "The Singularity", SINGULARITY, ""),
        ("nuke", "The Nuke", POWER, "Before the dice: the target rolls 1 die with no modifiers"),
        ("move", "Move Card", MOVE, ""),
        ("alpha", "Alpha Indestructible 2.0", TRAIT, "May attack again after a defeat"),
    )
}
"""What the rules themselves name, by its word in the notation. These exist whichever cards a game is played with."""
STANDARD_BY_KEY = {card.key: card for card in STANDARD.values()}
COMPONENT_CARD = SCHEMA.card("Component Card", {"kind": COMPONENT, "effect": ""})
"""The ledgers count these only in a game whose cards speak of them."""

_ASKED = {ZOMBIE: ("strength", "tier"), TRAIT: ("tier",), TARGETS: ("tier", "reach", "group", "moves")}
_OPTIONAL = {TARGETS: ("needs",), WILD: (), COMPONENT: ()}


@lru_cache(maxsize=4096)
def standard_card(name: str) -> Card | None:
    return STANDARD_BY_KEY.get(fold(name))


def kind_of(card: Card) -> str:
    """A sheet with no column for it is a bag of Zombies. An Upgrade's text may open with its type."""
    kind = (standard_card(card.name) or card).text("kind") or ZOMBIE
    return (_opening_type(card.text("effect"))[0] or kind) if kind == UPGRADE else kind


@lru_cache(maxsize=1024)
def _opening_type(text: str) -> tuple[str, str]:
    """The two parts of "Weapon. +1 against players"."""
    found = _TYPE.match(text)
    return (found[1].title().replace("our", "or"), text[found.end() :]) if found else ("", text)


def rules_text(card: Card) -> str:
    """Its text, less an opening that only names its kind."""
    kind, rest = _opening_type(card.text("effect"))
    return rest if kind == kind_of(card) else card.text("effect")


def most_copies(card: Card) -> int:
    return 1 if kind_of(card) in (SINGULARITY, TRAIT) else MOST_COPIES


def fields_for(card: Card) -> tuple[Field, ...]:
    kind = kind_of(card)
    return SCHEMA.form(("kind", *_ASKED.get(kind, ())), _OPTIONAL.get(kind, ("effect",)))


def several(name: str, copies: int) -> str:
    return f"{name} ×{copies}" if copies > 1 else name


def price_text(row: Card) -> str:
    moves, needs = row.number("moves"), row.text("needs")
    return f"{moves} × {needs}" if needs else count(moves, "Move Card")
