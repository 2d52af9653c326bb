"""Finds letters without which a grammar's phrase cannot match, so that most phrases need never be compiled."""

import re

_ESCAPE_SET_OR_SLOT = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|\{[a-z]+\}")
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_COUNTED = re.compile(r".(?:[?*]|\{\{[\d,]*\}\})")


def needed_word(phrase: str) -> str:
    """The longest: "ignore" for "(?:{target} )?ignores? block". Empty if no letters are sure to be there."""
    phrase = _ESCAPE_SET_OR_SLOT.sub(" ", phrase)
    while (simpler := _INNERMOST_GROUP.sub(" ", phrase)) != phrase:
        phrase = simpler
    if "|" in phrase:
        return ""
    return max(re.findall("[a-z]+", _COUNTED.sub(" ", phrase)), key=len, default="")
