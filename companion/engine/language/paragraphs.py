"""Parts a card's text into sentences, and knows the words around them that are no rule: names and flavour."""

import re
from collections.abc import Collection
from typing import NamedTuple

NO_REMINDER = "[no reminder]"
"""At the end of a line that is played by hand, it stops the reminders."""

_FLAVOUR = re.compile(
    r"(?:^|(?<=[.!?)]\s))\s*(?:[\"“„«][^\"“”«»]*[\"”“»]|\*[^*]*[.!?]\*|_[^_]*[.!?]_)(?:\s*[-–—]{1,2}\s*[^.:\d]{1,50}\.?$)?(?=\s|$)"
    r"|^flavou?r(?: text)?:.*",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\*\*|</?(?:b|i|em|strong|u)>")
_BREAK = re.compile(r"\([^()]*\)|(?<!\bvs)(?<!\bmax)(?<!\bmin)(?<!\b[A-Z]\.[A-Z])[.!?]+(?=\s|$)|;", re.IGNORECASE)
_CHOICE = re.compile(r"\bchoose (?:one|1)\b(?! (?:of your|foe|enemy|ally|friend))", re.IGNORECASE)
_OTHER_CHOICE = re.compile(
    r"\b(?:(?:activate|apply|pick|do|choose) (?:one|1) of (?:these|the following)(?: effects| options)?"
    r"|(?:choose|pick) one)(?P<limit> (?:each|per) turn)?\s*(?:[.:]|(?=[•●]))",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[•●▪*·-]|\d[.)]|[a-c]\))\s+")
_LABEL = re.compile(r"([^\W\d_][^:(),.;!]{0,39}?)\s*(?:[(\[]([^()\[\]]{1,40})[)\]])?\s*(?::|!|\s[-–—]|[–—])\s*(\S.*)")
_KEYWORD = re.compile(r"([^\W\d_][^:(),.;!]{0,29}?)\.?\s*\(([^()]{8,})\)")
_BRACKETS = re.compile(r"\s*\(([^()]*)\)")
RESTRICTS = re.compile(
    r"\b(?:once|twice|per|turn|round|game|only|unless|if|when|whenever|while|until|after|before|during|at|on|upon"
    r"|not|no|never|cannot|except|must|max|maximum|min|minimum|limit|limited|cost|costs|pay|spend|lose|loses|discard"
    r"|tribute|sacrifice|exhausts?|tap|sync|requires?|level|lv|instead|but|reaction|response|react|trigger|passive)\b"
    r"|n['’]t\b|\d+\s*/",
    re.IGNORECASE,
)
"""A name or an aside with such a word may be a limit, a cost or a condition, so it is never passed over."""
_INSIDE_A_NAME = re.compile(r"(?<=[a-z]) (?:on|upon|at) (?=(?!Hit|Play|Entry|Death|Attack|Kill|Summon|Start|End)[A-Z])")
"""As in "Lay on Hands"."""
_CHAT = re.compile(r"(?:he|she|they|we|i|his|her|their|my|our|the|a|an|some|nobody|what|who|too|so|very)\b", re.I)
_OF_RULES = re.compile(
    r"[\d:(]|\b(?:you|your|can|may|will|always|counts?|treat\w*|fl[iy]\w*|ignor\w*|through|over|across|table|rules?|wins?"
    r"|cop\w+|becomes?|same|other|owner|secret\w*|real|choos\w+|pick\w*|swap\w*|acts?|goes|first|last|next)\b",
    re.IGNORECASE,
)
LITTLE_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the he she it they him his her their them its my of and or to in is are was were be has have for with "
        "from by as that who what so too very just like up down out off s re all do does get gets make makes",
    )
)
_PRICE = re.compile(r"\b(?:once|twice) (?:per|a|each)\b|\b(?:pay|spend|discard|tribute|sacrifice)\b", re.IGNORECASE)


class Sentence(NamedTuple):
    text: str
    starts_line: bool


def sentences(text: str) -> list[Sentence]:
    found: list[Sentence] = []
    for line in _lines(_OTHER_CHOICE.sub(_as_choice, _MARKUP.sub("", text))):
        found += (Sentence(each, not at) for at, each in enumerate(_split(_FLAVOUR.sub("", line))))
    return found


def _as_choice(found: re.Match[str]) -> str:
    if found[0].casefold() == "choose one:":
        return found[0]
    return "Once per turn, choose one:" if found["limit"] else "Choose one:"


def _lines(text: str) -> list[str]:
    """A line that is plainly unfinished runs on, and so does the list after "choose one"."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        bullet = _BULLET.match(line)
        if lines and bullet and _CHOICE.search(lines[-1]):
            lines[-1] += f" • {line[bullet.end() :]}"
        elif lines and re.search(r"(?:[:,]|\b(?:and|or|then))$", lines[-1]):
            lines[-1] += f" {line}"
        else:
            lines.append(line[bullet.end() :] if bullet else line)
    return lines


def _split(line: str) -> list[str]:
    """A sentence keeps the brackets that follow it, and a name keeps its exclamation mark and what comes after."""
    if choice := _CHOICE.search(line):
        line = line[: choice.end()] + re.sub(
            r"\.\s*(?=[•●]|or\b)|;(?=\s*(?:[•●]|or\b))", " ", line[choice.end() :], flags=re.I
        )
    parts, start = [], 0
    for found in _BREAK.finditer(line):
        words, rest = line[start : found.start()], line[found.end() :].lstrip()
        if found[0][0] == "(":
            is_end = found[0].endswith(".)")
        else:
            is_name = found[0] == "!" and len(words.split()) <= 3
            is_end = not (rest.startswith("(") or (rest and is_name) or (found[0] == ";" and _CHOICE.search(words)))
        if is_end:
            parts.append(line[start : found.end()])
            start = found.end()
    return [part.strip() for part in (*parts, line[start:]) if part.strip(" .;")]


def rewritten(text: str, passage: str, instead: str) -> str:
    """A passage may stand on several lines, and have markup or bullets between its words."""
    between = rf"(?:\s|{_MARKUP.pattern}|{_BULLET.pattern})*"
    pattern = between.join(re.escape(word) for word in passage.split() if word != "•")
    return re.sub(pattern, lambda _: instead, text, count=1) if pattern else text


def is_chat(sentence: str, game_words: Collection[str]) -> bool:
    """Whether it is a remark about somebody, with no number and no word that a rule could be made of."""
    if not _CHAT.match(sentence) or RESTRICTS.search(sentence) or _OF_RULES.search(sentence):
        return False
    words = re.findall(r"[^\W\d_]+", sentence.casefold())
    return len(words) >= 3 and not any(word in game_words or word.removesuffix("s") in game_words for word in words)


def bare(sentence: str) -> str:
    return sentence.rstrip(" .!;")


def labelled(sentence: str) -> tuple[str, str] | None:
    """The name and the rest of "Fireball: …". What follows the name in brackets opens the rest."""
    found = _LABEL.fullmatch(sentence)
    if not found or len(found[1].split()) > 4 or re.search(r"\d", found[1]):
        return None
    if RESTRICTS.search(_INSIDE_A_NAME.sub(" ", found[1])):
        return None
    return found[1], f"{found[2]}: {found[3]}" if found[2] else found[3]


def explained_keyword(sentence: str) -> tuple[str, str] | None:
    """The two parts of "Thorns (whenever this is hit, …)"."""
    found = _KEYWORD.fullmatch(bare(sentence))
    return (found[1], found[2]) if found and len(found[1].split()) <= 3 and not RESTRICTS.search(found[1]) else None


def sets_a_price(explanation: str) -> bool:
    """Whether the brackets after a known keyword add a cost, a limit or a condition, and do not just explain it."""
    is_terse = len(explanation.split()) <= 5
    return bool((RESTRICTS if is_terse else _PRICE).search(explanation))


def without_brackets(sentence: str) -> str:
    """A whole sentence in brackets only explains, unless it may restrict. Anything else in them is part of the rule."""

    def opened(found: re.Match[str]) -> str:
        inside = found[1].strip()
        explains = inside[:1].isupper() and inside.endswith(".") and len(inside.split()) > 3
        return "" if explains and not RESTRICTS.search(inside) and "you" not in inside.lower() else f", {bare(inside)}"

    return _BRACKETS.sub(opened, re.sub(r"[.!]\s*(?=\()", " ", sentence))
