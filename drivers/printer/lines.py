"""The three ways to a receipt printer. Each may take only part of what it is given."""

import errno
import socket
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from fcntl import ioctl
from termios import TIOCOUTQ
from typing import Any

import serial
import usb.core
import usb.util

from ..link import Trouble

WRITE_SECONDS = 8.0
_PRINTER_CLASS, _MAKERS_CLASS = 7, 0xFF
_EPSON_TM = (0x04B8, 0x0202)
"""Many of Epson's receipt printers share these ids, and are not of the printer class."""

backend: Any = None
"""pyusb's own choice, unless a simulated bus is put here."""


class PrinterLine(ABC):
    @abstractmethod
    def write(self, data: bytes) -> int:
        """How much was taken. Raises `TimeoutError` if that stays nothing."""

    @abstractmethod
    def read(self, seconds: float) -> bytes:
        """Nothing, if nothing comes."""

    def finish(self) -> None:  # noqa: B027
        """Returns once nothing that was written can be lost by closing."""

    @abstractmethod
    def close(self) -> None: ...


def _prints(device: Any, interface: Any) -> bool:
    if (device.idVendor, device.idProduct) == _EPSON_TM:
        return interface.bInterfaceClass in (_PRINTER_CLASS, _MAKERS_CLASS)
    return bool(interface.bInterfaceClass == _PRINTER_CLASS)


class UsbLine(PrinterLine):
    def __init__(self, ids: tuple[int, int] | None) -> None:
        try:
            devices = list(usb.core.find(find_all=True, backend=backend))
        except usb.core.NoBackendError:
            devices = []
        wanted = (device for device in devices if ids in (None, (device.idVendor, device.idProduct)))
        found = [(device, each) for device in wanted for each in device[0] if _prints(device, each)]
        if not found:
            raise Trouble("no USB printer was found", "Plug it in, and switch it on.")
        if len({(device.bus, device.address) for device, _ in found}) > 1:
            names = " or ".join(
                dict.fromkeys(f"usb:{device.idVendor:04x}:{device.idProduct:04x}" for device, _ in found)
            )
            raise Trouble("there is more than one USB printer", f"Name the receipt printer: {names}.")
        self._device, interface = found[0]
        ends = {usb.util.endpoint_direction(each.bEndpointAddress): each for each in interface}
        self._in, self._out = ends.get(usb.util.ENDPOINT_IN), ends[usb.util.ENDPOINT_OUT]
        try:
            if self._device.is_kernel_driver_active(interface.bInterfaceNumber):
                self._device.detach_kernel_driver(interface.bInterfaceNumber)
            usb.util.claim_interface(self._device, interface.bInterfaceNumber)
        except usb.core.USBError as error:
            self.close()
            if error.errno == errno.EACCES:
                fix = "Run “sudo usermod -aG lp $USER”, and log in again."
                if interface.bInterfaceClass != _PRINTER_CLASS:
                    fix += " This one also needs appliance/70-tableside.rules in /etc/udev/rules.d."
                raise Trouble("this user may not open the printer", fix) from error
            raise

    def write(self, data: bytes) -> int:
        try:
            return int(self._out.write(data, int(WRITE_SECONDS * 1000)))
        except usb.core.USBTimeoutError as error:
            raise TimeoutError from error

    def read(self, seconds: float) -> bytes:
        with suppress(usb.core.USBTimeoutError):
            return bytes(self._in.read(64, max(1, int(seconds * 1000)))) if self._in else b""
        return b""

    def close(self) -> None:
        usb.util.dispose_resources(self._device)


class SerialLine(PrinterLine):
    def __init__(self, port: str, baud: int) -> None:
        # A full printer says so with XOFF, whichever other flow control it has.
        self._port = serial.Serial(port, baud, xonxoff=True, write_timeout=WRITE_SECONDS, exclusive=True)

    def write(self, data: bytes) -> int:
        try:
            taken = self._port.write(data[:1024]) or 0
        except serial.SerialTimeoutException as error:
            raise TimeoutError from error
        return taken

    def read(self, seconds: float) -> bytes:
        # What is still queued goes out first, at ten bits a byte.
        self._port.timeout = seconds and seconds + self._port.out_waiting * 10 / self._port.baudrate
        return self._port.read(max(1, self._port.in_waiting))

    def close(self) -> None:
        self._port.close()


class NetworkLine(PrinterLine):
    def __init__(self, host: str, port: int) -> None:
        self._socket = socket.create_connection((host, port), WRITE_SECONDS)

    def write(self, data: bytes) -> int:
        self._socket.settimeout(WRITE_SECONDS)
        return self._socket.send(data)

    def read(self, seconds: float) -> bytes:
        self._socket.settimeout(max(seconds, 0.001))
        try:
            data = self._socket.recv(64)
        except TimeoutError:
            return b""
        if not data:
            raise ConnectionResetError(errno.ECONNRESET, "it hung up")
        return data

    def finish(self) -> None:
        """Closing with an answer unread, or on its way, resets the connection, and the printer drops what it holds."""
        self._socket.shutdown(socket.SHUT_WR)
        self._socket.settimeout(WRITE_SECONDS)
        unsent = None
        while True:
            try:
                if not self._socket.recv(4096):
                    return
            except TimeoutError:
                # Some printers never hang up. It is enough that they have taken everything.
                before, unsent = unsent, int.from_bytes(ioctl(self._socket, TIOCOUTQ, bytes(4)), sys.byteorder)
                if not unsent:
                    return
                if unsent == before:
                    raise

    def close(self) -> None:
        self._socket.close()
