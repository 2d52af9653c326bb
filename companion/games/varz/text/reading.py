"""What a text does on the card that it is printed on. One that cannot be played in full is a reminder in full."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.engine.effects import Clause, Effect, Reminder, Senseless
from companion.engine.play import EDITION
from companion.engine.words import fold

from ..names import COMMAND, FLASH, HERO, MAY_ATTACK, MAY_SHIFT, PORTAL, SKILL, SLASH, SPIL
from .keywords import without_explanations
from .vocabulary import CHOSEN_SPILS, FROM_A_PILE, GRAMMAR, NEAR, sort_of

_TRIGGERS = {
    SPIL: ("summoned", "dropped", "attacks", "start", "end", "sync", "once"),
    HERO: ("attacks", "evolved", "start", "end", "sync", "once"),
    PORTAL: ("broken", "start", "end"),
    SKILL: ("sync", "start", "end"),
}
_IN_AN_ATTACK = ("", "summoned", "attacks", "dropped", "broken")
_TERMS = re.compile(
    r"\d|\b(?:pay|spend|discard|sacrifice|drop|banish|return|remove|sync|vaz|level|if|while|when|only)\b"
)
"""What makes the words before a bracket a cost or a condition, and no mere name."""
_LIMITS = re.compile(r"\b(?:once|twice|per|each|first|unless|until|during|after|before)\b")


class Text(NamedTuple):
    standing: tuple[Clause, ...] = ()
    """Bonuses and keywords that hold while the card is in play."""
    on_cast: tuple[Clause, ...] = ()
    ability: Effect | None = None
    """What its owner may use in the Main phase."""
    automatic: tuple[Effect, ...] = ()
    reminder: str = ""
    why: str = ""


@lru_cache(maxsize=4096)
def understand(text: str, kind: str, edition: int = EDITION) -> Text:
    try:
        return _sorted(without_explanations(text) if edition >= 2 else text, kind, edition)
    except Senseless as error:
        by_hand = Effect(text, "", "sync", ()) if kind == SKILL else None
        return Text(ability=by_hand, reminder=text.replace("\n", "; "), why=str(error))


def _sorted(text: str, kind: str, edition: int) -> Text:
    standing: list[Clause] = []
    on_cast: list[Clause] = []
    abilities: list[Effect] = []
    automatic: list[Effect] = []
    for effect in GRAMMAR.read(text):
        if isinstance(effect, Reminder):
            # The grammar would offer to turn a cost before a colon into a name.
            raise Senseless("" if "(passive)" in (advice := GRAMMAR.advice(effect)) else advice)
        if _TERMS.search(name := fold(effect.name)) or (edition >= 2 and _LIMITS.search(name)):
            raise Senseless(f"“{effect.name}” reads as a cost or a condition.")
        _check_order(effect.clauses)
        if effect.trigger and effect.trigger not in _TRIGGERS.get(kind, ()):
            raise Senseless(f"That moment never comes for a {kind}.")
        for clause in effect.clauses:
            _check(clause, effect.trigger, kind)
        if effect.trigger in ("sync", "once") or (kind == SKILL and not effect.trigger):
            abilities.append(effect)
        elif effect.trigger:
            automatic.append(effect)
        else:
            standing += (clause for clause in effect.clauses if clause.stands)
            on_cast += (clause for clause in effect.clauses if not clause.stands)
    if on_cast and kind not in (COMMAND, SLASH):
        raise Senseless("Say when it happens, as in “At the start of your turn: …”.")
    if len(abilities) > 1:
        raise Senseless("A card can have one ability to use. Join its parts with “and”.")
    _check_order(on_cast)
    return Text(tuple(standing), tuple(on_cast), abilities[0] if abilities else None, tuple(automatic))


def _check_order(clauses: Sequence[Clause]) -> None:
    """Every choice is made before anything happens, so none can rest on an earlier part."""
    for place, clause in enumerate(clauses):
        earlier = clauses[:place]
        fills_or_empties = (*FROM_A_PILE, "drop", "banish")
        if clause.action in FROM_A_PILE and any(each.action in fills_or_empties for each in earlier):
            raise Senseless("A card in an Abyss or in Banish is chosen first, before an earlier part changes them.")
        is_other = sort_of(clause.target) in ("friend", "friends") and not clause.same_target
        if is_other and any(sort_of(each.target) in CHOSEN_SPILS or each.action == "revive" for each in earlier):
            raise Senseless("“Other” could mean other than this card, or other than the chosen one.")


def _check(clause: Clause, trigger: str, kind: str) -> None:
    sort, is_spent = sort_of(clause.target), kind in (COMMAND, SLASH)
    if clause.stat == FLASH and is_spent:
        return
    if kind not in (SPIL, HERO) and sort in ("this", *NEAR):
        raise Senseless(f"A {kind} is no Spil, so say which Spils are meant.")
    if clause.stands and (is_spent or kind == SKILL):
        raise Senseless("Say how long it lasts, as in “this turn” or “for good”.")
    if clause.stands and clause.target and clause.target.id != sort:
        raise Senseless("A bonus that always holds cannot depend on Power.")
    if sort == "attacking" and (kind in (COMMAND, SKILL) or trigger not in _IN_AN_ATTACK):
        raise Senseless("No Spil is attacking at that moment.")
    if clause.action == "cancel" and (kind != SLASH or trigger):
        raise Senseless("Only a Slash can cancel a Spell.")
    if kind == HERO and sort == "this" and clause.action in ("drop", "banish", "bounce"):
        raise Senseless("A Hero never leaves play.")
    if kind != HERO and clause.stat in (MAY_ATTACK, MAY_SHIFT):
        raise Senseless("This card is no Hero.")
