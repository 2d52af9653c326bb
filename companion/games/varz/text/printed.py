"""Reads the texts that VARZ's own grammar does not, in the language of printed cards."""

import re
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.effects import is_kind
from companion.engine.language.lexicon import Lexicon
from companion.engine.language.meaning import THIS, YOU, Ability, ByHand, Reading, Step, Trigger
from companion.engine.language.plain import Plain
from companion.engine.language.reader import Language
from companion.engine.language.sense import every_step

from ..names import COMMAND, HERO, SKILL, SLASH, SPIL
from .borrowed import OWN_WORD
from .lexicon import LEXICON
from .triggers import LEAVES
from .verbs import SYNC

SYNC_THIS = Step(SYNC, THIS)
_RELEASE = Ability(
    (Step("release", YOU),), (Trigger(LEAVES, target=THIS, about_target=True),), mode="triggered", text="release"
)
_OF_PLAYING = re.compile(
    r"(?:^|(?<=[.)] ))((?:[^.()\n:]*\b(?:costs? \w+ (?:VAZ )?(?:less|more|fewer)|be (?:countered|cancell?ed|negated))"
    r"|[^.()\n:]*\b(?:to summon this|only (?:be )?summon|summon(?:ed)?(?: this(?: \w+)?)? only"
    r"|be summoned))\b[^.()\n]*\.) ?",
    re.IGNORECASE | re.MULTILINE,
)
"""A sentence on the playing of the card itself, which is no part of those around it."""
_NO_TEXT = re.compile(r"\(?(?:no (?:special )?(?:effects?|text|abilit(?:y|ies))|vanilla)\.?\)?\.?", re.IGNORECASE)
_LATER_SENTENCE = re.compile(r"(?<=\.) ([^.()\n]+(?:\.|$))")
_GOES_ON = re.compile(r"(?:then|it|they|that|those|if|on a|otherwise)\b", re.IGNORECASE)
_ALWAYS = re.compile(r"^(?:[+-]\d|can|may\b|takes\b)|\b(?:for each|while|as long as)\b", re.IGNORECASE)
_LOOKS_BACK = re.compile(r"(?:if|when) (?:it|that|they)\b", re.IGNORECASE)
_SYNC_OR_LIMIT = re.compile(
    r"sync(?: this(?: \w+)?)?:|(?P<limit>once per (?:turn|game))(?::|,(?![^.]*:| when))", re.IGNORECASE
)
_WAITS = re.compile(r"(?:when|whenever|after|each time)\b", re.IGNORECASE)
_IS_USED = re.compile(r"^[^.]*:|\b(?:once|twice) (?:per|a|each)\b|\bmay\b", re.IGNORECASE)


class _Printed(Language):
    """It adds what follows from the card as a whole, which no one sentence says."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.read_alone = self.read
        self.read = lru_cache(maxsize=4096)(self._read_card)

    def _called(self, text: str, name: str) -> str:
        """A Hero may go by one word of its name."""
        kinds = " ".join(LEXICON.kinds)
        for word in () if name in text else re.findall(r"[A-Z][\w']{2,}", name):
            is_taken = word.lower() in (*self.matcher.vocabulary, "the") or is_kind(word.lower(), kinds)
            if not is_taken and re.search(rf"\b{word}\b(?! Spil)", text):
                return str(word)
        return name

    def _stands(self, sentence: str, name: str, role: str) -> bool:
        """Whether, with nothing before it, it would always hold."""
        abilities = () if _GOES_ON.match(sentence) else self.read_alone(sentence, name, role).abilities
        return any(ability.mode == "always" for ability in abilities)

    def _parted(self, text: str, name: str, role: str) -> str:
        """A sentence that plainly always holds gets a line of its own, so that it is no part of a trigger before it."""

        def part(found: re.Match[str]) -> str:
            is_apart = _ALWAYS.search(found[1]) and self._stands(found[1], name, role)
            return f"\n{found[1]}" if is_apart else found[0]

        return _LATER_SENTENCE.sub(part, _OF_PLAYING.sub(r"\n\1\n", text).strip())

    def _why_run_together(self, ability: Ability, name: str, role: str) -> str:
        later = _LATER_SENTENCE.findall(ability.text) if ability.mode != "always" else []
        unclear = next((sentence for sentence in later if self._stands(sentence, name, role)), "")
        return (
            unclear and f"Does “{unclear}” always hold? Then give it a line of its own; if not, say how long it lasts."
        )

    def _read_card(self, text: str, name: str, role: str) -> Reading:
        if _NO_TEXT.fullmatch(text):
            return Reading()
        name = self._called(text, name) if role == HERO else name
        text = self._parted(text, name, role)
        reading = self.read_alone(text, name, role)
        abilities, by_hand = [], list(map(_with_its_opening, reading.by_hand))
        for ability in reading.abilities:
            if why := _why_unclear(ability, reading, role) or self._why_run_together(ability, name, role):
                triggers = () if _LOOKS_BACK.match(ability.text) else ability.triggers
                by_hand.append(ByHand(ability.text, triggers, ability.name, why))
            else:
                abilities.append(_with_its_price(replace(ability, name=ability.name.removesuffix(OWN_WORD)), role))
        if any(step.verb == "imprison" for ability in abilities for step in every_step(ability.steps)):
            abilities.append(_RELEASE)
        return Reading(tuple(abilities), tuple(by_hand))


def _why_unclear(ability: Ability, reading: Reading, role: str) -> str:
    is_alone = len(reading.abilities) + len(reading.by_hand) == 1
    if ability.triggers and not is_alone and _LOOKS_BACK.match(ability.text):
        return "It is not clear what “it” is."
    if role in (COMMAND, SLASH):
        is_open = not is_alone and ability.text.lower().startswith("you may")
        return "Put “you may” on the same line as what comes before it." if is_open else ""
    if is_summoning(ability):
        return "" if role == SPIL and not ability.steps[1:] else "Give what it takes to summon this a line of its own."
    if ability.mode == "used" and role != SKILL and not (ability.name or ability.costs or ability.limit):
        return "Say when it happens, as in “When this is summoned, …” or “Sync: …”."
    return ""


def _with_its_opening(passage: ByHand) -> ByHand:
    """What players teach in its place then keeps its Sync or its limit."""
    if passage.triggers or not (found := _SYNC_OR_LIMIT.match(passage.text)):
        return passage
    return replace(passage, opening=found["limit"]) if found["limit"] else replace(passage, name="Sync")


def _with_its_price(ability: Ability, role: str) -> Ability:
    """Sync is the price of using a Skill (V11), and of any ability that prints no other price or limit."""
    if ability.mode != "used" or role in (COMMAND, SLASH) or SYNC_THIS in ability.costs or is_summoning(ability):
        return ability
    if role == SKILL or not (ability.costs or ability.limit):
        return replace(ability, costs=(SYNC_THIS, *ability.costs))
    return ability


LANGUAGE = _Printed(LEXICON)


def without_own_vaz(text: str, colour: str) -> str:
    """A Skill may spell out what every Skill does (V12)."""
    syncing = r"(?:sync(?: this(?: skill| card)?)?(?::|,| to) )?"
    gives = (
        rf"(?:add|gain|get|produces?|gives?|makes?|generates?) (?:1|one) (?:{colour} )?vaz(?: of (?:its|this) colou?r)?"
    )
    return re.sub(rf"(?im)^{syncing}{gives}(?:\.\s*$|$|\.\s+(?=[\"“]))", "", text).strip()


def is_usable(passage: ByHand, role: str) -> bool:
    """Whether a passage that is played by hand looks like something that its owner chooses to do."""
    if passage.triggers or role not in (SPIL, HERO, SKILL):
        return False
    return role == SKILL or bool(_IS_USED.search(passage.text) and not _WAITS.match(passage.text))


def is_summoning(ability: Ability) -> bool:
    """Whether it is a cost or a condition of summoning the Spil."""
    return ability.steps[0].verb == "be_summoned"


def usable_parts(reading: Reading, role: str) -> list[Ability | ByHand]:
    used = [ability for ability in reading.used if not is_summoning(ability)]
    return [*used, *(passage for passage in reading.by_hand if is_usable(passage, role))]


@lru_cache(maxsize=1024)
def v_sync_ways(text: str, name: str) -> tuple[Ability, ...]:
    """Any one of them will do. There is none if the players have to judge it."""
    if whole := v_sync_condition(text, name):
        return (whole,)
    for found in re.finditer(r",? or (?!more|less|fewer|higher|lower)", text if " and " not in text else ""):
        first, second = v_sync_condition(text[: found.start()], name), v_sync_condition(text[found.end() :], name)
        if first and second:
            return first, second
    return ()


def v_sync_condition(text: str, name: str) -> Ability | None:
    """An ability with that condition. None if the players have to judge it."""
    clause = re.sub(r"^(?:v-sync\b\W*)?(?:only )?(?:if |when )?", "", text.rstrip("."), flags=re.IGNORECASE)
    for subject in ("", "you ", "you have ", "you have reached "):
        reading = LANGUAGE.read_alone(f"Only if {subject}{clause[:1].lower()}{clause[1:]}, V-Sync this", name, HERO)
        if not reading.by_hand and len(reading.used) == 1 and len(reading.used[0].steps) == 1:
            return reading.used[0]
    return None


def say_ways(ways: tuple[Ability, ...]) -> str:
    return ", or ".join(Plain(LEXICON).conditions(way.conditions) for way in ways)
