"""Turns down what has been read but could not be played as it is written, and tidies the rest for saying."""

from functools import partial

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    BOOST,
    EACH,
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
    Who,
    within,
)
from companion.engine.language.steps import ROLL

from ..cards import WORTH
from . import mechanics, outcomes, terms, verbs
from .parties import WHO, mapped
from .terms import EITHER, FIGHT, HELD, ON_MOVE, ON_POWER, ON_ZOMBIE, REACTION, state
from .timing import reads_the_dice

_ON_DICE = {verb.name for verb in verbs.DICE_VERBS}
_CHOICES_OF_DICE = {verb.name for verb in verbs.CHOICES_OF_DICE}
_POOL = {trait.name for trait in mechanics.POOL_TRAITS}
_REACH = {trait.name for trait in (*mechanics.REACH_TRAITS, outcomes.FREE_ATTACKS)}
_BEFORE_A_FIGHT = _REACH | {
    each.name for each in (mechanics.CANNOT_ATTACK, mechanics.CANNOT_BE_ATTACKED, mechanics.ALONE)
}
_OF_A_TOKEN = {mechanics.LIVES.name, mechanics.WORTH_TOKENS.name, outcomes.GUARDS.name}


def check(ability: Ability, role: str) -> Ability:
    if role != ON_ZOMBIE:
        ability = mapped(ability, Who, lambda who: YOU if who == THIS else who)
    _check_words(ability, role)
    _check_card(ability, role)
    for step in within(ability, Step):
        if step.verb == BOOST:
            _check_boost(ability, step, role)
        else:
            _check_order(ability, step, role)
    ability = mapped(ability, Condition, _of_the_right_side)
    ability = mapped(mapped(ability, Who, _sayable), Step, partial(_versus_a_side, role))
    return mapped(ability, Step, _only_in_attack)


def _refuse(is_so: object, why: str = "") -> None:
    if is_so:
        raise Senseless(why)


def _check_words(ability: Ability, role: str) -> None:
    for test in within(ability, Test):
        _refuse(test.name == "kind", f"“{test.words[0].title()}” is nothing that this game knows.")
    for who in within(ability, Who):
        # Zombies are on nobody's side, and a player's card is on no Zombie.
        _refuse(who.sort == PIECE and (who.side == "own" or (who.other and role != ON_ZOMBIE)), WHO)
        for test in who.tests:
            _check_measure(who, test.words[0], role)
    for condition in within(ability, Condition):
        for test in condition.tests:
            _check_measure(condition.who, test.words[0], role)
    for amount in within(ability, Amount):
        _check_measure(amount.of, amount.stat, role)
    events = {trigger.event for trigger in ability.triggers}
    has_margin = any(each.words == (terms.MARGIN,) for each in within(ability, Condition))
    _refuse(has_margin and not (events and events <= set(terms.RESULTS)), "No fight has been decided by then.")
    facts = {each.words[0] for each in within(ability, Condition) if each.name == "fact"}
    _refuse(facts & set(terms.OF_THE_TOTALS) and events != {terms.ROLLS}, "There are no totals to compare by then.")
    _refuse(facts - {terms.MARGIN, *terms.OF_THE_TOTALS, *INSTEAD.words}, "It is not clear what that follows from.")
    counts_discards = any(each.stat == terms.JUST_DISCARDED for each in within(ability, Amount))
    discards = [step.verb for step in (*ability.costs, *ability.steps) if step.verb.startswith(("discard", verbs.PAY))]
    _refuse(counts_discards and set(discards) <= {verbs.DISCARD_THIS.name}, "Say what is discarded first.")
    _refuse(role == ON_ZOMBIE and events & {terms.ARRIVES, terms.GOES}, "A Zombie is in no ledger.")
    _refuse(reads_the_dice(ability) and events - set(terms.FIGHT_MOMENTS), "No dice lie on the table at that moment.")


def _sort_of(who: Who | None, role: str) -> str:
    if who == THIS and role == ON_ZOMBIE:
        return PIECE
    return who.sort if who and who.pick in ("all", "some") else EITHER


def _check_measure(who: Who | None, name: str, role: str) -> None:
    sort = _sort_of(who, role)
    _refuse(name in (terms.TOTAL, terms.ATTACK, terms.DEFENCE, "life"), "A total cannot be tested or counted.")
    _refuse(sort == PIECE and name in (*terms.OF_A_LEDGER, *terms.LEADS, *terms.TALLIES), "Say whose are meant.")
    _refuse(sort == PLAYER and name in (terms.STRENGTH, terms.GROUPED), "Only a Zombie has that.")
    _refuse(who == THIS and role == ON_ZOMBIE and name in ("attacking", terms.IN_ATTACK), "A Zombie never attacks.")


def _check_card(ability: Ability, role: str) -> None:
    events = {trigger.event for trigger in ability.triggers}
    if role == REACTION:
        _refuse(not events or ability.limit)
    elif role in (ON_POWER, ON_MOVE):
        _refuse(events - {*terms.FIGHT_MOMENTS, terms.OWES}, "The card is gone by then.")
        _refuse(terms.ATTACKS in events, "The card is used once the attack has been declared.")
    elif role == HELD and ability.mode == "used":
        _refuse(not (ability.limit or ability.costs), "Say how often, as in “Once per turn”.")


def _check_boost(ability: Ability, step: Step, role: str) -> None:
    assert step.who is not None
    events, sort = {trigger.event for trigger in ability.triggers}, _sort_of(step.who, role)
    versus = [each.who for each in step.conditions if each.name == "versus"]
    _refuse(step.what == terms.STRENGTH and sort == PLAYER, "Only a Zombie has strength.")
    _refuse(sort == PIECE and step.what.startswith(mechanics.VOID.name), WHO)
    _refuse(step.who.pick in ("this", "all") and step.who in versus and step.who in (THIS, YOU), WHO)
    _refuse(step.until.startswith("next attack, "), "Say either “your next attack” or “this turn”.")
    _refuse(step.until == terms.COMING_TURN and sort == PIECE, "A Zombie has no turn.")
    _refuse(step.what == outcomes.FIXED.name and (role != HELD or ability.mode != "always" or step.who != YOU))
    _refuse(step.what in (outcomes.STAYS.name, outcomes.ESCAPES.name) and step.who not in (THIS, TARGET), WHO)
    _refuse(step.what == outcomes.STAYS.name and not (events and (step.conditions or ability.conditions)))
    is_a_choice = step.what == mechanics.FIXED_SUM.name and role == HELD and ability.mode == "always"
    _refuse(is_a_choice, "Say how often, as in “Once per fight”.")
    _refuse(step.what == outcomes.CALLED_OFF.name and ability.mode == "always")
    _refuse(
        step.what in (outcomes.WINS.name, outcomes.LOSES.name)
        and step.until not in ("", FIGHT, terms.NEXT_ATTACK, terms.NEXT_FIGHT)
    )
    _refuse(step.what == outcomes.TOUGH.name and role != ON_ZOMBIE and ability.mode != "always")
    holding = step.what.removeprefix(f"{mechanics.VOID.name} ")
    _refuse(holding != step.what and not set(terms.HOLDINGS[holding]) & set(WORTH), "That card gives no bonus.")
    _refuse(step.what in _POOL and terms.ROLLS in events, "The dice have been rolled by then.")
    _refuse(step.what == mechanics.ROLLS_EXACTLY.name and not (step.amount.is_fixed and step.amount.number))
    _refuse(step.what in _REACH and (role == ON_ZOMBIE or step.who != YOU or versus))
    _refuse(step.what in _BEFORE_A_FIGHT and step.until == FIGHT, "Say how long it lasts, as in “this turn”.")
    is_printed = step.what in _OF_A_TOKEN or step.what.startswith((outcomes.TOLL.name, outcomes.UNPRINTED.name))
    _refuse(is_printed and (step.who != THIS or ability.mode != "always"))
    stances = {test.words[0] for each in step.conditions if each.who == EACH for test in each.tests}
    _refuse(sort == PIECE and "attacking" in stances, "A Zombie never attacks.")
    if ability.mode == "always":
        return
    # A bonus that is left on another no longer knows who left it.
    _refuse(step.who not in (THIS, YOU) and any(who and (who.side or who.tests or who == THIS) for who in versus))
    _refuse(step.who == YOU and THIS in versus)
    _refuse(role == ON_MOVE and step.what in _POOL and ability.mode == "used", "A Move Card is spent after the roll.")


def _check_order(ability: Ability, step: Step, role: str) -> None:
    events = {trigger.event for trigger in ability.triggers}
    losers = [trigger.target for trigger in ability.triggers if trigger.event in (terms.WINS, terms.BEATS)]
    if step.verb in _ON_DICE:
        _refuse(events != {terms.ROLLS}, "Dice can be changed only between the roll and the result.")
        _refuse(step.verb in _CHOICES_OF_DICE and role == ON_ZOMBIE and step.who != YOU, "A Zombie makes no choices.")
        _refuse(step.verb in (verbs.SWAP_DICE.name, verbs.SWAP_DIE.name) and (role == ON_ZOMBIE or step.who == YOU))
    elif step.verb == ROLL:
        _refuse(all(each.name != "rolled" for each in within(ability, Condition)), "Say what the roll decides.")
    elif step.verb == verbs.KEEP.name:
        _refuse(events not in ({terms.OWES}, {terms.WINS}) or any(each.target != YOU for each in ability.triggers), WHO)
    elif step.verb == verbs.CANCEL.name:
        _refuse(not events or events - {terms.PLAYS, terms.NUKES}, "Say when a card is cancelled.")
    elif step.verb == verbs.DISCARD_THIS.name:
        _refuse(role not in (HELD, REACTION))
    elif step.verb == verbs.DISCARD.name and terms.ANY_UPGRADE in step.what:
        is_beaten = bool(losers) and (step.who in losers or step.who != YOU) and step.who and step.who.pick != "some"
        _refuse(is_beaten, "A defeat costs an Upgrade already. Write “an additional Upgrade”, or “instead of one”.")
    elif any(step.verb == verb.name for verb in verbs.HORDE_VERBS):
        is_gone = step.who in (THIS, TARGET) and (terms.COLLECTS in events or any(who != YOU for who in losers))
        is_fought = any(test.name == "relation" for test in within(step.who, Test))
        _refuse(is_gone or is_fought or events & {terms.ATTACKS, terms.ROLLS}, "That Zombie's fight decides that.")
    if any(step.verb == verb.name for verb in verbs.TAKING):
        _refuse(step.who == YOU or role == ON_ZOMBIE, WHO)


def _of_the_right_side(condition: Condition) -> Condition:
    """A player has no strength to be low, and a Zombie no ledger to be compared with."""
    who, tests = condition.who, []
    for test in condition.tests:
        if who and who.sort == EITHER and test.words[0] == terms.STRENGTH:
            who = replace(who, sort=PIECE)
        is_compared = test.anchor and test.anchor.sort == EITHER and test.words[0] in terms.OF_A_LEDGER
        tests.append(replace(test, anchor=replace(test.anchor, sort=PLAYER)) if test.anchor and is_compared else test)
    return replace(condition, who=who, tests=tuple(tests))


def _sayable(who: Who) -> Who:
    """A player who is described is said as a side, so that the description is said too."""
    if who.sort == PIECE and who.side == "foe":
        return replace(who, side="")
    if who.sort == PLAYER and who.tests:
        return replace(who, sort=EITHER, tests=(state(terms.IS_PLAYER), *who.tests))
    return who


def _versus_a_side(role: str, step: Step) -> Step:
    """To be against a player who is described is for the other side of the fight to be such a one."""

    def said(condition: Condition) -> Condition:
        who = condition.who
        if condition.name != "versus" or who is None or who.sort != EITHER:
            return condition
        _refuse(step.until not in ("", FIGHT) or step.who != (THIS if role == ON_ZOMBIE else YOU))
        tests = tuple(test for test in who.tests if test != state(terms.IS_PLAYER))
        if role == ON_ZOMBIE:
            return Condition("is", YOU, tests, negated=condition.negated)
        fought = replace(who, side="", tests=(*who.tests, replace(terms.FOUGHT, anchor=YOU)))
        return Condition("count", fought, least=1, negated=condition.negated)

    return replace(step, conditions=tuple(map(said, step.conditions)))


def _only_in_attack(step: Step) -> Step:
    """A bonus for the next attack does not count in a defence that comes first."""
    if step.until not in (terms.NEXT_ATTACK, terms.NEXT_ATTACK_TODAY) or step.what in _REACH:
        return step
    _refuse(step.who and step.who.sort != PLAYER)
    return replace(step, conditions=(*step.conditions, Condition("is", EACH, (state("attacking"),))))
