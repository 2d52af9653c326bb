"""How a card looks, on screen and on paper."""

from collections.abc import Iterator

from companion.engine.cards import Card, Face

from .lands import ground_of
from .names import BOARD, COLOURS, COMMAND, HERO, PORTAL, SKILL, SLASH, SPELLS, SPIL
from .profiles import Profile, profile_of

EMBLEMS = {HERO: "♛", SPIL: "✦", COMMAND: "✎", SLASH: "⚡", PORTAL: "◈", SKILL: "◆", BOARD: "⬢"}


def face(card: Card) -> Face:
    profile = profile_of(card)
    colour, text = COLOURS.get(profile.colour, "#566270"), "\n".join(card_lines(profile))
    return Face(card.name, kind_line(profile), EMBLEMS.get(profile.kind, "?"), colour, tuple(_stats(profile)), text)


def kind_line(profile: Profile) -> str:
    return " ".join(filter(None, (profile.colour, profile.card.text("type"), profile.kind)))


def _stats(profile: Profile) -> Iterator[tuple[str, str, str]]:
    front = profile.faces[0]
    if profile.kind in SPELLS:
        yield "◆", str(profile.cost.total), "VAZ"
    if profile.kind in (HERO, PORTAL):
        yield "♥", str(front.life), "Life" if profile.kind == HERO else "Shield Life"
    if profile.kind in (HERO, SPIL):
        yield "⚔", str(front.power), "Power"
    if profile.level:
        yield "▲", str(profile.level), "Level"
    if profile.kind == SKILL:
        yield "◆", profile.colour, "1 VAZ"
    if profile.kind == BOARD:
        yield "⬢", str(len(ground_of(profile.card.text("board")).steps)), "Hexes"


def card_lines(profile: Profile) -> Iterator[str]:
    card = profile.card
    if profile.cost.coloured:
        yield f"Cost: {profile.cost}"
    yield from filter(None, (card.text("keywords"), *card.text("effect").splitlines()))
    if profile.kind == HERO:
        back, condition = profile.faces[1], card.text("vsync")
        yield f"V face{f' ({condition})' * bool(condition)}: Life {back.life}, Power {back.power}"
        yield from card.text("v_effect").splitlines()
    if profile.kind == BOARD:
        yield "Scan it to play on this board"
