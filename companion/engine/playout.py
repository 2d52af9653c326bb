"""Random legal play."""

from typing import Any

from .match import Match
from .prompts import Chance

STALL_AT = 100_000


def play_out(match: Match[Any], chance: Chance, limit: int = STALL_AT) -> int:
    """Answer at random until the game ends or stalls, and return the number of inputs."""
    inputs = 0
    while match.prompt is not None and inputs < limit:
        match.answer(match.prompt.sample(chance))
        inputs += 1
    return inputs
