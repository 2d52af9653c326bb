"""A table with no hardware: the simulators, a dealt pile of tagged cards, and a hand to work them."""

import hashlib
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from calibration import rings
from calibration.mat import Mat
from companion.cards.library import Library
from companion.engine.boards import Board
from companion.engine.cards import Card
from drivers.camera.simulator import SimulatedCamera
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.presence import MISSES_TO_LEAVE
from drivers.nfc.simulator import SimulatedReader
from drivers.pty_device import PtyDevice

from .demo_sight import DemoSight
from .table import Table

LONGEST_TAP_SECONDS = 3


def uid_of(game: str, name: str) -> str:
    return "04" + hashlib.sha256(f"{game}/{name}".encode()).hexdigest()[:12].upper()


class Demo:
    def __init__(
        self, reader: SimulatedReader, dice: SimulatedDice, camera: SimulatedCamera, hand: ThreadPoolExecutor
    ) -> None:
        self.reader, self.dice, self.camera, self._hand = reader, dice, camera, hand
        self.bases: dict[str, int] = {}
        """The ring on each cell of the simulated mat."""
        self.sight = DemoSight(camera, hand)
        self._random = random.Random()

    def tagged_cards(self, library: Library, shuffle: int) -> list[Card]:
        """The starter set, each card with a tag, in an order that is the same whenever this game is resumed."""
        cards = list(library.starter())
        with library.store.database.transaction():
            for card in cards:
                library.store.tags.link(uid_of(library.game.id, card.name), library.game.id, card.name, 1)
        random.Random(shuffle).shuffle(cards)
        return cards

    def tap(self, uid: str) -> None:
        def tap_and_lift() -> None:
            self._wait_for_polls(MISSES_TO_LEAVE + 1)
            self.reader.lay(uid)
            self._wait_for_polls(2)
            self.reader.lift()

        self._hand.submit(tap_and_lift)

    def _wait_for_polls(self, count: int) -> None:
        """Not by the clock: the simulator shares a process with the screen, which can hold it up past a short tap."""
        wanted, deadline = self.reader.searches + count, time.monotonic() + LONGEST_TAP_SECONDS
        while self.reader.searches < wanted and self.reader.plugged and time.monotonic() < deadline:
            time.sleep(0.005)

    def tap_new_tag(self) -> None:
        self.tap("04" + self._random.randbytes(6).hex().upper())

    def throw(self, dice: int, sides: int = 6) -> None:
        def throw_all() -> None:
            for die in range(1, dice + 1):
                time.sleep(0.12)
                if sides == 20:
                    self.dice.throw_d20(sides, self._random.randint(1, sides))
                else:
                    self.dice.throw(die, self._random.randint(1, 6))

        self._hand.submit(throw_all)

    def throw_cocked(self) -> None:
        self._hand.submit(self.dice.throw_cocked, 1)

    def lay_mat(self, board: Board | None, table: Table | None) -> None:
        self._hand.submit(partial(self.camera.lay_mat, Mat(board)) if board else self.camera.lay_nothing)
        self.bases = {}
        self.sight.forget()
        if board and table:
            self.follow_the_screen(table)

    def follow_the_screen(self, table: Table) -> None:
        """Bases the figures as the game has them."""
        rings_by_cell = table.rings()
        spare = (number for number in rings.NUMBERS if number not in rings_by_cell.values())
        self._arrange({cell: ring or next(spare) for cell, ring in rings_by_cell.items()})

    def move(self, origin: str | None, to: str | None) -> None:
        """From no cell, it is a new figure; to none, it is taken off."""
        spare = [number for number in rings.NUMBERS if number not in self.bases.values()]
        bases = {cell: base for cell, base in self.bases.items() if cell != origin}
        if to and (origin or spare):
            bases[to] = self.bases[origin] if origin else spare[-1]
        self._arrange(bases)

    def nudge(self) -> None:
        self._hand.submit(self.camera.nudge)

    def _arrange(self, bases: dict[str, int]) -> None:
        self.bases = bases
        self._hand.submit(self.camera.arrange, bases)

    def toggle_plugs(self) -> None:
        devices: tuple[PtyDevice | SimulatedCamera, ...] = (self.reader, self.dice, self.camera)
        for device in devices:
            if device.plugged:
                device.unplug()
            else:
                device.plug()


@contextmanager
def simulated_table() -> Iterator[Demo]:
    with (
        tempfile.TemporaryDirectory(prefix="tableside-") as folder,
        SimulatedReader(Path(folder, "reader")) as reader,
        SimulatedDice(Path(folder, "dice")) as dice,
        SimulatedCamera(Path(folder, "camera")) as camera,
        ThreadPoolExecutor(1) as hand,
    ):
        yield Demo(reader, dice, camera, hand)
