"""Trains the two networks that read plain dice: see docs/plain-dice.md."""
