"""The values that `set` and the dials can change."""

from typing import Any, TypeVar

from companion.engine.values import Editable, Value

from ..names import FLASH, KEYWORDS, POWER, TELEPORT
from ..rules.position import Position
from ..state import Play, Side, Stack, Unit, UnitBoost

BY_HAND = "by hand"
_COUNTS = range(100)
T = TypeVar("T")


class _Number(Value[T]):
    def show(self, value: int) -> str:
        return str(value)


def _left(play: Play, thing: Unit | Stack) -> int:
    return Position(play).left(thing)


def _set_left(play: Play, thing: Unit | Stack, left: int) -> None:
    thing.damage += _left(play, thing) - left


def _set_deck(play: Play, side: Side, cards: int) -> None:
    """A deck that was miscounted has not run out."""
    side.deck = cards
    if cards and play.setup.edition >= 4:
        side.ran_out = False


def _set_power(play: Play, unit: Unit, power: int) -> None:
    """As damage where that can give it, so that healing still means what it should."""
    short = Position(play).full_power(unit) - power
    if not unit.is_hero:
        unit.damage = max(0, short)
    if short < 0 or unit.is_hero:
        unit.boosts.append(UnitBoost(POWER, -short, BY_HAND))


def _bonus(play: Play, unit: Unit) -> int:
    return sum(each.amount for each in unit.boosts if (each.stat, each.source, each.until) == (POWER, BY_HAND, "turn"))


def _set_bonus(play: Play, unit: Unit, amount: int) -> None:
    unit.boosts.append(UnitBoost(POWER, amount - _bonus(play, unit), BY_HAND, "turn"))


def _is_hero(play: Play, unit: Unit) -> bool:
    return unit.is_hero


def _field(word: str, label: str, field: str, allowed: range | None = None, **more: Any) -> Value[Any]:
    def put(play: Play, thing: object, value: int) -> None:
        setattr(thing, field, value)

    return Value(word, label, allowed, get=lambda play, thing: getattr(thing, field), put=put, **more)


def _this_turn(word: str, label: str, field: str) -> Value[Unit]:
    def put(play: Play, unit: Unit, is_so: bool) -> None:
        setattr(unit, field, play.state.turn if is_so else 0)

    return Value(
        word,
        label,
        logged_as=f"{{name}} {word}",
        get=lambda play, unit: getattr(unit, field) == play.state.turn != 0,
        put=put,
    )


def _keyword(word: str, allowed: range | None = None) -> Value[Unit]:
    def get(play: Play, unit: Unit) -> int:
        return Position(play).keywords(unit).get(word, 0)

    def put(play: Play, unit: Unit, amount: int) -> None:
        unit.boosts += [UnitBoost(word, 0, BY_HAND), UnitBoost(word, int(amount), BY_HAND)]

    return Value(word, word.title(), allowed, noun=word.title(), get=get, put=put, has_dial=word != FLASH)


_OF_A_UNIT: tuple[Value[Unit], ...] = (
    _Number("life", "Life", range(10_000), noun="Life", get=_left, put=_set_left, applies=_is_hero),
    Value("power", "Power", range(1000), noun="Power", get=lambda play, it: Position(play).power(it), put=_set_power),
    _Number("bonus", "Added this turn", range(-99, 100), noun="added Power for this turn", get=_bonus, put=_set_bonus),
    Value("synced", "Synced", logged_as="{name} Synced"),
    _field("vsync", "V-Synced", "evolved", logged_as="{name} V-Synced", applies=_is_hero),
    _this_turn("shifted", "Has shifted", "shifted_on"),
    _this_turn("attacked", "Has attacked", "attacked_on"),
    _this_turn("new", "Summoned this turn", "arrived_on"),
    _this_turn("used", "Ability used", "used_on"),
    *(_keyword(word) for word in KEYWORDS if word != TELEPORT),
    _keyword(TELEPORT, _COUNTS),
)
_SHIELD = _Number[Stack](
    "shield", "Shield Life", _COUNTS, logged_as="the Shield Life of {name}", get=_left, put=_set_left
)
_PORTALS = _field("portals", "Portals left", "left", range(9), logged_as="the Portals of land {name}")
_OF_A_SIDE = (Value[Side]("hand", "Hand", _COUNTS), Value[Side]("deck", "Deck", _COUNTS, put=_set_deck))


def editables(position: Position, thing: Unit | Stack | Side) -> list[Editable[Any]]:
    if isinstance(thing, Unit):
        return [Editable(thing, _OF_A_UNIT, thing.cell, thing.name)]
    if isinstance(thing, Stack):
        portals = Editable(thing, [_PORTALS], thing.cell, position.ground.land[thing.cell])
        return [Editable(thing, [_SHIELD], thing.cell, position.label(thing)), portals] if thing.name else [portals]
    spot, player = f"p{thing.seat}", position.play.player(thing.seat)
    found: list[Editable[Any]] = [Editable(thing, _OF_A_SIDE, spot, player)]
    for place, skill in enumerate(thing.holder, 1):
        label = f"{place}. {skill.name or 'Face down'}, Synced"
        synced = _field(f"synced {place}", label, "synced", noun=f"Skill {place} Synced")
        found.append(Editable(skill, [synced], spot, player))
    return found
