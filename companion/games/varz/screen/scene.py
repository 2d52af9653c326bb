"""The table: the hexes, and beside them the card in hand and both players' Holders."""

from msgspec.structs import replace

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.scene import (
    AT_REST,
    BY_HAND,
    Beside,
    Cells,
    LargeCard,
    Mark,
    Moment,
    Piece,
    Scene,
    Side,
    Tone,
    Words,
    Zone,
    column,
)

from ..names import COLOURS
from ..rules.lands import OWNERS, STAND_IN_NAME, board_of
from .pieces import pieces_of

_HOLDER_PLACES = 9
_SKILL_ICONS = {
    "Red": "fire",
    "Blue": "water",
    "Green": "leaf",
    "Yellow": "lightning-bolt",
    "Purple": "star-four-points",
    "Orange": "hexagon",
    "White": "white-balance-sunny",
    "Black": "weather-night",
}
"""So that no Skill is told by its colour alone."""
_SHAPES = {1: "square-rounded-outline", 2: "circle-outline"}
TERRAIN = (
    *(
        (land.casefold(), Mark(_SHAPES[seat], meaning=f"Land {land}, of player {seat}"))
        for land, seat in OWNERS.items()
    ),
    *((f"hero {seat}", Mark("crown-outline", meaning=f"The hex of player {seat}'s Hero")) for seat in _SHAPES),
    ("portal", Mark("", meaning="The land's Portals stand here")),
)
Lines = tuple[tuple[str, Tone], ...]


def scene(table: View, viewer: int | None = None, moment: Moment = AT_REST) -> Scene:
    guide, pieces = moment.guide, pieces_of(table, moment.guide.focus)
    cells = Cells(board_of(STAND_IN_NAME, table["board"]), pieces, TERRAIN)
    if moment.mode == "rolling":
        return Scene(cells, guide.marks, guide.astray)
    if moment.mode == "picking":
        # The Holder is what a player picks a card by.
        seat = moment.seat or table["active"] or 1
        return Scene(column(cells, _side(table["seats"][seat - 1], table, "", 50), gap=3), guide.marks, guide.astray)
    card = _in_hand(table, guide.focus, pieces, moment.played)
    sides = tuple(_side(side, table, guide.focus, 70 if card else 0) for side in reversed(table["seats"]))
    return Scene(Beside(cells, card, sides), guide.marks, guide.astray)


def _in_hand(table: View, focus: str, pieces: dict[str, Piece], played: str) -> Zone | None:
    """The chosen card, the one just played, what waits for an answer, or else the Hero whose turn it is."""
    if (chosen := pieces.get(focus)) and chosen.card:
        return LargeCard(chosen, _if_unblocked(table, focus))
    if played:
        return LargeCard(Piece(played, card=played), _waiting(table)[len(table["chain"]) :])
    if table["chain"]:
        attackers = (pieces[cell] for link in table["chain"] for cell in link["fighters"][:1])
        attacker = next(attackers, None)
        return LargeCard(replace(attacker, is_chosen=False), _waiting(table)) if attacker else Words(_waiting(table))
    heroes = (cell for cell, unit in table["hexes"].items() if unit["hero"] and unit["seat"] == table["active"])
    return next((LargeCard(pieces[cell]) for cell in heroes), None)


def _if_unblocked(table: View, focus: str) -> Lines:
    attacks = [each for each in table["attacks"] if each["from"] == focus]
    sums: Lines = tuple((f"{each['to']}: {', '.join(each['unblocked']) or 'no damage'}", "changed") for each in attacks)
    caveat = f", without the {BY_HAND_MARK} text" if any("by_hand" in each for each in attacks) else ""
    return ((f"If unblocked{caveat}:", "quiet"), *sums) if sums else ()


def _waiting(table: View) -> Lines:
    links: Lines = tuple((link["text"], "plain") for link in reversed(table["chain"]))
    events: Lines = tuple((text, "changed") for text in (table["unanswered"] or {}).get("events", ()))
    return (*links, ("If nobody answers:", "quiet"), *events) if events else links


def _side(side: View, table: View, focus: str, size: float) -> Side:
    ready = sum(side["vaz"].values())
    in_words = " + ".join(f"{amount} {colour}" for colour, amount in side["vaz"].items()) or "none"
    counters = (
        Mark("rhombus", str(ready), f"Ready VAZ: {in_words}", "plain" if ready else "quiet"),
        Mark("chevron-triple-up", str(side["level"]), "Level"),
        Mark("hand-back-left", str(side["hand"]), "Cards in hand"),
        Mark("cards", str(side["deck"]), "Cards in the deck"),
        Mark("grave-stone", str(len(side["abyss"])), "Cards in the Abyss"),
        Mark("exit-run", str(len(side["banish"])), "Banished cards"),
    )
    holder = [*map(_skill, side["holder"]), *[Mark("")] * (_HOLDER_PLACES - len(side["holder"]))]
    spot = f"side p{side['seat']}"
    return Side(
        side["seat"],
        side["player"],
        spot,
        counters,
        (tuple(holder),),
        note=f"Ready VAZ: {in_words}",
        is_active=bool(table["turn"]) and table["active"] == side["seat"],
        is_chosen=focus == spot,
        size=size,
    )


def _skill(skill: View) -> Mark:
    colour, state = skill["colour"], ", Synced" if skill["synced"] else ""
    icon = BY_HAND.icon if "by_hand" in skill else _SKILL_ICONS.get(colour, "eye-off")
    meaning = f"{skill['name']} ({colour}){state}" if skill["name"] else f"A face-down Skill{state}"
    return Mark(icon, meaning=meaning, tone="quiet" if skill["synced"] else "plain", colour=COLOURS.get(colour, ""))
