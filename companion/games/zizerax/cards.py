"""What a fighter card holds and shows, and what makes a deck."""

from collections.abc import Iterator

from companion.engine.cards import Card, Deck, Face, Field, Schema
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

_EMBLEMS = {
    "beast": "♞",
    "clockwork": "⚙",
    "demon": "♆",
    "dwarf": "⚒",
    "elf": "❦",
    "giant": "♜",
    "goblin": "☄",
    "human": "⚜",
    "spirit": "☾",
    "undead": "☠",
}


def emblem(race: str) -> str:
    return _EMBLEMS.get(fold(race), "♟")


def face(card: Card) -> Face:
    ranged = card.values["ranged"]
    stats = [
        (RANGED if ranged else MELEE, card.text("attack"), "Ranged" if ranged else "Melee"),
        (HEALTH, card.text("health"), "Health"),
    ]
    if card.values["block"]:
        stats.append((BLOCK, card.text("block"), "Block"))
    return Face(card.name, card.text("race"), emblem(card.text("race")), tuple(stats), card.text("effect"))


def deck_problems(deck: Deck) -> Iterator[str]:
    if deck.size != DECK_SIZE:
        yield f"Z1: The deck has {count(deck.size, 'card')}, not {DECK_SIZE}."
