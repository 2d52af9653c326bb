"""Small things that report: the device icons, the running log, and the flash and sound of an acknowledgement."""

import math
import os
import struct
import wave
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from kivy.animation import Animation
from kivy.graphics import Color, Line, SmoothLine

from companion.engine.events import Record
from drivers.observations import Status

from .drawing import Box, Drawn, fill, measure, outline, write
from .gauges import keep_sums_whole
from .theme import BAD, GOLD, GOOD, INK, MUTED, PANEL, TARGET, TONES, Colour, faded, px
from .widgets import Action, Touchable


class DeviceIcon(Touchable):
    """Struck through while the device is away, so that colour is not the only sign."""

    def __init__(self, status: Status, action: Action) -> None:
        super().__init__(action, TARGET, TARGET)
        self.status = status

    def paint(self, box: Box) -> None:
        live = self.status.state == "connected"
        ink = GOOD if live else faded(MUTED, 0.6)
        caption, rest = box.inset(0, 2).cut_bottom(14)
        icon = rest.middle(24, 24)
        outline(icon, ink, 5, 1.1)
        if self.status.device == "dice":
            for offset in (-6, 0, 6):
                fill(icon._replace(x=icon.x + px(offset), y=icon.y + px(offset)).middle(5, 5), ink)
        elif self.status.device == "camera":
            SmoothLine(circle=(icon.x + icon.width / 2, icon.y + icon.height / 2, px(7)), width=px(11) / 10)
            fill(icon.middle(5, 5), ink)
        else:
            for radius in (4, 9, 14):
                SmoothLine(circle=(icon.x + px(4), icon.y + icon.height / 2, px(radius), 55, 125), width=px(11) / 10)
        if not live:
            Color(*MUTED)
            Line(points=(icon.x - px(3), icon.y - px(1), icon.x + px(27), icon.y + px(25)), width=px(12) / 10)
        write(self.status.device, caption, 11, ink, align="center")


class RunningLog(Touchable):
    """The latest events, newest at the foot."""

    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.records: Sequence[Record] = ()

    def paint(self, box: Box) -> None:
        fill(box, PANEL, 10)
        room = box.inset(8, 6)
        for record in reversed(self.records):
            size, bold = (12 if record.tone == "detail" else 14), record.tone in ("heading", "result")
            text = keep_sums_whole(record.text)
            height = measure(text, size, bold, room.width)[1]
            if height > room.height:
                break
            write(text, room._replace(height=height), size, TONES[record.tone], bold=bold, lines=0)
            room = room._replace(y=room.y + height + px(4), height=room.height - height - px(4))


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
