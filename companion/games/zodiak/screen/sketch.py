"""A view as lines of text, and the difference between two as things to do on the table."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.game import View
from companion.engine.words import count, listing, shorten

from ..rules.field import CELLS, FILES, RANKS
from ..rules.terrain import elements

_GROUND = {"Fire": "^", "Water": "~", "Wind": "=", "Earth": "#", "Light": "*", "Dark": "%"}
_STATUSES = ("ready", "spent", "blocked", "idle")


def sketch(table: View) -> Iterator[str]:
    if table["stage"] == "mat":
        yield "The field is empty."
        return
    field, ground = table["field"], elements(table["terrain"])
    roster = [[_unit_line(cell, unit) for cell, unit in field.items() if unit["seat"] == seat] for seat in (2, 1)]
    beside = [*reversed(roster[0]), *[""] * (RANKS - sum(map(len, roster))), *reversed(roster[1])]
    for rank in reversed(range(RANKS)):
        squares = (CELLS[file, rank] for file in range(FILES))
        row = " ".join(
            _letter(field[each]) if each in field else _GROUND.get(ground.get(each, ""), ".") for each in squares
        )
        yield f"{rank + 1:>2} {row}   {beside.pop(0)}".rstrip()
    yield f"   a b c d e f g h   {beside.pop(0) if beside else ''}".rstrip()
    yield from (" " * 21 + line for line in beside)
    if ground:
        yield "   " + "  ".join(f"{mark} {element}" for element, mark in _GROUND.items() if element in ground.values())
    for side in table["seats"]:
        yield from _side_lines(side)
    if table["zones_locked"]:
        yield "Pisces: no Zone card can be activated."
    for cell, then in table["coming"].items():
        fate = f"{then['hp']} HP at level {then['level']} on {then['cell']}" if then else "gone"
        yield f"If nobody answers, {field[cell]['name']}: {fate}."


def _letter(unit: View) -> str:
    """Capitals for the first seat, as for White."""
    letter: str = unit["class"][0]
    return letter if unit["seat"] == 1 else letter.lower()


def _unit_line(cell: str, unit: View) -> str:
    numbers = f"{unit['hp']:>3}/{unit['full_hp']:<3} Lv{unit['level']} Ag{unit['agility']} Rg{unit['range']}"
    done = ",".join(word for word in ("moved", "attacked") if unit[word])
    return f"{_letter(unit)} {cell:<3} {shorten(unit['name'], 14):<14} {numbers} {done}"


def _side_lines(side: View) -> Iterator[str]:
    dead = f"; DEAD POSITION, {count(side['dead_position'], 'turn')} left" if side["dead_position"] else ""
    piles = f"hand {side['hand']}, deck {side['deck']}, Bench {side['bench']}, Grave {len(side['grave'])}"
    yield f"p{side['seat']} {side['player']}: {piles}{dead}"
    if side["zone"]:
        yield f"   Zone: {', '.join(map(_zone_line, side['zone']))}"
    if side["powers"]:
        by_status = {status: [sign for sign, its in side["powers"].items() if its == status] for status in _STATUSES}
        yield "   Powers " + "; ".join(f"{status}: {', '.join(each)}" for status, each in by_status.items() if each)


def _zone_line(card: View) -> str:
    notes = [f"on {card['bearer']}"] if card["bearer"] else []
    if card["turns"]:
        notes.append(f"{count(card['turns'], 'turn')} left")
    if card["just_set"]:
        notes.append("set this turn")
    return f"{card['spot']} {card['name'] or 'face down'}" + (f" ({', '.join(notes)})" if notes else "")


def put_back(before: View, after: View) -> Iterator[str]:
    was, now = (
        {unit["id"]: (unit["name"], cell) for cell, unit in table["field"].items()} for table in (before, after)
    )
    yield from (f"Take {name} off {cell}." for id, (name, cell) in was.items() if id not in now)
    yield from (f"Stand {name} on {cell}." for id, (name, cell) in now.items() if was.get(id) != (name, cell))
    for old, new in zip(before["seats"], after["seats"], strict=True):
        player = new["player"]
        had, has = (Counter(card["name"] or "a face-down card" for card in side["zone"]) for side in (old, new))
        if had - has:
            yield f"Take {listing(list((had - has).elements()))} out of {player}'s Zone."
        if has - had:
            yield f"Put {listing(list((has - had).elements()))} in {player}'s Zone."
        if (old["hand"], old["deck"]) != (new["hand"], new["deck"]):
            yield f"{player} should hold {count(new['hand'], 'card')}, with {new['deck']} in the deck."
