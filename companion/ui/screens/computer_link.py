"""Joins the computer to the play screen. It thinks on its own thread, and its moves arrive between frames."""

from collections.abc import Callable, Sequence

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.table.computer.asking import undo_label
from companion.table.computer.thought import Thought
from companion.table.inputs import Input
from companion.table.table import Table, Update

from ..bar import EdgeButton
from ..theme import TARGET
from ..widgets import attempt

PACE = 0.9
"""Seconds between two of its lines, so that each can be read."""


class ComputerLink:
    def __init__(self, table: Table, take: Callable[[Sequence[Update]], None]) -> None:
        self._table, self._take = table, take
        self._draining = Clock.create_trigger(lambda _: attempt(table.inputs.drain))
        self._is_started = False
        table.inputs.wake = self._draining
        table.inputs.listen(self._heard)

    @property
    def needs_the_table_in_view(self) -> bool:
        """While it moves, the players have no dice to enter and no card to pick."""
        duty = self._table.computer.duty()
        return duty.holds_up_play and duty.task != "name"

    @property
    def undo_label(self) -> str | None:
        return undo_label(self._table.computer)

    def start(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._table.computer.start(pace=PACE)

    def leave(self) -> None:
        self._is_started = False
        self._table.computer.stop()
        self._draining.cancel()

    def widgets(self) -> list[Widget]:
        """Among people, Hint is only in the menu."""
        if not (self._table.computer.seats and self._table.computer.people):
            return []
        return [EdgeButton("Hint", self._ask_for_a_hint, icon="lightbulb-on-outline", width=TARGET)]

    def _ask_for_a_hint(self) -> None:
        self._take(self._table.submit("hint"))

    def _heard(self, given: Input, updates: list[Update]) -> None:
        if isinstance(given, Thought):
            # The heading has a hint already, with its button.
            self._take([Update()] if given.is_a_hint and self._table.computer.hint else updates)
