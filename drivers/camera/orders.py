"""What a camera is asked to watch. Saying so costs no import of OpenCV."""

import threading
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from calibration.areas import Areas
from calibration.mat import Mat

if TYPE_CHECKING:
    from .cards.gallery import Gallery


class Shelf:
    """Where another thread leaves the cards' pictures, which take a while to make ready."""

    def __init__(self) -> None:
        self.gallery: Gallery | None = None
        self.is_filled = threading.Event()
        """Clear while a newer gallery is on its way."""


@dataclass(frozen=True, eq=False)
class Orders:
    mat: Mat | None = None
    profile: bytes = b"{}"
    """The camera's `CameraProfile` as JSON."""
    areas: Areas = field(default_factory=Areas)
    shelf: Shelf | None = None
    watcher: object = None
    """Whom the reports are for. A new one gets first reports of its own."""
