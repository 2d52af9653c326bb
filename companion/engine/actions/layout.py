"""A board whose moved figures mean the actions that say they move one."""

from typing import Any

from ..layout import Layout, Shift
from ..play import Play, S
from ..pointing import Gesture, Held
from ..prompts import Prompt
from .gestures import Gestures
from .prompt import ActionPrompt


class DeclaredLayout(Layout[S]):
    def gesture(self, play: Play[S], prompt: Prompt[Any], held: Held, shift: Shift) -> Gesture:
        """A figure that is new to the board is a touch on its cell."""
        if not isinstance(prompt, ActionPrompt) or shift.to is None:
            return Gesture(held=held)
        if shift.piece and shift.piece.cell:
            return Gestures(prompt).moved(shift.piece.cell, shift.to)
        return Gestures(prompt).touch(held, shift.to)

    def correction(self, play: Play[S], shift: Shift) -> str | None:
        return None
