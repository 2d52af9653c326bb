"""Wounds heal, so only defeats count: what matters is the cards left, and who can fell whom within one turn."""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from companion.engine.chance import Chance
from companion.engine.computer.hands import Hand
from companion.engine.computer.tactics import Judge, Worth, lead
from companion.engine.events import total
from companion.engine.prompts import Prompt

from ..rules.attacks import Ability, Attack
from ..rules.front_line import in_front_line
from ..rules.sums import defence_dice
from ..state import ACTIONS_A_TURN, FRONT, Army, Copy, Fighter, Play, State
from ..text.modifiers import Modifiers

_CARD, _USUAL_QUALITY = 12.0, 8.5
"""What any card is worth, and about what its numbers add."""
_SPARE_ACTION = 4.0
"""What is left of a turn after a defeat goes toward the next."""
_THEIR_TURN, _OUR_NEXT_TURN = 0.35, 0.3
_SPREAD = 1.1
"""The logistic curve of this scale is close to the eight dice of one attack."""
_STUCK_BEHIND = 0.6
"""The share of its attack that a melee fighter in the rear is valued at."""


class _Blow(NamedTuple):
    attack: float
    is_ranged: bool


class _Mark(NamedTuple):
    """A fighter as a target."""

    guard: float
    health: int
    most_health: int
    is_in_front: bool
    worth: float


_WASTED = _Blow(0, is_ranged=False)


def _quality(attack: float, health: int, block: int, *, is_ranged: bool) -> float:
    return attack + 0.55 * health + 1.2 * block + (1.2 if is_ranged else 0)


def _worth(fighter: Fighter, *, wounds_heal: bool) -> float:
    is_in_front = fighter.place in FRONT
    attack = fighter.attack + sum(b.amount for b in fighter.boosts if (b.stat, b.until) == ("attack", "game"))
    attack_in_use = attack if is_in_front or fighter.is_ranged else attack * _STUCK_BEHIND
    health = fighter.most_health - fighter.scars if wounds_heal else fighter.health
    quality = _quality(attack_in_use, health, fighter.block, is_ranged=fighter.is_ranged)
    return _CARD + quality - (fighter.is_ranged and is_in_front)


def _reserve(play: Play, copy: Copy | None) -> float:
    """A little less than in play, so that fighters are not substituted for ever."""
    if not (card := copy and play.cards.get(copy.name)):
        return _CARD + _USUAL_QUALITY - 1.5
    numbers = card.number("attack") * _STUCK_BEHIND, card.number("health"), card.number("block")
    return _CARD + _quality(*numbers, is_ranged=bool(card.values["ranged"])) - 1.5


class _Side:
    def __init__(self, play: Play, modifiers: Modifiers, army: Army, dice: float) -> None:
        self.marks: list[_Mark] = []
        self._ready: list[_Blow] = []
        self._all: list[_Blow] = []
        wounds_heal = play.is_on("wounds_heal")
        for fighter in army.fighters:
            is_in_front, worth = in_front_line(play, fighter), _worth(fighter, wounds_heal=wounds_heal)
            guard = dice + fighter.block + total(modifiers.of(fighter, "defence"))
            guard += total(modifiers.of(fighter, "block"))
            healed = fighter.most_health if wounds_heal else fighter.health
            self.marks.append(_Mark(guard, fighter.health, healed, is_in_front, worth))
            blow = _WASTED
            if is_in_front or fighter.is_ranged:
                blow = _Blow(fighter.attack + total(modifiers.of(fighter, "attack")), fighter.is_ranged)
            self._all.append(blow)
            if not fighter.exhausted:
                self._ready.append(blow)
        self.strength = sum(mark.worth for mark in self.marks) + sum(_reserve(play, each) for each in army.reserves)
        self._ready.sort(reverse=True)
        self._all.sort(reverse=True)

    def outlook(self, marks: Sequence[_Mark], actions: int, *, is_now: bool) -> float:
        """What its best fighters may expect from falling on one of these. When all are spent, a new round begins."""
        in_front = [*self._ready, *self._all][:actions]
        shots = [blow for blow in self._ready if blow.is_ranged][:actions]
        gains = (_gain(in_front if mark.is_in_front else shots, mark, actions, is_now=is_now) for mark in marks)
        return max(gains, default=0)


def _gain(blows: Sequence[_Blow], mark: _Mark, actions: int, *, is_now: bool) -> float:
    short = (mark.health if is_now else mark.most_health) + 0.5
    gain = fallen = 0.0
    thrown = 0
    for spent, blow in enumerate(blows, 1):
        if blow is not _WASTED:
            thrown += 1
            short -= max(0.3, blow.attack - mark.guard)
            by_now = max(fallen, 1 / (1 + exp(min(30, short / (_SPREAD * thrown**0.5)))))
            gain += (by_now - fallen) * (mark.worth + (actions - spent) * _SPARE_ACTION)
            fallen = by_now
    return gain


class ZizeraxJudge(Judge[State]):
    def worth(self, play: Play, seat: int, hand: Hand) -> Worth:
        state, modifiers, pool = play.state, Modifiers(play), defence_dice(play)
        dice = -pool.luck((0,) * pool.size)
        sides = {army.seat: _Side(play, modifiers, army, dice) for army in state.armies if not army.is_out}
        now = lead({army.seat: 0 for army in state.armies} | {at: side.strength for at, side in sides.items()}, seat)
        if not state.turn or seat not in sides:
            return Worth(now)
        own = sides.pop(seat)
        marks = [mark for side in sides.values() for mark in side.marks]
        dangers = [side.outlook(own.marks, ACTIONS_A_TURN, is_now=False) for side in sides.values()]
        now += _OUR_NEXT_TURN * own.outlook(marks, ACTIONS_A_TURN, is_now=False)
        now -= _THEIR_TURN * max(dangers, default=0)
        return Worth(now, own.outlook(marks, state.actions_left, is_now=True) if state.active == seat else 0)

    def is_at_rest(self, play: Play, prompt: Prompt[Any]) -> bool:
        return prompt.key in ("action", "set-up")

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        """The blows that are likeliest to defeat come first."""
        odds = prompt.odds() if prompt.key == "action" else {}
        return sorted(options, key=lambda each: -odds.get(str(each), 0) if isinstance(each, Attack | Ability) else 0)

    def is_wordy(self, play: Play) -> bool:
        return play.state.has_printed_text
