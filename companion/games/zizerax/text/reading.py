"""Which of the two readers a card's text goes to, and what players are told of it.

The short phrases of `vocabulary` read a text that they understand in full. Any other goes, whole, to the language of
printed cards. A game of the first edition knows only the phrases.
"""

import re
from functools import lru_cache

from companion.engine.cards import Card
from companion.engine.effects import Clause, Effect, is_kind
from companion.engine.explaining import Explanation, say_effect

from .keywords import with_keywords_spelled_out
from .lexicon import LANGUAGE, sounded_out
from .terms import FIGHTER
from .vocabulary import GRAMMAR

_TAKES_ITSELF_IN = re.compile(r"(?<!other )(?<!adjacent )\b(?:friendly|allied)\b", re.IGNORECASE)
_COLUMNS = re.compile(r"(?:^|(?<=[.;\n]))\s*(melee|ranged|block:? \d+)\s*(?:[.;\n]|$)", re.IGNORECASE)

_WORDS = {
    "when ability": "when used",
    "when ranged_ability": "as a ranged ability",
    "when attacks": "when this attacks",
    "when attacked": "when this is attacked",
    "when damaged": "when this is damaged",
    "when defeated": "when this is defeated",
    "when defeats": "when this defeats a foe",
    "when enters": "when this enters play",
    "when friend_damaged": "when a friend is damaged",
    "when friend_defeated": "when a friend is defeated",
    "when turn": "when your turn starts",
    "do boost": "{who} gets {signed} {stat}",
    "do boost pierce": "{who} ignores block",
    "do strike": "attack {who} with {signed}",
    "do damage": "deal {n} damage to {who}",
    "do heal": "heal {who} by {n}",
    "do push": "move {who} to the rear row",
    "do pull": "move {who} to the front row",
    "do swap": "swap this with {who}",
    "do recall": "put your latest defeated fighter under your Reserves",
    "do hasten": "give you 1 more action this turn",
    "who other": "the other fighter",
    "who attacker": "the attacker",
    "who friend": "another friendly {kind} fighter of your choice",
    "who friends": "each other friendly {kind} fighter",
    "who neighbours": "each friendly fighter next to this",
    "who foe": "an enemy {kind} fighter of your choice",
    "who foes": "each enemy {kind} fighter",
    "if against_kind": "against {kind}",
    "if against_ranged": "against a ranged fighter",
    "if against_melee": "against a melee fighter",
    "if against_wounded": "against a wounded fighter",
    "if against_exhausted": "against an exhausted fighter",
    "if in_front": "if this is in the front line",
    "if in_rear": "if this is in the rear",
    "if wounded": "if this is wounded",
    "if beside_kind": "if this is next to a friendly {kind}",
    "if per_kind": "for each other friendly {kind}",
    "if per_fallen": "for each defeated friend",
    "if piercing": "ignoring block",
    "if another": "(not the one named before)",
    "until attack": "for that attack",
    "until turn": "this turn",
    "until next_turn": "until your next turn",
    "until round": "this round",
    "until game": "for good",
}
_NEAR_WORDS = {
    "who foe": "an enemy front-line {kind} fighter of your choice",
    "who foes": "each enemy front-line {kind} fighter",
}


def printed_text(card: Card) -> str | None:
    """What the language reads of a card: all but the sentences that restate a column. None if it reads nothing."""
    text = card.text("effect")
    if _suits_the_phrases(text):
        return None
    columns = ("ranged" if card.values["ranged"] else "melee", f"block {card.number('block')}")
    text = with_keywords_spelled_out(_without_its_title(text, card), card.name)
    return _COLUMNS.sub(lambda found: "" if found[1].casefold().replace(":", "") in columns else found[0], text).strip()


def _without_its_title(text: str, card: Card) -> str:
    """With "this" for "the Countess", on a card called Countess Sangrel. What stays by hand keeps its own words."""
    title = card.name.partition(" ")[0]
    if not title.istitle() or title.casefold() in LANGUAGE.words or is_kind(title.casefold(), card.text("race")):
        return text
    own, times = re.subn(rf"\b[Tt]he {re.escape(title)}\b(?! [A-Z]|[-:])", "this", text)
    if not times or times != text.count(title):
        return text
    return text if sounded_out(with_keywords_spelled_out(own, card.name), card.name).by_hand else own


@lru_cache(maxsize=16384)
def _suits_the_phrases(text: str) -> bool:
    # In a name, "Once More" is no limit.
    if not GRAMMAR.reads_in_full(re.sub(r"\bOnce (?=More\b|Again\b)", "", text)):
        return False
    effects = GRAMMAR.effects(text)
    # The phrases take any strange word for a race, as in "flying foes".
    if any(word in LANGUAGE.matcher.vocabulary for each in effects for kind in each.kinds for word in kind.split()):
        return False
    # Their "friends" are the others, but "all friendly Humans" takes in the card itself.
    is_of_many = any(
        (clause.target and clause.target.id == "friends") or any(each.id == "per_kind" for each in clause.conditions)
        for effect in effects
        for clause in effect.clauses
    )
    return not (is_of_many and _TAKES_ITSELF_IN.search(text) and not sounded_out(text, "").by_hand)


@lru_cache(maxsize=4096)
def _say(trigger: str, clauses: tuple[Clause, ...]) -> str:
    is_near = trigger not in ("", "ranged_ability")  # Z16
    return say_effect(Effect("", "", trigger, clauses), _WORDS | _NEAR_WORDS if is_near else _WORDS).replace(
        " with +0", ""
    )


def explain(card: Card) -> Explanation:
    text = printed_text(card)
    if text is None:
        effects = GRAMMAR.effects(card.text("effect"))
        readings = tuple(_say(each.trigger, each.clauses) for each in effects)
        return Explanation(readings, kinds=tuple(sorted(k for each in effects for k in each.kinds)))
    return LANGUAGE.explain(text, card.name, FIGHTER) if text else Explanation(("It says what its columns do.",))


PHRASES = (
    (
        "When",
        (
            "Ability:",
            "Ranged ability:",
            "When this attacks,",
            "When this is attacked,",
            "When this is damaged,",
            "When this defeats a foe,",
            "When this is defeated,",
            "When this enters play,",
            "When a friend is defeated,",
            "At the start of your turn,",
        ),
    ),
    (
        "Do",
        (
            "deal # damage to a foe",
            "deal # damage to each foe",
            "heal a friend for #",
            "give a friend +# attack this turn",
            "give a friend +# block until your next turn",
            "exhaust a foe",
            "ready a friend",
            "push a foe to the rear",
            "return a defeated friend to your Reserves",
        ),
    ),
    (
        "Always",
        (
            "+# attack against wounded foes",
            "+# attack while wounded",
            "+# defence against ranged attacks",
            "Takes # less damage from ranged attacks",
            "Takes # less damage from melee attacks",
            "Adjacent friends get +# block",
            "Other friends get +# attack",
            "Ignores block",
            "May attack the enemy's rear",
            "May reroll # dice",
        ),
    ),
)
