"""A card's attacks and effects, read from its text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Grammar, Reminder
from companion.engine.play import EDITION
from companion.engine.words import fold, shorten

from .checking import EFFECT
from .knacks import COUNTS_AS
from .lexicon import LANGUAGE
from .vocabulary import ATTACK_EFFECTS, EFFECTS

MOST_ATTACKS = 6
_MARKS = r"(?:special|ranged?|melee|attack|[\s,])+"
_HEAD = re.compile(rf"(?P<name>[^:().\d+−]{{1,40}}?)\s*(?:\((?P<marks>{_MARKS})\))?\s*(?::\s*(?P<text>.*))?", re.I)
_NUMBERED_MARK = re.compile(
    r"(?:^|(?<=[.,] ))(?P<name>[^:().,\d]{1,40})\((?=[^()]*\d)(?=[^()]*(?:special|range))(?P<marks>[\w\s,:]+)\)", re.I
)
_BULLET = re.compile(r"^(?:[-–*]|\d[.)])\s+(?=[^\W\d])")
_BARE_MARKS = re.compile(r"(?:special|ranged?|melee)(?:\s+(?:special|ranged?))?", re.I)
_RUNS_ON = re.compile(r"(?:when|if|on|at|only|once|and|then)\b", re.I)
_NAME_WORDS = 4
_TERMS = re.compile(
    r"\b(?:costs?|pay|spend|lose|discard|sacrifice)\s+(?:an?|one|two|three|four|five|all|your|this|life|xp)\b"
    r"|\b(?:(?:once|twice) (?:per|an?|each|every)|per (?:turn|game|round)|(?:one|single) use)\b"
    r"|\b(?:while|unless|only) .",
    re.I,
)
"""A name such as "Costs one Life" is part of its attack's rules, where "Pay Day" is just a name."""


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
    words: str = ""
    """Its text, where the shared language reads that in place of `powers`."""
    dice: int = 0
    """In place of its figure's Attack, for an attack that a text makes."""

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
    words: tuple[str, ...] = ()
    """What the shared language reads: its effect, and any special attack that is an ability with its own aim."""

    @property
    def has_words(self) -> bool:
        return bool(self.words) or any(attack.words for attack in self.attacks)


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


def numbered_mark(text: str) -> str:
    """What to say of "Bow (Range 3)", which begins no attack. Empty if there is no such thing."""
    if not (found := _NUMBERED_MARK.search(text)):
        return ""
    name, marks = found["name"].strip(), " ".join(re.findall(r"(?i)special|range", found["marks"]))
    return f"a number in the brackets of “{name}”. Write “{name} ({marks})”, and give the number in its own column"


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
        elif advice := numbered_mark(entry):
            raise ValueError(f"has {advice}")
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


def names_a_term(attack: Attack) -> bool:
    return bool(_TERMS.search(attack.name))


def _reread(attack: Attack) -> Attack:
    if names_a_term(attack):
        return replace(attack, powers=Powers(), words=f"{attack.name}: {attack.text}".removesuffix(": "))
    return attack if ATTACK_EFFECTS.reads_in_full(attack.text) else replace(attack, powers=Powers(), words=attack.text)


def _as_an_ability(attack: Attack) -> str:
    """A special attack such as "Mend: heal an adjacent friend" picks its own figure or space, and throws no d6."""
    for words in (f"{attack.name} (special): {attack.words}", f"Special: {attack.words}"):
        reading = LANGUAGE.read(words, "", EFFECT)
        if len(reading.used) == len(reading.abilities) == 1 and not reading.by_hand:
            first = reading.used[0].steps[0]
            picks = [who for who in (first.who, first.whom) if who and who.pick == "some"]
            if picks and (picks[0].side == "own" or (picks[0].tests and not picks[0].other)):
                return words
    return ""


@lru_cache(maxsize=1024)
def kit_of(attacks: str, effect: str, edition: int = 1) -> Kit:
    listed, powers, words = read_attacks(attacks), _powers(EFFECTS, effect), list[str]()
    if edition >= 2:
        if not EFFECTS.reads_in_full(effect):
            powers, words = Powers(), [effect]
        reread = {each: _as_an_ability(each) if each.special and each.words else "" for each in map(_reread, listed)}
        listed = tuple(attack for attack, ability in reread.items() if not ability)
        words += filter(None, reread.values())
    has_plain = any(not (attack.ranged or attack.special) for attack in listed)
    shoots = any(each.ranged for each in listed)
    return Kit(listed if has_plain else (PLAIN, *listed), powers, shoots, tuple(words))


def more_elements(kit: Kit, name: str, edition: int = EDITION) -> list[str]:
    """Those that a card counts as, besides its own."""
    readings = (LANGUAGE.in_edition(edition).read(text, name, EFFECT) for text in kit.words)
    steps = (step for reading in readings for each in reading.abilities for step in each.steps)
    return [step.what.split()[-1] for step in steps if step.what.startswith(COUNTS_AS.name)]
