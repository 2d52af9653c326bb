"""Another attack or move that needs no kill, price or roll would earn one more, without end. It comes once a turn."""

from typing import Any

from ..language.meaning import GONE, Ability, Condition, Step, within
from .bonuses import Bonuses
from .records import Text, Thing


def tally_key(table: Bonuses[Any], text: Text, ability: Ability, step: Step, thing: Thing) -> str:
    """Under which its giving to this piece is counted. Empty for any step that needs no such limit."""
    if step.verb not in table.once_more and step.what not in table.once_more:
        return ""
    is_bounded = ability.limit or ability.costs or not ability.triggers or _has_to_be_earned(ability)
    return "" if is_bounded or table.play.setup.edition < 4 else f"{table.key_for(text, ability)}/{thing.id}"


def _has_to_be_earned(ability: Ability) -> bool:
    conditions = list(within(ability, Condition))
    needs_a_kill = any(GONE in test.words or "fallen" in test.words for each in conditions for test in each.tests)
    needs_a_kill |= any(trigger.event == "defeat" for trigger in ability.triggers)
    return needs_a_kill or any(each.name in ("rolled", "did") for each in conditions)
