"""Colours, type and scale. Screens are laid out for 800×480, or 480×800 upright, and grow with the window."""

from companion.looks import palette
from companion.looks.scripts import is_plain

Colour = tuple[float, float, float, float]

WIDTH, HEIGHT = 800, 480
TARGET = 48
"""The least size of anything that is touched."""
GAP = 6
TRAY_HEIGHT = 140
"""What the demo adds below the screen."""

SMALL, MEDIUM, LARGE = 14, 17, 22
"""The three sizes of type."""

scale = 1.0
is_upright = False
_across = float(WIDTH)


def scale_for(width: int, height: int, has_tray: bool = False) -> float:
    across, down = (HEIGHT, WIDTH) if height > width else (WIDTH, HEIGHT)
    return min(width / across, height / (down + TRAY_HEIGHT if has_tray else down))


def fit(width: int, height: int, has_tray: bool = False) -> None:
    global scale, is_upright, _across
    scale, is_upright = scale_for(width, height, has_tray), height > width
    _across = width / scale


def across() -> float:
    """The window's width, in layout units."""
    return _across


def px(units: float) -> int:
    return round(units * scale)


def colour(code: str, opacity: float = 1) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, opacity


def faded(of: Colour, opacity: float) -> Colour:
    return of[0], of[1], of[2], opacity


def mix(a: Colour, b: Colour, share_of_b: float) -> Colour:
    red, green, blue = (x + (y - x) * share_of_b for x, y in zip(a[:3], b[:3], strict=True))
    return red, green, blue, 1


BACKGROUND = colour(palette.BACKGROUND)
PANEL = colour(palette.PANEL)
RAISED = colour(palette.RAISED)
INK = colour(palette.INK)
MUTED = colour(palette.MUTED)
GOLD = colour(palette.GOLD)
GOOD = colour(palette.GOOD)
BAD = colour(palette.BAD)
IVORY = colour(palette.IVORY)
SEATS = tuple(map(colour, palette.SEATS))

TONES = {"heading": GOLD, "plain": INK, "detail": MUTED, "notable": GOLD, "correction": BAD, "result": GOOD}


def font_for(text: str) -> str:
    """For an outside game's own Kivy labels. `drawing.write` needs none, and draws any script."""
    return "Roboto" if is_plain(text) else "data/fonts/DejaVuSans.ttf"
