"""Card text as data. One grammar (trigger, condition, target, action, duration), to which each game adds words.

Text is matched against phrases and never evaluated. What does not match is kept as a `Reminder`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from .clauses import Clause, Senseless, Term, Wording, limited, shared, under
from .language.paragraphs import RESTRICTS
from .needed_words import needed_word
from .sentence_groups import Passage, Role, passages
from .words import closest, fold

__all__ = ["Clause", "Effect", "Grammar", "Phrases", "Reminder", "Senseless", "Term", "has_traits", "is_kind"]

Phrases = Mapping[str, Sequence[str]]
"""For each meaning, the ways to say it: regular expressions over plain words, with slots in braces."""

_LABEL = re.compile(r"([^:()]{1,40}?)\s*\(([^:()]+)\)\s*(?::|[-–—]\s)\s*(.+)")
_WORD = re.compile(r"[+-]?\d+|[^\W\d_][\w'-]*|\S")
_AFTER_SIGN = re.compile(r"(?<=[+-]) (?=\d)")
_JOINER = re.compile(r"(?:, )?(?:and then |then |and )|, ")
_PAUSE = re.compile(r"[:,-] ")
_PASSIVE = re.compile(r"passive (?:: |$)")
_ONLY = re.compile(r"(?:, )?(?:but )?only ")
_NUMBERS = {
    word: str(value)
    for value, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
}
_RESERVED = ("and", "then", "or", "not", "but", "unless", "except", "only", "passive")
"""Never part of a kind's name, so that "against Beast or Elf" is not half understood."""
DESCRIBES = re.compile(
    r"(?:non|anti)-.*|.*'s|non|no|any|all|each|every|some|both|either|another|others?|same|different|several|many"
    r"|my|your|our|his|her|its|their|own|this|that|these|those|them|me|you|(?:every|any|some)(?:thing|one|body)"
    r"|random(?:ly)?|chosen|selected|target(?:ed)?|single|first|second|third|last|next|remaining|new"
    r"|neighbou?ring|adjacent|nearby|near|opposite|opposing|facing|distant|hostile|friendly|front|rear|back"
    r"|(?:near|clos|weak|strong|high|low|far|farth|furth|bigg|larg|small|tough|fast|slow)(?:er|est)|(?:left|right)(?:most)?"
    r"|(?:un)?(?:wounded|damaged|hurt|injured|harmed|exhausted|tapped)|healthy|ready|attacking|defending"
    r"|of|on|in|at|by|to|for|from|with|without|if|once|twice|again|too|also|instead"
)
"""Words that pick cards out by something other than their kind, so that "a random foe" names no race."""
_STRANGE = "\0"
_KIND = rf"{_STRANGE}\S+(?: {_STRANGE}\S+)?"
"""Any word or two that the grammar has no other use for."""
_TARGET = "{target}"
_COMMON = {"the": "", "whenever": "when", "vs": "against", "versus": "against", "&": "and"}


class Effect(Struct, frozen=True):
    text: str
    name: str
    trigger: str
    """Empty for an effect that always applies."""
    clauses: tuple[Clause, ...]

    @property
    def kinds(self) -> set[str]:
        terms = [term for clause in self.clauses for term in (clause.target, *clause.conditions) if term]
        return {term.kind for term in terms if term.kind}


class Reminder(Struct, frozen=True):
    text: str


class _Draft(Struct, frozen=True):
    """A sentence as written, before the game completes it."""

    trigger: str
    opening: Clause
    clauses: tuple[Clause, ...]
    other_reading: tuple[Clause, ...]
    """With "heal 2" said of the friends in "friends get +1 attack and heal 2"."""


@lru_cache(maxsize=4096)
def is_kind(word: str, kinds: str) -> bool:
    """Whether "elves" or "beast" names a card whose kinds are "Elf" or "Undead Beast"."""
    whole = fold(kinds)
    for kind in (whole, *re.split(r"[\s,./]+", whole)):
        plurals = (f"{kind}s", f"{kind}es", re.sub("fe?$", "ves", kind), re.sub("y$", "ies", kind))
        if kind and (word in (kind, *plurals, re.sub("man$", "men", kind)) or kind == f"{word}s"):
            return True
    return False


@lru_cache(maxsize=4096)
def has_traits(words: str, traits: str) -> bool:
    """Whether every word of "red naga-type" names one of a card's traits."""
    return all(is_kind(word.removesuffix("-type"), traits) for word in words.split())


@dataclass(frozen=True, eq=False)
class Grammar:
    """Slots: `{n}` a number, `{signed}` one with its sign, `{stat}`, `{target}`, and `{kind}` for a card's kind."""

    triggers: Phrases
    actions: Phrases
    targets: Phrases
    conditions: Phrases
    durations: Phrases
    stats: Sequence[str]
    complete: Callable[[Effect], Effect]
    """Fills in what the text leaves unsaid, or raises `Senseless`."""
    synonyms: Mapping[str, str] = field(default_factory=dict)

    @property
    def words(self) -> set[str]:
        return set(self._spelled)

    def read(self, text: str) -> tuple[Effect | Reminder, ...]:
        return _read(self, text)

    def effects(self, text: str, trigger: str | None = None) -> list[Effect]:
        """The parts that are understood: all of them, or those with one trigger."""
        return [each for each in self.read(text) if isinstance(each, Effect) and trigger in (None, each.trigger)]

    def reads_in_full(self, text: str) -> bool:
        """Whether all of it is understood, with no limit or cost taken for a name, as `read` may."""
        return all(isinstance(each, Effect) and not RESTRICTS.search(each.name) for each in self.read(text))

    def advice(self, reminder: Reminder) -> str:
        """Why a sentence was not understood, where that can be told."""
        try:
            for passage in passages(reminder.text, self._role):
                self._understand(passage)
        except Senseless as error:
            return str(error)
        for attempt in self._respellings(reminder.text):
            if self._is_understood(attempt):
                return f"Did you mean “{attempt}”?"
        return ""

    def is_trigger(self, words: str) -> bool:
        plain = self._plain(f"{words}:")
        trigger, _, at = self._opening(plain)
        return bool(trigger) and at == len(plain)

    def lacks_trigger(self, text: str) -> bool:
        first = passages(text, self._role)[:1]
        return bool(first) and self._role(first[0].sentences[0].text) not in ("triggered", "heading")

    def with_trigger(self, trigger: str, text: str) -> str:
        """The text with a trigger written in, after its name if it has one."""
        name, colon, rest = text.partition(":")
        named = f"{name} ({trigger}):{rest}"
        return (
            named
            if colon and not RESTRICTS.search(name) and self._role(name) != "limit" and self._is_understood(named)
            else f"{trigger}: {text}"
        )

    def _is_understood(self, text: str) -> bool:
        return all(isinstance(each, Effect) for each in self.read(text))

    def _respellings(self, text: str) -> Iterator[str]:
        strangers = [word for word in re.findall(r"[^\W\d_]{3,}", text) if word.casefold() not in self._spelled]
        # Many strange words make a sentence of another sort, and no slip of the finger.
        if len(strangers) <= 4:
            fixes = {word: near for word in strangers if (near := closest(word, self._spelled, 72))}
            for chosen in (*({word: near} for word, near in fixes.items()), fixes):
                yield re.sub(r"[^\W\d_]+", lambda word, fix=chosen: fix.get(word[0], word[0]), text)  # type: ignore[misc]
        name, colon, rest = text.partition(":")
        # As a name, a limit or a cost would be lost.
        if colon and not RESTRICTS.search(name):
            yield from (f"{name} (passive):{rest}", f"{name} (ability):{rest}")

    def _effects(self, passage: Passage) -> Sequence[Effect | Reminder]:
        try:
            return self._understand(passage) or [Reminder(passage.text)]
        except Senseless:
            return [Reminder(passage.text)]

    def _understand(self, passage: Passage) -> list[Effect]:
        """Nothing, unless every sentence is understood: any of them may limit the others."""
        name, sentences = _unlabel(passage.sentences[0].text)[0], list(passage.sentences)
        drafts = [draft for each in sentences if (draft := _parse(self, _unlabel(each.text)[1]))]
        if len(drafts) < len(sentences) or not drafts[0].clauses or any(each.trigger for each in drafts[1:]):
            return []
        whole = drafts[0]
        while drafts[1:] and not drafts[1].clauses:
            limit = drafts.pop(1).opening
            del sentences[1]
            readings = (tuple(limited(each, limit) for each in way) for way in (whole.clauses, whole.other_reading))
            whole = _Draft(whole.trigger, whole.opening, *readings)
        if drafts[1:] and (whole.opening != Clause("") or not all(each.clauses for each in drafts[1:])):
            raise Senseless("Put each condition in the sentence that it limits, and each effect on a line of its own.")
        if not whole.trigger and len(drafts) == len(passage.sentences):
            return [self._complete(each.text, name, draft) for each, draft in zip(sentences, drafts, strict=True)]
        for sentence, draft in zip(sentences[1:], drafts[1:], strict=True):
            loosely_tied = not (sentence.after_full_stop and sentence.text[0].isalpha())
            if whole.trigger and loosely_tied and self._is_understood(sentence.text):
                raise Senseless(
                    f"Does “{sentence.text}” always hold? Then put “passive:” before it; if not, join it with “and”."
                )
            whole = replace(
                whole, clauses=whole.clauses + draft.clauses, other_reading=whole.other_reading + draft.other_reading
            )
        return [self._complete(passage.text, name, whole)]

    def _complete(self, text: str, name: str, draft: _Draft) -> Effect:
        return replace(_meaning(self, draft), text=text, name=name)

    def _meaning(self, draft: _Draft) -> Effect:
        effect = self.complete(Effect("", "", draft.trigger, draft.clauses))
        if draft.other_reading != draft.clauses:
            try:
                other = self.complete(Effect("", "", draft.trigger, draft.other_reading))
            except Senseless:
                return effect
            if other != effect:
                raise Senseless("Say who is meant after “and”.")
        return effect

    def _role(self, sentence: str) -> Role:
        words = self._plain(_unlabel(sentence)[1])
        trigger, opening, at = self._opening(words)
        if trigger or _PASSIVE.match(words):
            return "heading" if at == len(words) else "triggered"
        return "limit" if at == len(words) and opening != Clause("") else ""

    def _opening(self, words: str) -> tuple[str, Clause, int]:
        """The trigger, the conditions and duration before the first action, and where that action starts."""
        trigger, at = "", _skip(_PASSIVE, words, 0)
        if found := self._longest("triggers", words, at):
            trigger, at = found[0], _skip(_PAUSE, words, found[1].end())
        opening, at = self._qualify(Clause(""), words, _skip(_JOINER, words, at))
        return trigger, opening, _skip(_PAUSE, words, at)

    def _draft(self, body: str) -> _Draft | None:
        words = self._plain(body)
        trigger, opening, at = self._opening(words)
        if at == len(words):
            return _Draft(trigger, opening, (), ())
        wordings: list[Wording] = []
        others: list[Wording] = []
        joiner, subject = "", None
        while found := self._longest("actions", words, at):
            action, phrase = found
            clause, at = self._qualify(self._clause(action, phrase), words, phrase.end())
            wordings.append(_wording(clause, joiner, phrase))
            others.append(wordings[-1])
            if clause.target or "then" in joiner:
                subject = clause.target if clause.target and phrase.start("target") == phrase.start() else None
            elif subject and wordings[-1].has_verb and any("{target}" in way for way in self.actions[action]):
                others[-1] = others[-1]._replace(clause=replace(clause, target=subject, same_target=True))
            if at == len(words):
                readings = (tuple(under(opening, each) for each in shared(way)) for way in (wordings, others))
                return _Draft(trigger, opening, *readings)
            if not (joined := _JOINER.match(words, at)):
                break
            joiner, at = joined[0], joined.end()
        return None

    def _clause(self, action: str, phrase: re.Match[str]) -> Clause:
        slots = phrase.groupdict()
        target = None
        if slots.get("target") and (found := self._longest("targets", slots["target"] + " ", 0)):
            target = _term(*found)
        return Clause(action, int(slots.get("n") or 0), slots.get("stat") or "", target)

    def _qualify(self, clause: Clause, words: str, at: int) -> tuple[Clause, int]:
        while at < len(words):
            start = at if self._longest("conditions", words, at) else _skip(_ONLY, words, at)
            if not clause.duration and (found := self._longest("durations", words, start)):
                clause = replace(clause, duration=found[0])
            elif found := self._longest("conditions", words, start):
                clause = replace(clause, conditions=(*clause.conditions, _term(*found)))
            else:
                break
            at = found[1].end()
        return clause, at

    def _longest(self, part: str, words: str, at: int) -> tuple[str, re.Match[str]] | None:
        best = None
        for meaning, needed, sieve, pattern in self._patterns[part]:
            if needed not in words:
                continue
            if (found := _compiled(sieve).match(words, at)) and _TARGET in pattern:
                met = "|".join(self._targets_in(words, at)) or "(?!)"
                found = _compiled(pattern.replace(_TARGET, f"(?P<target>{met})")).match(words, at)
            if found and (best is None or found.end() > best[1].end()):
                best = meaning, found
        return best

    def _targets_in(self, words: str, at: int) -> list[str]:
        return [
            phrase for phrase, needed, alone in self._targets if needed in words and _compiled(alone).search(words, at)
        ]

    def _plain(self, text: str) -> str:
        """Lower case and standard words, each followed by one space. Words that the grammar lacks are marked."""
        text = _AFTER_SIGN.sub("", fold(text).replace("−", "-").replace("–", "-").replace("vs.", "vs "))
        spelled = self._spelled
        words = (spelled[word] if word in spelled else _marked(word) for word in _WORD.findall(text))
        return "".join(f"{word} " for word in words if word)

    @cached_property
    def _spelled(self) -> dict[str, str]:
        """Every word that the grammar knows, and its standard spelling."""
        phrases = [phrase for part in self._parts.values() for ways in part.values() for phrase in ways]
        words = re.findall(r"[a-z']+\??", re.sub(r"\{\w+\}", " ", " ".join(phrases)))
        # "foes?" stands for two words.
        forms = [form for word in words for form in ((word[:-1], word[:-2]) if word[-1] == "?" else (word,))]
        return {word: word for word in (*forms, *self.stats, *_RESERVED)} | _NUMBERS | _COMMON | dict(self.synonyms)

    @cached_property
    def _parts(self) -> dict[str, Phrases]:
        return {part: getattr(self, part) for part in ("triggers", "actions", "targets", "conditions", "durations")}

    @cached_property
    def _patterns(self) -> dict[str, list[tuple[str, str, str, str]]]:
        """Each phrase's meaning, a word that it needs, and its pattern with anything for its target and with that open.

        Compiling them all would take as long as opening the window, so a pattern waits for a text with its word.
        """
        slots = {
            "n": r"\+?(?P<n>\d{1,4})",
            "signed": r"(?P<n>[+-]\d{1,4})",
            "stat": f"(?P<stat>{'|'.join(self.stats)})",
            "kind": f"(?P<kind>{_KIND})",
            "target": _TARGET,
        }

        def entry(meaning: str, way: str) -> tuple[str, str, str, str]:
            pattern = f"(?:{way.format(**slots)}) "
            return meaning, needed_word(way), pattern.replace(_TARGET, ".+"), pattern

        return {
            part: [entry(meaning, way) for meaning in table for way in table[meaning]]
            for part, table in self._parts.items()
        }

    @cached_property
    def _targets(self) -> list[tuple[str, str, str]]:
        """The longest first."""
        ways = sorted((way for ways in self.targets.values() for way in ways), key=len, reverse=True)
        return [
            (way.format(kind=_KIND), needed_word(way), f"(?:{way.format(kind=f'(?P<kind>{_KIND})')}) ") for way in ways
        ]


def _term(meaning: str, phrase: re.Match[str]) -> Term:
    return Term(meaning, (phrase.groupdict().get("kind") or "").replace(_STRANGE, ""))


def _skip(pattern: re.Pattern[str], words: str, at: int) -> int:
    return found.end() if (found := pattern.match(words, at)) else at


def _marked(word: str) -> str:
    return _STRANGE + word if word[0].isalpha() and not DESCRIBES.fullmatch(word) else word


def _unlabel(sentence: str) -> tuple[str, str]:
    """The name and the rest of "Fireball (ability): …"."""
    labelled = _LABEL.fullmatch(sentence)
    return (labelled[1], f"{labelled[2]}: {labelled[3]}") if labelled else ("", sentence)


def _wording(clause: Clause, joiner: str, phrase: re.Match[str]) -> Wording:
    starts = {slot: phrase.start(slot) for slot, words in phrase.groupdict().items() if words}
    has_verb = phrase[0][0].isalpha() and phrase.start() not in starts.values()
    return Wording(clause, joiner, has_verb, "target" in starts and starts["target"] < starts.get("stat", 0))


_compiled = lru_cache(maxsize=4096)(re.compile)
# Many cards share a wording under different names.
_parse = lru_cache(maxsize=4096)(Grammar._draft)
_meaning = lru_cache(maxsize=4096)(Grammar._meaning)


@lru_cache(maxsize=4096)
def _read(grammar: Grammar, text: str) -> tuple[Effect | Reminder, ...]:
    return tuple(each for passage in passages(text, grammar._role) for each in grammar._effects(passage))
