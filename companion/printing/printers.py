"""Which printer there is, and sending a log to it."""

import re
import termios
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from calibration.papers import Paper
from companion.cards.media import destination, whereabouts
from companion.engine.errors import Problem
from companion.engine.words import shorten
from companion.reports.saving import save
from companion.store import Store
from drivers.link import Trouble

if TYPE_CHECKING:
    from companion.reports.log import GameLog
    from drivers.printer.lines import PrinterLine
    from drivers.printer.receipt import Block

_HOST = r"(?P<host>[a-z0-9][a-z0-9.-]{0,200})(?::(?P<port>[1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d))?"
_FORMS = {
    "usb": r"usb(?::(?P<vendor>[0-9a-f]{4}):(?P<product>[0-9a-f]{4}))?",
    "serial": r"serial:(?P<path>/[^@]+)(?:@(?P<baud>[1-9]\d{2,6}))?",
    "socket": rf"socket://{_HOST}/?",
    "ipp": rf"ipps?://{_HOST}(?:/[!-~]*)?",
    "cups": r"cups(?::(?P<queue>[^\s/#-][^\s/#]*))?",
    "stick": "stick",
}
EXAMPLES = "usb, serial:/dev/ttyUSB0@19200, socket://HOST, ipp://HOST/ipp/print, cups, cups:NAME or stick"


class Printer(Struct, frozen=True):
    address: str = ""
    width: Literal[58, 80] = 58
    paper: Paper = "a4"
    is_short: bool = False
    ticker: bool = False
    """Whether each turn is printed as it ends."""

    @property
    def is_receipt(self) -> bool:
        return self.address.casefold().startswith(("usb", "serial", "socket"))

    def parts(self) -> tuple[str, dict[str, str]]:
        """The kind of its address, and what that holds."""
        for kind, form in _FORMS.items():
            if found := re.fullmatch(form, self.address, re.IGNORECASE):
                return kind, found.groupdict("")
        if not self.address:
            raise Problem(
                f"No printer is set. Choose one with: tableside printer set ADDRESS. An address is {EXAMPLES}."
            )
        raise Problem(f"“{shorten(self.address)}” is no printer's address. An address is {EXAMPLES}.")


def chosen_printer(store: Store) -> Printer:
    return store.profiles.find("printer", Printer)


def choose_printer(store: Store, printer: Printer) -> None:
    printer.parts()
    if printer.ticker and not printer.is_receipt:
        raise Problem("Only a receipt printer can print each turn as it ends.")
    store.profiles.keep("printer", printer)


def print_log(store: Store, printer: Printer, log: "GameLog", is_stopping: Callable[[], bool]) -> str:
    """Returns what to tell the player. Raises `Problem`."""
    from companion.reports import documents

    (kind, parts), title = printer.parts(), f"{log.title}, game {log.id}"
    if printer.is_receipt:
        _send(printer, documents.log_commands(log, printer.width), is_stopping)
        return f"Printed {title}."
    from drivers.printer import office

    pdf = documents.log_pdf(log, printer.paper)
    if kind == "stick":
        save(path := destination(store.folder, f"{log.game}-game-{log.id}.pdf"), pdf)
        return f"Saved {path}. {whereabouts(store.folder, path)}".rstrip()
    send, where = (office.print_by_ipp, printer.address) if kind == "ipp" else (office.print_by_cups, parts["queue"])
    _explained(printer, lambda: send(where, title, pdf, printer.paper))
    return f"The printer has taken {title}."


def print_receipt(printer: Printer, blocks: Sequence["Block"], cut: bool, is_stopping: Callable[[], bool]) -> None:
    from drivers.printer.receipt import encode

    _send(printer, encode(blocks, cut), is_stopping)


def _send(printer: Printer, commands: Iterable[bytes], is_stopping: Callable[[], bool]) -> None:
    from drivers.printer.escpos_job import send

    def attempt() -> None:
        with closing(_open(printer)) as line:
            send(line, commands, is_stopping)

    _explained(printer, attempt)


def _open(printer: Printer) -> "PrinterLine":
    from drivers.printer.lines import NetworkLine, SerialLine, UsbLine

    kind, parts = printer.parts()
    if kind == "usb":
        return UsbLine((int(parts["vendor"], 16), int(parts["product"], 16)) if parts["vendor"] else None)
    if kind == "serial":
        return SerialLine(parts["path"], int(parts["baud"] or 9600))
    return NetworkLine(parts["host"], int(parts["port"] or 9100))


def _explained(printer: Printer, attempt: Callable[[], None]) -> None:
    try:
        attempt()
    except Trouble as trouble:
        raise Problem(f"{trouble.cause[0].upper()}{trouble.cause[1:]}. {trouble.fix}".strip()) from trouble
    except (OSError, termios.error, UnicodeError) as error:
        cause = str(error.args[-1] if error.args else "no answer")
        raise Problem(f"The printer at {printer.address} cannot be reached, or was unplugged ({cause}).") from error
