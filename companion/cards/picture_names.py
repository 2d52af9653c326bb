"""Which card a file is named after, as people name files: 012_cave-bear (final).png is Cave Bear's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import PurePath

from companion.engine.words import fold

from .columns import bare

_NOISE = re.compile(
    r"[a-z]{0,4}\d+[a-z]?|\d+x\d+|art|artwork|cards?|copy|of|draft|edit|edited|face|final|front|hd|hires|illustration"
    r"|image|img|jpe?g|large|new|photo|pic|picture|png|scan|small|the"
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "o", "æ": "ae", "ł": "l", "&": "and"})
_MOST_NOISE = 4


class PictureNames:
    def __init__(self, names: Iterable[str], title: str = "") -> None:
        """The game's title is one more thing that a file's name may have round the card's."""
        self._exact = {fold(name): name for name in names}
        self._title = set(_words(title))
        self._loose: dict[str, set[str]] = defaultdict(set)
        for key, name in self._exact.items():
            for spelling in (key, key.translate(_SPELT_OUT), key.removeprefix("the ")):
                self._loose[bare(spelling)].add(name)

    def card_of(self, file: PurePath) -> tuple[int, str] | None:
        """How far the file's name is from the card's, and that name. One that fits two cards is neither's."""
        if (name := self._exact.get(fold(file.stem))) is not None:
            return 0, name
        for distance, stem in enumerate(self._trimmed(file.stem), 1):
            if stem and (names := self._loose.get(stem)):
                return (distance, min(names)) if len(names) == 1 else None
        return None

    def _trimmed(self, stem: str) -> Iterator[str]:
        """With more and more of the noise at its ends taken off, its start first."""
        words = _words(stem.replace("%20", " "))
        before, after = self._noise_at_start(words), self._noise_at_start(words[::-1])
        for last in range(after + 1):
            for first in range(before + 1):
                yield bare("".join(words[first : len(words) - last]))

    def _noise_at_start(self, words: list[str]) -> int:
        noise = takewhile(lambda word: word in self._title or _NOISE.fullmatch(word), words[:_MOST_NOISE])
        return len(list(noise))


def _words(text: str) -> list[str]:
    """Digits are a word of their own after a long word, as in Bear2, but not in v2 or TS012."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=\d)|(?<=\d)(?=[A-Za-z]{2})", " ", text)
    return [word for word in re.split(r"[\s_.,()\[\]@#+–—-]+", fold(spaced)) if word]
