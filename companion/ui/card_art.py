"""A card's picture or emblem, painted into a box."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any

from kivy.app import App
from kivy.graphics import Color, RoundedRectangle
from kivy.graphics.texture import Texture

from companion.cards.pictures import art_of
from companion.engine.cards import Face
from companion.engine.game import Game
from companion.looks.signs import icon_for
from companion.store import Store
from companion.store.damage import Damaged
from companion.store.pictures import Picture

from . import theme
from .drawing import Box, fill
from .icons import paint_icon
from .theme import BACKGROUND, INK, colour, mix, px


def kept_picture(game: Game[Any], name: str) -> Picture | None:
    """A damaged picture gives way to the emblem. The next backup names it."""
    store: Store = App.get_running_app().store
    with suppress(Damaged):
        return store.pictures.find(game.id, name)
    return None


def art_for(game: Game[Any], name: str) -> bytes | None:
    return art_of(picture) if (picture := kept_picture(game, name)) else None


@lru_cache(maxsize=80)
def texture_of(jpeg: bytes, width: int, height: int) -> Any:
    """Filling that many pixels, and cut to them."""
    from PIL import Image, ImageOps

    picture = Image.open(BytesIO(jpeg), formats=["JPEG"])
    picture.draft("RGB", (width, height))
    # Faces are more often above the middle than below it.
    fitted = ImageOps.fit(picture, (width, height), centering=(0.5, 0.3)).convert("RGBA")
    texture = Texture.create(size=fitted.size, colorfmt="rgba")
    texture.blit_buffer(fitted.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes(), colorfmt="rgba")
    return texture


def paint_art(face: Face, jpeg: bytes | None, box: Box, radius: float = 6, *, is_quiet: bool = False) -> None:
    if min(box.width, box.height) < 4:
        return
    if jpeg:
        Color(*(0.45 if is_quiet else 1,) * 3)
        texture = texture_of(jpeg, round(box.width), round(box.height))
        RoundedRectangle(texture=texture, pos=box[:2], size=box[2:], radius=[px(radius)])
        return
    ground = mix(colour(face.colour), BACKGROUND, 0.6 if is_quiet else 0)
    fill(box, ground, radius)
    size = round(min(box.width * 0.8, box.height * 0.8) / theme.scale)
    paint_icon(icon_for(face.emblem, "cards"), box, size, mix(ground, INK, 0.6 if is_quiet else 0.95))
