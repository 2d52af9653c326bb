"""Devices. Each has a codec with no I/O, a thin transport and a simulator."""
