"""A USB bus for pyusb, on which simulated devices speak their bytes."""

import errno
import time
from array import array
from collections import defaultdict, deque
from itertools import count
from typing import Any

import usb.backend
from usb.core import USBError, USBTimeoutError


class UsbDevice:
    ids: tuple[int, int]
    interface_class = 0xFF
    endpoints: tuple[tuple[int, int], ...] = ((0x81, 3), (0x02, 2), (0x82, 2))
    """Each one's address and type."""
    most_a_write = 1 << 20
    """It takes no more than this at once. At 0, a write times out."""
    bus = 1
    address = 0
    """It changes with each plugging, and is 0 while unplugged."""
    held_by = ""
    """`kernel`, `stubborn kernel`, `program` or `permissions`."""

    def answers(self, data: bytes) -> list[bytes]:
        raise NotImplementedError


class _Descriptor:
    """Any field that is not given is 0."""

    def __init__(self, **fields: object) -> None:
        self.__dict__.update(fields, extra_descriptors=[])

    def __getattr__(self, _: str) -> int:
        return 0


Entry = tuple[int, UsbDevice, int]
Handle = tuple[UsbDevice, int]


class SimulatedBus(usb.backend.IBackend):  # type: ignore[misc]
    def __init__(self) -> None:
        self.sockets: dict[int, UsbDevice] = {}
        self.open_handles = 0
        self._addresses = count(2)
        self._waiting: dict[int, deque[bytes]] = defaultdict(deque)

    def plug(self, device: UsbDevice, socket: int) -> None:
        device.address, self.sockets = next(self._addresses), self.sockets | {socket: device}

    def unplug(self, device: UsbDevice) -> None:
        self._waiting.pop(device.address, None)
        device.address, self.sockets = 0, {socket: each for socket, each in self.sockets.items() if each is not device}

    def enumerate_devices(self) -> list[Entry]:
        return [(socket, device, device.address) for socket, device in self.sockets.items()]

    def get_device_descriptor(self, entry: Entry) -> _Descriptor:
        socket, device, address = entry
        vendor, product = device.ids
        return _Descriptor(
            idVendor=vendor,
            idProduct=product,
            bus=device.bus,
            address=address,
            port_numbers=(socket,),
            bNumConfigurations=1,
        )

    def get_configuration_descriptor(self, *_: object) -> _Descriptor:
        return _Descriptor(bNumInterfaces=1, bConfigurationValue=1)

    def get_interface_descriptor(
        self, entry: Entry, interface: int, alternative: int, configuration: int
    ) -> _Descriptor:
        if interface or alternative:
            raise IndexError
        return _Descriptor(bNumEndpoints=len(entry[1].endpoints), bInterfaceClass=entry[1].interface_class)

    def get_endpoint_descriptor(self, entry: Entry, index: int, *place: int) -> _Descriptor:
        address, kind = entry[1].endpoints[index]
        return _Descriptor(bEndpointAddress=address, bmAttributes=kind, wMaxPacketSize=64)

    def open_device(self, entry: Entry) -> Handle:
        if self._device(entry[1:]).held_by == "permissions":
            raise USBError("Access denied", -3, errno.EACCES)
        self.open_handles += 1
        return entry[1:]

    def close_device(self, handle: Handle) -> None:
        self.open_handles -= 1

    def get_configuration(self, handle: Handle) -> int:
        return 1

    def is_kernel_driver_active(self, handle: Handle, interface: int) -> bool:
        return "kernel" in self._device(handle).held_by

    def detach_kernel_driver(self, handle: Handle, interface: int) -> None:
        if handle[0].held_by != "kernel":
            raise USBError("Other error", -99)
        handle[0].held_by = ""

    def claim_interface(self, handle: Handle, interface: int) -> None:
        if self._device(handle).held_by:
            raise USBError("Resource busy", -6, errno.EBUSY)

    def release_interface(self, handle: Handle, interface: int) -> None:
        self._device(handle)

    def bulk_write(self, handle: Handle, endpoint: int, interface: int, data: Any, timeout: int) -> int:
        device = self._device(handle)
        if not device.most_a_write:
            raise USBTimeoutError("Operation timed out", -7, errno.ETIMEDOUT)
        taken = bytes(data[: device.most_a_write])
        self._waiting[handle[1]].extend(device.answers(taken) if taken else ())
        return len(taken)

    def bulk_read(self, handle: Handle, endpoint: int, interface: int, buffer: Any, timeout: int) -> int:
        self._device(handle)
        if not (waiting := self._waiting.get(handle[1])):
            time.sleep(timeout / 1000)
            raise USBTimeoutError("Operation timed out", -7, errno.ETIMEDOUT)
        answer = waiting.popleft()
        buffer[: len(answer)] = array("B", answer)
        return len(answer)

    def _device(self, handle: Handle) -> UsbDevice:
        if handle[0].address != handle[1]:
            raise USBError("No such device", -4, errno.ENODEV)
        return handle[0]
