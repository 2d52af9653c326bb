"""The live picture of the whole table, with the marked areas and what has been read in them."""

from collections.abc import Sequence

import cv2
import numpy as np

from calibration.areas import Area, Share

from .frames import Frame
from .lookout import Lookout
from .preview import READ, UNREAD, Preview, draw_preview

Colour = tuple[int, int, int]
"""Red, green and blue."""


def draw_areas(
    frame: Frame,
    lookout: Lookout | None,
    size: tuple[int, int],
    areas: Sequence[tuple[Area, Colour]],
    dot: Share | None,
) -> Preview:
    preview, whole = draw_preview(frame, None, size), np.array(frame.colour().shape[1::-1])
    shown = np.frombuffer(preview.rgb, np.uint8).reshape(size[1], size[0], 3).copy()
    thickness = max(2, size[0] // 300)

    def outline(pixels: Sequence[Share], colour: Colour) -> None:
        points = np.round([preview.shown_at(each) for each in pixels]).astype(np.int32)
        cv2.polylines(shown, [points], isClosed=True, color=colour, thickness=thickness, lineType=cv2.LINE_AA)

    def square(x: float, y: float, half: float, colour: Colour) -> None:
        outline([(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)], colour)

    for area, colour in areas:
        left, top, right, bottom = area.box
        outline((np.array([(left, top), (right, top), (right, bottom), (left, bottom)]) * whole).tolist(), colour)
    for watcher in lookout.cards.values() if lookout else ():
        for corners, name in watcher.in_view():
            outline(np.multiply(corners, whole).tolist(), (READ if name else UNREAD)[::-1])
    for die in lookout.dice.reading.dice if lookout and lookout.dice and lookout.dice.reading else ():
        square(die.x, die.y, 0.8 * die.side, (UNREAD if die.face is None else READ)[::-1])
    if dot:
        square(dot[0] * whole[0], dot[1] * whole[1], 4 / preview.scale, UNREAD[::-1])
    return Preview(shown.tobytes(), size, preview.origin, preview.scale)
