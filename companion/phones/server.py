"""The web server, on a thread of its own."""

import logging
import os
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from companion.engine.errors import Problem

from . import assets, codes, failures, limits, owner, playing, sheets
from .addresses import LOOPBACK, reachable_at
from .codes import OWNER, SEAT_ROLES, WATCHER, Codes, Role
from .connections import Connection
from .desk import Desk
from .gate import Gate
from .live import LivePages

_OWNER_WORKERS = 2


class Server:
    def __init__(self, desk: Desk, host: str, port: int) -> None:
        """It listens from now on, so a phone that is quick just waits for its answer."""
        self.desk, self.host, self.folder = desk, host, desk.store.folder
        settings = codes.load(self.folder)
        codes.keep(self.folder, settings)
        self.codes = settings.codes
        self.live = LivePages(desk)
        self.workers = ThreadPoolExecutor(_OWNER_WORKERS, "owner")
        self.owner_jobs = 0
        listening = _listen(host, port)
        self.port: int = listening.getsockname()[1]
        for_all = [*playing.ROUTES, *sheets.ROUTES, *assets.ROUTES]
        gate = Gate(lambda: self.codes, host, self._app(for_all), self._app([*owner.ROUTES, *for_all]))
        # Its warnings are of requests that it cannot read, with which anybody could flood the log.
        logging.getLogger("uvicorn").setLevel(logging.ERROR)
        config = uvicorn.Config(
            gate,
            http=Connection,
            loop="asyncio",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=limits.SILENT_SECONDS,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([listening],), name="phones", daemon=True)
        self._thread.start()

    def _app(self, routes: list[BaseRoute]) -> Starlette:
        app = Starlette(routes=routes, exception_handlers=failures.HANDLERS, max_body_size=limits.ANSWER_BYTES)
        app.router.redirect_slashes = False
        app.state.server = self
        return app

    def addresses(self) -> dict[Role, str]:
        host = reachable_at(self.host) or LOOPBACK
        return {role: f"http://{host}:{self.port}/{secret}" for role, secret in self.codes.by_role().items()}

    def is_reachable(self) -> bool:
        return reachable_at(self.host) is not None

    def joined(self) -> set[Role]:
        """Those that have a page open."""
        return {mailbox.role for mailbox in self.desk.mailboxes.copy()}

    def roles(self) -> dict[Role, str]:
        """Those to offer, with their names: the players of the open game, or else every seat."""
        seating = self.desk.seating
        names = seating.players if seating else [f"Seat {role.seat}" for role in SEAT_ROLES]
        named = zip(SEAT_ROLES, names, strict=False)
        seats = {role: name for role, name in named if not (seating and seating.is_empty(role.seat))}
        return seats | {WATCHER: "Watchers", OWNER: "Owner"}

    def renew_codes(self) -> None:
        """On the table's thread. Pages that are open under the old ones are cut off."""
        new = Codes.new()
        codes.keep(self.folder, replace(codes.load(self.folder), codes=new))
        self.codes = new
        self.desk.send_away()

    def close(self) -> None:
        """On the table's thread. The port is closed when it returns."""
        self._uvicorn.should_exit = True
        self.desk.close()
        self.workers.shutdown(wait=False, cancel_futures=True)
        self._thread.join()


def _listen(host: str, port: int) -> socket.socket:
    is_six = ":" in host
    try:
        listening = socket.create_server(
            (host, port), family=socket.AF_INET6 if is_six else socket.AF_INET, dualstack_ipv6=host == "::"
        )
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "this machine has no such address"
        raise Problem(f"Cannot listen for phones on {host}, port {port}: {cause}.") from error
    # Connections inherit it. Without it, a response's body waits 40 ms for its head to be acknowledged.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
