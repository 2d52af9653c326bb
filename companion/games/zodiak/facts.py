"""A card in the form that the rules use, worked out once."""

from dataclasses import dataclass

from companion.engine.cards import Card
from companion.engine.effects import Clause, Term, has_traits
from companion.engine.profiles import Profiler

from .names import AGILITY, CALL, CONTINUOUS, ENCHANTMENTS, EQUIPMENT, HERO, HP, MAT, NORMAL, RANGE, TRAP, UNIT
from .text.texts import Act, Role, Text, understand
from .text.vocabulary import NOT_HERO, needs_pick

LEVELS = (1, 2, 3)
_ROLES: dict[str, Role] = {UNIT: "ability", MAT: "mat", NORMAL: "spent", CALL: "spent", EQUIPMENT: "equipment"}


@dataclass(frozen=True, slots=True)
class Strike:
    """One of a Unit's attacks."""

    number: int
    name: str
    level: int
    damage: int
    text: Text


@dataclass(frozen=True, slots=True, eq=False)
class CardFacts:
    card: Card
    kind: str
    unit_class: str
    element: str
    sign: str
    traits: str
    """All that "a Fire foe" or "against Dragons" could mean."""
    stats: dict[str, tuple[int, ...]]
    """By level."""
    strikes: tuple[Strike, ...]
    level: int
    """Of the Enchantment, or of the Unit's ability."""
    turns: int
    """0 if it has no countdown."""
    text: Text
    cost: Text
    hp_cost: int
    asks_when_new: tuple[Clause, ...]
    """The clauses that take a pick as it is played: those of its cost, and then those of its text."""
    asks_on_use: tuple[Clause, ...]
    shape: str
    """The same for cards that are played with the same picks, for the same HP."""
    lacks: str
    """What it cannot be played without."""

    @property
    def texts(self) -> tuple[Text, ...]:
        return self.text, self.cost, *(strike.text for strike in self.strikes)

    def is_a(self, kind: str) -> bool:
        if kind == NOT_HERO:
            return self.unit_class != HERO
        return has_traits(kind, self.traits)


def kind_of(card: Card) -> str:
    """A sheet of Units or of mats needs no column for it."""
    return card.text("type") or (UNIT if card.text("class") else MAT if card.text("mat") else "")


def _work_out(card: Card) -> CardFacts:
    kind, unit_class = kind_of(card), card.text("class")
    turns = card.number("turns") if kind in ENCHANTMENTS and kind not in (NORMAL, CALL, CONTINUOUS) else 0
    role = _ROLES.get(kind) or ("lasting" if kind != TRAP else "trap" if turns else "spent")
    text, cost = understand(printed_text(card), role), understand(card.text("cost"), "cost")
    if kind == CALL and not any(clause.action in ("call", "revive") for clause in text.at_once.clauses):
        clauses = (Clause("call", target=Term("unit")), *text.at_once.clauses)
        text = text._replace(at_once=Act(text.at_once.trigger, clauses))
    lacks = "" if kind else "a Type or a Class"
    if kind == UNIT:
        lacks = " and ".join(what for what, has in (("a Class", unit_class), ("HP", card.number(HP))) if not has)
    asks = tuple(filter(needs_pick, cost.at_once.clauses + text.at_once.clauses))
    aims = [(each.target, each.conditions, each.action in ("tribute", "boost") and each.action) for each in asks]
    hp_cost = sum(clause.amount for clause in cost.at_once.clauses if clause.action == "pay")
    return CardFacts(
        card=card,
        kind=kind,
        unit_class=unit_class,
        element=card.text("element"),
        sign=card.text("sign"),
        traits=" ".join(card.text(key) for key in ("element", "class", "sign", "species")),
        stats={stat: _by_level(card, stat) for stat in (HP, AGILITY, RANGE)},
        strikes=tuple(filter(None, (_strike(card, number) for number in LEVELS))),
        level=card.number("level"),
        turns=turns,
        text=text,
        cost=cost,
        hp_cost=hp_cost,
        asks_when_new=asks,
        shape=repr((kind, hp_cost, aims)),
        asks_on_use=tuple(filter(needs_pick, cost.at_once.clauses + (text.on_use or Act()).clauses)),
        lacks=lacks,
    )


def printed_text(card: Card) -> str:
    """A Unit's ability may stand in either column."""
    texts = (card.text("ability"), card.text("effect")) if kind_of(card) == UNIT else (card.text("effect"),)
    return "\n".join(filter(None, texts))


def _by_level(card: Card, stat: str) -> tuple[int, ...]:
    """A level that is left blank keeps the number of the one before."""
    first = card.number(stat)
    second = card.number(f"{stat}2") or first
    return first, second, card.number(f"{stat}3") or second


def _strike(card: Card, number: int) -> Strike | None:
    key = f"attack{number}"
    name, damage, effect = card.text(key), card.number(f"{key}_damage"), card.text(f"{key}_effect")
    if not (name or damage or effect):
        return None
    level = card.number(f"{key}_level") or number
    return Strike(number, name or f"Attack {number}", level, damage, understand(effect, "attack"))


_PROFILER = Profiler(_work_out)
facts_of, facts_by_name = _PROFILER.of, _PROFILER.among
