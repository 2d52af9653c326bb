"""What a fighter can use as an action, whichever reader its text went to (Z4, Z16)."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.abilities.selecting import Scope
from companion.engine.effects import Effect, Reminder
from companion.engine.errors import Refusal
from companion.engine.language.meaning import Ability, ByHand
from companion.engine.language.plain import Plain

from ..rules.front_line import behind, in_front_line
from ..rules.reach import aim_objections, chosen_by, within_aim
from ..state import Fighter, Play
from .table import Battlefield, aim_by, text_of, thing_of
from .terms import RANGED_MARK, SLOW

Usable = Effect | Reminder | Ability | ByHand

_HELPS = ("heal", "heal_fully", "ready", "swap", "move")


class Aim(NamedTuple):
    """The fighter that an ability's line names."""

    side: str
    """A "friend" or a "foe": whose place it is if the line names no seat."""
    fighters: list[Fighter]


def abilities_of(play: Play, fighter: Fighter) -> tuple[Usable, ...]:
    """Text that was not understood may be an ability too, so it can be used as one."""
    if not fighter.printed:
        return fighter.abilities()
    reading = Battlefield(play).reading(text_of(fighter))
    return *reading.used, *reading.by_hand


def marks_of(ability: Usable) -> tuple[str, ...]:
    return ability.marks if isinstance(ability, Ability) else ()


def name_of(ability: Usable) -> str:
    return "" if isinstance(ability, Reminder) else ability.name


def aim_of(play: Play, user: Fighter, ability: Usable) -> Aim | None:
    if isinstance(ability, Effect):
        wanted = chosen_by(ability)
        return Aim(wanted.id, within_aim(play, user, ability, wanted)) if wanted else None
    table = Battlefield(play)
    if not (isinstance(ability, Ability) and (who := table.first_pick(ability))):
        return None
    step = next(step for step in ability.steps if who in (step.who, step.whom))
    helps = step.verb in _HELPS or (step.verb == "boost" and step.amount.number > 0 and "cannot" not in step.what)
    side = {"own": "friend", "foe": "foe", "": "friend" if helps else "foe"}[who.side]
    things = table.pickable(text_of(user), ability, who)
    fighters = [fighter for thing in things if (fighter := table.fighter(thing))]
    return Aim(side, [each for each in fighters if each is not user or who != step.whom])


def hindrance(play: Play, user: Fighter, ability: Usable) -> str | None:
    """Why its own words, or another card's, keep it from being used now."""
    if not play.state.has_printed_text:
        return None
    table = Battlefield(play)
    if reason := table.has(user, "cannot use abilities"):
        return f"{user.name} cannot use abilities ({reason})."
    if isinstance(ability, Ability) and SLOW in ability.marks and play.state.actions_left < 2:
        return f"{ability.name or user.name} takes two actions."
    return table.hindrance(text_of(user), ability) if isinstance(ability, Ability) else None


def objections_to(play: Play, user: Fighter, ability: Usable, target: Fighter) -> Iterator[Refusal]:
    """For a fighter that is not within the ability's aim."""
    if isinstance(ability, Effect) and (wanted := chosen_by(ability)):
        yield from aim_objections(play, user, ability, wanted, target)
        return
    table = Battlefield(play)
    assert isinstance(ability, Ability)
    who = table.first_pick(ability)
    assert who is not None
    whom = Plain(table.language.lexicon).any_one(who).removesuffix(" of your choice")
    words = f"{ability.name or user.name} is for {whom}"
    is_foe, aim = target.seat != user.seat, aim_by(user, target)
    if play.state.army(target.seat).is_out or who.side == ("own" if is_foe else "foe"):
        yield Refusal("Z16", f"{words}.")
    elif reason := table.has(target, "cannot be targeted", aim) or table.has(target, "unaffected", aim):
        yield Refusal("Z16", f"{target.name} cannot be its target ({reason}).", waivable=True)
    elif is_foe and not (in_front_line(play, target) or RANGED_MARK in ability.marks):
        yield behind(play, target, "Z16", f"and {words}")
    elif Scope(table, text_of(user)).fits(thing_of(target), who):
        yield Refusal("Z16", f"{target.name} cannot be its target now.", waivable=True)
    else:
        yield Refusal("Z16", f"{words}, which {target.name} is not.", waivable=True)
