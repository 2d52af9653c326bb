"""The dice's wire format: ASCII lines with a checksum. docs/dice.md specifies it for firmware."""

import re
import threading
from binascii import crc_hqx
from collections.abc import Iterator
from typing import Literal, cast

from msgspec import Struct

from ..observations import Gravity

BAUD = 115_200
VERSION = 1
MAX_LINE = 80

State = Literal["M", "T", "N", "R"]
"""Moving; at rest after a Throw; at rest after a Nudge; Resting, as the answer to a query."""

_LINE = re.compile(rb"\$([ -#%-)+-~]+)\*([0-9A-F]{4})\r?$")
_HELLO = re.compile(r"HELLO,tableside-dice,(\d{1,3}),([^,]*)(?:,.*)?")
_DIE = re.compile(
    r"DIE,([0-9A-F]{1,8}),(\d{1,5}),(\d{1,5}),([MTNR])((?:,-?\d{1,5}){3}),(\d{1,5})(?:,d(\d{1,3}))?"
    r"(?:,a(\d{1,5}))?(?:,.*)?"
)


class Hello(Struct, frozen=True):
    version: int
    firmware: str


class Beat(Struct, frozen=True):
    pass


class Query(Struct, frozen=True):
    pass


class Report(Struct, frozen=True):
    die: str
    boot: int
    seq: int
    state: State
    gravity: Gravity
    millivolts: int
    sides: int = 6
    age_ms: int = 0
    is_lithium: bool = False


class Fault(Struct, frozen=True):
    """In place of a heartbeat, while a chip does not answer."""

    part: str


class Garbage(Struct, frozen=True):
    data: bytes


Message = Fault | Hello | Beat | Query | Report


def encode(message: Message) -> bytes:
    fields: tuple[object, ...]
    match message:
        case Hello():
            fields = ("HELLO", "tableside-dice", message.version, message.firmware)
        case Report():
            fields = (
                "DIE",
                message.die,
                message.boot,
                message.seq,
                message.state,
                *message.gravity,
                message.millivolts,
                *([f"d{message.sides}"] if message.sides != 6 else []),
                *([f"a{message.age_ms}"] if message.age_ms else []),
                *(["li"] if message.is_lithium else []),
            )
        case Fault():
            fields = ("FAULT", message.part)
        case _:
            fields = ("BEAT" if isinstance(message, Beat) else "QUERY",)
    body = ",".join(map(str, fields)).encode("ascii")
    return b"$%s*%04X\r\n" % (body, crc_hqx(body, 0xFFFF))


def _parse(body: str) -> Message | None:
    if report := _DIE.fullmatch(body):
        x, y, z = map(int, report[5].split(",")[1:])
        state, sides = cast(State, report[4]), int(report[7] or 6)
        millivolts, age, is_lithium = int(report[6]), int(report[8] or 0), "li" in body.split(",")[9:]
        return Report(report[1], int(report[2]), int(report[3]), state, (x, y, z), millivolts, sides, age, is_lithium)
    if hello := _HELLO.fullmatch(body):
        return Hello(int(hello[1]), hello[2])
    if body.startswith("FAULT,"):
        return Fault(body.split(",")[1])
    return {"BEAT": Beat(), "QUERY": Query()}.get(body.partition(",")[0])  # type: ignore[return-value]


class Decoder:
    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> Iterator[Message | Garbage]:
        *lines, rest = (self._rest + data).split(b"\n")
        self._rest = rest[-MAX_LINE:]
        for line in lines:
            # Noise with no line end of its own runs into the next line, which is still good from its `$` on.
            found = _LINE.search(line[-MAX_LINE:])
            message = _parse(found[1].decode()) if found and crc_hqx(found[1], 0xFFFF) == int(found[2], 16) else None
            if noise := (line[: line.rindex(b"$")] if message else line).strip():
                yield Garbage(noise)
            if message:
                yield message
        if len(rest) > MAX_LINE:
            yield Garbage(rest[:-MAX_LINE])


class Repeats:
    """A radio link sends a report again until it is acknowledged, so a throw can arrive more than once.

    One serves all stations, since two that hear the same die both pass it on.
    """

    def __init__(self) -> None:
        self._latest: dict[str, Report] = {}
        self._lock = threading.Lock()

    def is_new(self, report: Report) -> bool:
        with self._lock:
            latest = self._latest.get(report.die)
            # Sequence numbers wrap at 16 bits: the half behind the latest one is the past.
            if latest and latest.boot == report.boot and (latest.seq - report.seq) % 0x10000 < 0x8000:
                return False
            self._latest[report.die] = report
            return True
