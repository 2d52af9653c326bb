"""Which serial ports may be asked whether they hold one of our devices."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from serial.tools import list_ports

# The makers of the usual USB serial bridges: WCH, FTDI, Silicon Labs, Prolific and Arduino.
_BRIDGE_MAKERS = {0x1A86, 0x0403, 0x10C4, 0x067B, 0x2341, 0x2A03}

_claimed: set[str] = set()
_claiming = threading.Lock()


def usb_serial_ports() -> dict[str, str]:
    """Each port's path, which changes from one plugging to the next, and the socket that it is in, which does not."""
    found = (port for port in list_ports.comports() if port.vid in _BRIDGE_MAKERS)
    return {port.device: f"USB socket {port.location or port.device}" for port in found}


def header_uart() -> list[str]:
    """The UART on a Raspberry Pi's pin header, unless it is the system's console. Elsewhere, nothing."""
    model = Path("/proc/device-tree/model")
    if not model.exists() or b"Raspberry Pi" not in (name := model.read_bytes()):
        return []
    port = Path("/dev/ttyAMA0" if b"Pi 5" in name else "/dev/serial0").resolve()
    is_console = port.name in Path("/proc/consoles").read_text().split()
    return [str(port)] if port.exists() and not is_console else []


@contextmanager
def claim(port: str) -> Iterator[bool]:
    """Keeps one driver from probing the port that another is using. Yields whether the port was free."""
    real = os.path.realpath(port)
    with _claiming:
        free = real not in _claimed
        _claimed.add(real)
    try:
        yield free
    finally:
        if free:
            _claimed.discard(real)
