"""Who may block (V25, V35)."""

from collections.abc import Iterator
from itertools import combinations

from companion.engine.errors import Refusal

from . import events
from .answers import Block
from .names import MENACE
from .state import Assault, Unit, key_of
from .survey import Survey


def _beside_the_fight(survey: Survey, assault: Assault) -> set[str]:
    fighters = survey.state.unit(assault.attacker), survey.state.find(assault.target)
    return {cell for each in fighters if each for cell in survey.ground.beside[each.cell]}


def _hindrances(survey: Survey, assault: Assault, unit: Unit) -> Iterator[Refusal]:
    if unit.seat == assault.seat or unit.is_hero:
        yield Refusal("V25", f"Only the defender's Spils block, and {unit.name} is not one.")
    elif key_of(unit) == assault.target or unit.id in assault.blockers:
        yield Refusal("V25", f"{unit.name} is in this fight already.")
    if unit.synced:
        yield Refusal("V17", f"{unit.name} is Synced, and cannot block.", True)
    if unit.cell not in _beside_the_fight(survey, assault):
        yield Refusal("V25", f"{unit.name} is next to neither {assault.name} nor {assault.target_name}.", True)
    if assault.sealed:
        yield Refusal("V25", "A Spell has been played since the block, so no more blockers can join.", True)


def fewest(survey: Survey, assault: Assault) -> int:
    """How many Spils the next block needs."""
    attacker = survey.state.unit(assault.attacker)
    return 2 if attacker and MENACE in survey.keywords(attacker) and not assault.blockers else 1


def able(survey: Survey, assault: Assault) -> list[str]:
    """The hexes of the Spils that could be part of a block."""
    near, units = _beside_the_fight(survey, assault), survey.state.units
    foes = [units[cell] for cell in near & units.keys() if units[cell].seat != assault.seat and not units[cell].is_hero]
    free = [unit for unit in foes if not unit.synced and key_of(unit) != assault.target]
    cells = sorted([unit.cell for unit in free if not any(_hindrances(survey, assault, unit))])
    return cells if cells and len(cells) >= fewest(survey, assault) else []


def legal(survey: Survey, assault: Assault) -> Iterator[Block]:
    cells = able(survey, assault)
    for size in range(fewest(survey, assault), len(cells) + 1) if cells else ():
        yield from map(Block, combinations(cells, size))


def objections(survey: Survey, assault: Assault, answer: Block) -> Iterator[Refusal]:
    for cell in answer.cells:
        if unit := survey.state.units.get(cell):
            yield from _hindrances(survey, assault, unit)
        else:
            yield Refusal("V25", f"No Spil stands on {cell}.")
    if len(answer.cells) < fewest(survey, assault):
        yield Refusal("V35", f"{assault.name} has Menace, so it takes two blockers or more.", True)


def block(survey: Survey, assault: Assault, answer: Block) -> None:
    units = [survey.state.units[cell] for cell in answer.cells]
    assault.blockers += [unit.id for unit in units]
    survey.play.tell(events.Blocked(tuple(unit.name for unit in units), assault.name))
