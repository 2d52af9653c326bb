"""What each sign's power asks for and does (K27 to K38)."""

from collections.abc import Iterator
from typing import Annotated

from companion.engine.actions import Action, Pick, checks, explains
from companion.engine.errors import Refusal

from .. import events
from ..names import (
    AGILITY,
    AQUARIUS,
    ARIES,
    CANCER,
    CAPRICORN,
    GEMINI,
    HERO,
    HP,
    LEO,
    LIBRA,
    PISCES,
    RANGE,
    SAGITTARIUS,
    SCORPIO,
    TAURUS,
    VIRGO,
)
from ..state import Call, State, Unit, UnitBoost, other, zone_card
from ..text import effects, uses
from . import changes, moving, picks, signs
from .field import NEIGHBOURS, SUMMONING_LINES
from .picks import Need, Picks
from .position import Position
from .slots import Choices, Sign

_UNASKED = (*signs.DEFENSIVE, SAGITTARIUS)
"""The powers that no line uses in an Action phase."""


def seat_of(position: Position, sign: str) -> int:
    if sign == CANCER and position.link and position.play.setup.edition >= 2:
        return other(position.link.seat)
    return other(position.state.active) if sign in signs.DEFENSIVE else position.state.active


def _endangered(position: Position) -> list[Unit]:
    """K30: the answering player's Units that the waiting card or ability would damage."""
    link = position.link
    if not link or link.kind == "attack" or position.play.setup.edition < 2:
        return []
    victims = uses.victims(position, link) if link.text else effects.victims(position, link)
    return [unit for unit in victims if unit.seat != link.seat]


def _shields(position: Position, kin: list[Unit]) -> list[Need]:
    """Of several Units that a card would damage, a Cancer stands in for one."""
    state, endangered = position.state, _endangered(position)
    attacked = state.attack.picks[0] if state.attack else 0
    sole = attacked if not endangered else endangered[0].id if len(endangered) == 1 else 0
    fresh = [unit for unit in kin if not unit.has_shielded and unit.id != sole]
    cancer = _one_of("another Cancer that has not done so yet", fresh)
    return [cancer, _one_of("the Unit whose damage it takes", endangered)] if endangered[1:] else [cancer]


def needs(position: Position, sign: str) -> list[Need]:
    state = position.state
    seat = seat_of(position, sign)
    if sign == ARIES:
        wounded = [unit for unit in signs.of_sign(position, seat, sign) if unit.damage]
        return [_one_of("a wounded Aries", wounded), _tribute(state, seat)]
    if sign == GEMINI:
        return _twins(state, signs.of_sign(position, seat, sign))
    if sign == CANCER:
        return _shields(position, signs.of_sign(position, seat, sign))
    if sign == TAURUS:
        movers = [
            unit for unit in state.army(seat) if not moving.restraints(position, unit) and _beside(state, unit.cell)
        ]
        square = Need("an empty square beside it", lambda made: _beside(state, made[0]), "square")
        return [_one_of("a Unit of yours that may move", movers), square]
    if sign == VIRGO:
        return [_one_of("a Unit other than a Hero", [unit for unit in state.units.values() if unit.unit_class != HERO])]
    if sign == CAPRICORN:
        return [Need("draw or discard", lambda _: ("draw", "discard"), "word")]
    if sign == PISCES:
        return [picks.zone_need("an active card of your Zone", state.side(seat), face_up=True)]
    return [_tribute(state, seat)] if sign == AQUARIUS else []


def _one_of(what: str, units: list[Unit]) -> Need:
    return Need(what, lambda made: [unit.cell for unit in units if unit.cell not in made])


def _tribute(state: State, seat: int) -> Need:
    def choices(made: Picks) -> list[str]:
        return [unit.cell for unit in state.army(seat) if unit.unit_class != HERO and unit.cell not in made]

    return Need("another of your Units to give up, not the Hero", choices)


def _twins(state: State, kin: list[Unit]) -> list[Need]:
    rested = [it for it in kin if state.turn not in (it.moved_on, it.stepped_on, it.attacked_on, it.healed_on)]

    def lenders(to: Unit) -> list[str]:
        return [unit.cell for unit in rested if unit is not to and unit.unit_class == to.unit_class]

    return [
        _one_of("a Gemini with a rested twin of its class", [unit for unit in kin if lenders(unit)]),
        Need("a Gemini of that class that has done nothing yet", lambda made: lenders(state.units[made[0]])),
    ]


def _beside(state: State, cell: str) -> list[str]:
    return [each for each in NEIGHBOURS[cell] if each not in state.units]


def hindrances(position: Position, sign: str) -> Iterator[Refusal]:
    """All but those to its choices."""
    state, link, rule = position.state, position.link, signs.RULES[sign]
    seat = seat_of(position, sign)
    side, player = state.side(seat), position.play.player(seat)
    if sign == SAGITTARIUS:
        yield Refusal(rule, "Just move the Sagittarius: its first move may be twice as long.")
    elif sign == CANCER and link and link.kind != "attack" and position.play.setup.edition >= 2:
        if not _endangered(position):
            yield Refusal(rule, f"{changes.name_of(link)} deals no damage to {player}'s Units.")
    elif sign in signs.DEFENSIVE and not (link and link.kind == "attack"):
        yield Refusal(rule, f"{sign} answers an attack, and none is waiting.")
    elif link and sign not in signs.DEFENSIVE:
        yield Refusal(rule, f"The power of {sign} is used in an Action phase, not as an answer.")
    yield from signs.objections(position, seat, sign)
    if sign == CANCER and link and link.shield:
        yield Refusal(rule, f"A Cancer is taking this {link.kind}'s damage already.", waivable=True)
    if sign in (LIBRA, LEO) and not side.hand:
        yield Refusal(rule, f"It costs a card, and {player}'s hand is empty.", waivable=True)
    if sign == LEO and not side.bench:
        yield Refusal(rule, f"{player}'s Bench is empty.", waivable=True)
    if sign == SCORPIO and not side.grave:
        yield Refusal(rule, f"{player}'s Grave is empty.")
    if sign in (LEO, SCORPIO) and all(cell in state.units for cell in SUMMONING_LINES[seat]):
        yield Refusal(rule, f"{player}'s Summoning Line is full.")


def _timely_signs(turn: Position) -> list[str]:
    """Those that the army has the Units for, and that are used at such a moment as this."""
    if link := turn.link:
        seat = other(link.seat)
        answers = signs.DEFENSIVE if link.kind == "attack" else (CANCER,)
        return [sign for sign in signs.enabled(turn, seat) if sign in answers and not signs.is_spent(turn, seat, sign)]
    seat = turn.state.active
    return [sign for sign in signs.enabled(turn, seat) if sign not in _UNASKED and not signs.is_spent(turn, seat, sign)]


def _ways(turn: Position, sign: str) -> list[Picks]:
    return picks.every_way(needs(turn, sign))


class Power(Action, frozen=True):
    """power taurus c4 c5: use a sign power; the options list each one's choices"""

    weight = 0.25
    sign: Annotated[str, Pick(Sign(), _timely_signs)]
    at: Annotated[Picks, Pick(Choices(other_words=("draw", "discard")), _ways)] = ()

    @property
    def reveals(self) -> bool:  # type: ignore[override]
        return self.sign == LIBRA or "draw" in self.at

    is_unhindered = checks(lambda turn, sign: hindrances(turn, sign))

    @explains("at", "K26")
    def has_its_choices(turn: Position, sign: str, at: Picks) -> Iterator[Refusal]:
        return picks.objections(turn.state, sign, signs.RULES[sign], needs(turn, sign), at)

    @staticmethod
    def label(sign: str) -> str:
        return f"The power of {sign}"

    @staticmethod
    def actor(turn: Position, sign: str) -> int:
        return seat_of(turn, sign)

    @staticmethod
    def do(turn: Position, sign: str, at: Picks) -> None:
        _use(turn, sign, at)


def _use(position: Position, sign: str, at: Picks) -> None:
    play, state, link = position.play, position.state, position.link
    side = state.side(seat_of(position, sign))
    foe, units = state.side(other(side.seat)), [state.units[cell] for cell in at if cell in state.units]
    side.powers[sign] = state.turn
    play.tell(events.PowerUsed(play.player(side.seat), sign))
    changes.notice_player(play, "power", side.seat)
    if sign not in signs.DEFENSIVE:
        state.close_combat()
    if sign in (LIBRA, LEO):
        changes.discard(play, side, 1, f"for {sign}")
    if sign == ARIES:  # K27
        changes.bury(play, units[1], given_up=True)
        after = Position(play)
        changes.heal(after, sign, units[0], after.hp(units[0]))
    elif sign == GEMINI:  # K28
        _borrow(position, *units)
    elif sign == LIBRA:  # K29
        play.tell(events.Announced(f"{play.player(foe.seat)} shows {play.player(side.seat)} their hand"))
    elif sign == CANCER and link:  # K30
        if spared := units[1:] or _endangered(position):
            link.shielded = spared[0].id
        link.shield, units[0].has_shielded = units[0].id, True
        play.tell(events.Noted(f"{units[0].name} will take the damage"))
    elif sign == TAURUS:  # K31
        play.tell(events.Moved(units[0].name, at[0], at[1], "steps"))
        state.stand(units[0], at[1])
        units[0].stepped_on = state.turn if play.setup.edition >= 4 else 0
        changes.notice_move(play, units[0], at[0])
    elif sign in (LEO, SCORPIO):  # K32, K34
        state.calls.append(Call(side.seat, signs.RULES[sign], "leo" if sign == LEO else "", from_grave=sign == SCORPIO))
    elif sign == VIRGO:  # K33
        effects.destroy(play, units[0])
    elif sign == CAPRICORN and at == ("draw",):  # K36
        changes.draw(play, side, 1)
    elif sign == CAPRICORN:
        changes.discard(play, foe, 1, f"for {sign}")
    elif sign == AQUARIUS and state.attack:  # K37
        changes.bury(play, units[0], given_up=True)
        changes.cancel(play, sign, state.attack)
    elif sign == PISCES and (card := zone_card(side, at[0])):  # K38
        changes.leave_zone(play, side, card, "no Zone card can be activated in this turn or the next")
        state.locked_until = state.turn + 1


def _borrow(position: Position, unit: Unit, lender: Unit) -> None:
    lender.lent_on = position.state.turn
    for stat, amount in (
        (HP, position.hp(lender)),
        *((each, position.stat(lender, each)) for each in (AGILITY, RANGE)),
    ):
        unit.boosts.append(UnitBoost(stat, amount, lender.name, "turn"))
        position.play.tell(events.Boosted(lender.name, (unit.name,), stat, amount, "turn"))
