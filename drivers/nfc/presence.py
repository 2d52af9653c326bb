"""Turns a stream of polls into taps."""

MISSES_TO_LEAVE = 3
"""A resting card can miss a poll, and of two stacked cards only one answers each. Three polls are under 0.1 s."""


class Presence:
    def __init__(self) -> None:
        self._misses: dict[str, int] = {}

    @property
    def is_empty(self) -> bool:
        return not self._misses

    def is_new(self, uid: str | None) -> bool:
        """Takes what one poll saw, and says whether it has just arrived."""
        arrived = uid is not None and uid not in self._misses
        self._misses = {known: misses + 1 for known, misses in self._misses.items() if misses + 1 < MISSES_TO_LEAVE}
        if uid is not None:
            self._misses[uid] = 0
        return arrived
