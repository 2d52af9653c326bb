"""Which cameras there may be. Asking costs no import of OpenCV."""

import shutil
from pathlib import Path

from ..link import Trouble

RIBBON_PROGRAM = "rpicam-vid"
USB_LINKS = Path("/dev/v4l/by-id")
"""udev makes these for USB cameras alone, and not for a Pi's many codecs."""


class NoRibbonCamera(Trouble):
    """The Pi's program is installed whether or not there is a camera for it."""

    def __init__(self) -> None:
        super().__init__("none found")


def likely_cameras(may_have_ribbon: bool) -> list[str]:
    # A camera's second node is its metadata.
    usb = sorted(map(str, USB_LINKS.glob("*-video-index0")))
    ribbon = shutil.which(RIBBON_PROGRAM) if may_have_ribbon else None
    return [*usb, ribbon] if ribbon else usb


def camera_path(name: str) -> str:
    """`pi` is the ribbon camera, and a number is /dev/videoN."""
    if name.casefold() == "pi":
        return shutil.which(RIBBON_PROGRAM) or f"/usr/bin/{RIBBON_PROGRAM}"
    return f"/dev/video{name}" if name.isdecimal() else name
