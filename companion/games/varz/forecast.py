"""What an attack would do if nobody blocked or answered it."""

from typing import NamedTuple

from companion.engine.words import number

from . import attacking, effects, fighting
from .answers import Attack
from .needs import needs
from .survey import Survey


class Wound(NamedTuple):
    cell: str
    name: str
    before: int
    amount: int

    def __str__(self) -> str:
        return f"{self.name} {self.before} − {self.amount} = {number(self.before - self.amount)}"


def wounds(survey: Survey, attack: Attack) -> list[Wound]:
    """After whatever the attacker's own text does first, as far as that needs no choice."""
    assault = attacking.assault_of(survey, attack)
    if any(effect.trigger == "attacks" for effect in survey.front(survey.state.units[attack.start]).text.automatic):
        survey = Survey(survey.play.fork())
        attacking.declare(survey, attack)
        for act in survey.state.pending[:]:
            if not needs(act.clauses):
                effects.resolve(survey, act)
    if fighting.why_void(survey, assault):
        return []
    blows = fighting.blows(survey, assault)
    return [Wound(victim.cell, victim.name, survey.left(victim), amount) for _, victim, amount in blows]
