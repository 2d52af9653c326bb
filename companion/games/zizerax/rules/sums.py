"""The arithmetic of an attack (Z10 to Z13)."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.dice import FUDGE, Pool
from companion.engine.events import Modifier, total
from companion.engine.prompts import RollOutcome
from companion.engine.words import count

from ..state import Fighter, Play
from ..text.dice import worth_for
from ..text.modifiers import Modifiers
from ..text.table import Battlefield, attack_by, thing_of


def _plus(face: int) -> int:
    return face if face > 0 else 0


ATTACK_DICE = Pool(FUDGE, 4)
MOST_DICE = 8
_PLUSES = Pool(FUDGE, 4, _plus)
_COUNTS = tuple(
    RollOutcome(count(n, "plus", "pluses"), (1,) * n + (0,) * (4 - n), str(n), "plus" if n == 1 else "pluses")
    for n in range(5)
)
_OF_DICE = re.compile(
    r"\b(?:minus|blank|dice|(?:re)?(?:roll|throw))(?:s|es|n|ed|ing)?\b|\b(?:die|faces?)\b", re.IGNORECASE
)
"""Whole words, or a Troll would count."""


class Sums(Struct, frozen=True):
    """Everything about an attack but the dice."""

    defence_modifiers: tuple[Modifier, ...]
    """Block is among them."""
    offence: int
    defence: int


def defence_dice(play: Play) -> Pool:
    return _PLUSES if play.rules["defence_dice"] == "pluses" else ATTACK_DICE  # Z11


def counts_of_pluses(play: Play, dice: Pool) -> tuple[RollOutcome, ...]:
    """A defence is entered as its pluses, unless some text on the table may care for the other faces."""
    if dice.worth is not _plus or dice.size != _PLUSES.size:
        return ()
    return () if any(map(_speaks_of_dice, [each.text for each in play.state.everyone()])) else _COUNTS


@lru_cache(maxsize=1024)
def _speaks_of_dice(text: str) -> bool:
    return bool(_OF_DICE.search(text))


def pools(play: Play, attacker: Fighter, target: Fighter) -> tuple[Pool, Pool]:
    """The dice of both sides, as texts have changed them."""
    ours, theirs = ATTACK_DICE, defence_dice(play)
    if not play.state.has_printed_text:
        return ours, theirs
    table, fight = Battlefield(play), attack_by(attacker, target)

    def size(fighter: Fighter, trait: str) -> int:
        more = sum(table.total(thing_of(fighter), each, fight) for each in ("dice", trait))
        return min(MOST_DICE, max(0, ATTACK_DICE.size + more))

    is_bare = table.has(target, "no defence roll", fight) or table.has(attacker, "undefended", fight)
    guards = 0 if is_bare else size(target, "defence dice")
    return (
        Pool(FUDGE, size(attacker, "attack dice"), worth_for(table, thing_of(attacker), "attack", ours, fight)),
        Pool(FUDGE, guards, worth_for(table, thing_of(target), "defence", theirs, fight)),
    )


def damage_to_defeat(play: Play, target: Fighter) -> int:
    return max(1, target.health + (0 if play.is_on("tie_defeats") else 1))  # Z13


def sums(modifiers: Modifiers, attacker: Fighter, target: Fighter, *, foreseen: bool = False) -> Sums:
    """An attack that is `foreseen` has yet to exhaust its attacker."""
    offence = attacker.attack + total(modifiers.of(attacker, "attack", target))  # Z10
    seen = replace(attacker, exhausted=True) if foreseen else attacker
    defence = modifiers.of(target, "defence", seen)
    block = target.block + total(modifiers.of(target, "block", seen))
    is_solid = modifiers.table and modifiers.table.has(target, "solid")
    if modifiers.table and not is_solid:
        block -= total(modifiers.of(attacker, "pierce some", target))
    if block > 0 and (is_solid or not modifiers.of(attacker, "pierce", target)):  # Z12
        defence.append(Modifier(block, "block"))
    return Sums(tuple(defence), offence, total(defence))
