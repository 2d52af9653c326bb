"""Which throws were asked for."""

import time

from drivers.observations import DieThrown

SLACK_SECONDS = 0.5
"""For a throw that is reported a moment before the line that asks for it is played."""
HANDFUL_SECONDS = 1.5


class Asking:
    """When the open roll was asked for."""

    def __init__(self) -> None:
        self._since = time.monotonic()
        self._last_landing = 0.0

    def begin(self, after: DieThrown | None = None) -> None:
        """`after` is the die that finished the roll before this one."""
        self._since, self._last_landing = time.monotonic(), after.landed if after else 0
        if self._last_landing:
            # However slowly that die was played, what lands after it is for this roll.
            self._since = self._last_landing

    def objection(self, throw: DieThrown) -> str | None:
        if throw.landed and throw.landed < self._since - SLACK_SECONDS:
            return "That die landed before this roll was asked for, so it does not count."
        if 0 < throw.began < self._last_landing and throw.landed < self._last_landing + HANDFUL_SECONDS:
            return "That die was one too many for the last roll, so it does not count."
        return None
