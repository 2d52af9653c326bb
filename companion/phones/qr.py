"""QR codes, for the touchscreen and for the owner's page."""

from io import StringIO

import segno
from segno.helpers import make_wifi_data

QUIET_ZONE = 4


def modules(text: str) -> list[bytes]:
    """Rows from the top, with the quiet zone, in which 1 is dark."""
    return [bytes(row) for row in segno.make_qr(text).matrix_iter(border=QUIET_ZONE)]


def as_svg(text: str) -> str:
    return segno.make_qr(text).svg_inline(light="#fff", omitsize=True, border=QUIET_ZONE)


def as_text(text: str) -> str:
    """For a terminal."""
    out = StringIO()
    segno.make_qr(text).terminal(out, compact=True)
    return out.getvalue()


def wifi_text(network: str, password: str) -> str:
    """What a phone's camera takes as an offer to join."""
    return make_wifi_data(network, password, "WPA")
