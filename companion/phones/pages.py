"""Jinja's environment. Whatever a template is given is escaped."""

import re
from functools import lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from companion.engine.notation import quote
from companion.engine.words import count
from companion.looks import palette
from companion.looks.emblems import face_of
from companion.looks.icons import glyph
from companion.looks.signs import ICONS, icon_for

_SIGN = re.compile(f"[{''.join(ICONS)}]")


@lru_cache(maxsize=256)
def icon(sign_or_name: str) -> Markup:
    return Markup('<i aria-hidden="true">{}</i>').format(glyph(icon_for(sign_or_name, "cards")))


def with_icons(text: str) -> Markup:
    """Signs such as ⚔ become icons, as they do on the touchscreen."""
    return Markup(_SIGN.sub(lambda sign: icon(sign[0]), escape(text)))


_templates = Environment(
    loader=PackageLoader("companion.phones"),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"icon": icon, "count": count, "face_of": face_of, "palette": palette}
_templates.filters |= {"with_icons": with_icons, "quoted": quote}


def render(template: str, /, **values: object) -> str:
    return _templates.get_template(template).render(values)


def macros(template: str) -> Any:
    return _templates.get_template(template).module


def root_of(request: Request) -> str:
    """What every link starts with."""
    return f"/{request.scope['secret']}"


def page(request: Request, template: str, status: int = 200, /, **values: object) -> Response:
    said = request.query_params.get("said", "")
    html = render(template, root=root_of(request), role=request.scope["role"], said=said, **values)
    return HTMLResponse(html, status)
