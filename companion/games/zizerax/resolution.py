"""Carries out an attack or an ability, and the passives that they set off (Z10 to Z13, Z16, Z17)."""

from dataclasses import dataclass, field
from typing import TypeVar

from msgspec.structs import replace

from companion.engine.effects import Clause, Effect, Reminder, Term
from companion.engine.events import Reminded
from companion.engine.prompts import Answer, Prompt, RollPrompt

from . import events
from .answers import Ability, Attack, Target
from .choosing import TargetPrompt
from .meanings import AGAINST, ANOTHER, CHOICES
from .reach import chosen_by, within_aim
from .state import Boost, Clash, Fighter, Play
from .sums import ATTACK_DICE, Standing, damage_to_defeat, defence_dice, meets, multiplier

A = TypeVar("A", bound=Answer)


def ability_name(ability: Effect | Reminder) -> str:
    return ability.name if isinstance(ability, Effect) and ability.name else "its ability"


def target_seat(play: Play, action: Attack | Ability) -> int:
    state = play.state
    if action.seat:
        return action.seat
    if isinstance(action, Ability):
        user = state.own.places[action.place]
        wanted = chosen_by(user.abilities()[action.number - 1]) if user else None
        if wanted is None or wanted.id == "friend":
            return state.active
    return state.foes_of(state.active)[0].seat


def target_of(play: Play, action: Attack | Ability) -> Fighter | None:
    return play.state.at(target_seat(play, action), action.target) if action.target else None


@dataclass
class _Named:
    """The fighters that an effect's words refer to."""

    other: Fighter | None = None
    attacker: Fighter | None = None
    picks: dict[int, Fighter | None] = field(default_factory=dict)
    """By the number of the clause that asks for each."""


class Resolution:
    """One action's worth of consequences."""

    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state
        # A passive fires once for each action or attack, so two fighters that answer each other must stop.
        self._fired: set[tuple[Fighter, Effect]] = set()
        self._defender = self.state.active

    async def _pose(self, prompt: Prompt[A]) -> A:
        prompt.parties = {self.state.active, self._defender, prompt.seat}
        return await prompt

    async def carry_out(self, fighter: Fighter, action: Attack | Ability) -> None:
        target = target_of(self.play, action)
        if isinstance(action, Attack):
            assert target is not None
            await self._attack(fighter, target)
            return
        ability = fighter.abilities()[action.number - 1]
        self.play.tell(events.AbilityUsed(fighter.name, ability_name(ability)))
        if isinstance(ability, Reminder):
            self.play.tell(Reminded(fighter.name, ability.text))
        else:
            await self._perform(fighter, ability, _Named(picks=dict.fromkeys(_choices(ability)[:1], target)))

    async def trigger(
        self, fighter: Fighter, trigger: str, other: Fighter | None = None, attacker: Fighter | None = None
    ) -> None:
        for effect in fighter.effects(trigger) if fighter.text else ():
            if (fighter, effect) not in self._fired and fighter.place:
                self._fired.add((fighter, effect))
                self.play.tell(events.Triggered(fighter.name, effect.name or effect.text))
                await self._perform(fighter, effect, _Named(other, attacker))

    async def _attack(self, attacker: Fighter, target: Fighter) -> None:
        play = self.play
        self._fired.clear()
        self._defender = target.seat
        play.tell(events.AttackDeclared(attacker.seat, attacker.name, target.name, play.player(target.seat)))
        await self.trigger(attacker, "attacks", target)
        await self.trigger(target, "attacked", attacker, attacker)
        damage = await self._throw(attacker, target) if attacker.place and target.place else 0
        self.state.expire("attack")
        await self._wound(attacker, target, damage)

    async def _throw(self, attacker: Fighter, target: Fighter) -> int:
        """Both rolls; returns the damage. The sums are read after each, as players may edit numbers meanwhile."""
        play = self.play
        clash = self.state.clash = Clash((attacker.seat, attacker.place), (target.seat, target.place))
        roll = await self._pose(
            RollPrompt(
                "attack-roll",
                "Z10",
                attacker.seat,
                ATTACK_DICE,
                f"Roll for {attacker.name}'s attack",
                f"{attacker.name}'s attack roll",
            )
        )
        clash.attack_faces = roll.faces
        before, score = Standing(play).sums(attacker, target), ATTACK_DICE.score(roll.faces)
        luck, total = ATTACK_DICE.luck(roll.faces), before.offence + score
        play.tell(
            events.AttackRolled(
                attacker.seat,
                attacker.name,
                roll.faces,
                score,
                luck,
                before.attack,
                before.attack_modifiers,
                total,
            )
        )

        dice = defence_dice(play)
        roll = await self._pose(
            RollPrompt(
                "defence-roll",
                "Z11",
                target.seat,
                dice,
                f"Roll for {target.name}'s defence",
                f"{target.name}'s defence roll",
            )
        )
        self.state.clash = None
        after, guard = Standing(play).sums(attacker, target), dice.score(roll.faces)
        total = after.offence + score
        damage = max(0, total - guard - after.defence)
        play.tell(
            events.DefenceRolled(
                target.seat, target.name, roll.faces, guard, dice.luck(roll.faces), dice is ATTACK_DICE
            )
        )
        play.tell(
            events.Struck(
                attacker.seat,
                attacker.name,
                target.name,
                target.health,
                guard,
                after.defence_modifiers,
                total,
                damage,
            )
        )
        return damage

    async def _wound(self, source: Fighter, target: Fighter, damage: int) -> None:
        if damage <= 0:
            return
        army = self.state.army(target.seat)
        if damage < damage_to_defeat(self.play, target):
            target.wounds += damage
            await self.trigger(target, "damaged", source, source)
            for friend in army.fighters:
                if friend is not target:
                    await self.trigger(friend, "friend_damaged", target, source)
            return
        hostile = source.seat != target.seat
        # Its last words are spoken from where it stood, so that it still has a row and neighbours.
        fallen = replace(target)
        army.bury(target)
        self.play.tell(events.Defeated(target.name, source.seat if hostile else None))
        await self.trigger(fallen, "defeated", source, source)
        for friend in army.fighters:
            await self.trigger(friend, "friend_defeated", None, source)
        if hostile:
            await self.trigger(source, "defeats")
        if army.is_out:
            self.play.tell(events.Eliminated(self.play.player(army.seat)))

    async def _perform(self, user: Fighter, effect: Effect, named: _Named) -> None:
        for number, clause in enumerate(effect.clauses):
            if times := multiplier(self.play, user, clause.conditions):
                targets = await self._targets(user, effect, number, named)
                if clause.action == "boost":
                    self._boost(user, effect, clause, targets, clause.amount * times)
                else:
                    for target in targets:
                        await self._act(user, effect, clause, target, clause.amount * times)

    async def _targets(self, user: Fighter, effect: Effect, number: int, named: _Named) -> list[Fighter]:
        wanted = effect.clauses[number].target
        assert wanted is not None
        if wanted.id == "this":
            return [user]
        if wanted.id == "neighbours":
            return self.state.army(user.seat).neighbours(user)
        if wanted.id in ("friends", "foes"):
            return within_aim(self.play, user, effect, wanted)
        if wanted.id in ("other", "attacker"):
            target = named.other if wanted.id == "other" else named.attacker
        else:
            asking = max(each for each in _choices(effect) if each <= number)
            if asking not in named.picks:
                named.picks[asking] = await self._ask(user, effect, effect.clauses[asking], named)
            target = named.picks[asking]
        return [target] if target and target.place else []

    async def _ask(self, user: Fighter, effect: Effect, clause: Clause, named: _Named) -> Fighter | None:
        assert clause.target is not None
        taken = [named.other, *named.picks.values()] if ANOTHER in clause.conditions else []
        if all(each in taken for each in within_aim(self.play, user, effect, clause.target)):
            return None
        answer = await self._pose(TargetPrompt(self.play, user, effect, clause.target, taken))
        if isinstance(answer, Target):
            return self.state.at(answer.seat, answer.place)
        self.play.tell(events.Skipped(user.name))
        return None

    def _boost(self, user: Fighter, effect: Effect, clause: Clause, targets: list[Fighter], amount: int) -> None:
        against = tuple(condition for condition in clause.conditions if condition.id in AGAINST)
        boost = Boost(clause.stat, amount, effect.name or user.name, clause.duration, user.seat, against)
        for target in targets:
            target.boosts += (boost,)
        if targets:
            self.play.tell(events.Boosted(tuple(each.name for each in targets), clause.stat, amount, clause.duration))

    async def _act(self, user: Fighter, effect: Effect, clause: Clause, target: Fighter, amount: int) -> None:
        play, army = self.play, self.state.army(user.seat)
        match clause.action:
            case "recall" if friends := army.fallen_friends(user):
                army.reserves.append(friends[-1])
                play.tell(events.Recalled(friends[-1].name))
                army.defeated = tuple(card for card in army.defeated if card is not friends[-1])
            case "hasten" if user.seat == self.state.active and self.state.turn:
                self.state.actions_left += 1
                play.tell(events.Hastened(play.player(user.seat)))
            case _ if not target.place or self.state.army(target.seat).conceded:
                pass
            case "strike" if user.place and target.seat != user.seat:
                gains = {"attack": amount, "pierce": int(Term("piercing") in clause.conditions)}
                source = effect.name or "ability"
                user.boosts += tuple(Boost(stat, n, source, "attack", user.seat) for stat, n in gains.items() if n)
                await self._attack(user, target)
            case "damage" if meets(clause.conditions, target):
                play.tell(
                    events.Hurt(user.seat, user.name, target.name, target.health, amount, user.seat != target.seat)
                )
                await self._wound(user, target, amount)
            case "heal" if target.wounds > 0:
                play.tell(events.Healed(target.name, target.health, min(amount, target.wounds)))
                target.wounds = max(0, target.wounds - amount)
            case "exhaust" | "ready" if target.exhausted != (clause.action == "exhaust"):
                target.exhausted = not target.exhausted
                play.tell(events.TokenChanged(target.name, target.exhausted))
            case "push" | "pull":
                self.move(target, ("r" if clause.action == "push" else "f") + target.place[1])
            case "swap" if user.place:
                self.move(user, target.place)

    def move(self, fighter: Fighter, to: str) -> None:
        if to != fighter.place:
            army = self.state.army(fighter.seat)
            other = army.places[to]
            self.play.tell(events.Moved(fighter.name, fighter.place, to, other.name if other else None))
            army.swap(fighter.place, to)


def _choices(effect: Effect) -> list[int]:
    """The numbers of the clauses for which the owner picks a fighter."""
    return [number for number, clause in enumerate(effect.clauses) if clause.target and clause.target.id in CHOICES]
