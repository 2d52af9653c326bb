"""The Pi's ribbon camera, through its own program, whose Python bindings would tie the app to the system's numpy.

That program takes no orders once it runs. So it runs by itself until the mat has rested, and is then started again with
the focus and exposure that it had found, until the mat moves or the light changes.
"""

import os
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path

from ..link import Trouble
from .exposure import Light
from .frames import FRAMES_A_SECOND, SIZE, BadFrame, Frame
from .names import NoRibbonCamera
from .streams import Frames, stream

LEAST_SECONDS = 5
"""Between two starts, each of which leaves the table unseen for a moment."""
_FREE = ["--autofocus-mode", "continuous"]
_OPTION_FOR = {"LensPosition": "--lens-position", "ExposureTime": "--shutter", "AnalogueGain": "--gain"}


def ribbon(program: Path, stopping: threading.Event, has_rested: Callable[[], bool]) -> Frames:
    settings: list[str] | None = _FREE
    while settings:
        settings = yield from _until_restart(program, settings, stopping, has_rested)


def _until_restart(
    program: Path, settings: list[str], stopping: threading.Event, has_rested: Callable[[], bool]
) -> Generator[Frame, None, list[str] | None]:
    """Returns the settings to go on with, or None if the camera has gone."""
    found: dict[str, str] = {}
    light, due = None, time.monotonic() + LEAST_SECONDS
    with closing(_run(program, settings, stopping, found)) as frames:
        for frame in frames:
            yield frame
            with suppress(BadFrame):
                if frame.time < due:
                    continue
                if settings is _FREE and has_rested() and found:
                    lens = ["--autofocus-mode", "manual"] if "--lens-position" in found else []
                    return lens + [word for pair in found.items() for word in pair]
                if settings is not _FREE and (not has_rested() or (light := light or Light(frame)).has_changed(frame)):
                    return _FREE
    return None


def _run(program: Path, settings: list[str], stopping: threading.Event, found: dict[str, str]) -> Frames:
    """It keeps in `found` the options that would give the latest frame's focus and exposure."""
    options = f"--verbose=0 --timeout 0 --nopreview --codec mjpeg --quality 85 --flush --framerate {FRAMES_A_SECOND}"
    options += f" --width {SIZE[0]} --height {SIZE[1]} --metadata-format txt --metadata"
    reading, writing = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    command = [str(program), *options.split(), f"/dev/fd/{writing}", *settings, "--output", "-"]
    with os.fdopen(reading, "rb", 0) as metadata, os.fdopen(writing, "wb"), tempfile.TemporaryFile() as said:
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, stdin=nothing, stdout=pipe, stderr=said, pass_fds=[writing]) as child:
            try:
                assert child.stdout
                for frame in stream(child.stdout.fileno(), stopping):
                    told = re.findall(r"^(\w+)=([\d.]+)\n", (metadata.read() or b"").decode(errors="replace"), re.M)
                    found |= {_OPTION_FOR[name]: value for name, value in told if name in _OPTION_FOR}
                    yield frame
            finally:
                child.kill()
        said.seek(0)
        if error := re.search(r"ERROR: \*\*\* (.*) \*\*\*", said.read().decode(errors="replace")):
            raise NoRibbonCamera if error[1] == "no cameras available" else Trouble(f"{program.name} says: {error[1]}")
