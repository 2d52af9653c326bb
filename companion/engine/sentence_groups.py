"""Parts a card's text into passages: the sentences that have to be understood together, or not at all."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

Role = Literal["triggered", "heading", "limit", ""]
"""What a game's words make of a sentence: it has a trigger, is nothing but one, or has only conditions."""

_END = re.compile(r"((?:[;\n]|(?<!\bvs)[.!](?!\S))[\s;]*)", re.IGNORECASE)
_OPENS = re.compile(r"(?:when|whenever|at)\b.*[,:]\s*\S|[^:]{1,60}:\s*\S", re.IGNORECASE)
_RUNS_ON = re.compile(r"(?:[:,]|\b(?:and|or|then))$", re.IGNORECASE)
_LIMITS = re.compile(
    r"\(?(?:only|unless|except|not|once|twice|against|vs|until|per|up to|at most|max(?:imum)?|use|usable|costs?)\b",
    re.IGNORECASE,
)
_FOLLOWS = re.compile(
    r"\(?(?:and|or|but|then|instead|otherwise|if so|if you do|this (?:effect|bonus|ability))\b", re.IGNORECASE
)
_COMMANDS = re.compile(r"(?:gain|get|give|add)\b", re.IGNORECASE)


class Sentence(NamedTuple):
    text: str
    after_full_stop: bool
    """Within a line. A semicolon or a new line ties it less closely to the sentence before."""


@dataclass
class Passage:
    sentences: list[Sentence]
    has_heading: bool = False

    @property
    def text(self) -> str:
        """On one line, in a form that parts into this same passage."""
        first, *rest = self.sentences
        return first.text + "".join(f"{'.' if each.after_full_stop else ';'} {each.text}" for each in rest)


def passages(text: str, role: Callable[[str], Role]) -> list[Passage]:
    found: list[Passage] = []
    parts = list(_parts(text))
    for number, (end, words) in enumerate(parts, 1):
        sentence = Sentence(words, not {";", "\n"} & set(end))
        if found and _is_unfinished(found[-1], role):
            start = found[-1].sentences.pop()
            pause = " " if _RUNS_ON.search(start.text) else ": "
            found[-1].sentences.append(start._replace(text=start.text + pause + words))
            found[-1].has_heading = "\n" in end and start.text[-1] != ","
        elif found and _belongs(found[-1], sentence, "\n" in end, number == len(parts), role):
            found[-1].sentences.append(sentence)
        else:
            found.append(Passage([sentence]))
    return found


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """Each sentence, after the marks that ended the one before."""
    pieces = ["", *_END.split(text)]
    return ((end, words.strip()) for end, words in zip(pieces[::2], pieces[1::2], strict=True) if words.strip())


def _is_unfinished(passage: Passage, role: Callable[[str], Role]) -> bool:
    last = passage.sentences[-1].text
    if _RUNS_ON.search(last) or role(last) == "heading":
        return True
    return len(passage.sentences) == 1 and _is_limit(last, role)


def _is_limit(text: str, role: Callable[[str], Role]) -> bool:
    return not {":", ","} & set(text) and (role(text) == "limit" or bool(_LIMITS.match(text)))


def _opens(text: str, role: Callable[[str], Role]) -> bool:
    return role(text) == "triggered" or bool(_OPENS.match(text))


def _belongs(passage: Passage, sentence: Sentence, new_line: bool, is_last: bool, role: Callable[[str], Role]) -> bool:
    text = sentence.text
    if text.endswith(":") or role(text) == "heading":
        return is_last
    if _FOLLOWS.match(text) or _is_limit(text, role):
        return True
    if _opens(text, role):
        return False
    if sentence.after_full_stop or passage.has_heading:
        return True
    return _opens(passage.sentences[0].text, role) and (not new_line or bool(_COMMANDS.match(text)))
