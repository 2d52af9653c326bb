"""Activating a card or an ability whose text or cost is in the shared language (K16, K24, K30)."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.abilities.records import Due, Happening, Text
from companion.engine.abilities.selecting import Scope
from companion.engine.errors import Refusal
from companion.engine.language.meaning import PIECE, THIS, YOU, Ability, Amount, ByHand, Step, Who
from companion.engine.language.plain import Plain
from companion.engine.language.sense import every_step
from companion.engine.words import listing, shorten

from ..facts import CardFacts
from ..names import CALL
from ..rules.field import SUMMONING_LINES
from ..rules.picks import Need, Picks
from ..rules.position import Position
from ..state import Link, Play, Unit, ZoneCard, other, zone_spot
from .deeds import Deeds
from .lexicon import LEXICON
from .playable import CANCELS, ZONE, answered
from .table import Table
from .texts import is_activated_later

Part = Ability | ByHand
_WAITING = {"attack": "an attack", "card": "an Enchantment", "ability": "an ability"}


def _parts(table: Table, text: Text, *, is_new: bool) -> list[Part]:
    """All that a new card does as it is played; or what a Unit, or a card in the Zone, offers one of."""
    reading = table.reading(text)
    abilities = [each for each in reading.used if is_activated_later(each, text.role) != is_new]
    if is_new:
        return [*abilities]
    return [*abilities, *(each for each in reading.by_hand if not each.triggers)]


def _first_pick(parts: Sequence[Part]) -> Who | None:
    """What a line names after `at`. Any later choice is asked for as the card resolves, when the field is known."""
    if not parts or not isinstance(ability := parts[0], Ability):
        return None
    if (step := ability.as_offered().steps[0]).optional:
        return None
    if any(each.name != "versus" for each in step.conditions) or any(
        cost.who and cost.who.pick == "some" for cost in ability.costs
    ):
        return None
    who = next((each for each in (step.who, step.whom) if each and each.pick == "some"), None)
    is_named = who and (who.sort == PIECE or (who.sort, who.side) == (ZONE, "foe"))
    return who if who and is_named and who.count == 1 and not who.up_to else None


class Use:
    """The part of an `Attempt` that the shared language decides."""

    def __init__(
        self, position: Position, how: str, seat: int, facts: CardFacts, unit: Unit | None, card: ZoneCard | None
    ) -> None:
        self.position, self.state, self.table = position, position.state, Table(position)
        self.seat, self.facts, self.name = seat, facts, facts.card.name
        self.is_new = how in ("play", "flip")
        self.text = self.table.text_of(self.name, seat, unit, card)
        self.cost = Text(
            facts.cost.words, self.name, facts.cost.role, seat, self.text.this if how == "ability" else None
        )
        self.parts = _parts(self.table, self.text, is_new=self.is_new) if self.text.words else []
        self.chosen = 0
        """Which of the parts, where only one is used."""
        discards = sum(each.amount for each in facts.cost.at_once.clauses if each.action == "discard")
        self.table.promised = discards + (how == "play")

    @property
    def _used(self) -> list[Part]:
        return self.parts if self.is_new else self.parts[self.chosen : self.chosen + 1]

    @property
    def is_used_up(self) -> bool:
        """K16: once a turn, unless it says that it is more often."""
        limits = [part.limit for part in self._used if isinstance(part, Ability) and part.limit]
        return not any(limit.per == "turn" and limit.times > 1 for limit in limits)

    # Whether it may be activated

    def occasion(self, ability: Ability) -> Happening | None:
        events = answered(ability)
        cancels = [step for step in every_step(ability.steps) if step.verb in CANCELS]
        for happening in self.table.occasions():
            if any(step.what and step.what.lower() not in happening.tags for step in cancels):
                continue
            is_own = happening.actor is not None and happening.actor.seat == self.seat
            if ability.triggers:
                if any(map(Scope(self.table, self.text, happening).is_set_off, ability.triggers)):
                    return happening
            elif happening.event in events and not (cancels and is_own):
                return happening
        return None

    @cached_property
    def about(self) -> Happening | None:
        """A Trap that stays in the Zone also acts on what it is turned up in answer to."""
        stays = self.is_new and self.text.role == "trap"
        parts = self.table.reading(self.text).abilities if stays else self._used
        found = (self.occasion(each) for each in parts if isinstance(each, Ability) and answered(each))
        return next(filter(None, found), None)

    def hindrances(self) -> Iterator[Refusal]:
        for ability in self.table.reading(self.cost).abilities if self.cost.words else ():
            if why := self.table.hindrance(self.cost, ability):
                yield Refusal("K24", why, waivable=True)
        each = [list(self._objections(part)) for part in self.parts]
        if self.text.words and not (self.is_new or self.parts) and self.facts.text.on_use:
            yield Refusal("K16", f"{self.name} has nothing to activate.")
        elif self.is_new or all(each):
            yield from (refusal for refusals in each for refusal in refusals)
        if (self.is_new or len(self.parts) < 2) and (why := self.table.joint_hindrance(self._priced())):
            yield Refusal("K24", why, waivable=True)

    def _priced(self) -> list[tuple[Text, Ability]]:
        """Its Cost column and its text, which are paid for together. `promised` has the column's discards."""
        column = self.table.reading(self.cost).abilities if self.cost.words else (self._phrased_cost(),)
        parts = [(self.text, part) for part in self._used if isinstance(part, Ability)]
        return [*((self.cost, ability) for ability in column), *parts]

    def _phrased_cost(self) -> Ability:
        tributes = (each for each in self.facts.cost.at_once.clauses if each.action == "tribute")
        costs = [Step("give_up", Who("some", side="own")) for _ in tributes]
        if self.facts.hp_cost:
            costs.append(Step("pay", THIS if self.cost.this else YOU, Amount(self.facts.hp_cost)))
        return Ability(costs=tuple(costs))

    def _objections(self, part: Part) -> Iterator[Refusal]:
        if isinstance(part, ByHand):
            return
        table, side = self.table, self.state.side(self.seat)
        table.about = self.occasion(part) if answered(part) else None
        if answered(part) and not table.about:
            yield Refusal("K16", f"{self.name} {_moment(part)}.", waivable=True)
            return
        # A condition on one of several things that a card does is no condition on playing it.
        has_more = self.is_new and (self.parts[1:] or self.facts.kind == CALL or self.text.role != "spent")
        if why := table.hindrance(self.text, replace(part, conditions=()) if has_more else part):
            yield Refusal("K24" if part.costs else "K16", why, waivable=True)
        verb, player = part.steps[0].verb, self.position.play.player(self.seat)
        if verb.startswith("call_") and not side.bench:
            yield Refusal("K25", f"{player}'s Bench is empty.", waivable=True)
        elif verb in ("call", "revive") and not (side.bench if verb == "call" else side.grave):
            yield Refusal("K25", f"{player}'s {'Bench' if verb == 'call' else 'Grave'} is empty.", waivable=True)
        elif verb in ("call", "revive") and not part.costs and self.state.units.keys() >= {*SUMMONING_LINES[self.seat]}:
            yield Refusal("K25", f"{player}'s Summoning Line is full.", waivable=True)

    # Its choices

    def bearer_need(self) -> Need | None:
        if not (who := self.facts.bearer):
            return None
        things = self.table.pickable(self.text, Ability(), replace(who, pick="some"))
        things = [thing for thing in things if not self.table.reason_for(thing, "cannot be equipped")]
        return Need(f"{Plain(LEXICON).any_one(who)} to carry it", lambda _: [thing.spot for thing in things])

    def needs(self) -> list[Need]:
        who = _first_pick(self.parts) if self.is_new or len(self.parts) == 1 else None
        if who is None:
            return []
        what, spots = Plain(LEXICON).any_one(replace(who, pick="all")), partial(self._spots, who)
        return [Need(what, spots, "card", self.state.side(other(self.seat))) if who.sort == ZONE else Need(what, spots)]

    def _spots(self, who: Who, made: Picks) -> list[str]:
        table, text, ability = self.table, self.text, self.parts[0]
        assert isinstance(ability, Ability)
        if self.is_new and text.role == "equipment" and made[0] in self.state.units:
            text = replace(text, this=table.thing(self.state.units[made[0]]))
        table.about = self.about
        things, first = table.pickable(text, ability, who), ability.steps[0]
        if who.sort == ZONE:
            zone, ids = self.state.side(other(self.seat)).zone, {thing.id for thing in things}
            return [zone_spot(at) for at, card in enumerate(zone) if str(card.id) in ids]
        taken = table.pickable(text, ability, first.who) if first.who and first.who != who else []
        return [thing.spot for thing in things if thing not in taken]

    async def choose_part(self) -> None:
        if self.is_new or len(self.parts) < 2:
            return
        free = [at for at, part in enumerate(self.parts) if not any(self._objections(part))] or range(len(self.parts))
        ways = {str(at + 1): self.parts[at].name or shorten(self.parts[at].text, 40) for at in free}
        prompt = ChoicePrompt(self.seat, "K16", f"Which of {self.name}'s texts is used?", ways)
        answer = await prompt if len(ways) > 1 else None
        self.chosen = int(answer.choice) - 1 if isinstance(answer, Choose) else free[0]
        vars(self).pop("about", None)

    # Declaring it

    def declare(self, link: Link, card: ZoneCard | None) -> None:
        """K24: its costs are due at once, and the rest once nobody answers. It comes before the link is added."""
        table = self.table
        text = table.text_of(self.name, self.seat, self.state.unit(link.unit), card)
        link.about, link.part = self.about, self.chosen
        # They have left the hand by now.
        table.promised = 0
        if self.cost.words:
            for ability in table.reading(self.cost).abilities:
                table.use(self.cost, ability, part="costs")
            table.show_by_hand(self.cost)
        link.text = text if text.words else None
        for part in self._used:
            if isinstance(part, Ability):
                table.use(text, part, part="costs", happening=link.about)
                if any(cost.verb == "leave" for cost in part.costs):
                    link.zone_card = 0


def _moment(ability: Ability) -> str:
    if ability.triggers:
        return f"can be activated only just when {' or '.join(map(Plain(LEXICON).trigger, ability.triggers))}"
    return f"answers {listing([_WAITING[event] for event in answered(ability)], 'or')}, and none is waiting"


def _resolving(table: Table, link: Link) -> list[Part]:
    if link.text is None:
        return []
    parts = _parts(table, link.text, is_new=not link.again)
    return parts[link.part : link.part + 1] if link.again else parts


def resolve(play: Play, link: Link) -> None:
    """Leaves what it does to be settled."""
    assert link.text is not None
    table, text = Deeds(play), link.text
    records, reading = table.records, table.reading(text)
    scope, picks = Scope(table, text, link.about or table.fight()), tuple(map(str, link.picks))
    for part in _resolving(table, link):
        if isinstance(part, ByHand):
            table.show_by_hand(text, part)
        elif scope.holds(part.conditions):
            records.due.append(Due(text, reading.abilities.index(part), link.about, picks=picks, part="steps"))
        picks = ()
    if not link.again:
        table.show_by_hand(text)
        for number, ability in enumerate(reading.abilities if link.about else ()):
            is_set_off = ability.mode == "triggered" and any(map(scope.is_set_off, ability.triggers))
            if is_set_off and not table.answers_too_late(text, ability):
                records.due.append(Due(text, number, link.about))
    if play.state.attack:
        # Shown with the attack's damage, it can change that.
        waiting = [due for due in records.due if due.by_hand and due.text == text]
        records.held += waiting
        records.due = [due for due in records.due if due not in waiting]


def victims(position: Position, link: Link) -> list[Unit]:
    """K30: the Units to which it could deal damage."""
    assert link.text is not None
    table, found = Table(position), []
    picked = [table.thing(unit) for id in link.picks if (unit := position.state.unit(id))]
    parts = _resolving(table, link)
    for ability in (part for part in parts if isinstance(part, Ability)):
        scope = Scope(table, link.text, link.about or table.fight())
        for step in every_step(ability.steps):
            if step.who is None:
                continue
            things = table.candidates(scope, ability, step.who)
            if step.who.pick == "some" and picked:
                things, picked = picked, []
            if step.who.pick not in ("this", "chosen") and step.who.sort == PIECE:
                scope.chosen = things
            is_sure = not any(each.name in ("rolled", "did") for each in step.conditions)
            found += [
                each
                for each in things
                if step.verb.endswith("damage") and (not is_sure or scope.holds(step.conditions, each))
            ]
    by_hand = [part for part in parts if isinstance(part, ByHand)] if link.again else table.reading(link.text).by_hand
    if (
        any(re.search(r"\b(?:deal|inflict|take)s?\b.*\bdamage\b", each.text, re.IGNORECASE) for each in by_hand)
        and not position.state.attack
    ):
        found += table.things(PIECE)
    return [unit for thing in dict.fromkeys(found) if (unit := table.unit(thing))]
