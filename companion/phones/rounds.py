"""What is kept for the phones for as long as one prompt is open. None of it is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field

from companion.engine.pointing import Guide, Held, Pointer
from companion.table.updates import Update

from .codes import Role


@dataclass
class Hand:
    """What only one role's phone knows."""

    held: Held | None = None
    """None while it goes by what has been scanned or touched at the table."""
    message: Update | None = None
    refused: str | None = None
    """The line that its `allow` would carry out."""


@dataclass
class Round:
    seq: int
    hands: dict[Role, Hand] = field(default_factory=dict)
    message: Update = field(default_factory=Update)
    """What came of the last input that everybody may know of."""
    draw_offers: set[int] = field(default_factory=set)
    asked: Collection[int] | None = None
    guides: dict[Held, Guide] = field(default_factory=dict)
    seats_by_touch: dict[tuple[Held, Pointer], Collection[int] | None] = field(default_factory=dict)

    def forget_offers(self) -> None:
        """A new tag, a hint or the computer can change them with no new prompt."""
        self.asked = None
        self.guides.clear()
