"""A figure is worth the blows that it deals times those that it can take. Striking first is the rest of the game."""

from functools import lru_cache
from math import sqrt
from typing import Any

from companion.engine.cards import Card
from companion.engine.chance import Chance
from companion.engine.computer.hands import Hand
from companion.engine.computer.tactics import Judge, Worth, lead
from companion.engine.prompts import Prompt

from ..cards import leads
from ..rules.acting import Activate, Extract
from ..rules.aiming import aims_of
from ..rules.deaths import Rebirth, RebirthPrompt
from ..rules.growth import Growth
from ..rules.maps import FIRE
from ..rules.moving import FAR, Move
from ..rules.odds import Odds, odds_of, odds_of_dice
from ..rules.order import Order, sits_out
from ..rules.teams import Recruit, TeamPrompt, card_called
from ..rules.turns import TurnPrompt
from ..state import Figure, Play, State, Total, Unit, Weighing
from ..text.kits import Kit, kit_of

_FIGURE, _LEADER = 0.4, 1.3
"""What any figure is worth, and the factor for a Leader, who acts more often."""
_NOT_YET = 0.95
"""The share of a second life that is counted before it begins."""
_LAST_LIFE = 0.25
"""The share of a figure's worth that goes only with its death."""
_AT_ONCE, _AFTER_A_MOVE = 0.95, 0.6
"""The share of a blow that is counted before it is struck."""
_CAUTION, _PATIENCE = 0.4, 40
"""The share of the enemy's next blows that is feared. It wanes over so many turns, so that no game is a stand-off."""
_STEP_NEARER, _HIGH_GROUND = 0.03, 0.02
_NOT_EVADED, _FINDS_A_LINE, _USUAL_WOUND = 0.85, 0.6, 1.3
_TASTE = 0.25
"""How far chance may sway its choice of a character."""


@lru_cache(maxsize=4096)
def _might(attack: int, life: int, defense: int, movement: int, reach: int) -> float:
    blows = max(0.1, attack / 2 - 0.2) * (1 + 0.2 * (min(reach, 4) - 1)) * (0.8 + 0.1 * min(movement, 5))
    return _FIGURE + sqrt(blows * life * (1 + 0.35 * defense))


def _reach(kit: Kit, stats: dict[str, int]) -> int:
    return stats["range"] if kit.shoots else 1


def _worth(unit: Unit, life: float) -> float:
    """Each wound takes an equal share, so that a strong figure is worth wearing down."""
    stats = unit.stats
    whole = max(int(life), stats["life"], 1)
    might = _might(stats["attack"], whole, stats["defense"], stats["movement"], _reach(unit.kit, stats))
    share = _LAST_LIFE + (1 - _LAST_LIFE) * life / whole if life > 0 else 0
    return might * share * (_LEADER if unit.leads else 1)


def _second_life(state: State, unit: Unit) -> float:
    """M33, M35. Unless it is counted beforehand, a kill that brings a rebirth looks like a loss."""
    if unit.reborn or unit.declined or not (unit.leads or unit.card.values["reborn"]):
        return 0
    figures, stats = state.figures_of(unit), unit.stats
    if not (unit.leads or unit.index in state.may_return or any(figure.away != "dead" for figure in figures)):
        return 0
    attack = unit.began[0] if state.turn else stats["attack"]
    might = _might(attack, 1, 1, stats["movement"], _reach(unit.kit, stats))
    return _NOT_YET * might * (_LEADER if unit.leads else len(figures))


def _promise(play: Play, card: Card, growth: Growth) -> float:
    """Of a character that has spent its points on Attack and Life."""
    stats, points = growth.stats(card), min(20, max(0, growth.points(card)))
    reach = _reach(kit_of(card.text("attacks"), card.text("effect"), play.setup.edition), stats)
    returns = bool(leads(card) or card.values["reborn"])

    def with_attack(more: int) -> float:
        attack, movement = stats["attack"] + more, stats["movement"]
        first = _might(attack, stats["life"] + points - more, stats["defense"], movement, reach)
        return first + _might(attack, 1, 1, movement, reach) / 2 if returns else first

    return card.number("figures") * max(map(with_attack, range(points + 1)))


def _recruit(prompt: TeamPrompt, options: list[Recruit], chance: Chance) -> Recruit:
    """The Leader first. Characters with a past are the players' own, and are left to them."""
    play = prompt.play

    def appeal(answer: Recruit) -> tuple[bool, bool, float]:
        card = card_called(play, answer.card)
        promise = _promise(play, card, answer.growth or Growth()) * (1 + _TASTE * chance.random())
        return leads(card), card.key not in play.setup.carried, promise

    return max(options, key=appeal)


class _Field:
    def __init__(self, play: Play) -> None:
        self.play, self.state, self.ground = play, play.state, play.state.ground
        self.occupants = play.state.occupants()

    def loss(self, target: Figure, odds: Odds) -> float:
        unit = self.state.units[target.unit]
        whole, kill = _worth(unit, target.life), float(odds.kill)
        wounded = _worth(unit, max(1, target.life - _USUAL_WOUND))
        return kill * whole + (float(odds.wound) - kill) * (whole - wounded)

    def blow_at_once(self, figure: Figure) -> float:
        aims = aims_of(self.state, figure, self.occupants, self.play)
        blows = [(self.occupants[cell], attack) for cell, attacks in aims.items() for attack in attacks]
        return max((self.loss(foe, odds_of(self.play, figure, foe, attack)) for foe, attack in blows), default=0)

    def blow_after_a_move(self, figure: Figure, targets: list[Figure]) -> float:
        """A guess, which takes no heed of water or of who is in the way."""
        unit, best = self.state.units[figure.unit], 0.0
        movement, reach = unit.stats["movement"], _reach(unit.kit, unit.stats)
        for target in targets:
            steps = self.ground.steps_from[figure.cell][target.cell]
            if steps <= movement + reach:
                guard = self.state.units[target.unit].stats["defense"]
                is_above = self.ground.height[figure.cell] > self.ground.height[target.cell]
                dice = Weighing(Total(unit.stats["attack"] + is_above), Total(guard), (), armoured=False)
                loss = _NOT_EVADED * self.loss(target, odds_of_dice(self.play, dice, target.life))
                best = max(best, loss if steps <= movement + 1 else loss * _FINDS_A_LINE)
        return best

    def danger(self, own: list[Figure], foes: list[Figure]) -> float:
        """M9, M10: the most that a Leader and one other card that is not sitting out could do."""
        blows: dict[int, float] = {}
        for foe in foes:
            blows[foe.unit] = blows.get(foe.unit, 0) + self.blow_after_a_move(foe, own)
        best = {True: 0.0, False: 0.0}
        for index, blow in blows.items():
            if blow and not sits_out(self.state, unit := self.state.units[index]):
                best[unit.leads] = max(best[unit.leads], blow)
        return sum(best.values())

    def footing(self, figure: Figure, foes: list[Figure]) -> float:
        unit, cell = self.state.units[figure.unit], figure.cell
        steps = min((self.ground.walks_to(foe.cell).get(cell, FAR) for foe in foes), default=0)
        footing = _HIGH_GROUND * self.ground.height[cell] - _STEP_NEARER * steps
        if self.ground.terrain[cell] == FIRE and FIRE not in unit.elements:
            footing -= (_worth(unit, figure.life) - _worth(unit, figure.life - 1)) / 2
        return footing

    def prospects(self, foes: list[Figure]) -> float:
        """Of the acting card, and of a Leader that may follow it."""
        state, order, gain = self.state, Order(self.play), 0.0
        acting = [] if state.acting is None else [state.units[state.acting]]
        for unit in (*acting, *(each for each in order.may_start if each.leads and order.used)):
            is_acting = unit.index == state.acting
            for figure in state.standing(unit):
                if not (is_acting and figure.attacked):
                    may_move = not (is_acting and figure.moved)
                    later = _AFTER_A_MOVE * self.blow_after_a_move(figure, foes) if may_move else 0
                    gain += max(later, _AT_ONCE * self.blow_at_once(figure))
        return gain


class ZarmJudge(Judge[State]):
    left_to_players = frozenset({"map"})

    def worth(self, play: Play, seat: int, hand: Hand) -> Worth:
        state = play.state
        if not state.map:
            return Worth(0)
        field, strengths = _Field(play), {team.seat: 0.0 for team in state.teams}
        for figure in state.figures:
            if figure.away != "extracted":
                strengths[figure.seat] += _worth(state.units[figure.unit], figure.life)
        for unit in state.units:
            strengths[unit.seat] += _second_life(state, unit)
        own = [figure for figure in field.occupants.values() if figure.seat == seat]
        foes = [figure for figure in field.occupants.values() if figure.seat != seat]
        now = lead(strengths, seat) + sum(field.footing(figure, foes) for figure in own)
        now -= _CAUTION * max(0, 1 - state.turn / _PATIENCE) * field.danger(own, foes)
        is_acting = state.turn and state.active == seat and not state.closing
        return Worth(now, field.prospects(foes) if is_acting else 0)

    def is_at_rest(self, play: Play, prompt: Prompt[Any]) -> bool:
        return prompt.key == "action" or not play.state.turn

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        if isinstance(prompt, TeamPrompt) and (recruits := [each for each in options if isinstance(each, Recruit)]):
            return [_recruit(prompt, recruits, chance)]
        if isinstance(prompt, RebirthPrompt):
            # A rebirth brings back every dead figure of the card, so it waits for the last.
            return [Rebirth(not prompt.play.state.standing(prompt.unit))]
        if not isinstance(prompt, TurnPrompt):
            return options
        # Choosing a card and no more is only a way to let the turn go by.
        has_begun = prompt.turn.acting or prompt.turn.has_begun
        others = [each for each in options if not isinstance(each, Move | Extract)]
        others = [each for each in others if not (has_begun and isinstance(each, Activate))]
        return [*others, *sorted((each for each in options if isinstance(each, Move)), key=prompt.rank)]

    def is_wordy(self, play: Play) -> bool:
        return play.state.has_texts
