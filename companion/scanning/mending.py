"""Misread words put right. Only letters that the reader was unsure of change, so an invented name stays as it is."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from string import ascii_lowercase

from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from .printed import Line, Word

_CERTAIN, _SURE, _DOUBTFUL = 0.98, 0.93, 0.7
_HEADING = 0.2
_RARE = 300
"""In the count of English words, where "the" has 76 million."""
_LIGATURES = ("fi", "fl")
_WORD = re.compile(r"[^\W\d_]{2,}")
_ALIKE = ("ceo", "ilftrj", "vyu", "uw", "hbk", "nhua", "ao", "gqy", "dp", "szc", "ef")
_RUN_TOGETHER = (("m", "in"), ("m", "rn"), ("rn", "m"), ("in", "m"), ("d", "cl"), ("h", "li"), ("w", "vv"), ("u", "ti"))
_NUMBER = re.compile(r"(?<!\w)(?:(?<=[+−])[lIO]|(?=[lIO]*[0-9])[0-9lIO]{2,})(?!\w)")
_DIGITS = str.maketrans("lIO", "110")
_QUOTES = str.maketrans("“”‘’", "\"\"''")
_SMALL_WORDS = frozenset({"the", "this", "that", "each", "your", "you", "and", "for", "with", "from", "of", "to", "is"})
_GAME_WORD = 10**9
"""How common a word of the game's counts as, among English words."""


class Speller:
    def __init__(self, game_words: Collection[str]) -> None:
        from spellchecker import SpellChecker

        self._game_words = frozenset(game_words)
        self._english = SpellChecker(distance=1)

    def _frequency(self, word: str) -> int:
        return _GAME_WORD if word in self._game_words else self._english[word]

    def known_share(self, text: str) -> float:
        """Of its letters, those in known words."""
        words = _WORD.findall(text.lower())
        return sum(len(word) for word in words if self._frequency(word)) / max(1, sum(map(len, words)))

    def mended(self, text: str, scores: Sequence[float]) -> str:
        """`scores` has one for each character."""
        if text in ("I", "l") and scores[0] < _SURE:
            return "1"
        text = _NUMBER.sub(lambda number: number[0].translate(_DIGITS), text).translate(_QUOTES)
        return _WORD.sub(lambda word: self._word(word[0], scores[word.start() : word.end()]), text)

    def _word(self, word: str, scores: Sequence[float]) -> str:
        lower = word.lower()
        unsure = [at for at, score in enumerate(scores) if score < _SURE]
        if len(lower) != len(word):
            return word
        if frequency := self._frequency(lower):
            alike = max(
                _look_alikes(lower, [at for at in unsure if scores[at] < _DOUBTFUL]), key=self._frequency, default=lower
            )
            return _in_case_of(word, alike) if frequency < _RARE < self._english[alike] else word
        # A word with a capital may be an invented name, which only the game's own words may change freely.
        any_slip = [each for each in _slips(lower, unsure) if word.islower() or each in self._game_words]
        wavering = [at for at, score in enumerate(scores) if score < _CERTAIN]
        twice = (each for once in _look_alikes(lower, unsure) for each in _look_alikes(once, unsure))
        joined = [lower.replace("f", each, 1) for each in _LIGATURES if word.islower()]
        for candidates in (
            [*_look_alikes(lower, wavering), *joined],
            any_slip if word[3:] else (),
            twice if word[6:] else (),
        ):
            if known := [each for each in candidates if self._frequency(each)]:
                return _in_case_of(word, max(known, key=self._frequency))
        return self._parted(word)

    def _parted(self, word: str) -> str:
        """The reader may miss a narrow space, however sure it is of the letters."""
        for cut in range(2, len(word) - 1):
            halves = {word[:cut], word[cut:]}
            if halves & _SMALL_WORDS and halves - _SMALL_WORDS <= self._game_words:
                return f"{word[:cut]} {word[cut:]}"
        return word


def _look_alikes(word: str, unsure: Sequence[int]) -> Iterator[str]:
    for at in (at for at in unsure if at < len(word)):
        plain = unicodedata.normalize("NFD", word[at])[0]
        for letter in plain + "".join(group for group in _ALIKE if plain in group):
            yield word[:at] + letter + word[at + 1 :]
        for seen, meant in _RUN_TOGETHER:
            if word.startswith(seen, at):
                yield word[:at] + meant + word[at + len(seen) :]


def _slips(word: str, unsure: Sequence[int]) -> Iterator[str]:
    for at in unsure:
        yield word[:at] + word[at + 1 :]
        for letter in ascii_lowercase:
            yield from (
                word[:at] + middle + word[at + 1 :] for middle in (letter, letter + word[at], word[at] + letter)
            )


def _in_case_of(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model[0].isupper() else word


def by_each_other(speller: Speller, lines: Sequence[Line]) -> list[Line]:
    """A card often names itself in its text, in plainer type than its heading."""
    under = [word for line in lines if line.y > _HEADING for word in line.words if word.score >= _DOUBTFUL]
    clear = {each for word in under for each in _WORD.findall(word.text)}
    names = sorted(each for each in clear if each.istitle() and len(each) > 4)

    def nearest(found: re.Match[str]) -> str:
        word = found[0]
        near = (name for name in names if Levenshtein.distance(name.lower(), word.lower()) <= len(name) // 3.5)
        name = next(near, word)
        return word if speller.known_share(word) or word in clear else name.upper() if word.isupper() else name

    def mended(word: Word, line: Line) -> Word:
        is_sure = word.score >= _CERTAIN and line.y > _HEADING
        return word if is_sure else replace(word, text=_WORD.sub(nearest, word.text))

    return [replace(line, words=tuple(mended(word, line) for word in line.words)) for line in lines]
