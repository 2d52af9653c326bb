"""Colours, type and scale. Screens are laid out for 800×480, and grow with the window."""

Colour = tuple[float, float, float, float]

WIDTH, HEIGHT = 800, 480
TARGET = 48
"""The least size of anything that is touched."""
GAP = 6
TRAY_HEIGHT = 140
"""What the demo adds below the screen."""

scale = 1.0


def scale_for(width: int, height: int, has_tray: bool = False) -> float:
    return min(width / WIDTH, height / (HEIGHT + TRAY_HEIGHT if has_tray else HEIGHT))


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


BACKGROUND = colour("#12151d")
PANEL = colour("#1c212d")
RAISED = colour("#2e3649")
INK = colour("#f1f2f6")
MUTED = colour("#a3acc2")
GOLD = colour("#f0b94a")
GOOD = colour("#5cc47a")
BAD = colour("#f0766c")
IVORY = colour("#f4efe2")
SEATS = tuple(map(colour, ("#6db3ff", "#ff9078", "#7ed99a", "#c9a0ff", "#ffd76a", "#6fdcdc")))

TONES = {"heading": GOLD, "plain": INK, "detail": MUTED, "notable": GOLD, "correction": BAD, "result": GOOD}


def font_for(text: str) -> str:
    """Roboto reads better, but it has no arrows, emblems or scripts beyond Latin, Greek and Cyrillic."""
    plain = text.isascii() or all(c < "\u0530" or c in "−–—‘’“”…•" for c in text)
    return "Roboto" if plain else "data/fonts/DejaVuSans.ttf"
