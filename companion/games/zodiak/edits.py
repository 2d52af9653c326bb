"""The any-time command `set`, which puts a value right, or applies by hand what a card's text says."""

from collections.abc import Sequence

from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import Corrected
from companion.engine.notation import keyword, read_number, read_seat, seat_mark, spell

from . import changes, effects, placing, signs, turns
from .answers import Place
from .decks import FIELDED
from .field import POINTS, line_owner
from .names import AGILITY, ARMOR, DAMAGE, DISARMED, HELD, HERO, HP, RANGE, STAT_LABELS, UNIT
from .notation import read_cell, read_sign
from .state import ACTION_1, ACTION_2, COMBAT, DEAD_TURNS, Boost, Play, Side, Unit, other, profile, zone_card
from .survey import Survey

BY_HAND = "by hand"
UNIT_NUMBERS = {
    HP: range(1, 10_000),
    "level": range(1, 4),
    AGILITY: range(100),
    RANGE: range(100),
    DAMAGE: range(-999, 1000),
    ARMOR: range(-999, 1000),
}
UNIT_FLAGS = {"moved": "moved_on", "attacked": "attacked_on", "used": "used_on"}
PILES, TURN_COUNTS, COUNTDOWN = range(100), range(100), range(1, DEAD_TURNS + 1)
_PHASES = {"action1": ACTION_1, "combat": COMBAT, "action2": ACTION_2}
_FORMS = "That is written like set c4 hp 50, set p1 hand 4 or set moves 2; help lists what can be set."


def edit(play: Play, words: Sequence[str], mid_step: bool) -> str:
    state, said = play.state, [keyword(word) for word in words[1:]]
    match said:
        case [cell, *rest] if cell in POINTS:
            if cell not in state.units:
                raise Unreadable(f"No Unit stands on {cell}.")
            _edit_unit(play, state.units[cell], rest)
        case [mark, "unit", cell, _, *_] if seat_mark(mark) is not None:
            name = play.cards.find(" ".join(words[4:])).name
            _add_unit(play, read_seat([mark], play.setup.players), Place(read_cell(cell), name))
            return f"set {mark} unit {cell} {spell(name)}"
        case [mark, *rest] if seat_mark(mark) is not None:
            _edit_side(play, state.side(read_seat([mark], play.setup.players)), rest)
        case ["moves" | "activations" as what, value]:
            _set_number(play, state, what, f"the {what} left", read_number(value, TURN_COUNTS, "That"))
        case ["phase", *name] if "".join(name) in _PHASES:
            _need_a_quiet_turn(play)
            play.tell(Corrected("the phase", state.phase, _PHASES["".join(name)]))
            state.phase = _PHASES["".join(name)]
        case ["turn", _, *_]:
            seat = read_seat(words[2:], play.setup.players)
            _need_a_quiet_turn(play)
            play.tell(Corrected("the turn", play.player(state.active), play.player(seat)))
            effects.expire(play, "turn")
            turns.begin_turn(Survey(play), seat)
            return f"set turn p{seat}"
        case _:
            raise Unreadable(_FORMS)
    return " ".join(["set", *said])


def _need_a_quiet_turn(play: Play) -> None:
    state = play.state
    if state.stage != "play" or state.chain.links or state.calls:
        raise Refused(Refusal("K5", "That can be set only between two actions of a turn."))


def _set_number(play: Play, holder: object, field: str, label: str, value: int) -> None:
    play.tell(Corrected(label, str(getattr(holder, field)), str(value)))
    setattr(holder, field, value)


def _yes(flag: object) -> str:
    return "yes" if flag else "no"


def unit_number(survey: Survey, unit: Unit, what: str) -> int:
    """Damage and armor are only what was added by hand, since the rest hangs on the opponent."""
    if what in (DAMAGE, ARMOR, HELD, DISARMED):
        return sum(boost.amount for boost in unit.boosts if (boost.stat, boost.source) == (what, BY_HAND))
    return unit.level if what == "level" else survey.hp(unit) if what == HP else survey.stat(unit, what)


def _adjust(unit: Unit, stat: str, change: int) -> None:
    earlier = [boost for boost in unit.boosts if (boost.stat, boost.source) == (stat, BY_HAND)]
    amount = change + sum(boost.amount for boost in earlier)
    unit.boosts = [boost for boost in unit.boosts if boost not in earlier]
    unit.boosts += [Boost(stat, amount, BY_HAND, "game")] * bool(amount)


def _edit_unit(play: Play, unit: Unit, words: Sequence[str]) -> None:
    state, survey = play.state, Survey(play)
    match words:
        case [what, word] if what in UNIT_NUMBERS:
            label, before = STAT_LABELS.get(what, what), unit_number(survey, unit, what)
            value = read_number(word, UNIT_NUMBERS[what], label[0].upper() + label[1:])
            play.tell(Corrected(f"{unit.name}'s {label}", str(before), str(value)))
            if what == "level":
                unit.level = value
            elif what == HP:
                full = survey.stat(unit, HP)
                _adjust(unit, HP, max(0, value - full))
                unit.damage = max(0, full - value)
            elif what in (AGILITY, RANGE):
                _adjust(unit, what, value - survey.printed(unit, what) - survey.bonus(unit, what))
            else:
                _adjust(unit, what, value - before)
        case [what, "yes" | "no" as word] if what in UNIT_FLAGS:
            field = UNIT_FLAGS[what]
            play.tell(Corrected(f"“{what}” for {unit.name}", _yes(getattr(unit, field) == state.turn != 0), word))
            setattr(unit, field, state.turn if word == "yes" else 0)
        case [what, "yes" | "no" as word] if what in (HELD, DISARMED):
            play.tell(Corrected(f"“{what}” for {unit.name}", _yes(survey.bonus(unit, what)), word))
            unit.boosts = [boost for boost in unit.boosts if boost.stat != what]
            _adjust(unit, what, int(word == "yes"))
        case ["at", cell]:
            _need_empty(play, read_cell(cell))
            if state.setting_up and line_owner(cell) == other(unit.seat):
                raise Refused(Refusal("K3", f"{cell} is kept for {play.player(other(unit.seat))}'s set-up."))
            play.tell(Corrected(f"{unit.name}'s square", unit.cell, cell))
            state.stand(unit, cell)
        case ["grave"] if state.setting_up:
            play.tell(Corrected(f"{unit.name}'s square", unit.cell, "none"))
            state.stand(unit, "")
        case ["grave"]:
            play.tell(Corrected(f"{unit.name}'s square", unit.cell, "the Grave"))
            changes.send_to_grave(play, unit)
        case _:
            raise Unreadable(_FORMS)


def _need_empty(play: Play, cell: str) -> None:
    if occupant := play.state.units.get(cell):
        raise Refused(Refusal("K10", f"{occupant.name} stands on {cell}."))


def _add_unit(play: Play, seat: int, place: Place) -> None:
    """From the Grave if it lies there, and otherwise from the Bench."""
    state, card = play.state, profile(play, place.card)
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
    side.bench = max(0, side.bench - (not buried))
    placing.enter(play, seat, place, buried)


def _edit_side(play: Play, side: Side, words: Sequence[str]) -> None:
    player = play.player(side.seat)
    match words:
        case ["hand" | "deck" | "bench" as pile, word]:
            _set_number(play, side, pile, f"{player}'s {pile}", read_number(word, PILES, "That"))
            side.drawn = min(side.drawn, side.hand)
        case ["countdown", word]:
            if not side.dead_position:
                raise Refused(Refusal("K40", f"{player} is not in Dead Position."))
            _set_number(play, side, "countdown", f"{player}'s countdown", read_number(word, COUNTDOWN, "That"))
        case [spot, *rest] if spot[:1] == "z" and spot[1:].isdigit():
            _edit_zone(play, side, spot, rest)
        case [word, "yes" | "no" as spent]:
            sign = read_sign(word)
            if sign not in (*signs.ONCE_A_GAME, *signs.ONCE_A_TURN):
                raise Unreadable(f"{sign} has no limit for the player as a whole.")
            play.tell(
                Corrected(f"“spent” for {player}'s {sign}", _yes(signs.is_spent(Survey(play), side.seat, sign)), spent)
            )
            side.powers.pop(sign, None)
            side.powers |= {sign: play.state.turn} if spent == "yes" else {}
        case _:
            raise Unreadable(_FORMS)


def _edit_zone(play: Play, side: Side, spot: str, words: Sequence[str]) -> None:
    if not (card := zone_card(side, spot)):
        raise Unreadable(f"{play.player(side.seat)}'s Zone has no {spot}.")
    match words:
        case ["turns", word] if card.name:
            _set_number(play, card, "turns", f"{card.name}'s turns", read_number(word, TURN_COUNTS, "That"))
        case ["gone"]:
            play.tell(Corrected(card.name or "a face-down card", f"{play.player(side.seat)}'s Zone", "gone"))
            side.zone.remove(card)
        case _:
            raise Unreadable("That is written like set p1 z2 gone, or set p1 z2 turns 1 for a card that is face up.")
