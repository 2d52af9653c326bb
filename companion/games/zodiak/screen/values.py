"""Every value that `set` and the dials can change."""

from typing import Any

from companion.engine.errors import Refusal, Refused
from companion.engine.values import Editable, Value

from ..names import AGILITY, ARMOR, DAMAGE, DISARMED, HELD, HP, RANGE, STAT_LABELS
from ..rules import signs
from ..rules.position import Position
from ..state import DEAD_TURNS, Play, Side, State, Unit, UnitBoost, ZoneCard, zone_spot

BY_HAND = "by hand"
_COUNTS, _ADDED = range(100), range(-999, 1000)


class _Signed(Value[Unit]):
    def show(self, value: int) -> str:
        return str(value)


def _by_hand(unit: Unit, stat: str) -> list[UnitBoost]:
    return [boost for boost in unit.boosts if (boost.stat, boost.source) == (stat, BY_HAND)]


def _adjust(unit: Unit, stat: str, change: int) -> None:
    earlier = _by_hand(unit, stat)
    unit.boosts = [boost for boost in unit.boosts if boost not in earlier]
    if amount := change + sum(boost.amount for boost in earlier):
        unit.boosts.append(UnitBoost(stat, amount, BY_HAND, "game"))


def _put_hp(play: Play, unit: Unit, hp: int) -> None:
    full = Position(play).stat(unit, HP)
    _adjust(unit, HP, max(0, hp - full))
    unit.damage = max(0, full - hp)


def _stat(stat: str) -> Value[Unit]:
    def put(play: Play, unit: Unit, value: int) -> None:
        position = Position(play)
        _adjust(unit, stat, value - position.printed(unit, stat) - position.bonus(unit, stat))

    label = STAT_LABELS[stat]
    return Value(stat, label, _COUNTS, noun=label, get=lambda play, unit: Position(play).stat(unit, stat), put=put)


def _added(stat: str) -> Value[Unit]:
    """Only what was added by hand, since the rest hangs on the opponent."""

    def get(play: Play, unit: Unit) -> int:
        return sum(boost.amount for boost in _by_hand(unit, stat))

    def put(play: Play, unit: Unit, value: int) -> None:
        _adjust(unit, stat, value - get(play, unit))

    return _Signed(stat, f"Added {stat}", _ADDED, noun=stat, get=get, put=put)


def _done_this_turn(word: str, label: str) -> Value[Unit]:
    def put(play: Play, unit: Unit, is_done: bool) -> None:
        setattr(unit, f"{word}_on", play.state.turn if is_done else 0)

    return Value(
        word,
        label,
        logged_as=f"“{word}” for {{name}}",
        get=lambda play, unit: getattr(unit, f"{word}_on") == play.state.turn != 0,
        put=put,
    )


def _ban(ban: str, label: str) -> Value[Unit]:
    def put(play: Play, unit: Unit, is_banned: bool) -> None:
        unit.boosts = [boost for boost in unit.boosts if boost.stat != ban]
        _adjust(unit, ban, 1 if is_banned else 0)

    return Value(
        ban, label, logged_as=f"“{ban}” for {{name}}", get=lambda play, unit: Position(play).bonus(unit, ban), put=put
    )


def _put_hand(play: Play, side: Side, cards: int) -> None:
    side.hand, side.drawn = cards, min(side.drawn, cards)


def _put_countdown(play: Play, side: Side, turns_left: int) -> None:
    if not side.dead_position:
        raise Refused(Refusal("K40", f"{play.player(side.seat)} is not in Dead Position."))
    side.countdown = turns_left


def _spent(sign: str) -> Value[Side]:
    def get(play: Play, side: Side) -> bool:
        return signs.is_spent(Position(play), side.seat, sign)

    def put(play: Play, side: Side, is_spent: bool) -> None:
        side.powers.pop(sign, None)
        if is_spent:
            side.powers[sign] = play.state.turn

    return Value(sign.lower(), f"{sign} spent", logged_as=f"“spent” for {{name}}'s {sign}", get=get, put=put)


_UNIT: tuple[Value[Unit], ...] = (
    Value(HP, "HP", range(1, 10_000), noun="HP", get=lambda play, unit: Position(play).hp(unit), put=_put_hp),
    Value("level", "Level", range(1, 4)),
    *map(_stat, (AGILITY, RANGE)),
    *map(_added, (DAMAGE, ARMOR)),
    _done_this_turn("moved", "Has moved"),
    _done_this_turn("attacked", "Has attacked"),
    _done_this_turn("used", "Ability used"),
    _ban(HELD, "Cannot move"),
    _ban(DISARMED, "Cannot attack"),
)
PILES: tuple[Value[Side], ...] = (
    Value("hand", "Hand", _COUNTS, put=_put_hand),
    Value("deck", "Deck", _COUNTS),
    Value("bench", "Bench", _COUNTS),
)
COUNTDOWN: Value[Side] = Value("countdown", "Countdown", range(1, DEAD_TURNS + 1), put=_put_countdown)
SPENT = {sign: _spent(sign) for sign in (*signs.ONCE_A_GAME, *signs.ONCE_A_TURN)}
_ZONE_CARD: tuple[Value[ZoneCard], ...] = (Value("turns", "turns", _COUNTS),)
_TURN: tuple[Value[State], ...] = (
    Value("moves", "Moves left", _COUNTS),
    Value("activations", "Activations left", _COUNTS),
)


def editable(play: Play) -> dict[str, Editable[Any]]:
    things: list[Editable[Any]] = [Editable(play.state, _TURN)]
    things += [Editable(unit, _UNIT, cell, unit.name) for cell, unit in play.state.units.items()]
    for side in play.state.sides:
        things.append(Editable(side, (*PILES, COUNTDOWN, *SPENT.values()), f"p{side.seat}", play.player(side.seat)))
        for at, card in enumerate(side.zone):
            if card.name:
                things.append(Editable(card, _ZONE_CARD, f"p{side.seat} {zone_spot(at)}", card.name))
    return {thing.spot: thing for thing in things}
