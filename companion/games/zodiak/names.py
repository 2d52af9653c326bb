"""The fixed words of the game: classes, elements, signs and types of card."""

HERO, GUARD, PALADIN, MONK = CLASSES = ("Hero", "Guard", "Paladin", "Monk")
LINE_UP = {HERO: 1, GUARD: 2, PALADIN: 2, MONK: 2}
CHESSMEN = {HERO: "♛", GUARD: "♜", PALADIN: "♞", MONK: "♝"}

ELEMENTS = ("Fire", "Water", "Wind", "Earth", "Light", "Dark")

ARIES, TAURUS, GEMINI, CANCER, LEO, VIRGO, LIBRA, SCORPIO, SAGITTARIUS, CAPRICORN, AQUARIUS, PISCES = SIGNS = (
    "Aries", "Taurus", "Gemini", "Cancer", "Leo", "Virgo",
    "Libra", "Scorpio", "Sagittarius", "Capricorn", "Aquarius", "Pisces",
)  # fmt: skip
GLYPHS = dict(zip(SIGNS, "♈♉♊♋♌♍♎♏♐♑♒♓", strict=True))
OPPOSED = {sign: SIGNS[(place + 6) % 12] for place, sign in enumerate(SIGNS)}

UNIT, MAT = "Unit", "Mat"
NORMAL, CALL, EQUIPMENT, ARTIFACT, CONTINUOUS, TRAP = ENCHANTMENTS = (
    "Normal", "Unit Call", "Equipment", "Artifact", "Continuous", "Trap",
)  # fmt: skip

HP, AGILITY, RANGE, DAMAGE, ARMOR = STATS = ("hp", "agility", "range", "damage", "armor")
HELD, DISARMED = "held", "disarmed"
"""Kept like stats: a Unit with any of the one cannot move, and with any of the other cannot attack."""
STAT_LABELS = {HP: "HP", AGILITY: "Agility", RANGE: "Range", DAMAGE: "damage", ARMOR: "armor"}
