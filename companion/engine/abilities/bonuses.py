"""What texts add to a number: standing bonuses, those that were left on a thing, and their working on damage."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ..events import Modifier
from ..language.meaning import PLAYER, Ability, Amount, Condition, Who, within
from ..play import S
from .limits import Limits
from .limits import key_of as key_of
from .records import Happening, Lasting, Text, Thing
from .selecting import Scope

_DEALING = ("damage dealt", "double damage")
_TAKING = ("double damage taken", "damage taken", "half damage", "half damage up", "damage cap", "immune", "shield")


class Grant(NamedTuple):
    amount: int
    reason: str
    thing: Thing
    text: Text | None = None
    ability: Ability | None = None
    lasting: Lasting | None = None
    floor: int = 0
    """For damage, what it cannot be brought below."""


@lru_cache(maxsize=1024)
def _stats_asked(ability: Ability) -> list[str]:
    counted = {each.stat for each in within(ability, Amount) if each.of and each.of.pick not in ("all", "some")}
    tests = (test for each in within(ability, Condition) for test in each.tests)
    return sorted((counted | {test.words[0] for test in tests if test.name == "stat"}) - {""})


class Bonuses(Limits[S]):
    _asking: tuple[tuple[str, str], ...] = ()

    def texts_giving(self, thing: Thing, stat: str) -> Sequence[Text]:
        """Those that may give it this stat at all times. It is asked very often, and a game may know a quicker way."""
        return [text for text in self.texts() if stat in self.reading(text).standing]

    def grants(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Grant]:
        """`fight` is an attack that is only being thought of, as for the odds. Without it, the one under way counts."""
        texts = self.texts_giving(thing, stat)
        if not (texts or thing.id in self.records.marks):
            return []
        # "Spils with 3 or less Power get +1 Power" is tested on the Power without it.
        if (thing.id, stat) in self._asking:
            return []
        self._asking = (*self._asking, (thing.id, stat))
        try:
            fight = fight or self.fight()
            return [*self._standing(texts, thing, stat, fight), *self._lasting(thing, stat, fight)]
        finally:
            self._asking = self._asking[:-1]

    def _standing(self, texts: Iterable[Text], thing: Thing, stat: str, fight: Happening | None) -> Iterator[Grant]:
        given = set()
        for text in texts:
            for ability, step in self.reading(text).standing.get(stat, ()):
                if step.who is None or not self.uses_left(text, ability):
                    continue
                scope = Scope(self, text, fight)
                holds = scope.fits(thing, step.who) and scope.holds((*ability.conditions, *step.conditions), thing)
                if holds and (text.card, step) not in given and (amount := scope.bonus(step, thing)):
                    given |= set() if ability.stacks else {(text.card, step)}
                    yield Grant(amount, ability.name or text.card, thing, text, ability, None, step.amount.floor or 0)

    def _lasting(self, thing: Thing, stat: str, fight: Happening | None) -> Iterator[Grant]:
        for boost in marks.boosts if (marks := self.records.marks.get(thing.id)) else ():
            as_its_own = Text("", boost.source, "", thing.seat, thing)
            is_on = boost.stat == stat and not boost.is_waiting
            if is_on and Scope(self, as_its_own, fight).holds(boost.conditions, thing):
                yield Grant(boost.amount, boost.source, thing, lasting=boost, floor=boost.floor)

    def modifiers(self, thing: Thing, stat: str, fight: Happening | None = None) -> list[Modifier]:
        return [Modifier(grant.amount, grant.reason) for grant in self.grants(thing, stat, fight)]

    def total(self, thing: Thing, stat: str, fight: Happening | None = None) -> int:
        return sum(grant.amount for grant in self.grants(thing, stat, fight))

    def reason_for(self, thing: Thing, trait: str, fight: Happening | None = None) -> str:
        """The card that gives a thing a ban or a permission, or nothing if none does."""
        return next((grant.reason for grant in self.grants(thing, trait, fight) if grant.amount > 0), "")

    def measure(self, thing: Thing, name: str) -> int:
        return self.total(thing, name) if name.endswith("counters") else self.stat(thing, name)

    def stats_for(self, ability: Ability, things: Iterable[Thing | None]) -> dict[str, int]:
        """What an ability may ask about these things, as in "destroy a foe, and heal as much as its attack"."""
        names = _stats_asked(ability)
        present = [thing for thing in things if thing and thing.sort != PLAYER] if names else []
        return {f"{thing.id}/{name}": self.measure(thing, name) for thing in present for name in names}

    def spend(self, grant: Grant, amount: int | None = None) -> None:
        """Notes that a grant was used. Of one that is used up, `amount` is how much, if not all."""
        if grant.text and grant.ability:
            self.count_use(grant.text, grant.ability)
        elif grant.lasting and grant.lasting.is_once:
            boosts = self.records.marks[grant.thing.id].boosts
            at = boosts.index(grant.lasting)
            left = grant.amount - (grant.amount if amount is None else amount)
            boosts[at : at + 1] = [replace(grant.lasting, amount=left)] if left > 0 else []

    def damage_to(self, blow: Happening, *, is_real: bool = True) -> tuple[int, list[Modifier]]:
        """What is left of `blow.amount`, and each step on the way. Nothing is used up unless it is real.

        Bonuses come first, then doubling, less damage taken, halving, immunity, and last what shields are left to take.
        """
        return self._damage_after((*_DEALING, *_TAKING), blow, is_real=is_real)

    def damage_passed_on(self, blow: Happening) -> tuple[int, list[Modifier]]:
        """For the rest of a blow, which has had its dealer's bonuses and now meets another target."""
        return self._damage_after(_TAKING, blow, is_real=True)

    def _damage_after(self, stats: Sequence[str], blow: Happening, *, is_real: bool) -> tuple[int, list[Modifier]]:
        assert blow.target is not None
        amount, steps = blow.amount, []
        for stat in stats:
            thing = blow.actor if stat in _DEALING else blow.target
            for grant in self.grants(thing, stat, blow) if thing and amount > 0 else ():
                changes = {
                    "double damage": amount,
                    "double damage taken": amount,
                    "half damage": amount // 2 - amount,
                    "half damage up": -(amount // 2),
                    "damage cap": min(0, grant.amount - amount),
                    "immune": -amount,
                    "shield": -grant.amount,
                }
                if change := max(min(0, grant.floor - amount), changes.get(stat, grant.amount)):
                    amount += change
                    steps.append(Modifier(change, grant.reason))
                    if is_real:
                        self.spend(grant, -change if stat == "shield" else None)
        return amount, steps

    def candidates(self, scope: Scope, ability: Ability, who: Who) -> list[Thing]:
        """What an ability may pick, or takes in."""
        text = scope.text
        things = scope.named(who)
        if who.pick in ("all", "some"):
            things = [thing for thing in things if self.reaches(text, ability, thing)]
        if who.pick != "some":
            return things
        caster, tags = text.this or self.player(text.seat), self.tags_of(text)
        aims = {thing: Happening("aim", caster, thing, tags) for thing in things}
        things = [thing for thing, aim in aims.items() if not self.reason_for(thing, "cannot be targeted", aim)]
        if who.best is None:
            return things
        sizes = {thing: who.best[1] * self.measure(thing, who.best[0]) for thing in things}
        return [thing for thing, size in sizes.items() if size == max(sizes.values())]
