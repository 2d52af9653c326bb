"""What makes a deck (V1, V2), and the two of the starter set."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.cards import Card, Catalog, Deck
from companion.engine.words import count

from ..names import BOARD, HERO, PORTAL, SKILL, SPELLS
from ..text.facts import facts_of

SECTIONS = {HERO: 1, "Spell": 30, PORTAL: 8, SKILL: 9}
SHIELD_LIFE = 20

_GATES = {"Reed Gate": 2, "Oak Gate": 2, "Iron Gate": 2, "Moon Gate": 2}
STARTER_DECKS = (
    Deck("Kiln and Crown", {
        "Pyrra": 1, **_GATES, "Ember": 6, "Forge": 1, "Sunbeam": 2,
        "Cinder": 3, "Fizzle": 3, "Kestrel": 3, "Sentry": 2, "Jackal": 3, "Rammer": 2, "Herald": 1, "Vulkan": 1,
        "Scorch": 3, "Fury": 2, "Bombard": 2, "Sunlance": 2, "Rekindle": 2, "Encore": 1,
    }),
    Deck("Tide and Thorn", {
        "Marrow": 1, **_GATES, "Ripple": 6, "Spring": 1, "Sprout": 2,
        "Minnow": 3, "Otter": 3, "Wisp": 3, "Skipper": 3, "Bramble": 2, "Heron": 2, "Old Yew": 1, "Kraken": 1,
        "Riptide": 2, "Hush": 2, "Barkskin": 2, "Dredge": 2, "Drown": 2, "Salvage": 1, "Scry": 1,
    }),
)  # fmt: skip


def needs_no_deck(card: Card, deck: Deck, known: Catalog) -> bool:
    return facts_of(card).kind == BOARD


def deck_problems(deck: Deck, known: Catalog) -> Iterator[str]:
    cards = [(facts_of(each), copies) for name, copies in deck.counts.items() if (each := known.get(name))]
    sections = Counter[str]()
    for card, copies in cards:
        sections["Spell" if card.kind in SPELLS else card.kind] += copies
    for section, wanted in SECTIONS.items():
        if sections[section] != wanted:
            listed = count(sections[section], section, "Heroes" if section == HERO else "")
            yield f"V1: The deck has {listed}, not {wanted}."
    if (total := sum(card.faces[0].life * copies for card, copies in cards if card.kind == PORTAL)) != SHIELD_LIFE:
        yield f"V2: Portals add up to {total}, not {SHIELD_LIFE}."
    for card, _ in cards:
        if card.kind in ("", BOARD):
            yield f"V1: {card.name} is no Hero, Spell, Portal or Skill."
