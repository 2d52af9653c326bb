"""What a card holds and shows. Zombie tokens and the rows of the target table are cards too."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.cards import Card, Face, Field, Schema
from companion.engine.effects import Clause, Effect, Reminder
from companion.engine.words import count, fold, shorten, signed

from .vocabulary import BONUS, DECLARED, GRAMMAR, NUKE, PERSIST

ZOMBIE, ARMOR, MOMENTUM, WEAPON, CHIP = "Zombie", "Armor", "Momentum", "Weapon", "Chip"
SINGULARITY, POWER, MOVE, TRAIT, WILD, TARGETS = "Singularity", "Power", "Move", "Trait", "Wild", "Targets"
UPGRADES = (ARMOR, MOMENTUM, WEAPON)
HOLDABLE = (*UPGRADES, CHIP, SINGULARITY, POWER, MOVE, TRAIT)
WORTH = {ARMOR: 1, MOMENTUM: 1, WEAPON: 1, CHIP: 1, SINGULARITY: 5}
TIERS = range(10)
MOST_COPIES = 99

LOOKS = {
    ZOMBIE: ("Super Zombie", "☣", "#4d6b2a"),
    ARMOR: ("Armor Upgrade", "◈", "#35618f"),
    MOMENTUM: ("Momentum Upgrade", "➤", "#2f7278"),
    WEAPON: ("Weapon Upgrade", "⚔", "#93492f"),
    CHIP: ("A.I. Chip", "▣", "#4a569c"),
    SINGULARITY: ("Singularity", "✺", "#654a8c"),
    POWER: ("Power Card", "☢", "#8c3f62"),
    MOVE: ("Move Card", "➜", "#566270"),
    TRAIT: ("Super Trait", "★", "#80632c"),
    WILD: ("Wild Component", "✱", "#3a7550"),
    TARGETS: ("Target table", "◎", "#566270"),
}
"""For each kind: its full name, its emblem and its colour."""
_USES = {MOVE: "Spend it to attack", WILD: "Scan it with each Wild purchase, to bring in a Super Zombie"}
_FULL_NAMES = tuple((fold(name), kind) for kind, (name, _, _) in LOOKS.items())


def _remarks(card: Card) -> Iterator[str]:
    for text in reminders(card):
        yield f"“{shorten(text, 70)}” is kept as a reminder. {GRAMMAR.advice(Reminder(text))}".rstrip()
    kind = kind_of(card)
    if kind in WORTH and any(each.action == BONUS and not each.conditions for each in clauses(card)):
        yield f"its text counts on top of its own {signed(WORTH[kind])}. Leave out text that only repeats that."
    if kind == ZOMBIE and not card.text("kind") and not card.number("strength"):
        yield "with no kind and no strength, it is a Zombie of strength 0."


SCHEMA = Schema(
    fields=(
        Field("kind", "Kind", "choice", headers=("type", "card type"), choices=tuple(LOOKS), aliases=_FULL_NAMES),
        Field("strength", "Strength", "number", headers=("str",), guesses=("power", "attack")),
        Field("tier", "Tier", "number", headers=("trait tier",), guesses=("level",), numbers=TIERS),
        Field("reach", "Up to Zombie tier", "number", numbers=TIERS),
        Field("group", "At a time", "number", headers=("group size",), numbers=range(21)),
        Field("moves", "Move Cards", "number", numbers=range(10)),
        Field("needs", "Only this Move Card", "text"),
        Field("effect", "Effect", "effects", headers=("effects", "ability", "rules text"), guesses=("text", "rules")),
    ),
    grammar=GRAMMAR,
    kind_field="kind",
    remarks=_remarks,
)

STANDARD = {
    word: SCHEMA.card(name, {"kind": kind, "effect": effect})
    for word, name, kind, effect in (
        ("armor", "Armor Upgrade", ARMOR, ""),
        ("momentum", "Momentum Upgrade", MOMENTUM, ""),
        ("weapon", "Weapon Upgrade", WEAPON, ""),
        ("chip", "A.I. Chip", CHIP, ""),
        ("singularity", "The Singularity", SINGULARITY, ""),
        ("nuke", "The Nuke", POWER, "Before the dice: the target rolls 1 die with no modifiers"),
        ("move", "Move Card", MOVE, ""),
        ("alpha", "Alpha Indestructible 2.0", TRAIT, "May attack again after a defeat"),
    )
}
"""What the rules themselves name, by its word in the notation. These exist whichever cards a game is played with."""
STANDARD_BY_KEY = {card.key: card for card in STANDARD.values()}

_ASKED = {ZOMBIE: ("strength", "tier"), TRAIT: ("tier",), TARGETS: ("tier", "reach", "group", "moves")}
_OPTIONAL = {TARGETS: ("needs",), WILD: ()}


@lru_cache(maxsize=4096)
def _standard(name: str) -> Card | None:
    return STANDARD_BY_KEY.get(fold(name))


def kind_of(card: Card) -> str:
    """A sheet with no column for it is a bag of Zombies."""
    return (_standard(card.name) or card).text("kind") or ZOMBIE


def most_copies(card: Card) -> int:
    return 1 if kind_of(card) in (SINGULARITY, TRAIT) else MOST_COPIES


def clauses(card: Card, trigger: str = "") -> tuple[Clause, ...]:
    return _clauses(card.name, card.text("effect"), trigger)


@lru_cache(maxsize=4096)
def _clauses(name: str, text: str, trigger: str) -> tuple[Clause, ...]:
    effects = GRAMMAR.effects(text)
    # The Nuke is The Nuke even when its owner has typed its text in words that the grammar does not know.
    if not effects and (standard := _standard(name)):
        effects = GRAMMAR.effects(standard.text("effect"))
    return tuple(clause for effect in effects if effect.trigger == trigger for clause in effect.clauses)


def is_nuke(card: Card) -> bool:
    return any(clause.action == NUKE for clause in clauses(card, DECLARED))


def reminders(card: Card) -> list[str]:
    """What is left to the players. A Zombie declares nothing and never attacks."""
    parts = GRAMMAR.read(card.text("effect"))
    if kind_of(card) == ZOMBIE:
        return [each.text for each in parts if isinstance(each, Reminder) or _needs_a_player(each)]
    return [each.text for each in parts if isinstance(each, Reminder)]


def _needs_a_player(effect: Effect) -> bool:
    return bool(effect.trigger) or any(clause.action == PERSIST for clause in effect.clauses)


def fields_for(card: Card) -> tuple[Field, ...]:
    kind = kind_of(card)
    return SCHEMA.form(("kind", *_ASKED.get(kind, ())), _OPTIONAL.get(kind, ("effect",)))


def several(name: str, copies: int) -> str:
    return name + f" ×{copies}" * (copies > 1)


def price_text(row: Card) -> str:
    moves, needs = row.number("moves"), row.text("needs")
    return f"{moves} × {needs}" if needs else count(moves, "Move Card")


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
