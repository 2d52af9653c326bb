"""Attacks: who can reach whom, the declaration, and the damage (K12 to K15)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal
from companion.engine.events import Modifier
from companion.engine.words import count

from . import changes, effects, events
from .answers import Attack
from .company import Source
from .field import JUMPS, LINES, within
from .names import DAMAGE, DISARMED, PALADIN, RANGE
from .profiles import Strike
from .state import ACTION_1, ACTION_2, COMBAT, Link, Play, Unit
from .survey import Survey

ELEMENT_BONUS = 20


def strikes(survey: Survey, unit: Unit) -> list[Strike]:
    return [strike for strike in survey.profile(unit).strikes if strike.level <= unit.level]


def modifiers(survey: Survey, unit: Unit, target: Unit, strike: Strike) -> list[Modifier]:
    found = [
        Modifier(clause.amount, strike.name)
        for clause in strike.text.standing
        if survey.meets(unit, clause.conditions, target)
    ]
    found += survey.modifiers(unit, DAMAGE, target)
    element, card = survey.profile(unit).element, survey.profile(target).card
    if element and card.text("resist") == element:
        found.append(Modifier(-ELEMENT_BONUS, f"resists {element}"))
    if element and card.text("weak") == element:
        found.append(Modifier(ELEMENT_BONUS, f"weak to {element}"))
    return found + changes.armor(survey, target, unit)


def damage(survey: Survey, unit: Unit, target: Unit, strike: Strike) -> int:
    return changes.dealt(strike.damage, modifiers(survey, unit, target, strike))


def strike_of(survey: Survey, unit: Unit, target: Unit, number: int) -> Strike | None:
    """With no number, the one that does the most damage, and of equals the later."""
    if number:
        return next((strike for strike in survey.profile(unit).strikes if strike.number == number), None)
    return max(reversed(strikes(survey, unit)), key=lambda each: damage(survey, unit, target, each), default=None)


def _aims(survey: Survey) -> Iterator[tuple[Unit, list[str]]]:
    """Each Unit that has yet to attack, with the squares of the foes that may be within its reach."""
    state = survey.state
    if state.phase == ACTION_2:
        return
    foes = {cell for cell, unit in state.units.items() if unit.seat != state.active}
    leaping = survey.play.rules["attack_lines"] == "as_it_moves"
    for cell, unit in state.units.items():
        if cell not in foes and unit.attacked_on != state.turn:
            reach = JUMPS[cell] if leaping and unit.unit_class == PALADIN else within(cell, survey.stat(unit, RANGE))
            if not foes.isdisjoint(reach):
                yield unit, sorted(foes.intersection(reach))


def _with_each_strike(survey: Survey, unit: Unit, cells: list[str]) -> list[Attack]:
    return [Attack(unit.cell, to, strike.number) for to in cells for strike in reversed(strikes(survey, unit))]


def candidates(survey: Survey) -> list[Attack]:
    return [attack for unit, cells in _aims(survey) for attack in _with_each_strike(survey, unit, cells)]


def legal(survey: Survey) -> list[Attack]:
    attacks = []
    for unit, cells in _aims(survey):
        if unit.lent_on != survey.state.turn and not survey.is_under(unit, DISARMED):
            attacks += _with_each_strike(survey, unit, [to for to in cells if not _out_of_reach(survey, unit, to)])
    return attacks


def _leaps(play: Play, unit: Unit) -> bool:
    return unit.unit_class == PALADIN and play.rules["attack_lines"] == "as_it_moves"


def objections(survey: Survey, attack: Attack) -> Iterator[Refusal]:
    state, player = survey.state, survey.play.player
    unit, target = state.units.get(attack.start), state.units.get(attack.target)
    if not unit or not target:
        yield Refusal("K12", f"No Unit stands on {attack.target if unit else attack.start}.")
        return
    if unit.seat != state.active:
        yield Refusal("K12", f"{unit.name} is {player(unit.seat)}'s, and it is {player(state.active)}'s turn.")
    elif target.seat == unit.seat:
        yield Refusal("K12", f"{target.name} is on {unit.name}'s own side.")
    if state.phase == ACTION_2:
        yield Refusal("K5", "Combat is over for this turn: a move or a level 1 card has opened Action 2.", True)
    if unit.attacked_on == state.turn:
        yield Refusal("K12", f"{unit.name} has attacked this turn.", True)
    if unit.lent_on == state.turn:
        yield Refusal("K28", f"{unit.name} has lent its stats, and sits this turn out.", True)
    for ban in survey.modifiers(unit, DISARMED):
        yield Refusal("K12", f"{ban.reason} keeps {unit.name} from attacking.", True)
    if why := _out_of_reach(survey, unit, attack.target):
        yield Refusal("K12", why, True)
    if not (strike := strike_of(survey, unit, target, attack.strike)):
        which = f"attack {attack.strike}" if attack.strike else f"attack at level {unit.level}"
        yield Refusal("K13", f"{unit.name} has no {which}.")
    elif strike.level > unit.level:
        yield Refusal("K13", f"{strike.name} needs level {strike.level}; {unit.name} is level {unit.level}.", True)


def _out_of_reach(survey: Survey, unit: Unit, to: str) -> str:
    line, way, reach = LINES[unit.cell].get(to), f"{unit.cell} to {to}", survey.stat(unit, RANGE)
    if _leaps(survey.play, unit):
        if to not in JUMPS[unit.cell]:
            return f"A Paladin attacks a knight’s jump away; {way} is not one."
        return "" if reach else f"{unit.name} has Range 0."
    if line is None:
        return f"{way} is along no rank, file or diagonal."
    if survey.play.rules["attack_lines"] == "as_it_moves" and unit.unit_class not in line.classes:
        return f"A {unit.unit_class} attacks as it moves, and does not move from {way}."
    if line.length > reach:
        return f"{unit.name} has Range {reach}; {way} is {count(line.length, 'square')}."
    blocker = next(filter(None, map(survey.state.units.get, line.between)), None)
    return f"{blocker.name} on {blocker.cell} is in the way from {way}." if blocker else ""


def _is_unable(survey: Survey, unit: Unit, target: Unit) -> bool:
    return survey.is_under(unit, DISARMED) or bool(_out_of_reach(survey, unit, target.cell))


def declare(survey: Survey, attack: Attack) -> None:
    play, state = survey.play, survey.state
    unit, target = state.units[attack.start], state.units[attack.target]
    strike = strike_of(survey, unit, target, attack.strike)
    assert strike is not None
    unit.attacked_on = state.turn
    if state.phase == ACTION_1:
        state.phase = COMBAT
    play.tell(events.AttackDeclared(unit.name, target.name, strike.name))
    link = Link("attack", unit.seat, unit.name, unit.id, picks=(target.id,), strike=strike.number)
    link.cells, link.waived = (unit.cell, target.cell), _is_unable(survey, unit, target)
    state.chain.add(link)
    effects.fire(survey, target.seat, "attacked", "foe_attacks", "friend_attacked", about=target)


def resolve(survey: Survey, link: Link) -> None:
    play, state = survey.play, survey.state
    unit, target = state.unit(link.unit), state.unit(link.picks[0])
    strike = strike_of(survey, unit, target, link.strike) if unit and target else None
    if not (unit and target and strike and (unit.cell, target.cell) == link.cells):
        failure = "one of the two has left its square"
    elif _is_unable(survey, unit, target) and not link.waived:
        failure = "it can no longer be made"
    else:
        failure = ""
        if not link.cancelled:
            _land(survey, unit, target, strike, state.unit(link.shield) or target)
    if failure and not link.cancelled:
        play.tell(events.Noted(f"{changes.name_of(link)} comes to nothing, since {failure}"))
    effects.expire(play, "attack")


def _land(survey: Survey, unit: Unit, target: Unit, strike: Strike, victim: Unit) -> None:
    play, source = survey.play, Source(unit.seat, strike.name, unit, unit, target)
    foes = survey.state.army(target.seat)
    changes.harm(survey, source, victim, strike.damage, modifiers(survey, unit, target, strike))
    effects.carry_out(play, source, strike.text.at_once.clauses)
    changes.remind(play, strike.name, strike.text)
    effects.clear_the_fallen(play)
    if unit.cell and not all(foe.cell for foe in foes):
        changes.raise_level(play, unit)
        effects.fire(Survey(play), unit.seat, "destroys", about=unit)
