ROOT = "companion.games.varz"
MOVED: dict[str, tuple[str, ...]] = {}
RENAMED: dict[str, str] = {}
