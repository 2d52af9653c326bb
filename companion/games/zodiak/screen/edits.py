"""The any-time command `set`, which puts a value right, or applies by hand what a card's text says."""

from collections.abc import Sequence

from companion.engine.boosts import expire
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_seat, seat_mark, spell

from ..names import HERO, UNIT
from ..rules import changes, placing, turns
from ..rules.decks import FIELDED
from ..rules.field import POINTS, line_owner
from ..rules.placing import Place
from ..rules.position import Position
from ..rules.slots import SQUARE, Sign
from ..state import ACTION_1, ACTION_2, COMBAT, Play, Side, facts, other, zone_card
from .values import editable

_PHASES = {"action1": ACTION_1, "combat": COMBAT, "action2": ACTION_2}
_FORMS = "That is written like set c4 hp 50, set p1 hand 4 or set moves 2; help lists what can be set."
NOTATION = (
    ("set c4 hp 50", "edit a Unit: hp, level, agility, range, damage, armor, moved, attacked, held, at d5, grave"),
    ("set p1 hand 4", "edit a player: hand, deck, bench, countdown, virgo yes, z2 turns 1, z2 gone, unit c4 NAME"),
    ("set moves 2", "edit the turn: moves, activations, phase combat, turn p2"),
)


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    state, said = play.state, [keyword(word) for word in words[1:]]
    if said and seat_mark(said[0]) is not None:
        said[0] = f"p{read_seat(said[:1], play.setup.players)}"
    thing = editable(play).get(" ".join(said[:-2]))
    if line := thing and thing.set(play, said[-2:]):
        return line
    match said:
        case [cell, *rest] if cell in POINTS:
            _relocate(play, cell, rest)
        case ["p1" | "p2" as mark, "unit", cell, _, *_]:
            name = play.cards.find(" ".join(words[4:])).name
            _add_unit(play, int(mark[1]), Place(SQUARE.read(play, [cell]), name))
            return f"set {mark} unit {cell} {spell(name)}"
        case ["p1" | "p2" as mark, spot, *rest] if spot[:1] == "z" and spot[1:].isdigit():
            _remove_from_zone(play, state.side(int(mark[1])), spot, rest)
        case ["p1" | "p2", word, "yes" | "no"]:
            raise Unreadable(f"{Sign().read(play, [word])} has no limit for the player as a whole.")
        case ["phase", *name] if "".join(name) in _PHASES:
            _need_a_quiet_turn(play)
            play.tell(Corrected("the phase", state.phase, _PHASES["".join(name)]))
            state.phase = _PHASES["".join(name)]
        case ["turn", _, *_]:
            seat = read_seat(words[2:], play.setup.players)
            _need_a_quiet_turn(play)
            play.tell(Corrected("the turn", play.player(state.active), play.player(seat)))
            expire(state.units.values(), "turn")
            state.recent = []
            turns.begin_turn(Position(play), seat)
            return f"set turn p{seat}"
        case _:
            raise Unreadable(_FORMS)
    return " ".join(["set", *said])


def _relocate(play: Play, start: str, words: Sequence[str]) -> None:
    state = play.state
    if not (unit := state.units.get(start)):
        raise Unreadable(f"No Unit stands on {start}.")
    match words:
        case ["at", cell]:
            _need_empty(play, SQUARE.read(play, [cell]))
            if state.setting_up and line_owner(cell) == other(unit.seat):
                raise Refused(Refusal("K3", f"{cell} is kept for {play.player(other(unit.seat))}'s set-up."))
            play.tell(Corrected(f"{unit.name}'s square", start, cell))
            state.stand(unit, cell)
        case ["grave"] if state.setting_up:
            play.tell(Corrected(f"{unit.name}'s square", start, "none"))
            state.stand(unit, "")
        case ["grave"]:
            play.tell(Corrected(f"{unit.name}'s square", start, "the Grave"))
            changes.send_to_grave(play, unit)
        case _:
            raise Unreadable(_FORMS)


def _need_a_quiet_turn(play: Play) -> None:
    state = play.state
    if state.stage != "play" or state.chain.links or state.calls:
        raise Refused(Refusal("K5", "That can be set only between two actions of a turn."))


def _need_empty(play: Play, cell: str) -> None:
    if occupant := play.state.units.get(cell):
        raise Refused(Refusal("K10", f"{occupant.name} stands on {cell}."))


def _add_unit(play: Play, seat: int, place: Place) -> None:
    """From the Grave if it lies there, and otherwise from the Bench."""
    state, card = play.state, facts(play, place.card)
    if card.kind != UNIT or card.lacks:
        raise Refused(Refusal("K25", f"{place.card} is no Unit that can be played."))
    if card.unit_class == HERO and state.hero(seat):
        raise Refused(Refusal("K25", f"{play.player(seat)} has a Hero already."))
    if state.setting_up:
        raise Refused(Refusal("K3", f"Until each player has {FIELDED} Units, they are stood with place."))
    _need_empty(play, place.cell)
    side = state.side(seat)
    buried = any(unit.name == place.card for unit in side.grave)
    play.tell(Corrected(f"{place.card}'s square", "the Grave" if buried else "the Bench", place.cell))
    if not buried:
        side.bench = max(0, side.bench - 1)
    placing.enter(play, seat, place, from_grave=buried)


def _remove_from_zone(play: Play, side: Side, spot: str, words: Sequence[str]) -> None:
    if not (card := zone_card(side, spot)):
        raise Unreadable(f"{play.player(side.seat)}'s Zone has no {spot}.")
    if words != ["gone"]:
        raise Unreadable("That is written like set p1 z2 gone, or set p1 z2 turns 1 for a card that is face up.")
    play.tell(Corrected(card.name or "a face-down card", f"{play.player(side.seat)}'s Zone", "gone"))
    side.zone.remove(card)
