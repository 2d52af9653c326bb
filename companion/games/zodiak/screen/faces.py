"""How a card looks, on screen and on paper."""

from collections.abc import Iterator

from companion.engine.cards import Card, Face
from companion.engine.tints import tint

from ..facts import CardFacts, facts_of, printed_text
from ..names import (
    AGILITY,
    ARTIFACT,
    CALL,
    CHESSMEN,
    CONTINUOUS,
    EQUIPMENT,
    HP,
    MAT,
    NORMAL,
    RANGE,
    STAT_LABELS,
    TRAP,
    UNIT,
)
from ..rules.terrain import PLANS, elements

LOOKS = {
    NORMAL: ("✦", "#35618f"),
    CALL: ("⚑", "#80632c"),
    EQUIPMENT: ("⚔", "#566270"),
    ARTIFACT: ("◈", "#2f7278"),
    CONTINUOUS: ("∞", "#3d7550"),
    TRAP: ("⚠", "#8c3f62"),
    MAT: ("▦", "#5f6f2e"),
}
_ELEMENT_COLOURS = {
    "Fire": "#a2432a",
    "Water": "#2c62a0",
    "Wind": "#25786c",
    "Earth": "#5c7028",
    "Light": "#8f6c14",
    "Dark": "#58408a",
}
_SYMBOLS = {HP: "♥", AGILITY: "➤", RANGE: "◎"}


def face(card: Card) -> Face:
    facts = facts_of(card)
    text = "\n".join(card_lines(facts))
    if facts.kind == UNIT:
        stats = tuple((symbol, card.text(stat), STAT_LABELS[stat]) for stat, symbol in _SYMBOLS.items())
        emblem = CHESSMEN.get(facts.unit_class, "♟")
        return Face(card.name, unit_line(facts), emblem, _ELEMENT_COLOURS.get(facts.element, tint("")), stats, text)
    if facts.kind == MAT:
        paints = [paint.note for paint in PLANS.layers[0].paints if paint.note in elements(card.text("mat")).values()]
        terrain = ", ".join(facts.terrain.get(each, each) for each in paints)
        return Face(card.name, f"Mat · {terrain or 'no terrain'}", *LOOKS[MAT], (), text)
    stats = (("Lv", str(facts.level), "Level"), *([("◷", str(facts.turns), "Turns")] if facts.turns else []))
    return Face(card.name, facts.kind, *LOOKS.get(facts.kind, ("?", tint(""))), stats, text)


def unit_line(facts: CardFacts) -> str:
    what = " ".join(filter(None, (facts.element, facts.card.text("species"), facts.unit_class)))
    return what + (f", {facts.sign}" if facts.sign else "")


def card_lines(facts: CardFacts) -> Iterator[str]:
    """All that the card says, but for its name, kind and first numbers. A small screen cuts off the last lines."""
    card, text = facts.card, printed_text(facts.card)
    if facts.kind == UNIT:
        yield from _strike_lines(facts)
        if text:
            yield (f"Ability, level {facts.level}: " if facts.text.on_use else "Ability: ") + text
    else:
        yield text or {CALL: "Call a Unit", MAT: "Its squares change nothing"}.get(facts.kind, "")
    if cost := card.text("cost"):
        yield f"Cost: {cost}"
    if facts.kind == UNIT:
        yield from _body_lines(facts)


def _strike_lines(facts: CardFacts) -> Iterator[str]:
    for strike in facts.strikes:
        effect = facts.card.text(f"attack{strike.number}_effect")
        yield f"Lv {strike.level} {strike.name} {strike.damage}" + (f": {effect}" if effect else "")


def _body_lines(facts: CardFacts) -> Iterator[str]:
    card = facts.card
    against = [
        f"{label} {card.text(key)}" for key, label in (("resist", "Resists"), ("weak", "Weak to")) if card.text(key)
    ]
    if against:
        yield " · ".join(against)
    for level in (2, 3):
        numbers = "  ".join(f"{symbol}\u00a0{facts.stats[stat][level - 1]}" for stat, symbol in _SYMBOLS.items())
        yield f"At level {level}: {numbers}"
