"""What everyone may see, as data and as text. No hand or set card is ever known, so every seat sees the same."""

from collections import Counter
from collections.abc import Iterator

from companion.engine.game import View
from companion.engine.words import count, listing, shorten

from . import changes, signs
from .activating import zone_size
from .field import CELLS, FILES, POINTS, RANKS
from .names import AGILITY, HP, RANGE, SIGNS
from .state import Play, Side, Unit, profile, zone_spot
from .survey import Survey
from .terrain import elements
from .window import unanswered

_GROUND = {"Fire": "^", "Water": "~", "Wind": "=", "Earth": "#", "Light": "*", "Dark": "%"}


def view(play: Play) -> View:
    state, survey = play.state, Survey(play)
    field = {cell: _unit(survey, state.units[cell]) for cell in POINTS if cell in state.units}
    return {
        "stage": state.stage,
        "mat": state.mat,
        "terrain": profile(play, state.mat).card.text("mat") if state.mat else "",
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "moves": state.moves,
        "activations": state.activations,
        "sudden_death": state.sudden_death,
        "zones_locked": state.turn <= state.locked_until,
        "field": field,
        "chain": [changes.name_of(link) for link in state.chain.links if not link.cancelled],
        "coming": _coming(play, field) if state.chain.links else {},
        "seats": [_side(survey, side) for side in state.sides],
    }


def _unit(survey: Survey, unit: Unit) -> View:
    card, turn = survey.profile(unit), survey.state.turn
    return {
        "id": unit.id,
        "seat": unit.seat,
        "name": unit.name,
        "class": unit.unit_class,
        "element": card.element,
        "sign": card.sign,
        "level": unit.level,
        "hp": survey.hp(unit),
        "full_hp": survey.stat(unit, HP),
        "agility": survey.stat(unit, AGILITY),
        "range": survey.stat(unit, RANGE),
        "moved": bool(turn) and turn in (unit.moved_on, unit.lent_on),
        "attacked": bool(turn) and turn in (unit.attacked_on, unit.lent_on),
    }


def _coming(play: Play, field: View) -> View:
    """By the square that it stands on now, each Unit that will differ if nobody answers. None if it will be gone."""
    survey = Survey(unanswered(play))
    then = {unit.id: _unit(survey, unit) | {"cell": cell} for cell, unit in survey.state.units.items()}
    return {cell: then.get(now["id"]) for cell, now in field.items() if then.get(now["id"]) != now | {"cell": cell}}


def _side(survey: Survey, side: Side) -> View:
    state, seat = survey.state, side.seat
    places = list(dict.fromkeys(card.place for card in side.zone))
    fielded = signs.fielded(survey, seat)
    known = [sign for sign in SIGNS if sign in fielded or signs.is_spent(survey, seat, sign)]
    zone = [
        {
            "spot": zone_spot(at),
            "place": places.index(card.place) + 1,
            "name": card.name or None,
            "kind": card.kind or None,
            "turns": card.turns,
            "bearer": bearer.cell if (bearer := state.unit(card.bearer)) else None,
            "just_set": not card.name and card.set_on == state.turn,
        }
        for at, card in enumerate(side.zone)
    ]
    return {
        "seat": seat,
        "player": survey.play.player(seat),
        "hand": side.hand,
        "deck": side.deck,
        "bench": side.bench,
        "grave": [unit.name for unit in side.grave],
        "zone": zone,
        "zone_size": zone_size(survey.play),
        "powers": {sign: signs.status(survey, seat, sign) for sign in known},
        "dead_position": side.countdown if side.dead_position else None,
    }


def zone_line(card: View) -> str:
    notes = [f"on {card['bearer']}"] * bool(card["bearer"]) + [f"{count(card['turns'], 'turn')} left"] * bool(
        card["turns"]
    )
    notes += ["set this turn"] * card["just_set"]
    return f"{card['spot']} {card['name'] or 'face down'}" + f" ({', '.join(notes)})" * bool(notes)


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
        yield f"   Zone: {', '.join(map(zone_line, side['zone']))}"
    if side["powers"]:
        by_status = {status: [sign for sign, its in side["powers"].items() if its == status] for status in _STATUSES}
        yield "   Powers " + "; ".join(f"{status}: {', '.join(each)}" for status, each in by_status.items() if each)


_STATUSES = ("ready", "spent", "blocked", "idle")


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
