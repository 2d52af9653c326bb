"""Card text as data. One grammar (trigger, condition, target, action, duration), to which each game adds words.

Text is matched against phrases and never evaluated. What does not match is kept as a `Reminder`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from .words import closest, fold

Phrases = Mapping[str, Sequence[str]]
"""For each meaning, the ways to say it: regular expressions over plain words, with slots in braces."""

_SENTENCE_END = re.compile(r"[;\n]|(?<!\bvs)[.!](?:\s|$)", re.IGNORECASE)
_LABEL = re.compile(r"([^:()]{1,40}?)\s*\(([^:()]+)\)\s*(?::|[-–—]\s)\s*(.+)")
_WORD = re.compile(r"[+-]?\d+|[^\W\d_][\w'-]*|\S")
_AFTER_SIGN = re.compile(r"(?<=[+-]) (?=\d)")
_JOINER = re.compile(r"(?:, )?(?:and then |then |and )|, ")
_PAUSE = re.compile(r"[:,-] ")
_NUMBERS = {
    word: str(value)
    for value, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
}
_RESERVED = ("and", "then", "or", "not", "but", "unless", "except", "only", "passive")
"""Never part of a kind's name, so that "against Beast or Elf" is not half understood."""
_STRANGE = "\0"
_COMMON = {"the": "", "whenever": "when", "vs": "against", "versus": "against", "&": "and"}


class Term(Struct, frozen=True):
    """A target or a condition, with the kind of card that it names, if it names one."""

    id: str
    kind: str = ""


class Clause(Struct, frozen=True):
    action: str
    amount: int = 0
    stat: str = ""
    target: Term | None = None
    conditions: tuple[Term, ...] = ()
    duration: str = ""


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


class Senseless(Exception):
    """Raised by a game's `complete` for words that parse but cannot be played. The message says why."""


@lru_cache(maxsize=4096)
def is_kind(word: str, kinds: str) -> bool:
    """Whether "elves" or "beast" names a card whose kinds are "Elf" or "Undead Beast"."""
    whole = fold(kinds)
    for kind in (whole, *re.split(r"[\s,./]+", whole)):
        plurals = (f"{kind}s", f"{kind}es", re.sub("fe?$", "ves", kind), re.sub("y$", "ies", kind))
        if kind and (word in (kind, *plurals, re.sub("man$", "men", kind)) or kind == f"{word}s"):
            return True
    return False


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

    def read(self, text: str) -> tuple[Effect | Reminder, ...]:
        return _read(self, text)

    def advice(self, reminder: Reminder) -> str:
        """Why a sentence was not understood, where that can be told."""
        try:
            self._sentence(reminder.text)
        except Senseless as error:
            return str(error)
        for attempt in self._respellings(reminder.text):
            if isinstance(self._effect(attempt), Effect):
                return f"Did you mean “{attempt}”?"
        return ""

    def _respellings(self, text: str) -> Iterator[str]:
        strangers = [word for word in re.findall(r"[^\W\d_]{3,}", text) if word.casefold() not in self._spelled]
        # Many strange words make a sentence of another sort, and no slip of the finger.
        if len(strangers) <= 4:
            fixes = {word: near for word in strangers if (near := closest(word, self._spelled, 72))}
            for chosen in (*({word: near} for word, near in fixes.items()), fixes):
                yield re.sub(r"[^\W\d_]+", lambda word, fix=chosen: fix.get(word[0], word[0]), text)  # type: ignore[misc]
        name, colon, rest = text.partition(":")
        if colon:
            yield from (f"{name} (passive):{rest}", f"{name} (ability):{rest}")

    def _effect(self, text: str) -> Effect | Reminder:
        try:
            return self._sentence(text) or Reminder(text)
        except Senseless:
            return Reminder(text)

    def _sentence(self, text: str) -> Effect | None:
        name, body = "", text
        if labelled := _LABEL.fullmatch(text):
            name, body = labelled[1], f"{labelled[2]}: {labelled[3]}"
        parsed = _parse(self, body)
        return parsed and Effect(text, name, parsed.trigger, parsed.clauses)

    def _body(self, body: str) -> Effect | None:
        words = self._plain(body).removeprefix("passive : ")
        trigger, at = "", 0
        if found := self._longest("triggers", words, 0):
            trigger, at = found[0], _skip(_PAUSE, words, found[1].end())
        opening, at = self._qualify(Clause(""), words, at)
        clauses: list[Clause] = []
        at = _skip(_PAUSE, words, at)
        run_starts = 0
        while found := self._longest("actions", words, at):
            clause, at = self._qualify(self._clause(*found), words, found[1].end())
            if not (clause.stat and clauses and clauses[-1].stat) or _names_target_first(found[1]):
                run_starts = len(clauses)
            clauses[run_starts:] = _share(clauses[run_starts:], clause)
            if at == len(words):
                return self.complete(Effect("", "", trigger, tuple(_under(opening, each) for each in clauses)))
            if not (joiner := _JOINER.match(words, at)):
                break
            at = joiner.end()
        return None

    def _clause(self, action: str, phrase: re.Match[str]) -> Clause:
        slots = phrase.groupdict()
        target = None
        if slots.get("target") and (found := self._longest("targets", slots["target"] + " ", 0)):
            target = _term(*found)
        return Clause(action, int(slots.get("n") or 0), slots.get("stat") or "", target)

    def _qualify(self, clause: Clause, words: str, at: int) -> tuple[Clause, int]:
        while at < len(words):
            if not clause.duration and (found := self._longest("durations", words, at)):
                clause = replace(clause, duration=found[0])
            elif found := self._longest("conditions", words, at):
                clause = replace(clause, conditions=(*clause.conditions, _term(*found)))
            else:
                break
            at = found[1].end()
        return clause, at

    def _longest(self, part: str, words: str, at: int) -> tuple[str, re.Match[str]] | None:
        best = None
        for meaning, pattern in self._patterns[part]:
            if (found := pattern.match(words, at)) and (best is None or found.end() > best[1].end()):
                best = meaning, found
        return best

    def _plain(self, text: str) -> str:
        """Lower case and standard words, each followed by one space. Words that the grammar lacks are marked."""
        text = _AFTER_SIGN.sub("", fold(text).replace("−", "-").replace("–", "-").replace("vs.", "vs "))
        spelled = self._spelled
        words = (spelled.get(word, _STRANGE + word if word[0].isalpha() else word) for word in _WORD.findall(text))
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
    def _patterns(self) -> dict[str, list[tuple[str, re.Pattern[str]]]]:
        # A kind is any word or two that the grammar has no other use for.
        kind = rf"{_STRANGE}\S+(?: {_STRANGE}\S+)?"
        targets = sorted((phrase for ways in self.targets.values() for phrase in ways), key=len, reverse=True)
        slots = {
            "n": r"\+?(?P<n>\d{1,4})",
            "signed": r"(?P<n>[+-]\d{1,4})",
            "stat": f"(?P<stat>{'|'.join(self.stats)})",
            "kind": f"(?P<kind>{kind})",
            "target": f"(?P<target>{'|'.join(phrase.format(kind=kind) for phrase in targets)})",
        }
        return {
            part: [(meaning, re.compile(f"(?:{way.format(**slots)}) ")) for meaning in table for way in table[meaning]]
            for part, table in self._parts.items()
        }


def _term(meaning: str, phrase: re.Match[str]) -> Term:
    return Term(meaning, (phrase.groupdict().get("kind") or "").replace(_STRANGE, ""))


def _skip(pattern: re.Pattern[str], words: str, at: int) -> int:
    return found.end() if (found := pattern.match(words, at)) else at


def _names_target_first(phrase: re.Match[str]) -> bool:
    return bool(phrase.groupdict().get("target")) and phrase.start("target") < phrase.start("stat")


def _share(run: Sequence[Clause], last: Clause) -> list[Clause]:
    """In "friends get +1 attack and +1 defence this turn", both bonuses have the target and the duration."""
    last = replace(last, target=last.target or (run[-1].target if run else None))
    return [
        *(
            each
            if each.conditions or each.duration
            else replace(each, target=each.target or last.target, conditions=last.conditions, duration=last.duration)
            for each in run
        ),
        last,
    ]


def _under(opening: Clause, clause: Clause) -> Clause:
    """Conditions and a duration that open a sentence hold for all of it."""
    return replace(
        clause,
        conditions=opening.conditions + clause.conditions,
        duration=clause.duration or opening.duration,
    )


# Many cards share a wording under different names.
_parse = lru_cache(maxsize=4096)(Grammar._body)


@lru_cache(maxsize=4096)
def _read(grammar: Grammar, text: str) -> tuple[Effect | Reminder, ...]:
    sentences = _SENTENCE_END.split(text)
    return tuple(grammar._effect(sentence.strip()) for sentence in sentences if sentence.strip())
