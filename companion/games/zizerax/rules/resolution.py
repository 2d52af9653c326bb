"""Carries out an attack or an ability, and the passives that they set off (Z10 to Z13, Z17)."""

from typing import TypeVar

from msgspec.structs import replace

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.records import Due, Happening
from companion.engine.boosts import expire
from companion.engine.dice import Pool
from companion.engine.effects import Effect, Reminder
from companion.engine.events import Modifier, Reminded
from companion.engine.events import total as total_of
from companion.engine.language.meaning import Ability, ByHand
from companion.engine.prompts import Answer, Prompt, Roll, RollPrompt

from .. import events
from ..state import FRONT, Clash, Fighter, Play
from ..text.deeds import Deeds
from ..text.dice import Throw
from ..text.modifiers import Modifiers
from ..text.performing import Performance, picking_clauses
from ..text.table import BY_ABILITY, aim_by, attack_by, text_of, thing_of
from ..text.terms import MOST_TAGGED, SURVIVED, at_least
from ..text.usable import Usable, name_of
from . import permits
from .sums import ATTACK_DICE, counts_of_pluses, damage_to_defeat, defence_dice, pools, sums

A = TypeVar("A", bound=Answer)


def ability_name(ability: Usable) -> str:
    return name_of(ability) or "its ability"


class Resolution:
    """One action's worth of consequences."""

    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state
        # Z17: a passive fires once for each action or attack, so two fighters that answer each other must stop.
        self._fired: set[tuple[Fighter, Effect]] = set()
        self._fallen: list[Fighter] = []
        self._defender = self.state.active
        self.world = Deeds(self) if self.state.has_printed_text else None
        """What plays printed text, in a game that has any."""

    def happened(
        self,
        event: str,
        actor: Fighter | None = None,
        target: Fighter | None = None,
        tags: tuple[str, ...] = (),
        amount: int = 0,
    ) -> None:
        if self.world:
            one, other = (thing_of(each) if each else None for each in (actor, target))
            self.world.happened(event, one, other, tags, amount)

    async def settle(self) -> None:
        """Carries out the printed texts that have been set off."""
        if self.world:
            await self.world.settle()
            self.world.refresh()

    def pose(self, prompt: Prompt[A]) -> Prompt[A]:
        prompt.parties = {self.state.active, self._defender, prompt.seat}
        return prompt

    async def use(self, fighter: Fighter, ability: Usable, target: Fighter | None) -> None:
        self.play.tell(events.AbilityUsed(fighter.name, ability_name(ability)))
        if isinstance(ability, Reminder):
            self.play.tell(Reminded(fighter.name, ability.text))
        elif isinstance(ability, Effect):
            await Performance(self, fighter, ability, picks=dict.fromkeys(picking_clauses(ability)[:1], target)).run()
        else:
            self._declare(fighter, ability, target)
        self.happened("ability", fighter)
        await self.settle()

    def _declare(self, fighter: Fighter, ability: Ability | ByHand, target: Fighter | None) -> None:
        world, text = self.world, text_of(fighter)
        assert world is not None
        if isinstance(ability, Ability):
            world.use(text, ability, [thing_of(target)] if target else [])
        else:
            world.records.due.append(Due(text, world.reading(text).by_hand.index(ability), by_hand=True))

    async def trigger(
        self, fighter: Fighter, trigger: str, other: Fighter | None = None, attacker: Fighter | None = None
    ) -> None:
        """Z17: a passive costs no action."""
        for effect in fighter.effects(trigger) if fighter.text else ():
            if (fighter, effect) not in self._fired and fighter.place:
                self._fired.add((fighter, effect))
                self.play.tell(events.Triggered(fighter.name, effect.name or effect.text))
                await Performance(self, fighter, effect, other, attacker).run()

    async def attack(self, attacker: Fighter, target: Fighter) -> int:
        """Returns the damage that it dealt."""
        play, world = self.play, self.world
        self._fired.clear()
        self._defender = target.seat
        play.tell(events.AttackDeclared(attacker.seat, attacker.name, target.name, play.player(target.seat)))
        tags = attack_by(attacker, target).tags if world else ()
        if world:
            self.state.fight, self.state.rolls = attack_by(attacker, target), {}
            self.happened("attack", attacker, target, tags)
        await self.trigger(attacker, "attacks", target)
        await self.trigger(target, "attacked", attacker, attacker)
        if world and self.state.fight:
            await self.settle()
            # Another fighter may have stepped in.
            target = world.fighter(self.state.fight.target) or target
        is_made = bool(attacker.place and target.place)
        victim, damage = await self._throw(attacker, target) if is_made else (target, 0)
        expire(self.state.boosted(), "attack")
        if world:
            if damage and world.has(attacker, "lasting wounds"):
                victim.scars += damage
            if damage and attacker.place and world.has(attacker, "lifesteal"):
                self.heal(attacker, damage)
            world.end_attack()
            self.state.fight = None
            if is_made:
                world.note(thing_of(attacker), "attacked")
                world.note(thing_of(target), "been attacked")
                self.happened("hit" if damage else "miss", attacker, victim, self._tagged(tags, victim, damage), damage)
                self.happened("after attack", attacker, target, tags)
        await self._land(attacker, victim, damage, tags)
        if is_made and target.place:
            self.happened("survive", attacker, target, tags)
        await self.settle()
        return damage

    async def _land(self, attacker: Fighter, target: Fighter, damage: int, tags: tuple[str, ...]) -> None:
        place, over = target.place, damage - target.health
        tramples = over > 0 and place in FRONT and permits.reason_for(self.play, attacker, "trample")
        await self.wound(attacker, target, damage, tags)
        if tramples and not target.place and (behind := self.state.at(target.seat, f"r{place[1]}")):
            await self.hurt(attacker, behind, over)

    async def _roll(self, fighter: Fighter, purpose: str, rule: str, dice: Pool) -> Roll:
        if not dice.size:
            return Roll(dice.die, ())
        what = f"{fighter.name}'s {purpose}"
        prompt = RollPrompt(f"{purpose}-roll", rule, fighter.seat, dice, f"Roll for {what}", f"{what} roll")
        prompt.outcomes = counts_of_pluses(self.play, dice)
        roll: Roll = await self.pose(prompt)
        if not self.world:
            return roll
        faces = await Throw(self.world, thing_of(fighter), purpose, dice, roll.faces).finished()
        self.state.rolls[purpose] = faces
        return Roll(dice.die, faces, roll.outcome)

    async def _throw(self, attacker: Fighter, target: Fighter) -> tuple[Fighter, int]:
        """Both rolls; returns who takes the damage, and how much.

        The sums are read after each roll, as players may edit numbers meanwhile.
        """
        play, seat, name = self.play, attacker.seat, attacker.name
        ours, dice = pools(play, attacker, target)
        clash = self.state.clash = Clash((seat, attacker.place), (target.seat, target.place))
        faces = clash.attack_faces = (await self._roll(attacker, "attack", "Z10", ours)).faces
        modifiers, score, luck = Modifiers(play), ours.score(faces), ours.luck(faces)
        bonuses = tuple(modifiers.of(attacker, "attack", target))
        total = attacker.attack + score + total_of(bonuses)  # Z10
        play.tell(events.AttackRolled(seat, name, faces, score, luck, attacker.attack, bonuses, total))

        roll = await self._roll(target, "defence", "Z11", dice)
        faces, self.state.clash = roll.faces, None
        if self.world:
            self.happened("rolled", attacker, target, attack_by(attacker, target).tags)
            await self.settle()
            if not (attacker.place and target.place):
                return target, 0
        known, guard = sums(modifiers, attacker, target), dice.score(faces)
        total, guards = known.offence + score, known.defence_modifiers
        damage = max(0, total - guard - known.defence)  # Z12
        if faces:
            is_net = defence_dice(play) is ATTACK_DICE
            told = () if roll.outcome else faces
            play.tell(events.DefenceRolled(target.seat, target.name, told, guard, dice.luck(faces), is_net))
        if self.world:
            target, damage, changes = await self._past_texts(attacker, target, total - guard - known.defence)
            guards += changes
        if target.place:
            play.tell(events.Struck(seat, name, target.name, target.health, guard, guards, total, damage))
        return target, damage

    async def _past_texts(
        self, attacker: Fighter, target: Fighter, lead: int
    ) -> tuple[Fighter, int, tuple[Modifier, ...]]:
        """Who takes an attack's damage, what texts and players leave of it, and their changes as terms of the guard."""
        world = self.world
        assert world is not None
        victim = world.fighter(world.stand_in(thing_of(target))) or target
        (least, reason), raised = world.least_damage(attacker), []
        if least and lead < least:
            raised, lead = [Modifier(lead - least, reason)], least
        if lead > 0 and victim is target:
            victim = await world.guard_of(target)
        damage, steps = world.damage_to(replace(attack_by(attacker, victim), event="damage", amount=max(0, lead)))
        changes = raised + [Modifier(-step.amount, step.reason) for step in steps]
        names = " and ".join(dict.fromkeys(due.text.card for due in world.records.held))
        result = max(0, await world.held_result(damage))
        if result != damage:
            changes.append(Modifier(damage + min(0, lead) - result, f"{names}, by hand"))
        return victim, result if victim.place else 0, tuple(changes)

    async def hurt(self, source: Fighter, target: Fighter, amount: int, cause: str = "") -> bool:
        """An effect's damage, which has no dice and meets no block. `cause` is the card whose printed text it is."""
        is_hostile, dealt, changes = source.seat != target.seat, amount, list[Modifier]()
        if self.world:
            # Damage to a card's own side is a price, which nobody else can pay.
            target = await self.world.guard_of(target) if is_hostile else target
            # A card's bonus to the damage that it deals is not for its own side.
            blow = Happening("damage", thing_of(source) if is_hostile else None, thing_of(target), BY_ABILITY, amount)
            amount, changes = self.world.damage_to(blow)
            if is_hostile and self.world.has(source, "lasting wounds"):
                target.scars += amount
        told = source.seat, cause or source.name, target.name, target.health, amount, is_hostile
        self.play.tell(events.HurtPastText(*told, dealt, tuple(changes)) if changes else events.Hurt(*told))
        await self.wound(source, target, amount, BY_ABILITY)
        return amount > 0

    async def wound(self, source: Fighter, target: Fighter, damage: int, tags: tuple[str, ...] = ()) -> None:
        """Z13: all damage, from dice or from an effect, lowers health or defeats here."""
        if damage <= 0:
            return
        tagged, stands = self._tagged(tags, target, damage), self.lower_health(target, damage)
        self.happened("damage", source, target, tagged, damage)
        if self.world:
            self.world.note(thing_of(target), "been damaged")
        if not stands:
            await self.defeat(source, target, tags)
            return
        await self.trigger(target, "damaged", source, source)
        for friend in self.state.army(target.seat).fighters:
            if friend is not target and friend.effects("friend_damaged"):
                await self.trigger(friend, "friend_damaged", target, source)

    def _tagged(self, tags: tuple[str, ...], target: Fighter, damage: int) -> tuple[str, ...]:
        """With what a trigger may ask of damage that is about to be dealt."""
        if not self.world:
            return tags
        survived = [SURVIVED] if damage < damage_to_defeat(self.play, target) else []
        return *tags, *survived, *map(at_least, range(2, min(damage, MOST_TAGGED) + 1))

    def lower_health(self, target: Fighter, amount: int) -> bool:
        """False, with nothing changed, if that much defeats it."""
        stands = amount < damage_to_defeat(self.play, target)
        target.wounds += amount if stands else 0
        return stands

    async def defeat(self, source: Fighter, target: Fighter, tags: tuple[str, ...] = BY_ABILITY) -> None:
        if self.world and (stands := self.world.grants(thing_of(target), "last stand")):
            self.world.spend(stands[0])
            target.wounds = max(0, target.most_health - stands[0].amount)
            self.play.tell(EffectNoted(stands[0].reason, f"{target.name} stays in play, on {target.health} health"))
        else:
            await self.bury(source, target, tags)

    async def bury(self, source: Fighter, target: Fighter, tags: tuple[str, ...]) -> None:
        army, hostile = self.state.army(target.seat), source.seat != target.seat
        self.happened("defeat", source, target, tags)
        # Its last words are spoken from where it stood, so that it still has a row and neighbours.
        self._fallen.append(fallen := replace(target))
        army.bury(target)
        if self.world:
            self.world.forget(thing_of(fallen))
            self.world.note(self.world.player(target.seat), "fallen")
            if hostile:
                self.world.note(thing_of(source), "kills", ["game"])
        self.play.tell(events.Defeated(target.name, source.seat if hostile else None))
        await self.trigger(fallen, "defeated", source, source)
        for friend in army.fighters:
            await self.trigger(friend, "friend_defeated", None, source)
        if hostile:
            await self.trigger(source, "defeats")
        if army.is_out and not self._may_come_back(fallen):
            self.play.tell(events.Eliminated(self.play.player(army.seat)))

    def is_in_play(self, fighter: Fighter) -> bool:
        """Z13: one that has fallen keeps its place for its last words, but nothing more can be done to it."""
        if fighter not in self._fallen:
            return bool(fighter.place)
        # Before the third edition it can be hit, and fall once more.
        return self.play.setup.edition < 3 and sum(each.card is fighter.card for each in self._fallen) < 2

    def _may_come_back(self, fallen: Fighter) -> bool:
        """Whether its own text has just been set off to put it back into the Reserves."""
        if not (self.world and fallen.printed):
            return False
        text = text_of(fallen)
        return any(
            step.verb in ("recall", "rise") and self.world.uses_left(text, ability)
            for ability in self.world.reading(text).abilities
            for step in ability.steps
        )

    def _is_spared(self, source: Fighter, target: Fighter, trait: str) -> bool:
        reason = self.world.has(target, trait, aim_by(source, target)) if self.world else ""
        if reason:
            self.play.tell(EffectNoted(reason, f"{target.name} {trait}"))
        return bool(reason)

    def heal(self, target: Fighter, amount: int) -> bool:
        if target.wounds <= 0 or self._is_spared(target, target, "cannot be healed"):
            return False
        healed = min(amount, target.wounds)
        self.play.tell(events.Healed(target.name, target.health, healed))
        target.wounds = max(0, target.wounds - amount)
        target.scars = min(target.scars, target.wounds)
        if self.world and (marks := self.world.records.marks.get(thing_of(target).id)):
            expire([marks], "healed")
        self.happened("heal", None, target, amount=healed)
        return True

    def set_token(self, source: Fighter, target: Fighter, *, exhausted: bool) -> bool:
        if target.exhausted == exhausted:
            return False
        if exhausted and source is not target and self._is_spared(source, target, "cannot be exhausted"):
            return False
        target.exhausted = exhausted
        self.play.tell(events.TokenChanged(target.name, exhausted))
        if exhausted:
            self.happened("exhausted", None, target)
        return True

    def shift(self, source: Fighter, fighter: Fighter, to: str) -> bool:
        """A move by an effect, which either of the two fighters may be proof against."""
        moved = [each for each in (fighter, self.state.at(fighter.seat, to)) if each and each is not source]
        if to == fighter.place or any(self._is_spared(source, each, "cannot be moved") for each in moved):
            return False
        self.move(fighter, to)
        return True

    def move(self, fighter: Fighter, to: str) -> None:
        """Z6: it changes places with whoever stands there."""
        if to != fighter.place:
            army = self.state.army(fighter.seat)
            other, start = army.places[to], fighter.place
            self.play.tell(events.Moved(fighter.name, fighter.place, to, other.name if other else None))
            army.swap(fighter.place, to)
            if self.world:
                self.world.note(thing_of(fighter), "moved")
                self.happened("move", fighter)
                for each in filter(None, (fighter, other) if start[0] != to[0] else ()):
                    self.happened("advance" if each.place in FRONT else "retreat", each)

    def withdraw(self, fighter: Fighter) -> None:
        """Z7: the first half of a substitution."""
        state, army, place = self.state, self.state.own, fighter.place
        if self.world:
            self.happened("withdraw", None, fighter)
            self.world.forget(thing_of(fighter))
        # With no Reserve this was waived, so there is a card that the count had missed.
        army.reserves = [*(army.reserves or [None]), fighter.card]
        state.stage, state.vacated = "substitute", army.remove(fighter)
        self.play.tell(events.Withdrawn(fighter.name, place))

    async def welcome(self, fighter: Fighter, *, is_substitute: bool = False) -> None:
        """What a fighter sets off by entering play."""
        if self.world:
            self.world.note(thing_of(fighter), "entered play")
        self.happened("enter", None, fighter)
        if is_substitute:
            self.happened("substitute", None, fighter)
        await self.trigger(fighter, "enters")
