"""The ways in which an input can fail."""

from msgspec import Struct


class Problem(Exception):
    """Something that the user can put right. Its message is shown as it is, with no traceback."""


class Refusal(Struct, frozen=True):
    rule: str | None
    message: str
    waivable: bool = False


class Refused(Problem):
    """An input was turned down, and the game is as it was."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal


class Unreadable(Refused):
    """A line that means nothing here, so no rule is at stake."""

    def __init__(self, message: str) -> None:
        super().__init__(Refusal(None, message))


class Ambiguous(Unreadable):
    """A line with more than one meaning."""


class Misdeclared(TypeError):
    """A slip in a game's code, in words for its author."""


class RuleFault(Refused):
    """A rule raised an exception, which is this one's cause. The input was taken back."""
