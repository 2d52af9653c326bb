"""What a screen would draw, read from Kivy's instructions, so that no pixel has to be."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kivy import graphics
from kivy.core.text import LabelBase
from kivy.graphics.transformation import Matrix

from companion.looks.icons import glyph
from companion.ui import drawing, icons
from companion.ui.lettering import Lettering

_LEADING = 0.2
"""The share of a line's height, above and below, in which most letters have no ink."""


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, x, y, width, height):
        return cls(min(x, x + width), min(y, y + height), max(x, x + width), max(y, y + height))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.top - self.bottom

    def shared(self, other):
        """Its width or height is negative if they share nothing."""
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def meets(self, other):
        return (
            self.left < other.right and other.left < self.right and self.bottom < other.top and other.bottom < self.top
        )

    def holds(self, x, y):
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def through(self, matrix):
        x, y, _ = matrix.transform_point(self.left, self.bottom, 0)
        right, top, _ = matrix.transform_point(self.right, self.top, 0)
        return Area.of(x, y, right - x, top - y)


EVERYWHERE = Area(-math.inf, -math.inf, math.inf, math.inf)


class Print(NamedTuple):
    """What a texture says. Its lines are in pixels from the texture's bottom left."""

    text: str
    size: float
    lines: list[Area]
    is_icon: bool = False


class Words(NamedTuple):
    """One line of text, or an icon."""

    text: str
    size: float
    is_icon: bool
    area: Area
    colour: tuple
    clip: Area
    widget: object
    order: int


class Shape(NamedTuple):
    instruction: object
    area: Area
    colour: tuple
    clip: Area
    widget: object
    order: int
    triangles: tuple = ()

    def colour_at(self, x, y):
        """None where it does not reach."""
        if not (self.area.holds(x, y) and self.clip.holds(x, y)):
            return None
        across, up = (x - self.area.left) / self.area.width, (y - self.area.bottom) / self.area.height
        if isinstance(self.instruction, graphics.Ellipse) and math.hypot(across - 0.5, up - 0.5) > 0.5:
            return None
        if isinstance(self.instruction, graphics.RoundedRectangle) and self._is_past_corner(across, up):
            return None
        if self.triangles and not any(_is_in_triangle(x, y, *each) for each in self.triangles):
            return None
        # A shape without a picture has Kivy's small white one.
        if self.instruction.texture in (None, _BLANK):
            return self.colour
        texel = _texel(self.instruction.texture, across, up)
        return tuple(ours * theirs for ours, theirs in zip(self.colour, texel, strict=True))

    def _is_past_corner(self, across, up):
        width, height = self.instruction.size
        radius = min(self.instruction.radius[0][0], width / 2, height / 2)
        x, y = radius - min(across, 1 - across) * width, radius - min(up, 1 - up) * height
        return x > 0 and y > 0 and math.hypot(x, y) > radius


def _is_in_triangle(x, y, a, b, c):
    sides = [(q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]) for p, q in ((a, b), (b, c), (c, a))]
    return any(sides) and (min(sides) >= 0 or max(sides) <= 0)


_BLANK = graphics.Rectangle().texture
_pixels = WeakKeyDictionary()


def _texel(texture, across, up):
    if texture not in _pixels:
        _pixels[texture] = texture.pixels
    up = 1 - up if texture.uvsize[1] < 0 else up
    at = 4 * (round(up * (texture.height - 1)) * texture.width + round(across * (texture.width - 1)))
    return tuple(channel / 255 for channel in _pixels[texture][at : at + 4])


_prints = WeakKeyDictionary()


def _print_of(label):
    size, (width, height) = label.options["font_size"], label.texture.size
    share, top, lines = {"center": 0.5, "right": 1}.get(label.options["halign"], 0), height, []
    for line in label._cached_lines:
        top -= line.h
        if line.w:
            lines.append(
                Area.of((width - line.w) * share, top + _LEADING * line.h, line.w, (1 - 2 * _LEADING) * line.h)
            )
    return Print(label.text + "…" * label.is_shortened, size, lines)


def _print_of_lettering(lettering, left, bottom):
    """Of text in other scripts, or with signs that are drawn as icons."""
    block, size, lines = lettering._block, lettering._type_size, []
    for row, (indent, line) in enumerate(reversed(block.lines)):
        foot, height = bottom + (row + _LEADING) * block.pitch * size, (1 - 2 * _LEADING) * block.pitch * size
        lines += [Area.of(left + indent * size, foot, line.width * size, height)] if line.width else []
    return Print(" ".join("".join(run.text for run in line.runs) for _, line in block.lines), size, lines)


def _note_what_is_typeset():
    """A texture does not know its text, so it is noted as each is made."""
    refresh, draw, typeset_icon = LabelBase.refresh, Lettering.drawn.func, icons._typeset

    def refresh_and_note(label):
        refresh(label)
        _prints[label.texture] = _print_of(label)

    def draw_and_note(lettering):
        texture, left, bottom = drawn = draw(lettering)
        _prints[texture] = _print_of_lettering(lettering, -left, -bottom)
        return drawn

    def typeset_icon_and_note(name, size):
        texture = typeset_icon(name, size)
        _prints[texture] = Print(glyph(name), size, [Area.of(0.1 * size, 0.1 * size, 0.8 * size, 0.8 * size)], True)
        return texture

    LabelBase.refresh, Lettering.drawn.func, icons._typeset = refresh_and_note, draw_and_note, typeset_icon_and_note
    drawing._lettering.cache_clear()
    drawing._typeset.cache_clear()


_note_what_is_typeset()


class Strokes:
    """The words and the filled shapes within a widget, in the order of drawing and in the window's pixels."""

    def __init__(self, root):
        self.words, self.shapes = [], []
        self._owners = {id(widget.canvas): widget for widget in root.walk(restrict=True)}
        self._colour, self._order = (1, 1, 1, 1), 0
        self._matrices, self._clips = [Matrix().translate(*root.to_window(0, 0), 0)], [EVERYWHERE]
        self._mask = None
        """While a stencil is being cut or taken away, the shapes that it is made of."""
        self._read(root.canvas, root, 1)

    def _read(self, group, widget, opacity):
        widget, opacity = self._owners.get(id(group), widget), opacity * getattr(group, "opacity", 1)
        for each in group.children if opacity else ():
            if isinstance(each, graphics.InstructionGroup):
                self._read(each, widget, opacity)
            elif isinstance(each, graphics.Color):
                self._colour = tuple(each.rgba)
            elif isinstance(each, graphics.Rectangle | graphics.Mesh | graphics.Triangle | graphics.Quad):
                self._take(each, widget, (*self._colour[:3], self._colour[3] * opacity))
            else:
                self._follow(each)

    def _follow(self, instruction):
        match instruction:
            case graphics.PushMatrix():
                self._matrices.append(self._matrices[-1])
            case graphics.PopMatrix():
                self._matrices.pop()
            case graphics.MatrixInstruction():
                self._matrices[-1] = self._matrices[-1].multiply(instruction.matrix)
            case graphics.StencilPush() | graphics.StencilUnUse():
                self._mask = []
            case graphics.StencilUse():
                self._clips.append(self._clips[-1].shared(self._mask[0]))
                self._mask = None
            case graphics.StencilPop():
                self._clips.pop()
                self._mask = None

    def _take(self, instruction, widget, colour):
        matrix, triangles = self._matrices[-1], ()
        if isinstance(instruction, graphics.Rectangle):
            area = Area.of(*instruction.pos, *instruction.size).through(matrix)
        else:
            triangles = _triangles(instruction, matrix)
            xs, ys = zip(*(corner for each in triangles for corner in each), strict=True)
            area = Area(min(xs), min(ys), max(xs), max(ys))
        self._order += 1
        if self._mask is not None:
            self._mask.append(area)
        elif not (colour[3] and area.width and area.height):
            return
        elif instruction.texture is not None and (printed := _prints.get(instruction.texture)):
            zoom = area.height / instruction.texture.height
            for line in printed.lines:
                ink = Area.of(
                    area.left + line.left * zoom,
                    area.bottom + line.bottom * zoom,
                    line.width * zoom,
                    line.height * zoom,
                )
                self.words.append(
                    Words(
                        printed.text,
                        printed.size * zoom,
                        printed.is_icon,
                        ink,
                        colour,
                        self._clips[-1],
                        widget,
                        self._order,
                    )
                )
        else:
            self.shapes.append(Shape(instruction, area, colour, self._clips[-1], widget, self._order, triangles))


def _triangles(instruction, matrix):
    """Of a convex outline, as a fan, or of a mesh that lists them."""
    is_mesh = isinstance(instruction, graphics.Mesh)
    numbers, stride = (instruction.vertices, 4) if is_mesh else (instruction.points, 2)
    corners = [matrix.transform_point(*numbers[at : at + 2], 0)[:2] for at in range(0, len(numbers), stride)]
    corners = [corners[index] for index in instruction.indices] if is_mesh else corners
    if is_mesh and instruction.mode == "triangles":
        return tuple(corners[at : at + 3] for at in range(0, len(corners), 3))
    return tuple((corners[0], *corners[at : at + 2]) for at in range(1, len(corners) - 1))
