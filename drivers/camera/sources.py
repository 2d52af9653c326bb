"""Where frames come from. A source ends when its camera has gone, and raises if it cannot begin."""

import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import cv2

from calibration.errors import CalibrationProblem
from calibration.pictures import SUFFIXES, check_size, load_colour

from .exposure import Exposure
from .focus import Focus
from .frames import FRAMES_A_SECOND, SIZE, Frame
from .names import RIBBON_PROGRAM
from .pace import Pace
from .ribbon import ribbon
from .streams import Frames, stream

_PICTURE_SECONDS = 0.5


def open_source(path: Path, stopping: threading.Event, has_rested: Callable[[], bool] = bool) -> Frames:
    """`has_rested` says whether a lens has had time to focus on the mat."""
    path.stat()  # says so if it is not there
    if path.name == RIBBON_PROGRAM:
        return _newest(ribbon(path, stopping, has_rested))
    if path.is_char_device():
        return _newest(_usb(path, stopping, has_rested))
    if path.is_fifo():
        return _newest(_pipe(path, stopping))
    if path.is_dir() or path.suffix.casefold() in SUFFIXES:
        return _pictures(path, stopping)
    return _video(path, stopping)


def is_live(path: Path) -> bool:
    return path.name == RIBBON_PROGRAM or path.is_char_device() or path.is_fifo()


def _newest(source: Frames) -> Frames:
    """Drains a live source on a thread of its own, so that a slow reading never leaves frames waiting."""
    arrived = threading.Condition()
    newest: list[Frame | Exception | None] = []
    unwanted, pace = threading.Event(), Pace()

    def hand_over(item: Frame | Exception | None) -> None:
        with arrived:
            newest[:] = [item]
            arrived.notify()

    def drain() -> None:
        try:
            with closing(source):
                for frame in source:
                    if unwanted.is_set():
                        break
                    hand_over(frame)
            hand_over(None)
        except Exception as error:
            hand_over(error)

    thread = threading.Thread(target=drain, name="frames", daemon=True)
    thread.start()
    try:
        while True:
            with arrived:
                arrived.wait_for(lambda: newest)
                item = newest.pop()
            if item is None:
                return
            if isinstance(item, Exception):
                raise item
            yield item
            time.sleep(max(0, pace.next_look(item) - time.monotonic()))
    finally:
        unwanted.set()
        thread.join()


def _usb(path: Path, stopping: threading.Event, has_rested: Callable[[], bool]) -> Frames:
    # OpenCV does not say why it cannot open a device; the system does.
    os.close(os.open(path, os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY))
    capture, mjpg = cv2.VideoCapture(str(path), cv2.CAP_V4L2), cv2.VideoWriter.fourcc(*"MJPG")
    focus, exposure = Focus(capture), Exposure(capture)
    try:
        if not capture.isOpened():
            raise OSError("it is not a camera, or another program is using it")
        is_jpeg = capture.set(cv2.CAP_PROP_FOURCC, mjpg) and capture.get(cv2.CAP_PROP_FOURCC) == mjpg
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, SIZE[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, SIZE[1])
        capture.set(cv2.CAP_PROP_FPS, FRAMES_A_SECOND)
        # Unconverted, a frame is its JPEG's bytes, and a still one need never be decoded in full.
        capture.set(cv2.CAP_PROP_CONVERT_RGB, 0 if is_jpeg else 1)
        while not stopping.is_set() and (read := capture.read())[0]:
            frame = Frame(read[1].tobytes() if is_jpeg else read[1], time.monotonic())
            focus.follow(frame, has_rested())
            exposure.follow(frame, has_rested())
            yield frame
    finally:
        focus.release()
        exposure.release()
        capture.release()


def _pipe(path: Path, stopping: threading.Event) -> Frames:
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
        yield from stream(pipe.fileno(), stopping)


def _video(path: Path, stopping: threading.Event) -> Frames:
    """At its own speed, and by its own clock: a slow machine falls behind, but misses nothing."""
    # FFmpeg would complain on standard error, at every attempt.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    # An absolute path is never taken for an address.
    capture = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
    rate = capture.get(cv2.CAP_PROP_FPS)
    rate, began, count, picture = rate if 0 < rate <= 1000 else FRAMES_A_SECOND, time.monotonic(), 0, None
    try:
        if capture.isOpened():
            check_size(path, int(capture.get(cv2.CAP_PROP_FRAME_WIDTH)), int(capture.get(cv2.CAP_PROP_FRAME_HEIGHT)))
        while (read := capture.read())[0]:
            picture, count = read[1], count + 1
            if stopping.wait(began + count / rate - time.monotonic()):
                return
            # In a slow video, a frame that lasts half a second has had its stillness.
            yield Frame(picture, count / rate, is_settled=rate <= 2)
    finally:
        capture.release()
    if picture is None:
        raise OSError("it is not a video, a picture or a camera, or it is cut off")
    # The table stays as the video left it.
    while not stopping.wait(1 / FRAMES_A_SECOND):
        yield Frame(picture, max(count / rate, time.monotonic() - began))


def _pictures(path: Path, stopping: threading.Event) -> Frames:
    """In the order of their names, 2 before 10. Pictures that are added or changed later are read too."""
    tried: set[tuple[Path, int, int]] = set()
    has_shown, problem = False, CalibrationProblem(f"There is no picture in {path}.")
    while not stopping.is_set():
        files = [each for each in path.iterdir() if each.suffix.casefold() in SUFFIXES] if path.is_dir() else [path]
        for file in sorted(files, key=lambda each: re.sub(r"\d+", lambda n: n[0].zfill(20), each.name.casefold())):
            try:
                # One that is only half written is read again once it has grown.
                if (version := (file, (about := file.stat()).st_mtime_ns, about.st_size)) in tried:
                    continue
                tried.add(version)
                picture = load_colour(file)
            except FileNotFoundError:
                path.stat()  # only the source's own going ends it
            except CalibrationProblem as error:
                problem = error
            else:
                has_shown = True
                yield Frame(picture, time.monotonic(), is_settled=True)
                if stopping.wait(_PICTURE_SECONDS):
                    return
        if not has_shown:
            raise problem
        stopping.wait(_PICTURE_SECONDS / 2)
