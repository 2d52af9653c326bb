"""The messages of Pixels dice, as their maker's open-source client defines them."""

import struct
from contextlib import suppress

from msgspec import Struct


class Service(Struct, frozen=True):
    uuid: str
    notify: str
    write: str


CURRENT = Service(*(f"a6b9000{part}-7a5a-43f2-a962-350c8edc9b5b" for part in (1, 2, 3)))
OLDER = Service(*(f"6e40000{part}-b5a3-f393-e0a9-e50e24dcca9e" for part in (1, 1, 2)))
SERVICES = (CURRENT, OLDER)

WHO_ARE_YOU, I_AM_A_DIE, ROLL_STATE, BATTERY_LEVEL = 1, 2, 3, 34
ROLLED, HANDLED, ROLLING, CROOKED, ON_FACE = range(1, 6)
D4, D6, D10, D20, FUDGE = 1, 2, 4, 7, 9
_SIDES = {D4: 4, D6: 6, 3: 8, D10: 10, 5: 10, 6: 12, D20: 20, 8: 6, FUDGE: 6}
_LOW = 1
_OLDER_IDENTITY = struct.Struct("<xBxB10xI2xBB")
"""Lamps, type, build time, and the battery's percentage and state."""


class Battery(Struct, frozen=True):
    percent: int
    is_low: bool


class Identity(Struct, frozen=True):
    sides: int
    is_fudge: bool
    built: int
    """In seconds since 1970."""
    battery: Battery

    def side(self, face: int) -> int | None:
        if face >= self.sides:
            return None
        # A d10's faces begin with its 0, which stands for ten.
        return (face or 10) if self.sides == 10 else face + 1


class Roll(Struct, frozen=True):
    state: int
    face: int
    """Counted from 0."""


def parse(data: bytes) -> Identity | Roll | Battery | None:
    """None for a message of another kind, or one that is cut short."""
    with suppress(IndexError, ValueError, struct.error):
        if data[0] == ROLL_STATE:
            return Roll(data[1], data[2])
        if data[0] == BATTERY_LEVEL:
            return Battery(data[1], data[2] == _LOW)
        if data[0] == I_AM_A_DIE:
            lamps, kind, built, percent, state = _identity(data)
            # Early firmware does not know its type, but has a lamp to a side, or to a pip.
            sides = _SIDES.get(kind) or (6 if lamps == 21 else lamps)
            return Identity(sides, kind == FUDGE, built, Battery(percent, state == _LOW))
    return None


def _identity(data: bytes) -> tuple[int, ...]:
    if len(data) == _OLDER_IDENTITY.size:
        return _OLDER_IDENTITY.unpack(data)
    # Six chunks, each of which begins with its own length.
    chunks, rest = [], data[1:]
    while rest and rest[0]:
        chunks.append(rest[: rest[0]])
        rest = rest[rest[0] :]
    version, die, _, _, _, status = chunks[:6]
    return die[7], die[6], struct.unpack_from("<I", version, 3)[0], status[1], status[2]
