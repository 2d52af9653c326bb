"""The append-only record of a game. State is a replay of it; there is no other history."""

from collections.abc import Iterator, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from .events import Record

Kind = Literal["start", "answer", "waiver", "adjustment", "undo", "redo", "rewind"]
INPUTS = ("answer", "waiver", "adjustment")


class Entry(Struct, frozen=True):
    """Inputs form a tree through `parent`. Undo, redo and rewind only move `head` about in it."""

    seq: int
    kind: Kind
    head: int
    """The input that is the last in effect after this entry."""
    parent: int
    """The head before this entry."""
    redo: int
    """The undo entry that a redo would reverse, or 0."""
    line: str
    label: str
    prompt: str
    """The key of the prompt that was open."""
    reveals: bool
    digest: str
    events: tuple[Record, ...]
    winners: tuple[int, ...] | None
    snapshot: bytes | None = None

    @property
    def goes_back(self) -> bool:
        """Whether it moves `head` about, and so may call for real cards and figures to be put back."""
        return self.kind in ("undo", "redo", "rewind")


class Journal(Protocol):
    def last(self) -> Entry: ...

    def get(self, seq: int) -> Entry: ...

    def append(self, entry: Entry) -> None:
        """Returns only when the entry is safe."""


def lineage(journal: Journal, head: int) -> Iterator[Entry]:
    """The entries in effect, from the newest back to the start."""
    while True:
        entry = journal.get(head)
        yield entry
        if entry.kind == "start":
            return
        head = entry.parent


def in_effect(entries: Sequence[Entry]) -> set[int]:
    """The numbers of the entries that were not undone, out of a whole journal."""
    standing, head = {0}, entries[-1].head
    while head:
        standing.add(head)
        head = entries[head].parent
    return standing
