"""Attacks: who can reach whom, the declaration, and the damage (K12 to K15)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.actions import Action, Number, Pick, checks, derives, explains, finds
from companion.engine.boosts import expire
from companion.engine.errors import Refusal
from companion.engine.events import Modifier, total
from companion.engine.explaining import BY_HAND_MARK
from companion.engine.words import MINUS, count

from .. import events
from ..facts import LEVELS, Strike
from ..names import DAMAGE, DISARMED, PALADIN, RANGE
from ..state import ACTION_1, ACTION_2, COMBAT, Link, Play, Unit, other
from ..text import effects
from ..text.deeds import Deeds
from ..text.in_play import Source
from ..text.table import Table
from . import changes
from .field import JUMPS, LINES, distance, within
from .position import Position
from .slots import SQUARE

ELEMENT_BONUS = changes.ELEMENT_BONUS


def strikes(position: Position, unit: Unit) -> list[Strike]:
    level = _level(position, unit)
    return [strike for strike in position.facts(unit).strikes if strike.level <= level]


def _level(position: Position, unit: Unit) -> int:
    return LEVELS[-1] if position.has(unit, "any attack") else unit.level


def _has_terms(position: Position, unit: Unit) -> bool:
    """Whether one of its attacks may have a Range or a limit of its own."""
    return position.has_words and any(each.text.words for each in position.facts(unit).strikes)


def _imagining(position: Position, unit: Unit, strike: Strike) -> Table:
    table = Table(position)
    table.imagined = unit, strike
    return table


def _range(position: Position, unit: Unit, strike: Strike | None = None) -> int:
    """With no attack named, that of the one which reaches farthest."""
    usual = position.stat(unit, RANGE)
    if strike is None:
        if not (position.has_words and _has_terms(position, unit)):
            return usual
        return max((_range(position, unit, each) for each in strikes(position, unit)), default=usual)
    table = _imagining(position, unit, strike)
    return (table.total(table.thing(unit), "reaches") or usual) + table.total(table.thing(unit), "farther")


def _bar(position: Position, unit: Unit, foe: Unit, strike: Strike) -> str:
    """What an attack's own text has against its use."""
    if not _has_terms(position, unit):
        return ""
    table, turn = _imagining(position, unit, strike), position.state.turn
    last = position.play.records.uses.get("game", {}).get(f"{unit.id} strike {strike.number}")
    if last and table.has(unit, "attack once"):
        return f"{strike.name} can be used once in a game, and has been."
    if last == turn - 2 and table.has(unit, "attack rests"):
        return f"{strike.name} cannot be used in two turns running."
    if table.has(unit, "barred", table.fight_between(unit, foe)):
        return f"The text of {strike.name} does not allow it now, against {foe.name}."
    reach = _range(position, unit, strike)
    is_short = reach < distance(unit.cell, foe.cell) <= _range(position, unit) and not _leaps(position.play, unit)
    return f"{strike.name} has Range {reach}." if is_short else ""


def _usable(position: Position, unit: Unit, foe: Unit) -> list[Strike]:
    known = strikes(position, unit)
    return [strike for strike in known if not _bar(position, unit, foe, strike)] if position.has_words else known


def modifiers(position: Position, unit: Unit, target: Unit, strike: Strike) -> list[Modifier]:
    """K13, for an attack that is being thought of."""
    table = _imagining(position, unit, strike) if position.has_words else None
    return _modifiers(position, unit, target, strike, table)


def _modifiers(position: Position, unit: Unit, target: Unit, strike: Strike, table: Table | None) -> list[Modifier]:
    found = [
        Modifier(clause.amount, strike.name)
        for clause in strike.text.standing
        if position.meets(unit, clause.conditions, target)
    ]
    found += position.modifiers(unit, DAMAGE, target)
    if table is None:
        return (
            found
            + changes.elements(position, position.facts(unit).element, target)
            + changes.armor(position, target, unit)
        )
    fight = table.fight_between(unit, target)
    found += table.offence(fight, strike.damage + total(found))
    found += _elements(table, unit, target, fight)
    found += [] if table.pierces(fight) else changes.armor(position, target, unit)
    return found + table.defence(fight, strike.damage + total(found))


def _elements(table: Table, unit: Unit, target: Unit, fight: Happening) -> list[Modifier]:
    found = []
    for each in changes.elements(table.position, table.element_of(unit, fight), target):
        if not table.has(unit, "ignores resist" if each.amount < 0 else "ignores weakness", fight):
            found.append(each)
            if card := each.amount > 0 and table.has(unit, "exploits weakness", fight):
                found.append(Modifier(each.amount, card))
    return found


def damage(position: Position, unit: Unit, target: Unit, strike: Strike) -> int:
    return changes.dealt(strike.damage, modifiers(position, unit, target, strike))


def strike_of(position: Position, unit: Unit, target: Unit, number: int) -> Strike | None:
    """With no number, the one that does the most damage, and of equals the later."""
    if number:
        return next((strike for strike in position.facts(unit).strikes if strike.number == number), None)
    known = _usable(position, unit, target) or strikes(position, unit)
    return max(reversed(known), key=lambda each: damage(position, unit, target, each), default=None)


def has_attack_left(position: Position, unit: Unit) -> bool:
    if unit.attacked_on != position.state.turn:
        return True
    if "more attacks" not in position.granted:
        return False
    made = position.play.records.uses.get("turn", {}).get(f"{unit.id} attacks", 0)
    return made < position.table.total(position.table.thing(unit), "more attacks")


def by_hand_in(position: Position, unit: Unit, target: Unit, strike: Strike) -> bool:
    """Whether text that is played by hand may change the damage."""
    if not position.has_words:
        return False
    table = position.table
    return bool(strike.text.reading.by_hand) or any(table.has_by_hand(table.thing(each)) for each in (unit, target))


def _owing(turn: Position) -> list[str]:
    """K44: the square of a Hero that has yet to make its attack, which the close of Combat does not spare it."""
    state = turn.state
    hero = state.hero(state.active) if state.sudden_death and turn.play.setup.edition >= 4 else None
    return [hero.cell] if hero and hero.cell and hero.attacked_on != state.turn else []


def _ready(turn: Position) -> list[str]:
    """The Units that have yet to attack. Most have no foe near, and are left out at once."""
    state, ready = turn.state, []
    foes = turn.squares_of(other(state.active))
    for cell in turn.squares_of(state.active) if state.phase != ACTION_2 else _owing(turn):
        unit = state.units[cell]
        if (unit.attacked_on != state.turn or has_attack_left(turn, unit)) and not _near(turn, unit).isdisjoint(foes):
            ready.append(cell)
    return ready


def _near(position: Position, unit: Unit) -> frozenset[str]:
    if unit.unit_class == PALADIN and _leaps(position.play, unit):
        return frozenset(JUMPS[unit.cell])
    return within(unit.cell, _range(position, unit) if position.has_words else position.stat(unit, RANGE))


def _targets(turn: Position, unit: Unit) -> list[str]:
    foes = _near(turn, unit).intersection(turn.squares_of(other(unit.seat)))
    cells = [cell for cell in sorted(foes) if not _out_of_reach(turn, unit, cell)]
    if _has_terms(turn, unit) and strikes(turn, unit):
        cells = [cell for cell in cells if _usable(turn, unit, turn.state.units[cell])]
    if not turn.granted:
        return cells
    cells = [cell for cell in cells if not _forbidden(turn, unit, turn.state.units[cell])]
    return [cell for cell in cells if turn.has(turn.state.units[cell], "taunt")] or cells


def _forbidden(position: Position, unit: Unit, foe: Unit) -> str:
    """What a text has against an attack on this foe in particular."""
    for each, ban in ((unit, "cannot attack"), (foe, "cannot be attacked"), (foe, "cannot be targeted")):
        if ban in position.granted and (card := position.table.has(each, ban, position.table.fight_between(unit, foe))):
            return f"{card} keeps {unit.name} from attacking {foe.name}."
    return ""


def _strike_numbers(turn: Position, unit: Unit, foe: Unit) -> list[int]:
    return [strike.number for strike in reversed(_usable(turn, unit, foe))]


class Attack(Action, frozen=True):
    """attack d4 d6: attack with what does the most damage; attack d4 d6 2 names the second attack"""

    weight = 200
    start: Annotated[str, Pick(SQUARE, _ready)]
    target: Annotated[str, Pick(SQUARE, _targets)]
    strike: Annotated[int, Pick(Number(range(1, 4), "An attack"), _strike_numbers, pointed=False)] = 0
    """0 for whichever does the most damage."""

    @finds("K12")
    def unit(turn: Position, start: str) -> Unit | str:
        return turn.state.units.get(start) or f"No Unit stands on {start}."

    @finds("K12")
    def foe(turn: Position, target: str) -> Unit | str:
        return turn.state.units.get(target) or f"No Unit stands on {target}."

    @explains("start", "K12")
    def has_an_attack(turn: Position, unit: Unit) -> Iterator[Refusal]:
        state, player = turn.state, turn.play.player
        if unit.seat != state.active:
            yield Refusal("K12", f"{unit.name} is {player(unit.seat)}'s, and it is {player(state.active)}'s turn.")
        if state.phase == ACTION_2 and unit.cell not in _owing(turn):
            yield Refusal(
                "K5", "Combat is over for this turn: a move or a level 1 card has opened Action 2.", waivable=True
            )
        if not has_attack_left(turn, unit):
            yield Refusal("K12", f"{unit.name} has attacked this turn.", waivable=True)

    @checks
    def is_free(turn: Position, unit: Unit) -> Iterator[Refusal]:
        if unit.lent_on == turn.state.turn:
            yield Refusal("K28", f"{unit.name} has lent its stats, and sits this turn out.", waivable=True)
        for ban in turn.bans(unit, DISARMED):
            yield Refusal("K12", f"{ban.reason} keeps {unit.name} from attacking.", waivable=True)

    @explains("target", "K12")
    def is_a_foe_in_reach(turn: Position, unit: Unit, foe: Unit) -> Refusal:
        if foe.seat == unit.seat:
            return Refusal("K12", f"{foe.name} is on {unit.name}'s own side.")
        why = _out_of_reach(turn, unit, foe.cell) or _forbidden(turn, unit, foe)
        if not (why or _usable(turn, unit, foe)):
            why = next((_bar(turn, unit, foe, each) for each in strikes(turn, unit)), "")
        return Refusal(
            "K12", why or f"{unit.name} has to attack the Unit on {' or '.join(_targets(turn, unit))}.", waivable=True
        )

    @derives
    def chosen(turn: Position, unit: Unit, foe: Unit, strike: int) -> Strike | None:
        return strike_of(turn, unit, foe, strike)

    @explains("strike", "K13")
    def has_the_level(turn: Position, unit: Unit, foe: Unit, strike: int, chosen: Strike | None) -> Iterator[Refusal]:
        if not chosen:
            which = f"attack {strike}" if strike else f"attack at level {unit.level}"
            yield Refusal("K13", f"{unit.name} has no {which}.")
        elif why := _bar(turn, unit, foe, chosen):
            yield Refusal("K13", why, waivable=True)
        elif chosen.level > _level(turn, unit):
            yield Refusal(
                "K13", f"{chosen.name} needs level {chosen.level}; {unit.name} is level {unit.level}.", waivable=True
            )

    @staticmethod
    def caption(turn: Position, unit: Unit, foe: Unit, chosen: Strike) -> str:
        amount = damage(turn, unit, foe, chosen)
        mark = BY_HAND_MARK if by_hand_in(turn, unit, foe, chosen) else ""
        return f"{'☠' if amount >= turn.hp(foe) else MINUS}{amount}{mark}"

    @staticmethod
    def label(unit: Unit, foe: Unit) -> str:
        return f"{unit.name} attacks {foe.name}"

    @staticmethod
    def do(turn: Position, unit: Unit, foe: Unit, chosen: Strike) -> None:
        state = turn.state
        if unit.attacked_on == state.turn and "more attacks" in turn.granted:
            uses, key = turn.play.records.uses.setdefault("turn", {}), f"{unit.id} attacks"
            uses[key] = uses.get(key, 0) + 1
        if chosen.text.words:
            turn.play.records.uses.setdefault("game", {})[f"{unit.id} strike {chosen.number}"] = state.turn
        unit.attacked_on = state.turn
        if state.phase == ACTION_1:
            state.phase = COMBAT
        turn.play.tell(events.AttackDeclared(unit.name, foe.name, chosen.name))
        link = Link("attack", unit.seat, unit.name, unit.id, picks=(foe.id,), strike=chosen.number)
        link.cells, link.waived = (unit.cell, foe.cell), _is_unable(turn, unit, foe)
        state.chain.add(link)
        effects.fire(turn, foe.seat, "attacked", "foe_attacks", "friend_attacked", about=foe)
        if turn.has_words and (fight := (table := Position(turn.play).table).happening_of(link)):
            table.happened("attack", fight.actor, fight.target, fight.tags)


def _leaps(play: Play, unit: Unit) -> bool:
    return unit.unit_class == PALADIN and play.rules["attack_lines"] == "as_it_moves"


def _out_of_reach(position: Position, unit: Unit, to: str) -> str:
    line, way, reach = LINES[unit.cell].get(to), f"{unit.cell} to {to}", _range(position, unit)
    if _leaps(position.play, unit):
        if to not in JUMPS[unit.cell]:
            return f"A Paladin attacks a knight’s jump away; {way} is not one."
        return "" if reach else f"{unit.name} has Range 0."
    if line is None:
        return f"{way} is along no rank, file or diagonal."
    if position.play.rules["attack_lines"] == "as_it_moves" and unit.unit_class not in line.classes:
        return f"A {unit.unit_class} attacks as it moves, and does not move from {way}."
    if line.length > reach:
        return f"{unit.name} has Range {reach}; {way} is {count(line.length, 'square')}."
    blocker = position.blocker(unit, line.between)
    return f"{blocker.name} on {blocker.cell} is in the way from {way}." if blocker else ""


def _is_unable(position: Position, unit: Unit, target: Unit) -> bool:
    return bool(
        position.bans(unit, DISARMED)
        or _out_of_reach(position, unit, target.cell)
        or _forbidden(position, unit, target)
    )


def _blow(position: Position, link: Link) -> tuple[Unit, Unit, Strike] | None:
    """The attacker, the target and the attack, unless it comes to nothing."""
    state = position.state
    unit, target = state.unit(link.unit), state.unit(link.picks[0])
    strike = strike_of(position, unit, target, link.strike) if unit and target else None
    if link.cancelled:
        return None
    if not (unit and target and strike and (unit.cell, target.cell) == link.cells):
        failure = "one of the two has left its square"
    elif _is_unable(position, unit, target) and not link.waived:
        failure = "it can no longer be made"
    else:
        return unit, target, strike
    position.play.tell(events.Noted(f"{changes.name_of(link)} comes to nothing, since {failure}"))
    return None


def resolve(position: Position, link: Link) -> None:
    """In a game that has no text in the shared language."""
    if blow := _blow(position, link):
        unit, target, strike = blow
        source, victim = Source(unit.seat, strike.name, unit, unit, target), position.state.unit(link.shield) or target
        changes.harm(position, source, victim, strike.damage, modifiers(position, unit, target, strike))
        _take_effect(position.play, source, strike)
    expire(position.state.units.values(), "attack")


async def resolve_with_texts(position: Position, link: Link) -> None:
    play, table = position.play, Deeds(position.play)
    if blow := _blow(position, link):
        await _land(table, link, *blow)
    play.records.held = [due for due in play.records.held if due.text.role != "attack"]
    table.end_attack()
    expire(play.state.units.values(), "attack")


async def _land(table: Deeds, link: Link, unit: Unit, target: Unit, strike: Strike) -> None:
    play, fight = table.play, table.fight_between(unit, target)
    struck = table.unit(table.stand_in(table.thing(target))) or target
    found = _modifiers(table.position, unit, struck, strike, table)
    foreseen = changes.dealt(strike.damage, found)
    if (held := await table.held_result(foreseen)) != foreseen:
        found.append(Modifier(held - strike.damage - total(found), "by hand"))
    if (unit.cell, target.cell) != link.cells:
        play.tell(events.Noted(f"{changes.name_of(link)} comes to nothing, since one of the two has left its square"))
        return
    victim = play.state.unit(link.shield) or play.state.unit(struck.id) or target
    source, dealt = Source(unit.seat, strike.name, unit, unit, target), changes.dealt(strike.damage, found)
    changes.harm(Position(play), replace(source, tags=fight.tags), victim, strike.damage, found)
    # K30: whoever takes the damage, the attack's other effects stay with its target.
    for event in ("hit", "wound") if dealt else ("hit",):
        table.happened(event, fight.actor, fight.target, fight.tags, dealt)
    table.give_and_take(fight, dealt)
    await table.settle_attack()
    _take_effect(play, source, strike)
    table.happened("after attack", fight.actor, fight.target, fight.tags, dealt)


def _take_effect(play: Play, source: Source, strike: Strike) -> None:
    assert source.unit is not None
    foes = play.state.army(other(source.seat))
    effects.carry_out(play, source, strike.text.at_once.clauses)
    changes.remind(play, strike.name, strike.text)
    effects.clear_the_fallen(play)
    destroyed = [foe for foe in foes if foe in play.state.side(foe.seat).grave]
    # K15. A game of the first edition gives one level at most.
    for _ in destroyed if play.setup.edition >= 2 else destroyed[:1]:
        effects.reward(play, source.unit)
