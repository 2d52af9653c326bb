"""What a player is told of a card's text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.engine.cards import Card
from companion.engine.effects import Clause
from companion.engine.explaining import Explanation, joined, say_clause
from companion.engine.play import EDITION
from companion.engine.words import signed

from ..cards import SCHEMA, TARGETS, WILD, WORTH, ZOMBIE, kind_of, rules_text
from . import terms
from .lexicon import LANGUAGE, PHRASES
from .playing import playing
from .vocabulary import BONUS

_WORDS = {
    "do bonus": "{signed} to the total {stat}",
    "stat attack": "in attack",
    "stat defence": "in defence",
    "do dice": "{signed} to the number of dice",
    "do nuke": "the other side rolls one die, and adds nothing to it",
    "do persist": "you may attack again after a defeat",
    "if zombie": "against Zombies",
    "if group": "against a group",
    "if player": "against a player",
}
_SMOOTHER = (
    (r"each second point of (.+?) of you\b", r"every two of your \1"),
    (r"each point of ((?!strength|tier).+?) of you\b", r"each of your \1"),
    (r"exactly (\d+) tier", r"tier \1"),
    (r"(\d+ or \w+) tier", r"tier \1"),
    (r"the totals differ by no\b", "it is a tie"),
    (r"the dice of you\b", "your dice"),
    (r"if that side is about", "if its side is about"),
    (r",(?=[.;])", ""),
    (r"(facing you) have", r"\1 has"),
    (r"up to 99 ", "any number of "),
    (r"your cards just discarded if that was done", "the cards just discarded"),
    (r"each (Zombie|side) facing you", r"the \1 facing you"),
    (r"you are not with", "you do not have"),
    (r"(?:enemy )?player's side", "player"),
    (r"in a fight with you being attacked", "that you attack"),
    (r"if there are 1 or more (Zombie|player)s (.*?)in a fight with you", r"if a \1 \2is in a fight with you"),
)
"""The language's own wording is for any game. These are the same meanings in this one's terms."""
_OPENINGS = {terms.ON_MOVE: "In the attack that it pays for:", terms.ON_POWER: "When played:"}


def explain(card: Card) -> Explanation:
    kind, text, how = kind_of(card), rules_text(card), playing(card, EDITION)
    if how.is_restated:
        does = "brings a Zombie out of the bag" if kind == WILD else f"adds its {signed(WORTH[kind])}"
        return Explanation((f"As every card of its kind, it {does}, once.",))
    if text and kind in (TARGETS, WILD):
        return Explanation(by_hand=(text,))
    phrased = (
        _said("Always" if kind == ZOMBIE else "While it is held", how.standing, kind),
        _said("When declared before the dice, and then discarded", how.declared, kind),
    )
    if not how.role:
        return joined(phrased)
    worded = LANGUAGE.explain(text, card.name, how.role)
    readings = tuple(_in_our_voice(reading, how.role) for reading in worded.readings)
    return joined((*phrased, Explanation(readings, worded.by_hand, worded.advice)))


def _said(opening: str, clauses: tuple[Clause, ...], kind: str) -> Explanation:
    # A Zombie makes one kind of roll, whatever its card calls that.
    words = _WORDS | {"do bonus": "{signed} to the total"} if kind == ZOMBIE else _WORDS
    said = "; ".join(say_clause(clause, words) for clause in clauses)
    return Explanation((f"{opening}: {said}.",) if clauses else ())


def _in_our_voice(reading: str, role: str) -> str:
    for pattern, words in _SMOOTHER:
        reading = re.sub(pattern, words, reading)
    usual = "Always:" if role == terms.ON_MOVE else "When used:"
    return reading.replace(usual, _OPENINGS[role]) if role in _OPENINGS else reading


def _remarks(card: Card) -> Iterator[str]:
    kind = kind_of(card)
    if kind in WORTH and any(each.action == BONUS and not each.conditions for each in playing(card, EDITION).standing):
        yield f"its text counts on top of its own {signed(WORTH[kind])}."
    if kind == ZOMBIE and not card.text("kind") and not card.number("strength"):
        yield "with no kind and no strength, it is a Zombie of strength 0."


EXPLAINED_SCHEMA = replace(SCHEMA, remarks=_remarks, explains=explain, language=LANGUAGE, phrases=PHRASES)
