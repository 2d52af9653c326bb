"""What the texts that say "the first … each turn" are about."""

from collections.abc import Sequence

from companion.engine.abilities.firsts import usual_firsts
from companion.engine.language.meaning import Ability, Test, Trigger, Who

from .sorts import A_SPELL
from .traits import DISCOUNT
from .triggers import CAST


def firsts_of(ability: Ability) -> Sequence[Trigger]:
    """A discount is for the first Spell of its kind."""
    what = ability.steps[0].what
    if ability.triggers or not what.startswith(DISCOUNT):
        return usual_firsts(ability)
    kinds = [word for word in what.removeprefix(DISCOUNT).lower().split() if word != "spell"]
    tests = tuple(Test("kind", (kind,)) for kind in kinds)
    return (Trigger(CAST, target=Who(sort=A_SPELL, side="own", tests=tests)),)
