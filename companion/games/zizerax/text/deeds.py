"""What the verbs of printed text do to the armies. The tools of the by-hand step are the same verbs."""

from typing import TYPE_CHECKING

from companion.engine.abilities.events import EffectNoted
from companion.engine.abilities.performing import agrees
from companion.engine.abilities.records import Happening, Lasting, Marks, Text, Thing
from companion.engine.abilities.table import Deed
from companion.engine.dice import FUDGE, Pool
from companion.engine.language.lexicon import Trait
from companion.engine.language.meaning import BOOST, SPACE, Step
from companion.engine.language.sense import quality_of
from companion.engine.prompts import RollPrompt

from .. import events
from ..rules.enlisting import enlisted
from ..state import PLACES, Copy, Fighter, steps_between
from .table import BY_ABILITY, Battlefield, attack_by, is_lingering, place_of, thing_of
from .terms import FALLEN, FRONT_LINE, ON_TOP, PIERCING, SHUFFLED, TWICE, UNDER

if TYPE_CHECKING:
    from ..rules.resolution import Resolution


class Deeds(Battlefield):
    def __init__(self, resolution: "Resolution") -> None:
        super().__init__(resolution.play)
        self.resolution, self.state = resolution, resolution.state

    def _target(self, deed: Deed) -> Fighter:
        fighter = self.fighter(deed.thing)
        assert fighter is not None, "A deed is done to a thing that is in play."
        return fighter

    def _source(self, text: Text) -> Fighter:
        """One that has left play is only a name and a side."""
        assert text.this is not None
        gone = Copy(text.card, serial=int(text.this.id))
        return self.fighter(text.this) or Fighter(gone, text.seat, "", 0, 0, race=text.this.kinds)

    def _is_spared(self, deed: Deed, trait: str, words: str) -> bool:
        aim = Happening("aim", deed.text.this, deed.thing, BY_ABILITY)
        if reason := self.reason_for(deed.thing, trait, aim):
            self.play.tell(EffectNoted(reason, f"{deed.thing.name} {words}"))
        return bool(reason)

    # Health

    async def do_damage(self, deed: Deed) -> bool:
        text = deed.text
        # Nobody deals poison, so it sets off nothing that its victim does on dealing damage, or to an attacker.
        is_nobodys = is_lingering(text) and self.play.setup.edition >= 4
        source = Fighter(Copy(text.card), text.seat, "", 0, 0) if is_nobodys else self._source(text)
        return await self.resolution.hurt(source, self._target(deed), deed.amount, text.card)

    async def do_lose_life(self, deed: Deed) -> None:
        """It is no damage, so nothing lessens it and nothing answers it."""
        source, target = self._source(deed.text), self._target(deed)
        is_hostile = source.seat != target.seat
        self.play.tell(events.Hurt(source.seat, source.name, target.name, target.health, deed.amount, is_hostile))
        if not self.resolution.lower_health(target, deed.amount):
            await self.resolution.defeat(source, target)

    def do_heal(self, deed: Deed) -> bool:
        return self.resolution.heal(self._target(deed), deed.amount)

    def do_heal_fully(self, deed: Deed) -> bool:
        return self.resolution.heal(self._target(deed), self._target(deed).wounds)

    async def do_defeat(self, deed: Deed) -> None:
        await self.resolution.defeat(self._source(deed.text), self._target(deed))

    async def do_give_up(self, deed: Deed) -> None:
        await self.resolution.bury(self._source(deed.text), self._target(deed), BY_ABILITY)

    def do_cleanse(self, deed: Deed) -> None:
        fighter = self._target(deed)
        fighter.boosts = tuple(each for each in fighter.boosts if each.amount > 0)
        if marks := self.records.marks.get(deed.thing.id):
            marks.boosts = [each for each in marks.boosts if not self._is_a_penalty(each)]
        self.play.tell(EffectNoted(deed.name, f"{fighter.name} loses its penalties"))

    def _is_a_penalty(self, boost: Lasting) -> bool:
        if boost.stat.endswith("counters"):
            return False
        quality = quality_of(self.language.lexicon, Step(BOOST, what=boost.stat))
        is_bad = boost.stat == "damage taken" or (isinstance(quality, Trait) and quality.is_harmful)
        return is_bad == (boost.amount > 0)

    # Tokens and actions

    def do_exhaust(self, deed: Deed) -> bool:
        """`what` is the ailment that it stands for, if any."""
        if deed.what and self._is_spared(deed, f"proof against {deed.what}", f"is never {deed.what}"):
            return False
        return self.resolution.set_token(self._source(deed.text), self._target(deed), exhausted=True)

    def do_ready(self, deed: Deed) -> bool:
        return self.resolution.set_token(self._source(deed.text), self._target(deed), exhausted=False)

    def do_more_actions(self, deed: Deed) -> bool:
        if deed.thing.seat != self.state.active:
            return False
        self.state.actions_left += deed.amount
        for _ in range(deed.amount):
            self.play.tell(events.Hastened(deed.thing.name))
        return True

    def do_fewer_actions(self, deed: Deed) -> None:
        self.state.army(deed.thing.seat).actions_lost += deed.amount
        self.play.tell(events.Slowed(deed.thing.name, deed.amount))

    # Places

    async def do_move(self, deed: Deed) -> bool:
        fighter, is_diagonal = self._target(deed), self.play.is_on("diagonal_moves")
        if deed.thing == deed.text.this and self._is_spared(deed, "cannot move", "cannot move"):
            return False
        near = [to for to in PLACES if 0 < steps_between(fighter.place, to, is_diagonal) <= deed.amount]
        spaces = [Thing(to, "", fighter.seat, f"p{fighter.seat} {to}", SPACE) for to in near]
        space = await self.choose(deed.text.seat, f"For {deed.name}, pick a place for {fighter.name}", spaces)
        return space is not None and self.resolution.shift(self._source(deed.text), fighter, place_of(space))

    def do_place(self, deed: Deed) -> None:
        assert deed.whom is not None
        self.resolution.move(self._target(deed), place_of(deed.whom))

    def do_push(self, deed: Deed) -> bool:
        fighter = self._target(deed)
        return self.resolution.shift(self._source(deed.text), fighter, f"r{fighter.place[1]}")

    def do_pull(self, deed: Deed) -> bool:
        fighter = self._target(deed)
        return self.resolution.shift(self._source(deed.text), fighter, f"f{fighter.place[1]}")

    def do_swap(self, deed: Deed) -> bool:
        other = self.fighter(deed.whom)
        if other is None or other.seat != deed.thing.seat:
            self.play.tell(EffectNoted(deed.name, "fighters change places only within one army"))
            return False
        return self.resolution.shift(self._source(deed.text), self._target(deed), other.place)

    # Piles

    def do_withdraw(self, deed: Deed) -> bool:
        return self._to_reserves(deed.thing, UNDER)

    def do_withdraw_to_top(self, deed: Deed) -> bool:
        return self._to_reserves(deed.thing, ON_TOP)

    def do_shuffle_in(self, deed: Deed) -> bool:
        return self._to_reserves(deed.thing, SHUFFLED)

    def do_rotate(self, deed: Deed) -> None:
        army = self.state.army(deed.thing.seat)
        army.reserves = army.reserves[1:] + army.reserves[:1]
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name}'s top Reserve goes under the others"))

    def do_recall(self, deed: Deed) -> bool:
        """For the card whose defeat set the text off."""
        assert deed.happening is not None and deed.happening.target is not None
        fallen = [each for each in self.things(FALLEN) if each.id == deed.happening.target.id]
        return bool(fallen) and self._to_reserves(fallen[0], deed.what)

    async def do_revive(self, deed: Deed) -> bool:
        return await self._revive(deed, deed.thing, None)

    async def do_revive_weak(self, deed: Deed) -> bool:
        return await self._revive(deed, deed.thing, deed.amount)

    async def do_rise(self, deed: Deed) -> bool:
        """For the card whose defeat set the text off."""
        assert deed.happening is not None and deed.happening.target is not None
        return await self._revive(deed, deed.happening.target, int(deed.what) if deed.what.isdigit() else None)

    async def _revive(self, deed: Deed, thing: Thing, health: int | None) -> bool:
        army = self.state.army(thing.seat)
        copy = next((each for each in army.defeated if str(each.serial) == thing.id), None)
        kept = self.state.vacated if army is self.state.own else ""
        empty = [place for place in PLACES if not army.places[place] and place != kept]
        places = [place_of(thing)] if place_of(thing) in empty else empty
        if copy is None or (card := self.play.cards.get(copy.name)) is None:
            return False
        spaces = [Thing(place, "", thing.seat, f"p{thing.seat} {place}", SPACE) for place in places]
        if (space := await self.choose(thing.seat, f"For {deed.name}, pick a place for {copy.name}", spaces)) is None:
            return False
        fighter = enlisted(self.play, card, copy.number, thing.seat, place_of(space), copy)
        fighter.wounds = 0 if health is None else max(0, fighter.full_health - health)
        army.defeated = tuple(each for each in army.defeated if each is not copy)
        army.enter(fighter)
        self.play.tell(events.Placed(self.play.player(thing.seat), fighter.name, fighter.place, exhausted=False))
        await self.resolution.welcome(fighter)
        return True

    def do_substitute(self, deed: Deed) -> bool:
        if deed.thing.seat != self.state.active or self.state.stage != "reckon" or not self.state.own.reserves:
            return False
        if self._is_spared(deed, "cannot be substituted", "cannot be substituted"):
            return False
        self.resolution.withdraw(self._target(deed))
        return True

    def do_peek(self, deed: Deed) -> None:
        cards = min(deed.amount, len(self.state.army(deed.thing.seat).reserves))
        words = f"{self.play.player(deed.text.seat)} looks at the top {cards} of {deed.thing.name}'s Reserves"
        self.play.tell(EffectNoted(deed.name, words))

    def do_reorder(self, deed: Deed) -> None:
        """The cards are moved unseen, so what was known of their order is lost."""
        reserves = self.state.army(deed.thing.seat).reserves
        cards = min(deed.amount, len(reserves))
        if cards > 1:
            reserves[:cards] = [None] * cards
        words = f"{self.play.player(deed.text.seat)} puts the top {cards} of {deed.thing.name}'s Reserves in any order"
        self.play.tell(EffectNoted(deed.name, words))

    def _to_reserves(self, thing: Thing, where: str) -> bool:
        """One that was in play leaves a gap, which is filled as after a defeat (Z5)."""
        army = self.state.army(thing.seat)
        if fighter := self.fighter(thing):
            army.bury(fighter)
            self.forget(thing)
        card = next(each for each in army.defeated if str(each.serial) == thing.id)
        army.defeated = tuple(each for each in army.defeated if each is not card)
        army.reserves.insert(len(army.reserves) if where == UNDER else 0, card)
        if where == SHUFFLED and army.reserves[1:]:
            army.reserves = [None] * len(army.reserves)
        self.play.tell(events.Returned(card.name, place_of(thing) or "the defeated", where))
        return True

    # Attacks and dice

    def do_intercept(self, deed: Deed) -> bool:
        fight = self.state.fight
        attacker = self.fighter(fight.actor) if fight else None
        if attacker is None or attacker.seat == deed.thing.seat:
            return False
        self.state.fight = attack_by(attacker, self._target(deed))
        self.play.tell(EffectNoted(deed.name, f"{deed.thing.name} becomes the target"))
        return True

    async def do_strike(self, deed: Deed) -> bool:
        user, target = self.fighter(deed.text.this), self._target(deed)
        if user is None or user.seat == target.seat or self.state.fight:
            return False
        self.set_tally(thing_of(user), "hit", 0)
        if ban := self.ban(user, target):
            self.play.tell(EffectNoted(deed.name, ban.rstrip(".")))
            return False
        await self._strike(deed, user, target)
        if TWICE in deed.what and user.place:
            foes = self.open_to(user, [each for each in self.fighters() if each.seat != user.seat])
            things = [thing_of(each) for each in ([target] if target.place else foes)]
            if again := self.fighter(await self.choose(user.seat, f"For {deed.name}, pick another target", things)):
                await self._strike(deed, user, again)
        return True

    async def do_order(self, deed: Deed) -> bool:
        user = self._target(deed)
        if self.state.fight or not (
            user.is_ranged or self.is_in_state(deed.thing, FRONT_LINE) or self.has(user, "attack from behind")
        ):
            return False
        foes = self.open_to(user, [each for each in self.fighters() if each.seat != user.seat])
        question = f"For {deed.name}, pick a target for {user.name}"
        if target := self.fighter(await self.choose(user.seat, question, [thing_of(each) for each in foes])):
            await self._strike(deed, user, target)
        return target is not None

    async def _strike(self, deed: Deed, user: Fighter, target: Fighter) -> None:
        bonus = sum(int(word) for word in deed.what.replace(",", " ").split() if word[0] in "+-")
        gains = {"attack": bonus, "pierce": int(PIERCING in deed.what)}
        boosts = [Lasting(stat, amount, deed.name, "attack", user.seat) for stat, amount in gains.items() if amount]
        self.records.marks.setdefault(thing_of(user).id, Marks([])).boosts += boosts
        # What is due already waits until this attack is over, and is no part of it.
        waiting, self.records.due = self.records.due, []
        thing = thing_of(user)
        damage = await self.resolution.attack(user, target)
        self.set_tally(thing, "hit", damage + self.tally(thing, "hit", "round"))
        self.records.due[:0] = waiting

    async def guard_of(self, fighter: Fighter) -> Fighter:
        """Who takes the damage that is about to be dealt to it."""
        for trait in ("guarded", "guarded at will"):
            for grant in self.grants(thing_of(fighter), trait):
                guard = self.fighter(grant.text.this) if grant.text else None
                question = f"{grant.reason}: take the damage in place of {fighter.name}?"
                if guard and (trait == "guarded" or await agrees(self, guard.seat, question)):
                    self.spend(grant)
                    self.play.tell(
                        EffectNoted(grant.reason, f"{guard.name} takes the damage in place of {fighter.name}")
                    )
                    return guard
        return fighter

    async def do_throw(self, deed: Deed) -> None:
        pool, name = Pool(FUDGE, deed.amount), deed.name
        prompt = RollPrompt("effect-roll", self.rule, deed.thing.seat, pool, f"Roll for {name}", f"The roll for {name}")
        prompt.reason = deed.text.words
        roll = await prompt
        self.state.thrown = roll.faces
        self.play.tell(EffectNoted(name, f"the roll is {FUDGE.show(roll.faces)}"))
