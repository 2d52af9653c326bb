"""Carries one ability out, step by step, asking its owner wherever it leaves a choice."""

from collections.abc import Callable, Sequence
from inspect import isawaitable
from typing import Any

from msgspec.structs import replace

from ..dice import D6, D20, Pool
from ..language.meaning import BOOST, GONE, YOU, Amount, Condition, Step, Who
from ..language.next_turn import NextTurn, next_turn_of
from ..language.plain import Plain
from ..language.steps import CHOOSE, COUNTERS, FOR_GOOD, ROLL, SELECT
from ..prompts import RollPrompt
from ..words import as_a_start, listing
from . import costs, once_more
from .bonuses import Bonuses
from .choices import ChoicePrompt, Choose
from .costs import Price
from .costs import unpayable as unpayable
from .events import CardActed, EffectNoted, Granted
from .records import Due, Lasting, Marks, Thing
from .selecting import Scope
from .table import Deed, is_one_blow


async def choose_among(
    table: Bonuses[Any], seat: int, question: str, things: Sequence[Thing], *, may_skip: bool = False
) -> Thing | None:
    """Nobody is asked where there is no choice."""
    if not things or (len({thing.spot or thing.name for thing in things}) == 1 and not may_skip):
        return things[0] if things else None
    answer = await ChoicePrompt.among(seat, table.rule, question, things, may_skip=may_skip)
    return next(
        (each for each in things if isinstance(answer, Choose) and answer.choice == (each.spot or each.name)), None
    )


async def agrees(table: Bonuses[Any], seat: int, question: str) -> bool:
    return isinstance(await ChoicePrompt(seat, table.rule, question, {"yes": "Yes"}, may_skip=True), Choose)


async def do(table: Bonuses[Any], verb: str, deed: Deed) -> bool:
    result = table.method_for(verb)(deed)
    return (await result if isawaitable(result) else result) is not False


def _stays_open(condition: Condition) -> bool:
    """Whether a lasting bonus keeps this condition, to be tested in each fight."""
    return condition.name == "versus" or any(test.words[0] in ("attacking", "defending") for test in condition.tests)


class Performance:
    def __init__(self, table: Bonuses[Any], due: Due) -> None:
        self.table, self.due, self.text, self.tell = table, due, due.text, table.play.tell
        self.ability = table.reading(due.text).abilities[due.number]
        self.scope = Scope(table, due.text, due.happening or table.fight(), remembered=dict(due.stats))
        self.name = self.ability.name or due.text.card
        self.plain = Plain(table.reader.lexicon)
        self._picks = list(due.picks)

    async def run(self) -> None:
        ability, table, part = self.ability, self.table, self.due.part
        if ability.mode == "triggered":
            if not (table.uses_left(self.text, ability) and self.scope.holds(ability.conditions)):
                return
            if unpayable(table, self.scope, ability) or not self._could_do_anything():
                return
            if (ability.optional or ability.costs) and not await self._wished(f"{self.plain.ability(ability)[:-1]}"):
                return
            self.tell(CardActed(self.text.card, ability.name or "its text applies"))
        if part != "steps" and not await self._pay_its_costs():
            self.tell(EffectNoted(self.name, "its cost is not paid, so it does nothing"))
            if part == "costs":
                table.withdraw(self.text)
        elif part != "costs":
            await self._steps(await self._after_its_offer())

    async def _pay_its_costs(self) -> bool:
        """Earlier editions pay what they can, and go on."""
        table, ability = self.table, self.ability.as_offered()
        is_strict = table.play.setup.edition >= 5 and not self.due.is_excused
        # What was to pay for it may have gone since it was declared.
        if is_strict and unpayable(table, self.scope, ability):
            return False
        table.count_use(self.text, self.ability)
        if is_strict:
            return await self._pay(costs.prices_of(table, self.scope, ability.costs))
        for cost in ability.costs:
            await self._step(cost, paying=[Price(self.scope, cost)])
        return True

    async def _pay(self, prices: Sequence[Price]) -> bool:
        """It stops at the first that is not paid in full. What has been paid by then stays paid."""
        for at, price in enumerate(prices):
            if not await self._step(price.cost, paying=prices[at:]):
                return False
        return True

    async def _after_its_offer(self) -> Sequence[Step]:
        """Offers the costs that buy only its opening steps, as one. Gives the steps that follow them."""
        table, price, steps = self.table, self.ability.costs, self.ability.as_offered().steps
        if not self.ability.offers_costs:
            return steps
        prices = costs.prices_of(table, self.scope, price)
        bought = self.ability.steps[: self.ability.offers]
        words = f"{self.plain.steps(price)}; then {self.plain.steps(bought)}" if bought else self.plain.steps(price)
        is_wished = costs.can_meet(table, prices) and await self._wished(words)
        self.scope.did = is_wished and await self._pay(prices)
        return steps[len(price) :]

    def _could_do_anything(self) -> bool:
        first, *others = self.ability.steps
        return bool(others or first.who is None or self._in_play(first))

    async def _wished(self, words: str) -> bool:
        return await agrees(self.table, self.text.seat, f"Use {self.name}? {words}")

    async def _steps(self, steps: Sequence[Step]) -> None:
        verbs = [step.verb for step in steps]
        for at, step in enumerate(steps):
            if not is_one_blow(verbs, at) and self.table.is_decided():
                return
            if step.verb == CHOOSE:
                await self._choose_way(step)
            else:
                did = await self._step(step)
                # "If you do" looks back past a second "if you do".
                if not any(condition.name == "did" for condition in step.conditions):
                    self.scope.did = did

    async def _choose_way(self, step: Step) -> None:
        ways = {str(number): as_a_start(self.plain.steps(way)) for number, way in enumerate(step.options, 1)}
        answer = await ChoicePrompt(self.text.seat, self.table.rule, f"Choose one for {self.name}", ways)
        if isinstance(answer, Choose):
            await self._steps(step.options[int(answer.choice) - 1])

    def _in_play(self, step: Step) -> list[Thing]:
        assert step.who is not None
        things = self.table.candidates(self.scope, self.ability, step.who)
        now = [each for each in step.conditions if step.verb != BOOST or not _stays_open(each)]
        given = self.table.records.uses.get("turn", {})
        things = [thing for thing in things if self._tally_key(step, thing) not in given]
        return [thing for thing in things if self.table.find(thing) and self.scope.holds(now, thing)]

    def _tally_key(self, step: Step, thing: Thing) -> str:
        return once_more.tally_key(self.table, self.text, self.ability, step, thing)

    async def _step(self, step: Step, *, paying: Sequence[Price] = ()) -> bool:
        """For a cost, `paying` is its own price and those that come after it."""
        assert step.who is not None
        if any(GONE in test.words for condition in step.conditions for test in condition.tests):
            await self.table.settle_fates()
        things = costs.payers(self.table, paying[0]) if paying else self._in_play(step)
        if step.who.pick == "some":
            things = await self._picked(step.who, things, paying, may_skip=step.optional or step.who.up_to)
        elif things and step.optional and not await self._wished(self.plain.step(replace(step, optional=False))):
            things = []
        whom = await self._second_party(step, things)
        self.scope.remembered |= self.table.stats_for(self.ability, things)
        if step.verb == "damage" and self.table.play.setup.edition >= 5:
            did = await self._deal(step, things)
        else:
            did = await self._carry_out(step, things, whom, all if paying else any)
        if paying:
            did = costs.is_paid(self.table, paying[0], things, was_done=did)
        # Only now, since this step's own amount may be counted on what the last one chose.
        if step.who.pick not in ("this", "chosen") and step.who != YOU:
            self.scope.chosen = things
        return did

    async def _deal(self, step: Step, things: list[Thing]) -> bool:
        """Each game has its own bonuses and protections, so what got through is taken from what it says happened."""
        records = self.table.records
        outer, records.dealt = records.dealt, 0
        did = await self._carry_out(step, things, None)
        self.scope.dealt, records.dealt = records.dealt, outer
        return did

    async def _carry_out(
        self, step: Step, things: list[Thing], whom: Thing | None, enough: Callable[[list[bool]], bool] = any
    ) -> bool:
        if not things or (step.whom and not whom):
            return False
        for key in filter(None, (self._tally_key(step, thing) for thing in things)):
            self.table.records.uses.setdefault("turn", {})[key] = 1
        if step.verb == "swap_two":
            return len(things) == 2 and await do(self.table, "swap", self._deed(step, *things))
        if step.verb in (BOOST, COUNTERS):
            self._boost(step, things)
            return True
        if len(things) > 1 and step.verb in self.table.at_once and self.table.play.setup.edition >= 5:
            deeds = [self._deed(step, now, whom) for thing in things if (now := self.table.find(thing))]
            deeds = [deed for deed in deeds if deed.amount > 0]
            return bool(deeds) and await self.table.do_together(step.verb, deeds)
        results = [await self._do(step, now, whom) for thing in things if (now := self.table.find(thing))]
        return enough(results)

    async def _second_party(self, step: Step, firsts: Sequence[Thing]) -> Thing | None:
        if step.whom is None or not firsts:
            return None
        things = self.table.candidates(self.scope, self.ability, step.whom)
        things = [thing for thing in things if thing not in firsts and self.table.find(thing)]
        return next(iter(await self._picked(replace(step.whom, count=1), things, may_skip=False)), None)

    async def _picked(
        self, who: Who, things: list[Thing], paying: Sequence[Price] = (), *, may_skip: bool
    ) -> list[Thing]:
        picked: list[Thing] = []
        question = f"For {self.name}, pick {self.plain.any_one(replace(who, pick='all'))}"
        for _ in range(who.count):
            if self._picks:
                # Its rules were checked when it was declared, or were waived.
                wanted = self._picks.pop(0)
                picked += [thing for thing in self.table.every(who.sort) if thing.id == wanted]
                continue
            left = [thing for thing in things if thing not in picked]
            if paying[1:]:
                left = [thing for thing in left if costs.can_start_with(self.table, paying, [*picked, thing])]
            if (thing := await choose_among(self.table, self.text.seat, question, left, may_skip=may_skip)) is None:
                break
            picked.append(thing)
        return picked

    def _deed(self, step: Step, thing: Thing, whom: Thing | None = None) -> Deed:
        amount = self.scope.amount(step.amount, thing)
        return Deed(self.text, self.name, thing, amount, step.what, whom, self.scope.happening)

    async def _do(self, step: Step, thing: Thing, whom: Thing | None) -> bool:
        if step.verb == ROLL:
            await self._roll(step.amount.number)
        elif step.verb == "redirect":
            self.table.records.stand_in = thing.id
            self.tell(EffectNoted(self.name, f"{thing.name} takes the attack's damage"))
        elif step.verb != SELECT:
            deed = self._deed(step, thing, whom)
            return deed.amount > 0 and await do(self.table, step.verb, deed)
        return True

    async def _roll(self, sides: int) -> None:
        pool, rule = Pool(D20 if sides == 20 else D6, 1), self.table.rule
        prompt = RollPrompt(
            "effect-roll", rule, self.text.seat, pool, f"Roll for {self.name}", f"The roll for {self.name}"
        )
        prompt.reason = self.ability.text
        roll = await prompt
        self.scope.rolled = roll.faces[0]
        side = "" if sides != 2 else ", which is heads" if roll.faces[0] >= 4 else ", which is tails"
        self.tell(EffectNoted(self.name, f"the roll is {roll.faces[0]}{side}"))

    def _has_it(self, thing: Thing, step: Step) -> bool:
        marks = self.table.records.marks.get(thing.id)
        return bool(marks and any((each.source, each.stat) == (self.name, step.what) for each in marks.boosts))

    def _boost(self, step: Step, things: Sequence[Thing]) -> None:
        *once, until = (step.until or FOR_GOOD).split(", ")
        is_once = "used up" in (*once, until)
        conditions = tuple(filter(_stays_open, step.conditions))
        turn = next_turn_of(self.plain.lexicon, self.ability, step) if self.table.play.setup.edition >= 4 else None
        given: dict[int, list[str]] = {}
        for thing in things:
            if (amount := self.scope.bonus(step, thing)) and (self.ability.stacks or not self._has_it(thing, step)):
                seat = self._whose_turn(thing, turn) if until == "its next turn" else self.text.seat
                boost = Lasting(step.what, amount, self.name, until, seat, conditions, is_once, step.amount.floor or 0)
                boost = replace(boost, is_waiting=turn.waits) if turn else boost
                self.table.records.marks.setdefault(thing.id, Marks([])).boosts.append(boost)
                given.setdefault(amount, []).append(thing.name)
        for amount, names in given.items():
            done = replace(step, amount=Amount(amount, floor=step.amount.floor), conditions=conditions, optional=False)
            done = replace(done, until=str(turn)) if turn else done
            for name in names if len(names) < 3 else [f"each of {listing(names)}"]:
                self.tell(Granted(self.name, self.plain.step(done, name)))

    def _whose_turn(self, thing: Thing, turn: NextTurn | None) -> int:
        if not (turn and turn.is_opponents and thing.seat == self.text.seat):
            return thing.seat
        return next((seat for seat in self.table.play.seats_after(thing.seat) if seat in self.table.seats()), 0)
