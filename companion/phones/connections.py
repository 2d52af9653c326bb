"""uvicorn's HTTP connection, with the two limits that it lacks: so many for one device, and so long a silence."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from . import limits

_TOO_MANY = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 1\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Connection(H11Protocol):
    _progress = 0
    """It rises with each piece of a request's body, and whenever the phone has caught up with a response."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        devices = [each.client[0] for each in self.connections if isinstance(each, Connection) and each.client]
        alike = devices.count(self.client[0]) if self.client else 0
        if not alike or alike > limits.CONNECTIONS_OF_A_DEVICE or len(self.connections) > limits.CONNECTIONS:
            transport.write(_TOO_MANY)
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # A head that comes a byte at a time is no progress.
        self._progress += self.cycle is not None and self.cycle.more_body
        super().data_received(data)

    def resume_writing(self) -> None:
        self._progress += 1
        super().resume_writing()

    def _mark(self) -> object:
        return self.cycle, self._progress, self.transport.get_write_buffer_size()

    def _watch(self) -> None:
        self._timer = self.loop.call_later(limits.SILENT_SECONDS, self._end_if_silent, self._mark())

    def _end_if_silent(self, earlier: object) -> None:
        cycle = self.cycle
        awaits_request = cycle is None or cycle.response_complete or cycle.more_body
        if (awaits_request or self.transport.get_write_buffer_size()) and self._mark() == earlier:
            self.transport.abort()
        else:
            self._watch()
