"""Reads a card's text in one game's language."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Self

from msgspec.structs import replace

from ..clauses import Senseless
from ..explaining import Explanation
from . import paragraphs
from .conditions import add_amounts, add_conditions
from .lexicon import Lexicon
from .matcher import Matcher, TooAmbiguous
from .meaning import BOOST, GONE, IT, SUBJECT, THIS, Ability, ByHand, Condition, Reading, Test, Trigger
from .naming import naming_itself
from .nouns import add_nouns
from .offers import with_its_offer
from .paragraphs import NO_REMINDER, RESTRICTS, Sentence, bare
from .plain import Plain
from .sense import settle, settle_trigger
from .sentences import add_sentences, merged
from .steps import add_steps
from .tokens import PROPER, STANDARD, tokens
from .wider import add_wider

MOST_WORDS = 60
"""In one sentence. A longer one is played by hand."""
FOURTH = 4
"""Every edition up to this one reads a sentence alike."""
_KEPT = 30_000
_TWO_MEANINGS = "It can be read in more than one way."
_ABOUT_THE_LAST = re.compile(r"if (?:it|they|that|this|the target)\b", re.I)
_MAY_GAIN = re.compile(r"\b(?:may|can) (?:get|gain|give|add|have|deal)\b", re.I)
_NAMES_A_MOMENT = re.compile(
    r"battle ?cry|death ?rattle|fanfare|entry|arrival|upkeep|landfall|last (?:words|gasp)", re.I
)
_GOES_ON = re.compile(
    r"(?:then|it|they|that|those|if you do|if so|otherwise|and|or|but|this (?:effect|ability)"
    r"|this (?:does(?:n['’]t| not) (?:cost|use|take|count as)|costs|uses|takes|is) (?:\w+ ){1,2}actions?)\b",
    re.I,
)


@dataclass
class _Passage:
    """Sentences that are understood together or not at all, since any of them may limit the others."""

    sentences: list[str] = field(default_factory=list)
    meanings: list[list[Ability]] = field(default_factory=list)
    """For each sentence, every way to read it."""
    name: str = ""

    @property
    def is_standing(self) -> bool:
        return all(map(_are_standing, self.meanings))


def _are_standing(ways: list[Ability]) -> bool:
    if not ways or ways[0].triggers or ways[0].costs:
        return False
    return all(step.verb == BOOST and not step.until for step in ways[0].steps)


def _stands_alone(ways: list[Ability]) -> bool:
    """A bare "+2 attack", which nothing ties to the sentence before it."""
    steps = ways[0].steps
    is_tied = ways[0].conditions or any(each.name in ("did", "rolled") for step in steps for each in step.conditions)
    return _are_standing(ways) and not is_tied and all(step.who == SUBJECT for step in steps)


class Language:
    def __init__(self, lexicon: Lexicon, earlier: Lexicon | None = None) -> None:
        """`earlier` is for a game that had other words before the fifth edition."""
        self.lexicon, self._earlier_lexicon = lexicon, earlier
        self._standard = STANDARD | dict(lexicon.synonyms)
        # A set of cards repeats its sentences, under other names.
        self._ways = lru_cache(maxsize=_KEPT)(self._ways_to_read)
        self._read = lru_cache(maxsize=_KEPT)(self._reading)
        self._said = lru_cache(maxsize=_KEPT)(self._say)
        self.read = lru_cache(maxsize=4096)(self._read_as)
        """Takes a text, the name of its card, and its role."""
        self.read_taught = lru_cache(maxsize=4096)(self._read_taught)
        """The same, and then the passages that players have reworded, each with its new words."""

    def in_edition(self, edition: int) -> Self:
        """A stored game keeps the readings that it began with."""
        return self if edition > FOURTH else self._earlier

    @cached_property
    def _earlier(self) -> Self:
        earlier = type(self)(dataclasses.replace(self._earlier_lexicon or self.lexicon, edition=FOURTH))
        if self._earlier_lexicon is None:
            # It makes other sense of the same phrases, which are slow to build and to match.
            earlier.matcher, earlier._ways = self.matcher, self._ways
        return earlier

    def _read_taught(self, text: str, name: str, role: str, *lessons: tuple[str, str]) -> Reading:
        for before, after in lessons:
            text = paragraphs.rewritten(text, before, after)
        return self.read(text, name, role)

    @cached_property
    def matcher(self) -> Matcher:
        return self._with_plain_phrases()

    @cached_property
    def _wider(self) -> Matcher:
        matcher = self._with_plain_phrases()
        add_wider(matcher, self.lexicon)
        return matcher

    def _with_plain_phrases(self) -> Matcher:
        matcher = Matcher(self._standard)
        add_nouns(matcher, self.lexicon)
        add_amounts(matcher)
        for add in (add_conditions, add_steps, add_sentences):
            add(matcher, self.lexicon)
        self.lexicon.more_phrases(matcher)
        return matcher

    @property
    def words(self) -> set[str]:
        return {*self.matcher.vocabulary, *self._standard}

    def _read_as(self, text: str, name: str, role: str) -> Reading:
        if not text:
            return Reading()
        own = naming_itself(text, name, self.matcher.vocabulary)
        reading = self._read(own, role)
        return reading if own == text else _as_printed(reading, own, text)

    def _reading(self, text: str, role: str) -> Reading:
        abilities, by_hand = [], []
        for passage in self._passages(text):
            words = " ".join(passage.sentences)
            try:
                abilities.append(replace(self._understand(passage, role), name=passage.name, text=words))
            except Senseless as error:
                shown = words.replace(NO_REMINDER, "").strip()
                triggers = self._triggers(passage.sentences[0], role)
                opening = self._opening(shown, triggers, role)
                by_hand.append(ByHand(shown, triggers, passage.name, str(error), NO_REMINDER in words, opening))
        return Reading(tuple(abilities), tuple(by_hand))

    def _passages(self, text: str) -> Iterator[_Passage]:
        passage = _Passage()
        for sentence in self._without_chat(paragraphs.sentences(text)):
            for name, ways in self._named_ways(sentence.text):
                if passage.sentences and self._starts_afresh(passage, sentence, name, ways):
                    yield passage
                    passage = _Passage()
                passage.name = passage.name or name
                passage.sentences += [] if sentence.text in passage.sentences[-1:] and name else [sentence.text]
                passage.meanings.append(ways)
        if passage.sentences:
            yield passage

    def _without_chat(self, sentences: list[Sentence]) -> list[Sentence]:
        """Flavour that has no quotation marks. A text of nothing else may well be an odd rule, and is kept."""
        rules = [each for each in sentences if not paragraphs.is_chat(each.text, self._game_words)]
        return rules or sentences

    @cached_property
    def _game_words(self) -> set[str]:
        return self.words - paragraphs.LITTLE_WORDS

    def _starts_afresh(self, passage: _Passage, sentence: Sentence, name: str, ways: list[Ability]) -> bool:
        if all(each and not each[0].steps for each in passage.meanings):
            return False
        # In "Attack with +2. If it hits, …", the hit is that attack's, and no trigger of the card's own.
        if not (name or sentence.starts_line or passage.is_standing) and _ABOUT_THE_LAST.match(sentence.text):
            return False
        if name or (ways and (ways[0].triggers or ways[0].costs or ways[0].marks)):
            return True
        if not ways:
            is_headed = re.match(r"(?:when|whenever|at the)\b.*,", sentence.text, re.IGNORECASE)
            is_apart = sentence.starts_line and not (RESTRICTS.search(sentence.text) or _GOES_ON.match(sentence.text))
            return bool(is_headed or is_apart) and sentence.text != NO_REMINDER
        if not ways[0].steps or _GOES_ON.match(sentence.text):
            return False
        return sentence.starts_line or passage.is_standing or _stands_alone(ways)

    def _named_ways(self, sentence: str) -> list[tuple[str, list[Ability]]]:
        """A name, if the sentence has one, and the ways to read the rest. An explained keyword may hold several."""
        keyword, opened = paragraphs.explained_keyword(sentence), bare(paragraphs.without_brackets(sentence))
        # "Regenerate 2" reads as an order, but its brackets say what it is.
        is_explained = keyword and opened == keyword[0] and not _are_standing(self._ways(opened))
        if not is_explained and (ways := self._ways(opened)):
            return [(keyword[0] if keyword else "", ways)]
        if keyword:
            name, explanation = keyword
            if _are_standing(built_in := self._ways(name)):
                return [(name, built_in if self._only_explains(name, built_in, explanation) else [])]
            inner = [self._ways(bare(each.text)) for each in paragraphs.sentences(explanation)]
            return [("" if at else name, ways) for at, ways in enumerate(inner)] or [(name, [])]
        if (label := paragraphs.labelled(sentence)) and not self._is_an_order(label[0]):
            return [(label[0], self._ways(bare(paragraphs.without_brackets(label[1]))))]
        return [("", [])]

    def _only_explains(self, name: str, ways: list[Ability], explanation: str) -> bool:
        """After "takes half damage", which is no keyword, "(rounded up)" is part of the rule."""
        keywords = [trait.name for trait in self.lexicon.traits if trait.is_keyword]
        if len(name.split()) == 1 or name.istitle() or all(step.what in keywords for step in ways[0].steps):
            return not paragraphs.sets_a_price(explanation)
        return len(explanation.split()) > 5 and not RESTRICTS.search(explanation)

    def _is_an_order(self, name: str) -> bool:
        """Words before a colon that could be a cost or a trigger are no name."""
        words = self._tokens(name)
        if _NAMES_A_MOMENT.fullmatch(name):
            return True
        return any(self.matcher.readings(rule, words) for rule in ("trigger", "mark")) or (
            len(words) > 1 and bool(self.matcher.readings("price", words))
        )

    def _tokens(self, sentence: str) -> tuple[str, ...]:
        for pattern, standard in self.lexicon.spellings:
            sentence = re.sub(pattern, standard, sentence, flags=re.IGNORECASE)
        return tokens(sentence, self._standard, self.matcher.vocabulary)

    def _freer(self, words: tuple[str, ...]) -> list[str]:
        """A word that the wider phrases know is no name, though it has a capital."""
        known = self._wider.vocabulary
        return [word[1:] if word.startswith(PROPER) and word[1:] in known else word for word in words]

    def _ways_to_read(self, sentence: str) -> list[Ability]:
        words = self._tokens(sentence)
        try:
            if len(words) > MOST_WORDS:
                return []
            return self.matcher.readings("sentence", words) or self._wider.readings("sentence", self._freer(words))
        except TooAmbiguous:
            return []

    def _understand(self, passage: _Passage, role: str) -> Ability:
        if not all(passage.meanings):
            raise Senseless("")
        wholes = passage.meanings[0]
        for ways in passage.meanings[1:]:
            wholes = [whole for first in wholes for then in ways if (whole := _followed(first, then))][:16]
        settled, reasons = set(), []
        for whole in wholes:
            try:
                settled.add(settle(self.lexicon, role, whole, " ".join(passage.sentences)))
            except Senseless as error:
                reasons.append(str(error))
        if len(settled) != 1:
            raise Senseless(_TWO_MEANINGS if settled else next(iter(reasons), ""))
        ability = settled.pop()
        if self.lexicon.edition >= 5:
            ability = with_its_offer(ability, passage.sentences[0], passage.meanings, self.lexicon.roles[role])
        # A bonus is never worth declining, unless taking it spends a limit.
        is_choice = ability.mode == "triggered" and ability.limit and _MAY_GAIN.search(" ".join(passage.sentences))
        return replace(ability, optional=True) if is_choice else ability

    def _triggers(self, sentence: str, role: str) -> tuple[Trigger, ...]:
        """The longest trigger that opens a sentence which is otherwise not understood, or follows its name or limit."""
        named = paragraphs.explained_keyword(sentence) or paragraphs.labelled(sentence) or ("", sentence)
        for text in (sentence, named[1], named[1].partition(",")[2]):
            words = self._tokens(text)[:MOST_WORDS]
            try:
                if found := self.matcher.openings("trigger", words):
                    triggers, end = max(found, key=lambda each: each[1])
                    # "When this attacks or blocks" is more than its first words say.
                    if words[end : end + 1] not in (("or",), ("and",)):
                        return tuple(settle_trigger(self.lexicon, role, each) for each in triggers)
            except (Senseless, TooAmbiguous):
                continue
        return ()

    def _opening(self, text: str, triggers: tuple[Trigger, ...], role: str) -> str:
        starts = (text[: pause.start()] for pause in re.finditer("[,:]", text))
        return next((start for start in starts if triggers and self._triggers(start, role) == triggers), "")

    def explain(self, text: str, name: str, role: str) -> Explanation:
        reading = self.read(text, name, role)
        readings, kinds = self._said(reading.abilities)
        # A keyword is there once for each sentence in its brackets.
        by_hand = tuple(dict.fromkeys(each.text for each in reading.by_hand))
        advice = tuple(each.why for each in reading.by_hand)
        return Explanation(readings, by_hand, tuple(filter(None, advice)), kinds)

    def _say(self, abilities: tuple[Ability, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        plain = Plain(self.lexicon)
        return tuple(map(plain.ability, abilities)), tuple(plain.kinds)


def _followed(first: Ability, then: Ability) -> Ability | None:
    """A later sentence's conditions are its own, and one with no steps limits all that came before."""
    if not (first.steps and then.steps):
        return merged(first, then)
    if [(each.event, each.target, each.actor or THIS) for each in then.triggers] == [("defeat", IT, THIS)]:
        # "If it dies" is a question about the step before.
        gone = Condition("is", IT, (Test("state", (GONE,)),))
        then = replace(then, triggers=(), conditions=(gone, *then.conditions))
    if then.costs or then.limit or then.triggers:
        return None
    steps = tuple(replace(step, conditions=then.conditions + step.conditions) for step in then.steps)
    if then.optional:
        if steps[1:]:
            return None
        steps = (replace(steps[0], optional=True),)
    return replace(first, steps=first.steps + steps, stacks=first.stacks and then.stacks)


def _as_printed(reading: Reading, own: str, printed: str) -> Reading:
    """What is played by hand is shown in the card's own words, with its name back in it."""
    pairs = zip(paragraphs.sentences(own), paragraphs.sentences(printed), strict=False)
    spelled = {mine.text: theirs.text for mine, theirs in pairs}
    by_hand = []
    for each in reading.by_hand:
        text = each.text
        for mine, theirs in spelled.items():
            text = text.replace(mine, theirs)
        by_hand.append(replace(each, text=text))
    return replace(reading, by_hand=tuple(by_hand))
