"""How a card speaks of its own figures: by a word of its name, as "he" or "she", or as one of several."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from companion.engine.language import paragraphs
from companion.engine.language.meaning import ByHand, Reading
from companion.engine.language.reader import Language

from .keywords import spelled_out

_SOMEONE_ELSE = re.compile(r"\b(?:Leader|Lord|Champion|choose|pick|select)\b", re.I)
_OPENS = r"(?:^|(?<=[:,!(] )|(?<=\()|(?<=[—–] ))"
_MARK_THEN_NAME = re.compile(r"^(special(?: attack| ability)?)\s*[-–—:]\s*((?-i:[A-Z][a-z']+ ?){1,3})[:.!] ", re.I)
_FELLOWS = r"(?:guy|gal|fella|fellow|dude|lady|girl|boy|thing|critter|beast|bad boy)"
_THESE = r"\b(?:(?:one|any|each) of )?these(?: figures| creatures)?\b(?! effects| options|:)"
_IRREGULAR = (("ves", "f"), ("ies", "y"), ("men", "man"), ("es", ""), ("s", ""))
_RANKS = ("Leader", "Lord", "Champion", "Unit")


def _singulars(word: str) -> list[str]:
    if word.endswith(("ss", "us", "is")):
        return []
    return [word.removesuffix(many) + one for many, one in _IRREGULAR if word.endswith(many)]


def _either(words: Collection[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def _by_name(sentence: str, name: str, vocabulary: Collection[str]) -> str:
    words = [word for word in re.findall(r"[^\W\d_][\w-]*", name) if word.istitle() and word != "The"]
    own = [word for word in words if word.casefold() not in vocabulary and word not in _RANKS]
    if not own:
        return sentence
    ones = _singulars(words[-1]) if words[-1] in own else []
    ones += [" ".join([*words[:-1], one]) for one in ones]
    known = _either({*own, *ones, " ".join(words)})
    rest_of_a_name = r"(?![\w:-]| [A-Z]| (?:figure|creature|card|unit|terrain|space)s?\b)"
    if ones:
        others = rf"\b(?:[Aa]ll )?(?:[Tt]he|[Ee]ach|[Aa]ll) (?:remaining|surviving) {known}\b"
        sentence = re.sub(others, "other figures of this card", sentence)
        leads = rf"({_OPENS}|\b(?:[Ww]hen|[Ww]henever|[Aa]fter|[Kk]illing) )"
        sentence = re.sub(rf"{leads}(?:[Aa]n?|[Ee]ach) {_either(ones)}{rest_of_a_name}", r"\1this", sentence)
        # "After evading, an Otter may move": the one that evaded.
        sentence = re.sub(rf"^((?:\w+: )?(?:After|When) \w+ing, )an? {known}{rest_of_a_name}", r"\1this", sentence)
    else:
        sentence = re.sub(
            rf"\b(to|of|against|from|by|hits|attacks) {known}{rest_of_a_name}(?<!s)", r"\1 this", sentence
        )
    # After "a Troll" has been named, "the Troll" is that one.
    if re.search(rf"\b(?:an?|another|other|each|friendly|enemy|your) {known}", sentence, re.I):
        return sentence
    return re.sub(rf"\b(?:[Tt]he|[Tt]his|[Tt]hese) {known}{rest_of_a_name}", "this", sentence)


def _by_pronoun(sentence: str, earlier: str) -> str:
    if _SOMEONE_ELSE.search(earlier):
        return sentence
    if not earlier.strip():
        sentence = re.sub(_THESE, "this", sentence, flags=re.I)
    sentence = re.sub(rf"\bth(?:is|ese) (?:(?:little|big|old) )?{_FELLOWS}s?\b", "this", sentence, flags=re.I)
    sentence = re.sub(r"\b(s?he)['’]s\b", r"\1 is", sentence, flags=re.I)
    as_object = r"\bher(?=[.,;:!)]|$| (?:an?|the|in|on|to|for|from|with|and|or|by|up|is|are|gets?|takes?|must|can)\b)"
    sentence = re.sub(r"\b[Hh]er\b", "his", re.sub(as_object, "him", sentence))
    # Cards say "it" of other figures, but may say "he" of a Leader or of one that was chosen.
    other = _SOMEONE_ELSE.search(sentence)
    end = other.start() if other else len(sentence)
    own = (
        r"\b(?:(?<=to )him|(?<=of )him|(?<=by )him|(?<=against )him|(?<=[a-z]s )him|[Ss]he(?= [a-z]+s\b)|"
        r"[Hh]e(?= [a-z]+s\b))\b"
    )
    return re.sub(own, "this", sentence[:end]) + sentence[end:]


class OwnLanguage(Language):
    def _read_as(self, text: str, name: str, role: str) -> Reading:
        printed, done, rest = dict[str, str](), "", text
        sentences = [each.text for each in paragraphs.sentences(text)]
        for at, sentence in enumerate(sentences):
            plain = _by_pronoun(_by_name(sentence, name, self.matcher.vocabulary), done)
            # Nobody else has been named yet, though a moment that trails the sentence may name somebody.
            plain = plain if done else re.sub(r"^(?:It|They)(?= [a-z].* when(?:ever)? )", "This", plain)
            plain = _MARK_THEN_NAME.sub(r"\2 (\1): ", plain)
            # A sentence after a keyword may be what it means, and must not apply twice.
            if sentence[0].isupper() and all(spelled_out(each) != each for each in sentences[at:]):
                plain = spelled_out(sentence)
            before, found, after = rest.partition(sentence)
            if found:
                printed[plain], done, rest = sentence, done + before + plain, after
        reading = super()._read_as(done + rest, name, role)
        by_hand = tuple(replace(each, text=_as_printed(each.text, printed)) for each in reading.by_hand)
        # What is played by hand is shown in the card's own words, so a rewording that cannot be undone is dropped.
        if any(word not in text for each in by_hand for word in each.text.split() if word != "•"):
            return super()._read_as(text, name, role)
        openings = (each if each.opening in each.text else replace(each, opening=_opening(each)) for each in by_hand)
        return replace(reading, by_hand=tuple(openings))


def _opening(passage: ByHand) -> str:
    pauses = len(re.findall("[,:]", passage.opening)) + 1
    ends = [pause.start() for pause in re.finditer("[,:]", passage.text)]
    return passage.text[: ends[pauses - 1]] if len(ends) >= pauses else ""


def _as_printed(passage: str, printed: dict[str, str]) -> str:
    for plain, sentence in printed.items():
        passage = passage.replace(" ".join(plain.split()), sentence)
    return passage
