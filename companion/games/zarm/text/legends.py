"""A map's own text: the names of its own kinds of terrain, and its rules."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..rules.maps import EARTH, FIRE, OWN_MARKS, WATER

_ENTRY = re.compile(rf"(?:^|(?<=[.;,\n]))\s*([{OWN_MARKS}])(?:\s*[=:]\s*| is )([^\W\d_]+)\s*(?:[.;,\n]|$)")


class Legend(NamedTuple):
    kinds: dict[str, str]
    """For each mark in lower case, the kind that it stands for."""
    rules: str


@lru_cache(maxsize=64)
def legend_of(text: str) -> Legend:
    """From a text such as "X is ice. Figures on ice get +1 Movement"."""
    kinds = {found[1].lower(): found[2].casefold() for found in _ENTRY.finditer(text)}
    rules = _ENTRY.sub("", text).strip()
    # The language takes a word of the players' own for a terrain only if it is called one.
    for kind in set(kinds.values()) - {WATER, FIRE, EARTH}:
        bare = rf"\b((?:on|in|into|onto|enters?|to) (?:the )?{kind})\b(?! (?:terrain|space|square|tile))"
        rules = re.sub(bare, r"\1 terrain", rules, flags=re.IGNORECASE)
    return Legend(kinds, rules)
