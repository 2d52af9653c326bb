"""What a fighter card shows."""

from companion.engine.cards import Card, Face
from companion.engine.tints import tint
from companion.engine.words import fold

MELEE, RANGED, HEALTH, BLOCK = "⚔", "➶", "♥", "◈"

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
