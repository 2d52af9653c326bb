"""Carries out an attack or an ability, and the passives that they set off (Z10 to Z13, Z17)."""

from typing import TypeVar

from msgspec.structs import replace

from companion.engine.boosts import expire
from companion.engine.dice import Faces, Pool
from companion.engine.effects import Effect, Reminder
from companion.engine.events import Reminded
from companion.engine.events import total as total_of
from companion.engine.prompts import Answer, Prompt, RollPrompt

from .. import events
from ..state import Clash, Fighter, Play
from ..text.modifiers import Modifiers
from ..text.performing import Performance, picking_clauses
from .sums import ATTACK_DICE, damage_to_defeat, defence_dice, sums

A = TypeVar("A", bound=Answer)


def ability_name(ability: Effect | Reminder) -> str:
    return ability.name if isinstance(ability, Effect) and ability.name else "its ability"


class Resolution:
    """One action's worth of consequences."""

    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state
        # Z17: a passive fires once for each action or attack, so two fighters that answer each other must stop.
        self._fired: set[tuple[Fighter, Effect]] = set()
        self._defender = self.state.active

    def pose(self, prompt: Prompt[A]) -> Prompt[A]:
        prompt.parties = {self.state.active, self._defender, prompt.seat}
        return prompt

    async def use(self, fighter: Fighter, ability: Effect | Reminder, target: Fighter | None) -> None:
        self.play.tell(events.AbilityUsed(fighter.name, ability_name(ability)))
        if isinstance(ability, Reminder):
            self.play.tell(Reminded(fighter.name, ability.text))
        else:
            await Performance(self, fighter, ability, picks=dict.fromkeys(picking_clauses(ability)[:1], target)).run()

    async def trigger(
        self, fighter: Fighter, trigger: str, other: Fighter | None = None, attacker: Fighter | None = None
    ) -> None:
        """Z17: a passive costs no action."""
        for effect in fighter.effects(trigger) if fighter.text else ():
            if (fighter, effect) not in self._fired and fighter.place:
                self._fired.add((fighter, effect))
                self.play.tell(events.Triggered(fighter.name, effect.name or effect.text))
                await Performance(self, fighter, effect, other, attacker).run()

    async def attack(self, attacker: Fighter, target: Fighter) -> None:
        play = self.play
        self._fired.clear()
        self._defender = target.seat
        play.tell(events.AttackDeclared(attacker.seat, attacker.name, target.name, play.player(target.seat)))
        await self.trigger(attacker, "attacks", target)
        await self.trigger(target, "attacked", attacker, attacker)
        damage = await self._throw(attacker, target) if attacker.place and target.place else 0
        expire(self.state.boosted(), "attack")
        await self.wound(attacker, target, damage)

    async def _roll(self, fighter: Fighter, purpose: str, rule: str, dice: Pool) -> Faces:
        what = f"{fighter.name}'s {purpose}"
        prompt = RollPrompt(f"{purpose}-roll", rule, fighter.seat, dice, f"Roll for {what}", f"{what} roll")
        return (await self.pose(prompt)).faces

    async def _throw(self, attacker: Fighter, target: Fighter) -> int:
        """Both rolls; returns the damage. The sums are read after each, as players may edit numbers meanwhile."""
        play, seat, name = self.play, attacker.seat, attacker.name
        clash = self.state.clash = Clash((seat, attacker.place), (target.seat, target.place))
        faces = clash.attack_faces = await self._roll(attacker, "attack", "Z10", ATTACK_DICE)
        modifiers, score, luck = Modifiers(play), ATTACK_DICE.score(faces), ATTACK_DICE.luck(faces)
        bonuses = tuple(modifiers.of(attacker, "attack", target))
        total = attacker.attack + score + total_of(bonuses)  # Z10
        play.tell(events.AttackRolled(seat, name, faces, score, luck, attacker.attack, bonuses, total))

        dice = defence_dice(play)
        faces = await self._roll(target, "defence", "Z11", dice)
        self.state.clash = None
        known, guard = sums(modifiers, attacker, target), dice.score(faces)
        total = known.offence + score
        damage = max(0, total - guard - known.defence)  # Z12
        play.tell(events.DefenceRolled(target.seat, target.name, faces, guard, dice.luck(faces), dice is ATTACK_DICE))
        play.tell(events.Struck(seat, name, target.name, target.health, guard, known.defence_modifiers, total, damage))
        return damage

    async def wound(self, source: Fighter, target: Fighter, damage: int) -> None:
        """Z13: all damage, from dice or from an effect, lowers health or defeats here."""
        if damage <= 0:
            return
        army = self.state.army(target.seat)
        if damage < damage_to_defeat(self.play, target):
            target.wounds += damage
            await self.trigger(target, "damaged", source, source)
            for friend in army.fighters:
                if friend is not target and friend.effects("friend_damaged"):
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

    def move(self, fighter: Fighter, to: str) -> None:
        """Z6: it changes places with whoever stands there."""
        if to != fighter.place:
            army = self.state.army(fighter.seat)
            other = army.places[to]
            self.play.tell(events.Moved(fighter.name, fighter.place, to, other.name if other else None))
            army.swap(fighter.place, to)
