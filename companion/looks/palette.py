"""The colours, as #rrggbb."""

from functools import cache

BACKGROUND = "#12151d"
PANEL = "#1c212d"
RAISED = "#2e3649"
INK = "#f1f2f6"
MUTED = "#b0b8cc"
GOLD = "#f0b94a"
"""“You can act here”, or “this changed”, and nothing else."""
GOOD = "#6fd38b"
BAD = "#ff8f85"
IVORY = "#f4efe2"
SEATS = ("#6db3ff", "#ff9078", "#7ed99a", "#c9a0ff", "#ff9ad5", "#6fdcdc")

LEAST_CONTRAST = 4.5


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


@cache
def blend(one: str, other: str, share_of_other: float) -> str:
    mixed = (round(a + (b - a) * share_of_other) for a, b in zip(channels(one), channels(other), strict=True))
    return "#" + bytes(mixed).hex()


def luminance(colour: str) -> float:
    """As WCAG 2 defines it."""
    shares = [channel / 255 for channel in channels(colour)]
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def dark_enough(ground: str, ink: str = INK) -> str:
    """The colour, darkened until that ink can be read on it."""
    while contrast(ground, ink) < LEAST_CONTRAST:
        ground = blend(ground, "#000000", 0.08)
    return ground
