"""Reads a cell in the shared language, with what only Zodiak's cards have: Costs, bearers and names for terrain."""

import re
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.language.lexicon import Lexicon, Trait
from companion.engine.language.meaning import (
    BOOST,
    PIECE,
    PLAYER,
    THIS,
    YOU,
    Ability,
    ByHand,
    Reading,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.paragraphs import NO_REMINDER, bare, explained_keyword, sentences
from companion.engine.language.reader import Language
from companion.engine.language.sense import every_step, quality_of
from companion.engine.language.steps import FOR_GOOD, ROLL
from companion.engine.language.tokens import STANDARD, tokens
from companion.engine.play import EDITION

from ..names import CLASSES, ELEMENTS
from .lexicon import LEXICON
from .phrases.keywords import KNOWN, STATUS_WORDS
from .playable import BY_PLAYERS, PROCEED, answered

NAMED_PRICE = re.compile(
    r"(?:^|[\n.;] ?)(?:give up|skip|banish|return|remove|destroy|reveal|send|mill|exile|forfeit|end) "
    r"(?:an?|one|two|three|\d+|your|this|the|its)\b[^:.]*:",
    re.IGNORECASE,
)
"""Words before a colon that look like a name, and are a cost."""
_FOR_GOOD = re.compile(r"permanent|for good|(?:rest|end) of the game", re.IGNORECASE)
_DEALS = re.compile(r"\b(?:deals?|inflicts?|does|do)\b", re.IGNORECASE)
_WHEN_THEY = re.compile(r"\b(?:when|whenever|time|after|if) they\b", re.IGNORECASE)
_THEIR_TURN = re.compile(r"\b(?:its|their|his|her) (?:[\w'’]+ )?(?:turn|phase)", re.IGNORECASE)
_IF_IT = re.compile(r"(?:(?!target|defend|unit|foe|enem).)*\b(?:if|unless) it\b", re.IGNORECASE)
"""Where nobody has been named before it."""
_OF_THIS_ATTACK = re.compile(r"\b(?:if|when|whenever) this attack\b", re.IGNORECASE)
_BOTH, _ANOTHER = (
    re.compile(r"\bboth (?!players|heroes)", re.IGNORECASE),
    re.compile(r"\b(?:an)?other\b", re.IGNORECASE),
)
_THIS_CARD = re.compile(r"\bthis (?:card|equipment|enchantment|artifact)\b", re.IGNORECASE)
_THAT_UNIT = re.compile(r"^(?:that|the attached) unit\b", re.IGNORECASE)
_KEYWORD = re.compile(KNOWN, re.IGNORECASE)
_KEYWORD_OR_STATUS = re.compile(rf"\b(?:{KNOWN}|{STATUS_WORDS})", re.IGNORECASE)
_KEYWORD_GIVEN = re.compile(
    rf"(?P<who>[^():]+) (?:has|have|gains?|gets?) (?:{KNOWN})(?P<until> (?:until|this|for) [^().]+)?\.? "
    r"\((?:it|they|this unit) (?P<rule>[^().]+)\.?\)",
    re.IGNORECASE,
)
_DESTROYS_ANY = re.compile(r"\b(?:destroy|kill)s any\b", re.IGNORECASE)
_AT_THE_END = re.compile(r"(?:at|during|in) (?:the )?end (?:of (?:the )?turn|phase)", re.IGNORECASE)
_MAY_NAME_A_BEARER = re.compile(
    r"attach|only|equip(?!ped unit gets)|enchant\b|can(?:not|['’]t)|not for|give this", re.IGNORECASE
)
_EQUIPPED_CLASS = re.compile(rf"(?<=equipped )({'|'.join(CLASSES)})\b", re.IGNORECASE)
_TERRAIN = re.compile(
    rf"(?:the )?({'|'.join(ELEMENTS)}|terrain [1-3])(?: squares| spaces| areas)? "
    r"(?:is|are|counts? as|=) (?:an? )?([^\W\d_]+)(?: squares| spaces| terrain)?",
    re.IGNORECASE,
)


class _Zodiak(Language):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._shared = self.read
        self.read = lru_cache(maxsize=4096)(self._read_cell)

    def _read_cell(self, text: str, name: str, role: str) -> Reading:
        if role.endswith("cost"):
            return self._read_cost(text, name, role)
        reading = self._shared(text, name, role)
        abilities, by_hand = list[Ability](), list(reading.by_hand)
        for ability in reading.abilities:
            if why := _doubt(ability, reading, role):
                by_hand.append(ByHand(ability.text, ability.triggers, ability.name, why))
            else:
                abilities.append(ability)
        for passage in by_hand[:] if role == "attack" else ():
            if early := self._before_the_blow(passage, name):
                by_hand.remove(passage)
                abilities.append(early)
        shown = (replace(each, triggers=tuple(map(_about_units, each.triggers))) for each in by_hand)
        return Reading(tuple(abilities), tuple(shown))

    def _named_ways(self, sentence: str) -> list[tuple[str, list[Ability]]]:
        """Where a card explains a keyword or a status, the explanation is the rule, whatever the word usually means."""
        keyword = explained_keyword(sentence)
        if keyword and _KEYWORD.fullmatch(keyword[0]):
            inner = [self._ways(bare(each.text)) for each in sentences(keyword[1])]
            return [("" if at else keyword[0], ways) for at, ways in enumerate(inner)] or [(keyword[0], [])]
        if given := _KEYWORD_GIVEN.fullmatch(bare(sentence)):
            return [("", self._ways(f"{given['who']} {bare(given['rule'])}{given['until'] or ''}"))]
        if not keyword and "(" in sentence and _KEYWORD_OR_STATUS.search(sentence.partition("(")[0]):
            return [("", self._ways(bare(re.sub(r"\.?\s*\((.*?)\.?\)", r", \1", sentence))))]
        return super()._named_ways(sentence)

    def _read_cost(self, text: str, name: str, role: str) -> Reading:
        if not text:
            return Reading()
        price = re.sub(r"[.;]?\n|[.;] ", ", ", bare(text))
        reading = self._shared(f"{price}: {PROCEED}", name, role)
        if len(reading.abilities) == 1 and not reading.by_hand:
            ability = reading.abilities[0]
            if not (ability.name or ability.triggers or ability.marks or ability.steps[1:]):
                return Reading((replace(ability, steps=()),))
        return Reading(by_hand=(ByHand(text.replace(NO_REMINDER, "").strip(), is_quiet=NO_REMINDER in text),))

    def _before_the_blow(self, passage: ByHand, name: str) -> Ability | None:
        """An attack's effect that changes its own damage is settled as the attack is declared."""
        reading = self._shared(f"When this attacks, {passage.text}", name, "attack")
        if reading.by_hand or len(reading.abilities) != 1 or passage.is_quiet or _IF_IT.match(passage.text):
            return None
        ability = reading.abilities[0]
        effects = [step for step in every_step(ability.steps) if step.verb not in (ROLL, "pay", "discard")]
        is_early = all(
            step.verb == "cancel_attack"
            or (
                step.until == "attack"
                and step.who
                and step.who.pick == "this"
                and step.what.startswith(("damage dealt", "base damage", "double", "ignores"))
            )
            for step in effects
        )
        return replace(ability, text=passage.text) if effects and is_early else None


def _doubt(ability: Ability, reading: Reading, role: str) -> str:
    """Why a meaning is not to be trusted, where only the card's own words can tell."""
    text, steps = ability.text, list(every_step((*ability.costs, *ability.steps)))
    if NAMED_PRICE.search(text) and ability.name:
        return "What stands before the colon may be a cost."
    if (
        role == "equipment"
        and _THIS_CARD.search(text)
        and all(step.verb not in ("leave", "own_to_hand") and step.what != "is saved" for step in steps)
        and all(trigger.event != "leave" for trigger in ability.triggers)
    ):
        return "It is not clear whether the card is meant, or the Unit that carries it."
    lasts = any(step.verb == BOOST and step.what == "damage dealt" and step.until == FOR_GOOD for step in steps)
    if lasts and not _FOR_GOOD.search(text) and (role == "attack" or _DEALS.search(text)):
        return "Say how long it lasts, as in “this turn” or “for good”."
    if not _FOR_GOOD.search(text) and any(
        step.verb == BOOST and step.until == FOR_GOOD and step.amount.of for step in steps
    ):
        return "Put a bonus that is counted afresh on a line of its own."
    is_misaimed = "the target" in ability.name.casefold() and any(step.who == THIS for step in steps)
    if is_misaimed or (role == "attack" and _DESTROYS_ANY.search(text)):
        return "Say who is meant: “the target” or “this Unit”."
    if _AT_THE_END.match(text) and ability != reading.abilities[0]:
        return "It is not clear whether that happens once, or in each of your turns."
    if _WHEN_THEY.search(text) and any(THIS in (each.actor, each.target) for each in ability.triggers):
        return "It is not clear who “they” are."
    in_own_turn = any(each.event.startswith("turn") and each.actor == YOU for each in ability.triggers)
    is_about_others = role == "equipment" or any(step.who not in (THIS, YOU) for step in steps)
    if in_own_turn and is_about_others and _THEIR_TURN.search(text):
        return "It is not clear whose turn is meant."
    if role == "attack" and _IF_IT.match(text):
        return "Say who is meant: “the target” or “this Unit”."
    if _OF_THIS_ATTACK.search(text) and any(trigger.event == "attack" for trigger in ability.triggers):
        return "It is not clear what the attack has to do."
    picks = [step.who.pick for step in steps if step.who and step.who.sort == PIECE]
    if (_BOTH.search(text) and "all" in picks) or (_ANOTHER.search(text) and picks.count("some") > 1):
        return "It is not clear which Units are meant."
    if role == "spent" and ability.triggers and any(not answered(each) for each in reading.abilities):
        return "A card that does not stay in play has one moment at which it is activated."
    return ""


def _about_units(trigger: Trigger) -> Trigger:
    """In "when your opponent attacks", it is one of their Units that does."""
    actor = trigger.actor
    if actor and actor.sort == PLAYER and trigger.event not in BY_PLAYERS:
        return replace(trigger, actor=replace(actor, sort=PIECE))
    return trigger


LANGUAGE = _Zodiak(LEXICON)


def without_bearer(text: str, edition: int = EDITION) -> tuple[str, Who | None]:
    """An Equipment's text but for its sentence on who may carry it, and who that is."""
    for sentence in sentences(text) if _MAY_NAME_A_BEARER.search(text) else ():
        matcher = LANGUAGE.matcher
        words = tokens(bare(sentence.text), STANDARD, matcher.vocabulary)
        found = matcher.readings("bearer", words) if len(words) <= 12 else []
        if len(found) == 1 and sentence.text in text and _is_a_group(found[0]):
            rest = text.replace(sentence.text, "", 1).strip()
            rest = _EQUIPPED_CLASS.sub("Unit", _THAT_UNIT.sub("The equipped Unit", rest))
            return rest, replace(found[0], side=found[0].side or ("" if _is_a_curse(rest, edition) else "own"))
    if (
        len(classes := {each.lower() for each in _EQUIPPED_CLASS.findall(text)}) == 1
        and " if " not in f" {text.lower()}"
    ):
        return _EQUIPPED_CLASS.sub("Unit", text), Who(side="own", tests=(Test("kind", tuple(classes)),))
    return text, None


def _is_a_curse(text: str, edition: int) -> bool:
    """Whether it does its bearer nothing but harm, and so may be meant for a foe."""
    reading = LANGUAGE.in_edition(edition).read(text, "", "equipment")
    steps = [step for each in reading.abilities for step in each.steps]
    return bool(steps) and all(map(_hurts, steps))


def _hurts(step: Step) -> bool:
    if step.verb != BOOST:
        return step.verb in ("damage", "lose_life") and step.who == THIS
    return is_harmful(step.what, step.amount.number)


def is_harmful(stat: str, amount: int) -> bool:
    """Of a bonus, a penalty or a ban."""
    if stat.endswith("counters"):
        return False
    quality = quality_of(LEXICON, Step(BOOST, what=stat))
    return (isinstance(quality, Trait) and quality.is_harmful) or (amount > 0) == (stat == "damage taken")


def _is_a_group(who: Who) -> bool:
    return who.pick == "all" and who.sort == PIECE and not any(test.anchor for test in who.tests)


def without_terrain(text: str) -> tuple[str, dict[str, str]]:
    """A mat's text but for sentences such as "Terrain 1 is swamp", and the name that each gives to a paint."""
    names = {}
    for sentence in sentences(text):
        if found := _TERRAIN.fullmatch(bare(sentence.text)):
            names[found[1].capitalize()] = found[2].capitalize()
            text = text.replace(sentence.text, "", 1)
    return text.strip(), names
