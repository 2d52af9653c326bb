"""The simulated devices. They run outside the app, so that their time and memory are not counted as its own."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from calibration.mat import Mat
from companion.engine.boards import Board
from companion.store import Store
from companion.table.demo import Demo, simulated_table
from companion.table.dice_box import DiceBox
from drivers.dice.pixels_simulator import SimulatedBluetooth, SimulatedPixel
from drivers.printer.simulator import SimulatedPrinter
from drivers.pty_device import PtyDevice


class SerialPrinter(PtyDevice):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.printer = SimulatedPrinter()

    def receive(self, data: bytes) -> None:
        for reply in self.printer.answers(data):
            self.send(reply)


class Sensors:
    """Its public methods are the orders that a script can give."""

    def __init__(self, demo: Demo, bluetooth: SimulatedBluetooth, printer: SerialPrinter) -> None:
        self._demo, self._bluetooth, self.printer, self.camera = demo, bluetooth, printer, demo.camera
        self._chance = random.Random(0)
        self.options = ["--nfc", str(demo.reader.path), "--dice", f"{demo.dice.path},pixels"]
        self.options += ["--camera", str(demo.camera.path)]
        self.environment = {"DBUS_SYSTEM_BUS_ADDRESS": bluetooth.address}

    def tap(self, uid: str) -> None:
        self._demo.tap(uid)

    def throw(self, dice: int, sides: int) -> None:
        for die in range(1, dice + 1):
            side = self._chance.randint(1, sides)
            if sides == 20:
                self._demo.dice.throw_d20(sides, side)
            elif dice == 1 and self._bluetooth.dice[0].is_connected:
                self._bluetooth.throw(self._bluetooth.dice[0], side)
            else:
                self._demo.dice.throw(die, side)

    def lay_mat(self, board: Board) -> None:
        self._demo.camera.lay_mat(Mat(board))

    def arrange(self, bases: dict[str, int]) -> None:
        self._demo.camera.arrange(bases)

    def plug(self, device: str, is_in: bool) -> None:
        if device == "pixel":
            pixel = self._bluetooth.dice[0]
            pixel.is_awake = True
            if not is_in:
                self._bluetooth.put_out_of_reach(pixel)
            return
        simulator = self.printer if device == "printer" else getattr(self._demo, device)
        if is_in != simulator.plugged:
            simulator.plug() if is_in else simulator.unplug()


@contextmanager
def every_sensor(store: Store) -> Iterator[Sensors]:
    """A reader, serial dice, a Pixel that is paired in this store, a camera and a receipt printer."""
    pixel = SimulatedPixel("D1:00:00:00:00:01", "Red")
    DiceBox(store).pair(pixel.address, pixel.name)
    # bleak asks this program for BlueZ's version, and logs a warning if it is not there.
    (program := store.folder / "bluetoothctl").write_text("#!/bin/sh\necho 'bluetoothctl: 5.66'\n")
    program.chmod(0o755)
    with (
        simulated_table() as demo,
        SimulatedBluetooth(demo.reader.path.parent, pixel) as bluetooth,
        SerialPrinter(demo.reader.path.with_name("printer")) as printer,
    ):
        yield Sensors(demo, bluetooth, printer)
