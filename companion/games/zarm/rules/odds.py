"""How many dice an attack takes and why, what they can do, and how likely that is (M23, M25 to M30)."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.abilities.records import Happening
from companion.engine.dice import D6, D20, CountedDie, Pool, ways
from companion.engine.events import Modifier, total

from ..state import Figure, Play, Throw, Total, Weighing
from ..text import knacks, traits
from ..text.arena import Arena, Blow
from ..text.kits import PLAIN, Attack
from ..text.vocabulary import BONUS, PIERCE
from .chances import counts
from .maps import EARTH, FIRE, WATER

SPECIAL_WORKS, GETS_AWAY = range(10, 15), range(1, 11)
SPARED, FORFEITS = range(1, 4), range(17, 21)
_USUALLY_DIES = 1 - Fraction(len(SPARED), len(D20.sides))
ARMOUR = Modifier(-1, "earth")


class Odds(NamedTuple):
    wound: Fraction
    kill: Fraction
    """After the Devil's roll."""


def evades_on(attack: Attack) -> range:
    return range(1, 5 if attack.ranged else 3)  # M25


def evasion(arena: Arena, attacker: Figure, defender: Figure, attack: Attack) -> range:
    if not arena.state.has_texts:
        return evades_on(attack)
    if arena.why(defender, traits.CANNOT_EVADE.name) or arena.why(attacker, traits.UNERRING.name):
        return range(0)
    highest = arena.changed(defender, traits.EVADES_ON.name, len(evades_on(attack)))
    return up_to(highest + arena.bonus(defender, traits.EVASION.name))


def up_to(highest: int) -> range:
    return range(1, min(highest, len(D20.sides)) + 1)


def special_faces(arena: Arena, figure: Figure) -> range:
    if arena.why(figure, traits.SURE_SPECIAL.name):
        return up_to(len(D20.sides))
    first = arena.changed(figure, traits.SPECIAL_FROM.name, SPECIAL_WORKS[0])
    return range(first, arena.changed(figure, traits.SPECIAL_TO.name, SPECIAL_WORKS[-1]) + 1)


def spared_on(arena: Arena, figure: Figure, killer: Figure | None = None) -> range:
    if arena.why(figure, traits.NO_DEVIL.name) or (killer and arena.why(killer, knacks.MERCILESS.name)):
        return range(0)
    highest = arena.changed(figure, traits.SURVIVES_ON.name, len(SPARED))
    return up_to(highest + arena.bonus(figure, knacks.DEVIL_LESS.name))


def _chance(arena: Arena, figure: Figure, faces: range, second_try: str) -> Fraction:
    once = Fraction(len(faces), len(D20.sides))
    return 1 - (1 - once) ** 2 if arena.why(figure, second_try) else once


@cache
def check(passes: range) -> Pool:
    return Pool(D20, 1, passes.count)


@cache
def _pool(success: str, least: str | int, size: int) -> Pool:
    die = CountedDie(D6.name, D6.sides, success=success, least=int(least))
    return Pool(die, size, die.worth)


def attack_pool(play: Play, dice: Total, least: int = 0) -> Pool:
    return _pool("hit", least or play.rules["hit_on"], dice.value)


def defence_pool(play: Play, dice: Total, least: int = 0) -> Pool:
    return _pool("block", least or play.rules["block_on"], dice.value)


def is_armoured(play: Play, figure: Figure, cell: str) -> bool:
    state = play.state
    on_earth = play.rules["earth_armour"] == "always" or state.ground.terrain[cell] == EARTH
    return on_earth and EARTH in state.units[figure.unit].elements


def weigh(
    play: Play, attacker: Figure, defender: Figure, attack: Attack = PLAIN, at: str = "", kind: str = ""
) -> Weighing:
    """`at` is where the defender is struck, if not where it stands. `kind` is as a clash has it."""
    state, at = play.state, at or defender.cell
    ground, ours, theirs = state.ground, state.units[attacker.unit], state.units[defender.unit]
    arena = Arena(play, Blow(attacker, defender, attack, kind), (defender, at))
    more, guard, extra = [], [], []
    is_above = ground.height[attacker.cell] > ground.height[at] or arena.why(attacker, traits.ALWAYS_HIGH.name)
    if is_above and not arena.why(defender, traits.DENIES_HEIGHT.name):  # M28
        more.append(Modifier(arena.changed(attacker, traits.HEIGHT_DICE.name, 1), "for height"))
    if FIRE in ours.elements and ground.terrain[attacker.cell] == FIRE:  # M28
        more.append(Modifier(1, "for fire"))
    is_at_home = ground.terrain[at] in theirs.elements and ground.terrain[at] in (WATER, EARTH)
    if is_at_home and not arena.why(attacker, knacks.IGNORES_GROUND.name):  # M29
        guard.append(Modifier(1, f"for {ground.terrain[at]}"))
    if theirs.kit.powers.clauses:
        guard += arena.situation(defender, attacker, attack).modifiers(BONUS, "defense")
    if ours.kit.powers.clauses or attack.powers.clauses:
        striking = arena.situation(attacker, defender)
        more += striking.modifiers(BONUS, "attack", attack)
        guard += [Modifier(-each.amount, "pierced") for each in striking.modifiers(PIERCE, "", attack)]
        damage = striking.modifiers(BONUS, "damage", attack)
        extra = [Modifier(each.amount, each.reason.removeprefix("for ")) for each in damage]
    weighing = Weighing(
        Total(attack.dice or ours.stats["attack"], tuple(more)),
        Total(theirs.stats["defense"], tuple(guard)),
        tuple(extra),
        is_armoured(play, defender, at),
    )
    return _with_texts(arena, attacker, defender, weighing) if state.has_texts else weighing


def _with_texts(arena: Arena, attacker: Figure, defender: Figure, plain: Weighing) -> Weighing:
    pierced = [Modifier(-each.amount, "pierced") for each in arena.given(attacker, traits.PIERCE.name)]
    attack = Total(plain.attack.base, (*plain.attack.modifiers, *arena.bonuses(attacker, "attack")))
    defence = Total(plain.defence.base, (*plain.defence.modifiers, *arena.bonuses(defender, "defense"), *pierced))
    attack = Total(attack.base, (*attack.modifiers, *arena.scalings(attacker, "attack", attack.value)))
    defence = Total(defence.base, (*defence.modifiers, *arena.scalings(defender, "defense", defence.value)))
    is_unguarded = arena.why(attacker, traits.IGNORES_DEFENSE.name) or arena.why(defender, knacks.UNGUARDED.name)
    if defence.value and is_unguarded:
        defence = Total(defence.base, (*defence.modifiers, Modifier(-defence.value, "ignored")))
    guard, cancelled = _throw(arena, defender, "defend"), arena.bonus(attacker, knacks.CANCELS_BLOCKS.name)
    throws = _throw(arena, attacker, "attack"), replace(guard, sure=guard.sure - cancelled)
    plain = replace(
        plain,
        armoured=plain.armoured and not arena.why(attacker, knacks.IGNORES_ARMOUR.name),
        least=arena.changed(attacker, knacks.LEAST_HITS.name, 0),
        wins_ties=bool(arena.why(attacker, knacks.WINS_TIES.name)),
    )
    fight, damages = arena.fight() or Happening(""), []
    for hits in range(1, max(plain.least, attack.value * (1 + throws[0].sixes) + throws[0].sure) + 1):
        damage, _ = arena.damage_to(replace(fight, amount=hits + total(plain.extra)), is_real=False)
        damages.append(after_armour(damage, plain.armoured))
    return replace(plain, attack=attack, defence=defence, throws=throws, damages=tuple(damages))


RETHROWS = {"attack": traits.RETHROW_ATTACK.name, "defend": traits.RETHROW_DEFENCE.name}
THROWS = {
    "attack": ("hit_on", traits.HITS_FROM.name, traits.SURE_HITS.name, traits.REROLL_ATTACK.name),
    "defend": ("block_on", traits.BLOCKS_FROM.name, traits.SURE_BLOCKS.name, traits.REROLL_DEFENCE.name),
}
"""For each side's d6, the house rule and the traits that bear on them."""


def _throw(arena: Arena, figure: Figure, purpose: str) -> Throw:
    switch, succeeds_from, sure, reroll = THROWS[purpose]
    least = arena.changed(figure, succeeds_from, int(arena.play.rules[switch]))
    rerolls = arena.bonus(figure, reroll) + arena.bonus(figure, traits.REROLL.name)
    return Throw(
        least,
        rerolls,
        arena.bonus(figure, sure),
        again=bool(arena.why(figure, RETHROWS[purpose])),
        afresh=bool(arena.why(figure, knacks.SECOND_CHANCE[purpose].name)),
        ones=bool(arena.why(figure, knacks.ONES[purpose].name)),
        doubted=arena.bonus(figure, knacks.DOUBTED[purpose].name),
        sixes=bool(arena.why(figure, knacks.SIXES[purpose].name)),
    )


def after_armour(damage: int, armoured: bool) -> int:
    return damage - 1 if armoured and damage > 1 else max(0, damage)  # M30


def _chance_to_die(arena: Arena, figure: Figure, killer: Figure) -> Fraction:
    if arena.why(figure, traits.LAST_STAND.name):
        return Fraction()
    second_try = traits.BEST_DEVIL if arena.why(figure, traits.BEST_DEVIL.name) else traits.REROLL_DEVIL
    return 1 - _chance(arena, figure, spared_on(arena, figure, killer), second_try.name)


def odds_of(play: Play, attacker: Figure, defender: Figure, attack: Attack) -> Odds:
    """From the declaration on, so with the rolls for a special attack and for evasion."""
    arena = Arena(play, Blow(attacker, defender, attack))
    lands = 1 - _chance(arena, defender, evasion(arena, attacker, defender, attack), traits.REROLL_EVASION.name)
    if attack.special:
        lands *= _chance(arena, attacker, special_faces(arena, attacker), traits.REROLL_SPECIAL.name)
    wound, kill = odds_of_dice(play, weigh(play, attacker, defender, attack), defender.life)
    if play.state.has_texts:
        kill *= _chance_to_die(arena, defender, attacker) / _USUALLY_DIES
    return Odds(lands * wound, lands * kill)


def odds_of_dice(play: Play, weighing: Weighing, life: int) -> Odds:
    """With the usual roll with the Devil."""
    if weighing.throws:
        return _odds_with_texts(weighing, life)
    pools = attack_pool(play, weighing.attack), defence_pool(play, weighing.defence)
    return _odds_of_dice(*pools, total(weighing.extra), weighing.armoured, life)


@lru_cache(maxsize=4096)
def _odds_with_texts(weighing: Weighing, life: int) -> Odds:
    assert weighing.throws is not None
    wound = kill = Fraction()
    for hits, of_hits in counts(weighing.attack.value, weighing.throws[0]).items():
        for blocks, of_blocks in counts(weighing.defence.value, weighing.throws[1]).items():
            unblocked = weighing.unblocked(hits, blocks)
            damage = weighing.damages[unblocked - 1] if unblocked else 0
            wound += of_hits * of_blocks if damage > 0 else 0
            kill += of_hits * of_blocks if damage >= life else 0
    return Odds(wound, kill * _USUALLY_DIES)


@lru_cache(maxsize=4096)
def _odds_of_dice(attack: Pool, defence: Pool, extra: int, armoured: bool, life: int) -> Odds:
    wounds = kills = 0
    for hits, hit_ways in ways(attack).items():
        for blocks, block_ways in ways(defence).items():
            damage = after_armour(hits - blocks + extra, armoured) if hits > blocks else 0
            wounds += hit_ways * block_ways if damage > 0 else 0
            kills += hit_ways * block_ways if damage >= life else 0
    throws = len(D6.sides) ** (attack.size + defence.size)
    return Odds(Fraction(wounds, throws), Fraction(kills, throws) * _USUALLY_DIES)
