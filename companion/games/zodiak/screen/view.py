"""What everyone may see. No hand or set card is ever known, so every seat sees the same."""

from companion.engine.abilities.records import Text
from companion.engine.game import View

from ..names import AGILITY, HP, RANGE, SIGNS
from ..rules import changes, combat, signs
from ..rules.attempts import zone_size
from ..rules.field import POINTS
from ..rules.position import Position
from ..rules.window import unanswered
from ..state import Play, Side, Unit, facts, zone_spot


def view(play: Play, viewer: int | None) -> View:
    state, position = play.state, Position(play)
    field = {cell: _unit(position, state.units[cell]) for cell in POINTS if cell in state.units}
    return {
        "stage": state.stage,
        "mat": state.mat,
        "terrain": facts(play, state.mat).card.text("mat") if state.mat else "",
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
        "seats": [_side(position, side) for side in state.sides],
        **_if_any(terrain_names=dict(facts(play, state.mat).terrain) if state.mat else {}),
    }


def _if_any(**values: object) -> View:
    """Keys that are left out where they have nothing to say."""
    return {key: value for key, value in values.items() if value}


def is_by_hand(position: Position, name: str) -> bool:
    """Whether the card has text that players apply, now that they may have taught it some."""
    if not (name and position.has_words and position.cards[name].is_by_hand):
        return False
    texts = (Text(each.words, name, each.role, 0) for each in position.cards[name].texts if each.words)
    return any(position.table.reading(text).by_hand for text in texts)


def _unit(position: Position, unit: Unit) -> View:
    card, turn = position.facts(unit), position.state.turn
    return {
        "id": unit.id,
        "seat": unit.seat,
        "name": unit.name,
        "class": unit.unit_class,
        "element": card.element,
        "sign": card.sign,
        "level": unit.level,
        "hp": position.hp(unit),
        "full_hp": position.stat(unit, HP),
        "agility": position.stat(unit, AGILITY),
        "range": position.stat(unit, RANGE),
        "moved": bool(turn) and turn in (unit.moved_on, unit.lent_on),
        "attacked": bool(turn) and (turn == unit.lent_on or not combat.has_attack_left(position, unit)),
        **(_from_texts(position, unit) if position.has_words else {}),
    }


def _from_texts(position: Position, unit: Unit) -> View:
    table, thing = position.table, position.table.thing(unit)
    return _if_any(by_hand=is_by_hand(position, unit.name) or table.has_by_hand(thing), effects=table.notes_on(thing))


def _coming(play: Play, field: View) -> View:
    """By the square that it stands on now, each Unit that will differ if nobody answers. None if it will be gone."""
    position = Position(unanswered(play))
    then = {unit.id: _unit(position, unit) | {"cell": cell} for cell, unit in position.state.units.items()}
    return {cell: then.get(now["id"]) for cell, now in field.items() if then.get(now["id"]) != now | {"cell": cell}}


def _side(position: Position, side: Side) -> View:
    state, seat = position.state, side.seat
    places = list(dict.fromkeys(card.place for card in side.zone))
    fielded = signs.fielded(position, seat)
    known = [sign for sign in SIGNS if sign in fielded or signs.is_spent(position, seat, sign)]
    zone = [
        {
            "spot": zone_spot(at),
            "place": places.index(card.place) + 1,
            "name": card.name or None,
            "kind": card.kind or None,
            "turns": card.turns,
            "bearer": bearer.cell if (bearer := state.unit(card.bearer)) else None,
            "just_set": not card.name and card.set_on == state.turn,
            **_if_any(by_hand=is_by_hand(position, card.name)),
        }
        for at, card in enumerate(side.zone)
    ]
    return {
        "seat": seat,
        "player": position.play.player(seat),
        "hand": side.hand,
        "deck": side.deck,
        "bench": side.bench,
        "grave": [unit.name for unit in side.grave],
        "zone": zone,
        "zone_size": zone_size(position.play),
        "powers": {sign: signs.status(position, seat, sign) for sign in known},
        "dead_position": side.countdown if side.dead_position else None,
    }
