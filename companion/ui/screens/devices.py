"""Every reader, die and camera as it stands just now, each with its fix."""

from collections.abc import Sequence
from functools import partial

from kivy.clock import Clock
from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.machine.services import REMEDIES, is_a_box
from companion.table.checkup import Finding, findings
from companion.table.dice_box import DiceBox
from drivers.observations import Observation

from .. import theme
from ..background import in_background
from ..dialogs import choose, inform
from ..parts import Tile
from ..theme import BAD, GOOD, MUTED
from ..widgets import Action, PushButton, Row, Scroll
from .base import Host, Screen
from .die import DieScreen

_MARKS = {"working": ("check-circle", GOOD), "faulty": ("alert-circle", BAD)}
_ABSENT = "minus-circle-outline", MUTED
_MOST_SEATS = 6

Line = tuple[str, str, str]
"""A state, a message and a note."""


def _shown(fix: str) -> str:
    """A command is no help to a player who has a button for it."""
    return "" if is_a_box() and fix in REMEDIES else fix


def _a_row_each(found: Sequence[Finding]) -> list[Finding]:
    """A Pixel is found both as a connection and as a die. The dice come straight after their connections."""
    dice = {each.name: each for each in found if each.device == "die"}
    rows = [each for each in found if each.device != "die" and not (each.device == "dice" and each.name in dice)]
    for link in found:
        if link.device == "dice" and link.name in dice and link.state != "working":
            dice[link.name] = replace(link, device="die")
    before = sum(each.device in ("reader", "dice") for each in rows)
    return [*rows[:before], *dice.values(), *rows[before:]]


class DevicesScreen(Screen):
    takes_devices = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._box, self._is_searching = DiceBox(app.store), False
        self._shown: list[Line] = []
        self._soon = Clock.create_trigger(lambda _: self._fill(), 0.1)

    def build(self) -> Widget:
        self._list, self._shown = Scroll(), []
        self._fill()
        search = "Stop looking" if self._is_searching else "Find Pixels dice"
        return self.page(
            "Devices", self._list, actions=[PushButton(search, self._toggle_search, icon="bluetooth", width=190)]
        )

    def observe(self, observation: Observation) -> None:
        self._soon()

    def leave(self) -> None:
        self._soon.cancel()
        if self._is_searching:
            self.app.devices.search_pixels(is_searching=False)

    def _fill(self) -> None:
        app, paired = self.app, self._box.paired()
        rows = [self._row(each) for each in _a_row_each(list(findings(app.device_states, app.devices, self._box)))]
        if self._is_searching:
            nearby = [(address, name) for address, name in app.device_states.nearby.items() if address not in paired]
            rows[:0] = [
                (("absent", name, "Touch it to pair it."), partial(self._pair, address, name))
                for address, name in nearby
            ]
            rows.insert(
                len(nearby), (("absent", "Looking for Pixels…", "Take yours out of their case, and shake them."), None)
            )
        # Rebuilt only on a change, or a row would go from under a finger.
        if (lines := [line for line, _ in rows]) != self._shown:
            self._shown = lines
            self._list.column.hold(*(self._tile(line, action) for line, action in rows))

    def _tile(self, line: Line, action: Action | None) -> Row:
        (state, message, note), height = line, 76 if theme.is_upright else 64
        icon, colour = _MARKS.get(state, _ABSENT)
        tile = Tile(icon, message, _shown(note), action or partial(inform, message, note), colour, height=None)
        return Row(tile, *self._remedy(note), height=height)

    def _remedy(self, fix: str) -> list[PushButton]:
        if not (is_a_box() and fix in REMEDIES):
            return []
        label, apply = REMEDIES[fix]
        action = partial(in_background, "Working on it…", apply, lambda _: self._soon())
        return [PushButton(label, action, primary=True, width=140, height=None)]

    def _row(self, found: Finding) -> tuple[Line, Action | None]:
        app, states = self.app, self.app.device_states
        note, action = found.fix, None
        if found.device == "reader" and found.state == "working":
            seat, tag = app.devices.seats.get(found.name), states.tags.get(found.name)
            owner = f"Player {seat}'s" if seat else "Everyone's"
            note, action = (
                f"{owner}. " + (f"Last tag: {tag}" if tag else "Tap a card to try it."),
                partial(self._ask_seat, found.name),
            )
        elif found.device == "die":
            seen, throw = states.dice.get(found.name), states.throws.get(found.name)
            doing = "Moving." if seen and seen.is_moving else f"Thrown: {self._box.landing(throw)}." if throw else ""
            note = " ".join(filter(None, [doing, found.fix, "Touch it for more."]))
            action = partial(app.open, DieScreen(app, found.name))
        elif found.device == "camera" and found.state != "off":
            is_open = app.devices.camera is not None
            line = (
                (found.state, found.message, found.fix) if is_open else ("absent", "Camera: not in use just now.", "")
            )
            return (line[0], line[1], line[2] or "Touch it for its picture."), app.show_camera
        return (found.state, found.message, note), action

    def _ask_seat(self, reader: str) -> None:
        def give(seat: int | None) -> None:
            self.app.devices.give_reader(reader, seat)
            self._fill()

        seats = [(f"Player {seat}'s", partial(give, seat)) for seat in range(1, _MOST_SEATS + 1)]
        choose("Whose reader is it?", [("Everyone's", partial(give, None)), *seats])

    def _toggle_search(self) -> None:
        self.app.devices.search_pixels(not self._is_searching)
        self._is_searching = not self._is_searching
        self.app.device_states.nearby.clear()
        self.app.redraw()

    def _pair(self, address: str, name: str) -> None:
        self._box.pair(address, name)
        self.app.devices.search_pixels(self._is_searching)
        self._fill()
