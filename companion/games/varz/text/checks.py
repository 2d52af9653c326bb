"""VARZ's last word on a printed text: what it could not play as written is turned down."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    CHOSEN,
    EACH,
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
from companion.engine.language.sense import every_step
from companion.engine.language.steps import FOR_GOOD

from ..names import COMMAND, FLASH, HERO, KEYWORDS, PORTAL, POWER, SKILL, SLASH, SPIL
from .moments import BLOCKED, BLOCKS, CAST, ENDS, EVOLVES, STARTS
from .phrases import FALLEN, NOWHERE
from .sorts import A_HERO, A_SKILL, A_SPELL, IN_HAND, PILES
from .traits import PRICE
from .verbs import AFTER_A_PEEK

_LEAVING = ("defeat", "give_up", "banish", "to_hand", "to_deck")
_FIGHT = ("attack", "after attack", "hit", "damage", "heal")
_OWN_MOMENTS = {
    SPIL: (*_FIGHT, BLOCKS, BLOCKED, "enter", "defeat", "move", "sync"),
    HERO: (*_FIGHT, BLOCKED, "move", "sync", EVOLVES),
    PORTAL: (*_FIGHT, "enter", "defeat"),
    SKILL: ("enter", "sync"),
}
_IN_THE_FIGHT = {"attacking": "in attack", "defending": "under attack"}
"""The engine knows the two sides of one blow, and the table those of the whole attack, with its blows in return."""


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """`change` gives None for a part that is to be looked into."""
    if (changed := change(value)) is not None:
        return changed
    if isinstance(value, Struct):
        return type(value)(*(_mapped(part, change) for part in astuple(value)))
    return tuple(_mapped(part, change) for part in value) if isinstance(value, tuple) else value


def _for_the_table(value: object) -> object:
    if isinstance(value, Step) and value.verb == BOOST and value.until:
        return replace(value, who=_mapped(value.who, _for_the_table))
    if isinstance(value, Test) and value.name == "state" and value.words[0] in _IN_THE_FIGHT:
        return replace(value, words=(_IN_THE_FIGHT[value.words[0]],))
    if isinstance(value, Test) and value.name == "stat" and value.words[0] in KEYWORDS:
        return Test("state", value.words, negated=value.negated)
    return None


def check(ability: Ability, role: str) -> Ability:
    _check_moment(ability, role)
    _check_things(ability)
    ability = replace(ability, steps=tuple(_of_the_fallen(ability, step, role) for step in ability.steps))
    steps = list(every_step(ability.steps))
    for at, step in enumerate(steps):
        _check_step(ability, step, role)
        _check_order(step, steps[:at])
    checked: Ability = _mapped(ability, _for_the_table)
    return checked


def _check_moment(ability: Ability, role: str) -> None:
    for trigger in ability.triggers:
        if role == COMMAND or (role == SLASH and trigger.event not in ("attack", CAST)):
            raise Senseless(f"That moment never comes for a {role}.")
        if THIS in (trigger.actor, trigger.target) and trigger.event not in _OWN_MOMENTS[role]:
            raise Senseless(f"That moment never comes for a {role}.")
        if trigger.event in (STARTS, ENDS) and not (trigger.actor and trigger.actor.sort == PLAYER):
            raise Senseless("Say whose turn it is.")
        parties = [
            who for who in (trigger.actor, trigger.target) if who and trigger.event not in (STARTS, ENDS, "draw")
        ]
        if any(who.sort in (PLAYER, *PILES) or (who.sort == A_SPELL) != (trigger.event == CAST) for who in parties):
            raise Senseless("Say which card it happens to.")
    if role == PORTAL and ability.mode == "used":
        raise Senseless("Say when it happens, as in “When this Portal is destroyed, …”.")
    if role == COMMAND and {ACTOR, TARGET} & set(within(ability, Who)):
        raise Senseless("No Spil is attacking at that moment.")
    if role == COMMAND and any(
        test.words[0] == "attacking" for step in ability.steps for test in within(step.who, Test)
    ):
        raise Senseless("No Spil is attacking at that moment.")


def _check_things(ability: Ability) -> None:
    for who in within(ability, Who):
        if NOWHERE in who.tests:
            raise Senseless("Say where the card is, as in “from your Abyss”.")
        if who.sort == IN_HAND and who.tests:
            raise Senseless("Tableside counts a hand, and does not know what is in it.")
        if who.sort in (A_SKILL, *PILES) and any(test.name == "relation" for test in who.tests):
            raise Senseless("That card stands on no hex.")
    tested = [each.who for each in within(ability, Condition)]
    for counted in (*tested, *(each.of for each in within(ability, Amount))):
        if counted and counted.sort == A_SPELL:
            raise Senseless("Say where those Spells are, as in “in your Abyss”.")
        if counted and counted.sort == IN_HAND and not counted.side:
            raise Senseless("Say whose hand it is.")


def _of_the_fallen(ability: Ability, step: Step, role: str) -> Step:
    """What has just dropped is in the Abyss, and no longer on its hex."""
    drops = [trigger for trigger in ability.triggers if trigger.event == "defeat"]
    if not drops or not (step.who == TARGET or (step.who == THIS and drops[0].target == THIS)):
        return step
    fallen = drops[0].target
    is_spil = role == SPIL if fallen == THIS else fallen is not None and fallen.sort == PIECE
    if (
        step.verb not in ("to_hand", "revive", "banish")
        or not is_spil
        or ability.triggers[1:]
        or EACH in within(step, Who)
    ):
        raise Senseless("That card has left the board by then.")
    if step.verb != "banish" and fallen and fallen != THIS and fallen.side != "own":
        raise Senseless("Only a player's own Spil comes back to them.")
    return replace(step, verb=f"fallen_{step.verb}", who=YOU)


def _check_step(ability: Ability, step: Step, role: str) -> None:
    who = step.who or YOU
    if step.verb == "revive" and (
        who.sort not in PILES or who.side != "own" or Test("kind", ("spil",)) not in who.tests
    ):
        raise Senseless("Say which Spil is summoned, as in “a Spil from your Abyss”.")
    if step.verb == "to_hand" and who.sort in PILES and who.side != "own":
        raise Senseless("Say that it is your own Abyss.")
    if step.verb in ("cancel", "toll", "call_off") and not (role == SLASH or ability.triggers):
        raise Senseless("There is nothing to cancel at that moment.")
    if step.verb == "redirect" and not (role == SLASH or any(each.event == "attack" for each in ability.triggers)):
        raise Senseless("No attack is under way at that moment.")
    if step.verb in ("search", "shuffle", "peek", *AFTER_A_PEEK, "pay") and who != YOU:
        raise Senseless("Only the card's owner can do that.")
    if step.verb == "pay" and not step.optional and not ability.optional:
        raise Senseless("Write a cost before a colon.")
    if step.verb in ("push", "pull") and role not in (SPIL, HERO, PORTAL):
        raise Senseless("This card stands on no hex, so it gives no direction.")
    if who.sort == A_HERO and who.pick == "all" and not who.side and step.verb == "v_sync":
        raise Senseless("Say whose Hero it is.")
    if who.sort == PLAYER and any(each.who == EACH for each in step.conditions) and who == YOU:
        raise Senseless("It is not clear what “it” is.")
    if step.verb == BOOST:
        _check_bonus(ability, step, who)


def _check_bonus(ability: Ability, step: Step, who: Who) -> None:
    if step.what == FLASH:
        raise Senseless("Flash can only be the card's own keyword.")
    if step.what == PRICE and ability.mode != "always":
        raise Senseless("A cost changes only for as long as the card that changes it is in play.")
    if step.until == FOR_GOOD and step.what not in (POWER, *KEYWORDS):
        raise Senseless("Say how long it lasts, as in “this turn”.")
    if step.until and any(test.words[0] == "blocking" for test in within(step.conditions, Test)):
        raise Senseless("Only a bonus that always holds can depend on blocking.")


def _check_order(step: Step, earlier: list[Step]) -> None:
    aimed = [each for each in earlier if each.who and each.who not in (THIS, YOU, CHOSEN)]
    if step.verb in AFTER_A_PEEK and [each.verb for each in earlier[-1:]] != ["peek"]:
        raise Senseless("Say which cards are meant.")
    if FALLEN in within(step.conditions, Test) and not aimed:
        raise Senseless("It is not clear what “it” is.")
    if step.who == CHOSEN and not aimed:
        raise Senseless("It is not clear who is meant.")
    if step.who == CHOSEN and any(each.verb in _LEAVING for each in earlier[earlier.index(aimed[-1]) :]):
        raise Senseless("That card has left the board by then.")
    if step.who and step.who.other and any(each.who and each.who.pick == "some" for each in earlier):
        raise Senseless("“Other” could mean other than this card, or other than the chosen one.")
