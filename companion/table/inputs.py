"""Everything that can reach a table, and the one queue through which it does."""

import threading
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from companion.engine.errors import Problem
from companion.engine.pointing import Pointer
from drivers.observations import Observation

from .updates import Update


class Given(Struct, frozen=True, kw_only=True):
    """What a player does, as against what a device observes."""

    seq: int | None = None
    """The number of the prompt that it was meant for. If that has been answered since, it is ignored."""
    is_from_a_phone: bool = False
    """Its refusal is told on that phone alone, since it may name a card that the others have not seen."""


class Line(Given, frozen=True):
    text: str


class Pointed(Given, frozen=True):
    pointer: Pointer


class FaceTouched(Given, frozen=True):
    face: int


class FaceCorrected(Given, frozen=True):
    index: int
    face: int


class TagNamed(Given, frozen=True):
    card: str | None


class DraftCleared(Given, frozen=True):
    pass


Input = Given | Observation
Listener = Callable[[Input, list[Update]], None]


class InputQueue:
    """Inputs are played one at a time, in the order of their coming, and every listener hears what came of each.

    They are played on the thread that opened the table, since its connection to the store belongs to that thread.
    """

    def __init__(self, play: Callable[[Input], list[Update]]) -> None:
        self._play, self._owner = play, threading.get_ident()
        self._waiting: deque[tuple[Input, list[Update]]] = deque()
        self._listeners: list[Listener] = []
        self._is_playing = False
        self.wake: Callable[[], object] = lambda: None
        """Called when another thread has left an input. It should get the table's own thread to `drain`."""

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Returns what stops the listening."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def put(self, given: Input) -> list[Update]:
        """From a listener or another thread it waits its turn, and the list is filled once it has been played."""
        updates: list[Update] = []
        self._waiting.append((given, updates))
        if threading.get_ident() == self._owner:
            self.drain()
        else:
            self.wake()
        return updates

    def drain(self) -> None:
        if self._is_playing:
            return
        self._is_playing = True
        try:
            while self._waiting:
                given, updates = self._waiting.popleft()
                updates += self._play(given)
                self._tell(given, updates)
        finally:
            self._is_playing = False

    def _tell(self, given: Input, updates: list[Update]) -> None:
        for listener in list(self._listeners):
            try:
                listener(given, updates)
            except Problem as problem:
                # The input itself has been played, and must not be told as refused.
                updates.append(Update(notice=str(problem)))
