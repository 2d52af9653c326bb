"""What the computer has thought of, as an input of the table."""

from companion.engine.computer.hands import Hand
from companion.engine.prompts import Answer

from ..inputs import Given


class Thought(Given, frozen=True):
    seat: int
    line: str = ""
    """Empty if it has no answer, or does not cut in."""
    answer: Answer | None = None
    hand: Hand | None = None
    """As the answer leaves it. No face may show it."""
    is_a_hint: bool = False
