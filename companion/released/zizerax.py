ROOT = "companion.games.zizerax"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {}
