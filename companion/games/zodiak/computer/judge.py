"""Units and their HP, the Hero's twice over, less what the foe could strike next, plus the blows still to come."""

from functools import lru_cache
from typing import Any

from companion.engine.chance import Chance
from companion.engine.computer.hands import Hand
from companion.engine.computer.tactics import Judge, Worth
from companion.engine.events import total
from companion.engine.prompts import Prompt

from ..names import AGILITY, ARMOR, DAMAGE, DISARMED, HELD, HERO, HP, OPPOSED, PALADIN, RANGE
from ..rules import changes
from ..rules.acting import Lay, TurnPrompt
from ..rules.endgame import Advance
from ..rules.field import FILES, POINTS, RAYS, jumps, nearest, within
from ..rules.moving import Move
from ..rules.placing import Place, UnitPrompt
from ..rules.position import Position
from ..state import ACTION_1, ACTION_2, HAND_LIMIT, MOVES, Play, Side, State, Unit, facts, other
from .dealer import ZodiakDealer

_UNIT, _HERO, _LEVEL_UP, _DEAD_POSITION = 45, 600, 25, 150
_IN_HAND, _FACE_UP, _FACE_DOWN = 9, 14, 20
_AT_ONCE, _AFTER_A_MOVE, _NEXT_TURN = 0.9, 0.6, 0.15
"""The share of a blow that is counted before it is struck."""
_CAUTION, _PATIENCE = 0.45, 50
"""The share of the foe's next blows that is feared. It wanes over so many turns, so that no game is a stand-off."""
_HERO_AT_RISK = 1.5
"""A person gangs up on a Hero that comes forward, whatever else is to be had."""
_STEP_NEARER = 2.0


@lru_cache(maxsize=4096)
def _strikes_from(cell: str, unit_class: str, agility: int, reach: int) -> frozenset[str]:
    """The squares that it could strike after one move, on an empty field."""
    stands = [cell, *(to for ray in RAYS[unit_class][cell] for to in ray[:agility])]
    if unit_class == PALADIN and agility:
        stands += jumps(cell, max(1, agility // 3), ())
    return frozenset().union(*(within(stand, reach) for stand in stands))


class _Fighter:
    def __init__(self, position: Position, unit: Unit) -> None:
        self.unit, self.position, self.card = unit, position, position.facts(unit)
        self.hp, self.reach = position.stat(unit, HP) - unit.damage, position.stat(unit, RANGE)
        printed = max([each.damage for each in self.card.strikes if each.level <= unit.level], default=0)
        bonus, self.armor = position.bonus(unit, DAMAGE), position.bonus(unit, ARMOR)
        self.damage = 0 if position.bans(unit, DISARMED) else printed + bonus
        agility = 0 if position.bans(unit, HELD) else position.stat(unit, AGILITY)
        self.zone = _strikes_from(unit.cell, unit.unit_class, agility, self.reach)
        lasting = printed + bonus - sum(b.amount for b in unit.boosts if (b.stat, b.until) == (DAMAGE, "turn"))
        self.is_hero = unit.unit_class == HERO
        self.per_hp = 2 if self.is_hero else 1
        self.body = _UNIT + lasting + self.armor + 5 * self.reach

    def hits_for(self, foe: "_Fighter") -> int:
        elements = total(changes.elements(self.position, self.card.element, foe.unit))
        return max(0, self.damage + elements - foe.armor) if self.damage else 0

    def loss(self, damage: int, hp: int) -> float:
        if hp <= 0 or damage < hp:
            return self.per_hp * damage if hp > 0 else 0
        return self.per_hp * hp + _LEVEL_UP + (_HERO if self.is_hero else self.body)


def _onslaught(attacks: list[tuple[_Fighter, list[_Fighter]]], hp: dict[_Fighter, int], most: int) -> float:
    """What the best so many attackers gain, each on the target that suits it after those before. `hp` is used up."""
    blows = [[(target, attacker.hits_for(target)) for target in targets] for attacker, targets in attacks if targets]
    blows.sort(key=lambda each: -max(target.loss(damage, hp[target]) for target, damage in each))
    gain = 0.0
    for each in blows[:most]:
        target, damage = max(each, key=lambda blow: blow[0].loss(blow[1], hp[blow[0]]) - hp[blow[0]] / 100)
        gain += target.loss(damage, hp[target])
        hp[target] -= damage
    return gain


def _in_zone(attackers: list[_Fighter], foes: list[_Fighter]) -> list[tuple[_Fighter, list[_Fighter]]]:
    return [(each, [foe for foe in foes if foe.unit.cell in each.zone]) for each in attackers]


def _threat(attackers: list[_Fighter], foes: list[_Fighter]) -> float:
    return _onslaught(_in_zone(attackers, foes), {foe: foe.hp for foe in foes}, MOVES + 1)


def _strength(side: Side, army: list[_Fighter]) -> float:
    zone = sum(_FACE_UP if card.name else _FACE_DOWN for card in side.zone)
    cards = zone + _IN_HAND * min(side.hand, HAND_LIMIT) - (_DEAD_POSITION if side.dead_position else 0)
    return cards + sum(each.body + each.per_hp * each.hp for each in army)


def _prospects(position: Position, own: list[_Fighter], foes: list[_Fighter]) -> float:
    """K5: a move after an attack closes Combat, so blows that need a move count only before the first."""
    state, hp = position.state, {foe: foe.hp for foe in foes}
    fresh = [each for each in own if each.unit.attacked_on != state.turn]
    attacks = [(each, [foe for foe in foes if position.in_range(each.unit, foe.unit.cell)]) for each in fresh]
    gain = _AT_ONCE * _onslaught(attacks, hp, len(own))
    if state.phase == ACTION_1:
        movers = [each for each, targets in attacks if not targets and each.unit.moved_on != state.turn]
        gain += _AFTER_A_MOVE * _onslaught(_in_zone(movers, foes), hp, state.moves)
    return gain


def _newcomer(prompt: UnitPrompt, options: list[Place], chance: Chance) -> Place:
    """A strong Unit whose figure is free, and whose sign leaves the army its powers. It stands near the middle."""
    play = prompt.play
    taken = {unit.name for unit in play.state.everyone()}
    opposed = {OPPOSED.get(facts(play, unit.name).sign) for unit in play.state.army(prompt.seat)}

    def appeal(name: str) -> float:
        card = facts(play, name)
        damage = max([each.damage for each in card.strikes if each.level == 1], default=0)
        strength = card.stats[HP][0] + 2 * damage + 20 * card.stats[RANGE][0] + 30 * chance.random()
        return strength - (40 if card.sign in opposed else 0) - (1000 if name in taken else 0)

    name = max(dict.fromkeys(each.card for each in options), key=appeal)
    return min((each for each in options if each.card == name), key=lambda it: abs(POINTS[it.cell][0] - FILES / 2))


class ZodiakJudge(Judge[State]):
    left_to_players = frozenset({"mat"})

    def worth(self, play: Play, seat: int, hand: Hand) -> Worth:
        state, position = play.state, Position(play)
        own, foes = ([_Fighter(position, unit) for unit in state.army(each)] for each in (seat, other(seat)))
        now = _strength(state.side(seat), own) - _strength(state.side(other(seat)), foes)
        # Text that is applied by hand does nothing on a copy, so playing it must be its own reward.
        now -= 1.5 * _IN_HAND * sum(facts(play, name).is_by_hand for name in hand.held if name)
        caution = _CAUTION * max(0.2, 1 - state.turn / _PATIENCE)
        now += _NEXT_TURN * _threat(own, foes) - caution * _threat(foes, own)
        for hero in (each for each in own if each.is_hero):
            blows = sum(foe.hits_for(hero) for foe in foes if hero.unit.cell in foe.zone)
            now -= caution * _HERO_AT_RISK * blows * min(3, 1 + blows / max(1, hero.hp))
        squares = [foe.unit.cell for foe in foes]
        for each in own:
            gap = max(0, nearest(each.unit.cell, squares) - each.reach)
            now -= _STEP_NEARER * gap * (0.3 if each.is_hero else 1)
        may_attack = state.active == seat and state.phase != ACTION_2
        return Worth(now, _prospects(position, own, foes) if may_attack else 0)

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        if isinstance(prompt, UnitPrompt) and (places := [each for each in options if isinstance(each, Place)]):
            return [_newcomer(prompt, places, chance)]
        if not isinstance(prompt, TurnPrompt):
            # The advance brings the same three cards as waiting does, and two turns fewer.
            return [each for each in options if not isinstance(each, Advance)]
        has_a_trap = any(ZodiakDealer().lays(prompt.play, name) > 0 for name in hand.held if name)
        others = [each for each in options if not isinstance(each, Move) and (has_a_trap or not isinstance(each, Lay))]
        return [*others, *sorted((each for each in options if isinstance(each, Move)), key=prompt.rank)]

    def is_wordy(self, play: Play) -> bool:
        return changes.is_worded(play)
