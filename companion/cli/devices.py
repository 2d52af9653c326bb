"""Opening the devices for a moment, to hear which there are."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from queue import SimpleQueue
from typing import Annotated

import typer

from companion.store import Store
from companion.table.devices import Devices
from drivers.device_states import DeviceStates
from drivers.observations import Observation

Seconds = Annotated[float, typer.Option(min=0, max=600, help="How long to listen once the devices are open.")]
_LONGEST_OPENING_SECONDS = 15


@contextmanager
def opened(nfc: str, dice: str, camera: str) -> Iterator[tuple[Store, Devices, "SimpleQueue[Observation]"]]:
    heard: SimpleQueue[Observation] = SimpleQueue()
    with closing(Store()) as store:
        devices = Devices(nfc, dice, heard.put, store, camera)
        devices.start()
        try:
            yield store, devices, heard
        finally:
            devices.stop()


def wait_for_states(devices: Devices, heard: "SimpleQueue[Observation]", seconds: float) -> DeviceStates:
    deadline, states = time.monotonic() + _LONGEST_OPENING_SECONDS, DeviceStates()
    for each in devices.running():
        each.tried.wait(deadline - time.monotonic())
    time.sleep(seconds)
    while not heard.empty():
        states.take(heard.get())
    return states
