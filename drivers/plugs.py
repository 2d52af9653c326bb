"""What is plugged in that could be a reader or dice, and which driver a named port needs."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from . import ports
from .finder import Driver, Plug
from .nfc.reader import Reader
from .nfc.typing_reader import TypingReader, typing_readers
from .nfc.usb_reader import UsbReader, usb_readers

TYPING = "keys:"


def plugs(wants_readers: bool, station: Driver | None, taken: Collection[str]) -> Iterator[Plug]:
    """`taken` are the ports that were named, which no other driver may probe."""
    readers: tuple[Driver, ...] = (Reader,) if wants_readers else ()
    paths: list[tuple[str, str, Sequence[Driver]]] = [
        (port, name, (*readers, *filter(None, [station]))) for port, name in ports.usb_serial_ports().items()
    ]
    if wants_readers:
        paths += [(port, "Pin header", readers) for port in ports.header_uart()]
        paths += [(port, name, (TypingReader,)) for port, name in typing_readers().items()]
        yield from (Plug(name, name, device.address, (UsbReader,)) for name, device in usb_readers().items())
    for port, name, drivers in paths:
        with suppress(FileNotFoundError):
            if os.path.realpath(port) not in map(os.path.realpath, taken):
                yield Plug(port, name, Path(port).lstat().st_ctime_ns, drivers)


def reader_for(port: str) -> tuple[Driver, str]:
    if port.startswith((TYPING, "/dev/input/")):
        return TypingReader, port.removeprefix(TYPING)
    return Reader, port
