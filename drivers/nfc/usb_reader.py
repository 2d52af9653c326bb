"""The USB readers that nfcpy has drivers for. pyusb finds them, and carries their bytes."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import usb.core
import usb.util

from ..fixes import STOP_PCSCD, UNLOAD_NFC_MODULES
from ..link import NoAnswer, Trouble
from .reader import Reader

backend: Any = None
"""pyusb's own choice, unless a simulated bus is put here."""

MODELS = {
    (0x054C, 0x0193): ("pn531", "PN531"),
    (0x04CC, 0x0531): ("pn531", "PN531"),
    (0x04CC, 0x2533): ("pn533", "PN533"),
    (0x04E6, 0x5591): ("pn533", "SCL3711"),
    (0x04E6, 0x5593): ("pn533", "SCL3712"),
    (0x054C, 0x02E1): ("rcs956", "RC-S330"),
    (0x054C, 0x06C1): ("rcs380", "RC-S380"),
    (0x054C, 0x06C3): ("rcs380", "RC-S380"),
    (0x072F, 0x2200): ("acr122", "ACR122U"),
    (0x054C, 0x0DC8): ("", "RC-S300"),
    (0x054C, 0x0DC9): ("", "RC-S300"),
}
"""nfcpy's driver for each, if it has one, and its name. A copy of nfcpy's list spares every search its import."""
_LONGEST_FRAME, _LONGEST_WAIT_MS = 300, 1000


def usb_readers() -> dict[str, Any]:
    """By a name that holds the socket."""
    try:
        devices = list(usb.core.find(find_all=True, backend=backend))
    except usb.core.NoBackendError:
        # libusb cannot start on a machine with no USB at all.
        return {}
    return {
        f"{MODELS[ids][1]} in USB socket {device.bus}-{'.'.join(map(str, device.port_numbers or ()))}": device
        for device in devices
        if (ids := (device.idVendor, device.idProduct)) in MODELS
    }


class _Transport:
    """What nfcpy's drivers ask of a USB line. Its own waits for ever where they give no timeout."""

    TYPE = "USB"

    def __init__(self, device: Any, name: str) -> None:
        self.manufacturer_name = self.product_name = name
        bulk = [
            each
            for each in device[0][(0, 0)]
            if usb.util.endpoint_type(each.bmAttributes) == usb.util.ENDPOINT_TYPE_BULK
        ]
        ends = {usb.util.endpoint_direction(each.bEndpointAddress): each for each in reversed(bulk)}
        self._in, self._out = ends[usb.util.ENDPOINT_IN], ends[usb.util.ENDPOINT_OUT]

    def read(self, timeout: int = 0) -> bytearray:
        return bytearray(self._in.read(_LONGEST_FRAME, timeout or _LONGEST_WAIT_MS))

    def write(self, frame: bytes, timeout: int = 0) -> None:
        self._out.write(frame, timeout or _LONGEST_WAIT_MS)
        if len(frame) % self._out.wMaxPacketSize == 0:
            self._out.write(b"", timeout or _LONGEST_WAIT_MS)


class UsbReader(Reader):
    if_silent = "Plug it in again, into the Pi itself or a powered hub."

    @contextmanager
    def open(self, port: str) -> Iterator[Any]:
        from nfc.clf import ContactlessFrontend, pn53x, rcs380

        if (device := usb_readers().get(port)) is None:
            raise Trouble(f"there is no {port}")
        driver, model = MODELS[device.idVendor, device.idProduct]
        if not driver:
            raise Trouble(f"nfcpy has no driver for the {model}", "Use a PN532, an RC-S380 or an ACR122U.")
        try:
            _claim(device, model)
            frontend = ContactlessFrontend()
            try:
                frontend.device = import_module(f"nfc.clf.{driver}").init(_Transport(device, model))
            except (OSError, IndexError, TypeError, ValueError, pn53x.Chipset.Error, rcs380.StatusError) as error:
                raise NoAnswer from error
            yield frontend
        finally:
            usb.util.dispose_resources(device)


def _claim(device: Any, model: str) -> None:
    try:
        # Linux has NFC drivers of its own, pn533_usb and port100, which take a reader as it is plugged in.
        if device.is_kernel_driver_active(0):
            try:
                device.detach_kernel_driver(0)
            except usb.core.USBError as error:
                raise Trouble(f"a kernel module holds the {model}", UNLOAD_NFC_MODULES) from error
        usb.util.claim_interface(device, 0)
    except usb.core.USBError as error:
        if error.errno == errno.EACCES:
            ids = f'ATTR{{idVendor}}=="{device.idVendor:04x}", ATTR{{idProduct}}=="{device.idProduct:04x}"'
            rule = f'SUBSYSTEM=="usb", {ids}, GROUP="plugdev", MODE="0660"'
            fix = f"Put this line in /etc/udev/rules.d/70-tableside.rules, and plug it in again: {rule}"
            raise Trouble(f"this user may not open the {model}", fix) from error
        if error.errno == errno.EBUSY:
            raise Trouble(f"another program, most likely pcscd, holds the {model}", STOP_PCSCD) from error
        raise
