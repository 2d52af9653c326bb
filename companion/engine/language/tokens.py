"""Makes standard words of a sentence, so that the grammar need know only one way to spell each."""

import re
import unicodedata
from collections.abc import Collection, Mapping

PROPER = "^"
"""Before a word that the grammar lacks, and that is written as a name. It may be a race."""

_WORD = re.compile(r"\d+d\d+|d\d+|[+-]?\d+|'s\b|[^\W\d_]+(?:-[^\W\d_]+)*|\S", re.IGNORECASE)
_SPELLINGS = (
    (r"[−–—‒]", "-"),
    (r"[’‘`]", "'"),
    (r"[●▪]", "•"),
    (r"(?<=\d)\s*-\s*(?=\d)", " to "),
    (r"(?<=\d)\+(?!\d)", " or more"),
    (r"\+\s+(?=\d)", "+"),
    (r"(?<=s)'(?!\w)", "'s"),
    (r"\b(?:can't|can not|may not|(?:is|are) unable to|can no longer|can never)\b", "cannot"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"\b(it|there|that)'s\b", r"\1 is"),
    (r"\b(they|you)'re\b", r"\1 are"),
    (r"\bnon-?(?=[^\W\d_]{3})", "non "),
    (r"\b(?:each|every|any) ?time\b", "when"),
    (r"\b(?:for )?(?:as|so) long as\b", "while"),
    # After "if", to be wounded is a state, and not the moment of taking damage.
    (r"\bif(?= (?:[\w']+ ){1,5}?(?:is|are) (?:wounded|hurt|injured)\b(?! by| from))", "while"),
    # Here "attack" is a noun.
    (r"(?<=damage )per attack\b", "on each attack"),
    (r"\b(if|when|whenever) this attack\b", r"\1 its attack"),
    # The turn of a foe that was named before is none that a trigger can say.
    (r"((?:enem|foe|oppon).*\b(?:start|beginning|end) of )(?:its|their|his|her)(?= turn\b)", r"\1theirs"),
    (r"\b(?:next to|beside)\b", "adjacent to"),
    (r"\b(?:hit|health) points?\b", "hp"),
    (r"\b(front|back|rear)-?(line|row|rank)\b", r"\1 \2"),
    (r"\bre-(?=roll)", ""),
    (r"\b(vs|max|min)\.", r"\1"),
    (r"\b(once|twice|\d+|one) ?[x×]? ?/ ?(?=turn|round|game)", r"\1 per "),
)
_RESPELL = tuple((re.compile(pattern, re.IGNORECASE), standard) for pattern, standard in _SPELLINGS)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SAME = {
    "": "the",
    "a": "an",
    "adjacent": "neighbouring neighboring adjoining",
    "against": "vs versus",
    "and": "&",
    "attack": "atk",
    "damage": "dmg",
    "deal": "inflict",
    "deals": "inflicts",
    "defeat": "kill destroy slay",
    "defeated": "killed destroyed slain",
    "defeats": "kills destroys slays",
    "defence": "defense def",
    "each": "every",
    "foe": "enemy opposing hostile",
    "foes": "enemies",
    "friend": "ally",
    "friendly": "allied",
    "friends": "allies",
    "get": "gain",
    "gets": "gains",
    "has": "have",
    "is": "are",
    "it": "he she him they them",
    "its": "his their",
    "itself": "self himself herself themselves",
    "less": "fewer",
    "max": "maximum",
    "more": "additional extra",
    "neighbour": "neighbor",
    "neighbours": "neighbors",
    "start": "beginning",
    "was": "were",
    "when": "whenever",
    "your": "my",
}
STANDARD = {word: standard for standard, words in _SAME.items() for word in words.split()} | {
    word: str(value) for value, word in enumerate(_NUMBERS)
}


def _written(sentence: str) -> list[str]:
    sentence = unicodedata.normalize("NFKC", sentence)
    for pattern, standard in _RESPELL:
        sentence = pattern.sub(standard, sentence)
    return _WORD.findall(sentence)


def tokens(sentence: str, standard: Mapping[str, str], vocabulary: Collection[str]) -> tuple[str, ...]:
    written = _written(sentence)
    # Where nearly every word has a capital, a capital says nothing.
    capitals_tell = any(word.islower() and len(word) > 2 for word in written) or len(written) < 3
    words: list[str] = []
    for at, word in enumerate(written):
        folded = word.casefold()
        is_name = word[0].isupper() and capitals_tell and (at > 0 or folded.endswith("s"))
        if folded in standard:
            words += standard[folded].split()
        else:
            words.append(PROPER + folded if is_name and folded not in vocabulary else folded)
    return tuple(words)
