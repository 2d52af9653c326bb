"""A race to bring down one land or the Hero. The last blows count most, and so do the Spils that are nearest."""

from functools import lru_cache
from math import sqrt
from typing import Any

from companion.engine.chance import Chance
from companion.engine.computer.hands import Hand
from companion.engine.computer.tactics import Judge, Worth
from companion.engine.prompts import Answer, Prompt
from companion.engine.windows import AnswerWindow

from ..names import POWER
from ..rules.blocking import Block
from ..rules.casting import PlaySpell
from ..rules.decks import SECTIONS, SHIELD_LIFE
from ..rules.lands import Ground
from ..rules.main_phase import MainPrompt
from ..rules.paying import PayPrompt, payment
from ..rules.position import Position
from ..rules.setting_up import GoFirst, Mulligan, MulliganPrompt
from ..rules.window import SlashWindow
from ..state import Play, Stack, State, Unit, other
from ..text.facts import card_set_of
from .dealer import facts, wish_for

_GOAL, _SPIL, _KEYWORD, _IN_HAND = 12.0, 1.0, 0.3, 0.7
_USUAL_SHIELD = SHIELD_LIFE / SECTIONS["Portal"]
_UNHARMED = 9.0
"""What `_endurance` gives for a whole land."""
_NEARNESS = (1.0, 0.7, 0.45, 0.3, 0.2, 0.1, 0.0)
"""By the shifts that a Spil is from a goal."""
_HEXES_TRIED = 3


def _endurance(position: Position, goal: Stack | Unit) -> float:
    """About twice the blows that it can take. What a Portal does not need of a blow is lost (V28)."""
    if isinstance(goal, Unit):
        return 0.8 * max(0, position.left(goal))
    top = position.left(goal) if goal.name else _USUAL_SHIELD
    return max(0, goal.left + (top + (goal.left - 1) * _USUAL_SHIELD) / 2)


@lru_cache(maxsize=64)
def _shifts_to(ground: Ground, goal: str) -> dict[str, int]:
    """From each hex to one from which the Portals or the Hero on this one can be attacked (V23)."""
    on_its_land = [cell for cell in ground.open if ground.land[cell] == ground.land.get(goal)]
    stands = on_its_land if goal in ground.portals else ground.beside[goal]
    farthest = len(_NEARNESS) - 1
    return {cell: min([farthest, *(steps[stand] for stand in stands)]) for cell, steps in ground.steps.items()}


class _Goals:
    """What a seat loses the game by losing."""

    def __init__(self, position: Position, seat: int) -> None:
        state = position.state
        goals: list[Stack | Unit] = [stack for stack in state.stacks.values() if stack.seat == seat]
        goals += filter(None, [state.hero(seat)])
        left = {goal.cell: _endurance(position, goal) for goal in goals}
        self.worth = _GOAL * sum(map(sqrt, left.values()))
        self._aims = [(_shifts_to(position.ground, at), sqrt(_UNHARMED / max(2, it))) for at, it in left.items()]

    def pull(self, cell: str) -> float:
        """1 where an unharmed goal can be attacked, more for a weakened one, and less with distance."""
        return max([urgency * _NEARNESS[shifts[cell]] for shifts, urgency in self._aims], default=0)

    def within_reach(self, cell: str) -> float:
        return max([urgency for shifts, urgency in self._aims if not shifts[cell]], default=0)


def _hexes_worth_trying(position: Position, seat: int, options: list[Any]) -> list[Any]:
    goals, summons = _Goals(position, other(seat)), dict[str, list[PlaySpell]]()
    for each in options:
        if isinstance(each, PlaySpell):
            summons.setdefault(each.card, []).append(each)
    for ways in summons.values():
        ways.sort(key=lambda each: -goals.pull(each.cell) if each.cell else 0)
    others = [each for each in options if not isinstance(each, PlaySpell)]
    return [*others, *(each for ways in summons.values() for each in ways[:_HEXES_TRIED])]


def _best_payment(prompt: PayPrompt, hand: Hand) -> Answer:
    """It keeps the colours that the rest of the hand needs."""
    costs = [facts(prompt.play, name).cost for name in hand.held if name]

    def still_payable(way: tuple[Any, ...]) -> int:
        left = [coin.colour for coin in prompt.purse if coin not in way]
        return sum(cost.total for cost in costs if cost.is_met_by(left))

    return payment(max(prompt.ways, key=still_payable))


class VarzJudge(Judge[State]):
    looks_further = True
    left_to_players = frozenset({"board"})

    def worth(self, play: Play, seat: int, hand: Hand) -> Worth:
        state, position, foe = play.state, Position(play), other(seat)
        goals = {each: _Goals(position, each) for each in (seat, foe)}
        now = goals[seat].worth - goals[foe].worth + _IN_HAND * (state.side(seat).hand - state.side(foe).hand)
        # Text that is applied by hand does nothing on a copy, so playing it must be its own reward.
        now -= 1.5 * _IN_HAND * sum(bool(facts(play, name).faces[0].reading.by_hand) for name in hand.held if name)
        prospects = 0.0
        for unit in state.units.values():
            if unit.is_hero:
                continue
            aims, power = goals[other(unit.seat)], position.power(unit)
            lasting = max(0, power - sum(b.amount for b in unit.boosts if (b.stat, b.until) == (POWER, "turn")))
            worth = _SPIL + lasting + _KEYWORD * len(position.front(unit).keywords)
            worth += (1 + 0.3 * lasting) * aims.pull(unit.cell)
            now += worth if unit.seat == seat else -worth
            is_ready = not unit.synced and state.turn not in (unit.arrived_on, unit.attacked_on)
            if is_ready and unit.seat == seat == state.active:
                prospects += 0.6 * min(power, 4) * aims.within_reach(unit.cell)
        return Worth(now, prospects)

    def is_at_rest(self, play: Play, prompt: Prompt[Any]) -> bool:
        return prompt.key == "main" or play.state.stage != "play"

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        if isinstance(prompt, MainPrompt):
            return _hexes_worth_trying(prompt.turn, prompt.seat, options)
        if isinstance(prompt, PayPrompt) and prompt.ways:
            return [_best_payment(prompt, hand)]
        if isinstance(prompt, MulliganPrompt):
            return [Mulligan(sum(wish_for(prompt.play, prompt.seat, name) < 0 for name in hand.held))]
        return [each for each in options if isinstance(each, GoFirst)] or options

    def expected_replies(self, window: AnswerWindow[State], seat: int) -> list[Answer]:
        assert isinstance(window, SlashWindow)
        may_be_blocked = window.assault and window.assault.seat == seat and not window.assault.blockers
        return window.replying.listed(Block) if may_be_blocked else []

    def is_wordy(self, play: Play) -> bool:
        return card_set_of(play.cards, play.setup.edition).has_printed
