"""Stops glibc from hoarding what the camera's and the printer's threads have freed. Other C libraries do not."""

import ctypes

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
"""From glibc's malloc.h."""
_MEGABYTE = 1 << 20


def share_one_heap() -> None:
    """Before any thread starts. Otherwise each keeps a heap as large as the most that it ever held."""
    if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
        set_option(_ARENA_MAX, 1)
        # A frame's pixels then go straight back to the system.
        set_option(_MMAP_THRESHOLD, _MEGABYTE)
        set_option(_TRIM_THRESHOLD, 4 * _MEGABYTE)


def give_back() -> None:
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
