"""The camera's thread: frames in, reports out. OpenCV is loaded only once there is a camera to open."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import json

from calibration.errors import CalibrationProblem
from calibration.mat import Mat

from ..link import Link, NoAnswer, Trouble
from ..observations import Observation
from .names import NoRibbonCamera, camera_path, likely_cameras

if TYPE_CHECKING:
    from .frames import Frame
    from .tracker import Tracker


class Camera(Link):
    device, title, group = "camera", "Camera", "video"

    def __init__(self, port: str | None, emit: Callable[[Observation], None], mat: Mat, profile: bytes) -> None:
        super().__init__(port and camera_path(port), emit)
        self.latest: tuple[Frame, Tracker] | None = None
        """For a screen that shows the live picture."""
        self._may_have_ribbon = True
        self.follow(mat, profile)

    def follow(self, mat: Mat, profile: bytes) -> None:
        """Starts afresh, with the next frame. `profile` is the camera's `Profiles` as JSON."""
        self._wanted = mat, profile

    def likely_ports(self) -> list[str]:
        return likely_cameras(self._may_have_ribbon)

    def _has_rested(self) -> bool:
        latest = self.latest
        return latest is not None and latest[1].has_rested

    def serve(self, port: str) -> None:
        from calibration.profiles import Profiles

        from .frames import BadFrame
        from .sources import open_source
        from .tracker import Tracker

        followed = None
        try:
            with closing(open_source(Path(port), self.stopping, self._has_rested)) as frames:
                for frame in frames:
                    if followed is not self._wanted:
                        followed = mat, profile = self._wanted
                        tracker = Tracker(mat, json.decode(profile, type=Profiles))
                    try:
                        report = tracker.see(frame)
                    except BadFrame:
                        continue
                    self.latest = frame, tracker
                    self.connected(port)
                    if report and not self.stopping.is_set():
                        self.emit(report)
        except NoRibbonCamera:
            # One cannot be plugged in while the Pi is on, and asking starts a program each time.
            self._may_have_ribbon = False
            raise
        except CalibrationProblem as problem:
            raise Trouble(str(problem).removesuffix(".")) from problem
        finally:
            self.latest = None
        if followed is None:
            raise NoAnswer
