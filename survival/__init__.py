"""What the app has to live through: kills, a long evening, touches at random, and years of stored games."""

NAMES = ("kills", "evening", "touches", "history", "phones", "first_evening", "by_touch")
