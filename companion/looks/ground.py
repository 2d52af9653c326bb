"""A board's cells: their colours and marks, and the lights."""

import colorsys
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from msgspec.structs import replace

from companion.engine.boards import PLAIN, SHADED, Cell
from companion.engine.scene import Cells, Mark

from .edge_names import LEAST_WITH_NAMES, EdgeNames
from .marks import pill, pill_size
from .palette import BAD, GOLD, INK, MUTED, blend, channels, dark_enough
from .shapes import SMALL, Area, Glyph, Polygon, Rect, Shape, Target
from .viewport import Viewport

_BARE = {PLAIN: "#2b3244", SHADED: "#252b3b"}
_UNKNOWN = "texture-box"


@cache
def shade(printed: str) -> str:
    """Printed colours are pale, and would glare on a dark screen."""
    if printed in _BARE:
        return _BARE[printed]
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels(printed)))
    dark = colorsys.hls_to_rgb(hue, 0.2 + 0.45 * min(0.3, 1 - lightness), min(0.42, saturation * 0.5))
    return dark_enough("#" + bytes(round(channel * 255) for channel in dark).hex(), MUTED)


def marks_of(zone: Cells, cell: Cell) -> tuple[Mark, ...]:
    return _marks_for(cell.note, zone.terrain) if cell.note else ()


@lru_cache(maxsize=256)
def _marks_for(note: str, terrain: tuple[tuple[str, Mark], ...]) -> tuple[Mark, ...]:
    known = dict(terrain)
    if note.casefold() in known:
        return (known[note.casefold()],)
    words = note.casefold().split()
    if words and not any(word in known for word in words):
        return (Mark(_UNKNOWN, meaning=note),)
    return tuple(known.get(word) or Mark(_UNKNOWN, meaning=word.capitalize()) for word in words)


def outline(view: Viewport, name: str, fill: str, line_colour: str = "", inset: float = 1) -> Rect | Polygon:
    inset = min(inset, view.pitch / 24 * inset)
    if view.board.shape == "square":
        return Rect(view.square(name).inset(inset), fill, view.pitch / 10, line_colour, 2.5)
    return Polygon(view.corners(name, inset), fill, line_colour, 2.5)


def _icons(zone: Cells, view: Viewport, name: str, ink: str) -> Iterator[Shape]:
    icons = [mark.icon for mark in marks_of(zone, view.board.cells[name]) if mark.icon][:2]
    (x, y), size = view.centres[name], view.pitch * (0.42 if len(icons) == 1 else 0.34)
    for at, icon in enumerate(icons if size >= 6 else ()):
        yield Glyph(icon, (x + (at - (len(icons) - 1) / 2) * size, y + view.pitch * 0.07), size, ink)


class Ground:
    """What stays as it is while figures come and go."""

    def __init__(self, zone: Cells, view: Viewport) -> None:
        shapes: list[Shape] = []
        for name in view.centres:
            colour = shade(view.board.cells[name].colour)
            shapes += outline(view, name, colour), *_icons(zone, view, name, blend(colour, INK, 0.4))
        self.shapes, self.names = tuple(shapes), EdgeNames(view)
        self.targets = {
            name: Target(name, view.square(name), name, marks=marks_of(zone, view.board.cells[name]))
            for name in view.centres
        }


@dataclass(frozen=True)
class _Laid:
    """Equal to another that would be drawn the same."""

    looks: object
    zone: Cells = field(compare=False)
    view: Viewport = field(compare=False)


def ground(zone: Cells, view: Viewport) -> Ground:
    """Kept for each size at which it is shown, since it is most of a board's shapes and seldom changes."""
    looks = tuple(view.centres.items()), view.pitch, view.board.shape, tuple(view.board.cells.values()), zone.terrain
    return _ground_of(_Laid(looks, zone, view))


@lru_cache(maxsize=24)
def _ground_of(laid: _Laid) -> Ground:
    return Ground(laid.zone, laid.view)


def light(zone: Cells, view: Viewport, name: str, caption: str) -> Iterator[Shape]:
    """For an empty cell. Its terrain shows through, since that is a reason for going there."""
    colour = dark_enough(blend(shade(view.board.cells[name].colour), GOLD, 0.12), MUTED)
    yield replace(outline(view, name, colour, GOLD, 1.5), line_width=1)
    square = view.square(name)
    if caption and view.pitch >= LEAST_WITH_NAMES:
        yield from pill(caption, square.middle(*pill_size(caption, SMALL)), SMALL)
    elif icons := list(_icons(zone, view, name, GOLD)):
        yield from icons
    else:
        yield Rect(square.middle(view.pitch / 4, view.pitch / 4), GOLD, view.pitch / 8)


def astray(view: Viewport, name: str, caption: str, *, has_figure: bool = False) -> Iterator[Shape]:
    """Where the real board differs: a frame and a sign, so that it is seen without its colour."""
    yield outline(view, name, "", BAD, 2)
    text, square = f"⚠{caption}", view.square(name)
    if pill_size(text, SMALL)[0] > square.width:
        if has_figure:
            # Its emblem says which figure belongs there.
            yield from pill("⚠", Area(square.x, square.y, *pill_size("⚠", SMALL)), SMALL, BAD)
            return
        text = caption
    width, height = pill_size(text, SMALL)
    place = square.top(height)[0].middle(width, height)
    x = min(max(place.x, view.area.x), view.area.x + view.area.width - width)
    yield from pill(text, place._replace(x=x), SMALL, BAD)


def scroll_bars(view: Viewport, is_lit_beyond: bool) -> Iterator[Shape]:
    (x, y, width, height), colour = view.area, GOLD if is_lit_beyond else INK
    if across := view.shares(0):
        yield Rect(Area(x + width * across[0], y + height - 2, width * (across[1] - across[0]), 3), colour, 1.5)
    if down := view.shares(1):
        yield Rect(Area(x + width - 2, y + height * down[0], 3, height * (down[1] - down[0])), colour, 1.5)
