"""Pictures and lettering, each beside its library alone, in processor time: `python -m benchmarks.art`."""

import os
import time
from collections.abc import Callable
from io import BytesIO

from PIL import Image

from companion.cards.pictures import KEPT_SIDE, for_keeping, open_picture
from companion.ui.window import open_window


def _seconds(work: Callable[[int], object], times: int) -> float:
    """Each time has its own number, so that no cache answers it."""
    work(-1)
    start = time.process_time()
    for number in range(times):
        work(number)
    return (time.process_time() - start) / times


def _report(what: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{what}: {ours * 1000:.2f} ms, {ours / theirs:.2f}× {peer}")


def _pictures() -> None:
    photo = BytesIO()
    Image.effect_noise((500, 375), 60).resize((4000, 3000), Image.Resampling.BICUBIC).convert("RGB").save(photo, "JPEG")
    ours = _seconds(lambda _: for_keeping(open_picture(photo.getvalue(), "photo.jpg", KEPT_SIDE)), 5)
    theirs = _seconds(lambda _: Image.open(photo).load(), 5)
    _report("a 12-megapixel JPEG, made ready for the store", ours, "Pillow's decoding of it", theirs)


def _lettering() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    open_window("800x480", fullscreen=False)
    from kivy.core.text import Label
    from kivy.graphics import Canvas, Color, Rectangle

    from companion.ui.drawing import Box, write

    def by_kivy(number: int) -> None:
        label = Label(text=f"Hedge Knight {number}", font_size=17)
        label.refresh()
        with Canvas():
            Color(1, 1, 1)
            Rectangle(texture=label.texture, size=label.texture.size).texture.bind()

    def written(name: str) -> float:
        def once(number: int) -> None:
            with (canvas := Canvas()):
                write(f"{name} {number}", Box(0, 0, 400, 30), 17)
            next(each for each in canvas.children if isinstance(each, Rectangle)).texture.bind()

        return _seconds(once, 500)

    theirs = _seconds(by_kivy, 500)
    for script, name in (("Latin", "Hedge Knight"), ("Arabic", "فارس الظلام"), ("Japanese", "龍の騎士")):
        _report(f"a new name in {script}", written(name), "a Latin label of Kivy's own", theirs)


if __name__ == "__main__":
    _pictures()
    _lettering()
