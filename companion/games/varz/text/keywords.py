"""Keywords as cards print them: in a list, and with their explanations in brackets (V30 to V37)."""

import re

from companion.engine.words import fold

from ..names import FLASH, FLYING, KEYWORDS, MENACE, OVERSTRIKE, STEALTH, TAUNT, TELEPORT, VIGILANCE

_KEYWORD = re.compile(r"([a-z]+)\s*\(?([1-9]\d?)?\)?")
_BRACKETED = re.compile(
    rf"\b({'|'.join(KEYWORDS)})(\s*[1-9]\d?)?\s*[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]", re.IGNORECASE
)
_PLAIN_WORDS = "a an the this that it its is be as at by in of on to s can may card spil spils unit units"
_SHIFT = "shift shifts move moves end any anywhere empty free hex hexes within"
_EXPLAINED_BY = {
    FLASH: ("window", "play played playable cast summoned during slash"),
    STEALTH: ("t not cannot no", "chosen attack attacks attacked target targeted aimed"),
    TAUNT: ("must", "adjacent opponent enemy enemies target aim attack attacks attacking when declaring"),
    FLYING: ("land", f"{_SHIFT} present current same"),
    TELEPORT: ("range away within", f"{_SHIFT} n up ignores ignoring path whatever lies between"),
    MENACE: ("two 2", "only block blocked blockers or more least takes t cannot except"),
    VIGILANCE: ("t not", "does doesn become sync synced when declares attack attacks attacking"),
    OVERSTRIKE: ("excess beyond", "deals dealt any combat damage attack target what drops blockers goes"),
}
"""For each keyword, words of which its explanation has one, and the others that it may have."""


def without_explanations(text: str) -> str:
    """A bracket with any other word in it stays, since it may be a limit or a condition."""

    def bare(found: re.Match[str]) -> str:
        number, words = found[2] or "", set(re.findall(r"\w+", fold(found[3])))
        telling, others = _EXPLAINED_BY[found[1].lower()]
        explains = words & set(telling.split()) and words <= set(f"{telling} {others} {_PLAIN_WORDS} {number}".split())
        return found[1] + number if explains else found[0]

    return _BRACKETED.sub(bare, text)


def read_keywords(cell: str) -> tuple[dict[str, int], list[str]]:
    """The keywords of a list, each with its number or 1, and the entries that are none of the eight."""
    known, strange = dict[str, int](), list[str]()
    for entry in filter(None, map(str.strip, re.split(r"[,;/·]", cell))):
        found = list(_KEYWORD.finditer(fold(entry)))
        is_plain = not _KEYWORD.sub("", fold(entry)).strip(" .")
        if is_plain and all(each[1] in KEYWORDS and bool(each[2]) == (each[1] == TELEPORT) for each in found):
            known |= {each[1]: int(each[2] or 1) for each in found}
        else:
            strange.append(entry)
    return known, strange
