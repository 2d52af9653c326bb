"""A colour for a kind of card that its game has none for, the same on screen and on paper."""

import zlib

from .words import fold

_TINTS = (
    "#8a4a3a", "#35618f", "#3d7550", "#80632c", "#654a8c", "#2f7278",
    "#8c3f62", "#5f6f2e", "#94552a", "#4a569c", "#566270",
)  # fmt: skip


def tint(kind: str) -> str:
    return _TINTS[zlib.crc32(fold(kind).encode()) % len(_TINTS)] if kind else _TINTS[-1]
