"""Turning what a sensor measures into what it means."""

import companion  # noqa: F401 (It makes the names of earlier releases importable.)
