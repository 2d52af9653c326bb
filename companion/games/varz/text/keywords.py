"""Keywords as cards print them: in a list, and with their explanations in brackets (V30 to V37)."""

import re

from companion.engine.words import fold

from ..names import COLOURS, FLASH, FLYING, KEYWORDS, MENACE, OVERSTRIKE, STEALTH, TAUNT, TELEPORT, VIGILANCE

_KEYWORD = re.compile(r"([a-z]+)\s*\(?([1-9]\d?)?\)?")
_BRACKETED = re.compile(
    rf"\b({'|'.join(KEYWORDS)})(\s*[1-9]\d?)?\s*[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]", re.IGNORECASE
)
_NUMBER_WORDS = {"1": "one", "2": "two", "3": "three", "4": "four"}
_SENTENCE = re.compile(r"(?:^|(?<=[.;!] ))([\w ,/·]+?)(?:[.;]\s*|$)", re.MULTILINE)
_LIMITS_IT = re.compile(
    r"\s*(?:(?:only|unless|but|except|until|this (?:effect|keyword|only))\b|(?:while|if|once|when)\b[^,:]*$)",
    re.IGNORECASE,
)
_PLAIN_WORDS = (
    "a an the this that it its is are be as at by in of on to s can may card spil spils unit units "
    "you your they them their has have with for one"
)
_SHIFT = "shift shifts shifting move moves go end any anywhere empty free open unoccupied hex hexes within when"
_ENEMIES = "opponent opponents opposing enemy enemies"
_EXPLAINED_BY = {
    FLASH: ("window windows slash response", "play played playable cast summon summoned during any like"),
    STEALTH: (
        "t not cannot no",
        f"{_ENEMIES} choose chosen picked selected declared attack attacks attacked target targeted aimed directly",
    ),
    TAUNT: (
        "must have",
        f"{_ENEMIES} adjacent next neighbouring target aim attack attacks attacking when if able "
        "declare declaring first",
    ),
    FLYING: ("land", f"{_SHIFT} present current currently same standing stands occupies"),
    TELEPORT: (
        "range away within up",
        f"{_SHIFT} n ignore ignores ignoring regardless path whatever anything lies between way",
    ),
    MENACE: (
        "two 2",
        f"{_ENEMIES} only block blocked blockers or more least takes needs requires t cannot except fewer than",
    ),
    VIGILANCE: (
        "t not without",
        "does doesn become becomes cause sync syncs syncing synced when declares declaring attack attacks attacking",
    ),
    OVERSTRIKE: (
        "excess beyond extra leftover",
        "deals dealt any combat damage attack attacks target original what drops blocker blockers goes carries "
        "hits over through spills when blocked",
    ),
}
"""For each keyword, words of which its explanation has one, and the others that are usual in it."""
_MOST_STRANGERS = 3
_SAYS_MORE = re.compile(
    r"\d+|two|three|four|five|once|twice|per|each|first|last|only|unless|if|when|whenever|while|until|after|before"
    r"|during|except|but|and|also|then|instead|not|no|t|cannot|never|without|turns?|game|phase|pay|spend|costs?|vaz"
    r"|level|life|power|damage|draws?|discard|sacrifice|gets?|gains?|loses?|half|double|less|more|other|friendly"
    r"|enemy|hero|heroes|portals?|spells?|commands?|slash|slashes|abilities|effects?|adjacent|"
    r"(?:un)?sync\w*|block\w*|attack\w*|drop\w*|banish\w*|" + "|".join((*KEYWORDS, *map(str.lower, COLOURS)))
)


def without_explanations(text: str) -> str:
    """A bracket stays if it has a word that may be a limit, a condition or another effect."""

    def bare(found: re.Match[str]) -> str:
        number, words = found[2] or "", set(re.findall(r"\w+", fold(found[3])))
        telling, others = _EXPLAINED_BY[found[1].lower()]
        allowed = f"{telling} {others} {_PLAIN_WORDS} {number} {_NUMBER_WORDS.get(number.strip(), '')}"
        strangers = words - set(allowed.split())
        says_more = any(_SAYS_MORE.fullmatch(word) or f" {word.title()}" in found[3] for word in strangers)
        explains = words & set(telling.split()) and not says_more and len(strangers) <= _MOST_STRANGERS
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


def entries(cell: str) -> list[str]:
    """Of a list of keywords, each with its brackets."""
    return [each.strip() for each in re.findall(r"(?:\([^()]*\)|[^,;/·])+", cell) if each.strip()]


def lift_keywords(text: str) -> tuple[dict[str, int], str]:
    """The keywords that stand as sentences of their own in a text, and the rest of it."""
    lifted: dict[str, int] = {}

    def lift(found: re.Match[str]) -> str:
        known, strange = read_keywords(re.sub(r",? and ", ", ", found[1]))
        following = re.split(r"[.\n]", found.string[found.end() :].lstrip())[0]
        is_listed = found.string[: found.start()].rstrip().endswith(":")
        if strange or is_listed or _LIMITS_IT.match(following):
            return found[0]
        lifted.update(known)
        return "\n" if "\n" in found[0] else ""

    rest = _SENTENCE.sub(lift, _BRACKETED.sub(_explained, text))
    return lifted, rest.strip()


def _explained(found: re.Match[str]) -> str:
    """A bracket that says more than its keyword is set in square ones, which the language never passes over."""
    if (bare := without_explanations(found[0])) == found[0]:
        return f"{found[1]}{found[2] or ''} [{found[3]}]" if not found[3].isdigit() else f"{found[1]} {found[3]}"
    starts_sentence = re.match(r" +[A-Z“\"]", found.string[found.end() :])
    return f"{bare}." if starts_sentence else bare
