"""A view as lines of text, and the difference between two as things to do on the table."""

from collections.abc import Iterator
from fractions import Fraction

from companion.engine.explaining import BY_HAND_MARK
from companion.engine.game import View
from companion.engine.words import percent

from ..rules.growth import XP_PER_LEVEL
from ..rules.maps import MAP_FORMAT, OPEN
from .view import figures_in

_SKETCH_WIDTH = 6
_BRIEF = {"defense": "def", "attack": "atk", "special": "spec", "movement": "move"}
_SKETCH_MARKS = str.maketrans({"W": "~", "F": "^", "E": ":"})


def sketch(table: View) -> Iterator[str]:
    if not table["map"]:
        yield "No map has been chosen."
        return
    tags = {
        figure["cell"]: f"[{seat['seat']}{card['name'][0]}]"
        for seat, card, figure in figures_in(table)
        if figure["cell"]
    }
    drawn = MAP_FORMAT.read(table["map"]["spaces"])
    files = [chr(ord("a") + file) for file in range(drawn.files)]
    width = max(_SKETCH_WIDTH, *(len(marks) + 5 for row in drawn.rows for marks in row))
    yield f"{table['map']['name']}: ~ water, ^ fire, : earth, 1-4 height, A-D start areas, * first row"
    for rank, row in reversed(list(enumerate(drawn.rows, 1))):
        spaces = (
            tags.get(f"{file}{rank}", "") + marks.translate(_SKETCH_MARKS)
            for file, marks in zip(files, row, strict=True)
        )
        yield f"{rank:>2}  " + "".join((space or ".").ljust(width) for space in spaces).rstrip()
    yield "    " + "".join(file.ljust(width) for file in files).rstrip()
    if changed := table["map"].get("terrain"):
        yield "Terrain now: " + ", ".join(f"{cell} {kind or OPEN}" for cell, kind in changed.items())
    for seat in table["seats"]:
        yield f"p{seat['seat']} {seat['player']}, area {seat['area']}" + (": conceded" if seat["conceded"] else "")
        yield from map(_card_line, () if seat["conceded"] else seat["cards"])
    if clash := table["clash"]:
        chance = percent(Fraction(*clash["dice_wound"]))
        aside = f", without {BY_HAND_MARK} text" if "by_hand" in clash else ""
        yield f"The dice wound {clash['defender']['name']} {chance} of the time{aside}."


def _card_line(card: View) -> str:
    stats = card["stats"]
    places = (f"{each['cell']} ♥{each['life']}" if each["cell"] else each["away"] for each in card["figures"])
    numbers = " ".join(f"{_BRIEF.get(stat, stat)} {value}" for stat, value in stats.items())
    growth = f"; level {card['level']}, {card['xp']} of {XP_PER_LEVEL} XP" if card["earns_xp"] else ""
    marks: tuple[tuple[str, bool], ...] = (
        ("acting", card["acting"]),
        ("sits out", card["sits_out"]),
        ("reborn", card["reborn"]),
    )
    marks += ((f"{BY_HAND_MARK} by hand", "by_hand" in card),)
    standing = "".join(f"; {word}" for word, marked in marks if marked)
    return f"  {card['name']} ({card['kind']}): {', '.join(places)}; {numbers}{growth}{standing}"


def put_back(before: View, after: View) -> Iterator[str]:
    was, now = ({figure["name"]: figure["cell"] for _, _, figure in figures_in(table)} for table in (before, after))
    for name in was | now:
        if (cell := now.get(name)) != was.get(name):
            yield f"Put {name} on {cell}." if cell else f"Take {name} off the board."
    was, now = ((table["map"] or {}).get("terrain", {}) for table in (before, after))
    for cell in was | now if before["map"] and after["map"] else ():
        if was.get(cell) != now.get(cell):
            yield f"Make {cell} {now[cell] or OPEN}." if cell in now else f"Make {cell} what the map shows."
