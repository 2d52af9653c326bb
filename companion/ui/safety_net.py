"""With no keyboard to restart it from, the app must outlive a fault in a screen. The game is on disk."""

import logging
from typing import TYPE_CHECKING

from kivy.base import ExceptionHandler, ExceptionManager

if TYPE_CHECKING:
    from .app import TablesideApp

log = logging.getLogger(__name__)


class SafetyNet(ExceptionHandler):
    def __init__(self, app: "TablesideApp") -> None:
        self._app = app

    def handle_exception(self, exception: BaseException) -> int:
        if not isinstance(exception, Exception):
            return int(ExceptionManager.RAISE)
        log.error("A screen failed", exc_info=exception)
        if not self._app.dialogs():
            self._app.say(f"The screen met an error ({type(exception).__name__}). Nothing that was played is lost.")
        return int(ExceptionManager.PASS)
