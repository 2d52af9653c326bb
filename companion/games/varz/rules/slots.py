"""How a hex is written in a line."""

import re
from collections.abc import Sequence
from typing import Any

from companion.engine.actions import Kind
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword
from companion.engine.words import shorten

from ..state import Play
from .lands import ground_of


class Hex(Kind):
    def read(self, play: Play, words: Sequence[str]) -> str:
        if words[0].casefold() not in ground_of(play.state.board).steps:
            raise Unreadable(f"The board has no hex “{shorten(words[0])}”.")
        return words[0].casefold()

    def at(self, turn: Any, spot: str) -> str | None:
        return spot if spot in ground_of(turn.play.state.board).steps else None


HEX = Hex()


def need_a_name(words: Sequence[str]) -> None:
    """Where a card or a hex could stand, a word such as c4 is the hex."""
    if len(words) == 1 and re.fullmatch(r"[a-z][0-9]{1,2}", keyword(words[0])):
        raise Unreadable(f"The board has no hex “{words[0]}”.")
