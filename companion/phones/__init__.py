"""The table in a browser. Only `codes` is loaded while phones are off."""
