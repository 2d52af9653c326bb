"""What every request passes first: its Host and Origin, its rate, and the secret that gives it a role.

The secret is taken off the path here, so no route, error or log behind the gate has it in a request's path.
"""

import socket
from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import limits
from .codes import OWNER, WATCHER, Codes, Role
from .pages import render

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    "x-robots-tag": "noindex",
    "cache-control": "no-store",
}


def refused(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status, {"retry-after": "1"} if status in (429, 503) else None)


class Gate:
    def __init__(self, codes: Callable[[], Codes], host: str, for_players: ASGIApp, for_the_owner: ASGIApp) -> None:
        """The owner's routes are in an app of their own, which no other role's request reaches."""
        self._codes, self._for_players, self._for_the_owner = codes, for_players, for_the_owner
        machine = socket.gethostname().casefold()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local", host.casefold()}
        self._rate = limits.Rate(limits.BURST, limits.EACH_SECOND)
        self._strangers = limits.Rate(limits.STRANGERS_BURST, limits.STRANGERS_EACH_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        secret, _, rest = scope["path"].removeprefix("/").partition("/")
        role = self._codes().role_of(secret)
        app = self._refusal(scope, role) or (self._for_the_owner if role == OWNER else self._for_players)
        path = f"/{rest.removesuffix('/')}"
        await app({**scope, "path": path, "raw_path": None, "role": role, "secret": secret}, receive, send_guarded)

    def _refusal(self, scope: Scope, role: Role | None) -> Response | None:
        headers, device = Headers(scope=scope), scope["client"][0]
        host = headers.get("host", "").casefold()
        if not self._is_ours(host, *scope["server"]):
            return refused(403, "That is not this table's address.")
        if any(origin.casefold() != f"http://{host}" for origin in headers.getlist("origin")):
            return refused(403, "Requests from other sites are refused.")
        if not (self._rate.allows((device, role)) if role else self._strangers.allows(device)):
            return refused(429, "That is too many requests. Wait a moment.")
        if role is None:
            return HTMLResponse(render("scan.html"), 200 if (scope["method"], scope["path"]) == ("GET", "/") else 404)
        if role == WATCHER and scope["method"] not in ("GET", "HEAD"):
            return refused(403, "A watcher changes nothing.")
        return None

    def _is_ours(self, host: str, address: str, port: int) -> bool:
        """The address that the request came to, or a name that no other site could have pointed at this machine."""
        names = {*self._names, f"[{address}]" if ":" in address else address}
        return host in {f"{name}:{port}" for name in names} or (port == 80 and host in names)
