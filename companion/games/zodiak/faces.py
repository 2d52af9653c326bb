"""How a card looks, on screen and on paper."""

from collections.abc import Iterator

from companion.engine.cards import Card, Face
from companion.engine.tints import tint

from .names import (
    AGILITY,
    ARTIFACT,
    CALL,
    CHESSMEN,
    CONTINUOUS,
    ELEMENTS,
    EQUIPMENT,
    GLYPHS,
    HP,
    MAT,
    NORMAL,
    RANGE,
    STAT_LABELS,
    TRAP,
    UNIT,
)
from .profiles import Profile, printed_text, profile_of
from .terrain import elements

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
    profile = profile_of(card)
    text = "\n".join(card_lines(profile))
    if profile.kind == UNIT:
        stats = tuple((symbol, card.text(stat), STAT_LABELS[stat]) for stat, symbol in _SYMBOLS.items())
        emblem = CHESSMEN.get(profile.unit_class, "♟")
        return Face(card.name, unit_line(profile), emblem, _ELEMENT_COLOURS.get(profile.element, tint("")), stats, text)
    if profile.kind == MAT:
        terrain = ", ".join(each for each in ELEMENTS if each in elements(card.text("mat")).values())
        return Face(card.name, f"Mat · {terrain or 'no terrain'}", *LOOKS[MAT], (), text)
    stats = (("Lv", str(profile.level), "Level"), *[("◷", str(profile.turns), "Turns")] * bool(profile.turns))
    return Face(card.name, profile.kind, *LOOKS.get(profile.kind, ("?", tint(""))), stats, text)


def unit_line(profile: Profile) -> str:
    what = " ".join(filter(None, (profile.element, profile.card.text("species"), profile.unit_class)))
    return what + (f" · {GLYPHS[profile.sign]} {profile.sign}" if profile.sign else "")


def card_lines(profile: Profile) -> Iterator[str]:
    """All that the card says, but for its name, kind and first numbers."""
    card, text = profile.card, printed_text(profile.card)
    if profile.kind == UNIT:
        yield from _unit_lines(profile)
        if text:
            yield (f"Ability, level {profile.level}: " if profile.text.on_use else "Ability: ") + text
    else:
        yield text or {CALL: "Call a Unit", MAT: "Its squares change nothing"}.get(profile.kind, "")
    if cost := card.text("cost"):
        yield f"Cost: {cost}"


def _unit_lines(profile: Profile) -> Iterator[str]:
    card = profile.card
    for level in (2, 3):
        numbers = "  ".join(f"{symbol}\u00a0{profile.stats[stat][level - 1]}" for stat, symbol in _SYMBOLS.items())
        yield f"At level {level}: {numbers}"
    against = [
        f"{label} {card.text(key)}" for key, label in (("resist", "Resists"), ("weak", "Weak to")) if card.text(key)
    ]
    if against:
        yield " · ".join(against)
    for strike in profile.strikes:
        effect = card.text(f"attack{strike.number}_effect")
        yield f"Lv {strike.level} {strike.name} {strike.damage}" + f": {effect}" * bool(effect)
