"""A card in the form that the rules use, worked out once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial

from companion.engine.card_facts import FactsByName, FactsCache
from companion.engine.cards import Card, Catalog
from companion.engine.effects import Clause, Term, has_traits
from companion.engine.language.meaning import Who
from companion.engine.language.paragraphs import bare
from companion.engine.language.sense import every_step
from companion.engine.play import EDITION

from .names import AGILITY, CALL, CONTINUOUS, ENCHANTMENTS, EQUIPMENT, HERO, HP, MAT, NORMAL, RANGE, TRAP, UNIT
from .text.playable import PRICED
from .text.reading import without_bearer, without_terrain
from .text.texts import Act, Role, Text, in_language, is_in_fixed_phrases, understand
from .text.vocabulary import NOT_HERO, needs_pick

LEVELS = (1, 2, 3)
_FREE = ("free", "0", "no cost", "nothing")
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
    is_worded: bool = False
    """Whether its text or its cost is read in the shared language."""
    bearer: Who | None = None
    """Who may carry it, if it says."""
    terrain: Mapping[str, str] = field(default_factory=dict)
    """A mat's own names for its paints."""

    @property
    def texts(self) -> tuple[Text, ...]:
        return self.text, self.cost, *(strike.text for strike in self.strikes)

    def is_a(self, kind: str) -> bool:
        if kind == NOT_HERO:
            return self.unit_class != HERO
        return _is_of_kind(self.traits, kind)

    @property
    def is_by_hand(self) -> bool:
        return any(text.reading.by_hand for text in self.texts)


@lru_cache(maxsize=4096)
def _is_of_kind(traits: str, kind: str) -> bool:
    return all(any(has_traits(each, traits) for each in word.split("/")) for word in kind.split())


def kind_of(card: Card) -> str:
    """A sheet of Units or of mats needs no column for it."""
    return card.text("type") or (UNIT if card.text("class") else MAT if card.text("mat") else "")


def _read(words: str, name: str, role: Role, edition: int, as_role: str = "") -> Text:
    if edition < 2 or is_in_fixed_phrases(words, role):
        return understand(words, role)
    return in_language(words, name, as_role or role, edition)


def _with_its_cost(words: str, price: str, name: str, edition: int) -> tuple[Text, bool]:
    """For a Unit with a Cost and nothing to activate. Gives its text, and whether the Cost is now a part of that."""
    joint = in_language(f"{bare(price)}: {words}", name, "ability", edition)
    if len(joint.reading.abilities) == 1 and not joint.reading.by_hand:
        ability = joint.reading.abilities[0]
        if (ability.costs or ability.limit) and not ability.name:
            return joint, True
    return in_language(words, name, PRICED, edition), False


def _makes_a_call(text: Text) -> bool:
    verbs = [step.verb for ability in text.reading.abilities for step in every_step(ability.steps)]
    verbs += (clause.action for clause in text.at_once.clauses)
    return any(verb.startswith(("call", "revive", "raise_fallen")) for verb in verbs)


def _work_out(card: Card, edition: int) -> CardFacts:
    kind, unit_class = kind_of(card), card.text("class")
    turns = card.number("turns") if kind in ENCHANTMENTS and kind not in (NORMAL, CALL, CONTINUOUS) else 0
    role = _ROLES.get(kind) or ("lasting" if kind != TRAP else "trap" if turns else "spent")
    words, price, bearer, terrain = printed_text(card), card.text("cost"), None, dict[str, str]()
    if edition >= 2 and kind == EQUIPMENT:
        words, bearer = without_bearer(words, edition)
    if edition >= 2 and kind == MAT:
        words, terrain = without_terrain(words)
    if edition >= 2 and bare(price).casefold() in _FREE:
        price = ""
    text = _read(words, card.name, role, edition)
    if edition >= 2 and kind == UNIT and words and price and not text.on_use:
        text, is_joint = _with_its_cost(words, price, card.name, edition)
        price = "" if is_joint else price
    cost = _read(price, card.name, "cost", edition, "ability cost" if kind == UNIT else "")
    is_worded = bool(text.words or cost.words or bearer)
    if kind == CALL and not _makes_a_call(text):
        is_revival = any("grave" in each.text.casefold() for each in text.reading.by_hand)
        clauses = (Clause("revive") if is_revival else Clause("call", target=Term("unit")), *text.at_once.clauses)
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
        strikes=tuple(filter(None, (_strike(card, number, edition) for number in LEVELS))),
        level=card.number("level"),
        turns=turns,
        text=text,
        cost=cost,
        hp_cost=hp_cost,
        asks_when_new=asks,
        shape=card.name if is_worded else repr((kind, hp_cost, aims)),
        asks_on_use=tuple(filter(needs_pick, cost.at_once.clauses + (text.on_use or Act()).clauses)),
        lacks=lacks,
        is_worded=is_worded,
        bearer=bearer,
        terrain=terrain,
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


def _strike(card: Card, number: int, edition: int) -> Strike | None:
    key = f"attack{number}"
    name, damage, effect = card.text(key), card.number(f"{key}_damage"), card.text(f"{key}_effect")
    if not (name or damage or effect):
        return None
    level = card.number(f"{key}_level") or number
    return Strike(number, name or f"Attack {number}", level, damage, _read(effect, card.name, "attack", edition))


_BY_EDITION = {edition: FactsCache(partial(_work_out, edition=edition)) for edition in range(1, EDITION + 1)}
facts_of = _BY_EDITION[EDITION].of


@lru_cache(maxsize=8)
def facts_by_name(cards: Catalog, edition: int = EDITION) -> FactsByName[CardFacts]:
    return _BY_EDITION[min(edition, EDITION)].among(cards)
