"""Tells a bonus "during its next turn" from one "until the end of its next turn", which the grammar reads alike."""

import re

from .lexicon import Lexicon
from .meaning import Ability, Step

IN_ITS_NEXT_TURN = "during its owner's next turn"
_FROM_NOW = re.compile(r"\b(?:until|till|through|(?:start|beginning|end) of|this turn and)\b", re.IGNORECASE)
_OF_ACTING = ("cannot attack", "cannot move", "damage dealt", "most ")
"""With the stats. Any other trait may be asked about as that turn is only beginning, as one that spares a rest is."""


def waits(lexicon: Lexicon, ability: Ability, step: Step) -> bool:
    if step.until != "its next turn" or "next turn" not in ability.text or _FROM_NOW.search(ability.text):
        return False
    return step.what.startswith(_OF_ACTING) or any(stat.name == step.what for stat in lexicon.stats)
