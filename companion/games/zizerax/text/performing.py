"""Carries out one effect, clause by clause."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from companion.engine.effects import Clause, Effect, Term

from .. import events
from ..rules.reach import within_aim
from ..state import Fighter, FighterBoost
from .choosing import TargetPrompt
from .meanings import AGAINST, ANOTHER, CHOICES
from .standing import meets, multiplier

if TYPE_CHECKING:
    from ..rules.resolution import Resolution


@dataclass
class Performance:
    """An effect under way, with the fighters that its words refer to."""

    resolution: "Resolution"
    user: Fighter
    effect: Effect
    other: Fighter | None = None
    attacker: Fighter | None = None
    picks: dict[int, Fighter | None] = field(default_factory=dict)
    """By the number of the clause that asks for each."""

    async def run(self) -> None:
        for number, clause in enumerate(self.effect.clauses):
            if times := multiplier(self.resolution.play, self.user, clause.conditions):
                targets = await self._targets(number)
                if clause.action == "boost":
                    self._boost(clause, targets, clause.amount * times)
                else:
                    for target in targets:
                        await self._act(clause, target, clause.amount * times)

    async def _targets(self, number: int) -> list[Fighter]:
        play, user, wanted = self.resolution.play, self.user, self.effect.clauses[number].target
        assert wanted is not None
        if wanted.id == "this":
            return [user]
        if wanted.id == "neighbours":
            return play.state.army(user.seat).neighbours(user)
        if wanted.id in ("friends", "foes"):
            return within_aim(play, user, self.effect, wanted)
        if wanted.id in ("other", "attacker"):
            target = self.other if wanted.id == "other" else self.attacker
        else:
            asking = max(each for each in picking_clauses(self.effect) if each <= number)
            if asking not in self.picks:
                self.picks[asking] = await self._ask(self.effect.clauses[asking])
            target = self.picks[asking]
        return [target] if target and self.resolution.is_in_play(target) else []

    async def _ask(self, clause: Clause) -> Fighter | None:
        assert clause.target is not None
        play = self.resolution.play
        taken = [self.other, *self.picks.values()] if ANOTHER in clause.conditions else []
        if all(each in taken for each in within_aim(play, self.user, self.effect, clause.target)):
            return None
        prompt = TargetPrompt(play, self.user, self.effect, clause.target, taken)
        picked: Fighter | None = await prompt.carry_out(await self.resolution.pose(prompt))
        return picked

    def _boost(self, clause: Clause, targets: list[Fighter], amount: int) -> None:
        against = tuple(condition for condition in clause.conditions if condition.id in AGAINST)
        boost = FighterBoost(
            clause.stat, amount, self.effect.name or self.user.name, clause.duration, self.user.seat, against
        )
        for target in targets:
            target.boosts += (boost,)
        if targets:
            names = tuple(each.name for each in targets)
            self.resolution.play.tell(events.Boosted(names, clause.stat, amount, clause.duration))

    async def _act(self, clause: Clause, target: Fighter, amount: int) -> None:
        resolution, user = self.resolution, self.user
        play, state = resolution.play, resolution.state
        army = state.army(user.seat)
        match clause.action:
            case "recall" if friends := army.fallen_friends(user):
                army.reserves.append(friends[-1])
                play.tell(events.Recalled(friends[-1].name))
                army.defeated = tuple(card for card in army.defeated if card is not friends[-1])
            case "hasten" if user.seat == state.active and state.turn:
                state.actions_left += 1
                play.tell(events.Hastened(play.player(user.seat)))
            case _ if not resolution.is_in_play(target) or state.army(target.seat).conceded:
                pass
            case "strike" if user.place and target.seat != user.seat:
                gains = {"attack": amount, "pierce": 1 if Term("piercing") in clause.conditions else 0}
                source = self.effect.name or "ability"
                user.boosts += tuple(
                    FighterBoost(stat, n, source, "attack", user.seat) for stat, n in gains.items() if n
                )
                await resolution.attack(user, target)
            case "damage" if meets(clause.conditions, target):
                await resolution.hurt(user, target, amount)
            case "heal":
                resolution.heal(target, amount)
            case "exhaust" | "ready":
                resolution.set_token(user, target, exhausted=clause.action == "exhaust")
            case "push" | "pull":
                resolution.shift(user, target, ("r" if clause.action == "push" else "f") + target.place[1])
            case "swap" if user.place:
                resolution.shift(user, user, target.place)


def picking_clauses(effect: Effect) -> list[int]:
    """The numbers of the clauses for which the owner picks a fighter."""
    return [number for number, clause in enumerate(effect.clauses) if clause.target and clause.target.id in CHOICES]
