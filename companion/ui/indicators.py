"""Small things that report: the device icons, and the flash and sound of an acknowledgement."""

import math
import os
import struct
import wave
from contextlib import suppress
from pathlib import Path
from typing import Any

from kivy.animation import Animation
from kivy.graphics import Color, Line

from drivers.observations import Status

from .drawing import Box, Drawn, outline
from .icons import paint_icon
from .theme import BAD, GOLD, GOOD, INK, MUTED, TARGET, Colour, faded, px
from .widgets import Action, Touchable

_DEVICES = {"reader": "nfc", "dice": "dice-5", "camera": "webcam"}


class DeviceIcon(Touchable):
    """Struck through while the device is away. A device that the players do not own has none."""

    def __init__(self, status: Status, action: Action) -> None:
        super().__init__(action, 0, TARGET)
        self.status, self.meaning = status, action
        self.show(status)

    def show(self, status: Status) -> None:
        self.update(status=status)
        if status.state == "connected" or (status.state == "missing" and not status.message.endswith("none found.")):
            self.width = px(TARGET)

    def paint(self, box: Box) -> None:
        if not box.width:
            return
        is_live = self.status.state == "connected"
        paint_icon(_DEVICES.get(self.status.device, "usb-port"), box, 26, GOOD if is_live else faded(MUTED, 0.7))
        if not is_live:
            x, y, width, height = box.middle(28, 28)
            Color(*BAD)
            Line(points=(x, y, x + width, y + height), width=px(14) / 10)


class Flash(Drawn):
    """A glow round the edge of the window, seen from the corner of an eye."""

    def __init__(self) -> None:
        super().__init__()
        self.colour: Colour = INK
        self.opacity = 0

    def fire(self, good: bool) -> None:
        self.update(colour=GOLD if good else BAD)
        Animation.cancel_all(self)
        self.opacity = 1
        Animation(opacity=0, duration=0.35).start(self)

    def paint(self, box: Box) -> None:
        outline(box.inset(2), self.colour, 6, 3)


class Sounds:
    """A high blip for yes and a low one for no, made on first use."""

    _RATE = 22_050

    def __init__(self, folder: Path) -> None:
        self.muted = False
        self._folder = folder
        self._loaded: dict[bool, Any] = {}

    def play(self, good: bool) -> None:
        # Without a sound card, ALSA fills the terminal with complaints.
        if self.muted or not (Path("/dev/snd").exists() or "SDL_AUDIODRIVER" in os.environ):
            return
        if good not in self._loaded:
            from kivy.core.audio import SoundLoader

            self._loaded[good] = None
            # A full disk must not hide the refusal that tells of it.
            with suppress(OSError):
                self._loaded[good] = SoundLoader.load(str(self._tone(*((1320, 0.06) if good else (220, 0.2)))))
        if sound := self._loaded[good]:
            sound.play()

    def _tone(self, hertz: int, seconds: float) -> Path:
        path, count = self._folder / f"tone-{hertz}.wav", int(seconds * self._RATE)
        # Swelling and fading, as a tone that starts at full strength clicks.
        samples = [
            int(14_000 * math.sin(math.pi * i / count) * math.sin(math.tau * hertz * i / self._RATE))
            for i in range(count)
        ]
        with path.open("wb") as stream, wave.open(stream, "wb") as file:
            file.setparams((1, 2, self._RATE, count, "NONE", ""))
            file.writeframes(struct.pack(f"<{count}h", *samples))
        return path
