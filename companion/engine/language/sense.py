"""Settles what a sentence leaves unsaid, and turns down what the game could not play as it is written."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..clauses import Senseless
from .blows import for_that_blow, is_about_one_blow
from .instead import with_instead
from .lexicon import Lexicon, Moment, Role, Stat, Trait
from .meaning import (
    ACTOR,
    BOOST,
    CHOSEN,
    DEALT,
    EACH,
    GONE,
    INSTEAD,
    PIECE,
    PLAYER,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
    within,
)
from .steps import CHOOSE, COUNTERS, FOR_GOOD, GIVEN, HOW_LONG, ROLL, SELECT

_WHO = "It is not clear who is meant. Write “this”, “a foe”, “a friend” or “the attacker”."
_FIGHTING = {Test("state", ("attacking",)): ACTOR, Test("state", ("defending",)): TARGET}


def every_step(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        for option in step.options:
            yield from every_step(option)


def quality_of(lexicon: Lexicon, step: Step) -> Stat | Trait:
    """A trait's name may have a word of the card's after it, as in "resists fire"."""
    known: list[Stat | Trait] = [*lexicon.stats, *lexicon.traits]
    return max((each for each in known if f"{step.what} ".startswith(f"{each.name} ")), key=lambda each: len(each.name))


def settle(lexicon: Lexicon, role: str, written: Ability, words: str = "") -> Ability:
    """Raises `Senseless`. `words` are those that it was read from."""
    if written.limit and lexicon.edition < 5:
        written = replace(written, limit=replace(written.limit, is_first=False))
    written = lexicon.prepare(_one_at_a_time(written), role)
    ability = _Sense(lexicon, lexicon.roles[role], written).ability()
    if lexicon.edition >= 5 and is_about_one_blow(written, ability, words):
        ability = for_that_blow(ability, lexicon.roles[role], lexicon.hit_tag)
    return lexicon.check(ability, role)


def _one_at_a_time(written: Ability) -> Ability:
    """Makes two steps of one that is aimed at "this and a friend"."""

    def parted(steps: tuple[Step, ...]) -> Iterator[Step]:
        for step in steps:
            both = [test.anchor for test in step.who.tests] if step.who and step.who.pick == "both" else [step.who]
            options = tuple(tuple(parted(option)) for option in step.options)
            yield from (replace(step, who=who, options=options) for who in both)

    is_listed = sum(bool(step.who and step.who.pick == "both") for step in written.steps) > 1
    ability = replace(written, steps=tuple(parted(written.steps)))
    if any(who.pick == "both" for who in within(ability, Who)) or (is_listed and _picks(ability)):
        raise Senseless(_WHO)
    return ability


def _picks(ability: Ability) -> bool:
    return any(step.who and step.who.pick == "some" for step in ability.steps)


def settle_trigger(lexicon: Lexicon, role: str, trigger: Trigger) -> Trigger:
    (trigger,) = lexicon.prepare(_one_at_a_time(Ability(triggers=(trigger,))), role).triggers
    return _Sense(lexicon, lexicon.roles[role], Ability()).trigger(trigger)


class _Sense:
    def __init__(self, lexicon: Lexicon, role: Role, written: Ability) -> None:
        self.lexicon, self.role, self.written = lexicon, role, written
        self.verbs = {verb.name: verb for verb in lexicon.verbs}
        self.latest: Who | None = None
        """What the last step was aimed at, unless that was the card itself or its owner."""
        self.has_rolled = self.is_it_unclear = self.is_latest_gone = self.is_this_later = False
        self.last_damage: Amount | None = None
        self.triggers: tuple[Trigger, ...] = ()
        self.triggers = tuple(map(self.trigger, written.triggers))
        self.stands = not (self.triggers or written.costs or written.marks) and self._is_standing()
        if not (self.triggers or self.stands) and role.doing == "hit":
            self.triggers = (Trigger("hit", THIS),)

    def _is_standing(self) -> bool:
        steps = self.written.steps
        return self.role.stays and all(
            step.verb == BOOST and not step.until and step.who and step.who.pick != "some" for step in steps
        )

    @property
    def moment(self) -> Moment | None:
        return self._moment(self.triggers[0]) if self.triggers else None

    def _moment(self, trigger: Trigger) -> Moment:
        return next(moment for moment in self.lexicon.moments if moment.name == trigger.event)

    def ability(self) -> Ability:
        written = self.written
        if not written.steps:
            raise Senseless("It does not say what happens.")
        if not (self.triggers or self.stands) and self.role.doing == "none":
            raise Senseless("Say when it happens, as in “At the start of your turn, …”.")
        conditions = tuple(self.condition(each, self._first_subject()) for each in written.conditions)
        costs = tuple(map(self.cost, written.costs))
        # In "if the target is a Monk, destroy it", the condition has named whom "it" means.
        named = [each.who for each in conditions if each.name == "is"]
        self.latest = named[-1] if named and named[-1] in (ACTOR, TARGET) else None
        groups = [each.who for each in conditions if each.who and each.who.pick == "all" and each.who.sort != PLAYER]
        self.is_it_unclear = bool(groups) and THIS not in named
        steps = with_instead(tuple(map(self.step, written.steps)))
        if INSTEAD in conditions or (self.stands and any(each.name == "did" for each in within(steps, Condition))):
            raise Senseless("It is not clear what that follows from.")
        if self.stands and written.limit and not all(self._is_spent(step) for step in steps):
            raise Senseless("Say when it is used, or how long it lasts.")
        if any(who.best and who.pick != "some" for who in within((conditions, steps), Who)):
            raise Senseless(_WHO)
        if not written.stacks and not all(step.verb == BOOST for step in steps):
            raise Senseless("Only a bonus can be kept from stacking.")
        mode = "always" if self.stands else "triggered" if self.triggers else "used"
        optional = written.optional and mode == "triggered"
        return replace(
            written,
            steps=steps,
            triggers=self.triggers,
            costs=costs,
            conditions=conditions,
            mode=mode,
            optional=optional,
        )

    def _is_spent(self, step: Step) -> bool:
        return isinstance(trait := quality_of(self.lexicon, step), Trait) and trait.is_spent

    def trigger(self, trigger: Trigger) -> Trigger:
        parties = []
        for who, sort in zip((trigger.actor, trigger.target), self._moment(trigger).parties, strict=True):
            if who and who.pick == "it":
                who = THIS
            elif who and who.pick in ("some", "that") and who.count == 1 and not who.best:
                who = replace(who, pick="all")
            if who == YOU and sort == PIECE and not self._players_fight():
                who = THIS if self.role.this == PIECE else Who(side="own")
            if who and (who.pick not in ("this", "all") or not sort):
                raise Senseless(_WHO)
            parties.append(who and self._with_anchors(self._this() if who == THIS else who))
        return replace(trigger, actor=parties[0], target=parties[1])

    def _players_fight(self) -> bool:
        return any(PLAYER in stat.sorts and stat.in_fight for stat in self.lexicon.stats)

    def _this(self) -> Who:
        if not self.role.this:
            raise Senseless("This card is on no piece, so say which pieces are meant.")
        return THIS

    def _first_subject(self) -> Who:
        """Whom "it" means before anything has been done."""
        if not self.triggers:
            return THIS
        trigger = self.triggers[0]
        who, party = (trigger.target, TARGET) if trigger.about_target else (trigger.actor, ACTOR)
        return THIS if who is None or who == THIS or who.sort == PLAYER else party

    def _other_party(self) -> Who:
        """The one in the event who is not the card itself."""
        if not self.triggers:
            raise Senseless(_WHO)
        trigger = self.triggers[0]
        if THIS not in (trigger.actor, trigger.target):
            return self._first_subject()
        return self._party(TARGET if trigger.actor == THIS else ACTOR)

    def _party(self, party: Who) -> Who:
        moment = self.moment
        if moment is None and not self.role.stays:
            # A card that is played in answer to an attack has that attack's two sides.
            return party
        if moment is None or not moment.parties[party == TARGET]:
            raise Senseless(f"There is no {'target' if party == TARGET else 'attacker'} at that moment.")
        if len({trigger.about_target for trigger in self.triggers}) > 1:
            raise Senseless(_WHO)
        return party

    def sort_of(self, who: Who) -> str:
        if who.pick in ("actor", "target") and self.triggers:
            trigger = self.triggers[0]
            named = trigger.target if who == TARGET else trigger.actor
            if named:
                return self.sort_of(named)
            return self._moment(trigger).parties[who == TARGET]
        if who.pick == "chosen" and self.latest:
            return self.sort_of(self.latest)
        return self.role.this if who.pick == "this" else who.sort

    def who(self, who: Who, *, is_harmful: bool = False) -> Who:
        match who.pick:
            case "this" | "subject":
                return self._this()
            case "it":
                return self._it(is_harmful)
            case "that":
                return self._that(who)
            case "target" if self.latest:
                return self._again()
            case "actor" | "target":
                return self._party(who)
        return self._with_anchors(who)

    def _again(self) -> Who:
        assert self.latest
        return self.latest if self.latest.pick in ("actor", "target") else CHOSEN

    def _it(self, is_harmful: bool) -> Who:
        if self.latest and self.is_this_later:
            # As in "give up a friend, heal this and give it +2".
            if not self.is_latest_gone:
                raise Senseless(_WHO)
            return self._this()
        if self.latest:
            return self._again()
        if self.is_it_unclear and not self.is_this_later:
            raise Senseless(_WHO)
        subject = self._first_subject()
        if subject == THIS and is_harmful and self.triggers:
            trigger = self.triggers[0]
            # In "when this attacks a foe, exhaust it" two were named, and the harm is for the other.
            if trigger.actor and trigger.target:
                return self._other_party()
        if subject != THIS and self.triggers[0].actor and self.triggers[0].target and not is_harmful:
            raise Senseless(_WHO)
        return self._this() if subject == THIS else subject

    def _that(self, who: Who) -> Who:
        if any(test.name == "relation" for test in who.tests):
            return self._with_anchors(replace(who, pick="all"))
        if len(who.tests) == 1 and who.tests[0] in _FIGHTING:
            return self._party(_FIGHTING[who.tests[0]])
        if self.latest:
            return self._again()
        if self.triggers and who.side == "foe" and THIS not in (self.triggers[0].actor, self.triggers[0].target):
            trigger = self.triggers[0]
            if trigger.target and trigger.target.side == "own":
                return self._party(ACTOR)
            if trigger.actor and trigger.actor.side == "own":
                return self._party(TARGET)
        other = self._other_party()
        if other == THIS or (who.sort == PLAYER) != (self.sort_of(other) == PLAYER):
            raise Senseless(_WHO)
        return other

    def _with_anchors(self, who: Who) -> Who:
        return replace(who, tests=tuple(map(self._test, who.tests)))

    def _test(self, test: Test) -> Test:
        if test.anchor is None:
            return test
        if test.anchor.pick == "some":
            raise Senseless(_WHO)
        if test.anchor == YOU:
            return replace(test, anchor=self._this())
        return replace(test, anchor=self.who(test.anchor))

    def condition(self, condition: Condition, subject: Who) -> Condition:
        who = condition.who
        if condition.name == "rolled" and not self.has_rolled:
            raise Senseless("Say what is rolled first, as in “Roll a d6.”")
        if any(GONE in test.words for test in condition.tests):
            if self.latest is None or (who and who.pick not in ("it", "that", "target", "chosen")):
                raise Senseless(_WHO)
            return replace(condition, who=self._again())
        if condition.name == "versus" and who and who.pick == "it":
            if self.latest:
                raise Senseless(_WHO)
            who = self._this()
        elif who and who.pick == "subject" and subject.pick in ("chosen", "actor", "target") and self.latest:
            who = EACH
        elif who and who.pick in ("subject", "it"):
            who = self._this() if subject == THIS else subject
        elif who and condition.name == "versus" and who.pick in ("actor", "target"):
            raise Senseless(_WHO)
        elif who:
            who = self.who(who)
        tests = tuple(map(self._test, condition.tests))
        if who == THIS and any(test.anchor == THIS for test in tests):
            raise Senseless(_WHO)
        return replace(condition, who=who, tests=tests)

    def amount(self, amount: Amount, subject: Who) -> Amount:
        if amount.stat == DEALT and self.last_damage:
            return replace(self.last_damage, as_dealt=amount) if self.lexicon.edition >= 5 else self.last_damage
        if amount.stat == DEALT and not (self.moment and self.moment.has_amount):
            raise Senseless("No damage has been dealt at that moment.")
        if amount.of is None:
            return amount
        if amount.of == YOU and not any(
            stat.name == amount.stat and PLAYER in stat.sorts for stat in self.lexicon.stats
        ):
            return replace(amount, of=self._this())
        if amount.of.pick == "it" and subject.pick in ("some", "all") and subject.sort != PLAYER and not self.stands:
            raise Senseless("It is not clear whose number is meant.")
        if amount.of.pick == "some":
            raise Senseless(_WHO)
        return replace(amount, of=self.who(amount.of))

    def cost(self, written: Step) -> Step:
        if written.verb != COUNTERS and not (written.verb in self.verbs and self.verbs[written.verb].is_cost):
            raise Senseless("That cannot be paid as a cost.")
        step = self.step(written)
        return replace(step, who=self._own(step.who)) if step.who and step.who.pick == "some" else step

    def _own(self, who: Who) -> Who:
        if who.side == "foe":
            raise Senseless("A player can only give up their own.")
        return replace(who, side="own")

    def step(self, step: Step) -> Step:
        if step.verb == CHOOSE:
            return replace(step, options=tuple(map(self._option, step.options)))
        assert step.who is not None
        who = self._aim(step, step.who)
        if who.other and who.side != "foe" and self._could_mean_the_chosen(who):
            raise Senseless("“Other” could mean other than this card, or other than the chosen one.")
        if step.verb == "give_up" and who.pick in ("some", "all"):
            who = self._own(who)
        if (
            step.verb == "swap_two"
            and who.count != 2
            and not (who == CHOSEN and self.latest and self.latest.count == 2)
        ):
            raise Senseless("Say which two change places.")
        whom = step.whom and self.who(step.whom)
        if whom and self.sort_of(whom) not in self.verbs[step.verb].whom_sorts:
            raise Senseless("That cannot be done with such a thing.")
        conditions = tuple(self.condition(each, self._tested_for(who)) for each in step.conditions)
        step = replace(step, who=who, whom=whom, amount=self.amount(step.amount, who), conditions=conditions)
        if who.pick not in ("this", "chosen") and who != YOU:
            self.latest = who
        if who != YOU:
            self.is_this_later = who == THIS
            self.is_latest_gone = self.is_latest_gone if who == THIS else step.verb in ("give_up", "defeat")
        if step.verb == "damage":
            # "That much" is then this, unless it was dealt to several.
            is_one = step.amount.is_fixed and who.pick != "all" and who.count == 1 and not step.conditions
            self.last_damage = step.amount if is_one else None
        self.has_rolled = self.has_rolled or step.verb == ROLL
        return self._boost(step) if step.verb == BOOST else step

    def _could_mean_the_chosen(self, who: Who) -> bool:
        latest = self.latest
        if latest is None or latest.pick != "some" or self.is_latest_gone:
            return False
        return latest.sort == who.sort and (not who.side or latest.side in ("", who.side))

    def _tested_for(self, who: Who) -> Who:
        """Whom "it" means in the condition of a step that is aimed at `who`."""
        if who in (YOU, THIS) and self.latest:
            return self._again()
        return THIS if who == YOU and self.role.this else EACH

    def _option(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        latest = self.latest
        settled, self.latest = tuple(map(self.step, steps)), latest
        return settled

    def _aim(self, step: Step, written: Who) -> Who:
        if step.verb in (SELECT, ROLL, COUNTERS):
            return self.who(written)
        does = quality_of(self.lexicon, step) if step.verb == BOOST else self.verbs[step.verb]
        if isinstance(does, Stat):
            is_harmful = step.amount.number < 0
        else:
            is_harmful = does.is_harmful or (step.what == "damage taken" and step.amount.number > 0)
        if written.pick == "subject" and PLAYER in does.sorts and self.role.this not in does.sorts:
            return YOU
        if written == YOU and PLAYER not in does.sorts:
            return self._this()
        if written.pick == "subject" and is_harmful and self.role.doing == "hit":
            raise Senseless("Say who is meant: “the target” or “this”.")
        who = self.who(written, is_harmful=is_harmful)
        if self.sort_of(who) not in does.sorts:
            raise Senseless("That cannot be done to such a thing.")
        return who

    def _boost(self, step: Step) -> Step:
        quality = quality_of(self.lexicon, step)
        if isinstance(quality, Stat) and not quality.can_change:
            raise Senseless(f"Its {quality.label or quality.name} cannot be changed.")
        if any(each.name == "versus" for each in step.conditions) and not quality.in_fight:
            raise Senseless("That does not depend on an opponent.")
        if step.who == THIS and any(each.name == "versus" and each.who == THIS for each in step.conditions):
            raise Senseless(_WHO)
        if self.stands:
            return step
        if step.until in ("", GIVEN):
            step = replace(step, until=self._usual_duration(step))
        known = {FOR_GOOD, "used up", *(term.name for term in self.lexicon.durations)}
        if not known.issuperset(step.until.split(", ")):
            raise Senseless(HOW_LONG)
        if step.until == "attack" and self.moment and not self.moment.in_fight:
            raise Senseless("The attack is over by then. " + HOW_LONG)
        return step

    def _usual_duration(self, step: Step) -> str:
        if self.moment and self.moment.in_fight:
            return "attack"
        quality = quality_of(self.lexicon, step)
        occasions = {(trigger.event, stat) for trigger in self.triggers for stat in ("", quality.name)}
        if self.lexicon.edition >= 5 and occasions.intersection(self.lexicon.never_for_good):
            raise Senseless(HOW_LONG)
        if self.moment and (isinstance(quality, Stat) or quality.is_keyword or step.what == "damage dealt"):
            return FOR_GOOD
        if self.moment or not self.role.until:
            raise Senseless(HOW_LONG)
        return self.role.until
