"""Who is meant, whether a condition holds, and what an amount comes to, at one moment."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ..effects import is_kind
from ..language.meaning import DEALT, GONE, Amount, Condition, Step, Test, Trigger, Who
from .records import Happening, Text, Thing

_NOTHING = Happening("")


class Table(Protocol):
    def every(self, sort: str) -> Sequence[Thing]: ...

    def find(self, thing: Thing) -> Thing | None: ...

    def is_gone(self, thing: Thing) -> bool: ...

    def measure(self, thing: Thing, name: str) -> int: ...

    def is_in_state(self, thing: Thing, state: str) -> bool: ...

    def ground(self, thing: Thing) -> str: ...

    def relates(self, thing: Thing, relation: str, anchor: Thing, most: int | None) -> bool: ...

    def is_so(self, fact: str, text: Text, thing: Thing | None) -> int: ...


def _within(value: int, least: int | None, most: int | None) -> bool:
    return (least is None or value >= least) and (most is None or value <= most)


@dataclass
class Scope:
    """What the words of one text refer to."""

    table: Table
    text: Text
    happening: Happening | None = None
    chosen: list[Thing] = field(default_factory=list)
    did: bool = True
    """Whether the last step was carried out."""
    rolled: int = 0
    remembered: dict[str, int] = field(default_factory=dict)
    """From `Bonuses.stats_for`."""
    dealt: int | None = None
    """What the last step of damage really dealt."""

    def measure(self, thing: Thing, name: str) -> int:
        last = self.remembered.get(f"{thing.id}/{name}")
        return self.table.measure(thing, name) if last is None or self.table.find(thing) else last

    def named(self, who: Who, each: Thing | None = None) -> list[Thing]:
        """For `some`, all that could be chosen. A thing that has left play is as it was last seen."""
        happening = self.happening or _NOTHING
        match who.pick:
            case "all" | "some":
                return [thing for thing in self.table.every(who.sort) if self.fits(thing, who)]
            case "chosen":
                things: Iterable[Thing | None] = self.chosen
            case "each":
                things = (each,)
            case "this":
                things = (self.text.this,)
            case _:
                things = (happening.actor if who.pick == "actor" else happening.target,)
        return [self.table.find(thing) or thing for thing in things if thing]

    def fits(self, thing: Thing | None, who: Who) -> bool:
        if thing is None:
            return False
        if who.pick not in ("all", "some"):
            return any(thing.id == each.id for each in self.named(who))
        this = self.text.this
        if (who.sort and who.sort != thing.sort) or (who.other and this and this.id == thing.id):
            return False
        if who.other and who.side == "foe" and any(each and each.id == thing.id for each in self._last_named()):
            return False
        if who.side and (thing.seat == self.text.seat) != (who.side == "own"):
            return False
        return all(self.passes(thing, test) for test in who.tests)

    def _last_named(self) -> Sequence[Thing | None]:
        """Whom "another foe" leaves out."""
        happening = self.happening or _NOTHING
        return self.chosen or (happening.actor, happening.target)

    def passes(self, thing: Thing, test: Test) -> bool:
        table, word, happening = self.table, test.words[0], self.happening or _NOTHING
        match test.name:
            case "kind":
                passed = any(is_kind(kind, thing.kinds) for kind in test.words)
            case "state" if word in ("attacking", "defending"):
                party = happening.actor if word == "attacking" else happening.target
                passed = "attack" in happening.tags and party is not None and party.id == thing.id
            case "state" if word == GONE:
                passed = table.is_gone(thing)
            case "state":
                passed = table.is_in_state(thing, word)
            case "stat":
                others = [self.measure(each, word) for each in self.named(test.anchor)] if test.anchor else [0]
                value = self.measure(thing, word)
                passed = bool(others) and all(_within(value - other, test.least, test.most) for other in others)
            case "ground":
                passed = is_kind(word, table.ground(thing))
            case _:
                anchors = self.named(test.anchor) if test.anchor else []
                passed = any(each.id != thing.id and table.relates(thing, word, each, test.most) for each in anchors)
        return passed != test.negated

    def holds(self, conditions: Iterable[Condition], each: Thing | None = None) -> bool:
        return all(self._holds(condition, each) != condition.negated for condition in conditions)

    def _holds(self, condition: Condition, each: Thing | None) -> bool:
        who, least, most = condition.who, condition.least, condition.most
        match condition.name:
            case "is" if who:
                things = self.named(who, each)
                return bool(things) and all(self.passes(thing, test) for thing in things for test in condition.tests)
            case "count" if who:
                others = self.named(condition.than) if condition.than else ()
                return _within(len(self.named(who)) - len(others), least, most)
            case "versus":
                return self._is_versus(condition, each)
            case "fact":
                value = self.table.is_so(condition.words[0], self.text, each or self.text.this)
                return bool(value) if least is None and most is None else _within(value, least, most)
            case "rolled":
                return _within(self.rolled, least, most)
        return self.did

    def _is_versus(self, condition: Condition, each: Thing | None) -> bool:
        fight = self.happening or _NOTHING
        if condition.words and not set(condition.words) & set(fight.tags):
            return False
        is_actor = each is not None and fight.actor is not None and fight.actor.id == each.id
        return condition.who is None or self.fits(fight.target if is_actor else fight.actor, condition.who)

    def is_set_off(self, trigger: Trigger) -> bool:
        happening = self.happening or _NOTHING
        return (
            trigger.event == happening.event
            and (trigger.actor is None or self.fits(happening.actor, trigger.actor))
            and (trigger.target is None or self.fits(happening.target, trigger.target))
            and (not trigger.tags or bool(set(trigger.tags) & set(happening.tags)))
        )

    def bonus(self, step: Step, thing: Thing) -> int:
        """The floor of a penalty to damage is applied when that is dealt."""
        amount, floor = self.amount(step.amount, thing), step.amount.floor
        if floor is None or "damage" in step.what:
            return amount
        return max(amount, min(0, floor - self.measure(thing, step.what)))

    def amount(self, amount: Amount, each: Thing | None = None) -> int:
        if amount.as_dealt and self.dealt is not None:
            amount, times = amount.as_dealt, self.dealt
        elif amount.is_fixed:
            return amount.number
        elif amount.stat == DEALT or amount.of is None:
            times = (self.happening or _NOTHING).amount
        else:
            things = self.named(amount.of, each)
            times = sum(self.measure(thing, amount.stat) for thing in things) if amount.stat else len(things)
        size = abs(amount.number) * max(0, times // 2 if amount.halved else times)
        size = size if amount.most is None else min(size, amount.most)
        return size if amount.number > 0 else -size
