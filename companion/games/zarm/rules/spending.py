"""How Tableside would spend a character's points, when it is asked to (M3, M4)."""

from companion.engine.cards import Card
from companion.engine.play import EDITION

from ..cards import leads
from ..text.kits import kit_of
from .growth import Growth

_FAR_ENOUGH = {"range": 6, "movement": 5}
"""More than this is of little use on a map of the usual size."""


def suggested_stats(card: Card, growth: Growth) -> list[str]:
    """A stat for each point that is left. Each goes where it adds most to what the card can use."""
    kit = kit_of(card.text("attacks"), card.text("effect"), EDITION)
    worth = {
        "attack": 6,
        "life": 6.5 if leads(card) else 5,
        "range": 5.5 if kit.shoots else 0,
        "defense": 4,
        "movement": 3 if kit.shoots else 4,
        "special": 3 if any(attack.special for attack in kit.attacks) else 0,
    }
    stats, chosen = growth.stats(card), []
    for _ in range(growth.points(card)):
        useful = [stat for stat in worth if stat not in _FAR_ENOUGH or stats[stat] < _FAR_ENOUGH[stat]]
        best = max(useful, key=lambda stat: worth[stat] / (stats[stat] + 1))
        stats[best] += 1
        chosen.append(best)
    return chosen
