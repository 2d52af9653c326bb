"""What each sign's power asks for and does (K27 to K38)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal

from . import changes, effects, events, moving, picks, signs
from .answers import Power
from .field import NEIGHBOURS, SUMMONING_LINES
from .names import (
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
from .picks import Need, Picks
from .state import ACTION_2, COMBAT, Boost, Call, Link, State, Unit, other, zone_card
from .survey import Survey


def seat_of(state: State, sign: str) -> int:
    return other(state.active) if sign in signs.DEFENSIVE else state.active


def needs(survey: Survey, sign: str) -> list[Need]:
    state = survey.state
    seat = seat_of(state, sign)
    if sign == ARIES:
        wounded = [unit for unit in signs.of_sign(survey, seat, sign) if unit.damage]
        return [_one_of("a wounded Aries", wounded), _tribute(state, seat)]
    if sign == GEMINI:
        return _twins(state, signs.of_sign(survey, seat, sign))
    if sign == CANCER:
        attacked = state.attack.picks[0] if state.attack else 0
        fresh = [unit for unit in signs.of_sign(survey, seat, sign) if not unit.has_shielded and unit.id != attacked]
        return [_one_of("another Cancer that has not done so yet", fresh)]
    if sign == TAURUS:
        movers = [unit for unit in state.army(seat) if moving.may_leave(survey, unit) and _beside(state, unit.cell)]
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
    rested = [unit for unit in kin if state.turn not in (unit.moved_on, unit.attacked_on, unit.healed_on)]

    def lenders(to: Unit) -> list[str]:
        return [unit.cell for unit in rested if unit is not to and unit.unit_class == to.unit_class]

    return [
        _one_of("a Gemini with a rested twin of its class", [unit for unit in kin if lenders(unit)]),
        Need("a Gemini of that class that has done nothing yet", lambda made: lenders(state.units[made[0]])),
    ]


def _beside(state: State, cell: str) -> list[str]:
    return [each for each in NEIGHBOURS[cell] if each not in state.units]


def hindrances(survey: Survey, sign: str, link: Link | None) -> Iterator[Refusal]:
    """All but those to its choices. `link` is what it would answer."""
    state, rule = survey.state, signs.RULES[sign]
    seat = seat_of(state, sign)
    side, player = state.side(seat), survey.play.player(seat)
    if sign == SAGITTARIUS:
        yield Refusal(rule, "Just move the Sagittarius: its first move may be twice as long.")
    elif sign in signs.DEFENSIVE and not (link and link.kind == "attack"):
        yield Refusal(rule, f"{sign} answers an attack, and none is waiting.")
    elif link and sign not in signs.DEFENSIVE:
        yield Refusal(rule, f"The power of {sign} is used in an Action phase, not as an answer.")
    yield from signs.objections(survey, seat, sign)
    if sign == CANCER and link and link.shield:
        yield Refusal(rule, "A Cancer is taking this attack's damage already.", True)
    if sign in (LIBRA, LEO) and not side.hand:
        yield Refusal(rule, f"It costs a card, and {player}'s hand is empty.", True)
    if sign == LEO and not side.bench:
        yield Refusal(rule, f"{player}'s Bench is empty.", True)
    if sign == SCORPIO and not side.grave:
        yield Refusal(rule, f"{player}'s Grave is empty.")
    if sign in (LEO, SCORPIO) and all(cell in state.units for cell in SUMMONING_LINES[seat]):
        yield Refusal(rule, f"{player}'s Summoning Line is full.")


def objections(survey: Survey, power: Power, link: Link | None) -> Iterator[Refusal]:
    yield from hindrances(survey, power.sign, link)
    yield from picks.objections(survey.state, power.sign, signs.RULES[power.sign], needs(survey, power.sign), power.at)


def ways(survey: Survey, sign: str, link: Link | None) -> list[Power]:
    if any(hindrances(survey, sign, link)):
        return []
    return [Power(sign, made) for made in picks.every_way(needs(survey, sign))]


def legal(survey: Survey, link: Link | None) -> list[Power]:
    if link and link.kind != "attack":
        return []
    seat, found = other(survey.state.active) if link else survey.state.active, []
    for sign in signs.hopeful(survey, seat):
        if sign != SAGITTARIUS and (sign in signs.DEFENSIVE) == bool(link) and not signs.is_spent(survey, seat, sign):
            found += ways(survey, sign, link)
    return found


def usable_signs(survey: Survey, link: Link | None) -> list[str]:
    """Those worth trying at this moment."""
    if link and link.kind != "attack":
        return []
    seat = other(survey.state.active) if link else survey.state.active
    return [sign for sign in signs.fielded(survey, seat) if (sign in signs.DEFENSIVE) == bool(link)]


def use(survey: Survey, power: Power) -> None:
    play, state, sign = survey.play, survey.state, power.sign
    side = state.side(seat_of(state, sign))
    foe, units = state.side(other(side.seat)), [state.units[cell] for cell in power.at if cell in state.units]
    side.powers[sign] = state.turn
    play.tell(events.PowerUsed(play.player(side.seat), sign))
    if sign not in signs.DEFENSIVE and state.phase == COMBAT:
        state.phase = ACTION_2
    if sign in (LIBRA, LEO):
        changes.discard(play, side, 1, f"for {sign}")
    if sign == ARIES:
        changes.bury(play, units[1], given_up=True)
        after = Survey(play)
        changes.heal(after, sign, units[0], after.hp(units[0]))
    elif sign == GEMINI:
        _borrow(survey, *units)
    elif sign == LIBRA:
        play.tell(events.Announced(f"{play.player(foe.seat)} shows {play.player(side.seat)} their hand"))
    elif sign == CANCER and state.attack:
        state.attack.shield, units[0].has_shielded = units[0].id, True
        play.tell(events.Noted(f"{units[0].name} will take the damage"))
    elif sign == TAURUS:
        play.tell(events.Moved(units[0].name, power.at[0], power.at[1], "steps"))
        state.stand(units[0], power.at[1])
    elif sign in (LEO, SCORPIO):
        state.calls.append(Call(side.seat, signs.RULES[sign], "leo" * (sign == LEO), from_grave=sign == SCORPIO))
    elif sign == VIRGO:
        effects.destroy(play, units[0])
    elif sign == CAPRICORN and power.at == ("draw",):
        changes.draw(play, side, 1)
    elif sign == CAPRICORN:
        changes.discard(play, foe, 1, f"for {sign}")
    elif sign == AQUARIUS and state.attack:
        changes.bury(play, units[0], given_up=True)
        changes.cancel(play, sign, state.attack)
    elif sign == PISCES and (card := zone_card(side, power.at[0])):
        changes.leave_zone(play, side, card, "no Zone card can be activated in this turn or the next")
        state.locked_until = state.turn + 1


def _borrow(survey: Survey, unit: Unit, lender: Unit) -> None:
    lender.lent_on = survey.state.turn
    for stat, amount in ((HP, survey.hp(lender)), *((each, survey.stat(lender, each)) for each in (AGILITY, RANGE))):
        unit.boosts.append(Boost(stat, amount, lender.name, "turn"))
        survey.play.tell(events.Boosted(lender.name, (unit.name,), stat, amount, "turn"))
