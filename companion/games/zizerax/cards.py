"""What a fighter card holds, and what makes a deck."""

from collections.abc import Iterator

from companion.engine.cards import Card, Catalog, Deck, Field, Schema
from companion.engine.words import count

from .text.lexicon import LANGUAGE
from .text.reading import PHRASES, explain
from .text.vocabulary import GRAMMAR

DECK_SIZE = 12

SCHEMA = Schema(
    fields=(
        Field(
            "attack",
            "Attack",
            "number",
            required=True,
            headers=("atk", "att", "attack points", "angriff"),
            guesses=("power", "strength", "damage", "dmg"),
        ),
        Field(
            "health",
            "Health",
            "number",
            required=True,
            headers=("hp", "life", "hit points", "health points", "leben"),
            guesses=("def", "defense", "defence", "toughness"),
            numbers=range(1, 1000),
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
    explains=explain,
    language=LANGUAGE,
    phrases=PHRASES,
)


def fields_for(card: Card) -> tuple[Field, ...]:
    """Every card has the book's three stats, though a sheet may leave its Block column out."""
    return SCHEMA.form(("attack", "health", "block"), ("ranged", "race", "effect"))


def deck_problems(deck: Deck, known: Catalog) -> Iterator[str]:
    if deck.size != DECK_SIZE:
        yield f"Z1: The deck has {count(deck.size, 'card')}, not {DECK_SIZE}."
