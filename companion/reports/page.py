"""One HTML page that needs no other file. Whatever goes in as a string is escaped."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from calibration.shapes import Label
from companion.looks.scripts.shaping import with_sums_kept

from .drawings import Drawing
from .picture import WIDE_ON_PAPER, TablePicture

_STYLE = """
body{font:16px/1.45 Roboto,system-ui,sans-serif;max-width:60rem;margin:2rem auto;padding:0 1rem;color:#1c1c1c}
h1,h2,h3{color:#1d3a63;margin:1.1em 0 .3em}p{margin:.15em 0}
table{border-collapse:collapse;margin:1em 0}th,td{padding:.25em .8em;border-bottom:1px solid #ccc;text-align:right}
th:first-child,td:first-child{text-align:left;padding-left:0}
figure{display:inline-block;vertical-align:top;margin:1em 1.5em 1em 0;width:min(100%,27rem)}figcaption{font-weight:bold}
figure.table{width:100%}figure.table svg{max-width:100%;height:auto}
.detail{color:#5c5c5c;font-size:.88em;margin-left:1.5em}.notable{background:#ececec}
.correction{color:#9c2a1c}.correction::before{content:"✎ "}.result{font-size:1.4em;color:#1d3a63;margin-top:.8em}
"""


class Markup(str):
    """Text that is HTML already."""

    __slots__ = ()


def _as_text(text: str) -> str:
    return escape(text if text.isascii() else with_sums_kept(text))


def tag(name: str, *content: str, **attributes: object) -> Markup:
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    inside = "".join(each if isinstance(each, Markup) else _as_text(each) for each in content)
    return Markup(f"<{name}{written}>{inside}</{name}>\n")


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("tr", *(tag("th", cell) for cell in head)), *body)


def figure(drawing: Drawing) -> Markup:
    svg = tag(
        "svg",
        *_elements(drawing),
        viewBox=f"0 0 {drawing.width:g} {drawing.height:g}",
        role="img",
        aria_label=drawing.title,
    )
    return tag("figure", tag("figcaption", drawing.title), svg)


def scene_figure(title: str, picture: TablePicture) -> Markup:
    return tag("figure", tag("figcaption", title), Markup(picture.svg(WIDE_ON_PAPER, is_paper=True)), class_="table")


def _elements(drawing: Drawing) -> Iterator[Markup]:
    for shape in drawing.shapes:
        if isinstance(shape, Label):
            x, y = f"{shape.middle[0]:.2f}", f"{shape.middle[1] + 0.35 * shape.size:.2f}"
            yield tag(
                "text", shape.text, x=x, y=y, font_size=f"{shape.size:.2f}", fill=shape.colour, text_anchor="middle"
            )
        else:
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
            name = "polygon" if shape.is_closed else "polyline"
            yield tag(
                name, points=points, fill=shape.fill or "none", stroke=shape.line or "none", stroke_width=shape.line_mm
            )


def page(title: str, *body: str) -> bytes:
    meta = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width">')
    head = tag("head", meta, tag("title", title), tag("style", Markup(_STYLE)))
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('h1', title), *body), lang='en')}".encode()
