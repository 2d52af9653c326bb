"""The Main phase's question (V7)."""

from itertools import groupby

from companion.engine.actions import Action, ActionPrompt, check
from companion.engine.chance import Chance, weighted

from ..state import END, other
from . import casting, changes
from .abilities import Use, UseSkill, VSync
from .attacking import Attack, bound_to_attack
from .casting import PlaySpell
from .position import Position
from .shifting import Shift, destinations


class End(Action, frozen=True):
    """end: end your turn"""

    synonyms, weight = ("end turn",), 0.2

    @check("V11", waivable=True)
    def leaves_no_attack_owed(turn: Position) -> str | None:
        return f"{bound[0].name} must attack first." if (bound := bound_to_attack(turn)) else None

    @staticmethod
    def label() -> str:
        return "End of turn"

    @staticmethod
    def do(turn: Position) -> None:
        turn.state.phase = END
        changes.trigger_all(turn, turn.state.own, "end")


class MainPrompt(ActionPrompt):
    key, rule, text, opens_step = "main", "V7", "Main phase", True
    takes = (Attack, Shift, PlaySpell, UseSkill, Use, VSync, End)
    turn: Position

    def sample(self, chance: Chance) -> Action:
        """Shifts and attacks head for the enemy's Hero, who is further off than the Portals."""
        answer: Action = self.draw(chance, self.takes)
        position = self.turn
        steps = position.ground.steps[position.ground.homes[other(self.seat)][0]]
        if isinstance(answer, Shift):
            cells = destinations(position, position.state.units[answer.start])
            return Shift(answer.start, weighted(chance, cells, [4.0 ** -steps[cell] for cell in cells]))
        if isinstance(answer, Attack):
            attacks: list[Attack] = self.listed(Attack)
            return weighted(chance, attacks, [3.0 ** -steps[each.target] for each in attacks])
        return answer

    def abilities(self) -> list[Action]:
        """Those that can be used now, and V-Sync."""
        return self.listed(UseSkill, Use, VSync)

    def outline(self) -> list[str]:
        attacks = ", ".join(map(str, self.listed(Attack)))
        by_start = groupby(self.listed(Shift), lambda each: each.start)
        shifts = ", ".join(f"shift {start} {'|'.join(each.to for each in moves)}" for start, moves in by_start)
        others = ", ".join([*(f"{each} ({self.describe(each)})" for each in self.abilities()), "end"])
        return list(filter(None, (attacks, shifts, *casting.outline(self.listed(PlaySpell)), others)))
