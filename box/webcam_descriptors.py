"""How the webcam describes itself, by USB Video Class 1.0: MJPEG in two sizes, over a bulk endpoint."""

import struct
from collections.abc import Iterable

from drivers.camera.frames import FRAMES_A_SECOND, SIZE

from .usb_cable import BULK_IN, PACKET_BYTES

IDS = (0x1209, 0x0001)
"""Those that pid.codes keeps for tests, so that the kernel applies no make's quirks."""
CLASSES = (0xEF, 2, 1)
"""A device whose interfaces are grouped."""
CONTROLLING, STREAMING = (14, 1), (14, 2)
SIZES = ((640, 480), SIZE)
"""A webcam starts at a small size, and has to be asked for its largest."""
FRAME_INTERVAL = 10_000_000 // FRAMES_A_SECOND
MOST_FRAME_BYTES = 2 * SIZE[0] * SIZE[1]
_DEVICE, _CONFIGURATION, _STRING, _INTERFACE, _ENDPOINT, _GROUP, _VIDEO = 1, 2, 3, 4, 5, 11, 0x24
_SENSOR, _OUTPUT = 1, 2
"""The terminals' ids."""


def descriptors(control_bits: Iterable[int]) -> dict[tuple[int, int], bytes]:
    """By their type and number."""
    return {
        (_DEVICE, 0): _descriptor(_DEVICE, "H4B3H4B", 0x200, *CLASSES, 64, *IDS, 0x100, 0, 1, 0, 1),
        (_CONFIGURATION, 0): _configuration(control_bits),
        (_STRING, 0): _descriptor(_STRING, "H", 0x409),
        (_STRING, 1): _descriptor(_STRING, "12s", "Webcam".encode("utf-16-le")),
    }


def _descriptor(kind: int, layout: str, *fields: int | bytes) -> bytes:
    body = struct.pack(f"<{layout}", *fields)
    return bytes([2 + len(body), kind]) + body


def _configuration(control_bits: Iterable[int]) -> bytes:
    group = _descriptor(_GROUP, "6B", 0, 2, 14, 3, 0, 0)
    body = group + _controlling(control_bits) + _streaming()
    return _descriptor(_CONFIGURATION, "H5B", 9 + len(body), 2, 1, 0, 0x80, 250) + body


def _controlling(control_bits: Iterable[int]) -> bytes:
    controls = sum(1 << bit for bit in control_bits).to_bytes(3, "little")
    sensor = _descriptor(_VIDEO, "BBHBB3HB3s", 2, _SENSOR, 0x201, 0, 0, 0, 0, 0, len(controls), controls)
    output = _descriptor(_VIDEO, "BBH3B", 3, _OUTPUT, 0x101, 0, _SENSOR, 0)
    header = _descriptor(_VIDEO, "BHHIBB", 1, 0x100, 13 + len(sensor + output), 48_000_000, 1, 1)
    return _descriptor(_INTERFACE, "7B", 0, 0, 0, *CONTROLLING, 0, 0) + header + sensor + output


def _streaming() -> bytes:
    mjpeg = _descriptor(_VIDEO, "9B", 6, 1, len(SIZES), 1, 1, 0, 0, 0, 0)
    for number, size in enumerate(SIZES, 1):
        bits_a_second = 8 * MOST_FRAME_BYTES * FRAMES_A_SECOND
        rates = (bits_a_second, bits_a_second, MOST_FRAME_BYTES, FRAME_INTERVAL)
        mjpeg += _descriptor(_VIDEO, "3B2H4IBI", 7, number, 0, *size, *rates, 1, FRAME_INTERVAL)
    header = _descriptor(_VIDEO, "BBH8B", 1, 1, 14 + len(mjpeg), BULK_IN, 0, _OUTPUT, 0, 0, 0, 1, 0)
    endpoint = _descriptor(_ENDPOINT, "BBHB", BULK_IN, 2, PACKET_BYTES, 0)
    return _descriptor(_INTERFACE, "7B", 1, 0, 1, *STREAMING, 0, 0) + header + mjpeg + endpoint
