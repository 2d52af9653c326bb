"""How many dice an attack takes and why, what they can do, and how likely that is (M23, M25 to M30)."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from companion.engine.dice import D6, D20, CountedDie, Pool, ways
from companion.engine.events import Modifier, total

from ..state import Figure, Play, Total, Weighing
from ..text.kits import PLAIN, Attack
from ..text.powers import Situation
from ..text.vocabulary import BONUS, PIERCE
from .maps import EARTH, FIRE, WATER

SPECIAL_WORKS, GETS_AWAY = range(10, 15), range(1, 11)
SPARED, FORFEITS = range(1, 4), range(17, 21)
ARMOUR = Modifier(-1, "earth")


class Odds(NamedTuple):
    wound: Fraction
    kill: Fraction
    """After the Devil's roll."""


def evades_on(attack: Attack) -> range:
    return range(1, 5 if attack.ranged else 3)  # M25


@cache
def check(passes: range) -> Pool:
    return Pool(D20, 1, passes.count)


@cache
def _pool(success: str, least: str, size: int) -> Pool:
    die = CountedDie(D6.name, D6.sides, success=success, least=int(least))
    return Pool(die, size, die.worth)


def attack_pool(play: Play, dice: Total) -> Pool:
    return _pool("hit", play.rules["hit_on"], dice.value)


def defence_pool(play: Play, dice: Total) -> Pool:
    return _pool("block", play.rules["block_on"], dice.value)


def is_armoured(play: Play, figure: Figure, cell: str) -> bool:
    state = play.state
    on_earth = play.rules["earth_armour"] == "always" or state.ground.terrain[cell] == EARTH
    return on_earth and state.units[figure.unit].element == EARTH


def weigh(play: Play, attacker: Figure, defender: Figure, attack: Attack = PLAIN, at: str = "") -> Weighing:
    """`at` is where the defender is struck, if not where it stands."""
    state, at = play.state, at or defender.cell
    ground, ours, theirs = state.ground, state.units[attacker.unit], state.units[defender.unit]
    striking = Situation(state, attacker, attacker.cell, defender)
    struck = Situation(state, defender, at, attacker, attack)
    more, guard = [], []
    if ground.height[attacker.cell] > ground.height[at]:  # M28
        more.append(Modifier(1, "for height"))
    if ours.element == FIRE == ground.terrain[attacker.cell]:  # M28
        more.append(Modifier(1, "for fire"))
    if theirs.element == ground.terrain[at] and theirs.element in (WATER, EARTH):  # M29
        guard.append(Modifier(1, f"for {theirs.element}"))
    guard += struck.modifiers(BONUS, "defense")
    guard += [Modifier(-each.amount, "pierced") for each in striking.modifiers(PIERCE, "", attack)]
    return Weighing(
        Total(ours.stats["attack"], (*more, *striking.modifiers(BONUS, "attack", attack))),
        Total(theirs.stats["defense"], tuple(guard)),
        tuple(
            Modifier(each.amount, each.reason.removeprefix("for "))
            for each in striking.modifiers(BONUS, "damage", attack)
        ),
        is_armoured(play, defender, at),
    )


def after_armour(damage: int, armoured: bool) -> int:
    return damage - 1 if armoured and damage > 1 else max(0, damage)  # M30


def odds_of(play: Play, attacker: Figure, defender: Figure, attack: Attack) -> Odds:
    """From the declaration on, so with the rolls for a special attack and for evasion."""
    lands = 1 - Fraction(len(evades_on(attack)), 20)
    if attack.special:
        lands *= Fraction(len(SPECIAL_WORKS), 20)
    wound, kill = odds_of_dice(play, weigh(play, attacker, defender, attack), defender.life)
    return Odds(lands * wound, lands * kill)


def odds_of_dice(play: Play, weighing: Weighing, life: int) -> Odds:
    pools = attack_pool(play, weighing.attack), defence_pool(play, weighing.defence)
    return _odds_of_dice(*pools, total(weighing.extra), weighing.armoured, life)


@lru_cache(maxsize=4096)
def _odds_of_dice(attack: Pool, defence: Pool, extra: int, armoured: bool, life: int) -> Odds:
    wounds = kills = 0
    for hits, hit_ways in ways(attack).items():
        for blocks, block_ways in ways(defence).items():
            damage = after_armour(hits - blocks + extra, armoured) if hits > blocks else 0
            wounds += hit_ways * block_ways if damage > 0 else 0
            kills += hit_ways * block_ways if damage >= life else 0
    throws = len(D6.sides) ** (attack.size + defence.size)
    return Odds(Fraction(wounds, throws), Fraction(kills, throws) * (1 - Fraction(len(SPARED), 20)))
