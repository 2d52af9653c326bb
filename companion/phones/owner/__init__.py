"""The owner's pages. Each module adds its routes as it is imported."""

from . import cards, characters, decks, downloads, games, photographs, uploads
from .visits import ROUTES

__all__ = ["ROUTES", "cards", "characters", "decks", "downloads", "games", "photographs", "uploads"]
