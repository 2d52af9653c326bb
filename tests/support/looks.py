"""Finds what a player would wince at, on whatever the app is showing.

with window_of(player, "upright"):
    assert not faults(player)
"""

import re
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

# The window must be open before anything imports Kivy.
import tests.support.player  # noqa: F401

# isort: split
from kivy.core.window import Window
from kivy.uix.scrollview import ScrollView

from companion.looks import palette
from companion.looks.signs import ICONS
from companion.ui import theme
from companion.ui.widgets import Entry, Touchable
from tests.support.strokes import Area, Strokes

SIZES = {"small": (800, 480), "medium": (1280, 720), "large": (1920, 1080), "upright": (480, 800)}
LEAST_TYPE, LEAST_TARGET, LEAST_CONTRAST, LEAST_ICON_CONTRAST = 14, 48, 4.5, 3
_SLACK = 1.01
"""In pixels, for rounding."""
_ROUNDING = 0.5
_OPAQUE = 0.9
_PANEL_SHARE = 0.12
"""Of the screen. A shape as large as this lies over the table on purpose."""
_DINGBAT = re.compile("[‹›‼\u2190-\u21ff\u221e\u2295-\u22ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff]")


class Fault(NamedTuple):
    kind: str
    what: str
    widget: str

    def __repr__(self):
        return f"{self.kind}: {self.what} (in {self.widget})"


@contextmanager
def undrawn():
    """Frames are laid out and painted, and touches work, but no pixel is drawn, which takes most of the time."""
    Window.on_draw = Window.on_flip = lambda: None
    try:
        yield
    finally:
        del Window.on_draw, Window.on_flip


@contextmanager
def window_of(player, size):
    """Gives the window one of the `SIZES`, and builds the screen afresh, which closes any dialog."""
    before = Window.system_size
    try:
        _resize(player, SIZES[size])
        yield
    finally:
        _resize(player, before)


def _resize(player, pixels):
    if tuple(Window.system_size) != tuple(pixels):
        Window.size = pixels
        Window.dispatch("on_resize", *pixels)
        player.app._refit.cancel()
        player.app._fit_again(0)
        player.frames()


def faults(player):
    """In the top dialog if one is open. Whatever scrolls is looked at from both of its ends."""
    root = (player.app.dialogs() or [player.app.stage])[0]
    player.frames(2)
    found = faults_in(root)
    scrolling = [each for each in player.widgets(ScrollView) if each.viewport_size[1] > each.height]
    if scrolling:
        _scroll_over(player, scrolling)
        found += faults_in(root)
        _scroll_over(player, scrolling)
    return list(dict.fromkeys(found))


def _scroll_over(player, views):
    for view in views:
        view.scroll_y = 1 - view.scroll_y
    player.frames(2)


def faults_in(root):
    strokes, screen = Strokes(root), Area.of(0, 0, *Window.size)
    found, seen = list(_target_faults(root, screen)), []
    for words in strokes.words:
        near = [shape for shape in strokes.shapes if shape.area.meets(words.area)]
        if words.area.meets(words.clip) and not any(_hides(shape, words, screen) for shape in near):
            problems = [*_type_faults(words), *_clipping(words, screen), *_colour_faults(words, near)]
            met = [other for other in seen if other.area.meets(words.area) and _collide(other, words, near)]
            problems += [("overlap", f"runs into {_named(other)}") for other in met]
            found += [Fault(kind, f"{_named(words)} {what}", type(words.widget).__name__) for kind, what in problems]
            seen.append(words)
    return found


def _named(words):
    return "an icon" if words.is_icon else f"“{words.text[:40]}”"


def _type_faults(words):
    if not words.is_icon and words.size < theme.px(LEAST_TYPE) - 0.01:
        yield "small", f"is {words.size / theme.scale:.0f} px"
    if signs := [sign for sign in _DINGBAT.findall(words.text) if sign not in ICONS]:
        yield "dingbat", f"has {signs[0]}, which is drawn as no icon"


def _collide(under, over, shapes):
    """Icons may lie on one another, as a token does on an emblem, and a label with its own ground may lie on one."""
    if under.order == over.order or (under.is_icon and over.is_icon):
        return False
    both = under.area.shared(under.clip).shared(over.area.shared(over.clip))
    x, y = both.left + both.width / 2, both.bottom + both.height / 2
    between = (shape.colour_at(x, y) for shape in shapes if under.order < shape.order < over.order)
    has_ground = under.is_icon and any(colour and colour[3] >= _OPAQUE for colour in between)
    return min(both.width, both.height) > _SLACK and not has_ground


def _hides(shape, words, screen):
    is_panel = shape.area.width * shape.area.height >= _PANEL_SHARE * screen.width * screen.height
    return is_panel and shape.order > words.order and shape.colour[3] >= _OPAQUE and shape.clip.meets(words.area)


def _area_of(widget, box=None):
    x, y, width, height = box or (*widget.pos, *widget.size)
    return Area.of(*widget.to_window(x, y), width, height)


def _holders(widget):
    while widget not in (None, Window):
        yield widget
        widget = widget.parent


def _free_ways(widget):
    """Whether it can be brought into sight sideways, and up or down by scrolling."""
    scrolls = [each for each in _holders(widget) if isinstance(each, ScrollView)]
    return any(each.do_scroll_x for each in scrolls), any(each.do_scroll_y for each in scrolls)


def _is_cut(area, room, free_ways=(False, False)):
    shown = area.shared(room)
    lost = area.width - shown.width, area.height - shown.height
    return any(pixels > _SLACK * theme.scale and not is_free for pixels, is_free in zip(lost, free_ways, strict=True))


def _clipping(words, screen):
    if _is_cut(words.area, words.clip.shared(screen), _free_ways(words.widget)):
        yield "clipped", "is cut off, with no ellipsis"
    elif not words.is_icon and _is_cut(words.area.shared(words.clip), _area_of(words.widget)):
        yield "clipped", "spills out of its place"


def _colour_faults(words, shapes):
    """Along the middle of the line. A button's icon needs less contrast, and any other may be a faint decoration."""
    is_a_button = isinstance(words.widget, Touchable) and getattr(words.widget, "icon", "")
    if words.is_icon and not is_a_button:
        return
    area, worst, is_covered = words.area.shared(words.clip), None, False
    for share in (0.5,) if words.is_icon else (0.04, 0.27, 0.5, 0.73, 0.96):
        x, y = area.left + share * area.width, area.bottom + area.height / 2
        layers = [(shape.order, colour) for shape in shapes if (colour := shape.colour_at(x, y))]
        if any(order > words.order and colour[3] >= _OPAQUE for order, colour in layers):
            is_covered = True
        else:
            ratio = _contrast(
                tuple(colour for _, colour in layers), sum(order < words.order for order, _ in layers), words.colour
            )
            worst = min(worst or ratio, ratio)
    if is_covered and not words.is_icon:
        yield "overlap", "is drawn over"
    if worst and worst < (LEAST_ICON_CONTRAST if words.is_icon else LEAST_CONTRAST):
        yield "faint", f"has a contrast of {worst:.1f}"


@cache
def _contrast(layers, under_ink, ink):
    return palette.contrast(_flat(layers), _flat((*layers[:under_ink], ink, *layers[under_ink:])))


def _flat(layers):
    colour = theme.BACKGROUND
    for layer in layers:
        colour = theme.mix(colour, layer, layer[3])
    return "#" + bytes(round(255 * min(1, channel)) for channel in colour[:3]).hex()


def _targets(root):
    for widget in root.walk(restrict=True):
        if hasattr(widget, "targets"):
            yield from ((spot, _area_of(widget, box), widget) for spot, box in widget.targets())
        elif isinstance(widget, Entry) or (isinstance(widget, Touchable) and widget.action and widget.width):
            yield getattr(widget, "text", "") or getattr(widget, "spot", ""), _area_of(widget), widget


def _target_faults(root, screen):
    for name, area, widget in _targets(root):
        kind = type(widget).__name__
        if min(area.width, area.height) < LEAST_TARGET * theme.scale - _ROUNDING:
            yield Fault("target", f"“{name}” is {area.width / theme.scale:.0f}×{area.height / theme.scale:.0f}", kind)
        if _is_cut(area, screen, _free_ways(widget)):
            yield Fault("target", f"“{name}” is off the screen", kind)
