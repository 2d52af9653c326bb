"""What a player is told of a card: which of its texts apply by themselves, in our words, and which are by hand."""

from collections.abc import Iterator

from companion.engine.cards import Card
from companion.engine.effects import Clause
from companion.engine.explaining import Explanation, joined, say_clause
from companion.engine.language.plain import Plain

from ..facts import facts_of
from ..names import CALL, DISARMED, HELD, STAT_LABELS, UNIT
from .lexicon import LEXICON
from .reading import LANGUAGE
from .texts import Text
from .vocabulary import NOT_HERO

_WHEN = {
    "action": "When used",
    "foe_attacks": "When an enemy Unit attacks",
    "friend_attacked": "When a friendly Unit is attacked",
    "card": "When the opponent activates an Enchantment",
    "ability": "When an enemy Unit uses its ability",
    "card_or_ability": "When the opponent activates an Enchantment or ability",
    "attacked": "When this is attacked",
    "destroys": "When this destroys a Unit with an attack",
    "destroyed": "When this is destroyed",
    "called": "When this is Called",
    "start": "When your turn starts",
    "end": "When your turn ends",
}
_WORDS = {
    "do boost": "{who} gets {signed} {stat}",
    f"do boost {HELD}": "{who} cannot move",
    f"do boost {DISARMED}": "{who} cannot attack",
    "do damage": "deal {n} damage to {who}",
    "do heal": "heal {who} by {n}",
    "do destroy": "destroy {who}",
    "do push": "push {who} back toward its Summoning Line by {n}",
    "do ready": "{who} may attack again",
    "do level": "raise {who} by a level",
    "do hasten": "add {n} to your moves this turn",
    "do draw": "draw {n}",
    "do discard": "discard {n} from your hand",
    "do foe_discards": "have the opponent discard {n}",
    "do call": "Call {who} from your Bench",
    "do revive": "return a Unit from your Grave, at level 1",
    "do shatter": "destroy a card of your choice in the opponent's Zone",
    "do cancel_attack": "cancel the attack",
    "do cancel_card": "cancel the Enchantment",
    "do cancel_ability": "cancel the ability",
    "do cancel_either": "cancel the Enchantment or ability",
    "do tribute": "give up {who}",
    "do pay": "pay {n} HP",
    "who attacker": "the attacker",
    "who defender": "the target",
    "who hero": "your Hero",
    "who foe_hero": "the enemy Hero",
    "who own": "a friendly {kind} Unit of your choice",
    "who friend": "another friendly {kind} Unit of your choice",
    "who foe": "an enemy {kind} Unit of your choice",
    "who unit": "any {kind} Unit of your choice",
    "who near_friend": "an adjacent friendly Unit of your choice",
    "who near_foe": "an adjacent enemy Unit of your choice",
    "who owns": "each friendly {kind} Unit",
    "who friends": "each other friendly {kind} Unit",
    "who foes": "each enemy {kind} Unit",
    "who units": "each {kind} Unit",
    "who near_friends": "each adjacent friendly Unit",
    "who near_foes": "each adjacent enemy Unit",
    "if on": "if it is on {kind}",
    "if while_on": "while it is on {kind}",
    "if wounded": "while it is wounded",
    "if in_range": "if it is in Range",
    "until attack": "for that attack",
    "until turn": "this turn",
    "until next_turn": "until your next turn",
    "until game": "for good",
    **{f"stat {stat}": label for stat, label in STAT_LABELS.items()},
}


def explain(card: Card) -> Explanation:
    facts = facts_of(card)
    parts = [Explanation(tuple(f"The {paint} squares are {name}." for paint, name in facts.terrain.items()))]
    if facts.bearer:
        parts.append(Explanation((f"It is carried by {Plain(LEXICON).any_one(facts.bearer)}.",)))
    parts.append(_of_cost(facts.cost, card.name))
    parts.append(_of_text(facts.text, card.name, "When used"))
    parts += [_of_text(each.text, card.name, "When it lands").under(each.name) for each in facts.strikes]
    if facts.kind != UNIT and card.text("ability"):
        parts.append(Explanation(by_hand=(card.text("ability"),)))
    if facts.kind == CALL and facts.text.at_once.clauses and facts.text.reading.by_hand:
        parts.append(Explanation(advice=("Tableside makes one Call itself.",)))
    return joined(parts)


def _of_cost(cost: Text, name: str) -> Explanation:
    plain, terms = Plain(LEXICON), [_said(cost.at_once.clauses)]
    for ability in cost.reading.abilities:
        limit = ability.limit and f"at most {ability.limit.times} in a {ability.limit.per}"
        terms += [plain.steps(ability.costs), limit or "", plain.conditions(ability.conditions)]
    said = "; ".join(filter(None, terms))
    return Explanation((f"Its cost: {said}.",) if said else (), tuple(each.text for each in cost.reading.by_hand))


def _of_text(text: Text, name: str, at_once: str) -> Explanation:
    clauses = [*text.standing, *text.at_once.clauses, *(text.on_use.clauses if text.on_use else ())]
    clauses += [clause for effect in text.automatic for clause in effect.clauses]
    terms = [term for clause in clauses for term in (clause.target, *clause.conditions) if term]
    kinds = {term.kind.removesuffix("-type") for term in terms} - {"", NOT_HERO}
    fixed = Explanation(tuple(_fixed_readings(text, at_once)), kinds=tuple(sorted(kinds)))
    return joined((fixed, LANGUAGE.explain(text.words, name, text.role))) if text.words else fixed


def _fixed_readings(text: Text, at_once: str) -> Iterator[str]:
    if text.standing:
        yield f"Always: {_said(text.standing)}."
    for act, usual in ((text.at_once, at_once), (text.on_use, "When used, once a turn")):
        if act and act.clauses:
            yield f"{_WHEN.get(act.trigger, usual)}: {_said(act.clauses)}."
    for effect in text.automatic:
        yield f"{_WHEN[effect.trigger]}: {_said(effect.clauses)}."


def _said(clauses: tuple[Clause, ...]) -> str:
    return "; ".join(say_clause(clause, _WORDS) for clause in clauses).replace("Non-", "non-")
