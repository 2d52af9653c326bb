"""Who may block (V25, V35)."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated

from companion.engine.actions import Action, Pick, Several, derives, explains
from companion.engine.errors import Refusal
from companion.engine.words import listing

from .. import events
from ..names import MENACE
from ..state import Assault, Unit, key_of, other
from ..text.traits import BLOCK_REACH, BLOCKS_SYNCED, CANNOT_BLOCK, GUARDS_LAND, UNBLOCKABLE
from ..text.triggers import BLOCKED, BLOCKS
from .position import Position
from .slots import HEX


def _beside_the_fight(position: Position, assault: Assault) -> set[str]:
    fighters = position.state.unit(assault.attacker), position.state.find(assault.target)
    ground, spots = position.ground, [each.cell for each in fighters if each]
    near = {cell for spot in spots for cell in ground.beside[spot]}
    for unit in position.state.units.values() if position.table else ():
        reach = position.granted(unit, BLOCK_REACH)
        is_on_its_land = ground.land.get(unit.cell) in [ground.land.get(spot) for spot in spots]
        is_in_reach = any(0 < ground.steps[unit.cell][spot] <= reach for spot in spots)
        if is_in_reach or (is_on_its_land and position.granted(unit, GUARDS_LAND)):
            near.add(unit.cell)
    return near


def _hindrances(position: Position, assault: Assault, unit: Unit) -> Iterator[Refusal]:
    if unit.seat == assault.seat or unit.is_hero:
        yield Refusal("V25", f"Only the defender's Spils block, and {unit.name} is not one.")
    elif key_of(unit) == assault.target or unit.id in assault.blockers:
        yield Refusal("V25", f"{unit.name} is in this fight already.")
    if unit.synced and not position.granted(unit, BLOCKS_SYNCED):
        yield Refusal("V17", f"{unit.name} is Synced, and cannot block.", waivable=True)
    if (table := position.table) and (attacker := position.state.unit(assault.attacker)):
        blow = table.blow(attacker, unit)
        for fighter, trait in ((unit, CANNOT_BLOCK), (attacker, UNBLOCKABLE)):
            if ban := table.reason_for(table.thing_of(fighter), trait, blow):
                yield Refusal("V11", f"{unit.name} cannot block {assault.name}, by the text of {ban}.", waivable=True)


def fewest(position: Position, assault: Assault) -> int:
    """How many Spils the next block needs."""
    attacker = position.state.unit(assault.attacker)
    return 2 if attacker and MENACE in position.keywords(attacker) and not assault.blockers else 1


def able(position: Position, assault: Assault) -> list[str]:
    """The hexes of the Spils that could be part of a block."""
    near, units = _beside_the_fight(position, assault), position.state.units
    foes = [units[cell] for cell in near & units.keys() if units[cell].seat != assault.seat]
    cells = sorted([unit.cell for unit in foes if not any(_hindrances(position, assault, unit))])
    return cells if cells and not assault.sealed and len(cells) >= fewest(position, assault) else []


def _blocks(turn: Position, assault: Assault) -> list[tuple[str, ...]]:
    if not (cells := able(turn, assault)):
        return []
    return [block for size in range(fewest(turn, assault), len(cells) + 1) for block in combinations(cells, size)]


def _could_block(turn: Position, assault: Assault, cells: tuple[str, ...]) -> bool:
    return set(cells) <= set(able(turn, assault))


class Block(Action, frozen=True):
    """block d4 b5: block with the Spils on these hexes"""

    cells: Annotated[tuple[str, ...], Pick(Several(HEX, in_order=False), _blocks, fits=_could_block)]

    @derives
    def assault(turn: Position) -> object:
        return turn.answering

    @explains("cells", "V25", waivable=True)
    def are_able(turn: Position, assault: Assault, cells: tuple[str, ...]) -> Iterator[Refusal | str]:
        for cell in cells:
            if (unit := turn.state.units.get(cell)) is None:
                yield Refusal("V25", f"No Spil stands on {cell}.")
                return
            yield from _hindrances(turn, assault, unit)
            if cell not in _beside_the_fight(turn, assault):
                yield f"{unit.name} is next to neither {assault.name} nor {assault.target_name}."
            if assault.sealed:
                yield "A Spell has been played since the block, so no more blockers can join."
        if len(cells) < fewest(turn, assault):
            yield Refusal("V35", f"{assault.name} has Menace, so it takes two blockers or more.", waivable=True)

    @staticmethod
    def actor(assault: Assault) -> int:
        return other(assault.seat)

    @staticmethod
    def label(turn: Position, cells: tuple[str, ...]) -> str:
        return f"Block with {listing([turn.state.units[cell].name for cell in cells])}"

    @staticmethod
    def do(turn: Position, assault: Assault, cells: tuple[str, ...]) -> None:
        units = [turn.state.units[cell] for cell in cells]
        is_the_first = not assault.blockers
        assault.blockers += [unit.id for unit in units]
        turn.play.tell(events.Blocked(tuple(unit.name for unit in units), assault.name))
        if (table := turn.table) and (attacker := turn.state.unit(assault.attacker)):
            for unit in units:
                block = table.blow(attacker, unit)
                table.happened(BLOCKS, block.actor, block.target, block.tags)
                table.hold_for(unit, block)
            if is_the_first:
                table.happened(BLOCKED, block.actor, tags=block.tags)
