"""Finds every way in which a grammar's phrases cover a sentence.

A rule has a name and any number of phrases, each with a function that builds its meaning. A phrase is written so:

    deal~ {n} damage [to {who}]     deal~ is deal or deals; [ ] may be left out; {who} is another rule
    (heal|mend {who} / rest)        | parts single words, and / parts longer alternatives
    {whom:who}                      the rule `who`, handed to the function as `whom`
    twice =2                        =2 hands over `n=2`, and =- hands over `negated=True`

All of a rule's phrases are compiled into one graph of states, which is walked along the words, so a phrase costs
nothing unless its first words are there. What a rule finds at a place is remembered, so each is tried once there.
No rule may begin with itself. Every reading is kept, since a sentence with two is one that we must not guess at. A
function returns None to turn a reading down.

A general parser would do the same, but an Earley parser in Python takes tens of milliseconds a sentence, and a sheet
may hold ten thousand.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Build = Callable[..., Any]
Found = list[tuple[Any, int]]
"""Meanings, each with the place where its words end."""

MOST_READINGS = 64
"""Of one rule at one place. A sentence with more is far too ambiguous to be understood."""

_MOST_OPENERS = 300_000

_PART = re.compile(r"\{[^}]*\}|[()\[\]/]|[^\s()\[\]/]+")
_CLOSERS = {"(": ")", "[": "]"}


class TooAmbiguous(Exception):
    pass


@dataclass(eq=False, slots=True)
class _State:
    """A grammar has thousands, so they hold tuples, which can be shared."""

    words: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    slots: tuple[tuple[str, str, "_State"], ...] = ()
    constants: tuple[tuple[str, Any, "_State"], ...] = ()
    builds: tuple[Build, ...] = ()

    def take_in(self, other: "_State") -> None:
        for word, states in other.words.items():
            self.words[word] = self.words.get(word, ()) + states
        self.slots += other.slots
        self.constants += other.constants
        self.builds += other.builds


def _inflected(word: str) -> tuple[str, ...]:
    if not word.endswith("~"):
        return (word,)
    stem = word[:-1]
    if re.search("[^aeiou]y$", stem):
        return stem, f"{stem[:-1]}ies"
    return stem, stem + ("es" if stem.endswith(("s", "sh", "ch", "x", "o")) else "s")


class Matcher:
    def __init__(self, standard: Mapping[str, str]) -> None:
        """`standard` gives the word that stands for another, in phrases as in sentences."""
        self._standard = standard
        self._rules: dict[str, _State] = {}
        self._terminals: dict[str, Callable[[str], Any]] = {}
        self.vocabulary: set[str] = set()
        self._openers: dict[tuple[_State, str], list[tuple[str, str, _State]]] = {}

    def terminal(self, name: str, read: Callable[[str], Any]) -> None:
        """A rule of one word, such as a number."""
        self._terminals[name] = read

    def add(self, rule: str, phrases: str | Sequence[str], build: Build) -> None:
        start = self._rules.setdefault(rule, _State())
        for phrase in [phrases] if isinstance(phrases, str) else phrases:
            start.take_in(self._either(_nested(iter(_PART.findall(phrase)), ""), _State(builds=(build,))))

    def copy(self, rule: str, name: str) -> None:
        """As it is so far. A phrase that is added to the rule later can then begin with it."""
        self._rules.setdefault(name, _State()).take_in(self._rules[rule])

    def _either(self, alternatives: list[list[Any]], after: _State) -> _State:
        start = _State()
        for parts in alternatives:
            state = after
            for part in reversed(parts):
                state = self._before(part, state)
            start.take_in(state)
        return start

    def _before(self, part: Any, after: _State) -> _State:
        if isinstance(part, list):
            return self._either(part, after)
        if part.startswith("{"):
            name, _, rule = part[1:-1].partition(":")
            return _State(slots=((name, rule or name, after),))
        if part.startswith("="):
            name, value = ("negated", True) if part == "=-" else ("n", int(part[1:]))
            return _State(constants=((name, value, after),))
        words = {self._standard.get(form, form) for word in part.split("|") for form in _inflected(word)}
        self.vocabulary |= words
        return _State(dict.fromkeys(words, (after,)))

    def readings(self, rule: str, words: Sequence[str]) -> list[Any]:
        """The different meanings that cover all of the words."""
        return [meaning for meaning, end in self.openings(rule, words) if end == len(words)]

    def openings(self, rule: str, words: Sequence[str]) -> Found:
        """The meanings that cover the first words."""
        return self._find(rule, 0, [*words, ""], {})

    def _slots_for(self, state: _State, word: str) -> list[tuple[str, str, _State]]:
        """Those whose rules can begin with this word. Most cannot, and need not be tried."""
        if len(self._openers) > _MOST_OPENERS:
            self._openers.clear()
        slots = self._openers[state, word] = [slot for slot in state.slots if self._may_begin(slot[1], word)]
        return slots

    def _may_begin(self, rule: str, word: str) -> bool:
        if (read := self._terminals.get(rule)) and read(word) is not None:
            return True
        # A rule that can be empty begins with anything.
        start = self._rules.get(rule)
        if start is None:
            return False
        if word in start.words or start.builds or start.constants:
            return True
        known = self._openers.get((start, word))
        return bool(self._slots_for(start, word) if known is None else known)

    def _find(self, rule: str, start: int, words: list[str], known: dict[tuple[str, int], Found]) -> Found:
        found: Found = []
        if (read := self._terminals.get(rule)) and (value := read(words[start])) is not None:
            found.append((value, start + 1))
        open_ways: list[tuple[_State, int, dict[str, Any]]] = []
        if rule in self._rules:
            open_ways.append((self._rules[rule], start, {}))
        while open_ways:
            state, at, taken = open_ways.pop()
            for later in state.words.get(words[at], ()):
                open_ways.append((later, at + 1, taken))
            if (slots := self._openers.get((state, words[at])) if state.slots else ()) is None:
                slots = self._slots_for(state, words[at])
            for name, inner, later in slots:
                if (meanings := known.get((inner, at))) is None:
                    meanings = self._find(inner, at, words, known)
                for meaning, end in meanings:
                    open_ways.append((later, end, {**taken, name: meaning}))
            for name, value, later in state.constants:
                open_ways.append((later, at, {**taken, name: value}))
            for build in state.builds:
                if (meaning := build(**taken)) is not None and (meaning, at) not in found:
                    found.append((meaning, at))
            if len(found) > MOST_READINGS:
                raise TooAmbiguous
        known[rule, start] = found
        return found


def _nested(parts: Iterator[str], closer: str) -> list[list[Any]]:
    """The alternatives up to a closing bracket. A group within one is a list of alternatives itself."""
    alternatives: list[list[Any]] = [[]]
    for part in parts:
        if part == closer:
            break
        if part == "/":
            alternatives.append([])
        else:
            alternatives[-1].append(_nested(parts, _CLOSERS[part]) if part in _CLOSERS else part)
    return [*alternatives, []] if closer == "]" else alternatives
