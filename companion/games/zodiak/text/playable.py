"""Turns down a meaning that Zodiak could not play as it is written, and says which must answer something."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    BOOST,
    CHOSEN,
    INSTEAD,
    IT,
    PIECE,
    PLAYER,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
    within,
)
from companion.engine.language.sense import every_step
from companion.engine.language.steps import ROLL, SELECT

from ..names import ARMOR, HP

ZONE, GRAVE, BENCH, ANY_CARD = "zone", "grave", "bench", "card"
"""Sorts of thing. The last is a card that is not said to be anywhere, with which nothing can be done."""
GAIN_HP = "gain HP"
"""A bonus on a card that stays, and healing where it happens once."""
PRICED = "priced ability"
"""The role of a Unit's text when its card has a Cost."""
PROCEED = "proceed"
"""Stands for the card's effect, so that a Cost can be read as what comes before a colon."""
JUST_CALLED, COMING_TURN, MOST_TURNS = "just Called", "coming turn", 5
LATER = "later"
"""As a duration: it does not count before its holder's next turn, and ends with that."""
STRIKE = "strike"
"""As a stat: the printed damage of the attack that a Unit is making."""
LOST_HP_STEPS = (1, 5, 10, 15, 20, 25, 30, 40, 50)
LIKENESSES = ("element", "sign", "class", "species")
AREAS = ("your half", "their half", "your line", "their line")
IN_ATTACKS = Condition("versus", words=("attack",))
NO_HERO = Test("kind", ("hero",), negated=True)
OTHERWISE = Condition("did", negated=True)

CANCELS = {
    "cancel_attack": ("attack",),
    "cancel_card": ("card",),
    "cancel_ability": ("ability",),
    "cancel_either": ("card", "ability"),
    "cancel": ("attack", "card", "ability"),
}
"""The kinds of link that each verb cancels."""
_BANS = ("cannot move", "cannot attack", "silenced", "cannot be healed", "muted")
_RECEIVED = ("damage taken", "half damage", "double damage taken", "immune")
_BY_CARDS = {"effect", "ability", "enchantment", "trap"}
BY_PLAYERS = ("turn start", "turn end", "card", "draw", "discard", "set", "power")
_OF_AN_ATTACK = ("attack", "hit", "wound", "after attack", "defeat")
_ON_USING_IT = ("barred", "attack once", "attack rests")
_IN_ITS_ATTACK = (
    *(
        "damage dealt",
        "double damage",
        "base damage",
        "half damage dealt",
        "no damage dealt",
        "ignores ",
        "exploits weakness",
        "attacks as",
        "lifesteal",
    ),
    *("unpreventable", "unstoppable", "farther", "reaches", *_ON_USING_IT),
)
_LEAVING = ("bench", "give_up", "defeat")
_ZONE_TESTS = {"equipment", "artifact", "continuous", "face-down", "face-up", "trap", "carried"}


def named_in(ability: Ability) -> Iterator[Who]:
    """Everyone that it speaks of, but for the parties of its triggers."""
    steps = list(every_step((*ability.costs, *ability.steps)))
    conditions = [*ability.conditions, *(each for step in steps for each in step.conditions)]
    named = [who for step in steps for who in (step.who, step.whom, step.amount.of)]
    named += [each.who for each in conditions] + [test.anchor for each in conditions for test in each.tests]
    while named:
        if who := named.pop():
            yield who
            named += [test.anchor for test in who.tests]


def answered(ability: Ability) -> tuple[str, ...]:
    """What must have just happened for it to be activated. Any one will do; with none, it needs nothing."""
    if ability.triggers:
        return tuple(trigger.event for trigger in ability.triggers)
    steps = list(every_step(ability.steps))
    for step in steps:
        if step.verb in CANCELS:
            return CANCELS[step.verb]
    if any(step.until.endswith("answer") for step in steps):
        return CANCELS["cancel"]
    in_attack = any(step.verb == "redirect" or step.until == "attack" for step in steps)
    return ("attack",) if in_attack or any(who.pick in ("actor", "target") for who in named_in(ability)) else ()


def prepare(written: Ability, role: str) -> Ability:
    """Before who is meant has been settled."""
    stands = role not in ("spent", "attack") and not (
        written.triggers or written.costs or written.limit or written.marks
    )
    written = replace(written, steps=tuple(_gaining(step, role, stands=stands) for step in written.steps))
    written = replace(written, steps=tuple(map(_with_own_conditions, written.steps, (*written.steps[1:], None))))
    written = _with_antecedent(replace(written, steps=_without_pointer(written.steps)), role)
    last = next((at for at, step in enumerate(written.steps) if OTHERWISE in step.conditions), None)
    if OTHERWISE in written.conditions or (
        last is not None and any(each.who and each.who.pick in ("it", "subject") for each in written.conditions)
    ):
        raise Senseless("It is not clear what “otherwise” goes back to.")
    if last is None:
        return written
    # The opening condition is then on what comes before "otherwise" alone.
    before = [replace(step, conditions=written.conditions + step.conditions) for step in written.steps[:last]]
    if not before or not (before[-1].conditions or before[-1].optional or before[-1].verb == "buy_off"):
        raise Senseless("It is not clear what “otherwise” goes back to.")
    return replace(written, conditions=(), steps=(*before, *written.steps[last:]))


def _with_antecedent(written: Ability, role: str) -> Ability:
    """In "if the target is a Monk, destroy it", "it" is whom the condition is about."""
    steps, is_first = [], True
    has_others = role == "attack" or any(each.name == "count" for each in written.conditions)
    is_open = has_others and not (written.triggers or written.costs)
    for step in written.steps:
        conditions = (*(written.conditions if is_first else ()), *step.conditions)
        subjects = {each.who for each in conditions if each.name == "is" and each.who} - {IT, SUBJECT}
        if step.who == IT and subjects - {THIS}:
            subject = subjects.pop()
            if subjects or not (is_first or subject.pick in ("actor", "target", "that")):
                raise Senseless("It is not clear who “it” is.")
            step = replace(step, who=subject)
        elif step.who == IT and is_first and is_open and not subjects:
            raise Senseless("It is not clear who “it” is.")
        is_first = is_first and step.verb == ROLL
        steps.append(step)
    return replace(written, steps=tuple(steps))


def _without_pointer(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """For "Target a Unit; it heals 40. If…, it heals 60 instead", since "instead" follows a single step."""
    if len(steps) == 3 and steps[0].verb == SELECT and steps[1].who == IT and INSTEAD in steps[2].conditions:
        return replace(steps[1], who=steps[0].who), steps[2]
    return steps


def _with_own_conditions(step: Step, after: Step | None) -> Step:
    """In "gets +30 HP and takes 10 less damage from melee attacks", the attacks are about the damage taken alone."""
    shared = [each for each in step.conditions if after and each.name == "versus" and each in after.conditions]
    if not (shared and after and after.what in _RECEIVED) or step.what in (*_RECEIVED, ARMOR):
        return step
    if step.what in ("damage dealt", "double damage") and not shared[0].words:
        raise Senseless("It is not clear which of the two that is about.")
    return replace(step, conditions=tuple(each for each in step.conditions if each not in shared))


def _gaining(step: Step, role: str, *, stands: bool) -> Step:
    if step.verb != GAIN_HP:
        return replace(
            step, options=tuple(tuple(_gaining(each, role, stands=False) for each in way) for way in step.options)
        )
    if not stands:
        return replace(step, verb="heal")
    if step.who and (step.who.pick == "all" or role == "equipment"):
        return replace(step, verb=BOOST, what=HP)
    raise Senseless("Write “heal 20” for healing, or “gets +20 HP” for a bonus.")


def check(ability: Ability, role: str) -> Ability:
    ability = replace(ability, steps=_tidied(ability.steps, ability), costs=_tidied(ability.costs, ability))
    ability = _with_price_first(ability)
    for trigger in ability.triggers:
        _check_trigger(trigger, role)
    for who in named_in(ability):
        _check_who(who)
    if any(each.name == "versus" and each.who and each.who.sort == ZONE for each in within(ability, Condition)):
        raise Senseless("A card in a Zone fights nobody.")
    if role != "attack" and any(each.event == "defeat" and each.tags == ("blow",) for each in ability.triggers):
        raise Senseless("Only an attack has a target to destroy.")
    if role in ("ability", PRICED, "attack", "ability cost"):
        ability = replace(
            ability,
            costs=tuple(
                replace(each, who=THIS) if (each.verb, each.who) == ("pay", YOU) else each for each in ability.costs
            ),
        )
    for step in every_step((*ability.costs, *ability.steps)):
        _check_step(step, ability, role)
    if role == "attack":
        _check_attack(ability)
    elif role == "mat":
        _check_mat(ability)
    elif ability.mode == "used":
        _check_use(ability)
    if _waits_to_be_activated(ability, role):
        ability = replace(ability, mode="used", optional=False)
    if role == PRICED and ability.mode != "used":
        raise Senseless("Its Cost is paid only for something that is activated.")
    return ability


def _waits_to_be_activated(ability: Ability, role: str) -> bool:
    """On a card that does not stay, a trigger says when it may be played. A Unit cancels by its level (K16)."""
    if role == "spent" or not ability.triggers:
        return role == "spent"
    is_on_itself = all(THIS in (trigger.actor, trigger.target) for trigger in ability.triggers)
    cancels = any(step.verb in CANCELS for step in every_step(ability.steps))
    return role in ("ability", PRICED) and cancels and not is_on_itself


def _tidied(steps: tuple[Step, ...], ability: Ability) -> tuple[Step, ...]:
    refers_back = any(who.pick == "chosen" for who in named_in(ability))
    kept = []
    for step in steps:
        is_pointer = step.verb == SELECT and step.who and any(JUST_CALLED in test.words for test in step.who.tests)
        if step.until == COMING_TURN:
            if not step.what.startswith((*_BANS, "cannot ", "most ", "no powers")) and step.amount.number > 0:
                raise Senseless("A bonus cannot wait for a later turn. Write “until the end of your next turn”.")
            step = replace(step, until=LATER if step.who == THIS else "its next turn")
        if step.what in ("damage dealt", "double damage"):
            step = replace(step, conditions=tuple(each for each in step.conditions if each != IN_ATTACKS))
        if step.verb in ("give_up", "bench") and (who := step.who) and who.pick in ("some", "all"):
            step = replace(step, who=replace(who, tests=tuple(dict.fromkeys((*who.tests, NO_HERO)))))
        if refers_back or not is_pointer:
            kept.append(replace(step, options=tuple(_tidied(option, ability) for option in step.options)))
    return tuple(kept)


def _with_price_first(ability: Ability) -> Ability:
    """The book writes a cost as a first sentence, as in "Discard 1 card. Look at…", and K24 has it paid beforehand."""
    first, *rest = ability.steps
    is_price = first.verb in ("pay", "give_up") or (first.verb == "discard" and first.who == YOU)
    is_plain = first.amount.is_fixed and not (first.optional or first.conditions or (first.who and first.who.up_to))
    later = replace(ability, steps=tuple(rest))
    if (
        (ability.mode == "used" or ability.optional)
        and rest
        and is_price
        and is_plain
        and all(w.pick != "chosen" for w in named_in(later))
    ):
        return replace(later, costs=(*ability.costs, first))
    return ability


def _check_trigger(trigger: Trigger, role: str) -> None:
    for who, sort in ((trigger.actor, PLAYER if trigger.event in BY_PLAYERS else PIECE), (trigger.target, PIECE)):
        if who and who.sort != sort:
            raise Senseless("Tableside cannot tell when that happens.")
        if who:
            _check_who(who)
    if trigger.event == "leave" and role not in ("equipment", "lasting", "trap"):
        raise Senseless("This card does not lie in the Zone.")
    if trigger.event in ("attack", "hit") and not _BY_CARDS.isdisjoint(trigger.tags):
        raise Senseless("An Enchantment or an ability makes no attack.")
    is_theirs = trigger.event == "turn start" and trigger.actor and trigger.actor.side == "foe"
    if role == "spent" and trigger.event.startswith("turn") and not is_theirs:
        raise Senseless("This card does not stay in play until then.")


def _check_who(who: Who) -> None:
    if who.sort == ANY_CARD:
        raise Senseless("Say where the card is, as in “in your opponent's Zone”.")
    if any(test.words[0].endswith("behind") and test.anchor != TARGET for test in who.tests):
        raise Senseless("Only the target of an attack has a square behind it.")
    if who.sort == BENCH and who.tests:
        raise Senseless("Tableside does not know which Units are on a Bench.")
    if who.sort == GRAVE and any(test.name != "kind" for test in who.tests):
        raise Senseless("A Unit in the Grave is known only by its kind.")
    if who.sort == ZONE and not all(_ZONE_TESTS.issuperset(test.words) for test in who.tests):
        raise Senseless("A card in a Zone is known only by its type, and by whether it lies face up.")
    if who.sort == PIECE and any(test.words[0].startswith("face-") for test in who.tests):
        raise Senseless("Only a card in a Zone lies face up or face down.")


def _check_step(step: Step, ability: Ability, role: str) -> None:
    events = {trigger.event for trigger in ability.triggers}
    if step.verb == PROCEED and not role.endswith("cost"):
        raise Senseless("It does not say what happens.")
    if step.verb in CANCELS and (step.who != YOU or not events <= set(CANCELS[step.verb])):
        raise Senseless("There is no such thing to cancel at that moment.")
    if step.verb == "cancel" and not events:
        raise Senseless("Say what is cancelled: an attack, an Enchantment or an ability.")
    if step.verb == "redirect" and step.who == TARGET:
        raise Senseless("Say which Unit takes the damage instead.")
    if step.verb == "redirect" and events - {"attack"}:
        raise Senseless("Damage can be taken for another only when an attack is declared.")
    if step.verb == "leave" and role not in ("equipment", "lasting", "trap"):
        raise Senseless("This card does not lie in the Zone.")
    if step.verb in ("defeat", "give_up") and step.who == THIS and role == "equipment":
        raise Senseless("It is not clear whether the card goes, or the Unit that carries it.")
    if step.verb in ("pull", "push_away") and role not in ("ability", PRICED, "attack", "equipment"):
        raise Senseless("This card is on no Unit, so say “push … back”.")
    if step.verb in ("more_moves", "more_activations", "more_combat", "move_again") and "turn end" in events:
        raise Senseless("The turn is over by then.")
    if step.verb != SELECT and _has_fallen(step.who, ability):
        raise Senseless("A Unit that has been destroyed is in the Grave, where nothing reaches it.")
    if step.verb == "heal" and step.who == CHOSEN and ability.steps[0].verb == "call":
        raise Senseless("A Unit comes with all of its HP. For more, write “gets +20 HP for good”.")
    if step.who and step.verb != "redirect" and _leaves_out_nobody(step.who, role):
        raise Senseless("It is not clear which Unit is left out.")
    _check_sequel(step, ability, role)
    if step.verb == BOOST:
        _check_boost(step, ability, role)


def _check_sequel(step: Step, ability: Ability, role: str) -> None:
    """For a step that speaks of something which must have come before it."""
    steps = [*ability.costs, *every_step(ability.steps)]
    before = {each.verb for each in steps[: steps.index(step)]}
    falls = [each for each in ability.triggers if each.event in ("defeat", "give up")]
    fights = any(each.event in _OF_AN_ATTACK[:4] for each in ability.triggers) or (
        role == "spent" and not ability.triggers
    )
    is_blocked = any(each.words == ("blocked",) for each in (*ability.conditions, *step.conditions))
    lacks = {
        "call_in_place": not falls and before.isdisjoint(_LEAVING),
        "take_place": not falls or any(each.target == THIS for each in falls) or step.who != THIS,
        "draw_as_many": before.isdisjoint(("discard_hand", "shuffle_hand")),
        "draw_more": before.isdisjoint(("discard_hand", "shuffle_hand")),
        "own_to_hand": role not in ("equipment", "lasting", "trap"),
        "raise_fallen": not all(each.target and (each.target == THIS or each.target.side == "own") for each in falls),
    }
    if (
        lacks.get(step.verb)
        or (is_blocked and before.isdisjoint(("push", "push_away", "pull")))
        or (step.amount.stat == STRIKE and not fights)
        or (step.what in _ON_USING_IT and (role != "attack" or ability.mode != "always"))
        or (step.what == "ignores mat" and role == "mat")
    ):
        raise Senseless("It is not clear what that goes back to.")


def _leaves_out_nobody(who: Who, role: str) -> bool:
    """The language's "other" is other than the card's own Unit, where such a text means other than its target."""
    if not who.other or who.side == "own" or any(test.anchor for test in who.tests):
        return False
    return role != "attack" if who.side == "foe" else role not in ("ability", PRICED, "equipment")


def _has_fallen(who: Who | None, ability: Ability) -> bool:
    falls = [trigger for trigger in ability.triggers if trigger.event in ("defeat", "give up")]
    return any(who == TARGET or who == trigger.target == THIS for trigger in falls)


def _check_boost(step: Step, ability: Ability, role: str) -> None:
    if not step.amount.number:
        raise Senseless("For a number that falls to 0, write “cannot move” or “cannot attack”.")
    if step.what == "muted" and (ability.mode == "always" or any(each.name == "versus" for each in step.conditions)):
        raise Senseless("Say how long the ability is gone, as in “until your next turn”.")
    if step.until == LATER and not (step.who and (step.who == THIS or step.who.side == "own")):
        raise Senseless("Write “until the end of your next turn”.")
    if step.what == "is saved" and role not in ("equipment", "lasting", "trap"):
        raise Senseless("This card does not lie in the Zone.")
    if step.what in ("unaffected", "cannot be destroyed") and not _BY_CARDS.issuperset(
        step.conditions[0].words or ("",)
    ):
        raise Senseless("A Unit can be unaffected by Enchantments, Traps, abilities or effects.")
    if step.until.startswith("turns") and step.what in _BANS and step.who == THIS:
        raise Senseless("It is not clear whether this turn counts. Write “during its next turn”.")
    if step.what.startswith("wound at"):
        is_given = ability.triggers or role == "spent" or (step.who and step.who.pick in ("some", "chosen"))
        if step.until == "attack" or not (is_given and step.until):
            raise Senseless("Say when it happens, as in “At the end of your turn, …”.")


def _check_use(ability: Ability) -> None:
    picks = {who.pick for who in named_in(ability)}
    steps = list(every_step(ability.steps))
    is_defence = any(step.verb in CANCELS or step.until == "attack" for step in steps)
    if "target" in picks and "actor" not in picks and not is_defence:
        raise Senseless("Say which Unit: “target Unit” is one of your choice.")


def _check_attack(ability: Ability) -> None:
    if any(each.event not in _OF_AN_ATTACK or each.actor != THIS for each in ability.triggers):
        raise Senseless("An attack's effect happens with that attack.")
    if ability.mode == "always" and any(
        step.who != THIS or not step.what.startswith(_IN_ITS_ATTACK) for step in ability.steps
    ):
        raise Senseless("Say how long it lasts, as in “until your next turn”.")


def _check_mat(ability: Ability) -> None:
    is_in_turns = bool(ability.triggers) and all(each.event.startswith("turn") for each in ability.triggers)
    parties = [who for each in ability.triggers for who in (each.actor, each.target) if who]
    asks = ability.optional or ability.costs or any(who.pick == "some" for who in named_in(ability))
    if not is_in_turns and (asks or any(who.side for who in (*named_in(ability), *parties))):
        raise Senseless("A mat is nobody's, so it speaks of “Units”, or acts at the start or the end of your turn.")
