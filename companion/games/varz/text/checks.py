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
    GONE,
    PIECE,
    PLAYER,
    SPACE,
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

from ..names import COMMAND, FLASH, HERO, KEYWORDS, PORTAL, POWER, SKILL, SLASH, SPELLS, SPIL
from .deck_verbs import AFTER_A_PEEK
from .orders import UNKNOWN
from .phrases import FALLEN, NOWHERE
from .sorts import A_HERO, A_LAND, A_SKILL, A_SPELL, DROPPED, IN_HAND, PILES, PLAYED, UNSEEN
from .traits import (
    DEATHTOUCH,
    FIRST_STRIKE,
    HASTE,
    KEPT_OUT,
    LIFESTEAL,
    OF_PLAYING,
    OWN_PRICE,
    OWN_SURENESS,
    PRICE,
    SILENCED,
)
from .triggers import (
    BANISHED,
    BLOCKED,
    BLOCKS,
    BY_A_PLAYER,
    CAST,
    CROSSES,
    ENDS,
    EVOLVES,
    FOUGHT,
    LEAVES,
    OUTLASTS,
    PAID_FOR,
    PAYS,
    STARTS,
    SURVIVES,
    UNBLOCKED,
)

_LEAVING = ("defeat", "give_up", "banish", "to_hand", "to_deck", "to_top", "to_bottom", "blink", "imprison")
_FIGHT = ("attack", "after attack", "hit", "damage", "heal", SURVIVES)
_AS_A_UNIT = (*_FIGHT, BLOCKED, FOUGHT, OUTLASTS, UNBLOCKED, CROSSES, "move", "sync", "unsync")
_LIKE_KEYWORDS = (HASTE, FIRST_STRIKE, LIFESTEAL, DEATHTOUCH)
_OWN_MOMENTS = {
    SPIL: (*_AS_A_UNIT, BLOCKS, "enter", "defeat", LEAVES, BANISHED),
    HERO: (*_AS_A_UNIT, EVOLVES),
    PORTAL: (*_FIGHT, "enter", "defeat", LEAVES),
    SKILL: ("enter", "sync", PAYS, PAID_FOR),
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
    # What has no Power left is cleared away only after the whole text.
    if isinstance(value, Test) and value.words == (GONE,):
        return replace(FALLEN, negated=value.negated)
    if isinstance(value, Test) and value.name == "stat" and value.words[0] in KEYWORDS:
        return Test("state", value.words, negated=value.negated)
    return None


def check(ability: Ability, role: str) -> Ability:
    _check_moment(ability, role)
    _check_things(ability)
    ability = replace(ability, steps=tuple(_of_the_fallen(ability, step, role) for step in ability.steps))
    steps = list(every_step(ability.steps))
    for at, step in enumerate(steps):
        _check_step(ability, step, role, steps[:at])
        _check_order(step, steps[:at])
    if any(step.what in OF_PLAYING for step in steps):
        ability = _of_playing(ability, role)
    checked: Ability = _mapped(ability, _for_the_table)
    return checked


def _of_playing(ability: Ability, role: str) -> Ability:
    """It holds while the card is in the hand, whatever becomes of the card afterwards."""
    if role not in SPELLS or ability.steps[1:] or ability.triggers or ability.costs or ability.limit:
        raise Senseless("Give what a Spell says of its own playing a line of its own.")
    if role != SPIL and ability.steps[0].what not in (OWN_PRICE, OWN_SURENESS):
        raise Senseless("Only a Spil is summoned.")
    return replace(ability, steps=(replace(ability.steps[0], until=""),), mode="always")


def _check_moment(ability: Ability, role: str) -> None:
    for trigger in ability.triggers:
        if role == COMMAND or (role == SLASH and trigger.event not in ("attack", CAST)):
            raise Senseless(f"That moment never comes for a {role}.")
        if THIS in (trigger.actor, trigger.target) and trigger.event not in _OWN_MOMENTS[role]:
            raise Senseless(f"That moment never comes for a {role}.")
        if trigger.event in (STARTS, ENDS) and not (trigger.actor and trigger.actor.sort == PLAYER):
            raise Senseless("Say whose turn it is.")
        parties = [who for who in (trigger.actor, trigger.target) if who and trigger.event not in (*BY_A_PLAYER, PAYS)]
        if any(
            who.sort in (PLAYER, SPACE, A_LAND, *PILES) or (who.sort == A_SPELL) != (trigger.event == CAST)
            for who in parties
        ):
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
        is_set_off_by_another = any(each.target != THIS for each in ability.triggers)
        if who.other and (who.sort == DROPPED or (who.sort == PLAYED and is_set_off_by_another)):
            raise Senseless("It is not clear which card “another” leaves out.")
        if who.sort == IN_HAND and who.tests:
            raise Senseless("Tableside counts a hand, and does not know what is in it.")
        if who.sort in (A_SKILL, *PILES) and any(test.name == "relation" for test in who.tests):
            raise Senseless("That card stands on no hex.")
    if any(amount.stat == UNKNOWN.stat for amount in within(ability, Amount)):
        raise Senseless("Say what X is, as in “where X is your level”.")
    tested = [each.who for each in within(ability, Condition)]
    for counted in (*tested, *(each.of for each in within(ability, Amount))):
        if counted and counted.sort == A_LAND:
            raise Senseless("Lands cannot be counted.")
        if counted and counted.sort == A_SPELL:
            raise Senseless("Say where those Spells are, as in “in your Abyss”.")
        if counted and counted.sort == IN_HAND and not counted.side:
            raise Senseless("Say whose hand it is.")


def _of_the_fallen(ability: Ability, step: Step, role: str) -> Step:
    """What has just dropped is in the Abyss, and no longer on its hex."""
    drops = [trigger for trigger in ability.triggers if trigger.event in ("defeat", LEAVES, BANISHED)]
    if step.verb == "token_here" and not (drops and drops == [*ability.triggers] and role != PORTAL):
        raise Senseless("No hex has been left at that moment.")
    if not drops or not (step.who == TARGET or (step.who == THIS and drops[0].target == THIS)):
        return step
    fallen = drops[0].target
    is_spil = role == SPIL if fallen == THIS else fallen is not None and fallen.sort == PIECE
    if (
        step.verb not in ("to_hand", "revive", "banish", "to_deck")
        or drops[0].event != "defeat"
        or not is_spil
        or ability.triggers[1:]
        or EACH in within(step, Who)
    ):
        raise Senseless("That card has left the board by then.")
    if step.verb != "banish" and fallen and fallen != THIS and fallen.side != "own":
        raise Senseless("Only a player's own Spil comes back to them.")
    return replace(step, verb=f"fallen_{step.verb}", who=YOU)


def _check_step(ability: Ability, step: Step, role: str, earlier: list[Step]) -> None:
    who = step.who or YOU
    if who == CHOSEN and step.verb in ("revive", "to_hand"):
        who = next((each.who for each in reversed(earlier) if each.who and each.who.pick == "some"), who)
    if step.verb == "imprison" and role not in (SPIL, PORTAL):
        raise Senseless("This card never leaves the board.")
    is_a_piled_spil = who.sort in PILES and who.side == "own" and Test("kind", ("spil",)) in who.tests
    if step.verb == "revive" and not (is_a_piled_spil or who.sort in UNSEEN):
        raise Senseless("Say which Spil is summoned, as in “a Spil from your Abyss”.")
    if step.verb == "to_hand" and who.sort in PILES and who.side != "own":
        raise Senseless("Say that it is your own Abyss.")
    if step.verb in ("cancel", "toll", "call_off") and not (role == SLASH or ability.triggers):
        raise Senseless("There is nothing to cancel at that moment.")
    if step.verb == "redirect" and not (role == SLASH or any(each.event == "attack" for each in ability.triggers)):
        raise Senseless("No attack is under way at that moment.")
    if step.verb in ("search", "shuffle", "peek", *AFTER_A_PEEK, "pay", "scry", "tuck", "level_up") and who != YOU:
        raise Senseless("Only the card's owner can do that.")
    if step.verb.startswith("pay") and not step.optional and not ability.optional:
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
    if step.what == OWN_PRICE and step.amount.floor is not None:
        raise Senseless("A card's own discount cannot have a minimum.")
    if step.what == KEPT_OUT and ability.mode != "always":
        raise Senseless("A land is closed only for as long as the card that closes it is in play.")
    if step.what == SILENCED and ability.mode == "always":
        raise Senseless("Say when it loses them, as in “When this is summoned, …”.")
    if step.amount.number < 0 and step.what in (
        *_LIKE_KEYWORDS,
        "more attacks",
        "cannot be blocked",
        "cannot be destroyed",
    ):
        raise Senseless("Only Power and the eight keywords can be lost.")
    if step.until == FOR_GOOD and step.what not in (POWER, SILENCED, *KEYWORDS, *_LIKE_KEYWORDS, *OF_PLAYING):
        raise Senseless("Say how long it lasts, as in “this turn”.")
    if step.until and any(test.words[0] == "blocking" for test in within(step.conditions, Test)):
        raise Senseless("Only a bonus that always holds can depend on blocking.")


def _check_order(step: Step, earlier: list[Step]) -> None:
    aimed = [each for each in earlier if each.who and each.who not in (THIS, YOU, CHOSEN)]
    if step.verb in AFTER_A_PEEK and not any(each.verb in ("peek", *AFTER_A_PEEK) for each in earlier[-1:]):
        raise Senseless("Say which cards are meant.")
    if step.who == CHOSEN and not aimed:
        raise Senseless("It is not clear who is meant.")
    if step.who == CHOSEN and any(each.verb in _LEAVING for each in earlier[earlier.index(aimed[-1]) :]):
        raise Senseless("That card has left the board by then.")
