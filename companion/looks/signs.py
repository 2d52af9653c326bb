"""The signs that the terminal prints, such as ⚔ and ♥, and the icon that stands for each where there are pictures."""

from .icons import is_icon

_ZODIAC = "aries taurus gemini cancer leo virgo libra scorpio sagittarius capricorn aquarius pisces"

ICONS = {
    "⚔": "sword",
    "➶": "bow-arrow",
    "♥": "heart",
    "◈": "shield",
    "✦": "star-four-points",
    "✧": "creation",
    "➜": "shoe-print",
    "➤": "run-fast",
    "◎": "target",
    "◉": "eye",
    "◌": "eye-off",
    "◷": "timer-sand",
    "◆": "rhombus",
    "▲": "chevron-triple-up",
    "▣": "chip",
    "▦": "map",
    "⬢": "hexagon-multiple",
    "★": "star",
    "✺": "atom",
    "✱": "asterisk",
    "✎": "script-text",
    "✓": "check-bold",
    "⚑": "flag",
    "⚠": "alert",
    "⚡": "lightning-bolt",
    "‼": "exclamation-thick",
    "☁": "cloud",
    "☠": "skull",
    "☢": "radioactive",
    "☣": "biohazard",
    "☞": "hand-back-right",
    "∞": "infinity",
    "⇄": "swap-horizontal",
    "⊘": "cancel",
    "⚙": "cog",
    "≈": "waves",
    "♚": "crown",
    "♛": "crown-outline",
    "♜": "shield-half-full",
    "♞": "horse-variant",
    "♝": "meditation",
    "♟": "account",
} | {sign: f"zodiac-{name}" for sign, name in zip("♈♉♊♋♌♍♎♏♐♑♒♓", _ZODIAC.split(), strict=True)}


def icon_for(sign_or_name: str, otherwise: str = "") -> str:
    """Takes a sign, or an icon's own name."""
    return ICONS.get(sign_or_name) or (sign_or_name if is_icon(sign_or_name) else otherwise)
