"""Turning what a sensor measures into what it means."""
