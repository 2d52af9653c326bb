"""What the computer has thought of, as an input of the table."""

import logging
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.engine.computer.hands import Hand
from companion.engine.computer.skills import Mind
from companion.engine.match import Match, Trail
from companion.engine.prompts import Answer

from ..inputs import Given

log = logging.getLogger(__name__)


class Thought(Given, frozen=True):
    seat: int
    line: str = ""
    """Empty if it has no answer, or does not cut in."""
    answer: Answer | None = None
    hand: Hand | None = None
    """As the answer leaves it. No face may show it."""
    is_a_hint: bool = False


def think(
    match: Match[Any],
    trail: Trail,
    mind: Mind,
    turned_up: list[Answer] | None,
    thought: Thought,
    breathe: Callable[[], None],
) -> Thought:
    """On a copy, since the table's own match may move on meanwhile."""
    try:
        copy = match.copy(trail)
        answer = mind.decide(copy, turned_up, breathe)
    except Exception:
        log.exception("The computer could not think")
        return thought
    if answer is None:
        return thought
    hand = mind.tactics.dealer.after(copy.play, mind.seat, mind.hand, answer)
    hand = replace(hand, turned_up=hand.turned_up + bool(turned_up))
    return replace(thought, line=str(answer), answer=answer, hand=hand)
