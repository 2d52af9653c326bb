"""Tells apart the next turns that the grammar reads alike: during or until, and its owner's or your opponent's."""

import re
from typing import NamedTuple

from .lexicon import Lexicon
from .meaning import Ability, Step

_ANY = re.compile(r"next turn", re.IGNORECASE)
_FROM_NOW = re.compile(
    r"\b(?:until|till|through|(?:start|beginning|end) of|this turn and)\b(?:(?! (?:during|on|in) )[^.,;:])*next turn",
    re.IGNORECASE,
)
_OPPONENTS = re.compile(r"opponent['’]s next turn", re.IGNORECASE)
_OF_ACTING = ("cannot attack", "cannot move", "damage dealt", "most ")
"""With the stats. Any other trait may be asked about as that turn is only beginning, as one that spares a rest is."""


class NextTurn(NamedTuple):
    waits: bool
    """Whether it is for that turn alone, and not from now until that ends."""
    is_opponents: bool

    def __str__(self) -> str:
        whose = "your opponent's" if self.is_opponents else "its owner's"
        return f"{'during' if self.waits else 'until the end of'} {whose} next turn"


def next_turn_of(lexicon: Lexicon, ability: Ability, step: Step) -> NextTurn | None:
    if step.until != "its next turn" or not _ANY.search(ability.text):
        return None
    can_wait = step.what.startswith(_OF_ACTING) or any(stat.name == step.what for stat in lexicon.stats)
    return NextTurn(can_wait and not _FROM_NOW.search(ability.text), bool(_OPPONENTS.search(ability.text)))
