"""Dice on a serial line."""
