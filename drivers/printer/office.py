"""A PDF to an office printer: straight by IPP, as RFC 8010 encodes it, or through CUPS."""

import http.client
import shutil
import ssl
import struct
import subprocess
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

from ..link import Trouble

BUSY_SECONDS, BUSY_TRIES, ANSWER_SECONDS = 2.0, 5, 30
_PRINT_JOB, _OPERATION, _JOB, _END = 0x0002, b"\x01", b"\x02", b"\x03"
_NAME, _KEYWORD, _URI, _CHARSET, _LANGUAGE, _MIME_TYPE = 0x42, 0x44, 0x45, 0x47, 0x48, 0x49
_BUSY = 0x0507
_MEDIA = {"a4": "iso_a4_210x297mm", "letter": "na_letter_8.5x11in"}
_NO_PDF = ("the printer does not take PDF", "Add it to CUPS, which converts, and use the address cups.")
_REFUSALS = {
    0x0401: ("the printer does not allow it", ""),
    0x0402: ("the printer wants a password", "Add it to CUPS, and use the address cups."),
    0x0406: ("there is no printer at that address", "Check the address's path."),
    0x040A: _NO_PDF,
    0x040B: ("the printer does not take PDF, or this size of paper", _NO_PDF[1]),
    0x0506: ("the printer is not accepting jobs", ""),
    _BUSY: ("the printer is busy", "Try again when it has finished."),
}
_HTTP_REFUSALS = {
    401: _REFUSALS[0x0402],
    403: _REFUSALS[0x0401],
    426: ("the printer wants encryption", _REFUSALS[0x0402][1]),
}


def _attribute(kind: int, name: str, value: str) -> bytes:
    return bytes([kind]) + b"".join(struct.pack(">H", len(each)) + each for each in (name.encode(), value.encode()))


def print_by_ipp(address: str, title: str, pdf: bytes, paper: str) -> None:
    # A printer goes by the address inside the request, so that needs the usual path too.
    if urlsplit(address).path in ("", "/"):
        address = urlsplit(address)._replace(path="/ipp/print").geturl()
    request = struct.pack(">BBHI", 1, 1, _PRINT_JOB, 1) + _OPERATION
    request += _attribute(_CHARSET, "attributes-charset", "utf-8") + _attribute(
        _LANGUAGE, "attributes-natural-language", "en"
    )
    request += _attribute(_URI, "printer-uri", address) + _attribute(_NAME, "requesting-user-name", "tableside")
    request += _attribute(_NAME, "job-name", title) + _attribute(_MIME_TYPE, "document-format", "application/pdf")
    request += _JOB + _attribute(_KEYWORD, "media", _MEDIA[paper]) + _END + pdf
    for attempt in range(BUSY_TRIES):
        time.sleep(BUSY_SECONDS if attempt else 0)
        if (status := _post(address, request)) != _BUSY:
            break
    # A refusal comes with HTTP's 200; only this number tells.
    if status >= 0x0100:
        raise Trouble(*_REFUSALS.get(status, (f"the printer refused the job, with IPP status {status:#06x}", "")))


def _connection(host: str, port: int, *, encrypted: bool) -> http.client.HTTPConnection:
    if not encrypted:
        return http.client.HTTPConnection(host, port, ANSWER_SECONDS)
    # A printer signs its own certificate, so there is nobody to vouch for it.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return http.client.HTTPSConnection(host, port, timeout=ANSWER_SECONDS, context=context)


def _post(address: str, request: bytes, *, encrypted: bool = False) -> int:
    parts = urlsplit(address)
    encrypted = encrypted or parts.scheme == "ipps"
    with closing(_connection(parts.hostname or "", parts.port or 631, encrypted=encrypted)) as connection:
        try:
            connection.request("POST", parts.path, request, {"Content-Type": "application/ipp"})
            response = connection.getresponse()
            head = response.read(8)
        except http.client.HTTPException as error:
            raise Trouble("what answers at that address is no IPP printer") from error
    if response.status == http.client.UPGRADE_REQUIRED and not encrypted:
        # Such a printer takes TLS on the same port.
        with suppress(OSError):
            return _post(address, request, encrypted=True)
    if response.status in _HTTP_REFUSALS:
        raise Trouble(*_HTTP_REFUSALS[response.status])
    if response.status != http.client.OK or len(head) < 8 or head[0] not in (1, 2):
        raise Trouble(
            f"no IPP printer answers at that address (HTTP {response.status})", "Check its path, or go through CUPS."
        )
    return int.from_bytes(head[2:4])


def print_by_cups(queue: str, title: str, pdf: bytes, paper: str) -> None:
    if not (program := shutil.which("lp")):
        raise Trouble("CUPS is not installed", "Run “sudo apt install cups”, and add the printer to it.")
    command = [program, *(["-d", queue] if queue else []), "-t", title, "-o", f"media={_MEDIA[paper]}"]
    try:
        result = subprocess.run(command, input=pdf, capture_output=True, timeout=ANSWER_SECONDS)
    except subprocess.TimeoutExpired:
        raise Trouble("CUPS does not answer") from None
    if result.returncode:
        said = result.stderr.decode(errors="replace").rpartition("lp:")[2]
        raise Trouble(f"CUPS says: {said.strip().rstrip('.')}")
