"""What everyone may see. No hand or set card is ever known, so every seat sees the same."""

from companion.engine.game import View
from companion.engine.words import count

from . import changes, signs
from .activating import zone_size
from .field import POINTS
from .names import AGILITY, HP, RANGE, SIGNS
from .state import Play, Side, Unit, profile, zone_spot
from .survey import Survey
from .window import unanswered


def view(play: Play, viewer: int | None) -> View:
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
