"""How soon a simulated device is back after being plugged in again, when it must be found and when it is named."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from unittest.mock import patch

from companion.store import Store
from companion.store.database import home
from companion.table.devices import AUTO, OFF, Devices
from drivers.dice.simulator import SimulatedDice
from drivers.nfc.simulator import SimulatedReader
from drivers.nfc.usb_simulator import Acr122u
from drivers.observations import Observation, Status
from drivers.pty_device import PtyDevice
from drivers.usb_simulator import SimulatedBus

REPLUGS, TARGET_SECONDS = 10, 2


def _slowest(nfc: str, dice: str, plug: Callable[[], None], unplug: Callable[[], None]) -> float:
    states, chance, delays = {"connected": threading.Event(), "missing": threading.Event()}, random.Random(1), []

    def hear(observation: Observation) -> None:
        if isinstance(observation, Status) and observation.state in states:
            states[observation.state].set()

    with closing(Store()) as store:
        devices = Devices(nfc, dice, hear, store)
        devices.start()
        for _ in range(REPLUGS + 1):
            time.sleep(chance.random())
            for event in states.values():
                event.clear()
            began = time.perf_counter()
            plug()
            states["connected"].wait()
            delays.append(time.perf_counter() - began)
            states["missing"].clear()
            unplug()
            states["missing"].wait()
        devices.stop()
    # The first time, nothing is known of the socket.
    return max(delays[1:])


def _on_serial(title: str, device: PtyDevice, nfc: str, dice: str) -> tuple[str, bool]:
    with patch("drivers.ports.usb_serial_ports", lambda: {str(device.path): "socket"}):
        found = _slowest(AUTO, AUTO, device.plug, device.unplug)
    named = _slowest(nfc, dice, device.plug, device.unplug)
    return (
        f"{title}: back in {found:.2f} s at the slowest, {named:.2f} s if named (target 2 s)",
        found <= TARGET_SECONDS,
    )


def run() -> Iterator[tuple[str, bool]]:
    bus, on_usb, port = SimulatedBus(), Acr122u(), home() / "port"
    with (
        patch("drivers.nfc.usb_reader.backend", bus),
        patch("drivers.nfc.typing_reader.INPUTS", home()),
        patch("drivers.ports.header_uart", list),
        patch("drivers.ports.usb_serial_ports", dict),
    ):
        yield _on_serial("PN532", SimulatedReader(port), str(port), OFF)
        yield _on_serial("Dice", SimulatedDice(port), OFF, str(port))
        found = _slowest(AUTO, AUTO, lambda: bus.plug(on_usb, 1), lambda: bus.unplug(on_usb))
        yield f"ACR122U: back in {found:.2f} s at the slowest (target 2 s)", found <= TARGET_SECONDS
