"""A card's attacks and effects, read from its text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from companion.engine.effects import Clause, Effect, Grammar, Reminder
from companion.engine.words import fold, shorten

from .vocabulary import ATTACK_EFFECTS, EFFECTS

MOST_ATTACKS = 6
_MARKS = r"(?:special|ranged?|melee|attack|[\s,])+"
_HEAD = re.compile(rf"(?P<name>[^:().\d+−]{{1,40}}?)\s*(?:\((?P<marks>{_MARKS})\))?\s*(?::\s*(?P<text>.*))?", re.I)
_BULLET = re.compile(r"^(?:[-–*]|\d[.)])\s+(?=[^\W\d])")
_BARE_MARKS = re.compile(r"(?:special|ranged?|melee)(?:\s+(?:special|ranged?))?", re.I)
_RUNS_ON = re.compile(r"(?:when|if|on|at|only|once|and|then)\b", re.I)
_NAME_WORDS = 4


class Powers(Struct, frozen=True):
    clauses: tuple[tuple[str, Clause], ...] = ()
    """Each with its trigger."""
    reminders: tuple[Reminder, ...] = ()
    topics: frozenset[str] = frozenset()
    """The actions and stats that its clauses name."""


class Attack(Struct, frozen=True):
    name: str
    ranged: bool = False
    special: bool = False
    text: str = ""
    powers: Powers = Powers()

    def __str__(self) -> str:
        marks = [word for word, marked in (("special", self.special), ("Range", self.ranged)) if marked]
        unsaid = [word for word in marks if word.casefold() not in fold(self.name).split()]
        if not (unsaid or _is_plainly_a_name(self.name, not self.text)) or _BARE_MARKS.fullmatch(self.name + self.text):
            unsaid = marks or ["melee"]
        head = f"{self.name} ({' '.join(unsaid)})" if unsaid else self.name
        return f"{head}: {self.text}" if self.text else head


PLAIN = Attack("Plain attack")


class Kit(Struct, frozen=True):
    attacks: tuple[Attack, ...]
    powers: Powers
    shoots: bool


def _powers(grammar: Grammar, text: str) -> Powers:
    parts = grammar.read(text)
    clauses = tuple((part.trigger, clause) for part in parts if isinstance(part, Effect) for clause in part.clauses)
    topics = frozenset(word for _, clause in clauses for word in (clause.action, clause.stat))
    return Powers(clauses, tuple(part for part in parts if isinstance(part, Reminder)), topics)


def _entries(text: str) -> Iterator[str]:
    for part in filter(None, (_BULLET.sub("", each.strip()) for each in re.split(r"[;\n•|]", text))):
        part = part if ":" in part else part.removesuffix(".")
        names = re.split(r"(?:,| /)(?![^()]*\))", part)
        yield from map(str.strip, names) if ":" not in part and all(map(_head, map(str.strip, names))) else [part]


def _is_plainly_a_name(name: str, after_text: bool) -> bool:
    """After an attack's text, "Stuns the target" is more of it, and "Rusty Blade" is the next attack."""
    words = name.split()
    capitals = all(not word[0].islower() for at, word in enumerate(words) if not at or len(word) > 3)
    return len(words) <= _NAME_WORDS and not _RUNS_ON.match(name) and (capitals or not after_text)


def _head(entry: str, after_text: bool = False) -> re.Match[str] | None:
    """The parts of an entry that begins an attack, and None for one that goes on with the attack before."""
    head = _HEAD.fullmatch(entry)
    named = head and (head["marks"] or _is_plainly_a_name(head["name"], after_text and not head["text"]))
    return head if named else None


def _parts(name: str, marks: str, text: str) -> list[str]:
    """Both "Special: Fireball" and "Fireball: special" are a name and its marks."""
    if text and re.fullmatch(_MARKS, text.removesuffix("."), re.I):
        return [name, f"{marks} {text}", ""]
    if re.fullmatch(_MARKS, name, re.I) and text.istitle() and (named := _head(text)):
        return [named["name"], f"{name} {marks} {named['marks'] or ''}", named["text"] or ""]
    return [name, marks, text]


def read_attacks(text: str) -> tuple[Attack, ...]:
    """Raises `ValueError`, with a message that follows the text."""
    found: list[list[str]] = []
    for entry in _entries(text):
        if _BARE_MARKS.fullmatch(entry) and found:
            raise ValueError(f"has “{entry}” by itself. To mark an attack, write “{found[-1][0]} ({entry})”")
        if head := _head(entry, bool(found and found[-1][2])):
            found.append(_parts(head["name"], head["marks"] or "", head["text"] or ""))
        elif found:
            found[-1][2] = f"{found[-1][2].rstrip('.')}. {entry}" if found[-1][2] else entry
        else:
            raise ValueError("must start with an attack's name, as in “Spark (special Range): +1 attack”")
    if len(found) > MOST_ATTACKS:
        raise ValueError(f"names {len(found)} attacks; the limit is {MOST_ATTACKS}")
    attacks: dict[str, Attack] = {}
    for name, marks, effect in found:
        if fold(name) in attacks or fold(name) == fold(PLAIN.name):
            raise ValueError(f"uses the name “{shorten(name)}”, which another attack has")
        words = set(re.findall(r"\w+", fold(f"{name} {marks}")))
        ranged = not words.isdisjoint(("range", "ranged"))
        attacks[fold(name)] = Attack(name, ranged, "special" in words, effect, _powers(ATTACK_EFFECTS, effect))
    return tuple(attacks.values())


@lru_cache(maxsize=1024)
def kit_of(attacks: str, effect: str) -> Kit:
    listed = read_attacks(attacks)
    has_plain = any(not (attack.ranged or attack.special) for attack in listed)
    return Kit(listed if has_plain else (PLAIN, *listed), _powers(EFFECTS, effect), any(each.ranged for each in listed))
