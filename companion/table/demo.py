"""A table with no hardware: the simulators on ptys, a dealt pile of tagged cards, and a hand to work them."""

import hashlib
import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from companion.cards.library import Library
from companion.engine.cards import Card
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader
from drivers.pty_device import PtyDevice

TAP_SECONDS = 0.15


def uid_of(game: str, name: str) -> str:
    return "04" + hashlib.sha256(f"{game}/{name}".encode()).hexdigest()[:12].upper()


class Demo:
    def __init__(self, reader: SimulatedReader, dice: SimulatedDice, hand: ThreadPoolExecutor) -> None:
        self.reader, self.dice, self._hand = reader, dice, hand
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
            self.reader.tap(uid, TAP_SECONDS)
            time.sleep(TAP_SECONDS)

        self._hand.submit(tap_and_lift)

    def tap_new_tag(self) -> None:
        self.tap("04" + self._random.randbytes(6).hex().upper())

    def throw(self, dice: int) -> None:
        def throw_all() -> None:
            for die in range(1, dice + 1):
                time.sleep(0.12)
                self.dice.throw(die, self._random.randint(1, 6))

        self._hand.submit(throw_all)

    def throw_cocked(self) -> None:
        self._hand.submit(self.dice.throw_cocked, 1)

    def toggle_plugs(self) -> None:
        devices: tuple[PtyDevice, ...] = (self.reader, self.dice)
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
        ThreadPoolExecutor(1) as hand,
    ):
        yield Demo(reader, dice, hand)
