"""The camera's thread: frames in, reports out. OpenCV is loaded only once there is a camera to open."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING

from calibration.errors import CalibrationProblem
from calibration.mat import Mat

from ..link import Link, NoAnswer, Trouble
from ..observations import Observation
from .names import NoRibbonCamera, camera_path, likely_cameras
from .orders import Orders

if TYPE_CHECKING:
    from .cards.gallery import Gallery
    from .frames import Frame
    from .lookout import Lookout
    from .tracker import Tracker


class Camera(Link):
    device, title, group = "camera", "Camera", "video"

    def __init__(
        self, port: str | None, emit: Callable[[Observation], None], mat: Mat | None = None, profile: bytes = b"{}"
    ) -> None:
        super().__init__(port and camera_path(port), emit)
        self.latest: tuple[Frame, Tracker | None] | None = None
        """For a screen that shows the live picture."""
        self.lookout: Lookout | None = None
        self.orders = Orders(mat, profile)
        """New ones are taken up with the next frame."""
        self.serving = ""
        """The port that is open."""
        self._may_have_ribbon = True

    def follow(self, mat: Mat, profile: bytes) -> None:
        """Starts afresh, with the next frame. `profile` is the camera's `CameraProfile` as JSON."""
        self.orders = replace(self.orders, mat=mat, profile=profile, watcher=object())

    def likely_ports(self) -> list[str]:
        taken = self.orders.areas.dice_camera
        found = likely_cameras(self._may_have_ribbon)
        return [each for each in found if not (taken and realpath(each) == realpath(camera_path(taken)))]

    def _has_rested(self) -> bool:
        lookout = self.lookout
        return lookout is not None and lookout.has_rested

    def _gallery(self, orders: Orders, *, waits: bool) -> "Gallery | None":
        while waits and orders.shelf and not (orders.shelf.is_filled.wait(0.1) or self.stopping.is_set()):
            pass
        return orders.shelf.gallery if orders.shelf else None

    def serve(self, port: str) -> None:
        from .frames import BadFrame
        from .lookout import Lookout
        from .sources import is_live, open_source

        lookout, is_recorded = None, not is_live(Path(port))
        try:
            with closing(open_source(Path(port), self.stopping, self._has_rested)) as frames:
                for frame in frames:
                    if lookout is None or lookout.orders is not self.orders:
                        lookout = Lookout(self.orders, lookout)
                    try:
                        # A recording can wait for the cards' pictures, and so misses nothing.
                        reports = lookout.see(frame, self._gallery(lookout.orders, waits=is_recorded))
                        frame.small  # noqa: B018 (with nothing to watch, only this shows it to be a picture)
                    except BadFrame:
                        continue
                    self.latest, self.lookout, self.serving = (frame.packed(), lookout.tracker), lookout, port
                    self.connected(port)
                    for report in reports:
                        if not self.stopping.is_set():
                            self.emit(report)
        except NoRibbonCamera:
            # One cannot be plugged in while the Pi is on, and asking starts a program each time.
            self._may_have_ribbon = False
            raise
        except CalibrationProblem as problem:
            raise Trouble(str(problem).removesuffix(".")) from problem
        finally:
            self.latest = self.lookout = None
            self.serving = ""
        if lookout is None:
            raise NoAnswer


class DiceCamera(Camera):
    """A second camera, over the dice alone."""

    device, title = "dice", "Dice camera"
