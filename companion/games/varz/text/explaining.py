"""What the editor, the import and a card's details say that a card does."""

from companion.engine.cards import Card
from companion.engine.effects import Clause, Effect
from companion.engine.explaining import Explanation, joined, say_effect
from companion.engine.play import EDITION
from companion.engine.words import listing

from ..names import HERO, KEYWORDS, MAY_ATTACK, MAY_SHIFT, TELEPORT, keyword_label
from .conditions import Condition
from .facts import CardFacts, Front, facts_of
from .printed import LANGUAGE, say_ways

_ONE = {"foe": "an enemy {kind} Spil", "spil": "a {kind} Spil"}
_WORDS = {
    "when summoned": "when this is summoned",
    "when dropped": "when this drops",
    "when attacks": "when this attacks",
    "when broken": "when this Portal is destroyed",
    "when evolved": "when this V-Syncs",
    "when start": "when your turn starts",
    "when end": "when your turn ends",
    "when sync": "when used, first Sync this as its cost",
    "when once": "once a turn",
    "when cast": "when used",
    "do boost": "{who} gets {signed} Power",
    **{f"do boost {word}": f"{{who}} has {word.title()}" for word in KEYWORDS},
    f"do boost {TELEPORT}": "{who} has Teleport {n}",
    f"do boost {MAY_ATTACK}": "{who} can attack",
    f"do boost {MAY_SHIFT}": "{who} can shift",
    "do damage": "deal {n} damage to {who}",
    "do heal": "heal {who} by {n}",
    "do gain": "give {who} {n} more Life",
    "do draw": "draw {n}",
    "do drop": "destroy {who}",
    "do bounce": "return {who} to its owner's hand",
    "do sync": "Sync {who}",
    "do unsync": "Unsync {who}",
    "do revive": "summon {who} from your Abyss at no cost",
    "do recall": "return {who} from your Abyss to your hand",
    "do reclaim": "return {who} from your Banish to your hand",
    "do purge": "banish {who} from your opponent's Abyss",
    "do cancel": "cancel the Spell that it answers",
    "who hero": "your Hero",
    "who foe_hero": "the enemy Hero",
    "who own": "a friendly {kind} Spil of your choice",
    "who friend": "another friendly Spil of your choice",
    **{f"who {sort}": f"{words} of your choice" for sort, words in _ONE.items()},
    **{
        f"who {sort} {most}": f"{words} with {most} or less Power of your choice"
        for sort, words in _ONE.items()
        for most in range(1, 10)
    },
    "who near_foe": "an enemy Spil next to this of your choice",
    "who attacking": "the attacking Spil",
    "who owns": "each friendly {kind} Spil",
    "who friends": "each other friendly {kind} Spil",
    "who foes": "each enemy {kind} Spil",
    "who spils": "each {kind} Spil",
    "who near_friends": "each friendly Spil next to this",
    "who near_foes": "each enemy Spil next to this",
    "who foe_portal": "an enemy Portal of your choice",
    "who own_portal": "a friendly Portal of your choice",
    "who card": "a card",
    "who command": "a Command",
    "who slash": "a Slash",
    "until turn": "this turn",
    "until next_turn": "until your next turn",
    "until game": "for good",
}


def explain(card: Card) -> Explanation:
    facts = facts_of(card)
    front = explain_face(facts, facts.faces[0])
    if facts.kind != HERO:
        return front
    back = explain_face(facts, facts.faces[1]).under("V face")
    whole = joined((front, _v_sync(facts), back))
    # What the Keywords column leaves to the players is on both faces.
    return Explanation(whole.readings, tuple(dict.fromkeys(whole.by_hand)), whole.advice, whole.kinds)


def explain_face(facts: CardFacts, face: Front, edition: int = EDITION) -> Explanation:
    text = face.text
    labels = [keyword_label(word, face.keywords[word]) for word in KEYWORDS if word in face.keywords]
    leave = tuple(clause for clause in text.standing if clause not in face.auras and clause.stat not in KEYWORDS)
    effects = [*_effect("", (*leave, *face.auras)), *_effect("cast", text.on_cast), *text.automatic]
    if text.ability:
        effects += _effect(text.ability.trigger or "sync", text.ability.clauses)
    readings = [f"Has {listing(labels)}."] if labels else []
    readings += [say_effect(effect, _WORDS) for effect in effects]
    kinds = sorted(kind for effect in effects for kind in effect.kinds)
    own = Explanation(tuple(readings), (text.reminder,) if text.reminder else (), kinds=tuple(kinds))
    reader = LANGUAGE.in_edition(edition)
    return joined((own, reader.explain(face.words, facts.name, facts.kind))) if face.words else own


def _effect(trigger: str, clauses: tuple[Clause, ...]) -> list[Effect]:
    return [Effect("", "", trigger, clauses)] if clauses else []


def _v_sync(facts: CardFacts) -> Explanation:
    if facts.printed_ways:
        return Explanation((f"Can V-Sync {say_ways(facts.printed_ways)}.",))
    if facts.condition is None:
        return Explanation(by_hand=(facts.card.text("vsync"),), advice=("The players judge this V-Sync condition.",))
    needs = listing(_needs(facts.condition))
    return Explanation((f"Can V-Sync with {needs}.",) if needs else ())


def _needs(condition: Condition) -> list[str]:
    forms = ("level {} or more", "{} or less Life", "{} or more cards in your Abyss")
    return [form.format(number) for form, number in zip(forms, condition, strict=True) if number]
