"""Makes a pointer of a touch panel where there is no desktop to do it.

SDL reads the panel itself then, and reports fingers but no mouse. On Linux, Kivy throws fingers away.
"""

from typing import Any

_LEFT = 1


class FingerAsPointer:
    """Stands in for Kivy's handle on SDL. As on a desktop, the first finger down is the pointer until it lifts."""

    def __init__(self, window: Any) -> None:
        self._window, self._sdl = window, window._win
        self._finger: int | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sdl, name)

    def poll(self) -> Any:
        event = self._sdl.poll()
        if not (event and event[0].startswith("finger")):
            return event
        action, finger, across, down = event[:4]
        width, height = self._window.system_size
        x, y = across * (width - 1), down * (height - 1)
        if action == "fingerdown" and self._finger is None:
            self._finger = finger
            return "mousebuttondown", x, y, _LEFT
        if finger != self._finger:
            return None
        if action == "fingerup":
            self._finger = None
            return "mousebuttonup", x, y, _LEFT
        return "mousemotion", x, y
