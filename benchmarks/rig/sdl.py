"""The queue of the SDL that Kivy has loaded."""

import ctypes
import re
from functools import cache
from pathlib import Path


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(re.findall(r"/\S*/libSDL2-2\S*", Path("/proc/self/maps").read_text())[0])


def push(event: bytes) -> bool:
    """Whether it was queued."""
    return bool(_library().SDL_PushEvent(ctypes.create_string_buffer(event)) == 1)
