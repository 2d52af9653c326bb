"""How much the phones may ask. docs/phones.md states each figure."""

import time
from collections.abc import Hashable

ANSWER_BYTES = 64_000
UPLOAD_BYTES = 100_000_000
UPLOAD_FILES = 200
FORM_FIELDS = 5000
OWNER_JOBS = 8
"""Under way or waiting."""

CONNECTIONS, CONNECTIONS_OF_A_DEVICE = 760, 600
"""Each is an open file, and the devices' libraries need theirs to be numbered below 1,024."""
SILENT_SECONDS = 10
LIVE_PAGES, LIVE_WATCHERS = 8, 32

BURST, EACH_SECOND = 3000, 200
STRANGERS_BURST, STRANGERS_EACH_SECOND = 600, 5
_REMEMBERED = 2000


class Rate:
    """A token bucket for each asker."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._each_second = burst, each_second
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def allows(self, asker: Hashable) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(asker, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._each_second)
        is_allowed = left >= 1
        self._buckets[asker] = (left - 1 if is_allowed else left), now
        if len(self._buckets) > _REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return is_allowed
