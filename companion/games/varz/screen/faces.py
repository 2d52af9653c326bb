"""How a card looks, on screen and on paper."""

from collections.abc import Iterator

from companion.engine.cards import Card, Face

from ..names import BOARD, COLOURS, COMMAND, HERO, PORTAL, SKILL, SLASH, SPELLS, SPIL
from ..rules.lands import ground_of
from ..text.facts import CardFacts, facts_of

EMBLEMS = {HERO: "♛", SPIL: "✦", COMMAND: "✎", SLASH: "⚡", PORTAL: "◈", SKILL: "◆", BOARD: "⬢"}


def face(card: Card) -> Face:
    facts = facts_of(card)
    colour, text = COLOURS.get(facts.colour, "#566270"), "\n".join(card_lines(facts))
    return Face(card.name, kind_line(facts), EMBLEMS.get(facts.kind, "?"), colour, tuple(_stats(facts)), text)


def kind_line(facts: CardFacts) -> str:
    return " ".join(filter(None, (facts.colour, facts.card.text("type"), facts.kind)))


def _stats(facts: CardFacts) -> Iterator[tuple[str, str, str]]:
    front = facts.faces[0]
    if facts.kind in SPELLS:
        yield "◆", f"{facts.cost.total}+X".removeprefix("0+") if facts.cost.variable else str(facts.cost.total), "VAZ"
    if facts.kind in (HERO, PORTAL):
        yield "♥", str(front.life), "Life" if facts.kind == HERO else "Shield Life"
    if facts.kind in (HERO, SPIL):
        yield "⚔", str(front.power), "Power"
    if facts.level:
        yield "▲", str(facts.level), "Level"
    if facts.kind == SKILL:
        yield "◆", facts.colour, "1 VAZ"
    if facts.kind == BOARD:
        yield "⬢", str(len(ground_of(facts.card.text("board")).steps)), "Hexes"


def card_lines(facts: CardFacts) -> Iterator[str]:
    card = facts.card
    if facts.cost.coloured or facts.cost.variable:
        yield f"Cost: {facts.cost}"
    yield from filter(None, (card.text("keywords"), *card.text("effect").splitlines()))
    if facts.kind == HERO:
        back, condition = facts.faces[1], card.text("vsync")
        # In one paragraph, or the V face's text would seem to hold from the start.
        stronger = f"Life {back.life}, Power {back.power}", *card.text("v_effect").splitlines()
        when = f"After V-Sync ({condition})" if condition else "After V-Sync"
        yield f"{when}: {'. '.join(each.rstrip('.') for each in stronger)}"
    if facts.kind == BOARD:
        yield "Scan it to play on this board"
