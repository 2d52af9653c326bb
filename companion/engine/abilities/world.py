"""The class that a game extends to play card text: it is told what happens, and settles what that sets off."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..boosts import expire
from ..dice import Faces, Pool
from ..events import Reminded
from ..language.meaning import PIECE, Ability, ByHand, Reading, Who
from ..language.next_turn import NextTurn
from ..language.plain import Plain
from ..play import S
from ..prompts import RollPrompt
from ..words import count
from . import costs, firsts
from .bonuses import Bonuses
from .by_hand import ByHandPrompt, Tools
from .choices import ChoicePrompt, Choose
from .events import EffectNoted
from .performing import Performance, choose_among
from .records import Due, Happening, Text, Thing
from .selecting import Scope

_OWN_MOMENTS = ("enter", "attack", "defeat")
"""When a passage with no known trigger is shown: as its piece enters, attacks, is attacked or leaves play."""


def paid_twice(name: str) -> str:
    return f"The cost of {name} cannot be paid: the same card or points would have to pay for two things."


class World(Bonuses[S]):
    # What happens

    def happened(
        self,
        event: str,
        actor: Thing | None = None,
        target: Thing | None = None,
        tags: Sequence[str] = (),
        amount: int = 0,
    ) -> None:
        """Notes what it sets off, for `settle`. A piece that is leaving play must still be there."""
        happening = Happening(event, actor, target, tuple(tags), amount)
        # Any damage after the first was set off by it.
        if event == "damage" and self.records.dealt == 0:
            self.records.dealt = amount
        if event == "attack" and actor:
            self._bring_forward(actor.id, "next attack", "attack")
        for text in self.texts():
            reading = self.reading(text)
            if event not in reading.events and not reading.by_hand:
                continue
            scope, causes = Scope(self, text, happening), self.play.causes
            for number, ability in enumerate(reading.abilities):
                if self._is_set_off(scope, ability) and self.key_for(text, ability) not in causes:
                    stats = tuple(self.stats_for(ability, (text.this, actor, target)).items())
                    self.records.due.append(Due(text, number, happening, causes=causes, stats=stats))
            for number, passage in self.passages(reading):
                if not passage.is_quiet and passage.text not in causes and self._matters(passage, scope):
                    queue = self.records.held if event == "attack" else self.records.due
                    queue.append(Due(text, number, happening, by_hand=True, causes=causes))
        self.remember(happening)

    def remember(self, happening: Happening) -> None:
        """For "the first time each turn". Called by itself, it sets nothing off."""
        if watched := self.watched():
            firsts.remember(self.records, watched, happening)

    def _is_set_off(self, scope: Scope, ability: Ability) -> bool:
        fits, limit = any(map(scope.is_set_off, ability.triggers)), ability.limit
        if not (limit and limit.is_first and ability.triggers) or limit.spent_by:
            return fits
        # From here on it is judged as things stand at each moment, and no longer by looking back.
        is_over = self.has_had_its_first(scope.text, ability)
        self.records.uses.setdefault(limit.per, {})[self._key_for_its_first(scope.text, ability)] = int(is_over or fits)
        return fits and not is_over

    def passages(self, reading: Reading) -> Iterator[tuple[int, ByHand]]:
        """Those played by hand, by number. Of a keyword that is there for each of its sentences, only the first."""
        for number, passage in enumerate(reading.by_hand):
            earlier = reading.by_hand[:number] if self.play.setup.edition >= 4 else ()
            if not any(replace(each, name=passage.name, why=passage.why) == passage for each in earlier):
                yield number, passage

    def _matters(self, passage: ByHand, scope: Scope) -> bool:
        happening, this = scope.happening, scope.text.this
        if passage.triggers or happening is None or this is None:
            return any(map(scope.is_set_off, passage.triggers))
        parties = (happening.actor, happening.target) if happening.event == "attack" else (happening.target,)
        return happening.event in _OWN_MOMENTS and any(party and party.id == this.id for party in parties)

    def begin_turn(self, seat: int) -> None:
        self.expire("turn")
        self.expire("next turn", seat)
        for thing, marks in self.records.marks.items():
            if any(boost.seat == seat for boost in marks.boosts):
                self._bring_forward(thing, "its next turn", "turn", seat if self.play.setup.edition >= 4 else None)
        self.happened("turn start", self.player(seat))

    def end_attack(self) -> None:
        """However it ended. What waited for a result that never came is shown at the next `settle`."""
        records = self.records
        records.due, records.held, records.stand_in = records.due + records.held, [], ""
        self.expire("attack")

    def expire(self, until: str, seat: int | None = None) -> None:
        """Ends the bonuses that last until now, and starts the count of a limit with this name afresh."""
        records = self.records
        expire(records.marks.values(), until, seat)
        records.marks = {thing: marks for thing, marks in records.marks.items() if marks.boosts}
        records.uses.pop(until, None)
        records.past.pop(until, None)

    def forget(self, thing: Thing) -> None:
        """For a piece that has left play. What it could do once in a game stays spent."""
        self.records.marks.pop(thing.id, None)

    def _bring_forward(self, thing: str, until: str, now: str, seat: int | None = None) -> None:
        if marks := self.records.marks.get(thing):
            marks.boosts = [
                replace(it, until=now, is_waiting=False) if it.until == until and seat in (None, it.seat) else it
                for it in marks.boosts
            ]

    # Using abilities and playing cards

    def hindrance(self, text: Text, ability: Ability) -> str | None:
        """Why it cannot be used now, as far as its own words go."""
        name, plain, scope = ability.name or text.card, Plain(self.reader.lexicon), Scope(self, text, self.fight())
        if (limit := ability.limit) and self._is_past_its_first(text, ability):
            return f"{name} is only for the first time in a {limit.per}, and that has been."
        if ability.limit and not self.uses_left(text, ability):
            return f"{name} can be used {count(ability.limit.times, 'time')} in a {ability.limit.per}, and has been."
        if not scope.holds(ability.conditions):
            return f"{name} can be used only {plain.conditions(ability.conditions)}."
        if not costs.unpayable(self, scope, ability):
            return None
        cost = costs.too_dear_alone(self, scope, ability)
        return f"The cost of {name} cannot be paid: {plain.step(cost)}." if cost else paid_twice(name)

    def _is_past_its_first(self, text: Text, ability: Ability) -> bool:
        if ability.limit and ability.limit.spent_by:
            return self.has_had_its_first(text, ability)
        return self.answers_too_late(text, ability)

    def joint_hindrance(self, uses: Sequence[tuple[Text, Ability]]) -> str | None:
        """For the parts of a card that are paid for at one time, if each could be paid for without the others."""
        priced = [(Scope(self, text, self.fight()), each.as_offered()) for text, each in uses if each.costs]
        if len(priced) < 2 or self.play.setup.edition < 5 or any(costs.unpayable(self, *each) for each in priced):
            return None
        prices = [costs.Price(scope, cost) for scope, ability in priced for cost in ability.costs]
        return None if costs.can_meet(self, prices) else paid_twice(uses[0][0].card)

    def first_pick(self, ability: Ability) -> Who | None:
        """The one piece that it asks for before anything else is asked, if it does. A line can name that."""
        if ability.as_offered() != ability:
            # Its offer is asked about first.
            return None
        for step in (*ability.costs, *ability.steps):
            for who in (step.who, step.whom):
                if who and who.pick == "some":
                    is_plain = who.sort == PIECE and who.count == 1 and not (who.up_to or step.conditions)
                    return who if is_plain and step not in ability.costs else None
            if step.options or step.optional:
                break
        return None

    def pickable(self, text: Text, ability: Ability, who: Who) -> list[Thing]:
        return self.candidates(Scope(self, text, self.fight()), ability, who)

    def use(
        self,
        text: Text,
        ability: Ability,
        picks: Sequence[Thing] = (),
        part: str = "",
        happening: Happening | None = None,
    ) -> None:
        """Leaves it for `settle`. Where a card can be answered, its "costs" and then its "steps" are two parts."""
        number, ids = self.reading(text).abilities.index(ability), tuple(thing.id for thing in picks)
        is_checked = part != "steps" and ability.mode == "used" and self.play.setup.edition >= 5
        is_excused = is_checked and bool(costs.unpayable(self, Scope(self, text, happening or self.fight()), ability))
        self.records.due.append(Due(text, number, happening, picks=ids, part=part, is_excused=is_excused))

    def show_by_hand(self, text: Text, passage: ByHand | None = None) -> None:
        """Leaves for `settle` one passage that is being used, or all those of a card that is being played."""
        for number, each in self.passages(self.reading(text)):
            if (each == passage or not (passage or each.is_quiet)) and not (each.triggers and self._stays(text)):
                self.records.due.append(Due(text, number, by_hand=True))

    def _stays(self, text: Text) -> bool:
        return self.language.lexicon.roles[text.role].stays

    # Settling

    async def settle(self) -> None:
        """Carries out all that is due, oldest first, and stops for each passage that is played by hand."""
        while self.records.due:
            await self._carry_out(self.records.due.pop(0), None)

    async def held_result(self, result: int) -> int:
        """Shows the passages that wait for an attack's result, which players may change. It comes after `damage_to`."""
        while self.records.held:
            changed = await self._carry_out(self.records.held.pop(0), result)
            result = result if changed is None else changed
        return result

    async def _carry_out(self, due: Due, result: int | None) -> int | None:
        reading, before = self.reading(due.text), self.play.causes
        parts = reading.by_hand if due.by_hand else reading.abilities
        if due.number >= len(parts):
            return result
        try:
            if due.by_hand:
                self.play.causes = (*due.causes, reading.by_hand[due.number].text)
                return await self._by_hand(due, reading.by_hand[due.number], result)
            self.play.causes = (*due.causes, self.key_for(due.text, reading.abilities[due.number]))
            await Performance(self, due).run()
            return result
        finally:
            self.play.causes = before

    async def _by_hand(self, due: Due, passage: ByHand, result: int | None) -> int | None:
        self.play.tell(Reminded(due.text.card, passage.text))
        tools = Tools(self, due, passage, result)
        while not await tools.carry_out(await ByHandPrompt(tools)):
            pass
        return tools.result

    # Help for a game's own rules

    async def choose(
        self, seat: int, question: str, things: Sequence[Thing], *, may_skip: bool = False
    ) -> Thing | None:
        return await choose_among(self, seat, question, things, may_skip=may_skip)

    def stand_in(self, target: Thing) -> Thing:
        """Who takes the damage of the attack under way."""
        return next((thing for thing in self.things(target.sort) if thing.id == self.records.stand_in), target)

    async def rerolled(self, thing: Thing, traits: Sequence[str], pool: Pool, faces: Faces, seat: int) -> Faces:
        """Offers each reroll that the thing has under these traits, to the seat that decides. Gives the faces."""
        for grant in [grant for trait in traits for grant in self.grants(thing, trait)]:
            for at in range(grant.amount):
                shown = {pool.die.write([face]): f"Reroll {pool.die.show([face])}" for face in sorted(faces)}
                question = f"{grant.reason}: {thing.name} has {pool.die.show(faces)}. Reroll a die?"
                answer = await ChoicePrompt(seat, self.rule, question, shown, may_skip=True)
                if not isinstance(answer, Choose):
                    break
                if at == 0:
                    self.spend(grant)
                one = Pool(pool.die, 1, pool.worth)
                roll = await RollPrompt(
                    "reroll", self.rule, seat, one, f"Reroll one die for {thing.name}", "The reroll"
                )
                place = [pool.die.write([face]) for face in faces].index(answer.choice)
                change = f"{pool.die.show(faces[place : place + 1])} is rerolled, and is {pool.die.show(roll.faces)}"
                self.play.tell(EffectNoted(grant.reason, f"{thing.name}'s {change}"))
                faces = (*faces[:place], *roll.faces, *faces[place + 1 :])
        return faces

    def notes_on(self, thing: Thing) -> list[str]:
        """What has been left on it, for its details and the view."""
        plain, marks = Plain(self.reader.lexicon), self.records.marks.get(thing.id)
        notes = []
        for boost in marks.boosts if marks else ():
            turn = NextTurn(boost.is_waiting, is_opponents=boost.seat != thing.seat)
            until = str(turn) if boost.until == "its next turn" else boost.until
            notes.append(plain.lasting(boost.stat, boost.amount, until, boost.source))
        return notes

    def has_by_hand(self, thing: Thing) -> bool:
        """Whether it carries the mark of a card that is played by hand, which its odds leave out."""
        return any(text.this and text.this.id == thing.id and self.reading(text).by_hand for text in self.texts())
