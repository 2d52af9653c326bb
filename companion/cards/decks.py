"""Deck lists as people and deck sites write them, and the check of a deck against its game."""

import re
from pathlib import Path
from typing import Any

from companion.engine.cards import MAX_NAME, Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import did_you_mean, fold, one_line, shorten

from .files import as_text, read_bytes

MAX_LINES = 2000
MAX_COUNT = 999

_COUNTED = (
    re.compile(r"(?P<count>\d+)(?:\s*[x×*](?=\s)|\s*×|\s*[,;:]|\s+[-–](?=\s)|\s)\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×](?P<count>\d+)\s+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*(?:\(?(?:(?<=[\s(])x|[×*])\s*|[,;:]\s*)(?P<count>\d+)\)?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+(?P<count>\d+)\s?[x×]", re.IGNORECASE),
)
_BRACKETED = re.compile(r"(?P<name>.+?)\s*[(\[](?P<count>\d+)(?: cards?)?[)\]]:?", re.IGNORECASE)
_TRAILING = re.compile(r"(?P<name>.+?)\s+(?P<count>\d+)")
_PRINTING = re.compile(r"\s+[(\[][A-Z0-9]{2,6}(?:-\w+)?[)\]](?:\s+[\w-]+)?(?:\s+\*\w\*)?$")
_COMMENT = re.compile(r"(?:^|\s)(?://|#(?!\d)).*|^(?:#|```|;).*|^\W*$")
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_TOTAL = re.compile(
    r"(?:deck )?total(?: cards)?\W*(?:\d+)?(?: cards?)?\)?|\d+ cards?(?: total)?|(?:qty|count|quantity|name|card|\W)+"
)
_HEADINGS = re.compile(
    r"(?:main ?)?(?:deck|board|list|deck ?list|main)"
    r"|hero(?:es)?|leaders?|commanders?|(?:card|spell|creature|unit|fighter)s"
)
_LEFT_OUT = re.compile(r"(?:side|maybe) ?(?:board|deck)|side|considering")


def read_deck_file(path: Path, known: Catalog, name: str | None = None) -> tuple[Deck, list[str]]:
    counts, notes = read_list(as_text(read_bytes(path), path.name), known)
    if not counts:
        raise Problem(f"{path.name} lists no cards.")
    return Deck(one_line(name or path.stem)[:MAX_NAME], counts), notes


def read_list(text: str, known: Catalog) -> tuple[dict[str, int], list[str]]:
    """How many of each card, and notes on the lines that were passed over."""
    raw = text.splitlines()
    if len(raw) > MAX_LINES:
        raise Problem(f"The list has {len(raw):,} lines; the limit is {MAX_LINES:,}.")
    lines = [(number, line) for number, each in enumerate(raw, 1) if (line := _tidy(number, each, known))]
    names: dict[str, str] = {}
    counts: dict[str, int] = {}
    notes, left_out = [], False
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=False):
        heading = None if known.get(line) else _heading(line, following, known)
        if heading is not None:
            left_out = bool(_LEFT_OUT.fullmatch(heading))
            notes.append(
                f"Line {number} (“{shorten(line)}”) is no card." + " The cards under it are left out." * left_out
            )
        elif not left_out:
            name, copies = _entry(line, known)
            card = known.get(name)
            name = names.setdefault(fold(name), card.name if card else name)
            counts[name] = counts.get(name, 0) + copies
            if counts[name] > MAX_COUNT:
                raise Problem(
                    f"Line {number} asks for {counts[name]:,} of “{shorten(name)}”; the limit is {MAX_COUNT}."
                )
    for number, line in lines:
        stated = re.search(r"\d+", line) if "total" in fold(line) and _TOTAL.fullmatch(fold(line)) else None
        if stated and int(stated[0]) != sum(counts.values()):
            notes.append(f"Line {number} says {stated[0]} cards, but the list has {sum(counts.values())}.")
    return {name: copies for name, copies in counts.items() if copies}, notes


def _tidy(number: int, line: str, known: Catalog) -> str:
    if len(line) > 4 * MAX_NAME and not line.lstrip().startswith(("#", "//")):
        raise Problem(f"Line {number} is {len(line):,} characters long, which is no card's name.")
    line = one_line(re.sub(r"\t+(?=\d+\s*$)", ";", line[: 4 * MAX_NAME]))
    return line if known.get(_entry(line, known)[0]) else _BULLET.sub("", _COMMENT.sub("", line)).strip()


def _heading(line: str, following: str, known: Catalog) -> str | None:
    """The words of a line that is a heading or a total."""
    bracketed = _BRACKETED.fullmatch(line)
    words = fold(bracketed["name"] if bracketed else re.sub(r":\s*\d+$", "", line)).strip(":=-*[] ")
    if known.get(_entry(line, known)[0]) and not (bracketed and _is_counted(following)):
        return None
    if _TOTAL.fullmatch(fold(line)) or _HEADINGS.fullmatch(words) or _LEFT_OUT.fullmatch(words) or line.endswith(":"):
        return words
    # "Dragons (3)" heads a section if counted cards follow; among lines of its own form it is a card.
    return words if bracketed and not _is_counted(line) and _is_counted(following) else None


def _is_counted(line: str) -> bool:
    return any(pattern.fullmatch(line) for pattern in _COUNTED)


def _entry(line: str, known: Catalog) -> tuple[str, int]:
    readings = [(line, 1)]
    for pattern in (*_COUNTED, _BRACKETED):
        if found := pattern.fullmatch(line):
            readings.append((found["name"].strip('" '), int(found["count"])))
    # A bare number at the end is a count only after a name that is known: "Agent 47" may be a card.
    trailing = [(found["name"], int(found["count"]))] if (found := _TRAILING.fullmatch(line)) else []
    for name, copies in (*readings, *trailing):
        if known.get(name):
            return name, copies
    name, copies = readings[min(1, len(readings) - 1)]
    return _PRINTING.sub("", name), copies


def deck_problems(game: Game[Any], deck: Deck, known: Catalog) -> list[str]:
    """Everything that is wrong with the deck, and not just the first thing."""
    unknown = [name for name in deck.counts if not known.get(name)]
    names = [card.name for card in known] if unknown else []
    return [
        *game.deck_problems(deck, known),
        *(f"There is no card called “{shorten(name)}”.{did_you_mean(name, names)}" for name in unknown),
    ]
