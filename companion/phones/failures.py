"""What a request that fails is told."""

from collections.abc import Callable, Mapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from calibration.errors import CalibrationProblem
from companion.engine.errors import Problem

from .desk import Closed
from .gate import refused
from .pages import page
from .seating import NotYours, Stale

STATUSES: Mapping[type[Exception], int] = {
    NotYours: 403,
    Stale: 409,
    Closed: 503,
    Problem: 422,
    CalibrationProblem: 422,
    ClientDisconnect: 400,
}
_WORDS = {404: "There is no such page.", 405: "That page takes no such request.", 413: "That is too large."}


def _tell(request: Request, status: int, message: str) -> Response:
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return page(request, "problem.html", status, message=message)
    return refused(status, message)


async def _known(request: Request, error: Exception) -> Response:
    return _tell(request, next(status for kind, status in STATUSES.items() if isinstance(error, kind)), str(error))


async def _of_http(request: Request, error: HTTPException) -> Response:
    return _tell(request, error.status_code, _WORDS.get(error.status_code, error.detail))


async def _unexpected(request: Request, error: Exception) -> Response:
    return _tell(request, 500, f"Tableside could not do that ({type(error).__name__}). The details are in its log.")


HANDLERS: Mapping[Any, Callable[[Request, Any], Any]] = {
    **dict.fromkeys(STATUSES, _known),
    HTTPException: _of_http,
    Exception: _unexpected,
}
