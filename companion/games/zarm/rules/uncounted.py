"""Card text that an attack's odds leave out."""

from msgspec.structs import replace

from companion.engine.abilities.records import Happening, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.language.meaning import CHOSEN, Ability, Trigger
from companion.engine.language.sense import every_step

from ..state import Figure, Play
from ..text import knacks, traits
from ..text.arena import Arena, Blow
from ..text.checking import OF_ATTACK
from .striking import against_striking, free_attack

_BEFORE_THE_DICE = ("attack", "dice", "guard")
_AFTER_THE_DICE = ("evade", "outblock", "block", "miss", "hit", "damage", "after attack", "survive")
_HARMS = ("damage", "lose_life", "defeat", "give_up", "strike", "assault")
_OF_THE_DEVIL = {
    each.name
    for each in (
        *(traits.NO_DEVIL, traits.SURVIVES_ON, traits.BEST_DEVIL, traits.REROLL_DEVIL, traits.LAST_STAND),
        *(knacks.MERCILESS, knacks.DEVIL_LESS),
    )
}


def leaves_out_text(play: Play, attacker: Figure, defender: Figure) -> bool:
    """Whether one of them has text that is played by hand, or the attack would set off some that may change it."""
    state, arena = play.state, Arena(play)
    if any(arena.is_by_hand(state.units[figure.unit]) for figure in (attacker, defender)):
        return True
    return state.has_texts and (_may_forestall(play, attacker, defender) or _sets_off_text(arena, attacker, defender))


def _may_forestall(play: Play, attacker: Figure, defender: Figure) -> bool:
    """Whether the defender could choose to evade, or would strike first."""
    for attack in play.state.units[attacker.unit].kit.attacks:
        arena = Arena(play, Blow(attacker, defender, attack))
        if arena.why(defender, traits.SURE_EVASION.name):
            return True
        if arena.why(defender, knacks.FIRST_STRIKE.name):
            return not any(against_striking(play, free_attack(defender, attacker)))
    return False


def _sets_off_text(arena: Arena, attacker: Figure, defender: Figure) -> bool:
    unit, striker, struck = arena.state.units[attacker.unit], arena.thing(attacker), arena.thing(defender)
    of_its_attacks = [replace(text, this=striker) for text in arena.cells_of(unit) if text.role == OF_ATTACK]
    early = (*_BEFORE_THE_DICE, "special works") if any(each.special for each in unit.kit.attacks) else _BEFORE_THE_DICE
    for text in (*of_its_attacks, *arena.texts()):
        for ability in arena.reading(text).abilities:
            for trigger in ability.triggers:
                scope = Scope(arena, text, Happening(trigger.event, striker, struck, ("attack", *trigger.tags)))
                if trigger.event in early and scope.is_set_off(trigger):
                    return True
                is_late = trigger.event in _AFTER_THE_DICE and scope.is_set_off(_in_any_health(trigger))
                if is_late and _bears_on(scope, ability, struck):
                    return True
    return False


def _in_any_health(trigger: Trigger) -> Trigger:
    """The attack itself may make its target "wounded", or leave it "with 1 Life"."""
    if trigger.target is None:
        return trigger
    tests = tuple(test for test in trigger.target.tests if test.name not in ("state", "stat"))
    return replace(trigger, target=replace(trigger.target, tests=tests))


def _bears_on(scope: Scope, ability: Ability, struck: Thing) -> bool:
    """Whether it could harm the target, or change its roll with the Devil."""
    steps = list(every_step(ability.steps))
    naming = [step for step in steps if step.who and scope.fits(struck, step.who)]
    following = [step for step in steps if step.who == CHOSEN] if naming else []
    harms = any(step.verb in _HARMS for step in (*naming, *following))
    return harms or any(each.what in _OF_THE_DEVIL for each in steps)
