"""Every Enchantment and ability that can be activated now, with every way to make its choices."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.engine.effects import Clause

from . import stock
from .activating import Attempt, has_room, is_full, least_used, too_weak
from .answers import Ability, Activate
from .company import Source
from .names import CALL, EQUIPMENT, NORMAL
from .occasions import act_of, bars, occasion, unbarred
from .picks import Picks
from .profiles import Profile
from .state import Link, Unit, other, zone_spot
from .survey import Survey


def ways(attempt: Attempt) -> list[Activate | Ability]:
    if any(attempt.hindrances()):
        return []
    found = _every_way(attempt.survey, attempt.how, attempt.seat, attempt.profile, attempt.unit)
    return [replace(attempt.answer, at=picks) for picks in found]


def in_view(survey: Survey, seats: Sequence[int]) -> list[Activate | Ability]:
    """The abilities and face-up cards that can be activated at all, as yet without their choices."""
    state, able, cards = survey.state, survey.able, survey.cards
    found: list[Activate | Ability] = [
        Ability(cell) for cell, unit in state.units.items() if unit in able and unit.seat in seats
    ]
    for seat in seats:
        for card in state.sides[seat - 1].zone:
            if card.name and cards[card.name].text.on_use:
                use = Activate("use", card.name, seat * (seat != state.active))
                found += [use] * (use not in found)
    return found


def in_the_open(survey: Survey, seats: Sequence[int], link: Link | None) -> Iterator[Activate | Ability]:
    """What is `in_view` and can be activated, with its choices."""
    state, cards, able = survey.state, survey.cards, survey.able
    for cell, unit in state.units.items():
        if unit in able and unit.seat in seats and unit.used_on != state.turn:
            card = cards[unit.name]
            if _is_open(survey, "ability", unit.seat, card, unit, link):
                for at in _every_way(survey, "ability", unit.seat, card, unit):
                    yield Ability(cell, at)
    for seat in seats:
        usable = [up for up in state.sides[seat - 1].zone if up.name and cards[up.name].text.on_use and not up.waiting]
        for name in dict.fromkeys([up.name for up in usable]) if usable else ():
            up, card = least_used(usable, name), cards[name]
            assert up is not None
            bearer = state.unit(up.bearer)
            if up.used_on != state.turn and _is_open(survey, "use", seat, card, bearer, link):
                for at in _every_way(survey, "use", seat, card, bearer):
                    yield Activate("use", name, seat * (seat != state.active), at)


def _is_open(survey: Survey, how: str, seat: int, card: Profile, unit: Unit | None, link: Link | None) -> bool:
    # Most of the time there is nothing to answer, or it is not the turn for an ability of level 1.
    if link is None and (
        act_of(card, how).trigger or (how == "ability" and card.level < 2 and seat != survey.state.active)
    ):
        return False
    return not (bars(occasion(survey, how, seat, link), card) or too_weak(survey, seat, card, unit))


def from_hiding(survey: Survey, pile: Activate, link: Link | None) -> list[Activate]:
    """Every card that could come from one of the `hidden_piles`, with its choices."""
    how, mark, seat, found = pile.how, pile.seat, pile.seat or survey.state.active, []
    by_shape: dict[str, list[Picks]] = {}
    for card in stock.left_of(survey.play, seat, unbarred(occasion(survey, how, seat, link), survey.cards)):
        if card.hp_cost and too_weak(survey, seat, card, None):
            continue
        if (ways := by_shape.get(card.shape)) is None:
            ways = by_shape[card.shape] = _every_way(survey, how, seat, card, None)
        name = card.card.name
        for at in ways:
            found.append(Activate(how, name, mark, at))
    return found


def _every_way(survey: Survey, how: str, seat: int, card: Profile, unit: Unit | None) -> list[Picks]:
    """The picks that meet `Attempt.needs`, and for which the Zone has room."""
    is_new = how in ("play", "flip")
    clauses = card.asks_when_new if is_new else card.asks_on_use
    ways: list[Picks]
    if not (is_new and card.kind == EQUIPMENT):
        ways = _with_picks(survey, seat, unit, clauses, ()) if clauses else [()]
    elif clauses:
        army = survey.state.army(seat)
        ways = [way for bearer in army for way in _with_picks(survey, seat, bearer, clauses, (bearer.cell,))]
    else:
        ways = [(cell,) for cell, bearer in survey.state.units.items() if bearer.seat == seat]
    if how == "play" and card.kind not in (NORMAL, CALL) and is_full(survey.play, side := survey.state.side(seat)):
        return [way for way in ways if has_room(survey.play, side, card, way)]
    return ways


def _with_picks(survey: Survey, seat: int, unit: Unit | None, clauses: Sequence[Clause], made: Picks) -> list[Picks]:
    ways, source = [made], Source(seat, "", unit)
    for clause in clauses:
        if clause.target is None:
            spots = list(map(zone_spot, range(len(survey.state.side(other(seat)).zone))))
        else:
            spots = [each.cell for each in survey.reached(source, clause)]
        if ways == [()]:
            ways = list(zip(spots))
        else:
            ways = [(*way, spot) for way in ways for spot in spots if clause.action != "tribute" or spot not in way]
    return ways
