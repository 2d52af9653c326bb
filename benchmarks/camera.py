"""The camera on rendered pictures: how much it reads, which moves it finds, and its cost beside cv2.aruco."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import mean

import cv2

from calibration.errors import CalibrationProblem
from calibration.mat import Mat
from calibration.profiles import CameraProfile
from companion.engine.boards import square_board
from drivers.camera.frames import Frame
from drivers.camera.ring_reader import RingReader
from drivers.camera.scene import Scene
from drivers.camera.tracker import Tracker
from drivers.observations import BoardSeen, Change

from . import scenes
from .evening import Evening

MAT = Mat(square_board("Field", 8, 12, 38.1))
SEED = "benchmark"
"""No threshold was chosen on pictures from this seed."""
FRAMES, EVENINGS, MOVES = 100, 20, 25
_ARUCO = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_250))


def _single_frames(framing: str, base_mm: float, frames: int) -> tuple[int, int, int]:
    """Figures shown, read and misread."""
    tally: Counter[bool] = Counter()
    reader = RingReader(MAT, base_mm)
    for index in range(frames):
        chance = random.Random(f"{SEED} {framing} {base_mm} {index}")
        figures = scenes.cluster(MAT, 20, chance, base_mm)
        scene = Scene(MAT, scenes.viewpoint(MAT, framing, chance))
        grey = Frame(scene.render(list(figures.values()), scenes.light(chance)), 0).grey
        try:
            found = reader.read(grey, CameraProfile().locate(grey, MAT)[0])
        except CalibrationProblem:
            continue
        tally.update(each.cell in figures and figures[each.cell].base == each.base for each in found if each.base)
    return 20 * frames, tally[True], tally[False]


def _aruco_seconds(jpeg: bytes) -> float:
    began = time.process_time()
    _ARUCO.detectMarkers(Frame(jpeg, 0).grey)
    return time.process_time() - began


def _video() -> Iterator[tuple[str, bool]]:
    delays, invented, stray = [], 0, 0
    costs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for index in range(EVENINGS):
        evening, tracker = Evening(MAT, scenes.FRAMINGS[index % 2], f"{SEED} {index}"), Tracker(MAT, CameraProfile())
        awaited: Change | None = None
        left_at, has_begun = 0.0, False
        for shot in evening.shots(MOVES):
            frame = Frame(shot.jpeg, shot.time)
            if shot.done:
                awaited, left_at = shot.done, shot.time
            began = time.process_time()
            report = tracker.see(frame)
            cost = time.process_time() - began
            changes = report.changes if isinstance(report, BoardSeen) and has_begun else ()
            has_begun |= report is not None
            for change in changes:
                if change == awaited:
                    delays.append(shot.time - left_at + cost)
                    costs["the frame after a move"].append((cost, _aruco_seconds(shot.jpeg)))
                    awaited = None
                else:
                    invented += bool(change.origin and change.to)
                    stray += not (change.origin and change.to)
            if not awaited and left_at and round(shot.time - left_at, 1) == 0.6:
                costs["a still frame"].append((cost, _aruco_seconds(shot.jpeg)))
    moves, in_time = EVENINGS * MOVES, sum(delay <= 0.5 for delay in delays)
    yield (
        f"Video: {in_time} of {moves} moves found within 0.5 s of the hand leaving (target: 99%)",
        in_time >= 0.99 * moves,
    )
    yield (
        f"Video: {len(delays)} found in all; mean {mean(delays):.2f} s, slowest {max(delays):.2f} s",
        max(delays) <= 0.5,
    )
    yield f"Video: {invented} moves reported that were not made (target: 0); {stray} other false changes", invented == 0
    for name, target in (("a still frame", 0.2), ("the frame after a move", 1)):
        ours, theirs = (mean(each) * 1000 for each in zip(*costs[name], strict=True))
        figures = f"{ours:.1f} ms beside {theirs:.1f} ms for cv2.aruco: {ours / theirs:.2f} (target: {target})"
        yield f"Cost of {name}: {figures}", ours <= target * theirs


def run() -> Iterator[tuple[str, bool]]:
    for framing, base_mm, frames, target in (
        ("filling", 25, FRAMES, 98),
        ("webcam", 25, FRAMES, 95),
        ("webcam", 32, 25, 90),
    ):
        shown, read, misread = _single_frames(framing, base_mm, frames)
        figures = f"{100 * read / shown:.1f}% of {shown:,} read (target: {target}%), {misread} misread"
        yield (
            f"Frames, {framing}, {base_mm} mm bases: {figures}",
            100 * read >= target * shown and misread * 1000 <= shown,
        )
    yield from _video()
