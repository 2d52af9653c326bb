"""Paints shapes as SVG. Words are text, in unscaled pixels. Icons are outlines, so that no font is needed for them."""

import base64
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partialmethod
from html import escape

from . import icons
from .lettering import roboto
from .palette import BACKGROUND
from .shapes import Area, Glyph, Label, Photo, Polygon, Rect, Shape, Target

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ICON_MIDDLE = 0.375
_BASELINE = 0.35
"""Below the middle of a line, in sizes of type."""


class _Pen(list[str]):
    """The methods that HarfBuzz calls, under its names for them."""

    def _step(self, command: str, *points: tuple[float, float]) -> None:
        self.append(command + " ".join(f"{x:.0f} {y:.0f}" for x, y in points))

    moveTo = partialmethod(_step, "M")
    lineTo = partialmethod(_step, "L")
    qCurveTo = partialmethod(_step, "Q")
    curveTo = partialmethod(_step, "C")
    closePath = partialmethod(_step, "Z")


@cache
def icon_path(icon: str) -> str:
    """A `path` element that fills a square of 1 about the origin."""
    from .scripts.fonts import EM, ICON_FONT, loaded

    font = loaded(ICON_FONT)
    font.draw_glyph_with_pen(font.get_nominal_glyph(ord(icons.glyph(icon))), pen := _Pen())
    move = f"scale({1 / EM:g} {-1 / EM:g}) translate({-EM / 2:g} {-EM * _ICON_MIDDLE:g})"
    return f'<path transform="{move}" d="{"".join(pen)}"/>'


def data_address(picture: bytes | None) -> str:
    kind = "png" if picture and picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture or b'').decode()}"


def _plain(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


class _Painter:
    def __init__(self, scale: float, address: Callable[[Photo], str], prefix: str) -> None:
        self._scale, self._address, self._prefix = scale, address, prefix
        self.definitions: dict[str, str] = {}

    def length(self, units: float) -> str:
        return f"{round(units * self._scale, 2):g}"

    def box(self, area: Area, radius: float = 0) -> str:
        x, y, width, height = map(self.length, area)
        rounding = f' rx="{self.length(min(radius, area.width / 2, area.height / 2))}"' if radius else ""
        return f'x="{x}" y="{y}" width="{width}" height="{height}"{rounding}'

    def _define(self, name: str, element: str, content: str, more: str = "") -> str:
        name = self._prefix + re.sub(r"[^\w-]", "", name)
        self.definitions[name] = f'<{element} id="{name}"{more}>{content}</{element}>'
        return name

    def _paint(self, shape: Rect | Polygon) -> str:
        fill = shape.fill or "none"
        if isinstance(shape, Rect) and shape.fades_to:
            stops = f'<stop stop-color="{shape.fill}"/><stop offset="1" stop-color="{shape.fades_to}"/>'
            name = self._define(f"fade{shape.fill}{shape.fades_to}", "linearGradient", stops, ' x2="0" y2="1"')
            fill = f"url(#{name})"
        stroke = f' stroke="{shape.line}" stroke-width="{self.length(shape.line_width)}"' if shape.line else ""
        return f'fill="{fill}"{stroke}'

    def element(self, shape: Shape) -> str:
        match shape:
            case Rect():
                return f"<rect {self.box(shape.area, shape.radius)} {self._paint(shape)}/>"
            case Polygon():
                points = " ".join(f"{self.length(x)},{self.length(y)}" for x, y in shape.points)
                return f'<polygon points="{points}" {self._paint(shape)}/>'
            case Label():
                x, y = self.length(shape.area.x), self.length(shape.area.centre[1] + shape.size * _BASELINE)
                style = f'font-size="{self.length(shape.size)}"' + (' font-weight="bold"' if shape.is_bold else "")
                words = escape(_plain(shape.text), quote=False)
                return f'<text x="{x}" y="{y}" {style} fill="{shape.colour}">{words}</text>'
            case Glyph():
                name = self._define(f"icon-{shape.icon}", "g", icon_path(shape.icon))
                x, y, size = map(self.length, (*shape.centre, shape.size))
                return f'<use href="#{name}" transform="translate({x} {y}) scale({size})" fill="{shape.colour}"/>'
            case Photo():
                frame = f"<rect {self.box(shape.area, shape.radius)}/>"
                clip = self._define(f"clip{len(self.definitions)}", "clipPath", frame)
                look = f'preserveAspectRatio="xMidYMid slice" clip-path="url(#{clip})"'
                look += ' opacity="0.45"' if shape.is_dim else ""
                return f'<image {self.box(shape.area)} href="{escape(self._address(shape))}" {look}/>'

    def target(self, target: Target) -> str:
        meanings = (f"{mark.text} {mark.meaning}".strip() for mark in target.marks if mark.meaning)
        title = escape(_plain("\n".join([target.name, *meanings])), quote=False)
        names = {"data-spot": target.spot, "data-card": target.card}
        data = "".join(f' {key}="{escape(_plain(value))}"' for key, value in names.items() if value)
        return f'<rect {self.box(target.area)} fill="none" pointer-events="all"{data}><title>{title}</title></rect>'


@lru_cache(maxsize=6000)
def _written(thing: Shape | Target, scale: float, prefix: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """With the definitions that it needs. From one input to the next, most of a table is as it was."""
    painter = _Painter(scale, lambda _: "", prefix)
    text = painter.target(thing) if isinstance(thing, Target) else painter.element(thing)
    return text, tuple(painter.definitions.items())


def as_svg(
    shapes: Iterable[Shape],
    size: tuple[float, float],
    address: Callable[[Photo], str],
    *,
    scale: float = 1,
    targets: Iterable[Target] = (),
    ground: str = BACKGROUND,
    prefix: str = "",
    title: str = "",
) -> str:
    """`size` is in pixels. `address` says where a picture is, and `prefix` keeps two in one page apart."""
    painter = _Painter(scale, address, prefix)
    # The smallest come last, so that a button lies on top of its card.
    by_size = sorted(targets, key=lambda target: -target.area.width)
    things: list[Shape | Target] = [*shapes, *by_size]
    body = []
    for thing in things:
        text, needs = (painter.element(thing), ()) if isinstance(thing, Photo) else _written(thing, scale, prefix)
        body.append(text)
        if needs:
            painter.definitions.update(needs)
    width, height = (f"{length:g}" for length in size)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' font-family="Roboto, Arial, sans-serif">'
        + (f"<title>{escape(_plain(title), quote=False)}</title>" if title else "")
        + f"<defs>{''.join(painter.definitions.values())}</defs>"
        f'<rect width="{width}" height="{height}" fill="{ground}"/>\n' + "\n".join(body) + "</svg>\n"
    )


def as_png(svg: str) -> bytes:
    import resvg_py

    fonts = [str(roboto(is_bold=weight)) for weight in (False, True)]
    # Looking through the system's fonts is slow, and only other scripts need them.
    is_latin = all(letter < "\u0530" or "\u2000" <= letter <= "\u2265" for letter in set(svg))
    return bytes(resvg_py.svg_to_bytes(svg, font_files=fonts, skip_system_fonts=is_latin))
