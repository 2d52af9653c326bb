"""The Main phase's question."""

from collections.abc import Iterator
from itertools import groupby

from companion.engine.chance import Chance, one_of, weighted
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from . import abilities, attacking, casting, changes, shifting
from .answers import Attack, End, PlaySpell, Shift, Use, VSync
from .state import END, other
from .survey import Survey

Action = PlaySpell | Shift | Attack | Use | VSync | End
_LEANINGS = {"attack": 4, "spell": 4, "shift": 12, "other": 1, "end": 0.2}


class MainPrompt(Prompt[Action]):
    key, rule = "main", "V7"
    takes = (PlaySpell, Shift, Attack, Use, VSync, End)
    opens_step = True

    def __init__(self, survey: Survey) -> None:
        self.survey, self.seat = survey, survey.state.active

    @property
    def text(self) -> str:
        return "Main phase"

    def specials(self) -> list[Use | VSync]:
        """The abilities that can be used now, and V-Sync."""
        return abilities.legal(self.survey)

    def options(self) -> list[Action]:
        survey = self.survey
        spells = casting.legal(survey, self.seat, None)
        return [*attacking.legal(survey), *shifting.legal(survey), *spells, *abilities.legal(survey), End()]

    def objections(self, answer: Action) -> Iterator[Refusal]:
        match answer:
            case PlaySpell():
                return casting.objections(self.survey, answer, None)
            case Shift():
                return shifting.objections(self.survey, answer)
            case Attack():
                return attacking.objections(self.survey, answer)
            case Use():
                return abilities.objections(self.survey, answer)
            case VSync():
                return abilities.vsync_objections(self.survey)
        return iter(())

    def describe(self, answer: Action) -> str:
        match answer:
            case PlaySpell():
                return casting.describe(answer)
            case Shift():
                return f"{self.survey.state.units[answer.start].name} to {answer.to}"
            case Attack():
                assault = attacking.assault_of(self.survey, answer)
                return f"{assault.name} attacks {assault.target_name}"
            case Use() if found := abilities.bearer(self.survey, answer):
                return f"Use {found[0].name}"
        return "V-Sync" if isinstance(answer, VSync) else "End of turn"

    def outline(self) -> list[str]:
        attacks = ", ".join(map(str, attacking.legal(self.survey)))
        by_start = groupby(shifting.legal(self.survey), lambda each: each.start)
        shifts = ", ".join(f"shift {start} {'|'.join(each.to for each in moves)}" for start, moves in by_start)
        others = ", ".join([*(f"{each} ({self.describe(each)})" for each in self.specials()), "end"])
        return list(filter(None, (attacks, shifts, *casting.outline(self.survey, self.seat, None), others)))

    def sample(self, chance: Chance) -> Action:
        """A kind of action is drawn first, so that only its own options have to be found."""
        kinds = dict(_LEANINGS)
        while (kind := weighted(chance, list(kinds), list(kinds.values()))) != "end":
            if answer := self._sample_of(kind, chance):
                return answer
            del kinds[kind]
        return End()

    def _sample_of(self, kind: str, chance: Chance) -> Action | None:
        survey = self.survey
        if kind == "spell":
            return casting.sample(survey, self.seat, None, chance)
        if kind == "other":
            return one_of(chance, specials) if (specials := self.specials()) else None
        # Attacks and shifts lean toward the enemy's Hero, who is further off than the Portals.
        steps = survey.ground.steps[survey.ground.homes[other(self.seat)][0]]
        if kind == "attack":
            attacks = attacking.legal(survey)
            return weighted(chance, attacks, [3.0 ** -steps[each.target] for each in attacks]) if attacks else None
        movers = shifting.movers(survey)
        if not movers or not (cells := shifting.destinations(survey, mover := one_of(chance, movers))):
            return None
        return Shift(mover.cell, weighted(chance, cells, [4.0 ** -steps[cell] for cell in cells]))


def carry_out(survey: Survey, action: Action) -> None:
    match action:
        case PlaySpell():
            casting.begin(survey, action, None)
        case Shift():
            shifting.shift(survey, action)
        case Attack():
            attacking.declare(survey, action)
        case Use():
            abilities.use(survey, action)
        case VSync():
            abilities.vsync(survey)
        case End():
            survey.state.phase = END
            changes.trigger_all(survey, survey.state.own, "end")
