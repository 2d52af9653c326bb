"""A card as it is drawn and printed."""

from companion.engine.cards import Card, Face
from companion.engine.words import signed

from ..cards import LOOKS, MOVE, TARGETS, WILD, WORTH, ZOMBIE, kind_of, price_text

_USES = {MOVE: "Spend it to attack", WILD: "Scan it with each Wild purchase, to bring in a Super Zombie"}


def row_text(row: Card) -> str:
    return (
        f"From Trait tier {row.text('tier')}: Zombies up to tier {row.text('reach')}, "
        f"{row.text('group')} at a time, for {price_text(row)}"
    )


def face(card: Card) -> Face:
    kind, text = kind_of(card), card.text("effect")
    stats = [("⚔", signed(WORTH[kind]), "In a fight")] if kind in WORTH else []
    if kind == ZOMBIE:
        stats.append(("⚔", card.text("strength"), "Strength"))
    if card.values["tier"]:
        stats.append(("★", card.text("tier"), "Tier"))
    if kind == TARGETS:
        stats += [("☣", card.text("reach"), "Up to tier"), ("×", card.text("group"), "At a time")]
        text = row_text(card)
    return Face(card.name, *LOOKS[kind], tuple(stats), text or _USES.get(kind, ""))
