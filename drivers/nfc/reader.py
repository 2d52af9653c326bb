"""A PN532 on a serial port, through nfcpy. Cards are told apart by UID; nothing is read from or written to them."""

import errno
import logging
import struct
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from ..link import Link, NoAnswer
from ..observations import Noise, TagTapped
from . import frames
from .presence import Presence

POLL_PAUSE_SECONDS = 0.012
EMPTY_PAUSE_SECONDS = 0.055
"""An empty reader is what an idle table spends most of its processor on."""
FAILURES_TO_GIVE_UP = 6
"""A busy machine can miss a few answers running, and a card that is tapped while reconnecting is lost."""

_SAM_NORMAL_MODE = bytes([frames.TO_CHIP, 0x14, 0x01, 0x00, 0x00])
# nfcpy allows this long for the first answer: on a Pi, a USB serial adapter can hold it back for a second.
_FIRST_ANSWER_MS = 1500
_TOPAZ_ANSWER_BYTES, _TOPAZ_HEADER = 6, 1

log = logging.getLogger(__name__)
# It is nfcpy's, which logs each failure that it raises. A pulled plug is no fault.
log.setLevel(logging.CRITICAL)


@contextmanager
def open_frontend(port: str) -> Iterator[Any]:
    """nfcpy's frontend for the PN532 on any path.

    `ContactlessFrontend(path)` rejects links and ptys, and raises the line to 921600 baud, where a killed
    process strands the chip. So the parts are put together here, and the line stays at 115200.
    """
    from nfc.clf import ContactlessFrontend, pn532, transport

    line = transport.TTY(port)
    try:
        line.tty.exclusive = True
        line.tty.write_timeout = 1
        try:
            # The ACK cancels a command that a killed process left running.
            line.write(frames.WAKE_UP + frames.ACK + frames.WAKE_UP + frames.encode(_SAM_NORMAL_MODE))
            if line.read(_FIRST_ANSWER_MS) != frames.ACK:
                raise NoAnswer
            line.read(100)
            frontend = ContactlessFrontend()
            frontend.device = pn532.Device(pn532.Chipset(line, logger=log), logger=log)
        except (TimeoutError, IndexError, ValueError, pn532.Chipset.Error) as error:
            raise NoAnswer from error
        yield frontend
    finally:
        line.tty.close()


class Reader(Link):
    device, title = "reader", "Card reader"
    if_silent = "Set the PN532's switches to HSU, and check that its TX goes to RX."

    def open(self, port: str) -> AbstractContextManager[Any]:
        return open_frontend(port)

    def serve(self, port: str) -> None:
        with self.open(port) as frontend:
            presence, failures, was_noisy = Presence(), 0, False
            # A card that lies on the reader when it connects was not tapped now.
            listening = False
            while not self.stopping.is_set():
                try:
                    uid = _poll(frontend, field_may_be_on=failures > 0)
                except (_Garbled, _Silent) as failure:
                    failures, was_noisy = failures + 1, was_noisy or isinstance(failure, _Garbled)
                    if failures >= FAILURES_TO_GIVE_UP:
                        raise NoAnswer from None
                else:
                    if was_noisy:
                        self.emit(
                            Noise(self.device, "The card reader sent bytes that made no sense; they were ignored.")
                        )
                    if presence.is_new(uid) and listening and uid:
                        self.emit(TagTapped(uid, self.name))
                    failures, was_noisy, listening = 0, False, True
                    self.connected(port)
                # After a failure, what is left of the bad frame gets time to arrive, and the next write flushes it.
                pause = EMPTY_PAUSE_SECONDS if presence.is_empty else POLL_PAUSE_SECONDS
                self.stopping.wait(4 * POLL_PAUSE_SECONDS if failures else pause)


class _Garbled(Exception):
    pass


class _Silent(Exception):
    """One answer that is late or lost is no news to the players."""


def _poll(frontend: Any, *, field_may_be_on: bool) -> str | None:
    """It leaves the field off, since a tag that has answered is silent until it has lost power."""
    from nfc.clf import RemoteTarget, pn532, rcs380

    try:
        if field_may_be_on:
            frontend.device.mute()
        # The frontend's own `sense` switches the field off both before and after, and each is a round trip.
        target = frontend.device.sense_tta(RemoteTarget("106A"))
        frontend.device.mute()
    except (IndexError, TypeError, pn532.Chipset.Error, rcs380.StatusError, struct.error) as error:
        # How nfcpy meets a cut-off or short frame.
        raise _Garbled from error
    except OSError as error:
        # Where the acknowledgement is what never came, nfcpy raises an I/O error in the timeout's place.
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            raise _Silent from error
        if error.errno == errno.EIO:
            raise _Garbled from error
        raise
    if target is None:
        return None
    if len(target.rid_res or b"") == _TOPAZ_ANSWER_BYTES and target.rid_res[0] >> 4 == _TOPAZ_HEADER:
        return bytes(target.rid_res[2:]).hex().upper()
    if not target.sdd_res:
        return None
    # An ISO-DEP card's answer runs on past its UID; ATQA bits 7 and 8 give the UID's size.
    size = 4 + 3 * (target.sens_res[0] >> 6)
    return bytes(target.sdd_res[:size]).hex().upper()
