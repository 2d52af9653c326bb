"""The parts of a line that every game's notation shares: words, quotes, comments and seats."""

import re
from collections.abc import Mapping, Sequence

from .errors import Unreadable
from .words import did_you_mean, fold, one_line, shorten

MAX_LINE = 4000

_TOKEN = re.compile(r'\s*(?:"((?:[^"\\]|\\.)*)"|(#.*)|[“„«]([^“”»]+)[”“»](?!\S)|(\S+))')
_ESCAPE = re.compile(r"\\(.)")
_NEEDS_QUOTES = re.compile(r'(^|\s)["“„«#@]')
_SEAT = re.compile(r"p([0-9]{1,2})", re.IGNORECASE)
_SPEAKER = re.compile(r"\s*(p[0-9]{1,2})\s*:\s*", re.IGNORECASE)
_EVERY_GAME = ("undo", "redo", "allow", "concede", "draw", "deal", "help", "card")


class Quoted(str):
    """A word that stood in quotes, so it is a name and never a keyword."""

    __slots__ = ()


def split(line: str) -> list[str]:
    if len(line) > MAX_LINE:
        raise Unreadable(f"That line is longer than {MAX_LINE:,} characters.")
    words: list[str] = []
    for token in _TOKEN.finditer(one_line(line)):
        if token[1] is not None:
            words.append(Quoted(_ESCAPE.sub(lambda escape: {"n": "\n"}.get(escape[1], escape[1]), token[1])))
        elif token[3]:
            words.append(Quoted(token[3]))
        elif token[4]:
            words.append(token[4])
    return words


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def spell(name: str) -> str:
    """A name as it is written in a line: bare, unless it would then be misread."""
    return quote(name) if _NEEDS_QUOTES.search(name) else name


def spell_past_seat(name: str) -> str:
    """`spell`, for a place in a line where a seat such as `p2` could stand too."""
    return quote(name) if seat_mark(name.split()[0]) is not None else spell(name)


def copy_mark(copy: int | None) -> str:
    """What follows the name of a tagged copy. `split_copy` reads it."""
    return f" @{copy}" if copy else ""


def keyword(word: str) -> str:
    return "" if isinstance(word, Quoted) else word.casefold()


def split_verb(words: Sequence[str], synonyms: Mapping[str, str]) -> tuple[str, Sequence[str]]:
    verb = keyword(words[0])
    return synonyms.get(verb, verb), words[1:]


def seat_mark(word: str) -> int | None:
    """The seat that `p2` names."""
    mark = _SEAT.fullmatch(keyword(word))
    return int(mark[1]) if mark else None


def read_seat(words: Sequence[str], players: Sequence[str]) -> int:
    """A seat given as `p2`, `2` or the player's name."""
    wanted = fold(" ".join(words))
    for seat in range(1, len(players) + 1):
        if wanted in (f"p{seat}", str(seat)):
            return seat
    for seat, player in enumerate(players, 1):
        if wanted == fold(player):
            return seat
    raise Unreadable(f"There is no seat “{shorten(wanted)}”. The seats are p1 to p{len(players)}.")


def split_seat(words: Sequence[str], players: Sequence[str], active: int, keep: int = 1) -> tuple[int, Sequence[str]]:
    """The seat that may stand before `keep` words or more, and those words. The active player's seat is 0."""
    if len(words) <= keep or seat_mark(words[0]) is None:
        return 0, words
    seat = read_seat(words[:1], players)
    return (0 if seat == active else seat), words[1:]


def split_speaker(line: str, players: Sequence[str]) -> tuple[int | None, str]:
    """The seat that may start a line, as in `p2: pass`, and the rest of it."""
    if found := _SPEAKER.match(line):
        return read_seat([found[1]], players), line[found.end() :]
    return None, line


def read_number(word: str, allowed: range, what: str) -> int:
    digits = word.replace("−", "-")
    if re.fullmatch(r"[+-]?[0-9]{1,9}", digits) and int(digits) in allowed:
        return int(digits)
    raise Unreadable(f"{what} is a whole number from {allowed[0]} to {allowed[-1]}, not “{shorten(word)}”.")


def split_copy(words: Sequence[str]) -> tuple[Sequence[str], int | None]:
    """A card's name, and the number in the `@2` that may follow it to name a tagged copy."""
    if len(words) > 1 and keyword(words[-1]).startswith("@"):
        return words[:-1], read_number(words[-1][1:], range(1, 1000), "A copy's number")
    return words, None


def not_understood(verb: str, typed: str, examples: Sequence[str]) -> Unreadable:
    """The error for a line that fits none of a game's forms. `verb` is what its first word, `typed`, stands for."""
    forms = {example.split()[0]: example for example in reversed(examples)}
    if verb in forms:
        return Unreadable(f"That is written like this: {forms[verb]}")
    advice = did_you_mean(verb, [*forms, *_EVERY_GAME]) or " Type help for the list."
    return Unreadable(f"“{shorten(typed)}” is not a command.{advice}")
