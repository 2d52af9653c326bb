"""What a fighter card holds and shows, and what makes a deck."""

from collections.abc import Iterator

from companion.engine.cards import Card, Catalog, Deck, Face, Field, Schema
from companion.engine.tints import tint
from companion.engine.words import count, fold

from .vocabulary import GRAMMAR

DECK_SIZE = 12
MELEE, RANGED, HEALTH, BLOCK = "⚔", "➶", "♥", "◈"

SCHEMA = Schema(
    fields=(
        Field(
            "attack",
            "Attack",
            "number",
            True,
            ("atk", "att", "attack points", "angriff"),
            ("power", "strength", "damage", "dmg"),
        ),
        Field(
            "health",
            "Health",
            "number",
            True,
            ("hp", "life", "hit points", "health points", "leben"),
            ("def", "defense", "defence", "toughness"),
            range(1, 1000),
        ),
        Field("block", "Block", "number", headers=("blk", "armor", "armour", "shield")),
        Field(
            "ranged",
            "Ranged",
            "flag",
            headers=("is ranged", "fernkampf"),
            guesses=("range",),
            choices=("melee", "ranged"),
        ),
        Field("race", "Race", "text", headers=("species", "tribe", "rasse", "volk")),
        Field(
            "effect",
            "Effect",
            "effects",
            headers=(
                "effects",
                "ability",
                "abilities",
                "active ability",
                "ranged ability",
                "passive ability",
                "modifier",
                "modifiers",
                "passive",
                "passives",
                "rules text",
                "effekt",
            ),
            guesses=("text", "card text", "rules"),
        ),
    ),
    grammar=GRAMMAR,
    kind_field="race",
)

_LOOKS = {
    "beast": ("♞", "#80632c"),
    "clockwork": ("⚙", "#2f7278"),
    "demon": ("♆", "#8c3f62"),
    "dwarf": ("⚒", "#93492f"),
    "elf": ("❦", "#3a7550"),
    "giant": ("♜", "#566270"),
    "goblin": ("✹", "#65722a"),
    "human": ("⚜", "#35618f"),
    "undead": ("☠", "#654a8c"),
}


def look(race: str) -> tuple[str, str]:
    """Its emblem and colour."""
    return _LOOKS.get(fold(race)) or ("♟", tint(race))


def face(card: Card) -> Face:
    ranged = card.values["ranged"]
    stats = [
        (RANGED if ranged else MELEE, card.text("attack"), "Ranged" if ranged else "Melee"),
        (HEALTH, card.text("health"), "Health"),
    ]
    if card.values["block"]:
        stats.append((BLOCK, card.text("block"), "Block"))
    return Face(card.name, card.text("race"), *look(card.text("race")), tuple(stats), card.text("effect"))


def deck_problems(deck: Deck, known: Catalog) -> Iterator[str]:
    if deck.size != DECK_SIZE:
        yield f"Z1: The deck has {count(deck.size, 'card')}, not {DECK_SIZE}."
