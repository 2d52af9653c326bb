"""Frames from a stream of JPEGs."""

import os
import select
import threading
import time
from collections.abc import Generator, Iterator

from .frames import Frame, split_jpegs

Frames = Generator[Frame, None, None]
_SILENCE_SECONDS = 6


def stream(descriptor: int, stopping: threading.Event) -> Frames:
    heard = time.monotonic()

    def chunks() -> Iterator[bytes]:
        while not stopping.is_set() and time.monotonic() - heard < _SILENCE_SECONDS:
            if select.select([descriptor], [], [], 0.1)[0]:
                if not (chunk := os.read(descriptor, 1 << 20)):
                    return
                yield chunk

    for jpeg in split_jpegs(chunks()):
        heard = time.monotonic()
        yield Frame(jpeg, heard)
