"""Card text that an attack's odds leave out."""

from msgspec.structs import replace

from companion.engine.abilities.records import Happening, Text, Thing
from companion.engine.abilities.selecting import Scope
from companion.engine.language.meaning import Ability, Trigger

from ..state import Figure, Play
from ..text.arena import Arena
from ..text.checking import OF_ATTACK

_HARMS = ("damage", "lose_life", "defeat")


def leaves_out_text(play: Play, attacker: Figure, defender: Figure) -> bool:
    """Whether one of them has text that is played by hand, or the attack would set off some that may change it."""
    state, arena = play.state, Arena(play)
    if any(arena.is_by_hand(state.units[figure.unit]) for figure in (attacker, defender)):
        return True
    if not state.has_texts:
        return False
    striker, struck = arena.thing(attacker), arena.thing(defender)
    cells = arena.cells_of(state.units[attacker.unit])
    of_its_attacks = [replace(text, this=striker) for text in cells if text.role == OF_ATTACK]
    return any(
        Scope(arena, text, Happening(trigger.event, striker, struck, trigger.tags)).is_set_off(trigger)
        for text in (*of_its_attacks, *arena.texts())
        for ability in arena.reading(text).abilities
        for trigger in ability.triggers
        if _could_matter(text, ability, trigger, striker)
    )


def _could_matter(text: Text, ability: Ability, trigger: Trigger, striker: Thing) -> bool:
    if trigger.event in ("hit", "damage") and text.this == striker:
        return any(step.verb in _HARMS and step.who and step.who.pick == "target" for step in ability.steps)
    return trigger.event == "attack"
