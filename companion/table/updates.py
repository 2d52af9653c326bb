"""What comes of one input."""

from msgspec import Struct

from companion.engine.errors import Refusal
from companion.engine.events import Record


class Update(Struct, frozen=True):
    events: tuple[Record, ...] = ()
    refusal: Refusal | None = None
    notice: str = ""
    """Something to say that is no part of the game."""
    put_back: tuple[str, ...] = ()
    """After an undo or a redo, what to do with the real cards."""

    @property
    def is_answer(self) -> bool:
        return bool(self.events or self.refusal)
