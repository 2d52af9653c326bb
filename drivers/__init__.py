"""Devices. Each has a codec with no I/O, a thin transport and a simulator."""

import companion  # noqa: F401 (It makes the names of earlier releases importable.)
