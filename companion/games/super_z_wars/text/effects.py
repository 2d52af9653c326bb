"""What card text does to one side of a fight."""

from collections.abc import Iterable, Sequence, Set

from companion.engine.cards import Card
from companion.engine.effects import Clause
from companion.engine.events import Modifier

from .vocabulary import BONUS, DICE

USUAL_DICE, MOST_DICE = 2, 12


def holds(clause: Clause, role: str, facing: Set[str]) -> bool:
    """A Zombie has the role "", as it makes just one kind of roll, whatever its card calls that."""
    return (not role or clause.stat in ("", role)) and all(condition.id in facing for condition in clause.conditions)


def dice_and_modifiers(
    sources: Iterable[tuple[Card, int, Sequence[Clause]]], role: str, facing: Set[str]
) -> tuple[int, list[Modifier]]:
    """S8: the number of dice and the modifiers that cards give, each card with its copies and the clauses in force."""
    dice, modifiers = USUAL_DICE, []
    for card, copies, clauses in sources:
        for clause in clauses:
            if clause.action == DICE and holds(clause, role, facing):
                dice += clause.amount * copies
            elif clause.action == BONUS and holds(clause, role, facing):
                modifiers.append(Modifier(clause.amount * copies, card.name))
    return max(1, min(MOST_DICE, dice)), modifiers
