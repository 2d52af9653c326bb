"""Settles what Zodiak's cards leave to the reader: whose Hero, how long a stun lasts, what a player's attack is."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from companion.engine.clauses import Senseless
from companion.engine.language.building import in_state
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    CHOSEN,
    INSTEAD,
    IT,
    PLAYER,
    SUBJECT,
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
from companion.engine.language.nouns import ANYONE, FOES
from companion.engine.language.steps import FOR_GOOD, GIVEN, ROLL, SELECT

from . import marks, playable
from .playable import ANY_CARD, JUST_CALLED, ZONE
from .words.traits import TRAITS
from .words.verbs import VERBS

T = TypeVar("T")
Steps = tuple[Step, ...]

_IS_HERO = Test("kind", ("hero",))
_ON_A_UNIT = ("ability", playable.PRICED, "attack", "equipment", "ability cost")
_FOR_PLAYERS = {verb.name for verb in VERBS if tuple(verb.sorts) == (PLAYER,)} | {
    trait.name for trait in TRAITS if tuple(trait.sorts) == (PLAYER,)
}
_OF_HP = ("damage", "heal", "lose_life", playable.GAIN_HP)
_BANS = ("cannot move", "cannot attack")
_DEALING = (
    "damage dealt",
    "half damage dealt",
    "no damage dealt",
    "double damage",
    "ignores resist",
    "ignores armor",
    marks.OTHER_AMOUNT,
    "barred",
)
_OF_THE_ATTACK = ("range", "exact range", "attacks as", "unpreventable", "unstoppable", "attack rests")
_MOST_FLIPS = 6


def prepare(written: Ability, role: str) -> Ability:
    for settle in (_cards, _players, _numbers, _statuses, _pairs, _falls, _sides_of_an_attack, _own_attack):
        written = settle(written, role)
    return playable.prepare(written, role)


def _each(meaning: Any, kind: type[T], change: Callable[[T], T]) -> Any:
    """With every part of this kind changed, however deep."""
    if isinstance(meaning, Struct):
        meaning = type(meaning)(*(_each(part, kind, change) for part in astuple(meaning)))
    elif isinstance(meaning, tuple):
        meaning = tuple(_each(part, kind, change) for part in meaning)
    return change(meaning) if isinstance(meaning, kind) else meaning


def _stands(written: Ability, role: str) -> bool:
    is_once = written.triggers or written.costs or written.limit or written.marks or role == "spent"
    return not is_once and all(step.verb == BOOST and not step.until for step in written.steps)


def _cards(written: Ability, role: str) -> Ability:
    """A card that lies face down, or that somebody controls and can be destroyed, is in a Zone."""

    def lying(who: Who) -> Who:
        is_lying = who.sort == ANY_CARD and any(test.words[0].startswith("face-") for test in who.tests)
        return replace(who, sort=ZONE) if is_lying else who

    def destroyed(step: Step) -> Step:
        is_lying = step.verb == "defeat" and step.who and step.who.sort == ANY_CARD and step.who.side
        return replace(step, who=replace(step.who, sort=ZONE)) if is_lying and step.who else step

    found: Ability = _each(_each(written, Who, lying), Step, destroyed)
    return found


def _players(written: Ability, role: str) -> Ability:
    """Says which player "they" or "its owner" is. What a player cannot do or have is about their Units or Hero."""
    named = [
        who for each in written.triggers[:1] for who in (each.actor, each.target)[:: -1 if each.about_target else 1]
    ]
    spoken_of = [who for who in named if who] or [each.who for each in written.conditions if each.who]
    steps = []
    for step in written.steps:
        player = next((who for who in spoken_of if who.sort == PLAYER), None)
        if step.who == marks.OWNER:
            step = replace(step, who=_owner(spoken_of, role))
        elif step.who == Who("that", PLAYER) and player and player in named:
            step = replace(step, who=FOES if player.side == "foe" else ACTOR)
        elif step.who == IT and (step.what if step.verb == BOOST else step.verb) in _FOR_PLAYERS:
            is_theirs = spoken_of and spoken_of[0].side == "foe"
            step = replace(step, who=FOES) if is_theirs else step
        elif step.who == marks.THEIR_HERO:
            step = replace(step, who=_their_hero(player, spoken_of, written))
        if step.who and step.who not in (YOU, IT, SUBJECT) and step.who.pick != "that":
            spoken_of = [step.who, *spoken_of]
        steps.append(_each(step, Step, lambda each: _by_proxy(each, role)))
    settled = replace(written, steps=tuple(steps), costs=tuple(_by_proxy(each, role) for each in written.costs))
    if {marks.OWNER, marks.THEIR_HERO} & set(within(settled, Who)):
        raise Senseless("Say whose: “you” or “your opponent”.")
    return settled


def _owner(spoken_of: list[Who], role: str) -> Who:
    latest = spoken_of[0] if spoken_of else TARGET
    if latest.side or (role == "attack" and latest == TARGET):
        return YOU if latest.side == "own" else FOES
    return marks.OWNER


def _their_hero(player: Who | None, spoken_of: list[Who], written: Ability) -> Who:
    if player and not player.side and written.triggers and written.triggers[0].event.startswith("turn"):
        return Who(tests=(_IS_HERO, in_state("on turn")))
    whose = player or next(iter(spoken_of), None)
    return Who(side="foe", tests=(_IS_HERO,)) if whose and whose.side == "foe" else marks.THEIR_HERO


def _by_proxy(step: Step, role: str) -> Step:
    who = step.who
    if who == Who() and step.verb in _FOR_PLAYERS:
        return replace(step, who=ANYONE)
    if not who or who.sort != PLAYER or who.pick != "all":
        return step
    if step.verb == BOOST and step.what in _BANS and not (who == YOU and role in _ON_A_UNIT):
        return replace(step, who=Who(side=who.side))
    if step.verb in _OF_HP and not (who == YOU and role in _ON_A_UNIT):
        return replace(step, who=Who(side=who.side, tests=(_IS_HERO,)))
    return step


def _numbers(written: Ability, role: str) -> Ability:
    """A number with no word after it is of whatever came before, or else an attack's damage."""
    steps: list[Step] = []
    for step in written.steps:
        last = steps[-1] if steps else None
        if step.what == marks.BARE_NUMBER:
            if role != "attack":
                raise Senseless("Say what the number is of, as in “+20 damage”.")
            step = replace(step, what="damage dealt")
        elif step.what == marks.OTHER_AMOUNT and last and last.verb == "damage" and step.who == SUBJECT:
            aim = IT if last.who and last.who.pick == "some" else last.who
            step = Step("damage", aim, step.amount, conditions=(*step.conditions, INSTEAD))
        elif step.what == marks.OTHER_AMOUNT and role != "attack":
            raise Senseless("It is not clear what that takes the place of.")
        elif step.until == GIVEN and role == "equipment" and not (written.triggers or written.costs or written.limit):
            step = replace(step, until="") if step.who == THIS else step
        elif step.verb == BOOST and step.what == "level" and step.amount.number < 0 and not step.until:
            step = replace(step, verb="level_down", what="", amount=replace(step.amount, number=-step.amount.number))
        elif step.what in ("damage taken", "damage dealt") and last and last.verb in ("damage", "push", "push_away"):
            # After a blow, "it takes 20 more damage" is a second one.
            if step.what == "damage taken" and step.amount.number > 0 and step.conditions and not step.until:
                step = replace(step, verb="damage", what="")
        elif step.verb == BOOST and step.what.startswith(("most agility", "most range", "exact ")):
            ban = "cannot move" if step.what.endswith("agility") else "cannot attack"
            step = step if step.amount.number else replace(step, what=ban, amount=Amount())
        steps.append(step)
    return replace(written, steps=tuple(steps))


def _statuses(written: Ability, role: str) -> Ability:
    """A status lasts through the Unit's next turn, and a poison for good, unless the card says otherwise."""
    is_aura = role != "attack" and _stands(written, role) and all(s.who and s.who.pick != "some" for s in written.steps)

    def settled(steps: Steps) -> Iterator[Step]:
        explained: Who | None = None
        for at, step in enumerate(steps):
            after, step, explained = steps[at + 1 : at + 2], replace(step, who=explained or step.who), None
            is_explained = any(
                each.verb == BOOST and each.who in (IT, CHOSEN, step.who) and not each.conditions for each in after
            )
            if step.what in (*marks.STATUSES, "poisoned") and is_explained:
                is_of_its_kind = after[0].what.startswith("wound at" if step.what == "poisoned" else _BANS)
                if not is_of_its_kind or step.conditions or (step.until and after[0].until != step.until):
                    raise Senseless("Say what it does to the Unit, as in “it cannot move during its next turn”.")
                explained = step.who
            elif step.what in marks.STATUSES:
                until = step.until or ("" if is_aura else "its next turn")
                for number, ban in enumerate(marks.STATUSES[step.what]):
                    is_again = number and step.who and step.who.pick == "some"
                    yield replace(step, what=ban, until=until, who=IT if is_again else step.who)
            elif step.what == "poisoned":
                raise Senseless("Say how much damage it takes, and when.")
            elif step.what == "poisoned by":
                yield replace(step, what="wound at its start", until=step.until or FOR_GOOD)
            else:
                yield replace(step, options=tuple(tuple(settled(way)) for way in step.options))

    return replace(written, steps=tuple(settled(written.steps)))


def _pairs(written: Ability, role: str) -> Ability:
    """Two steps that mean something only together."""
    steps: list[Step] = []
    for step in written.steps:
        last = steps[-1] if steps else Step("")
        has_looked = any(each.verb == "look_at_hand" for each in steps)
        if step.verb == marks.DISCARD_IT and last.verb == marks.PICK_IN_HAND and has_looked:
            steps[-1] = replace(last, verb="discard_chosen", who=FOES, what="")
        elif step.verb == "shuffle" and last.verb == "search":
            continue
        elif step.verb == marks.KEEP_ONE and last.verb == "peek":
            steps[-1] = replace(last, verb="dig")
        elif step.amount.stat == marks.HEADS and last.verb == marks.FLIPS and last.amount.number <= _MOST_FLIPS:
            if step.who and step.who.pick == "some":
                raise Senseless("Say first who is meant.")
            heads = Condition("rolled", least=4, most=6)
            once = replace(step, amount=Amount(step.amount.number), conditions=(heads, *step.conditions))
            steps[-1:] = [Step(ROLL, YOU, Amount(2)), once] * last.amount.number
        else:
            steps.append(step)
    settled = replace(written, steps=tuple(steps))
    if any(
        step.verb in (marks.DISCARD_IT, marks.PICK_IN_HAND, marks.FLIPS, marks.KEEP_ONE)
        or step.amount.stat == marks.HEADS
        for step in within(settled, Step)
    ):
        raise Senseless("It is not clear what that goes with.")
    return settled


def _falls(written: Ability, role: str) -> Ability:
    """What is done with a Unit that has just been destroyed, which no step can aim at."""
    trigger = written.triggers[0] if written.triggers else Trigger("")
    has_fallen = trigger.event == "defeat" and trigger.about_target and not written.triggers[1:]
    its_names = (IT, TARGET, Who("that"), *([THIS, SUBJECT] if trigger.target in (THIS, IT) else []))
    steps: list[Step] = []
    for step in written.steps:
        is_it = has_fallen and step.who in its_names and all(each.verb == ROLL for each in steps)
        if is_it and step.verb == "bench":
            steps.append(replace(step, verb="bench_fallen", who=YOU))
        elif is_it and step.verb in (marks.RETURN_IT, "send_home") and not step.conditions:
            steps += [
                replace(step, verb="raise_fallen", who=YOU),
                Step(SELECT, Who(tests=(in_state(JUST_CALLED),))),
            ]
        elif step.until == marks.WHEN_HURT and role == "spent":
            steps.append(replace(step, until="used up, answer"))
        elif step.until == marks.WHEN_HURT and step.who:
            anyone = replace(step.who, pick="all") if step.who.pick == "some" else step.who
            steps.append(replace(step, who=anyone, until=""))
        elif step.verb == marks.RETURN_IT:
            raise Senseless("It is not clear who comes back.")
        else:
            steps.append(step)
    if role == "spent" and not written.triggers and len(steps) == 1 and steps[0].what in ("survives", "retreats"):
        steps = [replace(steps[0], until=steps[0].until or "used up, answer")]
    return replace(written, steps=tuple(steps))


def _sides_of_an_attack(written: Ability, role: str) -> Ability:
    """In a bonus that always holds, "the attacker" is whoever has it, and "the target" whomever it attacks."""
    if written.triggers or not written.steps or not _stands(replace(written, limit=None), role):
        return written

    def as_a_fight(condition: Condition, step: Step) -> Condition:
        is_dealt = step.what in _DEALING
        if condition.name == "is" and condition.who in (ACTOR, TARGET) and (is_dealt or step.what == "damage taken"):
            if is_dealt == (condition.who == ACTOR):
                return replace(condition, who=SUBJECT)
            return Condition("versus", Who(tests=condition.tests), negated=condition.negated)
        # In "your Hero cannot be attacked while this is next to it", "it" is the Hero.
        if condition.who == THIS and step.who and step.who.pick == "all":
            tests = tuple(replace(each, anchor=THIS) for each in condition.tests if each.anchor == IT)
            if tests and tests[0].words[0] not in ("adjacent", "within"):
                raise Senseless("It is not clear who “it” is.")
            return replace(condition, who=SUBJECT, tests=tests) if tests else condition
        return condition

    opening = [each for each in written.conditions if each.who in (ACTOR, TARGET)]
    steps = tuple(
        replace(step, conditions=tuple(as_a_fight(each, step) for each in (*opening, *step.conditions)))
        for step in written.steps
    )
    return replace(written, steps=steps, conditions=tuple(each for each in written.conditions if each not in opening))


def _own_attack(written: Ability, role: str) -> Ability:
    """In an attack's cell, a limit or a condition by itself is on using the attack."""
    if role == "attack" and not written.triggers:
        written = replace(written, steps=tuple(map(_of_this_attack, written.steps)))
    if role != "attack" or written.steps or written.triggers or written.costs or written.marks:
        return written
    steps = [
        Step(BOOST, THIS, what="barred", conditions=(replace(c, negated=not c.negated),)) for c in written.conditions
    ]
    if written.limit:
        if (written.limit.times, written.limit.per) != (1, "game"):
            return written
        steps.append(Step(BOOST, THIS, what="attack once"))
    return _sides_of_an_attack(Ability(tuple(steps)), role) if steps else written


def _of_this_attack(step: Step) -> Step:
    """Its Range is there before it is declared, and so is a ban on whom it may hit."""
    if step.verb != BOOST or step.who not in (THIS, SUBJECT) or step.until not in ("", "attack"):
        return step
    if step.what == "cannot attack" and any(each.name == "versus" for each in step.conditions):
        return replace(step, who=THIS, what="barred", until="")
    if step.what in ("half damage dealt", "no damage dealt") and step.conditions:
        return replace(step, who=THIS, until="")
    what = {"range": "farther", "exact range": "reaches"}.get(step.what, step.what)
    return replace(step, who=THIS, what=what, until="") if step.what.startswith(_OF_THE_ATTACK) else step
