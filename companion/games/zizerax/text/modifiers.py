"""All of a fighter's bonuses and penalties, whichever reader its text went to (Z15)."""

from companion.engine.abilities.records import Happening
from companion.engine.events import Modifier, total

from ..state import Fighter, Play
from .standing import PhraseModifiers, meets, multiplier
from .table import Battlefield, attack_by, thing_of

__all__ = ["Modifiers", "meets", "multiplier"]

_NO_FIGHT = Happening("")
_OF_THE_ATTACKER = ("attack", "pierce", "pierce some")


class Modifiers(PhraseModifiers):
    def __init__(self, play: Play, *, lasting_only: bool = False) -> None:
        super().__init__(play, lasting_only=lasting_only)
        self.table = Battlefield(play) if play.state.has_printed_text else None

    def of(self, fighter: Fighter, stat: str, opponent: Fighter | None = None) -> list[Modifier]:
        found = super().of(fighter, stat, opponent)
        if self.table is None:
            return found
        fight = _NO_FIGHT
        if opponent:
            fight = attack_by(fighter, opponent) if stat in _OF_THE_ATTACKER else attack_by(opponent, fighter)
        found += self.table.modifiers(thing_of(fighter), stat, fight)
        printed = {"attack": fighter.attack, "block": fighter.block}.get(stat, 0)
        return found + self.table.scaling(thing_of(fighter), stat, printed + total(found), fight)
