"""What the texts that say "the first … each turn" are about."""

from collections.abc import Sequence

from companion.engine.language.meaning import THIS, Ability, Test, Trigger, Who

from .sorts import A_SPELL
from .traits import DISCOUNT
from .triggers import CAST


def firsts_of(ability: Ability) -> Sequence[Trigger]:
    """One that always holds is a discount, or spares its card some damage."""
    if ability.triggers:
        return ability.triggers
    what = ability.steps[0].what
    if what.startswith(DISCOUNT):
        kinds = [word for word in what.removeprefix(DISCOUNT).lower().split() if word != "spell"]
        tests = tuple(Test("kind", (kind,)) for kind in kinds)
        return (Trigger(CAST, target=Who(sort=A_SPELL, side="own", tests=tests)),)
    return (Trigger("damage", target=THIS),) if what == "immune" else ()
