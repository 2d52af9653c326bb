"""The condition that a Hero's card sets for its V-Sync (V18)."""

import re
from typing import NamedTuple

from companion.engine.words import fold

_FORMS = {
    "level": r"(?:you are |your hero is |reach )?(?:at )?(?:level|lv\.?) ?(\d{1,2})(?: or (?:more|higher)|\+)?",
    "life": r"(?:you have |your hero has )?(?:(\d{1,3}) or less life|(\d{1,3}) life or less|life (\d{1,3}) or less)",
    "abyss": r"(?:you have )?(\d{1,2})(?: or more|\+)? cards? in your abyss",
}


class Condition(NamedTuple):
    level: int = 0
    life: int = 0
    """The most that the Hero may have. 0 is no limit."""
    abyss: int = 0


def read_condition(text: str) -> Condition | None:
    """None if the players have to judge it."""
    numbers: dict[str, int] = {}
    for part in filter(None, re.split(r", and |, | and ", fold(text).removeprefix("if ").rstrip("."))):
        found = {what: match for what, form in _FORMS.items() if (match := re.fullmatch(form, part))}
        if not found or found.keys() & numbers.keys():
            return None
        numbers |= {what: int("".join(match.groups(""))) for what, match in found.items()}
    return Condition(**numbers)
