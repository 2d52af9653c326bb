"""The requests that every role has: the table's page, its state, and the ways to answer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, TypeVar

from msgspec import MsgspecError, Struct, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from companion.engine.pointing import Scan, Touch

from . import state
from .codes import Role
from .desk import Desk
from .drawing import Window, parts_of
from .offers import Offers
from .pages import page, root_of
from .seating import NotYours, Stale
from .views import views_for

T = TypeVar("T")


class Answer(Struct):
    line: str
    number: int


class Touched(Struct):
    """What a finger did on the page. It has one of the fields after `number`."""

    number: int
    line: str | None = None
    spot: str | None = None
    card: str | None = None
    faces: tuple[int, ...] | None = None
    deal: bool = False


async def at_the_table(request: Request, job: Callable[[Desk, Role], T]) -> T:
    desk: Desk = request.app.state.server.desk
    return await asyncio.wrap_future(desk.call(partial(job, desk, request.scope["role"])))


async def body_of(request: Request, kind: type[T]) -> T:
    try:
        return json.decode(await request.body(), type=kind)
    except (MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise HTTPException(400, f'Send JSON such as {{"line": "end", "number": 12}}. {error}.') from None


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, media_type="application/json")


async def table_page(request: Request) -> Response:
    """It comes with the table drawn, so that it is there at once."""
    view = await at_the_table(request, lambda desk, role: views_for(desk.seating, [role])[role])
    parts = parts_of(view, Window(root_of(request)))
    return page(request, "table.html", parts=parts, is_overlay="overlay" in request.query_params)


async def get_state(request: Request) -> Response:
    return await at_the_table(request, lambda desk, role: as_json(state.present(desk.seating, role)))


async def post_answer(request: Request) -> Response:
    answer = await body_of(request, Answer)

    def play(desk: Desk, role: Role) -> Response:
        try:
            seating = desk.open_game()
            seating.check(role, answer.number)
            return as_json(state.after(seating, role, answer.line))
        except (Stale, NotYours) as problem:
            told = state.present(desk.seating, role) | {"events": [], "error": str(problem)}
            return as_json(told, 409 if isinstance(problem, Stale) else 403)

    return await at_the_table(request, play)


async def post_touch(request: Request) -> Response:
    touched = await body_of(request, Touched)
    return as_json(await at_the_table(request, partial(_touch, touched)))


def _touch(touched: Touched, desk: Desk, role: Role) -> dict[str, Any]:
    seating = desk.open_game()
    seating.check(role, touched.number)
    is_idle = False
    if touched.line is not None:
        seating.answer(role, touched.line)
    elif touched.faces is not None:
        seating.roll(role, touched.faces)
    elif touched.deal:
        seating.deal(role)
    elif touched.card is not None:
        seating.point(role, Scan(seating.table.cards.find(touched.card).name), Offers(seating, role).is_own)
    elif touched.spot:
        is_idle = _touch_spot(desk, role, touched.spot)
    told = seating.hand(role).message
    return {"is_idle": is_idle, "refusal": told.refusal.message if told and told.refusal else ""}


def _touch_spot(desk: Desk, role: Role, spot: str) -> bool:
    """Whether it led nowhere, so that the page should show its card large."""
    seating = desk.open_game()
    if not seating.is_asked(role):
        return True
    offers, number = Offers(seating, role), seating.number
    offers.check_spot(spot)
    before = offers.guide()
    is_lit = spot in before.marks or any(button.spot == spot for button in before.shortcuts)
    try:
        seating.point(role, Touch(spot), offers.is_own)
    except NotYours:
        return True
    if is_lit or seating.number != number or (seating.hand(role).message or seating.round.message).refusal:
        return False
    after = offers.guide()
    return not (after.cards or after.marks.keys() - {spot, *before.marks} or {*after.shortcuts} - {*before.shortcuts})


async def events(request: Request) -> Response:
    live, window = request.app.state.server.live, Window.read(request.query_params, root_of(request))
    opened = await live.open(request.scope["role"], request.query_params.get("name", ""))
    return LiveResponse(live.events(opened, window), partial(live.close, opened))


class LiveResponse(StreamingResponse):
    def __init__(self, content: AsyncIterator[bytes], close: Callable[[], None]) -> None:
        super().__init__(content, media_type="text/event-stream")
        self._close = close

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._close()


ROUTES: list[BaseRoute] = [
    Route("/", table_page),
    Route("/table", table_page),
    Route("/state", get_state),
    Route("/answer", post_answer, methods=["POST"]),
    Route("/touch", post_touch, methods=["POST"]),
    Route("/events", events),
]
