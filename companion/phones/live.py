"""Keeps open pages up to date, by server-sent events: first the whole present state, and then the parts that change."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from msgspec import json
from starlette.exceptions import HTTPException

from . import limits
from .codes import WATCHER, Role
from .desk import Desk
from .drawing import Window, parts_of
from .views import PhoneView

PULSE_SECONDS = 4
"""A page that hears nothing for three of these says that it is cut off."""
LIFE_SECONDS = 120
"""A phone that has gone out of reach says no goodbye, so a page has to ask again this often."""


class LivePage:
    """It holds only the latest view, so a slow phone skips those between."""

    def __init__(self, role: Role, name: str) -> None:
        self.role, self.name = role, name
        self.view: PhoneView | None = None
        self.is_ended = False
        self.has_news, self._loop = asyncio.Event(), asyncio.get_running_loop()

    def post(self, view: PhoneView | None) -> None:
        self.view, self.is_ended = view, self.is_ended or view is None
        self._loop.call_soon_threadsafe(self.has_news.set)


class LivePages:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._pages: set[LivePage] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    async def open(self, role: Role, name: str) -> LivePage:
        """A page that comes back under its name takes the place of its lost connection."""
        for lost in [each for each in self._pages if name and (each.role, each.name) == (role, name)]:
            lost.post(None)
            self.close(lost)
        most = limits.LIVE_WATCHERS if role == WATCHER else limits.LIVE_PAGES
        if sum(each.role == role for each in self._pages) >= most:
            raise HTTPException(429, f"This code is open on {most} pages already. Close one of them.")
        page, self._loop = LivePage(role, name), asyncio.get_running_loop()
        self._pages.add(page)
        try:
            await asyncio.wrap_future(self._desk.call(lambda: self._desk.join(page)))
        except BaseException:
            self.close(page)
            raise
        return page

    def close(self, page: LivePage) -> None:
        self._pages.discard(page)
        self._desk.mailboxes.discard(page)

    def wait_until_drawn(self, seconds: float) -> None:
        """From the table's thread. It waits for the server to draw what has been posted, and never for a phone."""
        if self._loop:
            with suppress(TimeoutError):
                # The loop works in order, so this ends after the pages that are woken have had their turn.
                asyncio.run_coroutine_threadsafe(asyncio.sleep(0), self._loop).result(seconds)

    async def events(self, page: LivePage, window: Window) -> AsyncIterator[bytes]:
        loop, sent, drawn = asyncio.get_running_loop(), dict[str, object](), None
        end = loop.time() + LIFE_SECONDS
        while loop.time() < end:
            with suppress(TimeoutError):
                async with asyncio.timeout(PULSE_SECONDS):
                    await page.has_news.wait()
            page.has_news.clear()
            view = page.view
            if page.is_ended or view is None:
                return
            parts = sent if view is drawn else parts_of(view, window)
            changed = {name: part for name, part in parts.items() if name not in sent or sent[name] != part}
            sent, drawn = parts, view
            yield b"data: " + json.encode(changed) + b"\n\n"
        yield b'data: {"again": true}\n\n'
