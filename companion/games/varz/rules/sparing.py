"""A Spil that damage cannot drop, when several blows fall on it at once (V26)."""

from collections.abc import Sequence

from companion.engine.abilities.bonuses import Grant
from companion.engine.abilities.records import Happening
from companion.engine.events import Modifier

from ..state import Unit
from ..text.table import Table
from ..text.traits import INDESTRUCTIBLE
from .changes import tell_softening


def softened_together(table: Table, blows: Sequence[Happening], *, is_real: bool) -> list[int]:
    """What printed texts leave of each. Nothing is used up or told unless it is real."""
    # Looked up first, since a text that spares it once is used up by the first blow that needs it.
    sparing = [_sparing(table, blow) for blow in blows]
    amounts: list[int] = []
    for blow, grant in zip(blows, sparing, strict=True):
        assert blow.target is not None
        amount, steps = table.damage_to(blow, is_real=is_real)
        if grant and (card := table.card_of(blow.target)):
            taken = sum(dealt for each, dealt in zip(blows, amounts, strict=False) if each.target == blow.target)
            if amount > (most := max(0, table.position.left(card) - taken - 1)):
                steps.append(Modifier(most - amount, grant.reason))
                amount = most
                if is_real and grant in table.grants(blow.target, INDESTRUCTIBLE, blow):
                    table.spend(grant)
        if is_real:
            tell_softening(table.position, blow.target.name, steps)
        amounts.append(amount)
    return amounts


def _sparing(table: Table, blow: Happening) -> Grant | None:
    assert blow.target is not None
    card = table.card_of(blow.target)
    if table.play.setup.edition < 4 or not isinstance(card, Unit) or card.is_hero:
        return None
    return next(iter(table.grants(blow.target, INDESTRUCTIBLE, blow)), None)
