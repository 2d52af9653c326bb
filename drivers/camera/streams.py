"""Frames from a stream of JPEGs."""

import fcntl
import os
import select
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress

from .frames import Frame, split_jpegs

Frames = Generator[Frame, None, None]
_SILENCE_SECONDS = 6
_PIPE_BYTES = 1 << 20


def stream(descriptor: int, stopping: threading.Event) -> Frames:
    heard = time.monotonic()
    # A frame then wakes this thread once, and not for every 64 kB. The system may refuse.
    with suppress(OSError):
        fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    def chunks() -> Iterator[bytes]:
        while not stopping.is_set() and time.monotonic() - heard < _SILENCE_SECONDS:
            if select.select([descriptor], [], [], 0.1)[0]:
                if not (chunk := os.read(descriptor, _PIPE_BYTES)):
                    return
                yield chunk

    for jpeg in split_jpegs(chunks()):
        heard = time.monotonic()
        yield Frame(jpeg, heard)
