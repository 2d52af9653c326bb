"""When a sign's power can be used: conflicts, limits, and the Units that it needs (K26 to K38)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.errors import Refusal

from ..names import (
    AQUARIUS,
    ARIES,
    CANCER,
    CAPRICORN,
    GEMINI,
    LEO,
    LIBRA,
    OPPOSED,
    PISCES,
    SAGITTARIUS,
    SCORPIO,
    SIGNS,
    TAURUS,
    VIRGO,
)
from ..state import Unit
from ..text.in_play import ArmySigns
from .position import Position

_IN_RULE_ORDER = (ARIES, GEMINI, LIBRA, CANCER, TAURUS, LEO, VIRGO, SCORPIO, SAGITTARIUS, CAPRICORN, AQUARIUS, PISCES)
RULES = {sign: f"K{number}" for number, sign in enumerate(_IN_RULE_ORDER, 27)}
ONCE_A_TURN = (ARIES, GEMINI, LEO, AQUARIUS)
ONCE_A_GAME = (TAURUS, VIRGO, SCORPIO, CAPRICORN, PISCES)
DEFENSIVE = (CANCER, AQUARIUS)
_NEEDS_HERO = (LEO, CAPRICORN, AQUARIUS)


def of_sign(position: Position, seat: int, sign: str) -> list[Unit]:
    cards = position.cards
    return [unit for unit in position.state.units.values() if unit.seat == seat and cards[unit.name].sign == sign]


def fielded(position: Position, seat: int) -> list[str]:
    present = position.army_signs[seat].signs
    return [sign for sign in SIGNS if sign in present]


def conflict(position: Position, seat: int, sign: str) -> str:
    """K26: the two signs that stop this one's power, if any do."""
    return _conflict(_quarrelsome(position, seat), sign, position.play.rules["sign_conflict"])


def _quarrelsome(position: Position, seat: int) -> ArmySigns:
    """The army but for those that a text keeps out of any conflict."""
    army = position.army_signs[seat]
    if "no conflict" not in position.granted:
        return army
    units = [] if position.on_player(seat, "no conflict") else position.state.army(seat)
    signs = (position.facts(unit).sign for unit in units if not position.has(unit, "no conflict"))
    return ArmySigns(tuple(sorted(signs)), army.hero)


@lru_cache(maxsize=4096)
def _conflict(army: ArmySigns, sign: str, stops: str) -> str:
    for each in (sign, *SIGNS) if stops == "all" else (sign,):
        if each in army.signs and OPPOSED[each] in army.signs:
            return f"{each} and {OPPOSED[each]}"
    return ""


def enabled(position: Position, seat: int) -> list[str]:
    """The signs whose power the army has the Units for, and no conflict."""
    if position.granted:
        usable = (sign for sign in fielded(position, seat) if not _lacks(position.army_signs[seat], sign, ""))
        return (
            []
            if position.on_player(seat, "no powers")
            else [sign for sign in usable if not conflict(position, seat, sign)]
        )
    return _enabled(position.army_signs[seat], position.play.rules["sign_conflict"])


@lru_cache(maxsize=1024)
def _enabled(army: ArmySigns, stops: str) -> list[str]:
    present = [sign for sign in SIGNS if sign in army.signs]
    return [sign for sign in present if not (_conflict(army, sign, stops) or _lacks(army, sign, ""))]


def is_spent(position: Position, seat: int, sign: str) -> bool:
    if sign in (CANCER, SAGITTARIUS):
        units = of_sign(position, seat, sign)
        return bool(units) and all(unit.has_shielded if sign == CANCER else unit.moved_on for unit in units)
    last = position.state.side(seat).powers.get(sign)
    return last is not None and (sign in ONCE_A_GAME or (sign in ONCE_A_TURN and last == position.state.turn))


def _lacks(army: ArmySigns, sign: str, player: str) -> str:
    units = army.signs.count(sign)
    if not units:
        return f"{player} has no {sign} on the field."
    if sign in _NEEDS_HERO and army.hero != sign:
        return f"{player}'s Hero is no {sign}."
    if sign == VIRGO and units > 1:
        return f"It takes exactly one Virgo, and {player} has {units}."
    if sign in (SCORPIO, GEMINI) and units < 2:
        return f"It takes two of {sign}, and {player} has one."
    if sign in (ARIES, AQUARIUS) and len(army.signs) < 2:
        return f"{player} has no Unit to give up."
    return ""


def unmet(position: Position, seat: int, sign: str) -> str:
    """What the power asks of the field or the state of the game, and does not have."""
    state = position.state
    if card := position.on_player(seat, "no powers"):
        return f"{card} keeps {position.play.player(seat)} from using a power."
    if lack := _lacks(position.army_signs[seat], sign, position.play.player(seat)):
        return lack
    if sign in (LEO, CAPRICORN) and (state.stage == "stalemate" or state.sudden_death):
        return f"{sign} has no power in a Stalemate, or in the Sudden Death that follows it."
    if sign == CAPRICORN and state.side(seat).dead_position:
        return "Capricorn has no power in Dead Position."
    return ""


def objections(position: Position, seat: int, sign: str) -> Iterator[Refusal]:
    if pair := conflict(position, seat, sign):
        yield Refusal("K26", f"{position.play.player(seat)} has {pair} on the field, which are opposed.", waivable=True)
    if why := unmet(position, seat, sign):
        yield Refusal(RULES[sign], why, waivable=True)
    if is_spent(position, seat, sign):
        limit = "a turn" if sign in ONCE_A_TURN else "a game" if sign in ONCE_A_GAME else "for each Unit"
        yield Refusal(RULES[sign], f"The power of {sign} works once {limit}, and has been used.", waivable=True)


def status(position: Position, seat: int, sign: str) -> str:
    if is_spent(position, seat, sign):
        return "spent"
    return "blocked" if conflict(position, seat, sign) else "idle" if unmet(position, seat, sign) else "ready"
