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
    try:
        found = [port for port in list_ports.comports() if port.vid in _BRIDGE_MAKERS]
    except TypeError as error:
        # How pyserial meets an adapter that is pulled out while its ids are being read.
        raise OSError("a serial adapter has just gone") from error
    return {port.device: f"USB socket {port.location or port.device}" for port in found}


def header_uart(root: Path = Path("/")) -> list[str]:
    """The UART on a Raspberry Pi's pin header, unless it is the system's console. Elsewhere, nothing."""
    board = root / "proc/device-tree/compatible"
    if not board.exists() or b"raspberrypi," not in (names := board.read_bytes()):
        return []
    # With the chip of the Pi 5, the 500 and Compute Module 5, serial0 may be the debug socket.
    port = (root / ("dev/ttyAMA0" if b"brcm,bcm2712" in names else "dev/serial0")).resolve()
    is_console = port.name in (root / "proc/consoles").read_text().split()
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
