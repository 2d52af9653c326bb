"""The game's own nouns."""

HERO, SPIL, COMMAND, SLASH, PORTAL, SKILL, BOARD = "Hero", "Spil", "Command", "Slash", "Portal", "Skill", "Board"
SPELLS = (SPIL, COMMAND, SLASH)

POWER, MAY_ATTACK, MAY_SHIFT = "power", "attack", "shift"
FLASH, STEALTH, TAUNT, FLYING = "flash", "stealth", "taunt", "flying"
TELEPORT, MENACE, VIGILANCE, OVERSTRIKE = "teleport", "menace", "vigilance", "overstrike"
KEYWORDS = {
    FLASH: "⚡",
    STEALTH: "◌",
    TAUNT: "⚑",
    FLYING: "☁",
    TELEPORT: "✧",
    MENACE: "‼",
    VIGILANCE: "◉",
    OVERSTRIKE: "➤",
}
"""Each with its symbol."""

ANY_COLOUR = "Any"
"""Of VAZ that pays for whichever is asked."""
COLOURS = {
    "Red": "#a8382c",
    "Blue": "#2c62a0",
    "Green": "#35753f",
    "Yellow": "#8f7410",
    "Purple": "#654a8c",
    "Orange": "#a85a1c",
    "White": "#6f7480",
    "Black": "#4b4754",
}


def keyword_label(word: str, amount: int) -> str:
    return f"Teleport {amount}" if word == TELEPORT else word.title()
