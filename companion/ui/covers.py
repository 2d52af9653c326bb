"""A game as it stands on the shelf: its colour, its emblem and its name. And its players, each a colour and a shape."""

from kivy.graphics import SmoothLine

from companion.engine.cover import Cover
from companion.looks import palette
from companion.looks.setting import seat_shape
from companion.looks.signs import icon_for
from companion.store.games import StoredGame

from . import theme
from .drawing import Box, fill, measure, outline, write
from .icons import paint_icon
from .theme import BACKGROUND, GOLD, INK, LARGE, MEDIUM, MUTED, PANEL, SEATS, SMALL, Colour, colour, mix, px
from .widgets import Action, Touchable


def deep_colour(game: Cover) -> Colour:
    """Dark enough for white type."""
    return colour(palette.dark_enough(palette.blend(game.colour, palette.BACKGROUND, 0.58)))


def paint_medal(icon: str, box: Box, ground: Colour, accent: Colour) -> None:
    """An icon on a bright disc with a halo, as large as the box allows."""
    size = min(box.width, box.height) / theme.scale
    for share, strength in ((1, 0.1), (0.85, 0.24), (0.7, 1)):
        fill(box.middle(size * share, size * share), mix(ground, accent, strength), size)
    # A filled shape has a stepped edge, which shows on so bright a disc.
    SmoothLine(circle=(box.x + box.width / 2, box.y + box.height / 2, px(size * 0.7) / 2 - 0.5), width=1)
    paint_icon(icon, box, size * 0.47, mix(accent, BACKGROUND, 0.86))


def game_icon(game: Cover) -> str:
    return icon_for(game.emblem, "dice-multiple")


def paint_players(stored: StoredGame, box: Box) -> None:
    """On one line, with a cup for a winner. Long names give way, so that every player has a place."""
    players, winners = stored.setup.players, stored.winners or ()
    widths = [measure(name, SMALL)[0] + px(48 if seat in winners else 30) for seat, name in enumerate(players, 1)]
    if sum(widths) > box.width:
        widths = [int(box.width / len(widths))] * len(widths)
    for seat, (name, number, width) in enumerate(zip(players, stored.setup.colour_numbers, widths, strict=True), 1):
        words = box._replace(width=width - px(4))
        for icon in (seat_shape(seat), "trophy") if seat in winners else (seat_shape(seat),):
            mark, words = words.cut_left(18)
            paint_icon(icon, mark.cut_left(15)[0], 15, SEATS[number])
        if words.width >= px(20):
            write(name, words, SMALL)
        box = box._replace(x=box.x + width)


class GameTile(Touchable):
    """The lid of its box. On an upright screen it lies on its side."""

    def __init__(self, game: Cover, action: Action, width: float | None = None, height: float | None = None) -> None:
        super().__init__(action, width, height)
        self.game, self.text = game, game.title

    def paint(self, box: Box) -> None:
        accent, deep = colour(self.game.colour), self.surface(deep_colour(self.game))
        band = self.surface(mix(PANEL, accent, 0.08))
        is_lying = box.width > 2 * box.height
        picture, words = box.cut_left(box.height / theme.scale * 1.15) if is_lying else box.cut_bottom(96)[::-1]
        fill(box, band, 12)
        fill(picture, deep, 12)
        fill((picture.cut_right(14) if is_lying else picture.cut_bottom(14))[0], deep, 0)
        fill((picture.cut_right(3) if is_lying else picture.cut_bottom(3))[0], accent, 0)
        paint_medal(game_icon(self.game), picture.inset(7, 8), deep, accent)
        outline(box.inset(0.5), mix(PANEL, accent, 0.4), 12)
        self._paint_words(
            words.inset(16, 0).middle(words.width / theme.scale - 32, 62) if is_lying else words.inset(5, 6)
        )

    def _paint_words(self, box: Box) -> None:
        align = "left" if box.width > px(240) else "center"
        title, tagline = box.cut_top(30)
        size = LARGE if measure(self.game.title, LARGE, bold=True)[0] <= title.width else MEDIUM
        write(self.game.title, title, size, bold=True, align=align)
        write(self.game.tagline, tagline, SMALL, MUTED, align=align, lines=2, top=True)


class Bookmark(Touchable):
    """Where the evening goes on from: the unfinished game, a rematch, or the very first step."""

    def __init__(
        self,
        text: str,
        note: str,
        icon: str,
        action: Action,
        game: Cover | None = None,
        stored: StoredGame | None = None,
    ) -> None:
        super().__init__(action, height=72)
        self.text, self.note, self.icon, self._game, self._stored = text, note, icon, game, stored

    def paint(self, box: Box) -> None:
        accent = colour(self._game.colour) if self._game else INK
        ground = self.surface(mix(PANEL, accent, 0.1))
        fill(box, ground, 14)
        outline(box.inset(1), GOLD, 14, 1.5)
        medal, rest = box.inset(6, 4).cut_left(64)
        paint_medal(game_icon(self._game) if self._game else "compass-outline", medal, ground, accent)
        button, words = rest.cut_right(66)
        fill(button.middle(48, 48), GOLD, 24)
        paint_icon(self.icon, button, 30, BACKGROUND)
        title, line = words.inset(8, 5).cut_top(30)
        write(self.text, title, LARGE, bold=True)
        if self._stored is None:
            write(self.note, line, SMALL, MUTED)
            return
        paint_players(self._stored, line)
        aside = title.cut_left(measure(self.text, LARGE, bold=True)[0] / theme.scale + 8)[1]
        if measure(self.note, MEDIUM)[0] <= aside.width:
            write(self.note, aside._replace(y=aside.y - px(2)), MEDIUM, MUTED)
