"""What makes a deck (K3, K4), and the two of the starter set."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.cards import Card, Catalog, Deck
from companion.engine.words import count

from ..facts import kind_of
from ..names import CALL, HERO, LINE_UP, MAT, UNIT

DECK_SIZE, MOST_CALLS, BENCH = 30, 6, 13
FIELDED = sum(LINE_UP.values())

STARTER_DECKS = (
    Deck("Rising Sun", {
        "Muster": 3, "Sudden Ally": 1, "Horn of Dawn": 2,
        "Meteor": 3, "Battle Hymn": 2, "Second Wind": 2, "Healing Rain": 1, "Unravel": 1, "Black Bargain": 1,
        "Comet Blade": 2, "Winged Boots": 2, "War Drum": 2, "Orrery": 1, "Everflame": 2,
        "Pitfall": 3, "Mirage": 1, "Null Rune": 1,
    }),
    Deck("Falling Tide", {
        "Muster": 3, "Sudden Ally": 3,
        "Healing Rain": 2, "Gust": 2, "Star Chart": 1, "Unravel": 1, "Rebirth": 1, "Eclipse": 1, "Meteor": 1,
        "Moon Mail": 2, "Spyglass": 2, "Hourglass": 1, "Orrery": 1, "Spring Tide": 2, "Wishing Well": 1,
        "Mirage": 2, "Null Rune": 2, "Quicksand": 2,
    }),
)  # fmt: skip
STARTER_ARMIES = (
    ("Solmane", "Kilnback", "Oxbow", "Ash Rider", "Flint Archer", "Cinder Nun", "Stargazer"),
    ("Nerissa", "Shellwall", "Barrow Knight", "Kelpie", "Stingtail", "Tide Seer", "Night Scribe"),
)
"""One for each deck, with no opposed signs."""


def units_in(deck: Deck, known: Catalog) -> Counter[str]:
    """How many of each class. A list may leave its Units out, and then any may be shown."""
    classes = Counter[str]()
    for name, copies in deck.counts.items():
        if (card := known.get(name)) and kind_of(card) == UNIT:
            classes[card.text("class")] += copies
    return classes


def needs_no_deck(card: Card, deck: Deck, known: Catalog) -> bool:
    return kind_of(card) == MAT or (kind_of(card) == UNIT and not units_in(deck, known))


def deck_problems(deck: Deck, known: Catalog) -> Iterator[str]:
    kinds, units = Counter[str](), units_in(deck, known)
    for name, copies in deck.counts.items():
        kinds[kind_of(card) if (card := known.get(name)) else ""] += copies
    if (size := deck.size - kinds[UNIT] - kinds[MAT]) != DECK_SIZE:
        yield f"K4: The deck has {count(size, 'Enchantment')}, not {DECK_SIZE}."
    if kinds[CALL] > MOST_CALLS:
        yield f"K4: The deck has {kinds[CALL]} Unit Calls; the limit is {MOST_CALLS}."
    for unit_class, needed in LINE_UP.items() if units else ():
        if units[unit_class] < needed:
            listed = count(units[unit_class], unit_class, "Heroes" if unit_class == HERO else "")
            yield f"K3: The list has {listed}, and the field needs {needed}."
    if units.total() > FIELDED + BENCH:
        yield f"K3: The list has {units.total()} Units; the field and the Bench hold {FIELDED + BENCH}."
