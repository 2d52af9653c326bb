"""With no keyboard to restart it from, the app must outlive a fault in a screen. The game is on disk."""

import logging
from collections.abc import Sized
from typing import Protocol

from kivy.base import ExceptionHandler, ExceptionManager

log = logging.getLogger(__name__)


class _Speaker(Protocol):
    def dialogs(self) -> Sized: ...

    def say(self, message: str) -> None: ...


class SafetyNet(ExceptionHandler):
    def __init__(self, app: _Speaker) -> None:
        self._app = app

    def handle_exception(self, exception: BaseException) -> int:
        if not isinstance(exception, Exception):
            return int(ExceptionManager.RAISE)
        log.error("A screen failed", exc_info=exception)
        if not self._app.dialogs():
            self._app.say(f"The screen met an error ({type(exception).__name__}). Nothing that was played is lost.")
        return int(ExceptionManager.PASS)
