"""The emblem and the colour of a card that has no picture, chosen from its words. The words are in emblems.txt."""

import re
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib import resources
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.engine.cards import Card, Face
from companion.engine.game import Game
from companion.engine.tints import tint
from companion.engine.words import fold

from .palette import dark_enough

_DEVICES = (
    "star-four-points", "hexagram", "fleur-de-lis", "decagram", "rhombus-split", "shield-sun", "shield-moon", "flare",
    "octagram", "cards-spade", "cards-club", "yin-yang", "compass-rose", "octahedron", "shield-cross", "star-shooting",
)  # fmt: skip
"""For a card whose words say nothing."""
_COLOURS = {
    word: colour
    for words, colour in (
        ("fire red", "#a2432a"),
        ("water blue ice", "#2c62a0"),
        ("wind air", "#25786c"),
        ("earth green nature", "#5c7028"),
        ("light yellow white", "#8f6c14"),
        ("dark purple black", "#58408a"),
    )
    for word in words.split()
}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ing", ""), ("ed", ""), ("er", ""), ("ling", ""))
_SHORTEST_PART = 4
_TRAIT = re.compile(r"[^\W\d]+(?:[ ,/-]+[^\W\d]+){0,2}")


class Meaning(NamedTuple):
    section: int
    icon: str


def emblem_of(card: Card) -> str:
    """An icon's name. The card's name decides, and failing that its kind and traits."""
    return _emblem(card.name, _traits(card))


def colour_of(card: Card) -> str:
    """As #rrggbb, dark enough for white type. Cards of one element or kind share it."""
    traits = _traits(card)
    named = (_COLOURS[word] for trait in traits for word in _words(trait) if word in _COLOURS)
    return dark_enough(next(named, tint(traits[0] if traits else card.name)))


def face_of(game: Game[Any], card: Card) -> Face:
    """The game's face for it, with the card's own emblem in place of the sign for its kind."""
    face = game.face(card)
    return replace(face, emblem=emblem_of(card), colour=dark_enough(face.colour))


def _traits(card: Card) -> tuple[str, ...]:
    """Its values of a word or three, which leaves out rules and maps."""
    return tuple(value for value in card.values.values() if isinstance(value, str) and _TRAIT.fullmatch(value))


@lru_cache(maxsize=4096)
def _emblem(name: str, traits: tuple[str, ...]) -> str:
    named = _weightiest_first(name)
    described = [word for trait in traits for word in _words(trait)]
    for found in (_whole(named), _parts(named), _whole(described)):
        if best := min(found, key=lambda meaning: meaning.section, default=None):
            return best.icon
    return _DEVICES[zlib.crc32(fold(name).encode()) % len(_DEVICES)]


def _words(text: str) -> list[str]:
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", fold(text)) if not unicodedata.combining(letter))
    return re.findall(r"[a-z]+", bare.replace("'s", ""))


def _weightiest_first(name: str) -> list[str]:
    """A name is about its last word, or the last before “of”: a Storm Hawk is a hawk, and a Horn of Dawn a horn."""
    found = []
    for phrase in re.split(r"\b(?:of|from|in)\b", fold(name)):
        words = _words(phrase)
        found += [f"{first}+{second}" for first, second in pairwise(words)] + words[::-1]
    return found


def _whole(words: Sequence[str]) -> Iterator[Meaning]:
    known = meanings()
    for word in words:
        stems = (word.removesuffix(ending) + put for ending, put in _ENDINGS if word.endswith(ending))
        for form in (word, *(stem for stem in stems if len(stem) >= _SHORTEST_PART or word == f"{stem}s")):
            if form in known:
                yield known[form]
                break


def _parts(words: Sequence[str]) -> Iterator[Meaning]:
    """Of a word such as Stormwolf. A short part counts only beside another, or a Servant would be an ant."""
    known = meanings()
    for word in words:
        for cut in range(2, len(word) - 2):
            start, end = word[:cut], word[cut:]
            for part, other in ((end, start), (start, end)):
                if "+" not in word and part in known and (len(part) >= _SHORTEST_PART or other in known):
                    yield known[part]


@cache
def meanings() -> dict[str, Meaning]:
    known: dict[str, Meaning] = {}
    sections = re.split(r"^\[.*\]$", resources.files(__package__).joinpath("emblems.txt").read_text(), flags=re.M)
    *tables, own_names = sections[1:]
    for section, table in enumerate(tables):
        for line in table.strip().splitlines():
            icon, words = line.split(": ")
            for word in (*words.split(), icon):
                known.setdefault(word, Meaning(section, icon))
    return {name: Meaning(0, name) for name in own_names.split()} | known
