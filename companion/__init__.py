"""Tableside: a referee that sits beside the mat."""

from . import released

released.install()
