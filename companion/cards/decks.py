"""Deck lists as people and deck sites write them, and the check of a deck against its game."""

import re
from pathlib import Path
from typing import Any

from companion.engine.cards import MAX_NAME, Catalog, Deck
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import did_you_mean, fold, listing, one_line, shorten

from .deck_tables import as_plain_lines
from .files import as_text, read_bytes
from .workbook import SIGNATURES, read_workbook

MAX_LINES = 2000
MAX_COUNT = 999

_COUNTED = (
    re.compile(r"(?P<count>\d+)(?:\s*[x×*](?=\s)|\s*×|\s*[,;:]|\s+[-–](?=\s)|\s)\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d+)(?:x|X(?=[A-Z][a-z]))(?P<name>[^\W\d].*)"),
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
_MAIN = re.compile(r"(?:main ?)?(?:deck|board|list|deck ?list|main)|hero(?:es)?|leaders?|commanders?")
_HEADINGS = re.compile(rf"{_MAIN.pattern}|about|(?:card|spell|creature|unit|fighter)s")
_LEFT_OUT = re.compile(r"(?:side|maybe)[ -]?(?:board|deck)|side|sb|considering")
_SIDE_LINE = re.compile(r"(?:sb|side(?:board)?):\s*(?=.*[^\W\d])(?!\d+ cards?$)", re.IGNORECASE)
_ABOUT = re.compile(r"(?:deck|deck name|name|title|format|author|description):\s*.*[^\W\d].*", re.IGNORECASE)
_MARKS = ":=-*_#/;[] "


def read_deck_file(path: Path, known: Catalog, name: str | None = None) -> tuple[Deck, list[str]]:
    counts, notes = read_list(_text_of(read_bytes(path), path.name), known)
    if not counts:
        raise Problem(f"{path.name} lists no cards.")
    if not (name := one_line(name or path.stem)[:MAX_NAME]):
        raise Problem("A deck needs a name. Give it one with --name.")
    return Deck(name, counts), notes


def _text_of(data: bytes, file: str) -> str:
    if not data.startswith(SIGNATURES):
        return as_text(data, file)
    grids = [grid for grid in read_workbook(data, file) if any(map(any, grid.rows))]
    if len(grids) > 1:
        raise Problem(f"{file} has several sheets: {listing([grid.name for grid in grids])}. Save the deck's alone.")
    return "\n".join("\t".join(map(one_line, row)).rstrip() for grid in grids for row in grid.rows)


def read_list(text: str, known: Catalog) -> tuple[dict[str, int], list[str]]:
    """How many of each card, and notes on the lines that were passed over."""
    raw = text.splitlines()
    if len(raw) > MAX_LINES:
        raise Problem(f"The list has {len(raw):,} lines; the limit is {MAX_LINES:,}.")
    lines = [
        (number, line) for number, each in enumerate(as_plain_lines(raw), 1) if (line := _tidy(number, each, known))
    ]
    names: dict[str, str] = {}
    counts: dict[str, int] = {}
    notes, left_out, heading = [], False, None
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=False):
        is_title = heading == "about" and fold(line).startswith("name ")
        heading = "" if is_title else None if known.get(line) else _heading(line, following, known)
        if heading is not None:
            aside = bool(_LEFT_OUT.fullmatch(heading))
            # A sideboard may have headings of its own, so only the main deck's ends it.
            left_out = aside or (left_out and not _MAIN.fullmatch(heading))
            notes.append(f"Line {number} (“{shorten(line)}”) is no card." + " The cards under it are left out." * aside)
        elif _SIDE_LINE.match(line):
            notes.append(f"Line {number} (“{shorten(line)}”) is in the sideboard, and is left out.")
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
    if known.get(_entry(line, known)[0]):
        return line
    if line.startswith(("#", "//", ";")) and any(each.fullmatch(_words(line)) for each in (_LEFT_OUT, _MAIN)):
        return f"{line.strip(_MARKS)}:"
    return _BULLET.sub("", _COMMENT.sub("", line)).strip()


def _words(heading: str) -> str:
    """Without its decoration and its number of cards."""
    return re.sub(r"[\s:(\[–-]+\d+(?: cards?)?[)\]]?$", "", fold(heading).strip(_MARKS)).strip(_MARKS)


def _heading(line: str, following: str, known: Catalog) -> str | None:
    """The words of a line that is a heading or a total."""
    bracketed, words = _BRACKETED.fullmatch(line), _words(line)
    if known.get(_entry(line, known)[0]) and not (bracketed and _is_counted(following)):
        return None
    if _TOTAL.fullmatch(fold(line)) or _HEADINGS.fullmatch(words) or _LEFT_OUT.fullmatch(words) or line.endswith(":"):
        return words
    if _ABOUT.fullmatch(line):
        return ""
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
